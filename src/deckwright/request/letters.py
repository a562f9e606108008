"""The frame of a letter: its header, the names beside a greeting, and the lines under its closing."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise, takewhile

from deckwright.request import lexicon, remarks, words
from deckwright.request.orders import order_in
from deckwright.request.passage import Extent, Passage
from deckwright.request.words import Clause, Word, has, span_of
from deckwright.resources import catalog

_MOST_WORDS, _MOST_LINES, _MOST_IN_COURTESY = 14, 8, 9
_LOOSE = re.I | re.M | re.X
_LINE = re.compile(r"\S[^\n]*")
_INITIAL = re.compile(r"(?!P\.S\.? +\S)(?:[A-Z]\.|(?:Dr|Prof|Mr|Ms|Mrs|Sc|Eng|Ing)\b)")
_TOOLS = ("refused", "pythia", "delphes")
_SETTINGS = (
    "events",
    "histories",
    "seed",
    "naming",
    "off",
    "with",
    "above",
    "below",
    "over",
    "under",
    "plot",
)
_LINKS = ("of", "and", "in", "at", "on", "article", "dash")


def lift(passage: Passage) -> None:
    passage.pass_over([*_header(passage), *_salutation(passage), *_fields(passage), *_signature(passage)])


def names(passage: Passage) -> Iterator[Extent]:
    """The names in "Dear Dr X," and "Thanks, Y" are part of the courtesy."""
    table = catalog("request/letters")
    courtesies = "|".join(table["greetings"] + table["closings"]).replace(" ", r"\s")
    for match in re.finditer(table["name"].replace("COURTESIES", courtesies), passage.text, re.X):
        parts = [part for part in match["name"].split() if not part.endswith(".")]
        matters = lexicon.MATTERS in (lexicon.class_of(part.lower()) for part in parts)
        if not (matters or any(map(passage.vocabulary.knows, parts))):
            yield match.start("own" if match["own"] else "name"), match.end()


def _header(passage: Passage) -> Iterator[Extent]:
    """Without a subject or an address, "From:" and "To:" may be the ends of a range."""
    table = catalog("request/letters")
    either = re.compile(f"{table['header']}|{table['subject']}", re.I)
    lines = list(
        takewhile(bool, (either.match(passage.text, *each.span()) for each in _LINE.finditer(passage.text)))
    )
    if not any(line and (line["title"] or "@" in line[0]) for line in lines):
        return
    for line in filter(None, lines[:_MOST_LINES]):
        if line["title"] is None:
            yield line.span()
        elif body := words.between(passage, line.end(), len(passage.text)):
            yield from _idle_in_title(passage, words.between(passage, *line.span()), body)


def _idle_in_title(passage: Passage, title: Clause, body: Clause) -> Iterator[Extent]:
    """A title that only says again what the letter does is not read. In any other, what matters stays."""
    said = {(word.term.kind, repr(word.term.value)) for word in body} | {("", word.text) for word in body}
    new = [
        word
        for word in title
        if word.weight in ("physics", "matters", "denial", "condition") or remarks.is_foreign(passage, word)
        if said.isdisjoint([(word.term.kind, repr(word.term.value)), ("", word.text)])
    ]
    if title and not new and not has(title, "denial"):
        yield span_of(title)


def _fields(passage: Passage) -> Iterator[Extent]:
    """ "Requested by: A. B.", "purpose: teaching". A purpose that names a tool is read."""
    for line in islice(re.finditer(catalog("request/letters")["field"], passage.text, _LOOSE), _MOST_LINES):
        reason = words.between(passage, *line.span()) if line["reason"] else []
        if not any(
            word.term.kind in _TOOLS or word.weight == "denial" or "_" in word.text for word in reason
        ):
            yield line.span()


def _salutation(passage: Passage) -> Iterator[Extent]:
    """A short first line that ends as one does, in any language: "Estimados colegas,"."""
    for line in re.finditer(r"\A\s*[^\W\d][^\n\d:=]{0,50}(?:,| ?--?|[–—])(?=[^\S\n]*\n\s*\n)", passage.text):
        if _is_courteous(words.between(passage, *line.span())):
            yield line.span()


def _signature(passage: Passage) -> Iterator[Extent]:
    """The closing, and what follows it to name a person or a place of work."""
    text, table = passage.text, catalog("request/letters")
    closing = re.compile(
        table["closing"].replace("CLOSINGS", "|".join(table["closings"]).replace(" ", r"\s")), _LOOSE
    )
    last = [*closing.finditer(text)][-1:]
    if not last:
        return
    start, end = text.rfind("\n", 0, last[0].start() + 1) + 1, last[0].end()
    if start and (last[0]["short"] or _is_courteous(words.between(passage, start, end))):
        yield start, end
    elif last[0]["any"]:
        return
    for line in list(_LINE.finditer(text, end))[:_MOST_LINES]:
        contacts = [each.span() for each in re.compile(table["contact"], _LOOSE).finditer(text, *line.span())]
        own = [
            word
            for word in words.between(passage, *line.span())
            if not any(first <= word.term.start < last for first, last in contacts)
            and not _INITIAL.match(text, word.term.start)
        ]
        if own and not _signs(passage, own, announced=last[0][0].rstrip().endswith(",")):
            return
        yield line.span()


def _is_courteous(line: Clause) -> bool:
    """Short, and with nothing that could be meant for the simulation: "Un saludo y gracias"."""
    weighty = [word for word in line if word.weight in ("physics", "matters") and word.text[2:]]
    denied = any(word.weight == "denial" and after.weight == "stray" for word, after in pairwise(line))
    asks = any(word.is_a("demands") and not word.text.startswith("wish") for word in line)
    is_text = not any(word.text[0].isdigit() for word in line)
    return len(line) <= _MOST_IN_COURTESY and is_text and not (weighty or denied or asks or order_in(line))


def _signs(passage: Passage, line: Clause, announced: bool) -> bool:
    """A line without a comma before it must show by itself that it is no afterthought."""
    written = passage.quote([word.term for word in line])
    nouns = [word for word in line if word.term.kind not in _LINKS and word.text not in ("/", "|")]
    if len(line) > _MOST_WORDS or order_in(line) or not all(map(_may_sign, nouns)):
        return False
    places = catalog("request/letters")["workplaces"].split()
    at_work = [word.sort in ("people", "occasion") or word.text in places for word in nouns]
    opens = not written[0].islower() or line[0].term.kind == "article"
    tools = any(word.term.kind in _TOOLS for word in nouns)
    # "The Delphes team", but not "Delphes for the team".
    if nouns and nouns[-1].sort == "people" and " for " not in written:
        return True
    if tools or not opens or (any(word.term.kind == "number" for word in nouns) and not any(at_work)):
        return False
    if any(at_work) and (announced or any(word.sort == "people" for word in nouns)):
        return announced or not has(nouns, "physics")
    things = ("particle", "material", *passage.vocabulary.own.get("topical", []))
    named = all(
        word.term.kind in things or word.term.kind == "number" for word in nouns if word.weight == "physics"
    )
    capitals = all(not passage.text[word.term.start].islower() for word in nouns)
    plain = not has(nouns, "physics", "matters")
    return (announced and (plain or (named and capitals and not has(nouns, "matters")))) or (
        plain and (capitals or any(at_work)) and not has(nouns, "everyday")
    )


def _may_sign(word: Word) -> bool:
    grammar = word.is_in("speakers", "subjects", "pronouns", "links", "softeners", "orders", "means")
    return (
        word.weight not in ("denial", "condition")
        and (word.text in ("your", "a", "i") or not (grammar or word.is_a("wishes")))
        and (word.text[0].isalpha() or word.text == "&" or word.term.kind == "number")
        and word.text not in ("ps", "p.s.")
        and word.term.kind not in _SETTINGS
    )
