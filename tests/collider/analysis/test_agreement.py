"""Both back ends on one file, with the real MadAnalysis that DECKWRIGHT_TEST_MADANALYSIS names."""

import os
from dataclasses import astuple
from pathlib import Path
from typing import get_args

import pytest

from deckwright.collider.analysis import builtin, madanalysis
from deckwright.collider.analysis.tables import normalise
from deckwright.collider.observables import Variable
from deckwright.errors import EngineError
from deckwright.study.environments import Environment
from deckwright.study.programs import scratch

INSTALLATION = os.environ.get("DECKWRIGHT_TEST_MADANALYSIS")
pytestmark = [
    pytest.mark.engine,
    pytest.mark.skipif(not INSTALLATION, reason="DECKWRIGHT_TEST_MADANALYSIS names no installation"),
]

PLOTS = [
    "pt jet 20 0 200",
    "pt jet[1] 20 20 200",
    "pt jet[3] 20 0 100",
    "pt bjet[1] 20 0 200",
    "pt lepton+[1] lepton-[1] 20 0 200",
    "pt photon 20 0 200",
    "eta lepton 20 -2 2",
    "eta electron- 20 -3 3",
    "abs_eta muon+[1] 10 0 3",
    "rapidity jet[1] jet[2] 20 -3 3",
    "phi jet[2] 16 -3.2 3.2",
    "energy lepton[1] 20 0 500",
    "mass lepton+[1] lepton-[1] 20 0 400",
    "mass jet[1] bjet[1] 20 0 400",
    "mass jet[1] jet[2] lepton[1] 20 0 900",
    "delta_r jet[1] bjet[1] 20 0 6",
    "delta_r lepton[1] jet[1] 20 0 6",
    "delta_phi jet[1] jet[2] 16 0 3.2",
    "count jet 8 -0.5 7.5",
    "count bjet 4 -0.5 3.5",
    "count lepton- 4 -0.5 3.5",
    "count tau 4 -0.5 3.5",
    "met 20 0 300",
    "ht 20 0 600",
]
RESONANCES = [
    "pt top 20 0 300",
    "mass top+[1] top-[1] 20 0 1000",
    "pt w-[1] 20 0 300",
    "delta_r top[1] jet[1] 20 0 6",
    "count z 4 -0.5 3.5",
    "eta higgs[1] 10 -3 3",
    "pt neutrino 20 0 200",
    "pt pdg1000024- 20 0 200",
]
OBJECT_CUTS = [
    "pt jet 20 -",
    "abs_eta bjet - 2.5",
    "eta lepton -2.4 2.4",
    "pt muon+ 15 -",
    "energy photon 30 -",
]
EVENT_CUTS = [
    "count jet 2 6",
    "pt jet[1] 30 -",
    "met 10 400",
    "delta_r jet[2] bjet[1] - 5",
    "delta_phi jet[1] jet[2] 0.2 -",
    "mass jet[1] jet[2] 30 1e3",
    "rapidity jet[1] -2.8 2.8",
    "phi jet[1] -3 -",
]


@pytest.fixture
def both(tmp_path):
    def run(analysis, events, level, edit=str):
        script = tmp_path / "analysis.ma5"
        script.write_text(edit(madanalysis.script(analysis, level)))
        program = madanalysis.find(Path(INSTALLATION))
        with scratch(tmp_path / "ma5.log", 20) as runner:
            theirs = madanalysis.count(
                analysis, script, events, level, program, runner, Environment("delphes"), tmp_path / "kept"
            )
        return [normalise(analysis, *sums, 50) for sums in (builtin.count(analysis, events, level), theirs)]

    return run


def assert_same(ours, theirs):
    """Equal to the seven digits that SAF has."""
    for one, other in zip(ours.cut_flow, theirs.cut_flow, strict=True):
        assert astuple(other)[:2] == astuple(one)[:2]
        assert astuple(other)[2:5] == pytest.approx(astuple(one)[2:5], rel=1e-5), one.label
    for one, other in zip(ours.histograms, theirs.histograms, strict=True):
        assert other.entries == one.entries > 0, one.label
        for field in "edges", "values", "errors", "underflow", "overflow":
            assert getattr(other, field) == pytest.approx(getattr(one, field), rel=1e-5, abs=1e-6), one.label


@pytest.mark.parametrize(
    ("plots", "cuts"),
    [
        (PLOTS, []),
        (PLOTS, ["ht 100 500", "count bjet 1 1"]),
        (PLOTS, OBJECT_CUTS + EVENT_CUTS),
        (PLOTS + RESONANCES, [*OBJECT_CUTS, "pt top 20 -", *EVENT_CUTS, "count w - 1"]),
    ],
    ids=["no cuts", "HT", "cuts", "resonances"],
)
def test_parton_level(samples, plan, both, plots, cuts):
    analysis = plan(plots, cuts, luminosity_ifb=3)
    assert analysis.variables == set(get_args(Variable))
    weights = [-0.25 if number % 10 == 0 else 0.25 for number in range(2000)]
    assert_same(*both(analysis, samples.lhe(samples.random_events(2000), weights, "events.lhe.gz"), "parton"))


def test_hadron_level(samples, plan, both):
    analysis = plan(["met 20 0 300", "pt lepton[1] 20 0 200", "count muon+ 3 -0.5 2.5"], ["met 20 -"])
    assert_same(*both(analysis, samples.hepmc(samples.random_events(300)), "hadron"))


def test_detector_level_differs_only_by_rounding(samples, plan, both, tmp_path):
    delphes = Environment("delphes").ensure()
    events = samples.random_events(500)
    for particle in (particle for event in events for particle in event):
        particle["id"] = 211 if abs(particle["id"]) < 6 or particle["id"] == 21 else particle["id"]
    card = tmp_path / "card.tcl"
    card.write_text("set RandomSeed 1\n" + (delphes.prefix / "cards/delphes_card_CMS.tcl").read_text())
    root = samples.folder / "events.root"
    with scratch(tmp_path / "delphes.log", 10) as runner:
        runner.run(
            [delphes.prefix / "bin/DelphesHepMC2", card, root, samples.hepmc(events)], delphes.variables
        )

    ours, theirs = both(plan(PLOTS, ["pt jet 25 -", "count jet 1 -", "met 10 -"]), root, "detector")

    assert [row.events for row in theirs.cut_flow] == pytest.approx(
        [row.events for row in ours.cut_flow], abs=1
    )
    assert ours.cut_flow[-1].events > 200
    one_event = 50 / 500
    for one, other in zip(ours.histograms, theirs.histograms, strict=True):
        assert other.values == pytest.approx(one.values, abs=2.01 * one_event), one.label


def test_a_command_that_it_skips_is_a_failure(samples, plan, both):
    events = samples.lhe(samples.random_events(5))
    with pytest.raises(EngineError, match=r"MA5-ERROR.*NONSENSE"):
        both(
            plan(["met 5 0 100", "ht 5 0 100"]),
            events,
            "parton",
            lambda text: text.replace("MET", "NONSENSE"),
        )
