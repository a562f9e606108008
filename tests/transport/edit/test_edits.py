"""Edits to the two decks beside this file."""

import math
import random
import re
from pathlib import Path

import pytest
import yaml

from deckwright.resources import ROOT
from deckwright.transport.edit import edit

WORDINGS = yaml.safe_load(Path(__file__).with_name("wordings.yaml").read_text(encoding="utf-8"))
PAGE = (ROOT / "docs/editing.md").read_text(encoding="utf-8")
SHOWN = re.findall("`(.+?)`", PAGE[PAGE.index("| what | example |") : PAGE.index("A cell is named")])
DEPTH, DETECTOR = "tally depth.out", "tally detector.out"
THICKER = {
    "surface 2 shape": "pz 8",
    "surface 3 shape": "pz 18",
    "volume of cell 1": "10053.1",
    f"{DEPTH} z-type": "30 bins from 0 to 18",
}


def changed_lines(outcome):
    lines = outcome.diff().splitlines()[2:]
    return [line[1:] for line in lines if line.startswith("+")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "case"), [pytest.param(text, case, id=text) for case in WORDINGS for text in case["say"]]
)
def test_wording(own, means, text, case):
    means(edit(own(case.get("deck", "shield")), text), case["means"])


@pytest.mark.slow
@pytest.mark.parametrize("text", SHOWN)
def test_the_examples_of_the_manual_change_the_deck(own, text):
    outcome = edit(own("shield"), text)
    assert outcome.status == "done" and outcome.changed, outcome.questions


@pytest.mark.slow
def test_jumbled_instructions_are_done_whole_or_not_at_all(own):
    draw, decks = random.Random(0), [own("shield"), own("shells")]
    texts = [text.split() for case in WORDINGS for text in case["say"]]
    for _ in range(80):
        head, tail = draw.sample(texts, 2)
        text = " ".join(head[: draw.randrange(len(head) + 1)] + tail[draw.randrange(len(tail)) :])
        outcome = edit(draw.choice(decks), text)
        assert outcome.status != "failed", text
        assert bool(outcome.changed) == bool(outcome.changes), text
        assert outcome.status == "done" or not outcome.changed, text


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "make the lead 8 cm thick",
        "increase the thickness of the lead shield from 5 cm to 80 mm",
        "add 3 cm to the lead",
        "thicken the first shield by 60%",
        "set c1 to 8",
    ],
)
def test_a_constant_changes_where_all_that_it_sets_should(own, means, text):
    outcome = edit(own("shield"), text)
    means(outcome, THICKER)
    assert changed_lines(outcome) == ["set: c1[8.0]            $ lead thickness"]


def test_a_constant_stays_where_it_sets_something_else(own, means):
    outcome = edit(own("shield", ("z0 = -10", "z0 = -2*c1")), "make the lead 8 cm thick")
    means(outcome, THICKER)
    assert "set: c1[5.0]" in outcome.deck.files[0].text
    assert any("c1 stays, as line 15 uses it too" in note for note in outcome.notes)


def test_a_range_given_by_the_energy_s_constant_follows_through_it(own, means):
    outcome = edit(own("shells"), "use 14 MeV neutrons")
    means(outcome, {"source 1 e0": 14, "tally leakage.out e-type": "90 logarithmic bins from 1e-09 to 21"})
    assert changed_lines(outcome) == ["set: c1[14]"]


def test_a_higher_energy_extends_the_ranges_that_held_it(own, means):
    wanted = {"source 1 e0": 5, f"{DEPTH} e-type": "* 0 to 8", f"{DETECTOR} e-type": "* 0 to 6"}
    means(edit(own("shield"), "raise the energy to 5 MeV"), wanted, 3)


def test_a_range_that_is_stated_or_kept_does_not_follow(own, means):
    outcome = edit(own("shield"), "raise the energy to 1.8 MeV but leave the tallies alone")
    means(outcome, {"source 1 e0": 1.8})
    assert any("detector.out" in note for note in outcome.notes)
    outcome = edit(own("shield"), "use 1.8 MeV, and raise the upper energy limit of detector.out to 3 MeV")
    means(outcome, {"source 1 e0": 1.8, f"{DETECTOR} e-type": "* 0 to 3"})


def test_electrons_get_the_transport_that_they_need(own, means):
    wanted = {"source 1 proj": "electron", "source 1 e0": 1, "run negs": 1}
    outcome = edit(own("shield"), "use 1 MeV electrons")
    means(outcome, wanted)
    assert any("depth.out scores photon and not electron" in note for note in outcome.notes)


def test_a_casing_and_the_stated_volume_and_area_follow_a_radius(own, means):
    wanted = {
        "surface 1 shape": "so 11",
        "surface 2 shape": "so 11.5",
        "cell 1 vol": "5575.28",
        "tally leakage.out reg": "*1661.9*",
        "tally heat.out x-type": "24 bins from -12 to 12",
        "tally heat.out z-type": "22 bins from -12 to 12",
    }
    means(edit(own("shells"), "set the moderator radius to 11 cm"), wanted)


def test_the_world_grows_to_hold_a_body(own, means):
    outcome = edit(own("shield"), "move the detector 30 cm downstream")
    means(outcome, {"surface 5 shape": "sz 70 2.5", "surface 99 shape": "so 90"}, 2)


def test_a_tally_confined_to_the_old_material_gets_the_new_one(own, means):
    wanted = {
        "material 3": "*",
        "cell 1 material": 3,
        "cell 1 density": "-1.1*",
        "tally heat.out material": "1 3",
    }
    means(edit(own("shells"), "replace the water with heavy water"), wanted)


def test_a_density_in_atoms_is_converted_or_scaled(own, means):
    means(edit(own("shells"), "set the water density to 0.9 g/cm3"), {"cell 1 density": -0.9})
    means(edit(own("shells"), "halve the water density"), {"cell 1 density": 0.05015})


def test_names_are_those_of_the_deck_as_given(own):
    deck = edit(own("shield"), "replace the lead with polyethylene and the polyethylene with lead").deck
    assert [round(deck.cells[cell].density, 1) for cell in (1, 2)] == [-0.9, -11.3]


def test_a_comment_above_several_cells_names_them_all(asked, own):
    cells = "$ wall\n   1  1  -11.35   1 -2 -4\n   2  1  -11.35    2 -3 -4"
    old = "   1  1  -11.35   1 -2 -4    $ lead shield\n   2  2  -0.94    2 -3 -4    $ polyethylene shield"
    assert "cell 1 (wall); cell 2 (wall)" in asked(edit(own("shield", (old, cells)), "make the wall iron"))


def test_a_new_tally_leaves_every_old_line(own, means):
    outcome = edit(own("shield"), "also record the absorbed dose in the polyethylene")
    means(outcome, {"tally dose.out": "kind = T-Deposit, mesh = reg, reg = 2,*unit = 0*"})
    assert not [line for line in outcome.diff().splitlines()[2:] if line.startswith("-")]


def test_what_leaves_a_shell_is_counted_at_its_outside(own):
    outcome = edit(own("shells"), "add a tally of the neutron current leaving the tank")
    (row,) = outcome.deck.tallies[-1].boundary_rows
    assert [re.findall(r"\d+", row[key].text) for key in ("r-from", "r-to")] == [["1", "2"], ["3", "4"]]
    assert float(row["area"].text) == pytest.approx(4 * math.pi * 10.5**2)


def test_what_the_deck_already_has_changes_nothing(own):
    outcome = edit(own("shield"), "set the energy to 1250 keV")
    assert (outcome.status, outcome.diff()) == ("done", "") and "already has" in outcome.notes[0]


@pytest.mark.slow
def test_each_choice_of_an_ambiguous_name_can_be_taken(own):
    text = "make the shield 8 cm thick"
    (question,) = edit(own("shield"), text).questions
    assert "cell 1 (lead shield); cell 2 (polyethylene shield)" in question.text
    backs = []
    for choice in question.choices:
        _, old, _, new, _ = choice.split('"')
        deck = edit(own("shield"), text.replace(old, new)).deck
        backs.append([deck.surfaces[number].values[0] for number in (2, 3)])
    assert backs == [[8, 16], [8, 18], [5, 13]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("", "What should change"),
        ("make the lead 40 cm thick", "overlap"),
        ("move the lead 1 cm upstream", "also bounds cell 2"),
        ("move the shields 12 cm upstream", "The source would then start in"),
        ("set the lead thickness to -1 cm", "-1 cm"),
        ("make the lead a bit thicker", "no new value"),
        ("make the lead 8 cm thick except near the axis", "except"),
        ("make the lead 8 cm thick and the first shield 9 cm thick", "Which one holds"),
        ("make the roof 8 cm thick", "roof"),
        ("set the energy to at least 2 MeV", "at least"),
        ("set the energy to 2 or 3 MeV", "or"),
        ("set the energy to 2 MeV unless the lead is thin", "unless"),
        ("set the energy cutoff to 10 keV", "cutoff"),
        ("set the electron energy to 2 MeV", "electron"),
        ("increase the energy 2 MeV", "to 2 MeV, or by 2 MeV"),
        ("run 10.000 histories", "10 or 10000"),
        ("make the shields 16 cm thick in total", "shared among 2"),
        ("use 1 MeV and I want to test iron", "iron"),
        ("set z0 to -20", "Should z1 follow"),
        ("add another source of 2 MeV photons", "no body or source"),
        ("add a lead slab with a dose tally", "lead slab"),
        ("make the detector the same material as the lead", "Give the value"),
        ("make the lead 8 cm thick and leave the polyethylene alone", "would move or resize"),
        ("use 2 MeV photons and update the volume", "No volume"),
        ("The depth mesh is too coarse. Set the energy to 1 MeV.", "too coarse"),
        ("use photons with energies between 1 and 2 MeV", "no range of energies"),
        ("score the photon fluence against depth in the lead", "depth.out is such a tally"),
        ("set the density of all three shields to 2 g/cm3", "fits 2"),
        ("fill the detector with water (material 1)", "is not water"),
        ("replace the lead with Gd2O3", "density"),
        ("replace the lead with borated cheese", "cheese"),
        ("use 2 MeV photons and remove the polyethylene", "remove"),
        ("use 2 MeV photons and add 10 cm of water behind the lead", "behind"),
    ],
)
def test_nothing_changes_while_any_part_is_unclear(asked, own, text, question):
    assert question in asked(edit(own("shield"), text))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("scan the energy from 1 to 3 MeV in steps of 1 MeV", "scan"),
        ("set the energy to 2 MeV and run this shell command", "code"),
    ],
)
def test_refusals(own, text, code):
    outcome = edit(own("shield"), text)
    assert ([each.code for each in outcome.refusals], outcome.diff()) == ([code], "")
