"""Whatever a valid spec says, it becomes a sound deck or an objection of its own."""

import random
from typing import get_args

import pytest

from deckwright import resources
from deckwright.phits import Geometry, check, parse_deck
from deckwright.request.questions import Objections
from deckwright.study.config import Config
from deckwright.transport import decks
from deckwright.transport.describe import describe
from deckwright.transport.geant4 import model
from deckwright.transport.spec import Quantity, Spec

MATERIALS = ["water", "lead", "air", "NaI", "concrete", "heavy water", "polyethylene", "U", "vacuum"]
SOURCES = [
    {"particle": "photon", "energy_mev": 1},
    {"particle": "photon", "energy_mev": 0.03},
    {"particle": "photon", "named": "Co-60", "activity_bq": 1e6},
    {"particle": "photon", "lines": [{"energy_mev": 0.5}, {"energy_mev": 9, "weight": 3}]},
    {"particle": "electron", "energy_mev": 6, "energy_fwhm_mev": 0.5, "current_a": 1e-9},
    {"particle": "positron", "histogram": {"edges_mev": [0, 1, 2], "weights": [1, 2]}},
    {"particle": "neutron", "named": "Cf-252", "particles_per_s": 1e4},
    {"particle": "neutron", "energy_mev": 2.53e-8},
    {"particle": "proton", "energy_mev": 150},
    {"particle": "alpha", "named": "Am-241"},
    {"particle": "C-12", "energy_mev": 290, "per_nucleon": True},
    {"particle": "muon-", "energy_mev": 4000},
]
BEAMS = [
    {},
    {"shape": "isotropic"},
    {"shape": "isotropic", "position_cm": (1, -2, 0.3)},
    {"shape": "disc", "radius_cm": 2},
    {"shape": "rectangle", "width_cm": 3, "height_cm": 1},
    {"shape": "gaussian", "fwhm_cm": 0.7},
    {"shape": "cone", "half_angle_deg": 20},
]


def random_spec(seed):
    dice = random.Random(seed)

    def length():
        return dice.choice([0.001, 0.1, 0.3, 1, 2.54, 5, 7.62, 10, 30])

    def sometimes(chance, **fields):
        return {name: value for name, value in fields.items() if dice.random() < chance}

    def body(number):
        shape = dice.choice(["slab", "slab", "box", "cylinder", "sphere", "casing"])
        of = dice.choice(["source", *[f"b{number - 1}"] * 4 * bool(number)])
        relation = (
            "around"
            if shape == "casing"
            else dice.choice(["beyond"] * 5 + ["around", "at"] + ["inside"] * (of != "source"))
        )
        place = {"relation": relation, "of": of}
        if relation == "at":
            place = {"relation": "at", "centre_cm": (dice.choice([0, 0.5, 20]), 0, length())}
        elif relation != "around":
            place |= sometimes(0.3, distance_cm=dice.choice([0, length()])) | sometimes(0.05, to="centre")
        sizes = {
            "box": {"width_cm": length(), "height_cm": length(), "length_cm": length()},
            "cylinder": {"radius_cm": length(), "length_cm": length(), **sometimes(0.2, inner_radius_cm=0.3)},
            "sphere": {"radius_cm": length(), **sometimes(0.2, inner_radius_cm=1)},
        }.get(shape, {"thickness_cm": length()})
        material = {"name": dice.choice(MATERIALS)}
        return {"name": f"b{number}", "shape": shape, "material": material, "place": place, **sizes}

    def axis(along):
        given = sometimes(0.15, low=dice.choice([0, 0.01]), high=length(), bins=7, width=0.07, scale="log")
        return {"along": along, **given}

    def observable(names):
        quantity = dice.choice(get_args(Quantity))
        rule = resources.catalog("transport/observables")["quantities"][quantity]
        options = {
            "energy_range_mev": dice.choice([(0, 1), (1e-6, None)]),
            "per": dice.choice(["bin", "MeV", "lethargy"]),
            "direction": dice.choice(["forward", "backward"]),
            "resolution": {"fwhm_percent": 7, "at_mev": 0.662},
            "let_weight": dice.choice(["track", "dose"]),
            "let_form": dice.choice(["per_bin", "per_kev_um", "per_log", "normalised"]),
            "interaction": dice.choice(list(resources.catalog("transport/observables")["interactions"])),
            "irradiation": dice.choice(["AP", "PA", "ISO"]),
        }
        alongs = [
            "depth",
            "depth",
            "x",
            "y",
            "radius",
            *(each for each in ("energy", "let") if each in rule["takes"]),
        ]
        return {
            "quantity": quantity,
            "by": [axis(along) for along in dice.sample(alongs, dice.choice([0, 0, 1, 1, 2]))],
            **sometimes(0.4, **{name: value for name, value in options.items() if name in rule["takes"]}),
            **sometimes(0.01, **options),
            **sometimes(
                0.15,
                particles=dice.sample(
                    ["photon", "electron", "neutron", "proton", "alpha"], dice.choice([1, 2])
                ),
                bodies=dice.sample(names, min(len(names), dice.choice([1, 2]))),
                face=dice.choice(["entrance", "exit", "outer"]),
                distance_cm=length(),
                within_cm=length(),
                density=dice.random() < 0.5,
            ),
            **sometimes(0.08, depth_cm=dice.choice([0, length()])),
        }

    bodies = [body(number) for number in range(dice.choice([0, 1, 1, 1, 2, 2, 3]))]
    return Spec.model_validate(
        {
            "output": "random",
            "engine": dice.choice(["geant4", "phits"]),
            "seed": seed + 1,
            "histories": dice.choice([1, 997, 20_000]),
            "source": dice.choice(SOURCES) | dice.choice(BEAMS),
            "bodies": bodies,
            "surroundings": {"name": dice.choice(["vacuum", "vacuum", "air", "water"])},
            "observables": [
                observable([each["name"] for each in bodies]) for _ in range(dice.choice([1, 1, 2]))
            ],
        }
    )


def renders(spec):
    objections = Objections()
    text = decks.render(spec, Config(), objections)
    assert describe(spec)
    assert (text is None) == bool(objections)
    assert "deck_failed_checks" not in [reason.code for reason in objections.reasons], objections.reasons
    if text is None:
        return False
    assert text.isascii()
    deck = parse_deck(text)
    assert {finding.code for finding in check(deck)} <= {"energy-range", "mesh-misses-beam"}
    assert [each.file for each in decks.scored(spec)] == [tally.files[0].text for tally in deck.tallies]
    for cell, (sampled, error) in Geometry(deck).volumes([1] if spec.bodies else [], 4000).items():
        if 0 < error < sampled / 5:
            assert deck.volumes[cell][0] == pytest.approx(sampled, abs=5 * error)
    if not deck.named("Track Structure"):
        model.translate(deck, objections)
    # Only the engine knows where its table of H*(10) ends.
    assert all("-200" in reason.text for reason in objections.reasons), objections.reasons
    return True


@pytest.mark.slow
def test_a_spec_becomes_a_deck_that_both_engines_take_or_an_objection():
    assert sum(renders(random_spec(seed)) for seed in range(100)) >= 20


@pytest.mark.slow
def test_the_same_holds_for_many_more():
    assert sum(renders(random_spec(seed)) for seed in range(100, 700)) >= 120
