"""Slips of the finger. A word that is no English, and one slip from just one meaning, is read as that."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from string import ascii_lowercase

from deckwright.request import lexicon
from deckwright.request.tokens import Token
from deckwright.request.vocabulary import Vocabulary
from deckwright.resources import catalog

# Letters of the word that was meant. One fewer will do if all its letters are there.
_SHORTEST, _LONGEST, _LONGEST_ROW = 5, 24, 10
_THINGS = ("particle", "material")
_MOST = 40  # unknown words in a text; more than that are no slips


def mend(tokens: list[Token], vocabulary: Vocabulary) -> tuple[list[Token], list[Token]]:
    """The tokens with their slips mended, and those that were."""
    unknown = {term.start for term in vocabulary.terms(tokens) if term.kind == "unknown"}
    usual = catalog("request/lexicon")["slips"]
    suspects = [
        token
        for token in tokens
        if token.start in unknown and token.text.isascii() and token.text.isalpha()
        if token.lower in usual or not lexicon.class_of(token.lower)
    ]
    mended = {
        token: replace(token, text=word)
        for token in suspects[:_MOST]
        if (word := usual.get(token.lower) or meant(token.lower, vocabulary))
    }
    return [mended.get(token, token) for token in tokens], list(mended.values())


@lru_cache(maxsize=1024)
def meant(word: str, vocabulary: Vocabulary) -> str | None:
    if not _SHORTEST - 1 <= len(word) <= _LONGEST or vocabulary.spells(word):
        return None
    tiers = [
        [other for other in tier if vocabulary.spells(other) or lexicon.class_of(other)]
        for tier in _slips(word)
    ]
    near = next((tier for tier in tiers if tier), [])
    # "Poton" may be a photon or a proton, and "kilometr" is a unit.
    things = [other for tier in tiers for other in tier if _is_thing(other, vocabulary)]
    things = things if any(vocabulary.kind_of(other) in _THINGS for other in near + things) else []
    meanings = {_meaning(other, vocabulary) for other in near + things}
    if len(meanings) != 1 or any(map(vocabulary.is_amount, near)) or lexicon.is_english(word):
        return None
    best = near[0]
    long_enough = len(best) >= _SHORTEST or (len(best) == _SHORTEST - 1 and set(best) == set(word))
    # A letter put in front makes another thing: a sneutrino, a dimuon.
    same_start = best[0] == word[0] or sorted(best) == sorted(word) or best[1:] == word
    readable = vocabulary.spells(best) or lexicon.class_of(best) != lexicon.MATTERS
    # In a row of symbols every letter counts: ZZgamma, ttbarjj.
    is_symbols = len(best) <= _LONGEST_ROW and vocabulary.things_in(best) > 1 and sorted(best) != sorted(word)
    return best if long_enough and same_start and readable and not is_symbols else None


def _meaning(word: str, vocabulary: Vocabulary) -> str:
    found = vocabulary.phrases.at([Token("word", word, 0, 0)], 0)
    if found and found.meaning[0][0] not in ("filler", "article"):
        return repr(found.meaning)
    harmless = found or lexicon.class_of(word) not in (None, lexicon.MATTERS)
    return "" if harmless else word.removesuffix("s")


def _is_thing(word: str, vocabulary: Vocabulary) -> bool:
    """Such a word is a rival however unlikely the slip, as mistaking it would change the physics."""
    return vocabulary.kind_of(word) in _THINGS or lexicon.class_of(word) == lexicon.MATTERS


def _slips(word: str) -> Iterator[list[str]]:
    """The likeliest first: two letters swapped or one doubled, one left out, one too many or wrong."""
    cuts = [(word[:place], word[place:]) for place in range(len(word) + 1)]
    swapped = [head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-2]]
    yield swapped + [head + tail[1:] for head, tail in cuts[1:-1] if head[-1] == tail[0]]
    yield [head + letter + tail for head, tail in cuts for letter in ascii_lowercase]
    yield [head + letter + tail[1:] for letter in ("", *ascii_lowercase) for head, tail in cuts[:-1]]
