"""From a sentence or a deck to a report, through the installed commands."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from deckwright.cli.front import Front
from deckwright.phits import read_tally
from deckwright.transport import validation


@pytest.mark.engine
def test_a_sentence_gives_a_result_that_says_who_computed_it(new_folder):
    folder, protons = new_folder(), next(each for each in validation.problems() if each.name == "protons")
    done = folder.deckwright("run", protons.request, "--yes")
    (point,), results = done["points"], Path(done["report"]).parent
    assert (done["status"], done["spec"]["engine"], point["histories"]) == ("done", "geant4", 20_000)
    assert point["distal_80_cm"] == pytest.approx(15.77, abs=0.1) and not point["flags"]
    assert protons.fault(point) is None
    assert point["engine"].startswith("Geant4 ") and not point["lost_particles"]
    (tally,) = map(Path, point["tallies"])
    assert tally.is_absolute() and read_tally(tally).engine == point["engine"]
    (row,) = csv.DictReader((results / "summary.csv").read_text().splitlines())
    assert (row["engine"], float(row["distal_80_cm"])) == (point["engine"], point["distal_80_cm"])
    record = json.loads((results / "record.json").read_text())
    assert record["points"]["nominal"]["transport"]["engine"] == point["engine"]
    page = Path(done["report"]).read_text()
    assert f"computed by {point['engine']}" in page and page.count("<img") == 2 and "Distal 80%" in page
    assert folder.snakemake()[1] == set()


@pytest.mark.engine
def test_a_deck_gives_the_same_tallies_again_once_they_are_lost(new_folder, deck):
    folder = new_folder()
    folder.write("water.txt", " mat[1] H 2 O 1\n")
    text = deck.replace(" mat[1] H 2 O 1", "infl:{water.txt}").replace("maxcas = 100", "maxcas = 1000")
    (folder.path / "my_deck.inp").write_bytes("$ 陽子\n".encode("shift_jis") + text.encode())
    (point,) = folder.deckwright("run", "--file", "my_deck.inp", "--yes")["points"]
    assert point["distal_80_cm"] == pytest.approx(7.72, abs=0.15)  # NIST PSTAR, at 100 MeV
    first = (tally := Path(point["tallies"][0])).read_bytes()
    tally.unlink()
    assert "transport" in folder.snakemake()[1]
    assert tally.read_bytes() == first


@pytest.mark.engine
def test_the_seed_alone_decides_the_tallies(bench):
    def tally(seed):
        results = bench.run(bench.ask(f"1 MeV photons into a 10 cm water cube. Depth dose, seed {seed}."))
        assert results["seed"] == str(seed)
        return read_tally(bench.study.run("nominal") / results["tallies"][0]).series[0].values.tolist()

    assert tally(5) == tally(5) != tally(6)


@pytest.mark.parametrize(("above", "suffix"), [("$OMP=2\n\n", ".inp"), ("Run this at 200 MeV:\n", ".txt")])
def test_a_text_file_that_holds_only_a_deck_is_a_deck(tmp_path, deck, above, suffix):
    (path := tmp_path / "input.txt").write_text(above + deck)
    study = Front(tmp_path / "work", [], False, None).intake.submit(None, path, "mine", None, None)
    assert study.request(suffix).read_text() == above + deck


@pytest.mark.slow
def test_a_stand_in_is_chosen_as_phits_and_its_flags_reach_everyone(new_folder, stand_in, deck):
    stand_in.install().will({"phits.out": stand_in.summary(lost=2), "dose.out": stand_in.tally([0] * 50)})
    folder = new_folder()
    folder.write("my_deck.inp", deck.replace(" axis", " title = <b>$x^\n axis"))
    shown = folder.call(
        "deckwright", "run", "--file", "my_deck.inp", "--name", "mine", "--yes", "--cores", "2"
    )
    assert shown.returncode == 0, shown.stderr
    assert stand_in.call["deck"].startswith("$OMP=2\n")
    page = (folder.path / "results/mine/report.html").read_text()
    for text in (" ".join(shown.stdout.split()), page):
        assert "2 particles were lost" in text and "dose.out is zero in every bin" in text
    assert "<b>" not in page and "Geant4" not in page

    moved = shutil.move(folder.path, folder.path.with_name("moved"))
    folder.path = Path(moved)
    (point,) = folder.deckwright("show", "mine")["points"]
    assert [flag["code"] for flag in point["flags"]] == ["lost_particles", "all_zero"]
    assert point["tallies"] == [str(folder.path / "results/mine/runs/nominal/dose.out")]
