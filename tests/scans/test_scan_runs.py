"""Scans on the real engines, through the installed command."""

import csv
import math
from pathlib import Path

import pytest

pytestmark = pytest.mark.engine


def table(results):
    with (results / "summary.csv").open() as stream:
        return list(csv.DictReader(stream))


def stamps(results, receipt):
    return {path.parent.name: path.stat().st_mtime_ns for path in results.glob(f"runs/*/{receipt}")}


def test_a_transport_scan_grows_and_survives_a_failed_point(new_folder):
    folder = new_folder()
    results = folder.path / "results" / "shield"
    run = ("run", "--name", "shield", "--yes", "--engine", "geant4")
    text = "Compare lead and iron, 1 to 2 cm thick in 1 cm steps, for 3000 photons of 1 MeV. Transmission."
    folder.deckwright(*run, f"{text} Seed 3.")
    first = stamps(results, "transport.json")
    found = {(row["material"], float(row["thickness_cm"])): row for row in table(results)}
    assert len(found) == len(first) == 4
    column = next(key for key in found["lead", 1] if f"{key}_error" in found["lead", 1])
    through = {point: float(row[column]) for point, row in found.items()}
    assert through["lead", 2] < through["lead", 1] < through["iron", 1] > through["iron", 2]
    assert (results / "plots" / f"heat_map_{column}.png").is_file()

    folder.deckwright("answer", "shield", "add 3 cm")
    broken = results / "runs" / "material_iron-thickness_cm_2"
    tally = broken / Path(folder.deckwright("show", "shield")["points"][0]["tallies"][0]).name
    tally.write_text("")
    (broken / "verify.json").unlink()
    failed = folder.deckwright(*run, status=1)
    now = stamps(results, "transport.json")
    assert len(now) == 6
    assert {name: now[name] for name in first} == first
    states = {row["name"]: (row["status"], row["reason"]) for row in table(results)}
    state, reason = states.pop(broken.name)
    assert state == "failed"
    assert tally.name in reason
    assert set(states.values()) == {("done", "")}
    assert failed["reasons"][0]["text"].startswith("At iron, 2 cm: ")
    page = Path(failed["report"]).read_text()
    assert "Failed points" in page
    assert f"plots/heat_map_{column}.png" in page

    tally.unlink()
    assert folder.deckwright(*run)["status"] == "done"
    assert {row["status"] for row in table(results)} == {"done"}
    assert float(table(results)[4][column]) == through["iron", 2]


def test_a_collider_scan_follows_the_point_cross_section_and_grows(new_folder):
    folder = new_folder()
    results = folder.path / "results" / "qed"
    text = "Scan e+ e- > mu+ mu- / z at 10 and 20 GeV, no default cuts, 200 events each"
    folder.deckwright("run", "--name", "qed", "--yes", f"{text}, seed 1. Plot the muon pT.")
    first = stamps(results, "madgraph.json")
    folder.deckwright("answer", "qed", "add 40 GeV")
    done = folder.deckwright("run", "--name", "qed", "--yes")
    now = stamps(results, "madgraph.json")
    assert {name: now[name] for name in first} == first
    assert [point["values"] for point in done["points"]] == [{"sqrt_s_gev": each} for each in (10, 20, 40)]
    for row in table(results):
        # 4πα²/3s, with MadGraph's α and ħ²c² in pb GeV².
        expected = 4 * math.pi / (3 * 132.507**2 * float(row["sqrt_s_gev"]) ** 2) * 3.89379e8
        assert float(row["cross_section_pb"]) == pytest.approx(expected, rel=0.02)
    assert {path.name.split("_")[0] for path in results.glob("plots/*.png")} == {"scan", "overlay"}
