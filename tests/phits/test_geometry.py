from math import pi, sqrt

import numpy as np
import pytest

from deckwright.phits import Geometry, parse_deck


def world(surfaces, cells, rest=""):
    return f"[Parameters]\nicntl=7\n[Surface]\n{surfaces}\n99 so 1e4\n[Cell]\n{cells}\n99 -1 99\n{rest}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("surfaces", "region", "volume"),
    [
        ("1 sy 7 2", "-1", 32 * pi / 3),
        ("1 s 900 0 0 1e-3", "-1", 4e-9 * pi / 3),
        ("1 c/y 1 2 3\n2 py 0\n3 p 0 2 0 8", "-1 2 -3", 36 * pi),
        ("1 k/x 1 2 3 1/4 1\n2 px 5\n3 so 9", "-1 -2 -3", 16 * pi / 3),
        ("1 sq 1/4 1/9 1 0 0 0 -1 5 5 5", "-1", 8 * pi),
        ("1 gq 1 1 1 1 0 0 0 0 0 -1", "-1", 4 * pi / 3 / sqrt(0.75)),
        ("1 p 1 0 0 0 1 0 0 0 1\n2 rpp 0 9 0 9 0 9", "-1 -2", 1 / 6),
        ("1 ty 1 2 3 5 1 2", "-1", 20 * pi**2),
        ("1 box 0 0 0 1 1 0 -2 2 0 0 0 3", "-1", 12),
        ("1 rcc 1 1 1 0 3 4 2", "-1", 20 * pi),
        ("1 rhp 0 0 0 0 0 2 1 0 0", "-1", 4 * sqrt(3)),
        ("1 rec 0 0 0 0 0 10 5 0 0 0 2 0", "-1", 100 * pi),
        ("1 trc 0 0 0 3 0 0 2 1", "-1", 7 * pi),
        ("1 ell 0 0 -3 0 0 3 5", "-1", 320 * pi / 3),
        ("1 ell 0 0 0 0 5 0 -4", "-1", 320 * pi / 3),
        ("1 wed 0 0 0 2 0 0 0 3 0 0 0 4", "-1", 12),
        ("1 rpp 0 1 0 1 0 1\n2 rpp -3 2 0 1 0 1", "-2 1.2", 3),
        ("1 rpp 0 1 0 1 0 1\n2 rpp 0 2 0 1 0 1\n3 rpp 3 4 0 1 0 1", "-2 #(-1):-3", 2),
    ],
)
def test_volumes_match_formulas(found, surfaces, region, volume):
    text = world(surfaces, f"1 0 {region}\n2 0 -99 #1")
    assert Geometry(parse_deck(text)).volumes([1])[1][0] == pytest.approx(volume, rel=0.04)
    assert found(text) == []


@pytest.mark.parametrize(
    ("transform", "lands"),
    [
        ("tr1 1 2 3", (6, 2, 3)),
        ("tr1 1 0 0  0 1 0  -1 0 0  0 0 1  1", (1, 5, 0)),
        ("*tr1 1 0 0  90 0 90  180 90 90  90 90 0  -1", (0, 4, 0)),
        ("*tr1 0 0 0  90 0 90  0 0 0 0 0 0  2", (0, 0, 5)),
        ("tr1 0 0 1  4 0 0  3 pi/2 0 0 0 0  3", (4, 1, 1)),
    ],
)
def test_transforms_move_surfaces_cells_and_copies(transform, lands):
    inline = transform.replace("tr1", "trcl=(") + " )"
    for surface, cell in (("1 1", "1 0 -1"), ("1", f"1 0 -1 {inline}"), ("1", "2 0 -1\n1 like 2 but trcl=1")):
        deck = parse_deck(world(f"{surface} sx 5 0.1", cell, f"[Transform]\n{transform}"))
        assert Geometry(deck).locate(np.array([lands], dtype=float)).tolist() == [1]


@pytest.mark.parametrize(
    ("start", "codes"), [(0.01, []), (0.0099, ["overlap"]), (0.0101, ["undefined-space"])]
)
def test_a_micron_is_found_in_a_world_of_200_metres(found, start, codes):
    surfaces = f"1 rcc 5 5 0 0 0 .02 .01\n2 pz 0.01\n3 pz {start}"
    assert {f.code for f in found(world(surfaces, "1 0 -1 -2\n2 0 -1 3\n3 0 -99 1"))} == set(codes)


def test_one_forgotten_body_among_hundreds(found):
    numbers = range(100, 400)
    surfaces = "\n".join(f"{n} s {n} {n % 7} 0 0.3" for n in numbers)
    cells = "\n".join(f"{n} 0 -{n}" for n in numbers) + "\n1 0 -99"
    rest = "".join(f"\n     {'#' * (n % 2)}{n}" for n in numbers if n != 234)
    (finding,) = found(world(surfaces, cells + rest))
    assert finding.message.startswith("Cells 1 and 234 ")
