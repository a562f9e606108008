"""Wording that is read alike in both domains. The cases are model-labelled."""

from pathlib import Path

import pytest
import yaml

CASES = yaml.safe_load(Path(__file__).with_name("wording.yaml").read_text(encoding="utf-8"))
REQUESTS = {
    "collider": "Generate 2000 top pair events at 13 TeV.",
    "transport": "Simulate 1 MeV photons on 5 cm of lead and score the transmission.",
}


def specs(plan):
    assert (plan.questions, plan.reasons) == ([], [])
    return [plan.spec_of(point) | {"seed": 0} for point in plan.points]


@pytest.mark.parametrize("domain", REQUESTS)
@pytest.mark.parametrize("frame", CASES["idle"])
def test_idle_words_around_a_request_change_nothing(plan, frame, domain):
    assert specs(plan(frame.replace("REQUEST", REQUESTS[domain]))) == specs(plan(REQUESTS[domain]))


@pytest.mark.parametrize("domain", REQUESTS)
@pytest.mark.parametrize("frame", CASES["wishes"])
def test_a_wish_around_a_request_stops_it(plan, frame, domain):
    assert plan(frame.replace("REQUEST", REQUESTS[domain])).status in ("clarify", "refused")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("plain", "text"), [(key, text) for key, texts in CASES["same"].items() for text in texts]
)
def test_another_wording_gives_the_same_points(plan, plain, text):
    assert specs(plan(text)) == specs(plan(plain))


@pytest.mark.parametrize(("text", "words"), CASES["asked"].items())
def test_a_doubtful_wording_is_asked_about(plan, text, words):
    questions = plan(text).questions
    assert any(words in question.text for question in questions), questions
