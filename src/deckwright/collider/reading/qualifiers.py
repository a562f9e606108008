"""Ordinary words that change the sense of a particle, a variable or a number beside them: "excited electron".

They are passed over elsewhere, so they are looked for once it is known what was read.
"""

import re
from functools import cache

from deckwright.request.passage import QUESTIONED, UNUSED, Passage
from deckwright.resources import catalog


def check(passage: Passage) -> None:
    read = [term for term in passage.claimed if term.field not in (QUESTIONED, UNUSED)]
    for place, entry in catalog("collider/vocabulary")["qualifiers"].items():
        side, _, kind = place.partition("_")
        for found in _pattern(entry).finditer(passage.text):
            is_read = any(term.start <= found.start() and found.end() <= term.end for term in read)
            is_read &= not any(term.start <= found.start() < term.end for term in passage.unused)
            gaps = (
                passage.text[found.end() : term.start]
                if side == "before"
                else passage.text[term.end : found.start()]
                for term in read
                if term.kind == kind
                and (term.start >= found.end() if side == "before" else term.end <= found.start())
            )
            inside = any(term.kind == kind and term.start < found.start() < term.end for term in read)
            if not is_read and (inside or any(gap in ("", " ", "-") for gap in gaps)):
                passage.objections.ask_unplaced(found[0])


@cache
def _pattern(phrases: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?<![a-z])(?:{'|'.join(each.strip() for each in phrases.split(','))})(?![a-z])", re.I
    )
