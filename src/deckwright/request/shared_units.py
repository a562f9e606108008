"""Numbers that borrow their unit from a neighbour: "100, 200 keV and 1 MeV"."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from deckwright.request.questions import UNREAD, Question, rewording
from deckwright.request.ranges import tidy
from deckwright.request.vocabulary import Term

_STEEP_FALL = 20
_MULTIPLIED = re.compile(
    r"[\d., ]*?\d,? (?:and |or |to )?(?P<last>\d+(?:\.\d+)?)"
    r"(?P<by> ?(?:[kKM]|thousand|million)\b| ?[x×*·] ?10\S+)"
)


def values(terms: Sequence[Term]) -> list[Any]:
    """A bare number has the next unit that is written, or else the last."""
    size, found = next((term.unit_size for term in reversed(terms) if term.kind != "number"), 1.0), []
    for term in reversed(terms):
        size = size if term.kind == "number" else term.unit_size
        found.append(tidy(term.value * size) if term.kind == "number" else term.value)
    return found[::-1]


def doubt(terms: Sequence[Term], quote: str) -> Question | None:
    """In "250, 500 and 1 TeV" a unit was probably left out, and in "1, 2 and 5k" a factor."""
    sizes, written = values(terms), _MULTIPLIED.match(quote)
    if written and terms[-2].kind == "number" and terms[-2].value < float(written["last"]):
        text = f'Does "{written["by"].strip()}" hold for all of "{quote}"? Write each value in full.'
        return Question(text=text, quote=quote, choices=[rewording(quote)], about=UNREAD)
    if len(terms) > 2 and sizes in (sorted(sizes), sorted(sizes, reverse=True)):
        return None
    mixed = len({term.unit_size for term in terms if term.kind != "number"}) > 1
    for (bare, size), (after, next_size) in pairwise(zip(terms, sizes, strict=True)):
        if bare.kind == "number" != after.kind and 0 < next_size * (1 if mixed else _STEEP_FALL) <= size:
            text = f'In which unit is the {bare.value:g} of "{quote}"? Give each value its own.'
            return Question(text=text, quote=quote, choices=[rewording(quote)], about=UNREAD)
    return None
