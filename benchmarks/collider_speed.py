"""Whole `deckwright run` commands beside stock MadGraph, Pythia8 and Delphes, on two cores.

    python benchmarks/collider_speed.py [scan] [known] [stream]

The baselines run the stand-alone decks of the same studies, and must give the same cross sections. The cache
of processes starts empty. Installing the engines and building the shower program are left out on both sides.
"""

import argparse
import json
import math
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from deckwright.collider import verify
from deckwright.collider.engines import compiling, delphes, pythia
from deckwright.study import environments, files, programs
from deckwright.study.environments import Environment

SCAN = "Scan p p > mu+ mu- from 1 to 5 TeV in 500 GeV steps, 1000 events each, seed 1"
KNOWN = "p p > mu+ mu- at {} TeV, 1000 events, seed 1"
NEW_ENERGIES = (1.2, 1.7, 2.2, 2.7, 3.2, 3.7, 4.2)
TOPS = "p p > t t~ at 13 TeV, 2000 events, seed 1"
ROUNDS = 3
# Merging, verifying and analysing copies of one LHE file, in a process of their own.
MEMORY = """
import re, sys
from pathlib import Path
from deckwright.collider import merging
from deckwright.collider.analysis import eventfiles
from deckwright.collider.analysis.plan import Analysis

def peak():
    return re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]

source, merged, events = Path(sys.argv[1]), Path("merged.lhe.gz"), int(sys.argv[2])
each = eventfiles.count(source, "parton")
merging.merge_lhe([merging.Shard(source, each, seed) for seed in range(events // each)], 1, merged)
print(peak())
from deckwright.collider.analysis import builtin
builtin.progress.working = str
plan = Analysis(histograms=[dict(variable="pt", objects=["top"], bins=50, low=0, high=500)])
assert builtin.count(plan, merged, "parton").tallies[0].events == events
print(peak())
"""

Point = dict[str, Any]


class Took(NamedTuple):
    wall: float
    cpu: float


def timed(work: Callable[[], Any]) -> tuple[Took, Any]:
    def now() -> Took:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return Took(time.monotonic(), used.ru_utime + used.ru_stime)

    before, result, after = now(), work(), now()
    return Took(after.wall - before.wall, after.cpu - before.cpu), result


def deckwright(command: str, request: str, name: str) -> list[Point]:
    options = ["--yes", "--cores", "2"] if command == "run" else []
    program = Path(sys.executable).with_name("deckwright")
    done = subprocess.run(
        [program, command, request, "--name", name, "--json", *options], capture_output=True
    )
    if done.returncode:
        sys.exit(f"deckwright {command} failed:\n{done.stderr.decode()}")
    return list(json.loads(done.stdout)["points"])


def engine(name: str, folder: Path, *command: str | Path) -> None:
    variables = Environment(name).variables | {"HOME": str(folder)}
    with (folder / f"{name}.log").open("wb") as log:
        subprocess.run(
            command, cwd=folder, env=variables, stdin=subprocess.DEVNULL, stdout=log, stderr=log, check=True
        )


def stock(points: list[Point], cores: int) -> list[Path]:
    """One start of MadGraph: `output` once and a `launch` for each point. Returns their LHE files."""
    folder = Path(tempfile.mkdtemp(dir=Path.cwd()))
    scripts = [Path(point["deck"]).read_text().partition("launch\n") for point in points]
    mode = f"set run_mode {2 if cores > 1 else 0} --no_save\nset nb_core {cores} --no_save\n"
    launches = "".join(launch + settings for _, launch, settings in scripts)
    (folder / "stock.mg5").write_text(mode + scripts[0][0] + launches)
    engine("madgraph", folder, "python3", compiling.program(Environment("madgraph")), "stock.mg5")
    return sorted(folder.glob("*/Events/*/unweighted_events.lhe.gz"))


def compare(points: list[Point], samples: list[Path]) -> None:
    for point, path in zip(points, samples, strict=True):
        theirs = verify.check_lhe(path, files.read_json(Path(point["deck"]).with_name("expected.json")))
        error = math.hypot(theirs.cross_section_error_pb, point["cross_section_error_pb"])
        if abs(theirs.cross_section_pb - point["cross_section_pb"]) > 5 * error:
            sys.exit(f"{point['name']} has {point['cross_section_pb']} pb, and {path} {theirs}")


def row(work: str, baseline: float, ours: float, unit: str, target: float) -> None:
    ratio = baseline / ours
    verdict = f"{target:g}×, {'met' if ratio >= target else 'MISSED'}"
    print(f"| {work} | {baseline:.1f} {unit} | {ours:.1f} {unit} | {ratio:.2f}× | {verdict} |", flush=True)


def scan() -> None:
    shutil.rmtree(environments.home() / "processes", ignore_errors=True)  # of our own, temporary home
    ours, points = timed(lambda: deckwright("run", SCAN, "scan"))
    with ThreadPoolExecutor(2) as pool:
        fresh, samples = timed(lambda: [*pool.map(lambda point: stock([point], 1)[0], points)])
    compare(points, samples)
    row("9-point scan, cold cache, against a fresh run for each point: CPU", fresh.cpu, ours.cpu, "s", 2.5)
    script, samples = timed(lambda: stock(points, 2))
    compare(points, samples)
    row("the same, against one script with nine launches: wall", script.wall, ours.wall, "s", 1.5)


def known() -> None:
    if not list(environments.home().glob("processes/*.tar")):
        deckwright("run", KNOWN.format(1), "first")
    ours, fresh = [], []
    for index, energy in enumerate(NEW_ENERGIES):  # in turn, so that both sides meet the same load
        took, points = timed(partial(deckwright, "run", KNOWN.format(energy), f"known{index}"))
        baseline, samples = timed(partial(stock, points, 2))
        compare(points, samples)
        ours.append(took.wall)
        fresh.append(baseline.wall)
    work = "a known process at a new energy, against a fresh run: wall"
    row(work, statistics.median(fresh), statistics.median(ours), "s", 2.5)


def stream() -> None:
    with programs.scratch(Path("shower.log"), 10) as runner:
        shower = pythia.compiled(Environment("pythia"), runner)
    request, folder = f"{TOPS}, Pythia8 and Delphes, streamed", Path("tools").absolute()
    partons, detector = deckwright("plan", TOPS, "partons"), Environment("delphes")

    def three_tools() -> list[Path]:
        shutil.copy((samples := stock(partons, 2))[0], folder / "events.lhe.gz")
        engine("pythia", folder, shower, "pythia.cmnd", "events.hepmc")
        card = detector.prefix / "cards" / "delphes_card_CMS.tcl"
        engine("delphes", folder, delphes.program(detector), card, "delphes.root", "events.hepmc")
        return samples

    walls = []
    for index in range(ROUNDS):  # the baseline in between, so that all three meet the same drift
        for old in (environments.home() / "processes", folder):
            shutil.rmtree(old, ignore_errors=True)
        cold, points = timed(partial(deckwright, "run", request, f"cold{index}"))
        folder.mkdir()
        shutil.copy(Path(points[0]["deck"]).with_name("pythia.cmnd"), folder)
        tools, samples = timed(three_tools)
        ours, points = timed(partial(deckwright, "run", request, f"tops{index}"))
        compare(points, samples)
        verify.check_root(folder / "delphes.root", verify.check_hepmc(folder / "events.hepmc", 2000))
        walls.append((cold.wall, tools.wall, ours.wall))
    from_cold, baseline, when_known = map(statistics.median, zip(*walls, strict=True))
    work = "2000 top pairs streamed, against the three tools in turn"
    row(f"{work}, known process: wall", baseline, when_known, "s", 1.7)
    row("the same, cold cache: wall", baseline, from_cold, "s", 1.7)
    row("the same: disk", megabytes(folder), megabytes(Path("results/tops0")), "MB", 20)
    memory(Path(points[0]["directory"], "events.lhe.gz"))


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def memory(source: Path) -> None:
    small, large = (
        subprocess.check_output([sys.executable, "-c", MEMORY, source, str(events)]).split()
        for events in (10_000, 100_000)
    )
    for work, *peaks in zip(("merging", "analysis"), small, large, strict=True):
        few, many = (int(kibibytes) * 1024 / 1e6 for kibibytes in peaks)
        verdict = "met" if many < 1.1 * few else "MISSED"
        print(
            f"| peak memory of {work}, 10,000 and 100,000 events | {few:.0f} MB | {many:.0f} MB "
            f"| {many / few - 1:+.0%} | flat (below +10%), {verdict} |"
        )


def main() -> None:
    parts = {part.__name__: part for part in (scan, known, stream)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help="default: all")
    chosen = parser.parse_args().parts or parts
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part {unknown.pop()!r}; choose from {', '.join(parts)}")
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its byte code
    for name in ("madgraph", "pythia", "delphes"):
        Environment(name).ensure()
    with tempfile.TemporaryDirectory(prefix="deckwright-benchmark-") as folder:
        os.chdir(folder)
        Path("home").mkdir()
        Path("home/envs").symlink_to(environments.home() / "envs")
        os.environ["DECKWRIGHT_HOME"] = f"{folder}/home"
        print("| work | baseline | Deckwright | gain | target |\n|---|---|---|---|---|", flush=True)
        for name in chosen:
            parts[name]()


if __name__ == "__main__":
    main()
