"""Slips of the finger. A word that is no English, and one slip from just one meaning, is read as that."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from string import ascii_lowercase

from deckwright.request import lexicon
from deckwright.request.tokens import Token
from deckwright.request.vocabulary import Vocabulary

_SHORTEST, _LONGEST = 5, 24  # letters of the word that was meant; one fewer will do if two were swapped
_MOST = 40  # unknown words in a text; more than that are no slips


def mend(tokens: list[Token], vocabulary: Vocabulary) -> tuple[list[Token], list[Token]]:
    """The tokens with their slips mended, and those that were."""
    unknown = {term.start for term in vocabulary.terms(tokens) if term.kind == "unknown"}
    suspects = [
        token
        for token in tokens
        if token.start in unknown and token.text.isascii() and token.text.isalpha()
        if not lexicon.class_of(token.lower)
    ]
    mended = {
        token: replace(token, text=word)
        for token in suspects[:_MOST]
        if (word := meant(token.lower, vocabulary))
    }
    return [mended.get(token, token) for token in tokens], list(mended.values())


@lru_cache(maxsize=1024)
def meant(word: str, vocabulary: Vocabulary) -> str | None:
    if not _SHORTEST - 1 <= len(word) <= _LONGEST or vocabulary.spells(word):
        return None
    near = [
        other for other in dict.fromkeys(_slips(word)) if vocabulary.spells(other) or lexicon.class_of(other)
    ]
    # "Poton" may be a photon or a proton, and "kilometr" is a unit.
    meanings = {_meaning(other, vocabulary) for other in near}
    if len(meanings) != 1 or any(map(vocabulary.is_amount, near)) or lexicon.is_english(word):
        return None
    best = near[0]
    long_enough = len(best) >= _SHORTEST or sorted(best) == sorted(word)
    # A letter put in front makes another thing: a sneutrino, a dimuon.
    same_start = best[0] == word[0] or sorted(best) == sorted(word) or best[1:] == word
    readable = vocabulary.spells(best) or lexicon.class_of(best) != lexicon.MATTERS
    return best if long_enough and same_start and readable else None


def _meaning(word: str, vocabulary: Vocabulary) -> str:
    found = vocabulary.phrases.at([Token("word", word, 0, 0)], 0)
    if found and found.meaning[0][0] not in ("filler", "article"):
        return repr(found.meaning)
    harmless = found or lexicon.class_of(word) not in (None, lexicon.MATTERS)
    return "" if harmless else word.removesuffix("s")


def _slips(word: str) -> Iterator[str]:
    """The likeliest first: two letters swapped, one doubled, one left out, one too many, a wrong one."""
    cuts = [(word[:place], word[place:]) for place in range(len(word) + 1)]
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-2])
    yield from (head + tail[1:] for head, tail in cuts[1:-1] if head[-1] == tail[0])
    yield from (head + letter + tail for head, tail in cuts for letter in ascii_lowercase)
    yield from (head + tail[1:] for head, tail in cuts[:-1])
    yield from (head + letter + tail[1:] for head, tail in cuts[:-1] for letter in ascii_lowercase)
