"""Remarks on how results are presented: "round to two decimals", "list your assumptions at the top".

They are made of a closed set of words, and are taken out before a domain can take "top" for a quark or
"error bar" for a shape.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import dropwhile, groupby

from deckwright.request import lexicon
from deckwright.request.passage import Passage
from deckwright.request.tokens import Token
from deckwright.resources import catalog

_STOPS, _BREAKS = (".", ";", "!", "?"), (",", ":", "(", ")", "-")
_JOINTS = ("but", "so", "because", "since")
_STAND_INS = {"subject_phrases": "table", "result_phrases": "result", "other_phrases": "so"}
_SUBJECTS = ("i", "i'm", "my", "they", "it")
_ORDINARY = ("reply", "plain", "quality", "time")
_LONGEST = 30  # words


def lift(passage: Passage) -> None:
    spans = []
    for sentence in _split(
        passage.tokens, lambda token: token.kind in ("line", "item") or token.text in _STOPS
    ):
        remarked = False
        for piece in _split(sentence, lambda token: token.kind == "symbol" and token.text in _BREAKS):
            whole = _is_remark(passage, piece) or (remarked and _gives_its_reason(passage, piece))
            parts = _split(piece, lambda token: token.lower in _JOINTS)
            found = [piece] if whole else [part for part in parts if _is_remark(passage, part)]
            spans += [(part[0].start, part[-1].end) for part in found]
            remarked = whole
    passage.pass_over(spans)


def _split(tokens: Sequence[Token], parts: Callable[[Token], bool]) -> Iterator[list[Token]]:
    return (list(run) for between, run in groupby(tokens, parts) if not between)


def _is_remark(passage: Passage, piece: list[Token]) -> bool:
    if piece[_LONGEST:]:
        return False
    text = " ".join(token.lower for token in piece if token.kind != "hyphen" and token.text not in "\"'")
    if _styles_the_reply(passage, piece, text):
        return True
    for name, stand_in in _STAND_INS.items():
        text = _phrases(name).sub(f" {stand_in} ", text)
    words = text.split()
    if not all(map(fits, words)) or any(
        term.kind in ("refused", "naming") for term in passage.vocabulary.terms(piece)
    ):
        return False
    denied = list(dropwhile(lambda word: word not in lexicon.listed("denials"), words))
    if denied or "if" in words:
        return any(map(_is_subject, denied or words[words.index("if") :]))
    # Filler that only names a result needs no mention as unused, and "the number of" goes on to something.
    told = (
        any(_is_listed("results", word) for word in words) and not passage.number and "number of" not in text
    )
    # With a deck, "keep the unit" holds one of its settings.
    told &= all((term.kind, term.value) != ("verb", "keep") for term in passage.vocabulary.terms(piece))
    return any(map(_is_subject, words)) or (told and bool(words[2:]) and not _is_plain(passage, piece))


def _styles_the_reply(passage: Passage, piece: list[Token], text: str) -> bool:
    """ "Make the answer skimmable", "no theatrics in your reply"."""
    if not re.search(catalog("request/replies")["the_reply"], text) or "and" in text.split():
        return False
    gives = any(_is_listed("giving", token.lower) for token in piece)
    return not gives and _is_prose(passage, piece)


def _gives_its_reason(passage: Passage, piece: list[Token]) -> bool:
    """What follows the comma in "no tables please, they don't display well for me"."""
    words = [token.lower for token in piece]
    personal = any(word in ("i", "i'm", "me", "my") for word in words) and words[0] in _SUBJECTS
    wishes = any(lexicon.is_a("demands", word) or word in ("is", "are", "use", "meant") for word in words)
    return personal and not wishes and _is_prose(passage, piece)


def _is_prose(passage: Passage, piece: list[Token]) -> bool:
    """Whether none of it is known to the vocabulary as physics."""
    known = (
        "filler",
        "article",
        "unknown",
        "negation",
        "and",
        "at",
        "on",
        "but",
        *passage.vocabulary.skippable,
    )
    terms = passage.vocabulary.terms(piece)
    written = (passage.text[term.start : term.end].lower() for term in terms if term.kind not in known)
    return all(token.kind != "number" for token in piece) and all(map(fits, written))


def fits(word: str) -> bool:
    if _is_listed("further", word) or lexicon.is_a("affairs", word):
        return lexicon.class_of(word) == "reply"
    own = any(_is_listed(name, word) for name in ("words", "subjects", "results"))
    return own or word in lexicon.listed("denials") or lexicon.class_of(word) in _ORDINARY


def _is_subject(word: str) -> bool:
    return _is_listed("subjects", word) or lexicon.class_of(word) == "reply"


def _is_plain(passage: Passage, piece: list[Token]) -> bool:
    known = ("filler", "article", *passage.vocabulary.skippable)
    return all(term.kind in known for term in passage.vocabulary.terms(piece))


def _is_listed(name: str, word: str) -> bool:
    return lexicon.is_form_of(word, _listed(name))


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(catalog("request/replies")[name].split())


@cache
def _phrases(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(catalog('request/replies')[name])})\b")
