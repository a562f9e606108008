"""Answers that change a scan. The expected values are model-labelled."""

from pathlib import Path

import pytest

from deckwright.study import requests

LIST = "Top pairs at 7, 8 and 13 TeV"
RANGE = "Scan top pairs from 6 to 10 TeV in 2 TeV steps"
MASSES = "Top pairs at 13 TeV, scan the top mass from 170 to 172 GeV in 2 GeV steps"
CUTS = "p p > j j at 13 TeV, jet pT > 20 and 40 GeV in turn"
BRAGG = "Bragg curves for 100, 150 and 200 MeV protons in a 30 cm water cube"
UNSPACED = "Bragg curves for 100 to 200 MeV protons in a 30 cm water cube"
LEAD = "Transmission of 1 MeV photons through 1, 2 and 5 cm of lead"
ALPHAS = "Alphas at 100, 200 and 300 {} in a 30 cm water cube. Bragg curve."


def answered(plan, text, *answers):
    result = plan(text)
    for answer in answers:
        result = plan.answer(answer)
    return result


def points(result):
    assert result.status == "ready", (result.questions, result.reasons)
    return [axis.points for axis in result.scan.axes] if result.scan else []


@pytest.mark.parametrize(
    ("exchange", "expected"),
    [
        ((LIST, "another run at 14 TeV"), [[7000, 8000, 13000, 14000]]),
        ((LIST, "add sqrt(s) = 14 TeV"), [[7000, 8000, 13000, 14000]]),
        ((LIST, "drop the 7 TeV point"), [[8000, 13000]]),
        ((LIST, "remove 8 TeV", "add 8 TeV"), [[7000, 8000, 13000]]),
        ((LIST, "I meant 13.6 TeV, not 13"), [[7000, 8000, 13600]]),
        ((LIST, "replace 7 with 9 TeV", "undo"), [[7000, 8000, 13000]]),
        ((RANGE, "skip 8 TeV", "too coarse, use 1 TeV steps"), [[6000, 7000, 9000, 10000]]),
        ((LIST, "no scan, just 13 TeV"), []),
        ((LIST, "14 TeV", "add 14 TeV"), [[7000, 8000, 13000, 14000]]),
        ((LIST, "13 TeV", "ignore"), [[7000, 8000, 13000]]),
        ((LIST, "add 14 TeV", "7, 8 and 9 TeV"), [[7000, 8000, 9000]]),
        ((MASSES, "extend the top mass to 174 GeV"), [[170, 172, 174]]),
        ((CUTS, "add jet pT > 80 GeV"), [[20, 40, 80]]),
        ((BRAGG, "add protons at 70 MeV"), [[100, 150, 200, 70]]),
        ((RANGE, "start at 8 TeV"), [[8000, 10000]]),
        ((RANGE, "extend by 2 TeV"), [[6000, 8000, 10000, 12000]]),
        ((RANGE, "add points up to 14 TeV"), [[6000, 8000, 10000, 12000, 14000]]),
        ((RANGE, "extend to 12 TeV", "in steps of 3 TeV, 500 events"), [[6000, 9000, 12000]]),
        ((UNSPACED, "50 MeV, 1000 histories"), [[100, 150, 200]]),
        ((UNSPACED, "just 150 MeV"), []),
        (
            ("Bragg curves for 100 to 200 MeV protons on 20 to 30 cm of water", "100 MeV and 10 cm"),
            [[100, 200], [20, 30]],
        ),
        (("Scan top pairs from 6 to 10 TeV in 2 steps", "the gaps"), [[6000, 8000, 10000]]),
        (("Scan top pairs at 7, 8 and 13", "in TeV"), [[7000, 8000, 13000]]),
        (("Top pairs at 13 TeV", "add Delphes and run at 14 TeV"), []),
    ],
)
def test_a_plain_answer_gives_exactly_these_points(plan, exchange, expected):
    assert points(answered(plan, *exchange)) == expected


@pytest.mark.parametrize(
    ("exchange", "words", "expected"),
    [
        ((LIST, "Delphes only at 13 TeV"), "would drop the scan", []),
        ((LIST, "use 5000 events at 13 TeV"), "would drop the scan", []),
        ((LIST, "13 TeV, and scan the top mass over 170 and 173 GeV"), "would drop the scan", [[170, 173]]),
        ((LEAD, "add a thickness of 10 cm"), "would drop the scan", [[1, 2, 5, 10]]),
        ((LEAD, "2 MeV as well"), "in the place of 1 MeV", [[1, 2, 5], [1, 2]]),
        ((LEAD, "also try Co-60"), "in the place of 1 MeV", [[1, 2, 5]]),
        (("Top pairs at 13 TeV", "also at 14 TeV"), "in the place of 13 TeV", [[13000, 14000]]),
        ((BRAGG, "add 250 MeV alphas"), "a further point", [[100, 150, 200, 250]]),
        ((ALPHAS.format("MeV/u"), "add 150 MeV"), "are per nucleon", [[100, 200, 300, 150]]),
        ((ALPHAS.format("MeV"), "add 150 MeV/u"), "not per nucleon", [[100, 200, 300]]),
    ],
)
def test_an_answer_that_would_lose_a_value_is_asked_about_and_the_first_choice_works(
    plan, exchange, words, expected
):
    question = answered(plan, *exchange).questions[0]
    assert words in question.text
    assert points(plan.answer(question.choices[0])) == expected


def test_a_cut_from_the_other_side_is_no_further_point(plan):
    assert points(answered(plan, CUTS, "add jet pT < 80 GeV")) == [[20, 40]]


def test_an_edit_does_not_replace_the_scan_of_a_deck_unasked(plan):
    deck = Path(__file__).parents[1] / "water.inp"
    requests.store_deck(plan.study, deck.read_bytes(), {}, "scan the energy over 50 and 100 MeV")
    plan.again()
    assert "would drop the scan" in plan.answer("increase the energy by 10%").questions[0].text
