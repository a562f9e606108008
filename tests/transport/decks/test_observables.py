import math

import numpy as np
import pytest
import yaml

from deckwright.phits import parse_deck
from deckwright.request.questions import Objections
from deckwright.resources import ROOT, catalog
from deckwright.study.config import Config
from deckwright.transport.decks import readback, render
from deckwright.transport.describe import describe
from deckwright.transport.spec import Spec

PROTONS = {"particle": "proton", "energy_mev": 150}
NEUTRONS = {"particle": "neutron", "energy_mev": 14}
POINT = {"shape": "isotropic"}
LEAD = {"name": "shield", "shape": "slab", "material": "lead", "thickness_cm": 2}
BALL = {
    "name": "ball",
    "shape": "sphere",
    "material": "water",
    "radius_cm": 10,
    "place": {"relation": "around"},
}
CURRENT = {"quantity": "surface_current", "by": [{"along": "energy"}], "per": "MeV", "density": True}
LET = {"quantity": "let_spectrum", "let_weight": "dose", "let_form": "normalised"}


def by(along, quantity="dose", **axis):
    return {"quantity": quantity, "by": [{"along": along, **axis}]}


def chosen(tally):
    return tally.kind, *(tally.settings.choice(name) for name in ("output", "unit", "axis"))


# The mistakes of the agent in the PHITSBench paper (arXiv 2607.09789), sections 3.4 and 3.5.


def test_a_current_spectrum_per_mev_is_t_cross_with_unit_2(write):
    written = write(CURRENT, source=PROTONS)
    assert chosen(written.tally) == ("T-Cross", "current", 2, "eng")
    assert written.scored.unit == "1/cm²/MeV/source"


def test_ionisations_and_excitations_name_their_output_and_get_track_structure(write):
    wanted = {"quantity": "interactions", "interaction": "ionisation and excitation"}
    electrons = {"particle": "electron", "energy_mev": 0.02}
    written = write(wanted, source=electrons, engine="phits")
    assert chosen(written.tally)[:2] == ("T-Interact", "ets_ioniz_e-exc")
    assert written.deck.named("Track Structure")
    assert written.deck.parameters.number("etsmax") > 0.02
    assert written.deck.parameters.number("emin(12)") == 0.001
    assert "--engine phits" in write(wanted, source=electrons).refused


def test_the_dose_distribution_of_let_is_unit_14(write):
    assert chosen(write(LET, source=PROTONS).tally) == ("T-LET", None, 14, "let")


@pytest.mark.engine
def test_uncollided_fluence_gives_the_attenuation_of_lead_and_all_fluence_does_not(write, geant4):
    wanted = [by("depth", quantity, bins=10) for quantity in ("uncollided_fluence", "fluence")]
    run = geant4(write(*wanted, source={"energy_mev": 0.662}, bodies=[LEAD], histories=60_000).text)
    frames = [run.tally(f"{each['quantity']}_depth.out").frame() for each in wanted]
    uncollided, everything = (-np.polyfit(frame.z_low, np.log(frame.value), 1)[0] for frame in frames)
    assert uncollided == pytest.approx(1.25, rel=0.02)
    assert everything < 1.1


# Choices that the deck makes for the user, against values known without an engine.


@pytest.mark.engine
def test_a_point_in_a_void_gets_the_inverse_square_law_by_shell_and_by_disc(write, geant4):
    wanted = {"quantity": "fluence", "distance_cm": 50}
    source = POINT | {"particles_per_s": 1e6}
    for bodies, tolerance in (([], 1e-3), ([LEAD | {"material": "vacuum"}], 0.1)):
        written = write(wanted, source=source, bodies=bodies, histories=300_000 if bodies else 100)
        assert written.tally.settings.choice("mesh") == ("r-z" if bodies else "reg")
        value = geant4(written.text).tally("fluence.out").frame().value.item()
        assert value == pytest.approx(1e6 / (4 * math.pi * 50**2), rel=tolerance)


@pytest.mark.engine
def test_totals_are_the_same_by_cell_by_shell_and_by_grid(write, geant4):
    counted = {"quantity": "interactions", "interaction": "compton", "density": False}
    crossing = {"quantity": "surface_current", "density": False}
    written = write(
        counted,
        counted | {"by": [{"along": "radius", "bins": 4}]},
        counted | {"by": [{"along": "depth", "bins": 5}]},
        crossing | {"by": [{"along": "radius", "high": 1e-3, "bins": 1}]},
        {"quantity": "energy_deposit"},
        {"quantity": "dose"},
        source=POINT,
        bodies=[BALL],
    )
    run = geant4(written.text)
    whole, shells, slices, leaving, mev, gray = (
        run.tally(tally.files[0].text).frame().value.sum() for tally in written.deck.tallies
    )
    assert whole > 0.5
    assert [shells, slices] == pytest.approx([whole, whole], rel=1e-3)
    assert leaving == pytest.approx(1, abs=0.01)
    assert gray == pytest.approx(mev * 1.602177e-13 / 4.18879, rel=1e-3)


@pytest.mark.engine
def test_a_broad_beam_has_its_own_fluence_and_the_published_effective_doses(write, geant4):
    behind = {"face": "exit"}
    doses = [behind | {"quantity": "effective_dose", "irradiation": way} for way in ("AP", "PA", "ISO")]
    beam = {"shape": "rectangle", "width_cm": 2, "height_cm": 5}
    written = write(
        behind | {"quantity": "fluence"}, *doses, source=beam, bodies=[LEAD | {"material": "vacuum"}]
    )
    run = geant4(written.text)
    found = [run.tally(tally.files[0].text).frame().value.item() for tally in written.deck.tallies]
    # ICRP 116, table A.1, at 1 MeV, over 10 cm².
    assert found == pytest.approx([0.1, 0.449, 0.384, 0.325], rel=3e-3)


@pytest.mark.parametrize(
    ("wanted", "source", "expected", "unit"),
    [
        (by("depth"), {"particles_per_s": 5}, ("T-Deposit", "dose", 0, "z"), "Gy/s"),
        (by("radius", "energy_deposit"), {}, ("T-Deposit", "dose", 1, "r"), "MeV/cm³/source"),
        ({"quantity": "energy_deposit"}, {}, ("T-Deposit", "dose", 2, "reg"), "MeV/source"),
        ({"quantity": "pulse_height"}, {}, ("T-Deposit", "deposit", 3, "eng"), "counts/source"),
        (
            {"quantity": "fluence", "per": "lethargy"},
            NEUTRONS,
            ("T-Track", None, 3, "eng"),
            "1/cm²/lethargy/source",
        ),
        ({"quantity": "fluence", "face": "exit"}, {}, ("T-Cross", "flux", 1, "z"), "1/cm²/source"),
        ({"quantity": "ambient_dose"}, {"activity_bq": 5}, ("T-Track", None, 1, "reg"), "µSv/h"),
        (
            {"quantity": "production", "particles": ["neutron"]},
            PROTONS,
            ("T-Product", "nuclear", 1, "reg"),
            "1/source",
        ),
        (
            {"quantity": "production", "particles": ["photon"]},
            {"particle": "electron"},
            ("T-Product", "atomic", 1, "reg"),
            "1/source",
        ),
        (
            {"quantity": "dose", "by": [{"along": "depth"}, {"along": "x"}]},
            {},
            ("T-Deposit", "dose", 0, "xz"),
            "Gy/source",
        ),
    ],
)
def test_a_quantity_gets_its_tally_and_unit(write, wanted, source, expected, unit):
    written = write(wanted, source=source)
    assert (chosen(written.tally), written.scored.unit) == (expected, unit)


def test_depth_counts_from_the_entrance_of_the_body_scored(write):
    water = LEAD | {"name": "water", "material": "water", "place": {"of": "shield"}}
    written = write(by("depth", low=0.5, high=1, width=0.1) | {"bodies": ["water"]}, bodies=[LEAD, water])
    assert written.tally.meshes["z"].edges == pytest.approx(np.linspace(2.5, 3, 6))
    assert written.scored.depth_origin_cm == 2


def test_a_width_that_does_not_divide_the_range_is_kept(write):
    written = write(by("depth", width=0.7), bodies=[LEAD])
    assert written.tally.meshes["z"].edges == pytest.approx([0, 0.7, 1.4, 2])
    assert "the last is 0.6 cm wide" in written.noted
    assert np.diff(write(by("energy", "fluence", width=0.07)).tally.meshes["e"].edges) == pytest.approx(0.07)


def test_bins_up_to_the_source_energy_hold_its_line_but_a_window_below_it_does_not(write):
    assert 1 < write(by("energy", "fluence", high=1)).tally.meshes["e"].high < 1.00001
    assert write({"quantity": "fluence", "energy_range_mev": (0, 1)}).tally.meshes["e"].high == 1


def test_the_capture_photons_of_slow_neutrons_are_in_range(write):
    written = write(
        by("energy", "fluence") | {"particles": ["photon"]}, source=NEUTRONS | {"energy_mev": 2.5e-8}
    )
    assert written.tally.meshes["e"].high > 10


def test_radial_bins_about_a_point_source_are_shells(write):
    written = write(by("radius", "fluence", width=2.5), source=POINT, bodies=[BALL])
    cells = [cell for numbers, _ in written.tally.cells for cell in numbers]
    shells = np.diff(4 / 3 * np.pi * np.array([0, 2.5, 5, 7.5, 10]) ** 3)
    assert [written.deck.volumes[cell][0] for cell in cells] == pytest.approx(shells)
    assert written.scored.radii_cm == (0, 2.5, 5, 7.5, 10)


def test_a_narrow_beam_through_a_slab_of_no_stated_width_is_counted_whole(write):
    written = write({"quantity": "surface_current"}, bodies=[LEAD])
    assert (written.scored.unit, written.tally.settings.number("factor")) == ("1/source", 100 * 100)


def test_the_dose_of_a_photon_source_includes_its_electrons(write):
    assert [str(group) for group in write({"quantity": "dose", "particles": ["photon"]}).tally.particles] == [
        "all"
    ]


@pytest.mark.parametrize(
    ("wanted", "source", "settings"),
    [
        (by("depth"), PROTONS, {"nedisp": 1, "nspred": 2, "e-mode": 0}),
        (by("depth"), {}, {"negs": 1, "emin(12)": 0.1}),
        (by("depth", high=0.1, width=0.001), {}, {"emin(12)": 0.01}),
        (by("depth"), {"particle": "electron", "energy_mev": 0.05}, {"emin(12)": 0.002}),
        (by("depth"), {"particle": "electron", "energy_mev": 5000}, {"negs": 2}),
        ({"quantity": "fluence", "energy_range_mev": (1e-6, 2e-6)}, NEUTRONS, {"emin(2)": 5e-7}),
        ({"quantity": "pulse_height"}, NEUTRONS, {"e-mode": 2, "negs": 1}),
        ({"quantity": "fluence", "particles": ["neutron"]}, {"energy_mev": 20}, {"ipnint": 1}),
    ],
)
def test_the_deck_has_the_physics_that_its_tallies_need(write, wanted, source, settings):
    parameters = write(wanted, source=source).deck.parameters
    assert {name: parameters.number(name) for name in settings} == settings


def test_water_scatters_slow_neutrons_as_a_molecule(write):
    assert "lwtr.20t" in write(source=NEUTRONS).text


@pytest.mark.parametrize(("histories", "batches"), [(1, 1), (20_000, 10), (997, 1), (1001, 7)])
def test_the_batches_hold_exactly_the_histories(write, histories, batches):
    number = write(histories=histories).deck.parameters.number
    assert (number("maxcas") * number("maxbch"), number("maxbch")) == (histories, batches)


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        ({"quantity": "fluence", "particles": ["neutron"]}, "can make no neutrons"),
        ({"quantity": "interactions", "interaction": "pair production"}, "can cause no pair"),
        ({"quantity": "uncollided_fluence", "particles": ["electron"]}, "Only the source's photons"),
        ({"quantity": "dose", "per": "MeV"}, "cannot have a unit per energy"),
        ({"quantity": "dose", "density": False}, "it is an energy deposit"),
        ({"quantity": "dose", "face": "exit"}, "dose to a person"),
        ({"quantity": "dose", "distance_cm": 100}, "in a vacuum"),
        ({"quantity": "dose", "depth_cm": 31}, "is not in phantom"),
        ({"quantity": "dose", "bodies": ["tank"]}, "No body is called 'tank'"),
        ({"quantity": "fluence", "irradiation": "AP"}, "cannot have a direction of irradiation"),
        ({"quantity": "fluence", "resolution": {"fwhm_percent": 7, "at_mev": 1}}, "cannot have a detector's"),
        ({"quantity": "fluence", "face": "exit", "depth_cm": 1}, "placed in two ways"),
        ({"quantity": "fluence", "energy_range_mev": (2, 3)}, "Nothing can be scored"),
        ({"quantity": "pulse_height", "per": "MeV"}, "cannot be given per MeV"),
        (by("depth", "pulse_height"), "whole detector"),
        (by("energy"), "cannot have bins in energy"),
        (by("depth", high=10, bins=5, width=1), "do not span"),
        (by("depth", width=40), "wider than the range"),
        (by("energy", "fluence", low=0, scale="log"), "cannot start at 0"),
    ],
)
def test_what_cannot_be_honoured_is_a_question(write, wanted, words):
    assert words in write(wanted).asked


def test_work_past_a_limit_is_refused(write):
    config = Config(limits={"histories": 1000, "tally_bins": 100})
    assert write(by("depth", bins=100), config=config).text
    assert "limits.tally_bins" in write(by("depth", bins=101), config=config).refused
    assert "limits.histories" in write(histories=1001, config=config).refused
    assert "the limit is" in write(by("depth", width=1e-8)).refused
    assert "the limit is" in write(histories=10**400).refused
    assert write(by("depth", bins=10**400)).refused


@pytest.mark.parametrize(
    ("wanted", "old", "new", "fault"),
    [
        (CURRENT, "unit = 2", "unit = 1", "unit per energy"),
        (CURRENT, "output = current", "output = flux", "tally or output"),
        (CURRENT, "part = proton", "part = neutron", "choice of particles"),
        (CURRENT | {"face": "exit"}, "\n            30\n", "\n            0\n", "position"),
        (LET, "unit = 14", "unit = 6", "form"),
        (LET, "unit = 14", "unit = 13", "weighting"),
        (
            {"quantity": "interactions", "interaction": "elastic"},
            "   output = elastic",
            "$",
            "tally or output",
        ),
        ({"quantity": "uncollided_fluence"}, "ctmax(1) = 0", "ctmax(1) = 9", "collision counter"),
        ({"quantity": "effective_dose", "irradiation": "ISO"}, "-203", "-202", "dose coefficients"),
        ({"quantity": "energy_deposit", "density": False}, "unit = 2", "unit = 1", "division"),
        (by("depth", width=0.1), "nz = 300", "nz = 30", "binning in depth"),
        (by("depth"), "unit = 0", "unit = 1", "unit"),
        (by("depth"), "axis = z", "axis = x", "axis"),
        (by("depth"), "e0 = 150", "e0 = 15", "energy"),
        (by("depth"), "maxbch = 10", "maxbch = 1", "histories"),
        (by("depth"), "15  0  30", "15  0  20", "size of phantom"),
    ],
)
def test_reading_back_finds_a_deck_that_answers_another_question(write, wanted, old, new, fault):
    written = write(wanted | ({"particles": ["proton"]} if "part =" in old else {}), source=PROTONS)
    assert old in written.text
    assert fault in " ".join(readback.differences(parse_deck(written.text.replace(old, new)), written.spec))


def test_a_wrong_entry_in_the_catalog_stops_the_study(write, monkeypatch):
    units = catalog("transport/observables")["quantities"]["surface_current"]["surface"]["units"]["density"]
    monkeypatch.setitem(units, "MeV", [1, "1/cm²/MeV"])
    assert "unit per energy" in write(CURRENT).refused


def test_the_description_shows_what_was_derived(write):
    rows = {row.field: row.text for row in describe(write(by("depth", width=0.1), source=PROTONS).spec)}
    assert rows["bodies.0"] == "phantom: water at 1 g/cm³\nbox, 30 × 30 × 30 cm; z = 0 to 30 cm"
    assert rows["observables.0"].splitlines() == [
        "Absorbed dose in phantom, over 30 × 30 cm [Gy/source]",
        "by depth: 300 bins of 0.1 cm, 0 to 30 cm",
    ]


def test_a_study_of_a_deck_is_described_by_its_file_and_engine():
    rows = describe(Spec(output="mine", engine="phits", deck="mine.inp"))
    assert [row.text for row in rows] == ["mine.inp", "PHITS", "mine"]


@pytest.mark.parametrize("kind", catalog("transport/observables")["interactions"])
def test_each_kind_of_interaction_is_read_back(write, kind):
    muons = {"particle": "muon-", "energy_mev": 10}
    source = muons if kind == "decay" else {"energy_mev": 10}
    written = write({"quantity": "interactions", "interaction": kind}, source=source, engine="phits")
    assert written.tally.kind == "T-Interact"


def test_the_spec_in_the_docs_renders():
    page = (ROOT / "docs/transport.md").read_text(encoding="utf-8")
    spec = Spec.model_validate(yaml.safe_load(page.split("```")[1].removeprefix("yaml")))
    assert render(spec, Config(), Objections())


@pytest.mark.slow
def test_shells_of_several_tallies_cannot_outgrow_the_cell_numbers(write):
    wanted = [by("radius", "fluence", bins=count) for count in (500, 499)]
    assert "in all" in write(*wanted, source=POINT, bodies=[BALL]).refused


def test_slow_neutrons_are_kept_where_they_can_still_reach_a_tally(write):
    fast = {"quantity": "fluence", "energy_range_mev": (1, None)}
    photons = fast | {"particles": ["photon"]}
    for written in (write(fast, photons, source=NEUTRONS), write(fast, source=NEUTRONS, surroundings="U")):
        assert written.deck.parameters.get("emin(2)") is None


@pytest.mark.slow
def test_the_checker_does_not_take_thin_shells_for_wrong_volumes(write):
    speck = LEAD | {"width_cm": 0.1, "place": {"of": "ball"}}
    assert write(
        by("radius", "fluence", width=0.07), source=POINT, bodies=[BALL | {"radius_cm": 30}, speck]
    ).text


@pytest.mark.engine
def test_what_is_reflected_and_transmitted_is_what_leaves(write, geant4):
    count = {"quantity": "surface_current", "density": False}
    written = write(
        count | {"direction": "backward"},
        count | {"direction": "forward"},
        count | {"face": "outer"},
        count | {"face": "outer", "direction": "backward"},
        count | {"face": "entrance"},
        bodies=[LEAD | {"material": "water"}],
        histories=5000,
    )
    run = geant4(written.text)
    back, through, leaving, entering, both = (
        run.tally(tally.files[0].text).frame().value.item() for tally in written.deck.tallies
    )
    assert 0.01 < back < 0.1
    assert [back + through, entering, both] == pytest.approx([leaving, 1, 1 + back], abs=1e-3)
