"""The grammar of an order: "tell them", "could you also tell them", "I would like you to tell them"."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from deckwright.request import lexicon
from deckwright.request.words import Clause, Word


class Order(NamedTuple):
    verb: Word
    rest: Clause


def order_in(clause: Clause, announced: bool = False) -> Order | None:
    announced = announced or any(word.is_in("announcing") for word in clause[:1])
    for start in _starts(clause):
        run = [word for word in clause[start:] if not word.is_in("softeners")]
        if run[1:] and _is_verb(run[0], run[1], announced or start > 0):
            return Order(run[0], run[1:])
    return None


def _starts(clause: Clause) -> Iterator[int]:
    """Where the verb may stand, the likeliest first."""
    for index, (one, other) in reversed(list(enumerate(pairwise(clause)))):
        asks = "you" in (one.text, other.text) and (one.is_in("modals") or other.is_in("modals"))
        if asks or (other.text == "to" and one.is_in("before_to")):
            yield index + 2
    yield 0


def _is_verb(word: Word, after: Word, announced: bool) -> bool:
    if word.head in lexicon.listed("orders", "own_work", "chores"):
        # Not so in "test of the reader" and "order is 2".
        return after.term.kind not in ("of", "equals") and (
            announced or word.head in lexicon.listed("orders") or _begins_object(after) or " " in word.text
        )
    unfit = word.is_in("speakers", "subjects", "links", "leads") or word.weight in ("denial", "condition")
    if unfit or word.term.kind not in ("unknown", "filler") or word.sort in ("time", "quality"):
        return False
    takes = _begins_object(after) or (announced and after.is_in("interrogatives"))
    return takes and not word.is_in("modals") and lexicon.is_verb(word.head)


def _begins_object(word: Word) -> bool:
    return word.term.kind == "article" or word.head in lexicon.listed("objects")
