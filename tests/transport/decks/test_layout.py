import math
import random

import numpy as np
import pytest

from deckwright.phits import Geometry
from deckwright.transport.decks.solids import Solid

POINT = {"shape": "isotropic"}


def slab(name, thickness, material="lead", **place):
    return {"name": name, "shape": "slab", "material": material, "thickness_cm": thickness, "place": place}


def ball(name, radius, inner=None, **place):
    sizes = {"radius_cm": radius, "inner_radius_cm": inner}
    return {"name": name, "shape": "sphere", "material": "iron", "place": place, **sizes}


def can(name, radius, length, inner=None, **place):
    return ball(name, radius, inner, **place) | {"shape": "cylinder", "length_cm": length}


def casing(name, thickness, of):
    return slab(name, thickness, "aluminium", relation="around", of=of) | {"shape": "casing"}


def spans(written):
    geometry = Geometry(written.deck)
    return [pytest.approx(geometry.box(n + 1)[2::3]) for n in range(len(written.spec.bodies))]


def start(written):
    return written.deck.sources[0].settings.number("z0")


def test_a_stack_starts_at_zero_and_its_layers_touch(write):
    written = write(bodies=[slab("a", 0.1), slab("b", 0.2, of="a"), slab("c", 1, of="b", distance_cm=5)])
    assert spans(written) == [(0, 0.1), (0.1, 0.3), (5.3, 6.3)]
    assert start(written) == -1


def test_distances_count_from_a_point_source_to_a_face_or_a_centre(write):
    bodies = [slab("shield", 2, distance_cm=10), ball("detector", 3, distance_cm=100, to="centre")]
    written = write(source=POINT, bodies=bodies)
    assert (start(written), spans(written)) == (0, [(10, 12), (97, 103)])


def test_casings_keep_their_thickness_and_clear_the_source_and_what_follows(write):
    bodies = [can("crystal", 2, 4), casing("can", 1, "crystal"), casing("shield", 3, "crystal")]
    written = write(bodies=[*bodies, slab("wall", 1, of="crystal")])
    assert spans(written) == [(0, 4), (-1, 5), (-4, 8), (8, 9)]
    assert start(written) == -5


def test_a_layer_inside_a_body_takes_its_cross_section(write):
    written = write(
        bodies=[can("tank", 5, 20), slab("insert", 2, relation="inside", of="tank", distance_cm=3)]
    )
    assert Geometry(written.deck).box(2) == pytest.approx((-5, -5, 3, 5, 5, 5))


@pytest.mark.parametrize(
    ("bodies", "volumes"),
    [
        (
            [can("a", 3.81, 7.62), casing("b", 0.05, "a")],
            [347.5000, math.pi * (3.86**2 * 7.72 - 3.81**2 * 7.62)],
        ),
        (
            [ball("a", 10, 4, relation="around"), ball("b", 12, relation="around", of="a")],
            [3920.708, 3049.439],
        ),
        ([ball("a", 4, relation="around"), ball("b", 5, 4, relation="around", of="a")], [268.0826, 255.5162]),
        ([can("a", 5, 10, 2), ball("b", 1, relation="inside", of="a")], [659.7345, 4.188790]),
        (
            [slab("a", 2) | {"width_cm": 10, "height_cm": 3}, ball("b", 1, relation="inside", of="a")],
            [55.81121, 4.18879],
        ),
    ],
)
def test_volumes_agree_with_mensuration_and_with_sampling(write, bodies, volumes):
    deck = write(bodies=bodies).deck
    assert [deck.volumes[cell][0] for cell in (1, 2)] == pytest.approx(volumes, rel=1e-6)
    for cell, (sampled, error) in Geometry(deck).volumes(deck.volumes, 60_000).items():
        assert deck.volumes[cell][0] == pytest.approx(sampled, abs=4 * error)


@pytest.mark.parametrize(
    ("body", "area"),
    [(ball("a", 2), 16 * math.pi), (can("a", 1, 3), 8 * math.pi), (slab("a", 1) | {"width_cm": 2}, 16)],
)
def test_the_outside_of_a_body_has_its_area(write, body, area):
    tally = write({"quantity": "surface_current", "face": "outer"}, bodies=[body]).tally
    assert float(tally.settings.get("reg").rows[1].words()[2].text) == pytest.approx(area)


def test_solids_overlap_and_nest_as_their_points_do():
    dice, points = random.Random(1), np.random.default_rng(1).uniform(-1, 1, (20_000, 3))

    def solid():
        a, b, c = (dice.uniform(0.3, 3) for _ in range(3))
        shape, half = dice.choice([("box", (a, b, c)), ("cylinder", (a, a, c)), ("sphere", (a, a, a))])
        return Solid(shape, half, tuple(dice.uniform(-1.5, 1.5) for _ in range(3)))

    def within(solid, positions):
        unit = (positions - solid.centre) / solid.half
        round_axes = {"box": 1, "cylinder": 2, "sphere": 3}[solid.shape]
        return (np.abs(unit).max(axis=1) <= 1) & (np.linalg.norm(unit[:, :round_axes], axis=1) <= 1)

    seen = set()
    for one, other in ((solid(), solid()) for _ in range(100)):
        if min(abs(one.gap(other)), abs(other.clearance(one))) > 0.25:
            sample = points * one.half + one.centre
            shared = within(other, sample[within(one, sample)])
            assert (one.gap(other) < 0, other.holds(one)) == (shared.any(), shared.all())
            seen.add((shared.any(), shared.all()))
    assert len(seen) == 3


@pytest.mark.parametrize(
    ("bodies", "words"),
    [
        ([slab("a", 5), slab("b", 1)], "overlap"),
        ([slab("a", 5), ball("b", 2, relation="at", centre_cm=(0, 0, 5))], "overlap"),
        ([can("a", 2, 10), ball("b", 3, relation="inside", of="a")], "b does not fit inside a"),
        ([can("a", 2, 10), ball("b", 5.2, relation="around", of="a")], "a does not fit inside b"),
        ([ball("a", 5), ball("b", 9, 4, relation="around", of="a")], "does not fit in the hollow"),
        ([ball("a", 5, 6)], "inner radius"),
        ([slab("a", 1), slab("a", 1)], "Two things are called"),
        ([slab("a", 1, of="b"), slab("b", 1)], "not listed before"),
        ([ball("a", 1, relation="at", centre_cm=(5, 0, 0))], "meets no body"),
    ],
)
def test_an_impossible_place_is_a_question(write, bodies, words):
    assert words in write(bodies=bodies).asked


def test_a_source_on_a_surface_moves_off_it(write):
    written = write(source=POINT, bodies=[can("detector", 2, 2, distance_cm=0)])
    assert start(written) == -1e-4
    assert "moved 1 µm" in written.noted


@pytest.mark.parametrize(
    "bodies",
    [
        [slab("a", 1e300)],
        [slab("a", 1e-30)],
        [slab("a", 1e-7, distance_cm=1e5)],
        [slab(f"a{n}", 1) for n in range(201)],
    ],
)
def test_geometry_past_a_limit_is_refused(write, bodies):
    assert [reason.code for reason in write(bodies=bodies).objections.reasons] == ["limit"]


def test_long_lists_of_cells_stay_within_the_line_length(write):
    name = "a long name for a layer " * 2
    bodies = [slab(f"{name}{n}", 0.1, of=f"{name}{n - 1}" if n else "source") for n in range(60)]
    every_other = [body["name"] for body in bodies[::2]]
    wanted = [
        {"quantity": "dose", "bodies": every_other},
        {"quantity": "surface_flux", "face": "outer", "bodies": every_other[:2]},
    ]
    written = write(*wanted, bodies=bodies)
    assert max(map(len, written.text.splitlines())) <= 200
    assert [cell for cells, _ in written.tally.cells for cell in cells] == list(range(1, 60, 2))


def test_the_entrance_of_a_thin_slab_is_at_zero(write):
    written = write({"quantity": "dose", "by": [{"along": "depth"}]}, bodies=[slab("foil", 0.01)])
    assert written.tally.meshes["z"].low == 0
