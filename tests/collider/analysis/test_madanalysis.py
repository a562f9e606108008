"""The script, and the reading of SAF and of failures, with a stand-in for MadAnalysis."""

import shlex

import pytest

from deckwright.collider.analysis import madanalysis
from deckwright.collider.analysis.tables import normalise
from deckwright.errors import EngineError, RefusedError
from deckwright.study.environments import Environment
from deckwright.study.programs import scratch

CUT_FLOW = """<InitialCounter>
"Initial number of events"      #
3               1               # nentries
6.000000e+00    -2.000000e+00   # sum of weights
1.200000e+01    4.000000e+00    # sum of weights^2
</InitialCounter>
<Counter>
"1_MET >= 10.0"                 # 1st cut
2               1               # nentries
4.000000e+00    -2.000000e+00   # sum of weights
8.000000e+00    4.000000e+00    # sum of weights^2
</Counter>
"""
HISTOGRAM = """<Histo>
  <Description>
    "1_MET"
    # nbins   xmin           xmax
      2       0.000000e+00   1.000000e+02
  </Description>
  <Statistics>
      2 1 # nevents
      4.000000e+00 2.000000e+00 # sum of event-weights over events
      2 1 # nentries
      4.000000e+00 2.000000e+00 # sum of event-weights over entries
      8.000000e+00 4.000000e+00 # sum weights^2
      3.000000e+02 4.000000e+01 # sum value*weight
      3.000000e+04 8.000000e+02 # sum value^2*weight
  </Statistics>
  <Data>
      0.000000e+00 0.000000e+00 # underflow
      2.000000e+00 2.000000e+00 # bin 1 / 2
      0.000000e+00 0.000000e+00 # bin 2 / 2
      2.000000e+00 0.000000e+00 # overflow
  </Data>
</Histo>
"""


def program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


@pytest.fixture
def run_stand_in(tmp_path, samples, plan):
    def run(cut_flow=CUT_FLOW, histograms=HISTOGRAM, last="true", level="parton", events=None):
        results = "job/Output/SAF/_sample/MadAnalysis5job_0"
        stand_in = program(
            tmp_path / "stand-in-for-ma5",
            f"""grep -q '<event>' events.lhe && test -f "$4" || exit 9
            mkdir -p {results}/Cutflows {results}/Histograms
            printf %s {shlex.quote(cut_flow)} > {results}/Cutflows/myregion.saf
            printf %s {shlex.quote(histograms)} > {results}/Histograms/histos.saf
            {last}""",
        )
        analysis = plan(["met 2 0 100"], ["met 10 -"])
        events = events or samples.lhe(samples.random_events(4), name="events.lhe.gz")
        delphes = Environment("delphes", tmp_path / "stand-in-for-delphes")
        with scratch(tmp_path / "log", 1) as runner:
            script = runner.folder / "analysis.ma5"
            script.write_text(madanalysis.script(analysis, level))
            sums = madanalysis.count(
                analysis, script, events, level, stand_in, runner, delphes, tmp_path / "kept"
            )
        return normalise(analysis, *sums, 8)

    return run


def test_saf_is_read_with_negative_weights(run_stand_in, tmp_path):
    tables = run_stand_in()
    assert [(row.events, row.cross_section_pb) for row in tables.cut_flow] == [(4, 8), (3, 4)]
    (met,) = tables.histograms
    assert (met.underflow, met.values, met.overflow, met.entries) == (0, [0, 0], 4, 3)
    assert met.errors == pytest.approx([4 * 2**0.5, 0])
    assert list((tmp_path / "kept").rglob("histos.saf"))


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (
            {"last": r"printf '\033[31mMA5-ERROR: no such observable\033[0m\nWell done\n'"},
            "\nMA5-ERROR: no such observable\n",
        ),
        ({"last": "echo no module six; exit 1"}, "status 1:\nno module six"),
        ({"last": "rm -r job; echo g++ not found"}, r"no cut flow\):\ng\+\+ not found"),
        ({"histograms": ""}, "0 of 1 histograms"),
        ({"histograms": HISTOGRAM.replace("0.000000e+00 0.000000e+00 # bin 2", "#")}, "1 of 2 bins"),
        ({"cut_flow": CUT_FLOW.partition("<Counter>")[0]}, "0 of 1 cuts"),
        ({"cut_flow": CUT_FLOW.replace("3      ", "2")}, "3 of 4 events"),
        ({"cut_flow": CUT_FLOW.replace("6.000000e+00", "nan")}, "add up to nan"),
    ],
)
def test_failures_are_not_taken_for_results(run_stand_in, fault, message):
    with pytest.raises(EngineError, match=message):
        run_stand_in(**fault)


def test_a_failed_conversion_names_the_branches(run_stand_in, samples, tmp_path):
    program(tmp_path / "stand-in-for-delphes/bin/root2lhco", "echo '** ERROR: branches missing'; exit 1")
    with pytest.raises(EngineError, match="branches missing\nIt needs the branches Track"):
        run_stand_in(level="detector", events=samples.root({"MissingET.MET": [[1.0]]}))


def test_find_and_version(tmp_path, monkeypatch):
    stand_in = program(tmp_path / "stand-in/bin/ma5", 'version = "1.2.3"')
    monkeypatch.setenv("PATH", str(tmp_path))
    assert madanalysis.find(None) is None
    monkeypatch.setenv("PATH", str(stand_in.parent))
    for configured in None, stand_in, stand_in.parent, stand_in.parents[1]:
        assert madanalysis.find(configured) == stand_in
    assert madanalysis.find(tmp_path / "elsewhere") is None
    assert madanalysis.version(stand_in) == "1.2.3"
    assert madanalysis.version(program(tmp_path / "wrapper", "true")) == "unknown"


def test_script_selects_objects_before_events(plan):
    analysis = plan(
        ["mass muon+[1] muon-[1] 40 70 110", "ht 5 0 500"], ["count jet 2 2", "abs_eta jet - 2.5"]
    )
    assert [line for line in madanalysis.script(analysis, "detector").splitlines() if line[:1].isalpha()] == [
        "set main.graphic_render = none",
        "define jet_any = 21 5 15 -15",
        "define muon_plus = -13",
        "define muon_minus = 13",
        "import events.lhco as sample",
        "select (jet_any) ABSETA <= 2.5",
        "select N(jet_any) >= 2 and N(jet_any) <= 2",
        "plot M(muon_plus[1] muon_minus[1]) 40 70 110",
        "plot sPT(all jet_any) 5 0 500",
        "submit job",
    ]


def test_no_script_for_what_it_cannot_do(plan):
    with pytest.raises(RefusedError, match="clusters no jets"):
        madanalysis.script(plan(["pt jet[1] 5 0 100"]), "hadron")
