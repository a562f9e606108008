"""Courtesies and reasons, which ask for no edit. They are listed as not used.

The rules for requests are too bold here, since any word may be a deck's name for a cell.
"""

import re

from deckwright.request.passage import Passage
from deckwright.resources import catalog

_CLAUSE_END = re.compile(r"[,;:!?)\n—]|\.(?!\w)|$")


def lift(passage: Passage) -> None:
    text, own = passage.text.replace("’", "'"), passage.vocabulary.own
    courtesies = [*catalog("request/lexicon")["idle"], *own["complaints"]]
    spans = [
        found.span(found.lastgroup or 0) for each in courtesies for found in re.finditer(each, text, re.I)
    ]
    for found in (found for each in own["reasons"] for found in re.finditer(each, text, re.I)):
        end = _CLAUSE_END.search(text, found.end())
        assert end
        rest = [term for term in passage.terms if found.end() <= term.start < end.start()]
        # "I want to test 5 MeV" and "I want to test iron" give a value.
        opens = (
            not any(term.sentence == rest[0].sentence and term.end <= found.start() for term in passage.terms)
            if rest
            else False
        )
        valued = opens and any(
            term.kind in ("material", "particle", "named", "more", "tally") for term in rest
        )
        if not (valued or re.search(own["never_reasons"], text[found.end() : end.start()], re.I)):
            spans.append((found.start(), end.start()))
    kept = [term for term in passage.terms if term.kind in ("rest", "accordingly")]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        if not any(term.start < end and start < term.end for term in [*kept, *passage.unused]):
            passage.pass_over([(start, end)])
