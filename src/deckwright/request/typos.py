"""Slips of the finger. A word that is no English, and one slip from just one meaning, is read as that."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from string import ascii_lowercase

from deckwright.request import lexicon
from deckwright.request.tokens import Token, alone
from deckwright.request.vocabulary import Vocabulary
from deckwright.resources import catalog

# Letters of a word that any slip can be mended in, and of an amount. Shorter ones are too like each other.
_LONG, _LONG_AMOUNT = 5, 7
_VERY_LONG = 8  # a longer word may have two slips
_SHORTEST, _LONGEST, _LONGEST_ROW = 3, 24, 10
_THINGS = ("particle", "material")
_MOST = 40  # unknown words in a text; more than that are no slips
_ALIKE = ("aei", "iy", "aou", "ck", "cs", "sz")  # letters that sound alike
_HARMLESS = ""


def mend(tokens: list[Token], vocabulary: Vocabulary) -> tuple[list[Token], list[Token]]:
    """The tokens with their slips mended, and those that were."""
    unknown = {term.start for term in vocabulary.terms(tokens) if term.kind == "unknown"}
    usual = catalog("request/lexicon")["slips"]
    suspects = [
        (index, token)
        for index, token in enumerate(tokens)
        if token.start in unknown and re.fullmatch(r"[A-Za-z]+|[A-Za-z]{5,}\d", token.text)
        if token.lower in usual or (not lexicon.class_of(token.lower) and _may_be_a_slip(token.text))
    ]
    mended = {
        token: replace(token, text=word)
        for index, token in suspects[:_MOST]
        if (
            word := usual.get(token.lower)
            or _meant(token.lower, vocabulary)
            or _with_version(token.lower, vocabulary)
            or _fits(tokens, index, vocabulary)
        )
    }
    parted = {
        token: _parted(token, vocabulary)
        for token in [each for each in tokens if each.start in unknown and each not in mended][:_MOST]
    }
    whole = [part for token in tokens for part in parted.get(token) or [mended.get(token, token)]]
    return whole, list(mended.values())


def _with_version(word: str, vocabulary: Vocabulary) -> str | None:
    """ "Phytia8" is mended as "phytia" is."""
    name = _meant(word[:-1], vocabulary) if word[-1].isdigit() else None
    return name + word[-1] if name and vocabulary.spells(name + word[-1]) else None


def _parted(token: Token, vocabulary: Vocabulary) -> list[Token]:
    """The two words of "oflead", "topquark" and "at13", if only one cut gives two."""
    word = token.lower
    if token.kind != "word" or token.end - token.start != len(word) or len(word) > _LONGEST:
        return []
    cuts = [cut for cut in range(2, len(word) - 1) if _are_two(word[:cut], word[cut:], vocabulary)]
    if len(cuts) != 1 or lexicon.is_english(word):
        return []
    head, tail = token.text[: cuts[0]], token.text[cuts[0] :]
    middle = token.start + len(head)
    return [
        replace(token, text=head, end=middle),
        Token("number" if tail.isdigit() else "word", tail, middle, token.end),
    ]


def _are_two(head: str, tail: str, vocabulary: Vocabulary) -> bool:
    small = lexicon.listed("run_on")
    if tail.isascii() and tail.isdigit():
        return head in small
    known = [part in small or (len(part) >= _SHORTEST and vocabulary.spells(part)) for part in (head, tail)]
    return all(known) and len(head + tail) > _LONG and all(map(lexicon.is_a_word, (head, tail)))


def _may_be_a_slip(text: str) -> bool:
    """A few capitals are rather an abbreviation, and "CaO" is a formula."""
    is_formula = len(text) <= _LONG and re.search("[a-z][A-Z]", text)
    is_short = len(text) <= _SHORTEST and text.isupper()
    return _SHORTEST <= len(text) <= _LONGEST and not (is_formula or is_short)


@lru_cache(maxsize=1024)
def _meant(word: str, vocabulary: Vocabulary) -> str | None:
    if not word.isalpha() or vocabulary.spells(word) or lexicon.is_english(word):
        return None
    tiers = [[other for other in tier if _is_known(other, vocabulary)] for tier in _slips(word)]
    tiers.append(_by_sound(vocabulary).get(_sound(word), []) if len(word) > _LONG else [])
    tiers.append(_further(word, vocabulary))
    near = next((tier for tier in tiers if tier), [])
    near = near + tiers[1] if near and len(near[0]) < min(len(word), _LONG - 1) else near  # "seet"
    # A word with a meaning must still be claimed, so it is the safer guess.
    near = [other for other in near if _meaning(other, vocabulary) != _HARMLESS] or near
    # "Poton" may be a photon or a proton, and "millon" a million or a billion.
    things = [other for tier in tiers for other in tier if _is_thing(other, vocabulary)]
    likely = {*tiers[0], *tiers[1]}
    if likely.intersection(near):
        things = [other for other in things if other in likely or vocabulary.kind_of(other) in _THINGS]
    things = things if any(vocabulary.kind_of(other) in _THINGS for other in near + things) else []
    if near and sorted(near[0]) == sorted(word):
        things = [other for other in things if other in tiers[1] and vocabulary.kind_of(other) in _THINGS]
    things += [other for tier in tiers for other in tier if vocabulary.is_amount(other) and other[_LONG:]]
    if not near or len({_meaning(other, vocabulary) for other in near + things}) != 1:
        return None
    best = near[0]
    # A letter put in front makes another thing: a sneutrino, a dimuon.
    same_start = _sound(best)[0] == _sound(word)[0] or sorted(best) == sorted(word) or best[1:] == word
    readable = vocabulary.spells(best) or lexicon.class_of(best) != lexicon.MATTERS
    # In a row of symbols every letter counts: ZZgamma, ttbarjj.
    is_symbols = len(best) <= _LONGEST_ROW and vocabulary.things_in(best) > 1 and sorted(best) != sorted(word)
    sure = len(best) >= _LONG_AMOUNT if vocabulary.is_amount(best) else _is_plain_slip(word, best)
    sure &= len(best) >= _LONG or vocabulary.spells(best)
    return best if sure and same_start and readable and not is_symbols else None


def _further(word: str, vocabulary: Vocabulary) -> list[str]:
    """A long word is still plain with its letters jumbled, or with a slip on top of spelling by ear."""
    sounds = _by_sound(vocabulary)
    slipped = (
        [other for tier in list(_slips(_sound(word)))[:2] for other in tier] if word[_VERY_LONG:] else []
    )
    jumbled = _by_letters(vocabulary).get(_letters(word), [])
    return [*jumbled, *(form for other in slipped for form in sounds.get(other, []))]


def _letters(word: str) -> str:
    return word[0] + "".join(sorted(word[1:-1])) + word[-1]


@cache
def _by_letters(vocabulary: Vocabulary) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for word in (word for forms in _by_sound(vocabulary).values() for word in forms):
        found.setdefault(_letters(word), []).append(word)
    return found


def _is_plain_slip(word: str, best: str) -> bool:
    """In a short word, only the likeliest slips are: "teh", "andd", "wih", "beem"."""
    if len(best) >= _LONG:
        return True
    swapped_or_doubled, left_out, misheard, _ = (best in tier for tier in _slips(word))
    likely = swapped_or_doubled or (left_out and word[-1] == best[-1]) or (misheard and len(word) > _SHORTEST)
    return (
        likely
        and len(best) >= _SHORTEST
        and lexicon.is_english(best)
        and re.search("[aeiouy]", best) is not None
    )


def _fits(tokens: list[Token], index: int, vocabulary: Vocabulary) -> str | None:
    """The one word that makes a known phrase with its neighbours, even of an English one: "exist face"."""
    token, found = tokens[index], {}
    likely = [other for tier in list(_slips(token.lower))[:-1] for other in tier]
    likely += [token.lower[:place] + token.lower[place + 1 :] for place in range(1, len(token.lower) - 1)]
    for other in (other for other in likely if other in vocabulary.phrases.parts and other[_SHORTEST:]):
        tried = [*tokens[:index], replace(token, text=other), *tokens[index + 1 : index + _LONG]]
        for start in range(max(index - 2, 0), index + 1):
            phrase = vocabulary.phrases.at(tried, start)
            weighty = [each for each in tried[start : phrase.end if phrase else 0] if each.text[_SHORTEST:]]
            if phrase and phrase.end > index and weighty[1:] and phrase.meaning[0][0] != "filler":
                found[repr(phrase.meaning)] = other
    return next(iter(found.values())) if len(found) == 1 and not vocabulary.spells(token.lower) else None


def _is_known(word: str, vocabulary: Vocabulary) -> bool:
    return vocabulary.spells(word) or (bool(lexicon.class_of(word)) and lexicon.is_a_word(word))


def _meaning(word: str, vocabulary: Vocabulary) -> str:
    tokens = alone(word)
    found = vocabulary.phrases.at(tokens, 0)
    if found and found.meaning[0][0] not in ("filler", "article"):
        return repr(found.meaning)
    if unit := vocabulary.units.at(tokens, 0):
        return repr(unit.meaning)
    harmless = found or lexicon.class_of(word) not in (None, lexicon.MATTERS)
    return _HARMLESS if harmless else word.removesuffix("s")


def _is_thing(word: str, vocabulary: Vocabulary) -> bool:
    """Such a word is a rival however unlikely the slip, as mistaking it would change the physics."""
    return vocabulary.kind_of(word) in _THINGS or lexicon.class_of(word) == lexicon.MATTERS


def _slips(word: str) -> Iterator[list[str]]:
    """The likeliest first: two letters swapped or one doubled, one left out, misheard, too many or wrong."""
    cuts = [(word[:place], word[place:]) for place in range(len(word) + 1)]
    swapped = [head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-2]]
    yield swapped + [head + tail[1:] for head, tail in cuts[1:-1] if head[-1] == tail[0]]
    yield [head + letter + tail for head, tail in cuts for letter in ascii_lowercase]
    yield [
        head + letter + tail[1:]
        for head, tail in cuts[:-1]
        for letters in _ALIKE
        if tail[0] in letters
        for letter in letters.replace(tail[0], "")
    ]
    yield [head + letter + tail[1:] for letter in ("", *ascii_lowercase) for head, tail in cuts[:-1]]


def _sound(word: str) -> str:
    """The same for a word spelt by ear: "polietilene", "fotons", "elektrons"."""
    for pattern, replacement in catalog("request/lexicon")["sounds"]:
        word = re.sub(pattern, replacement, word)
    return word


@cache
def _by_sound(vocabulary: Vocabulary) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for word in sorted(vocabulary.phrases.parts | vocabulary.units.parts):
        for form in (word, word + "s") if word.isalpha() and len(word) > _LONG else ():
            found.setdefault(_sound(form), []).append(form)
    return found
