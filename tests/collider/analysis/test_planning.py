"""Default plots and bins, and what is said of an analysis before approval."""

import subprocess
import sys
from typing import get_args

import pytest

from deckwright.collider.analysis import defaults, support
from deckwright.collider.analysis.plan import Analysis
from deckwright.collider.observables import Cut, Level, Observable

TOPS = {6: 173, -6: 173}
MUONS = {13: 0, -13: 0}


def binned(text, final_state, sqrt_s_gev=13000, **options):
    variable, *objects = text.split()
    found = defaults.histogram(
        Observable(variable=variable, objects=objects), sqrt_s_gev, final_state, **options
    )
    return found.low, found.high, found.bins


@pytest.mark.parametrize(
    ("text", "final_state", "inside", "widest_bin"),
    [
        ("mass muon+[1] muon-[1]", {23: 91.19, **MUONS}, (70, 110), 2),
        ("mass muon+[1] muon-[1]", MUONS, (20, 150), 5),
        ("mass photon[1] photon[2]", {25: 125, 22: 0}, (100, 150), 2.5),
        ("mass top+[1] top-[1]", TOPS, (346, 1200), 25),
        ("mass top+[1] top-[1]", {32: 3000, **TOPS}, (346, 4000), 200),
        ("mass top", TOPS, (160, 190), 2),
        ("pt jet[1]", TOPS, (0, 400), 10),
        ("pt pdg1000024[1]", {1000024: 1000}, (0, 2000), 50),
        ("delta_phi jet[1] jet[2]", {21: 0}, (0, 3.1416), 0.11),
    ],
)
def test_ranges_hold_the_physics(text, final_state, inside, widest_bin):
    low, high, bins = binned(text, final_state)
    assert low <= inside[0] and inside[1] <= high
    assert (high - low) / bins <= widest_bin


def test_counts_are_centred_on_integers():
    low, high, bins = binned("count jet", TOPS)
    assert (low, high - low) == (-0.5, bins)


def test_ranges_follow_the_beams_and_the_cuts():
    assert 5 < binned("pt muon[1]", MUONS, 10)[1] < 6
    assert 1500 < binned("pt muon[1]", MUONS, 3000, lepton_beams=True)[1] < 1600
    low, high, _ = binned("pt jet[1]", {21: 0}, cuts=[Cut(variable="pt", objects=["jet"], min=500)])
    assert low == 500 and high >= 1500
    window = Cut(variable="mass", objects=["lepton+[1]", "lepton-[1]"], min=80, max=100)
    assert binned("mass lepton+[1] lepton-[1]", MUONS, cuts=[window])[:2] == (80, 100)


@pytest.mark.parametrize(
    ("particles", "level", "some"),
    [
        ([6, -6], "parton", {"pT(leading top)", "m(leading top+, leading top-)", "η(top)"}),
        ([6, -6], "detector", {"pT(leading jet)", "pT(leading lepton)", "N(b jet)", "N(jet)", "MET"}),
        ([11, -11], "hadron", {"m(leading electron+, leading electron-)", "N(jet)"}),
        ([-13, 14], "parton", {"pT(leading muon)", "MET"}),
        ([23, 25], "parton", {"m(leading Higgs, leading Z)"}),
        ([25], "parton", {"y(leading Higgs)"}),
        ([21, 21], "parton", {"m(leading jet, second jet)"}),
        ([1000024, -1000024], "parton", {"pT(leading PDG 1000024)"}),
        ([1000022, 1000022], "detector", {"MET"}),
    ],
)
def test_default_plots_suit_the_final_state(particles, level, some):
    assert some <= {observable.label for observable in defaults.observables(particles, level)}


@pytest.mark.parametrize("level", get_args(Level))
@pytest.mark.parametrize(
    "particles",
    [[23], [12, -12], [24, -24], [15, -15], [11, -13, 12, -14], [6, -6, 25, 21], [5, -5], [22, 22]],
)
def test_default_plots_make_a_valid_plan(particles, level):
    chosen = defaults.observables(particles, level)
    analysis = Analysis(
        histograms=[defaults.histogram(one, 13000, dict.fromkeys(particles, 0)) for one in chosen]
    )
    assert 1 <= len({one.label for one in chosen}) == len(analysis.histograms) <= 6


@pytest.mark.parametrize(
    ("plots", "cuts", "level", "cause"),
    [
        (["ht 5 0 100"], [], "hadron", "clusters no jets"),
        (["pt tau 5 0 100"], [], "hadron", "last copy (tau)"),
        (["pt top 5 0 100"], [], "detector", "no generator-level particles (top)"),
        ([], ["ht 100 -"], "detector", "tau-tagged jets"),
        ([], ["ht 100 -", "pt bjet 30 -"], "parton", "not of the selected ones"),
    ],
)
def test_what_madanalysis_cannot_do(plan, plots, cuts, level, cause):
    (problem,) = support.problems(plan(plots, cuts, backend="madanalysis"), level)
    assert cause in problem and problem.endswith("use the built-in analysis.")
    assert support.problems(plan(plots, cuts), level) == []


def test_definitions_cover_just_what_is_used(plan):
    analysis = plan(["ht 5 0 100", "pt top 5 0 100"], ["pt jet 15 -"], jet_radius=0.6)
    jets, tops, ht = support.definitions(analysis, "hadron")
    assert "R = 0.6 and pT ≥ 15 GeV" in jets
    assert tops.startswith("Generator-level particles (top)")
    assert ht.startswith("HT ")
    assert "0.6" not in " ".join(support.definitions(analysis, "detector"))
    assert support.definitions(plan(), "parton") == []
    assert "equal pT" in support.definitions(plan(["eta top[1] 5 -5 5"]), "parton")[-1]


def test_definitions_say_where_madanalysis_differs(plan):
    analysis = plan(["pt muon 5 0 100"], backend="madanalysis")
    assert "including those from hadron decays" in support.definitions(analysis, "hadron")[0]
    assert "LHCO" in support.definitions(analysis, "detector")[-1]


def test_planning_imports_no_heavy_library():
    code = (
        "import sys; from deckwright.collider.analysis import defaults, madanalysis, plan, support;"
        "print(*{'numpy', 'awkward', 'matplotlib', 'uproot'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
