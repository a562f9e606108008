"""A transport run of about a minute on one core, against the same on two.

Each is the whole `deckwright run` command in an empty folder. Short studies first install Geant4 if need be,
and find how many histories fill a minute on this machine.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

REQUEST = (
    "10 MeV electrons into a 20 cm water cube on Geant4. Depth dose in 1 mm bins, {:,} electrons, seed 1."
)
SECONDS, PAIRS, TARGET = 60, 5, 1.8
FEW, SOME = 100, 100_000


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


def histories_in_a_minute() -> int:
    run(FEW, 1)
    fixed, longer = run(FEW, 1)[0], run(SOME, 1)[0]
    return int(round(SOME * (SECONDS - fixed) / (longer - fixed), -4))


def main() -> None:
    histories = histories_in_a_minute()
    pairs = []
    for _ in range(PAIRS):  # in turn, so that both sides meet the same drift
        (one, shards, first), (two, _, second) = run(histories, 1), run(histories, 2)
        if not first or first != second:
            sys.exit("The tallies of one core and of two differ.")
        print(
            f"{histories:,} histories in {shards} shards: {one:.1f} s and {two:.1f} s, identical", flush=True
        )
        pairs.append((one, two))
    one, two = (statistics.median(side) for side in zip(*pairs, strict=True))
    print(
        f"| a transport run of a minute | one core: {one:.1f} s | two cores: {two:.1f} s "
        f"| {one / two:.2f}× (target {TARGET}×) |"
    )


if __name__ == "__main__":
    main()
