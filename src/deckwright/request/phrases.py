"""Finding the longest known phrase at a place in the text."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from deckwright.request.tokens import Token, tokenise

T = TypeVar("T")
_PLAIN = re.compile(r"[A-Za-z]+(?:[ -][A-Za-z]+)*")
_CHOICE = re.compile(r"\(([\w ./]*(?:\|[\w ./]*)+)\)")


class Found(NamedTuple, Generic[T]):
    meaning: T
    end: int
    plural: bool


class Phrases(Generic[T]):
    """Phrases and their meanings. Case, hyphens between words and a plural ending make no difference."""

    def __init__(self) -> None:
        self._meanings: dict[tuple[str, ...], T] = {}
        self._beginnings: set[tuple[str, ...]] = set()
        self.parts: set[str] = set()  # every word of every phrase

    def add(self, phrase: str, meaning: T) -> None:
        words = _words(phrase)
        self._meanings[words] = meaning
        self.parts.update(words)
        self._beginnings.update(words[:length] for length in range(1, len(words)))

    def words(self) -> set[str]:
        return {words[0] for words in self._meanings if len(words) == 1}

    def at(self, tokens: Sequence[Token], start: int, plurals: bool = True) -> Found[T] | None:
        found = None
        words: tuple[str, ...] = ()
        for index in range(start, len(tokens)):
            if tokens[index].kind == "hyphen" and words:
                continue
            word = tokens[index].lower
            singular = (*words, word.removesuffix("s").removesuffix("'"))
            words = (*words, word)
            # In "W + jet" the sign is no charge.
            loose_sign = index > start and word in ("+", "-") and not tokens[index].glued
            if words in self._meanings and not loose_sign:
                found = Found(self._meanings[words], index + 1, False)
            elif (
                plurals
                and (len(word) > 2 or tokens[index].text in ("Ws", "Zs"))
                and singular in self._meanings
            ):
                found = Found(self._meanings[singular], index + 1, True)
            if words not in self._beginnings:
                break
        return found


def alternatives(pattern: str) -> list[str]:
    """ "(per|for each) run" stands for "per run" and "for each run"."""
    parts = _CHOICE.split(pattern)
    choices = [part.split("|") if index % 2 else [part] for index, part in enumerate(parts)]
    return [" ".join("".join(choice).split()) for choice in product(*choices)] if parts[1:] else parts


@cache
def _words(phrase: str) -> tuple[str, ...]:
    if _PLAIN.fullmatch(phrase):  # most are, and need no respelling
        return tuple(phrase.lower().replace("-", " ").split())
    return tuple(token.lower for token in tokenise(phrase) if token.kind != "hyphen")
