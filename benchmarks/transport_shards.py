"""A transport run of about a minute on one core, against the same on two.

Each is the whole `deckwright run` command in an empty folder. A short study first installs Geant4 if need be.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

REQUEST = (
    "10 MeV electrons into a 20 cm water cube on Geant4. Depth dose in 1 mm bins, {:,} electrons, seed 1."
)
HISTORIES, TARGET = 400_000, 1.8


def run(histories: int, cores: int) -> tuple[float, int, list[bytes]]:
    """The wall time, the number of shards and the tally files."""
    with tempfile.TemporaryDirectory(prefix="deckwright-benchmark-") as folder:
        command = [Path(sys.executable).with_name("deckwright"), "run", REQUEST.format(histories), "--yes"]
        started = time.monotonic()
        done = subprocess.run(
            [*command, "--json", "--cores", str(cores), "-d", folder], capture_output=True, text=True
        )
        seconds = time.monotonic() - started
        if done.returncode:
            sys.exit(done.stderr)
        (point,) = json.loads(done.stdout)["points"]
        return seconds, len(point.get("shards", [])), [Path(name).read_bytes() for name in point["tallies"]]


def main() -> None:
    run(100, 1)
    (one, shards, first), (two, _, second) = run(HISTORIES, 1), run(HISTORIES, 2)
    print(
        f"| a transport run of a minute ({shards} shards) | one core: {one:.1f} s | two cores: {two:.1f} s "
        f"| {one / two:.2f}× (target {TARGET}×) |"
    )
    if not first or first != second:
        sys.exit("The tallies of one core and of two differ.")
    print("The tally files are identical.")


if __name__ == "__main__":
    main()
