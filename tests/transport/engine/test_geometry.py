from math import pi, sqrt

import numpy as np
import pytest

from deckwright.errors import EngineError
from deckwright.phits import parse_deck
from deckwright.request.questions import Objections
from deckwright.study.config import Config
from deckwright.study.programs import Runner
from deckwright.transport.geant4 import driver, model

pytestmark = pytest.mark.engine

WATER = "mat[1] H 2 O 1"
# Surfaces, the cell's region, and its volume. Each body lies within 6 cm of the origin and is moved aside.
BODIES = {
    "sphere": ("{0}1 sph 0 0 0 4", "-{0}1", 4 / 3 * pi * 64),
    "rpp": ("{0}1 rpp -3 3 -2 4 -3 2", "-{0}1", 180),
    "tilted box": ("{0}1 box -1 -4 -2  3 4 0  -3.2 2.4 0  0 0 5", "-{0}1", 100),
    "tilted rcc": ("{0}1 rcc -2 -2 -1  4 4 2  3", "-{0}1", pi * 9 * 6),
    "trc": ("{0}1 trc 0 0 -3  0 0 6  4 2", "-{0}1", pi * 2 * (16 + 8 + 4)),
    "rec": ("{0}1 rec 0 0 -3  0 0 6  4 0 0  0 2 0", "-{0}1", pi * 8 * 6),
    "ell": ("{0}1 ell 0 0 -3  0 0 3  5", "-{0}1", 4 / 3 * pi * 5 * 16),
    "wed": ("{0}1 wed -3 -3 -3  7 0 0  0 6 0  0 0 6", "-{0}1", 126),
    "rhp": ("{0}1 rhp 0 0 -3  0 0 6  3 0 0", "-{0}1", 2 * sqrt(3) * 9 * 6),
    "cone": ("{0}1 kz -3 0.36 1\n{0}2 pz 4", "-{0}1 -{0}2", pi * 0.36 * 7**3 / 3),
    "paraboloid": ("{0}1 sq 1 1 0 0 0 -1.5 0 0 0 -3\n{0}2 pz 3", "-{0}1 -{0}2", pi * 3 * 36 / 2),
    "gq": ("{0}1 gq 2 2 1 2 0 0 0 0 0 -20", "-{0}1", 4 / 3 * pi * 20**1.5 / sqrt(3)),
    "union": ("{0}1 rpp -3 3 -3 0 -3 3\n{0}2 rpp -3 0 0 3 -3 3", "-{0}1 : -{0}2", 162),
    "bore": ("{0}1 rpp -3 3 -3 3 -3 3\n{0}2 cx 2", "-{0}1 #(-{0}2)", 216 - pi * 24),
}


def test_mean_track_length_in_every_kind_of_body_is_its_volume_times_the_fluence(geant4, deck, by_cell):
    steps = (-1, 0, 1)
    places = sorted(((x, y, z) for x in steps for y in steps for z in steps), key=np.linalg.norm)
    surfaces, cells = [], []
    for number, ((cards, region, _), place) in enumerate(zip(BODIES.values(), places, strict=False), 1):
        surfaces.append(cards.format(number))
        cells.append(f"{number} 0 {region.format(number)} trcl=({' '.join(str(11 * x) for x in place)})")
    run = geant4(
        deck(
            by_cell("track", f"{{ 1 - {len(BODIES)} }} 50"),
            source="s-type = 9\nproj = photon\ne0 = 1\ndir = iso\nr1 = 22\nr2 = 22",
            histories=400_000,
            surfaces="\n".join([*surfaces, "900 so 22"]),
            cells="\n".join(
                [*cells, "50 0 -900 " + " ".join(f"#{n + 1}" for n in range(len(BODIES))), "51 0 900 -99"]
            ),
        )
    )
    (found,) = run.tally("track.out").series
    volumes = [volume for *_, volume in BODIES.values()]
    expected = np.array([*volumes, 4 / 3 * pi * 22**3 - sum(volumes)]) / (pi * 22**2)
    pulls = (found.values / expected - 1) / found.errors
    assert found.errors.max() < 0.02
    assert dict(zip([*BODIES, "rest"], pulls, strict=True)) == pytest.approx(
        dict.fromkeys([*BODIES, "rest"], 0), abs=4
    )
    assert run.outcome.lost_particles == 0
    assert not run.outcome.warnings


def test_transforms_move_surfaces_cells_and_the_source(geant4, deck, by_cell):
    """The source is turned from z to x. The bar turned the same way is crossed lengthways."""
    run = geant4(
        deck(
            "[Transform]\n*tr1 20 5 0  90 90 180  90 0 90  0 90 90  1\ntr2 40 5 0",
            by_cell("track", "1 2 3"),
            source="s-type = 1\nproj = photon\ne0 = 1\nz0 = -30\nz1 = -30\ntrcl = 1",
            surfaces="1 rpp -1 1 -2 2 -3 3\n2 2 rpp -1 1 -2 2 -3 3",
            cells="1 0 -1 trcl=1\n2 0 -2\n3 0 -99 #1 #2",
        )
    )
    assert run.tally("track.out").series[0].values == pytest.approx(
        [6, 2, 10 + sqrt(100**2 - 25) - 8], rel=1e-4
    )


def test_a_beam_in_the_plane_between_two_cells_deposits_as_in_one(geant4, deck, by_cell):
    def deposits(cells):
        text = deck(
            by_cell("deposit", "1 2"),
            source="s-type = 1\nproj = electron\ne0 = 10\nz0 = -1\nz1 = -1",
            parameters="negs = 1",
            histories=1500,
            materials=WATER,
            surfaces="1 rpp -10 0 -10 10 0 10\n2 rpp 0 10 -10 10 0 10\n3 rpp -10 10 -10 10 0 10\n4 sz 50 1",
            cells=f"{cells}\n3 0 -99 #1 #2",
        )
        run = geant4(text)
        assert run.outcome.lost_particles == 0
        return run.tally("deposit.out").series[0].values

    halves, whole = deposits("1 1 -1 -1\n2 1 -1 -2"), deposits("1 1 -1 -3\n2 0 -4")
    assert whole[0] == pytest.approx(9.68, rel=0.01)
    assert halves.sum() == pytest.approx(whole[0], rel=0.01)
    assert halves[0] == pytest.approx(halves[1], rel=0.15)


@pytest.mark.parametrize(("plane", "phi"), [("5", 90), ("5", 270), ("0.1+0.2-0.3", 90), ("0", 270)])
def test_a_ray_in_a_shared_plane_is_in_just_one_cell_despite_rounding(plane, phi, geant4, deck, by_cell):
    x = 5 if plane == "5" else 0
    text = deck(
        by_cell("track", "1 2"),
        source=f"s-type = 1\nproj = photon\ne0 = 1\nx0 = {x}\ny0 = {phi - 180}/3\ndir = 0\nphi = {phi}",
        surfaces=f"1 rpp -10 {x} -4 4 -4 4\n2 rpp {plane} 10 -4 4 -4 4",
        cells="1 0 -1\n2 0 -2\n3 0 -99 #1 #2",
    )
    run = geant4(text)
    assert sorted(run.tally("track.out").series[0].values) == pytest.approx([0, 8])
    assert not run.outcome.warnings


def test_a_thin_foil_and_a_small_bead_are_exact_in_a_world_of_a_kilometre(geant4, deck, by_cell):
    text = deck(
        by_cell("track", "1 2"),
        source="s-type = 1\nproj = photon\ne0 = 1\nx0 = 0.006\nz0 = -90000\nz1 = -90000",
        surfaces="1 rpp -1 1 -1 1 0 1e-4\n2 sz 5 0.01",
        cells="1 0 -1\n2 0 -2\n3 0 -99 #1 #2",
        radius=1e5,
    )
    assert geant4(text).tally("track.out").series[0].values == pytest.approx([1e-4, 0.016], rel=1e-3)


def test_a_source_on_the_outer_boundary_flies_inwards(geant4, deck, by_cell):
    run = geant4(
        deck(by_cell("track", "1"), source="s-type = 9\nproj = photon\ne0 = 1\nr1 = 100\nr2 = 100\ndir = -1")
    )
    assert run.tally("track.out").series[0].values == pytest.approx([200])
    assert not run.outcome.warnings


def test_an_unbounded_cell_ends_at_the_stated_edge_and_loses_nothing(geant4, by_cell):
    run = geant4(
        "[Parameters]\n[Source]\ns-type = 1\nproj = photon\ne0 = 1\n[Surface]\n1 pz -1\n2 pz 2\n"
        f"[Cell]\n1 0 1 -2\n2 0 2\n3 -1 -1\n{by_cell('track', '1 2')}\n"
    )
    assert run.tally("track.out").series[0].values == pytest.approx([2, 1e4 - 2])
    assert any("the world ends 100 m" in note for note in run.notes)
    assert run.outcome.lost_particles == 0


def test_particles_that_enter_a_gap_are_counted_as_lost(geant4, deck, by_cell):
    run = geant4(deck(by_cell("track", "1 2"), surfaces="1 so 5\n2 so 6", cells="1 0 -1\n2 0 2 -99"))
    assert run.outcome.lost_particles == 100
    assert "(0, 0, 5) cm" in run.outcome.warnings[0]
    assert run.tally("track.out").series[0].values == pytest.approx([5, 0])


def test_a_sliver_left_by_rounding_loses_nothing(geant4, deck, by_cell):
    run = geant4(deck(by_cell("track", "1 2"), surfaces="1 so 5\n2 so 5.000001", cells="1 0 -1\n2 0 2 -99"))
    assert run.outcome.lost_particles == 0
    assert run.tally("track.out").series[0].values == pytest.approx([5, 95])


def test_a_track_is_given_up_at_the_step_cap(geant4, deck):
    run = geant4(deck(surfaces="1 so 5", cells="1 0 -1\n2 0 1 -99"), most_steps=1)
    assert run.outcome.lost_particles == 100
    assert "too many steps" in run.outcome.warnings[0]


def test_source_particles_in_the_outer_void_are_reported(geant4, deck, tmp_path):
    half = geant4(deck(source="s-type = 2\nproj = photon\ne0 = 1\nz1 = 200", histories=1000))
    assert int(half.outcome.warnings[0].split()[0]) == pytest.approx(500, abs=60)
    assert any("of the source starts outside" in note for note in half.notes)

    # Planning does not sample a cone, so only the run can tell.
    cone = parse_deck(deck(source="s-type = 18\nproj = photon\ne0 = 1\nx0 = 90\ny0 = 90\nz1 = 1\nr0 = 1"))
    with pytest.raises(EngineError, match="Every source particle started in the outer void"):
        driver.run(cone, model.translate(cone, Objections()), Runner(tmp_path, tmp_path / "log", 5), Config())
