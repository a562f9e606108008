"""Planning a 500-point scan beside planning 50 points: the whole `deckwright plan` command, in both domains.

Each plan is made in an empty folder. A first, unmeasured one installs MadGraph if need be, so that no figure
includes an installation; like any later study of a known process, the measured ones then find its diagrams
in the cache.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SMALL, LARGE = 50, 500
MOST_RATIO, MOST_SECONDS = 10, 20
REQUESTS = {
    "collider": "Scan p p > mu+ mu- from 1 to 5 TeV, {} points, 1000 events each",
    "transport": "Bragg curves in a 30 cm water cube for 50 to 200 MeV protons, {} points",
}


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def plan(request: str, points: int) -> tuple[float, float]:
    """The wall time and the CPU time."""
    with tempfile.TemporaryDirectory(prefix="planning-") as folder:
        command = [Path(sys.executable).with_name("deckwright"), "plan", request.format(points), "--json"]
        wall, cpu = time.perf_counter(), cpu_seconds()
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        wall, cpu = time.perf_counter() - wall, cpu_seconds() - cpu
    if done.returncode or len(json.loads(done.stdout)["points"]) != points:
        sys.exit(f"Planning {points} points failed:\n{done.stderr}")
    return wall, cpu


def main() -> None:
    print("| work | baseline | measured | target | met |\n|---|---|---|---|---|")
    for domain, request in REQUESTS.items():
        plan(request, 2)
        (small, _), (large, cpu) = plan(request, SMALL), plan(request, LARGE)
        met = large <= MOST_RATIO * small and large < MOST_SECONDS
        print(
            f"| planning a {LARGE}-point scan, {domain} | {SMALL} points: {small:.1f} s "
            f"| {large:.1f} s ({cpu:.1f} s of CPU), {large / small:.1f}× "
            f"| at most {MOST_RATIO}×, and under {MOST_SECONDS} s | {'yes' if met else 'NO'} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
