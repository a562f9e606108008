"""The frame of a letter: its header, the names beside a greeting, and the lines under its closing."""

import re
from collections.abc import Iterator
from itertools import takewhile

from deckwright.request import lexicon, remarks, words
from deckwright.request.orders import order_in
from deckwright.request.passage import Passage
from deckwright.request.words import Clause, Word, has
from deckwright.resources import catalog

Span = tuple[int, int]
_MOST_WORDS, _MOST_LINES, _MOST_IN_CLOSING = 14, 8, 4
_LINE = re.compile(r"\S[^\n]*")
_NAME = r"(?:[^\W\da-z](?:[^\W\dA-Z]+(?:-\w+)?|\.(?:[A-Z]\.)*))"
_INITIAL = re.compile(r"[A-Z]\.|(?:Dr|Prof|Mr|Ms|Mrs)\b")
_LINKS = ("of", "and", "in", "at", "on", "article")


def lift(passage: Passage) -> None:
    passage.pass_over([*_header(passage), *_signature(passage)])


def names(passage: Passage) -> Iterator[Span]:
    """The names in "Dear Dr X," and "Thanks, Y" are part of the courtesy."""
    table = catalog("request/letters")
    courtesy = (
        rf"(?:\b(?i:{'|'.join(table['greetings'] + table['closings'])})(?:[\s,!]+| from (?:[a-z]+ )?)"
        rf"|(?P<own>\b(?i:my name is) )|(?<=[.!?])\s+(?:--?|[–—~/]) ?(?=[^\W\d]{{2,12}}\s*\Z)(?<!\n- ))"
        rf"(?P<name>(?:(?:Dr|Prof|Mr|Ms|Mrs)\.? )?{_NAME}(?: {_NAME}){{0,2}})(?=[^\S\n]*(?:[,!.\n]|$| and ))"
    )
    for match in re.finditer(courtesy, passage.text):
        parts = [part for part in match["name"].split() if not part.endswith(".")]
        matters = lexicon.MATTERS in (lexicon.class_of(part.lower()) for part in parts)
        if not (matters or any(map(passage.vocabulary.knows, parts))):
            yield match.start("own" if match["own"] else "name"), match.end()


def _words(passage: Passage, start: int, end: int) -> Clause:
    every = (word for each in words.sentences(passage) for clause in each for word in clause)
    return [word for word in every if start <= word.term.start < end]


def _header(passage: Passage) -> Iterator[Span]:
    """Without a subject or an address, "From:" and "To:" may be the ends of a range."""
    table = catalog("request/letters")
    either = re.compile(f"{table['header']}|{table['subject']}", re.I)
    lines = list(
        takewhile(bool, (either.match(passage.text, *each.span()) for each in _LINE.finditer(passage.text)))
    )
    if not any(line and (line["title"] or "@" in line[0]) for line in lines):
        return
    for line in filter(None, lines):
        if line["title"] is None:
            yield line.span()
        elif body := _words(passage, line.end(), len(passage.text)):
            yield from _idle_in_title(passage, _words(passage, *line.span()), body)


def _idle_in_title(passage: Passage, title: Clause, body: Clause) -> Iterator[Span]:
    """A title that only says again what the letter does is not read. In any other, what matters stays."""
    said = {(word.term.kind, repr(word.term.value)) for word in body} | {("", word.text) for word in body}
    new = [
        word
        for word in title
        if word.weight in ("physics", "matters", "denial", "condition") or remarks.is_foreign(passage, word)
        if said.isdisjoint([(word.term.kind, repr(word.term.value)), ("", word.text)])
    ]
    if title and not new and not has(title, "denial"):
        yield title[0].term.start, title[-1].term.end


def _signature(passage: Passage) -> Iterator[Span]:
    """What follows "Best regards," and names a person or a place of work."""
    text, table = passage.text, catalog("request/letters")
    closing = (
        rf"(?im)\b(?:{'|'.join(table['closings'])})"
        r"(?:[,!.]?[^\S\n]*$|\b[^\n.\d]{0,40}[,.!][^\S\n]*$|, (?=(?:the|a|your) .*\s*\Z))|^(?P<short>[BK]R),[^\S\n]*$"
    )
    last = [*re.finditer(closing, text)][-1:]
    if not last:
        return
    announced, start = last[0][0].rstrip().endswith(","), text.rfind("\n", 0, last[0].start()) + 1
    if last[0]["short"] or (start and _is_foreign_closing(passage, start, last[0].end())):
        yield start, last[0].end()
    for line in list(_LINE.finditer(text, last[0].end()))[:_MOST_LINES]:
        contacts = [
            each.span() for each in re.compile(table["contact"], re.I | re.X).finditer(text, *line.span())
        ]
        own = [
            word
            for word in _words(passage, *line.span())
            if not any(start <= word.term.start < end for start, end in contacts)
        ]
        if not _signs(passage, own, announced):
            return
        yield line.span()


def _is_foreign_closing(passage: Passage, start: int, end: int) -> bool:
    """ "Un saludo y gracias", "Mit freundlichen Grüßen"."""
    line = passage.text[start:end].lower().replace(",", " ").split()
    knows = passage.vocabulary.knows
    english = [word for word in line if (word[3:] and lexicon.is_a_word(word)) or (word[2:] and knows(word))]
    is_short = len(line) <= _MOST_IN_CLOSING and all(word.rstrip(".!").isalpha() for word in line)
    return is_short and set(english) <= set(catalog("request/letters")["closings"])


def _signs(passage: Passage, line: Clause, announced: bool) -> bool:
    """A line without a comma before it must show by itself that it is no afterthought."""
    written = passage.quote([word.term for word in line]) if line else ""
    if not line or re.fullmatch(r"[A-Z](?:\.[ -]?[A-Z]){0,2}", written):
        return True
    initials = [word for word in line if _INITIAL.match(passage.text, word.term.start)]
    nouns = [word for word in line if word.term.kind not in _LINKS and word not in initials]
    if len(line) > _MOST_WORDS or order_in(line) or not all(map(_may_sign, nouns)):
        return False
    # "The Delphes team", but not "with Delphes for the team".
    if (
        [word.sort for word in nouns[-1:]] == ["people"]
        and len(line) - len(nouns) <= 1
        and " for " not in written
    ):
        return True
    capitals = all(not passage.text[word.term.start].islower() for word in nouns)
    places = catalog("request/letters")["workplaces"].split()
    field = any(word.sort == "occasion" or word.text in places for word in nouns[-2:])
    of_work = any(word.sort == "people" for word in line) and (capitals or " for " not in written)
    if announced and capitals and (field or of_work):
        return not any(word.term.kind in ("refused", "with", "off", "pythia", "delphes") for word in nouns)
    things = ("particle", "material", *passage.vocabulary.own.get("topical", []))
    if any(word.weight == "physics" and word.term.kind not in things for word in nouns):
        return False
    return of_work or (announced and field) or (capitals and not has(line, "physics", "everyday", "matters"))


def _may_sign(word: Word) -> bool:
    grammar = word.is_in("speakers", "subjects", "pronouns", "links", "softeners", "orders", "means")
    return (
        word.weight not in ("denial", "condition")
        and (word.text == "your" or not (grammar or word.is_a("wishes")))
        and (word.text[0].isalpha() or word.text in ("&", "/", "|"))
        and word.term.kind != "number"
        and word.text not in ("ps", "p.s.")
    )
