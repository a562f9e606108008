"""The table and the plots of docs/validation.md: each validation problem, from its sentence.

python benchmarks/transport_validation.py [--engine geant4|phits] [--seeds N] [--images docs/images]
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from deckwright.report.numbers import with_error
from deckwright.transport import validation


def run(problem: validation.Problem, engine: str, folder: str) -> dict:
    command = [Path(sys.executable).with_name("deckwright"), "run", problem.request, "--name", problem.name]
    done = subprocess.run(
        [*command, "--engine", engine, "-d", folder, "--yes", "--json"], capture_output=True
    )
    if done.returncode:
        sys.exit(f"{problem.name} failed: {json.loads(done.stdout)['reasons']}")
    return json.loads(done.stdout)["points"][0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", default="geant4")
    parser.add_argument(
        "--seeds", type=int, default=1, help="also give the mean and spread over seeds 1 to N"
    )
    parser.add_argument("--images", type=Path, help="the folder for the plots of seed 1")
    given = parser.parse_args()
    print("| problem | expected | seed 1 | mean and spread over seeds | within tolerance | engine time |")
    for repeats in zip(
        *(validation.problems("problems", seed=n + 1) for n in range(given.seeds)), strict=True
    ):
        problem = repeats[0]
        with tempfile.TemporaryDirectory() as folder:
            # Seed 1 goes last, so that its files remain.
            points = [run(repeat, given.engine, folder) for repeat in repeats[::-1]][::-1]
            seconds = json.loads(Path(points[0]["directory"], "transport.json").read_text())["seconds"]
            for plot in Path(folder).glob("results/*/plots/1_*.png") if given.images else ():
                small = Image.open(plot).convert("RGB").quantize(32, Image.Quantize.MAXCOVERAGE)
                small.save(given.images / f"validation-{problem.name}.png", optimize=True)
        found = [point[problem.figure] for point in points]
        cells = [
            problem.name,
            f"{problem.expected:g} ± {problem.tolerance:.2g}",
            with_error(found[0], points[0][f"{problem.figure}_error"]),
            with_error(statistics.mean(found), statistics.stdev(found)) if given.seeds > 1 else "",
            f"{sum(problem.fault(point) is None for point in points)} of {given.seeds}",
            f"{seconds:.0f} s",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
