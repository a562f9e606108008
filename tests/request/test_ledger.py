import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.request.answers import Answer
from deckwright.resources import catalog
from deckwright.study.requests import name_for, read_text


def _phrases():
    for source in (catalog("request/vocabulary"), catalog("collider/vocabulary")):
        for entry in source["terms"].values():
            for phrases in entry.values() if isinstance(entry, dict) else [entry]:
                yield from phrases[:2]


WORDS = [*_phrases(), "13 TeV", "2", "1000", "p p > t t~", "z > e+ e-", "ttbar", "\n", "- ", "./a.dat", "$"]


@pytest.mark.slow
@given(st.text(max_size=80) | st.lists(st.sampled_from(WORDS), max_size=25).map(" ".join))
def test_the_spans_are_the_text_and_each_open_one_is_asked_about(text):
    ledger = read_text(text)
    spans = ledger.entries[0].spans
    assert "".join(span.text for span in spans) == text
    assert ledger.questions or all(span.role != "open" for span in spans)


@given(
    st.sampled_from(["7", "3 GeV", "flibber", "not", "or", "unless", "gluino", "Herwig", "half"]),
    st.integers(0, 3),
)
def test_a_stray_word_is_never_filler(word, place):
    parts = ["Simulate p p > t t~", "at 13 TeV", "with 1000 events"]
    parts.insert(place, f". {word} .")
    ledger = read_text(" ".join(parts))
    assert ledger.questions or ledger.reasons


def test_spans_name_their_fields():
    spans = read_text("Please simulate top pairs at 13 TeV, blorp.").entries[0].spans
    assert [(span.text, span.role, span.field) for span in spans if span.role != "filler"] == [
        ("top pairs", "claimed", "processes"),
        ("13 TeV", "claimed", "sqrt_s"),
        ("blorp", "open", ""),
    ]


@pytest.mark.parametrize(
    ("text", "pythia", "delphes"),
    [
        ("no Pythia or Delphes", False, False),
        ("without Pythia and Delphes", False, False),
        ("neither Pythia nor Delphes", False, False),
        ("no Pythia, Delphes or MadAnalysis", False, False),
        ("Pythia and Delphes off", False, False),
        ("skip Delphes and run Pythia", True, False),
        ("run Pythia and keep Delphes off", True, False),
        ("Pythia on, Delphes off", True, False),
        ("Pythia but not the CMS detector simulation", True, False),
        ("shower: yes\ndetector: no", True, False),
        ("not only Pythia but also Delphes", True, True),
    ],
)
def test_the_scope_of_a_negation(text, pythia, delphes):
    ledger = read_text(text)
    assert (ledger.value("pythia"), ledger.value("delphes"), ledger.questions) == (pythia, delphes, [])


def test_an_answer_settles_a_conflict():
    assert read_text("at 13 TeV, at 14 TeV").questions[0].choices == ["13 TeV", "14 TeV"]
    ledger = read_text("at 13 TeV, at 14 TeV", [Answer(text="14 TeV")])
    assert (ledger.value("sqrt_s"), ledger.questions) == (14000, [])


def test_an_answer_on_another_matter_leaves_open_words_open():
    assert read_text("top pairs blorp", [Answer(text="13 TeV")]).questions[0].quote == "blorp"


def test_a_name_is_the_requests_own_or_a_slug_with_a_hash():
    assert name_for("top pairs, and save it as z_13.6tev.") == "z_13.6tev"
    assert name_for("Top pairs at 13 TeV").startswith("top_pairs_at_13_tev_")
    assert name_for("Top pairs at 13 TeV, seed 1") != name_for("Top pairs at 13 TeV, seed 2")


def test_an_endless_text_is_refused_unread():
    text = "a. b\nb. c\n" * 1900
    ledger = read_text(text)
    assert [(reason.code, "limit is 1,000" in reason.text) for reason in ledger.reasons] == [("limit", True)]
    assert [(span.text, span.role) for span in ledger.entries[0].spans] == [(text, "refused")]
