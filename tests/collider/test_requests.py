"""Requests and what they must become. The expected values are model-labelled."""

from pathlib import Path

import pytest
import yaml

from deckwright.collider.spec import Spec

CASES = yaml.safe_load(Path(__file__).with_name("requests.yaml").read_text(encoding="utf-8"))


def brief(plan):
    """What a request changes from top pairs at 13 TeV with every default, in the words of requests.yaml."""
    spec = Spec.model_validate(plan.spec)
    analysis = spec.analysis.model_dump(exclude_defaults=True) if spec.analysis else {}
    found = spec.model_dump(exclude_defaults=True) | analysis
    found |= {
        "processes": " + ".join(spec.processes),
        "beams": " ".join(spec.beams.particles),
        "energies": list(spec.beams.energies_gev),
        "cuts": [cut.condition for cut in spec.cuts],
        "selection": [cut.condition for cut in spec.analysis.cuts] if spec.analysis else [],
        "histograms": [each.label for each in spec.analysis.histograms] if spec.analysis else [],
    }
    usual = {
        "processes": "p p > t t~",
        "beams": "p p",
        "energies": [6500, 6500],
        "events": 10_000,
        "output": "study",
    }
    usual |= {"analysis": analysis} | ({"seed": spec.seed} if plan.origins["seed"] == "default" else {})
    return {key: value for key, value in found.items() if value != usual.get(key, [])}


@pytest.mark.parametrize(("text", "expected"), CASES["ready"].items())
def test_a_valid_request_gives_exactly_its_spec(plan, text, expected):
    result = plan(text)
    assert (result.questions, result.reasons) == ([], [])
    assert brief(result) == expected


@pytest.mark.parametrize(("text", "words"), CASES["asked"].items())
def test_an_unclear_request_is_asked_about(plan, text, words):
    result = plan(text)
    assert result.status == "clarify"
    assert any(words in question.text for question in result.questions), result.questions


@pytest.mark.parametrize(("text", "code"), CASES["refused"].items())
def test_a_request_that_cannot_be_done_is_refused(plan, text, code):
    result = plan(text)
    assert code in [reason.code for reason in result.reasons], result
    assert (result.status, result.points) == ("refused", [])


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("top pairs", "13 TeV", {}),
        ("top pairs at 13", "TeV", {}),
        ("top pairs at 13 TeV, blorp", "ignore", {}),
        ("top pairs at 13 TeV with Ptya", 'replace "Ptya" with "Pythia"', {"pythia": True}),
        ("top pairs at 13 TeV, top mass 175", "175 GeV", {"parameters": {"MT": 175}}),
        ("top pairs, 7 TeV per beam", "make it 13 TeV", {}),
        ("Drell-Yan at 13 TeV", "p p > e+ e-", {"processes": "p p > e+ e-"}),
        ("p p > z h at 13 TeV", "the Z decays to muons", {"processes": "p p > z h, z > mu+ mu-"}),
        ("p p > go go at 13 TeV", "yes", {"processes": "p p > go go", "model": "MSSM_SLHA2"}),
        ("top pairs at 13 TeV, MadAnalysis, plot the top pT", "yes", {"histograms": ["pT(top)"]}),
    ],
)
def test_an_answer_carries_a_study_on(plan, text, answer, expected):
    plan(text)
    result = plan.answer(answer)
    assert (result.status, brief(result)) == ("ready", expected)


def test_stated_bins_are_kept_and_default_ones_follow_the_cuts(plan):
    stated = plan(
        "p p > mu+ mu- at 13 TeV. Plot the dimuon mass from 60 to 120 GeV in 2 GeV bins, log scale."
    )
    assert (
        stated.spec["analysis"]["histograms"][0].items()
        >= {"low": 60, "high": 120, "bins": 30, "log_y": True}.items()
    )
    default = plan("p p > j j at 13 TeV, mjj > 2 TeV. Plot mjj.").spec["analysis"]["histograms"][0]
    assert default["low"] <= 2000 < 3000 <= default["high"]


def test_each_value_has_its_origin(plan):
    origins = plan("top pairs at 13 TeV with Delphes").origins
    assert [origins[key] for key in ("processes", "pythia", "events", "seed")] == [
        "user",
        "derived",
        "default",
        "default",
    ]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeffTop pairs at 13 TeV.\r\n\r\nSave it as “tops”.\r\n",
        "TOP PAIRS AT 13\u00a0TEV, SAVE IT AS tops",
        "Could you simulate some top pairs for me, at a collision energy of 13\nTeV? Save it as tops.",
        "Settings:\n 1. top pairs\n 2. 13 TeV\n 3. name: tops",
    ],
)
def test_a_request_reads_the_same_however_it_is_saved(plan, saved):
    assert brief(plan(saved)) == {"output": "tops"}


def test_bins_and_axes_reach_the_plots_that_they_are_meant_for(plan):
    def binning(text):
        histograms = plan(f"top pairs at 13 TeV with Delphes\n{text}").spec["analysis"]["histograms"]
        return [(each["bins"], each["log_y"]) for each in histograms]

    assert binning("Plot HT and MET in 17 bins on a log scale") == [(17, True), (17, True)]
    assert binning("plot: HT\nbins: 17\nlog_y: true\nplot: MET\nbins: 9") == [(17, True), (9, False)]
    assert binning("A 17-bin log plot of HT and a 9-bin histogram of MET") == [(17, True), (9, False)]
