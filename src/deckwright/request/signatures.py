"""Who writes, and to whom: the names beside a greeting, and the lines under the closing of a letter."""

import re
from collections.abc import Iterator

from deckwright.request import lexicon, words
from deckwright.request.orders import order_in
from deckwright.request.passage import Passage
from deckwright.request.words import Clause, Word, has
from deckwright.resources import catalog

Span = tuple[int, int]
_MOST_WORDS, _MOST_LINES = 10, 5
_LINE = re.compile(r"\S[^\n]*")
_NAME = r"[^\W\da-z](?:[^\W\dA-Z]+(?:-\w+)?|\.)"


def names(passage: Passage) -> Iterator[Span]:
    """The names in "Dear Dr X," and "Thanks, Y" are part of the courtesy."""
    table = catalog("request/lexicon")
    courtesy = (
        rf"(?:\b(?i:{'|'.join(table['greetings'] + table['closings'])})(?:[\s,!]+| from (?:[a-z]+ )?)"
        rf"|(?P<own>\b(?i:my name is) ))"
        rf"(?P<name>(?:(?:Dr|Prof|Mr|Ms|Mrs)\.? )?{_NAME}(?: {_NAME}){{0,2}})(?=[^\S\n]*(?:[,!.\n]|$| and ))"
    )
    for match in re.finditer(courtesy, passage.text):
        parts = [part for part in match["name"].split() if not part.endswith(".")]
        matters = lexicon.MATTERS in (lexicon.class_of(part.lower()) for part in parts)
        if not (matters or any(map(passage.vocabulary.knows, parts))):
            yield match.start("own" if match["own"] else "name"), match.end()


def lift(passage: Passage) -> None:
    passage.pass_over(list(_signature(passage)))


def _signature(passage: Passage) -> Iterator[Span]:
    """What follows "Best regards," and names a person or a place of work."""
    text, closings = passage.text, "|".join(catalog("request/lexicon")["closings"])
    closing = (
        rf"(?im)\b(?:{closings})(?:[,!.]?[^\S\n]*$|\b[^\n.\d]{{0,40}},[^\S\n]*$|, (?=(?:the|a|your) .*\s*\Z))"
    )
    start = max((match.end() for match in re.finditer(closing, text)), default=len(text))
    if not text[start:].strip():
        return
    every = [word for each in words.sentences(passage.as_written()) for clause in each for word in clause]
    for line in list(_LINE.finditer(text, start))[:_MOST_LINES]:
        own = [word for word in every if line.start() <= word.term.start < line.end()]
        if not _signs(passage, own, announced=text[:start].rstrip().endswith(",")):
            return
        yield line.span()


def _signs(passage: Passage, line: Clause, announced: bool) -> bool:
    """A line without a comma before it must show by itself that it is no afterthought."""
    nouns = [word for word in line if word.term.kind not in ("of", "and", "in", "at", "on", "article", "for")]
    if len(line) > _MOST_WORDS or order_in(line) or not all(map(_may_sign, nouns)):
        return False
    of_work = any(word.sort == "people" for word in line)
    # "The Delphes team", but not "with Delphes for the team".
    heads = [word.sort == "people" for word in nouns[-1:]] == [True] and len(line) - len(nouns) <= 1
    if heads:
        return True
    things = ("particle", "material", *passage.vocabulary.own.get("topical", []))
    if any(word.weight == "physics" and word.term.kind not in things for word in nouns):
        return False
    capitals = all(not passage.text[word.term.start].islower() for word in nouns)
    field = any(word.sort == "occasion" or word.is_a("fields") for word in nouns[-2:])
    return of_work or (announced and field) or (capitals and not has(line, "physics", "everyday", "matters"))


def _may_sign(word: Word) -> bool:
    grammar = word.is_in("speakers", "subjects", "pronouns", "links", "softeners", "orders", "means")
    return (
        word.weight not in ("denial", "condition")
        and (word.text == "your" or not (grammar or word.is_a("wishes")))
        and (word.text[0].isalpha() or word.text in ("&", "/"))
        and word.term.kind != "number"
    )
