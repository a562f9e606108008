import re
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from deckwright.phits import parse_deck
from deckwright.phits.meaning import differences


def agree(found, wanted):
    if wanted is None or found is None:
        return wanted is found
    return fnmatchcase(rounded(found), rounded(str(wanted)))


def rounded(text):
    return re.sub(r"\d+\.\d+", lambda number: f"{float(number[0]):.7g}", text)


@pytest.fixture
def means():
    """Asserts that an outcome is done, and differs from its deck in these things and no others."""

    def check(outcome, wanted, lines=None):
        assert outcome.status == "done", [*outcome.questions, *outcome.refusals, *outcome.failures]
        found = differences(outcome.original, outcome.deck)
        found = {f"{each.subject} {each.name}".strip(): each.after for each in found}
        assert found.keys() == wanted.keys(), found
        assert all(agree(found[key], wanted[key]) for key in found), found
        added = [line for line in outcome.diff().splitlines() if line[0] == "+" and line[:3] != "+++"]
        assert lines in (None, len(added)), outcome.diff()
        assert outcome.changes

    return check


@pytest.fixture
def own():
    """One of the decks beside this file, with some of its text replaced."""

    def read(name, *replaced):
        text = Path(__file__).with_name(f"{name}.inp").read_text(encoding="utf-8")
        for old, new in replaced:
            assert old in text
            text = text.replace(old, new)
        return parse_deck(text, Path(f"{name}.inp"))

    return read


@pytest.fixture
def asked():
    """The questions of an outcome, which must have changed nothing."""

    def questions(outcome):
        assert (outcome.status, outcome.diff()) == ("clarify", "")
        return " ".join(f"{each.text} {each.quote}" for each in outcome.questions)

    return questions
