"""Decks as people save them, and the commands."""

import csv
import math
from pathlib import Path

import pytest

from deckwright.phits import read_deck
from deckwright.phits.meaning import differences
from deckwright.study import requests
from deckwright.transport.edit import edit

SHIELD = Path(__file__).with_name("shield.inp").read_text(encoding="utf-8")
SEVERAL = "Use 3 MeV photons and seed 5, make the lead 8 cm thick, replace the polyethylene with water, "
SEVERAL += "and add a dose tally in the detector."
SCAN = "scan the lead thickness from 1 to 3 cm in 1 cm steps"
SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "shift-jis": lambda text: text.replace("half width", "半幅").encode("shift_jis"),
    "latin-1": lambda text: text.replace("half width", "côté").encode("latin-1"),
    "tabs": lambda text: text.replace(" = ", "\t=\t").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
}


def edited(folder, data, text=SEVERAL):
    (folder / "in.inp").write_bytes(data)
    outcome = edit(read_deck(folder / "in.inp"), text)
    assert outcome.status == "done", outcome.questions
    outcome.write(folder / "out.inp")
    assert (folder / "in.inp").read_bytes() == data
    return (folder / "out.inp").read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize("way", SAVED)
def test_the_way_of_saving_changes_nothing_and_is_kept(tmp_path, way):
    edited(tmp_path, SHIELD.encode())
    clean, data = read_deck(tmp_path / "out.inp"), SAVED[way](SHIELD)
    lines = edited(tmp_path, data).splitlines(keepends=True)
    assert not differences(clean, read_deck(tmp_path / "out.inp"))
    assert len([line for line in data.splitlines(keepends=True) if line not in lines]) == 5
    assert {line.endswith(b"\r\n") for line in lines} == {way == "crlf"}


def test_a_tally_is_added_to_a_deck_whose_last_line_has_no_end(tmp_path):
    data = SHIELD.removesuffix("\n\n[ End ]\n").encode()
    assert edited(tmp_path, data, "add a dose tally in the detector").startswith(data + b"\n")
    assert [each.files[0].text for each in read_deck(tmp_path / "out.inp").tallies][1:] == [
        "detector.out",
        "dose.out",
    ]


def with_include(folder):
    sizes = SHIELD[SHIELD.index("set: c1") : SHIELD.index("[ Source ]")]
    (folder / "sizes.inp").write_text(sizes)
    (folder / "shield.inp").write_text(SHIELD.replace(sizes, "infl: {sizes.inp}\n"))
    return {path: path.read_bytes() for path in folder.glob("*.inp")}


@pytest.mark.slow
def test_the_command_writes_a_changed_include_beside_its_output(offline):
    given = with_include(offline.path)
    done = offline.deckwright("edit", "shield.inp", "make the lead 8 cm thick", "-o", "new.inp")
    assert read_deck(done["deck"]).surfaces[2].values == (8,)
    assert [Path(path).name for path in done["includes"]] == ["new-1-sizes.inp"]
    assert "+set: c1[8.0]" in done["diff"] and "5 → 8 cm" in done["changes"][0]["explanation"]
    open_ = offline.deckwright("edit", "shield.inp", "make the shield 8 cm thick", "-o", "no.inp", status=3)
    assert open_["deck"] is None and not (offline.path / "no.inp").exists()
    offline.deckwright("edit", "shield.inp", "use 2 MeV", "-o", "shield.inp", status=2)
    offline.variables["PYTHONIOENCODING"] = "ascii"
    assert "2 MeV" in offline.call("deckwright", "edit", "shield.inp", "use 2 MeV").stdout
    assert given == {path: path.read_bytes() for path in given}


def planned(plan, text, deck=SHIELD, attachments=()):
    requests.store_deck(plan.study, deck.encode(), dict(attachments), text)
    return plan.again()


def decks(plan, result):
    assert result.status == "ready", result.questions or result.reasons
    return [read_deck(plan.study.decks / point.name / "study.inp") for point in result.points]


@pytest.mark.slow
def test_a_scan_edits_the_included_constant_at_each_point(plan, tmp_path):
    with_include(tmp_path)
    include = {"sizes.inp": (tmp_path / "sizes.inp").read_bytes()}
    found = decks(plan, planned(plan, SCAN, (tmp_path / "shield.inp").read_text(), include))
    assert [each.surfaces[2].values[0] for each in found] == [1, 2, 3]
    assert [each.tallies[0].meshes["z"].high for each in found] == [11, 12, 13]
    assert len({each.parameters.number("rseed") for each in found}) == 3


def test_a_grid_of_materials_and_energies_with_an_edit_of_all(plan):
    text = "Scan the first shield's material over iron and tungsten. Scan the energy over 1 and 3 MeV. "
    found = decks(plan, planned(plan, text + "Use 5 batches."))
    pairs = {(round(-each.cells[1].density), each.sources[0].energies[1]) for each in found}
    assert pairs == {(8, 1), (8, 3), (19, 1), (19, 3)}
    assert {each.parameters.number("maxbch") for each in found} == {5}


@pytest.mark.slow
def test_a_question_about_a_scan_is_answered_by_name(plan):
    assert "Which is meant" in planned(plan, SCAN.replace("lead", "shield")).questions[0].text
    found = decks(plan, plan.answer("cell 2"))
    assert [each.surfaces[3].values[0] for each in found] == [6, 7, 8]


@pytest.mark.slow
@pytest.mark.parametrize("amounts", ["from 6 to 8 cm", "by 1 to 3 cm"])
def test_a_range_gives_the_values_unless_it_is_a_change(plan, amounts):
    found = decks(plan, planned(plan, f"thicken the lead {amounts} in 1 cm steps"))
    assert [each.surfaces[2].values[0] for each in found] == [6, 7, 8]


@pytest.mark.slow
def test_a_new_step_is_the_scans_and_no_tallys(plan):
    planned(plan, "scan c1 from 1 to 3 in steps of 2")
    assert [each.surfaces[2].values[0] for each in decks(plan, plan.answer("use steps of 1 instead"))] == [
        1,
        2,
        3,
    ]


@pytest.mark.slow
def test_one_impossible_point_stops_the_scan(plan):
    result = planned(plan, "scan the lead thickness from 10 to 30 cm in 10 cm steps")
    assert result.status == "clarify" and "30 cm" in result.questions[0].text


@pytest.mark.engine
def test_a_scan_of_lead_gives_its_attenuation_coefficient(new_folder):
    folder = new_folder()
    # Only photons that have lost no energy count.
    folder.write("shield.inp", deck := SHIELD.replace("emin = 0", "emin = 1.249"))
    text = "scan the lead thickness from 1 to 3 cm in 2 cm steps. Use 20000 histories and seed 3."
    done = folder.deckwright("run", "--file", "shield.inp", text, "--yes")
    thin, thick = csv.DictReader(Path(done["report"]).with_name("summary.csv").read_text().splitlines())
    assert [float(row["thickness_cm"]) for row in (thin, thick)] == [1, 3]
    # NIST gives 0.0588 cm²/g for lead at 1.25 MeV.
    assert math.log(float(thin["value"]) / float(thick["value"])) / 2 == pytest.approx(
        0.0588 * 11.35, rel=0.1
    )
    assert (folder.path / "shield.inp").read_text() == deck
