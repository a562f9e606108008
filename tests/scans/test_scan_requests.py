"""Reading scans. The expected values are model-labelled."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from deckwright.errors import UsageError
from deckwright.request.answers import Answer
from deckwright.study.requests import read_text

CASES = yaml.safe_load(Path(__file__).with_name("requests.yaml").read_text(encoding="utf-8"))


def answered(plan, exchange):
    text, *answers = exchange.split(" || ")
    result = plan(text)
    for answer in answers:
        result = plan.answer(answer)
    return result


@pytest.mark.slow
@pytest.mark.parametrize(("text", "axes"), CASES["scans"].items())
def test_a_scan_has_exactly_its_points(plan, text, axes):
    result = answered(plan, text)
    assert (result.questions, result.reasons) == ([], [])
    assert {axis.name: axis.points for axis in result.scan.axes} == axes
    specs = {repr(point.spec | {"seed": 0}) for point in result.points}
    assert len(specs) == len(result.points) == len(result.scan.grid(500))


@pytest.mark.slow
@pytest.mark.parametrize("text", CASES["single"])
def test_other_ranges_and_lists_stay_one_run(plan, text):
    result = answered(plan, text)
    assert [point.name for point in result.points] == ["nominal"], result


@pytest.mark.slow
@pytest.mark.parametrize(("text", "words"), CASES["asked"].items())
def test_an_unclear_scan_is_asked_about(plan, text, words):
    result = answered(plan, text)
    assert (result.status, result.points) == ("clarify", [])
    assert any(words in question.text for question in result.questions), result.questions


@pytest.mark.parametrize(("text", "words"), CASES["refused"].items())
def test_a_scan_that_cannot_be_done_is_refused_once(plan, text, words):
    result = answered(plan, text)
    assert (result.status, result.points) == ("refused", [])
    assert [words in reason.text for reason in result.reasons] == [True], result.reasons


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scan", "single"),
    [
        (
            "p p > e+ e- at 13 TeV, scan mll > 100, 200 and 900 GeV. Plot mll.",
            "p p > e+ e- at 13 TeV, mll > 900 GeV. Plot mll.",
        ),
        ("Top pairs at 1, 2 and 13 TeV, default plots", "Top pairs at 13 TeV, default plots"),
        (
            "Compare 5 cm of lead and iron before 3 cm of water, 1 MeV photons. Dose in each layer.",
            "5 cm of iron before 3 cm of water, 1 MeV photons. Dose in each layer.",
        ),
        (
            "Compare Cf-252 and Co-60 at the centre of a water sphere of radius 9 cm. Leakage spectrum.",
            "Co-60 at the centre of a water sphere of radius 9 cm. Leakage spectrum.",
        ),
        (
            "1 MeV photons on 5 to 15 g/cm2 of lead in steps of 5 g/cm2. Transmission.",
            "1 MeV photons on 15 g/cm2 of lead. Transmission.",
        ),
    ],
)
def test_a_point_is_the_single_run_of_its_values(plan, scan, single):
    assert plan(scan).points[-1].spec | {"seed": 0} == plan(single).spec | {"seed": 0}


@pytest.mark.parametrize(
    ("exchange", "field"),
    [
        ("Top pairs at 7, 8 and 13 TeV, 900 events in total || 300", "events"),
        ("Top pairs at 7, 8 and 13 TeV, a total of 900 events || 300 events per point", "events"),
        ("Top pairs at 13 TeV, 900 events in 3 shards || 300 events", "shard_events"),
    ],
)
def test_a_number_completes_the_choice_that_lacks_one(plan, exchange, field):
    result = answered(plan, exchange)
    assert (result.status, result.spec[field]) == ("ready", 300)


def test_a_step_that_is_given_later_leaves_the_range_per_nucleon(plan):
    result = answered(plan, "Alphas from 100 to 200 MeV/u in a 30 cm water cube. Bragg curve. || 100 MeV")
    assert [point.spec["source"]["per_nucleon"] for point in result.points] == [True, True]


def test_yes_cannot_take_a_choice_with_a_blank(plan):
    with pytest.raises(UsageError, match="your own words"):
        answered(plan, "Top pairs at 13 TeV, 900 events in 3 shards || yes")


def test_the_lines_of_a_source_take_the_next_unit(plan):
    source = plan("Photon lines at 122 and 344 keV and 1.4 MeV on 1 cm of lead. Transmission.").spec["source"]
    assert [line["energy_mev"] for line in source["lines"]] == [0.122, 0.344, 1.4]


def test_the_ledger_accounts_for_the_words_of_a_scan():
    spans = read_text("Scan p p > mu+ mu- from 1 to 5 TeV in 500 GeV steps").entries[0].spans
    claimed = {span.text.strip(): span.field for span in spans if span.text.strip()}
    assert claimed == {
        "Scan": "scan",
        "p p > mu+ mu-": "processes",
        "from": "scan",
        "1 to 5 TeV": "sqrt_s",
        "in 500 GeV steps": "scan",
    }


WORDS = [
    *("scan", "compare", "from", "to", "and", ",", "in steps of", "steps", "points", "log", "per decade"),
    *("factor of", "each of", "in turn", "add", "extend to", "between", "0", "1", "2.5", "-3", "1e40"),
    *("1 MeV", "5 GeV", "2 cm", "lead", "iron", "protons", "dose", "top mass", "p p > t t~", "."),
]


@pytest.mark.slow
@given(*[st.lists(st.sampled_from(WORDS), min_size=1, max_size=14).map(" ".join)] * 2)
def test_any_jumble_of_scan_words_is_read_without_losing_one(text, answer):
    entries = read_text(text, [Answer(text=answer)]).entries
    assert ["".join(span.text for span in entry.spans) for entry in entries] == [text, answer]
