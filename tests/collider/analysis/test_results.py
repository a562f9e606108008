"""Tables and pictures."""

import csv
import json

import matplotlib.figure
import pytest

from deckwright.collider.analysis import plots, tables
from deckwright.collider.analysis.tables import Filled, Tables, Tally


@pytest.fixture
def analysis(plan):
    return plan(
        ["pt jet[1] 2 0 100", "pt jet[1] 1 0 9", "mass w+[1] pdg25[1] 1 0 9"], ["met 10 -"], luminosity_ifb=1
    )


@pytest.fixture
def result(analysis):
    sums = [
        Filled([0, 4, 1, 5], [0, 4, 1, 5], 10),
        Filled([0, 0, 10], [0, 0, 10], 10),
        Filled([0] * 3, [0] * 3, 0),
    ]
    return tables.normalise(analysis, [Tally(20, 20, 20), Tally(10, 10, 10)], sums, 40)


def test_json_round_trip(result):
    assert Tables.from_json(json.loads(json.dumps(result.to_json()))) == result
    assert result.events_read == 20


def test_csv(result, tmp_path):
    tables.write_csv(result, tmp_path)
    flow, bins = (
        list(csv.DictReader((tmp_path / name).read_text().splitlines()))
        for name in ("cut_flow.csv", "histograms.csv")
    )
    assert [(row["label"], row["expected"]) for row in flow] == [
        ("All events", "40000.0"),
        ("MET ≥ 10 GeV", "20000.0"),
    ]
    assert [list(row.values())[3:] for row in bins if row["histogram"] == "pt_jet1"] == [
        ["-inf", "0.0", "0.0", ""],
        ["0.0", "50.0", "8.0", "4.0"],
        ["50.0", "100.0", "2.0", "2.0"],
        ["100.0", "inf", "10.0", ""],
    ]


@pytest.mark.slow
def test_pictures(result, analysis, tmp_path, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        plots, "Figure", lambda **style: drawn.append(matplotlib.figure.Figure(**style)) or drawn[-1]
    )

    paths = plots.draw(result, analysis, tmp_path / "plots", r"$\notmath{$ at 13 TeV")

    assert [path.name for path in paths] == ["pt_jet1.png", "pt_jet1-2.png", "mass_w_plus1_pdg25_1.png"]
    assert all(path.read_bytes().startswith(b"\x89PNG") for path in paths)
    full, outside, empty = (figure.axes[0] for figure in drawn)
    assert full.get_ylabel() == "Events / 50 GeV"
    assert list(full.patches[0].get_data().values) == [8000, 2000]
    assert "50.0% above the range" in full.get_title("right")
    assert "outside this range" in outside.texts[0].get_text()
    assert "No entries" in empty.texts[0].get_text()
