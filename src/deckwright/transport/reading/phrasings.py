"""The catalog's patterns of wording: conventions spelt out, and words whose meaning depends on others."""

import re
from functools import cache, lru_cache
from typing import Any

from deckwright.request.passage import Extent, Passage
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog


def lift(passage: Passage) -> None:
    conventions, meanings = _found(passage.text)
    for name, span in conventions:
        passage.claim([term := Term("convention", name, *span)], "convention", True, key=name)
        passage.replace([], {term: "convention"})
    terms = [Term(entry["means"], entry.get("value"), *span) for entry, span in meanings]
    passage.take_verbatim([term for term in terms if term.kind != "aside"])
    passage.pass_over([(term.start, term.end) for term in terms if term.kind == "aside"])


def settle_senses(passage: Passage) -> None:
    for sense in catalog("transport/phrasings")["senses"]:
        words = _compile(sense["words"])
        for match in passage.find(sense["where"]) if words.search(passage.text) else ():
            if words.match(passage.text, match.terms[0].start):
                if "means" in sense:
                    passage.fuse(match.terms, sense["means"], sense.get("value"))
                else:
                    passage.absorb(match.terms, sense["part_of"])


@lru_cache(maxsize=16)
def _found(text: str) -> tuple[list[tuple[str, Extent]], list[tuple[dict[str, Any], Extent]]]:
    """Remembered, because a scan reads its text once for each point."""
    table, text = catalog("transport/phrasings"), text.replace("’", "'")
    conventions = [
        (name, match.span())
        for name, patterns in table["conventions"].items()
        for pattern in patterns
        for match in _compile(pattern).finditer(text)
    ]
    meanings = [
        (entry, match.span(match.lastindex or 0))
        for entry in table["meanings"]
        for match in _compile(entry["says"]).finditer(text)
        if "given" not in entry or _compile(entry["given"]).search(text)
    ]
    return conventions, meanings


@cache
def _compile(pattern: str) -> re.Pattern[str]:
    """It matches whole words only."""
    parts = catalog("transport/phrasings")["parts"]
    spelt = re.sub(r"<(\w+)>", lambda part: parts[part[1]], pattern).replace(" ", r"[\s-]")
    within_a_word = r"(?<=[^\W\d])[^\W\d]"
    return re.compile(rf"(?!{within_a_word})(?:{spelt})(?!{within_a_word})", re.I)
