"""Transport requests and what they must become. The expected values are model-labelled."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.study.config import Config
from deckwright.study.domain import Planning
from deckwright.study.paths import Study
from deckwright.study.requests import read_text
from deckwright.transport.resolving import resolve
from deckwright.transport.spec import Spec

CASES = yaml.safe_load(Path(__file__).with_name("requests.yaml").read_text(encoding="utf-8"))
BRAGG = "150 MeV proton pencil beam into a 30 cm water cube. Depth-dose curve in 1 mm bins, 20,000 protons."


def words(value):
    """A part of a spec on one line, without the unit that every length has."""
    if isinstance(value, dict):
        plain = ("particle", "shape", "name", "quantity", "along", "relation", "material")
        return " ".join(
            words(part) if key in plain else f"{key.removesuffix('_cm')}={nested(part)}"
            for key, part in value.items()
        )
    if isinstance(value, list):
        return ", ".join(map(words, value))
    return f"{value:.6g}" if isinstance(value, float) else str(value)


def nested(value):
    return f"({words(value)})" if isinstance(value, dict | list) else words(value)


def brief(plan):
    """The lines of requests.yaml: the source, each body, each observable, and what else is not a default."""
    spec = Spec.model_validate(plan.spec).model_dump(mode="json", exclude_defaults=True)
    for body in spec.get("bodies", []):
        del body["name"]
    stated = {
        key: spec[key] for key in ("surroundings", "histories") if plan.origin(key) == "user" and key in spec
    }
    parts = [spec["source"], *spec.get("bodies", []), *spec["observables"], *([stated] if stated else [])]
    return [words(part) for part in parts]


@pytest.mark.slow
@pytest.mark.parametrize(("text", "expected"), CASES["ready"].items())
def test_a_valid_request_gives_exactly_its_spec(plan, text, expected):
    result = plan(text)
    assert (result.questions, result.reasons) == ([], [])
    assert brief(result) == expected


@pytest.mark.slow
@pytest.mark.parametrize(("text", "words"), CASES["asked"].items())
def test_an_unclear_request_is_asked_about(plan, text, words):
    result = plan(text)
    assert (result.domain, result.status) == ("transport", "clarify")
    assert any(words in question.text for question in result.questions), result.questions


@pytest.mark.parametrize(("text", "code"), CASES["refused"].items())
def test_a_request_that_cannot_be_done_is_refused(plan, text, code):
    result = plan(text)
    assert code in [reason.code for reason in result.reasons], result
    assert (result.status, result.points) == ("refused", [])


@pytest.mark.slow
@pytest.mark.parametrize(("text", "answer", "whole"), CASES["answered"])
def test_an_answer_gives_what_the_whole_request_would(plan, text, answer, whole):
    expected = brief(plan(whole))
    before = plan(text)
    assert before.status != "ready" or brief(before) != expected
    result = plan.answer(answer)
    assert (result.status, brief(result)) == ("ready", expected)


@pytest.mark.parametrize(
    ("text", "domain"),
    [
        ("10 MeV electrons", "transport"),
        ("protons into water", "transport"),
        ("Cs-137", "transport"),
        ("protons at 13 TeV", "collider"),
        ("e+ e- > mu+ mu- at 500 MeV", "collider"),
        ("lead lead collisions at 5 TeV", "collider"),
    ],
)
def test_the_domain_is_recognised(text, domain):
    assert read_text(text).domain == domain


@pytest.mark.parametrize("answers", [["remove iron"], ["remove the iron and use 500 histories", "yes"]])
def test_a_material_is_removed_from_a_scan_but_among_other_wishes_only_if_confirmed(plan, answers):
    plan("Compare 5 cm of lead, iron and concrete for 1 MeV photons. Transmission.")
    *asked, result = map(plan.answer, answers)
    assert all("Should the scan run over" in each.questions[0].text for each in asked)
    assert (result.status, result.scan.axes[0].points) == ("ready", ["lead", "concrete"])


def test_a_body_that_a_result_is_scored_in_is_not_removed_in_silence(plan):
    plan("1 MeV photons on 1 cm of lead and 2 cm of iron. Dose in the iron.")
    assert "was removed" in plan.answer("remove the iron").questions[0].text


def test_a_scan_needs_no_such_word_for_three_energies_of_a_beam(plan):
    result = plan("Protons at 100, 150 and 200 MeV in 30 cm of water, depth dose")
    assert result.scan.axes[0].points == [100, 150, 200]


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("Al absorber 1, 2, 3 cm; 662 keV photons; transmission", [1, 2, 3]),
        ("Cf-252 at the centre of a water sphere, R = 10, 15, 20 cm. Leakage spectrum", [10, 15, 20]),
        ("1 MeV photons on 20 cm of concrete at densities of 2, 2.2 and 2.4 g/cm3. Dose", [2, 2.2, 2.4]),
    ],
)
def test_three_values_for_one_body_are_a_scan(plan, text, points):
    assert plan(text).scan.axes[0].points == points


def test_the_sides_of_a_box_are_no_scan(plan):
    assert plan("1 MeV photons on a water box 10, 20, 30 cm. Dose.").status == "clarify"


def test_a_study_is_named_by_its_key():
    assert read_text(f"study: dump_v2\n{BRAGG}").value("output") == "dump_v2"


def test_a_spec_without_a_domain_is_recognised_by_its_fields(plan):
    spec = plan(BRAGG).spec
    assert plan(yaml.safe_dump({k: v for k, v in spec.items() if k != "domain"}), ".yaml").spec == spec


def test_each_value_has_its_origin(plan):
    result = plan("Energy deposit of Co-60 in a 2 x 2 inch NaI crystal")
    fields = ("source.named", "source.particle", "source.shape", "bodies.0", "histories", "engine")
    assert [result.origin(field) for field in fields] == [
        "user",
        "derived",
        "derived",
        "user",
        "default",
        "default",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + BRAGG.replace(". ", ".\r\n\r\n"),
        BRAGG.upper(),
        BRAGG.replace(" MeV", "\u00a0MeV").replace("-", "‑").replace("20,000", "2×10⁴"),
        BRAGG.replace("30 cm", "300mm").replace("150 MeV", "0.15GeV"),
        BRAGG.replace("30 cm water cube", "30x30x30 cm³ H₂O phantom"),
    ],
)
def test_a_request_reads_the_same_however_it_is_typed(plan, saved):
    assert brief(plan(saved)) == brief(plan(BRAGG))


@pytest.mark.slow
@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(sorted({word for text in CASES["ready"] for word in text.split()})), max_size=9)
)
def test_no_words_added_to_a_request_break_the_reader_or_get_lost(extra):
    text = f"100 MeV protons on 10 cm of water {' '.join(extra[::2])} depth dose {' '.join(extra[1::2])}"
    ledger = read_text(text)
    resolve(ledger, Planning(Study("study"), Config(), Path()))
    assert "".join(span.text for span in ledger.entries[0].spans) == text
    assert not any(
        character.isdigit()
        for span in ledger.entries[0].spans
        if span.role == "filler"
        for character in span.text
    )


def test_a_request_with_too_many_bodies_is_refused(plan):
    result = plan("1 MeV photons, depth dose, " + "1 cm lead, " * 101)
    assert [reason.code for reason in result.reasons] == ["limit"]
