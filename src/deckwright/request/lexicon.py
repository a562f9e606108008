"""What is known about words outside the vocabularies: which are ordinary, which matter, which are English."""

import re
from collections.abc import Container, Iterator
from functools import cache

from deckwright.resources import catalog

MATTERS = "matters"
_ENDINGS = (
    *(("'s", ""), ("'d", ""), ("'ll", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ly", ""), ("ily", "y")),
    *(("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""), ("ing", "e")),
)


def _american(word: str) -> str:
    word = re.sub(r"(?<=\w{3})([iy])s(?=(?:e|es|ed|er|ers|ing|ation|ations)$)", r"\1z", word)
    return re.sub(r"(?<=\w{3})our", "or", re.sub(r"(?<=met|lit|ent|fib)re(?=s?$)", "er", word))


def stems(word: str) -> Iterator[str]:
    for ending, replacement in _ENDINGS:
        if word.endswith(ending) and len(stem := word[: -len(ending)] + replacement) > 2:
            yield _american(stem)
            if ending in ("ed", "ing") and stem[-1] == stem[-2]:
                yield stem[:-1]


@cache
def listed(name: str) -> frozenset[str]:
    """One of the catalog's lists of small words."""
    return frozenset(map(_american, catalog("request/lexicon")[name].split()))


def is_a(name: str, word: str) -> bool:
    """Whether the word is on that list, with any ending."""
    return not listed(name).isdisjoint([_american(word), *stems(word)])


@cache
def classes() -> dict[str, str]:
    """The class of each word. `matters` comes last, so it wins."""
    table = catalog("request/lexicon")["classes"]
    return {_american(word): name for name, words in table.items() for word in words.split()}


def class_of(word: str) -> str | None:
    """Of a word in lower case."""
    if found := classes().get(_american(word)):
        return found
    of_stems = [classes()[stem] for stem in stems(word) if stem in classes()]
    return MATTERS if MATTERS in of_stems else next(iter(of_stems), None)


def is_english(word: str) -> bool:
    return bool(class_of(word)) or word in _dictionary() or _american(word) in _dictionary()


@cache
def _dictionary() -> Container[str]:
    """It takes a third of a second to load, so only a word that the catalog lacks calls for it."""
    from spellchecker import SpellChecker

    return frozenset(SpellChecker().word_frequency.dictionary)
