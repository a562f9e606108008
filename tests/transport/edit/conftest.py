import re
from fnmatch import fnmatchcase

import pytest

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
