"""CPU time of the Geant4 engine beside a plain Geant4 program with a native solid and a scoring mesh.

    python benchmarks/geant4_speed.py [--scale 1] [--repeats 3]

A beam enters a 30 cm cube of water. Both sides use the same physics, thresholds and mesh. Each time covers
start-up and the written result, and ours also the Python that reads the deck. Compiling is left out.
"""

import argparse
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

from deckwright.phits import parse_deck, read_tally
from deckwright.request.questions import Objections
from deckwright.study.config import Config
from deckwright.study.programs import Runner
from deckwright.transport.geant4 import build, driver, model

# Particle, MeV, histories, and the bins in x, y, z or in r, z.
PROBLEMS = [
    ("photon", 1, 200_000, (50, 50, 100)),
    ("photon", 1, 200_000, (50, 100)),
    ("electron", 10, 50_000, (1, 1, 300)),
    ("proton", 150, 20_000, (1, 1, 300)),
    ("proton", 150, 20_000, (50, 100)),
]
GEANT4_NAMES = {"photon": "gamma", "electron": "e-", "proton": "proton"}
OFF_AXIS_CM = 0.01  # a beam that lies in a plane of Geant4's mesh is scored wrongly


def deck_text(particle: str, energy: float, histories: int, bins: tuple[int, ...]) -> str:
    letters = "xyz" if len(bins) == 3 else "rz"
    mesh = "\n".join(
        f"{x}-type = 2\nn{x} = {count}\n{x}min = {0 if x == 'r' else -15}\n{x}max = 15"
        for x, count in zip(letters, bins, strict=True)
    )
    axis = "rz" if len(bins) == 2 else "z" if bins[0] == 1 else "xz"
    return f"""[Parameters]
maxcas = {histories}; maxbch = 1; negs = 1; nspred = 2; nedisp = 1; e-mode = 2
[Source]
s-type = 1; proj = {particle}; e0 = {energy}; x0 = {OFF_AXIS_CM}; y0 = {OFF_AXIS_CM}; z0 = -20; z1 = -20
[Material]
mat[1] H 2 O 1
[Surface]
1 rpp -15 15 -15 15 -15 15
2 rpp -50 50 -50 50 -50 50
[Cell]
1 1 -1 -1
2 0 1 -2
3 -1 2
[T-Deposit]
mesh = {"xyz" if len(bins) == 3 else "r-z"}
{mesh}
output = dose; unit = 2; axis = {axis}; file = dose.out
"""


def macro_text(particle: str, energy: float, histories: int, bins: tuple[int, ...]) -> str:
    if len(bins) == 3:
        mesh = "boxMesh mesh\n/score/mesh/boxSize 15 15 15 cm\n/score/mesh/nBin {} {} {}"
    else:
        mesh = "cylinderMesh mesh\n/score/mesh/cylinderSize 15 15 cm\n/score/mesh/nBin {} {} 1"
    return f"""/score/create/{mesh.format(*bins)}
/score/quantity/energyDeposit energy
/score/close
/gun/particle {GEANT4_NAMES[particle]}
/gun/energy {energy} MeV
/gun/position {OFF_AXIS_CM} {OFF_AXIS_CM} -20 cm
/gun/direction 0 0 1
/run/beamOn {histories}
/score/dumpQuantityToFile mesh energy dose.csv
"""


def cpu_seconds(job: Callable[[], object]) -> float:
    before = sum(os.times()[:4])
    job()
    return sum(os.times()[:4]) - before


def compare(runner: Runner, problem: tuple, repeats: int) -> str:
    config = Config()
    environment = config.environment("geant4").ensure()
    build.compiled(environment, runner)
    program = build.compiled(environment, runner, (Path(__file__).absolute().with_name("geant4_plain.cc"),))
    (runner.folder / "plain.mac").write_text(macro_text(*problem))

    def ours() -> None:
        deck = parse_deck(deck_text(*problem))
        driver.run(deck, model.translate(deck, Objections()), runner, config)

    def plain() -> None:
        if runner.run([program, "model.json", "plain.mac"], environment.variables).exit_status:
            raise SystemExit(runner.output())

    our_time, plain_time = np.min([(cpu_seconds(ours), cpu_seconds(plain)) for _ in range(repeats)], axis=0)
    particle, energy, histories, bins = problem
    our_sum = sum(series.values.sum() for series in read_tally(runner.folder / "dose.out").series)
    plain_sum = np.loadtxt(runner.folder / "dose.csv", delimiter=",", usecols=3).sum() / histories
    return (
        f"| {histories:,} {particle}s, {energy} MeV | {'xyz' if len(bins) == 3 else 'r-z'} "
        f"{'×'.join(map(str, bins))} | {our_time:.1f} s | {plain_time:.1f} s | {plain_time / our_time:.1f} | "
        f"{our_sum / plain_sum:.3f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--scale", type=float, default=1, help="a factor on the numbers of histories")
    parser.add_argument("--repeats", type=int, default=3, help="the shortest time of so many counts")
    arguments = parser.parse_args()
    print("| problem | mesh | Deckwright | plain | speed-up | ratio of deposits |\n" + "|---" * 6 + "|")
    for particle, energy, histories, bins in PROBLEMS:
        with tempfile.TemporaryDirectory() as scratch:
            runner = Runner(Path(scratch), Path(scratch) / "log", 60)
            problem = particle, energy, int(histories * arguments.scale), bins
            print(compare(runner, problem, arguments.repeats), flush=True)


if __name__ == "__main__":
    main()
