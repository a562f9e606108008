"""Courtesies and reasons, which ask for no edit. They are listed as not used.

The rules for requests are too bold here, since any word may be a deck's name for a cell.
"""

import re
from collections.abc import Iterator

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog
from deckwright.transport.edit.reading.terms import BREAKS

_SMALL = ("unknown", "pronoun", "equals", "with", "of", "to", "by", "negation", *BREAKS)
_CLAUSE_END = re.compile(r"[,;:!?)\n—]|\.(?!\w)")


def lift(passage: Passage) -> None:
    text, own = passage.text.replace("’", "'"), passage.vocabulary.own
    uncut = re.finditer(own["uncut"], text, re.I)
    passage.take_verbatim([Term("accordingly", "cover", *found.span()) for found in uncut])
    # What is idle in a request may matter here, as "raise" does in "raise the energy to 5 MeV".
    telling = [term for term in passage.terms if term.kind not in _SMALL]
    shared = (found.span(found.lastgroup or 0) for found in _found(catalog("request/lexicon")["idle"], text))
    spans = [(start, end) for start, end in shared if not any(start <= term.start < end for term in telling)]
    spans += (found.span() for found in _found(own["asides"], text))
    spans += filter(None, (_reason(passage, opening) for opening in _found(own["reasons"], text)))
    taken = [(term.start, term.end) for term in passage.terms if term.kind in ("rest", "accordingly")]
    idle: list[tuple[int, int]] = []
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        if not any(first < end and start < last for first, last in [*taken, *idle]):
            idle.append((start, end))
    passage.pass_over(idle)


def _found(patterns: list[str], text: str) -> Iterator[re.Match[str]]:
    return (found for pattern in patterns for found in re.finditer(pattern, text, re.I))


def _reason(passage: Passage, opening: re.Match[str]) -> tuple[int, int] | None:
    start, words = opening.start(), _CLAUSE_END.split(opening.string[opening.end() :], maxsplit=1)[0]
    end = opening.end() + len(words)
    rest = [term for term in passage.terms if opening.end() <= term.start < end]
    # "I want to test iron" gives a value, and "use 5 MeV to test the iron" a reason.
    before = [term.kind for term in passage.terms if term.end <= start][-1:]
    states = any(term.kind == "equals" for term in rest)  # "because the dose is too high"
    valued = ("material", "particle", "named", "tally") if {*before} <= {*BREAKS} and not states else ()
    if any(term.kind in ("verb", "factor", "more", *valued) for term in rest):
        return opening.span() if opening[0].lower().startswith("for") else None
    return None if re.search(passage.vocabulary.own["never_reasons"], words, re.I) else (start, end)
