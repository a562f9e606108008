"""Finding the words that ask for a new tally. The reader of requests takes them as a whole."""

import re
from itertools import takewhile

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.transport.edit.reading.terms import BREAKS

_WISH = re.compile(
    r"\b(?:like|want|need|give me|get|have)(?: to (?:see|get|have|know))?(?= (?:an?|the|another) )", re.I
)
_FURTHER = re.compile(
    r"\b(?:add|append|insert|create|also|additional\w*|new|another|extra|too|as well)\b", re.I
)


def lift(passage: Passage) -> None:
    """The term's value is those words, and whether they say that the tally is a further one."""
    lifted: list[Term] = []
    text = passage.text
    wishes = [Term("wish", None, *found.span()) for found in _WISH.finditer(text)]
    for verb in sorted([*passage.terms, *wishes], key=lambda term: term.start):
        if (lifted and verb.start < lifted[-1].end) or not _may_open(passage, verb):
            continue
        after = [term for term in passage.terms if term.start >= verb.end]
        rest = _clause(passage, after)
        end = len(text[: after[len(rest)].start if after[len(rest) :] else None].rstrip())
        start = max(
            (term.end for term in passage.terms if term.kind in BREAKS and term.end <= verb.start), default=0
        )
        further = bool(_FURTHER.search(text, start, end))
        only = any(term.kind == "only" and start <= term.start < end for term in passage.terms)
        if rest and _asks_for_one(text[verb.start : verb.end].lower(), verb, rest, further, only):
            lifted.append(Term("new_tally", (text[verb.end : end].strip(), further), verb.start, end))
    passage.take_verbatim(lifted)


def _may_open(passage: Passage, verb: Term) -> bool:
    word = passage.quote([verb]).lower()
    if word == "tally":
        return bool(
            re.search(r"(?:^|[,.;!?\n]|\b(?:and|also|then|please))\s*$", passage.text[: verb.start], re.I)
        )
    return word == "add" or verb.value == "score" or verb.kind == "wish"


def _asks_for_one(word: str, verb: Term, rest: list[Term], further: bool, only: bool) -> bool:
    kinds = [term.kind for term in rest]
    if "instead" in kinds or (only and not further) or kinds[0] in ("equals", "number"):
        return False
    if verb.kind == "wish":
        return further and "tally" in kinds[:4] and not {"more", "path", "to", "verb"} & {*kinds}
    if word == "tally":
        return kinds[0] != "what"
    if word == "add" and "tally" in kinds and {"body", "with"} <= {*kinds[: kinds.index("tally")]}:
        return False  # "add a slab with a dose tally"
    return kinds[0] not in ("length", "energy") and (word != "add" or "tally" in kinds)


def _clause(passage: Passage, after: list[Term]) -> list[Term]:
    """Up to the next verb that follows a comma or an "and"."""
    rest = list(takewhile(lambda term: term.kind != "stop", after))
    for place, term in enumerate(rest[1:], 1):
        scans = passage.quote([term]).lower() in ("scan", "vary", "sweep")
        if (term.kind in ("verb", "factor") or scans) and rest[place - 1].kind in BREAKS:
            rest = rest[:place]
            break
    while rest and rest[-1].kind in BREAKS:
        rest.pop()
    return rest
