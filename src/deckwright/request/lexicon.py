"""What is known about words outside the vocabularies: which are ordinary, which matter, which are English."""

import re
from collections.abc import Container, Iterator
from functools import cache, lru_cache

from deckwright.resources import catalog

MATTERS = "matters"
_REMEMBERED = 1 << 16  # words; each is looked up many times in a reading
_BRITISH = re.compile(
    r"(?<=\w{3})(?:[iy]s(?=(?:e|es|ed|er|ers|ing|ation|ations)$)|our)|(?<=met|lit|ent|fib)re(?=s?$)"
)
_AMERICAN = {"is": "iz", "ys": "yz", "our": "or", "re": "er"}
_ENDINGS = (
    *(("'s", ""), ("'d", ""), ("'ll", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ly", ""), ("ily", "y")),
    *(("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""), ("ing", "e")),
)


@lru_cache(_REMEMBERED)
def _american(word: str) -> str:
    return _BRITISH.sub(lambda found: _AMERICAN[found[0]], word)


def stems(word: str) -> Iterator[str]:
    for ending, replacement in _ENDINGS:
        if word.endswith(ending) and len(stem := word[: -len(ending)] + replacement) > 2:
            yield _american(stem)
            if ending in ("ed", "ing") and stem[-1] == stem[-2]:
                yield stem[:-1]


def is_form_of(word: str, listed: Container[str]) -> bool:
    """Whether it is one of these words, with any ending."""
    return word in listed or any(stem in listed for stem in stems(word))


@cache
def listed(*names: str) -> frozenset[str]:
    """The words on these lists of the catalog."""
    return frozenset(_american(word) for name in names for word in catalog("request/lexicon")[name].split())


@lru_cache(_REMEMBERED)
def is_a(name: str, word: str) -> bool:
    """Whether the word is on that list, with any ending."""
    return not listed(name).isdisjoint([_american(word), *stems(word)])


@cache
def classes() -> dict[str, str]:
    """The class of each word. `matters` comes last, so it wins."""
    table = catalog("request/lexicon")["classes"]
    return {_american(word): name for name, words in table.items() for word in words.split()}


@lru_cache(_REMEMBERED)
def class_of(word: str) -> str | None:
    """Of a word in lower case."""
    if found := classes().get(_american(word)):
        return found
    of_stems = [classes()[stem] for stem in stems(word) if stem in classes()]
    return MATTERS if MATTERS in of_stems else next(iter(of_stems), None)


def is_english(word: str) -> bool:
    return bool(class_of(word)) or is_a_word(word)


def is_a_word(word: str) -> bool:
    """As it is spelt, where a class would take any ending."""
    return _american(word) in classes() or word in _dictionary() or _american(word) in _dictionary()


def is_verb(word: str) -> bool:
    """In its base form, which alone takes "-ing"."""
    forms = (word + "ing", word.removesuffix("e") + "ing", word + word[-1:] + "ing")
    return any(form in _dictionary() for form in forms)


@cache
def _dictionary() -> Container[str]:
    """It takes a third of a second to load, so only a word that the catalog lacks calls for it."""
    from spellchecker import SpellChecker

    return frozenset(SpellChecker().word_frequency.dictionary)
