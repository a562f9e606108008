"""Time the checker and the tally reader, each beside a baseline.

python benchmarks/phits_speed.py [DECK]
"""

import contextlib
import io
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PHITS_tools import parse_tally_output_file

from deckwright.phits import check, parse_deck, read_tally


def timed(label: str, job: Callable[[], object], repeats: int = 1) -> float:
    """Print the median wall and CPU time, child processes included, and return the CPU time."""
    runs = []
    for _ in range(repeats):
        wall, cpu = time.perf_counter(), sum(os.times()[:4])
        with contextlib.redirect_stdout(io.StringIO()):
            job()
        runs.append((time.perf_counter() - wall, sum(os.times()[:4]) - cpu))
    wall, cpu = np.median(runs, axis=0)
    print(f"{label:<44}{wall:7.2f} s wall{cpu:7.2f} s CPU", flush=True)
    return float(cpu)


def deck_of(cells: int) -> str:
    """Spheres, boxes and cylinders on a grid, in a world that excludes each by number."""
    shapes = ("s {0} {1} {2} 0.4", "rpp {0} {0}.4 {1} {1}.4 {2} {2}.4", "rcc {0} {1} {2} 0 0 0.4 0.3")
    numbers = range(1, cells + 1)
    lines = [
        "[Source]",
        "s-type = 1",
        "proj = proton",
        "e0 = 100",
        "[Material]",
        "mat[1] H 2 O 1",
        "[Surface]",
    ]
    lines += [f"{n} " + shapes[n % 3].format(n % 22, n // 22 % 22, n // 484) for n in numbers]
    lines += [
        "99999 so 1000",
        "[Cell]",
        *(f"{n} 1 -1.0 -{n}" for n in numbers),
        "99999 -1 99999",
        "99998 0 -99999",
    ]
    return "\n".join(lines + [f"     #{n}" for n in numbers])


def write_map(path: Path, side: int) -> None:
    meshes = [(axis, side) for axis in "xy"] + [("z", 1), ("e", 1)]
    head = "[ T-Track ]\n    title = map\n     mesh =  xyz\n"
    for axis, bins in meshes:
        head += (
            f"   {axis}-type =    2\n     {axis}min = 0.0\n     {axis}max = {side}.0\n       n{axis} = "
            f"{bins}\n"
        )
        head += (
            f"#    data = ( {axis}(i), i = 1, n{axis} + 1 )\n#    "
            + " ".join(map(str, np.linspace(0, side, bins + 1)))
            + "\n"
        )
    head += (
        "     unit =    1\n  2D-type =    3\n     axis =   xy\n     file = map.out\n     part =  all\n# "
        "kf/name :  0\n\n"
    )
    head += "#newpage:\n#   no. =  1   ie  =  1   iz  =  1   part. = all\n\nx: x [cm]\ny: y [cm]\n"
    head += "# ( ( data(x,y), x = 1, nx ), y = ny, 1, -1 )\n\n"
    head += f"hc:  y = {side - 0.5} to 0.5 by 1.0 ; x = 0.5 to {side - 0.5} by 1.0 ;"
    tail = f"\n#{'-' * 78}\n# Information for Restart Calculation\n# bitrseed = 01"
    for name in (path, path.with_stem(path.stem + "_err")):
        values = np.random.default_rng(0).random((side * side // 10, 10))
        np.savetxt(name, values, fmt="%11.3E", delimiter="", header=head, footer=tail, comments="")


def main(folder: Path) -> None:
    (folder / "deck.inp").write_text(deck_of(20))
    command = [
        str(Path(sys.executable).with_name("deckwright")),
        "check",
        *(sys.argv[1:] or [str(folder / "deck.inp")]),
    ]
    timed(
        "python importing numpy and typer",
        lambda: subprocess.run([sys.executable, "-c", "import numpy, typer"]),
        5,
    )
    timed("deckwright check, start-up included", lambda: subprocess.run(command, capture_output=True), 5)
    check(parse_deck(deck_of(1)))
    small, large = (
        timed(f"check {n:,} cells", lambda n=n: check(parse_deck(deck_of(n)))) for n in (1000, 10_000)
    )
    print(f"10 times the cells take {large / small:.1f} times the CPU")
    write_map(path := folder / "map.out", 1000)
    ours = timed("read 1,000,000 bins with errors", lambda: read_tally(path), 3)
    theirs = timed("the same by phits-tools", lambda: parse_tally_output_file(path, False, False, False))
    print(f"{theirs / ours:.0f} times as fast, by CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
