"""The built-in back end on events whose results can be worked out by hand."""

import gzip
import math

import pyhepmc
import pytest

from deckwright.collider.analysis import builtin, tables
from deckwright.errors import EngineError


def filled(histogram):
    """The lower edge of each filled bin, with its content."""
    bins = zip(histogram.edges, histogram.values, strict=False)
    return {low: pytest.approx(value) for low, value in bins if value}


def analysed(analysis, events, level, cross_section_pb, **options):
    return tables.normalise(analysis, *builtin.count(analysis, events, level, **options), cross_section_pb)


def results(analysis, events, level, cross_section_pb=1):
    return [filled(one) for one in analysed(analysis, events, level, cross_section_pb).histograms]


def test_every_variable(samples, plan):
    p = samples.particle
    event = [p(13, 40.5, 1.05, 0.25), p(-13, 40.5, -1.05, 0.25 - math.pi), p(21, 30.5, -2.05, 1.05), p(5, 60)]
    event += [p(12, 30.3), p(1000022, 40.4, phi=math.pi / 2, mass=100)]
    expected = {
        "pt jet[2] 100 0 100": 30,
        "eta muon-[1] 100 -5 5": 1.0,
        "abs_eta jet[2] 50 0 5": 2.0,
        "rapidity muon+[1] 100 -5 5": -1.1,
        "phi jet[2] 64 -3.2 3.2": 1.0,
        "energy muon+ 100 0 100": 64,  # 40.5 cosh 1.05
        "mass lepton+[1] lepton-[1] 200 0 200": 129,
        "mass jet[2] 10 0 10": 0,
        "delta_r jet[1] jet[2] 50 0 5": 2.3,
        "delta_phi muon+[1] jet[2] 32 0 3.2": 2.3,  # 2π - 3.94
        "count jet 5 -0.5 4.5": 1.5,
        "count photon 5 -0.5 4.5": -0.5,
        "met 100 0 100": 50,
        "ht 100 0 100": 90,
    }
    assert results(plan(expected), samples.lhe([event]), "parton") == [{low: 1} for low in expected.values()]


def test_cut_flow_is_weighted_and_scaled(samples, plan):
    p = samples.particle
    events = [[p(21, 50), p(21, 35)], [p(21, 50), p(21, 10)], [p(11, 50)], [p(21, 300), p(21, 40), p(21, 31)]]
    analysis = plan(["pt jet 1 32 100"], ["count jet 1 -", "pt jet[2] 0 -", "pt jet 30 -"], luminosity_ifb=2)

    result = analysed(analysis, samples.lhe(events, [1, 2, 3, 4], "events.lhe.gz"), "parton", 100)

    assert [(row.label, row.events) for row in result.cut_flow] == [
        ("All events", 4),
        ("N(jet) ≥ 1", 3),
        ("pT(second jet) ≥ 0 GeV", 2),
    ]
    assert [row.cross_section_pb for row in result.cut_flow] == pytest.approx([100, 70, 50])
    assert result.cut_flow[-1].expected == pytest.approx(100_000)
    assert result.cut_flow[-1].cross_section_error_pb == pytest.approx(10 * math.sqrt(30 / 4))
    (jets,) = result.histograms
    assert (jets.underflow, *jets.values, jets.overflow, jets.entries) == pytest.approx((40, 60, 40, 5))
    assert jets.errors == pytest.approx([10 * math.sqrt(1 + 1 + 16)])


def test_bounds_are_included(samples, plan):
    events = samples.lhe([[samples.particle(21, pt)] for pt in (19, 20, 30, 31)])
    assert analysed(plan(cuts=["pt jet[1] 20 30"]), events, "parton", 1).cut_flow[1].events == 2


def test_of_two_with_the_same_pt_the_first_leads(samples, plan):
    events = samples.lhe([[samples.particle(21, 40, eta=1.5), samples.particle(21, 40 + 1e-9, eta=-1.5)]])
    assert results(plan(["eta jet[1] 4 -2 2"]), events, "parton") == [{1: 1}]


def test_kinds_share_their_objects(samples, plan):
    p = samples.particle
    events = samples.lhe([[p(5, 90), p(-5, 15), p(21, 40), p(13, 12), p(-13, 11), p(11, 10)]])
    analysis = plan(
        ["pt bjet 100 0 100", "pt lepton 100 0 100", "mass jet[1] bjet[1] 1 0 1000"],
        ["pt jet 20 -", "pt muon- 20 -"],
    )
    assert results(analysis, events, "parton") == [{90: 1}, {10: 1, 11: 1}, {}]


def test_resonances_count_but_incoming_partons_do_not(samples, plan):
    p = samples.particle
    events = samples.lhe([[p(6, 70.5, mass=173, status=2), p(-6, 20.5, mass=173), p(-9000005, 33.5, mass=9)]])
    plots = ["pt top 100 0 100", "pt pdg9000005- 100 0 100", "pt jet 100 0 100", "met 100 0 100"]
    assert results(plan(plots), events, "parton") == [{70: 1, 20: 1}, {33: 1}, {}, {0: 1}]
    assert results(plan(plots, invisible=[9000005]), events, "parton")[-1] == {33: 1}


@pytest.fixture
def showered(samples):
    p = samples.particle
    return [
        p(6, 95.5, mass=173, status=22),
        p(6, 90.5, mass=173, status=62, mother=0),
        p(24, 60, mass=80, status=22, mother=1),
        p(-11, 45.5, phi=2, mother=2),
        p(12, 25.5, phi=-2, mother=2),
        p(521, 55, mass=5.3, status=2, mother=1),
        p(421, 45, mass=1.9, status=2, mother=5),
        p(211, 40.25, mother=6),
        p(13, 10.25, mother=6),
        p(14, 3, phi=-2, mother=5),
        p(211, 22.25, eta=2),
        p(-211, 12.25, eta=2.6),
        p(22, 33.5, eta=-2),
    ]


@pytest.mark.parametrize("unit", [pyhepmc.Units.GEV, pyhepmc.Units.MEV], ids=["GeV", "MeV"])
def test_hadron_level_objects(samples, plan, showered, unit):
    expected = {
        "pt top": {90: 1},
        "pt lepton": {45: 1},
        "pt neutrino": {25: 1},
        "pt photon": {33: 1},
        "pt jet": {50: 1, 22: 1},
        "pt bjet": {50: 1},
        "met": {28: 1},
    }
    events = samples.hepmc([showered, [samples.particle(12, 200)]], unit)
    analysis = plan([f"{quantity} 100 0 100" for quantity in expected])
    assert results(analysis, events, "hadron", 2) == list(expected.values())


def test_jets_follow_the_radius_and_a_softer_cut(samples, plan, showered):
    events, jets = samples.hepmc([showered]), ["pt jet 100 0 100"]
    assert results(plan(jets, jet_radius=0.8), events, "hadron") == [{50: 1, 34: 1}]
    assert results(plan(jets, ["pt jet 10 -"]), events, "hadron") == [{50: 1, 22: 1, 12: 1}]


def test_a_sample_without_any_jet(samples, plan):
    events = samples.hepmc([[samples.particle(12, 200)]])
    assert results(plan(["count bjet 2 -0.5 1.5"]), events, "hadron") == [{-0.5: 1}]


def branch(name, **leaves):
    """One event's leaves, followed by an event with no such object."""
    return {f"{name}.{leaf}": [values, []] for leaf, values in leaves.items()}


@pytest.fixture
def detected(samples):
    zeros = [0.0, 0.0, 0.0]
    return samples.root(
        {
            **branch("Jet", PT=[30.5, 80.5, 50.5], Eta=zeros, Phi=zeros, Mass=[5.5, 8.5, 2.5]),
            **branch("Jet", BTag=[3, 2, 0], TauTag=[0, 0, 1], Charge=[0, 2, -1]),
            **branch("Electron", PT=[20.5], Eta=[0.0], Phi=[0.0], Charge=[1]),
            **branch("Muon", PT=[25.5], Eta=[0.0], Phi=[math.pi], Charge=[-1]),
            **branch("Particle", PID=[6, 6, -11], Status=[22, 62, 1], M1=[-1, 0, 1]),
            **branch("Particle", Px=[70.5, 75.5, 21.5], Py=zeros, Pz=zeros, E=[190.0, 190.0, 21.5]),
            "MissingET.MET": [[12.5], [44.5]],
            "Event.Weight": [[1.0], [3.0]],
        }
    )


def test_detector_level_objects(plan, detected):
    expected = {
        "pt jet[1]": {80: 1},
        "mass jet[1]": {8: 1},
        "pt bjet": {30: 1},
        "pt tau-": {50: 1},
        "pt lepton+": {20: 1},
        "pt pdg11": {21: 1},
        "mass lepton[1] lepton[2]": {45: 1},
        "pt top": {75: 1},
        "met": {12: 1, 44: 3},
        "ht": {161: 1, 0: 3},
    }
    analysis = plan([f"{quantity} 200 0 200" for quantity in expected])
    assert results(analysis, detected, "detector", 4) == list(expected.values())


def test_a_missing_branch_is_named(plan, detected):
    with pytest.raises(EngineError, match="Add the branch Photon to the TreeWriter"):
        analysed(plan(["pt photon 5 0 100"]), detected, "detector", 1)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["parton", "hadron", "detector"])
def test_chunk_size_changes_nothing(samples, plan, showered, detected, level):
    events = {
        "parton": lambda: samples.lhe(samples.random_events(7)),
        "hadron": lambda: samples.hepmc([*samples.random_events(3), showered, showered]),
        "detector": lambda: detected,
    }[level]()
    analysis = plan(["pt jet 9 0 200", "pt top 9 0 200", "count bjet 3 -0.5 2.5"], ["count lepton 1 -"])
    whole = analysed(analysis, events, level, 1)
    assert whole.histograms[0].entries
    assert analysed(analysis, events, level, 1, chunk_size=1 if level == "detector" else 2) == whole


@pytest.mark.parametrize("share", [0, 0.5, 0.98])
@pytest.mark.parametrize("form", ["lhe", "gz", "hepmc", "root"])
def test_a_file_cut_short_is_an_error(samples, plan, detected, form, share):
    events = samples.random_events(4)
    path, level = {
        "lhe": (samples.lhe(events), "parton"),
        "gz": (samples.lhe(events, name="events.lhe.gz"), "parton"),
        "hepmc": (samples.hepmc(events), "hadron"),
        "root": (detected, "detector"),
    }[form]
    path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
    with pytest.raises(EngineError, match="Cannot read"):
        analysed(plan(["met 5 0 100"]), path, level, 1)


@pytest.mark.filterwarnings("ignore:Parse Error")
def test_damage_in_the_middle_is_an_error(samples, plan):
    path = samples.lhe(samples.random_events(4), name="events.lhe.gz")
    path.write_bytes(gzip.compress(gzip.decompress(path.read_bytes()).replace(b"</event>", b"</event>&", 1)))
    with pytest.raises(EngineError, match="only 1 of its 4 events"):
        analysed(plan(), path, "parton", 1)


def test_files_without_usable_events(samples, plan):
    with pytest.raises(EngineError, match="holds no events"):
        analysed(plan(), samples.lhe([]), "parton", 1)
    with pytest.raises(EngineError, match="No such file"):
        analysed(plan(), samples.folder / "absent.root", "detector", 1)
    with pytest.raises(EngineError, match="add up to 0"):
        analysed(plan(), samples.lhe(samples.random_events(2), [1, -1]), "parton", 1)


def test_shards_add_up_to_the_whole_sample_whatever_their_own_cross_sections(samples, plan):
    analysis, events = (
        plan(["pt jet[1] 10 0 200", "met 5 0 100"], ["count jet 2 -"]),
        samples.random_events(60),
    )
    whole = analysed(analysis, samples.lhe(events), "parton", 7)
    parts = (
        builtin.count(analysis, samples.lhe(events[start:stop], [weight] * (stop - start)), "parton")
        for start, stop, weight in ((0, 25, 3), (25, 45, 11), (45, 60, 0.5))
    )
    added = tables.normalise(analysis, *tables.add(parts), 7)
    assert 0 < added.cut_flow[1].events < 60
    for ours, theirs in zip(
        [*added.cut_flow, *added.histograms], [*whole.cut_flow, *whole.histograms], strict=True
    ):
        assert vars(ours) == {key: pytest.approx(value) for key, value in vars(theirs).items()}
