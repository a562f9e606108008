"""Reading an instruction into typed edits, without the deck. `naming` later finds what its words name."""

import re

from deckwright.request import common, scanning
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.sweeps import Grammar, Role
from deckwright.request.vocabulary import Term
from deckwright.study.domain import EDIT_DOMAIN
from deckwright.transport import materials
from deckwright.transport.edit.reading import additions, remarks, terms
from deckwright.transport.edit.reading.gist import UnreadError
from deckwright.transport.edit.reading.meanings import edits_of
from deckwright.transport.edit.reading.splitting import clauses_of
from deckwright.transport.edit.reading.terms import FIELD
from deckwright.transport.spec import DeckEdit

__all__ = ["DOMAIN", "FIELD", "read"]

DOMAIN = EDIT_DOMAIN
_THERE = re.compile(r"\b(?:(in|inside|within|of|through|leaving|entering) (?:it|them)|there)\b", re.I)


def read(passage: Passage) -> None:
    terms.lift(passage)
    remarks.lift(passage)
    additions.lift(passage)
    scanning.read(passage, _GRAMMAR)
    terms.fuse_names(passage)
    terms.fuse_amounts(passage)
    terms.fuse_axes(passage)
    terms.fuse_qualifiers(passage)
    for match in passage.find("verb? seed (?=to|equals|number)"):
        passage.mark(match.all("verb"), "seed")
    common.read_common(passage)
    common.read_refusals(passage)
    added = passage.unclaimed("new_tally")
    passage.mark(added, FIELD)
    bodies: dict[int, str] = {}  # the one that each clause is about, by where it starts
    for clause in clauses_of(passage):
        try:
            for edit in edits_of(clause):
                _claim(passage, clause.own, edit)
                bodies |= {clause.own[0].start: edit.of} if edit.part == "body" else {}
        except UnreadError as unread:
            quote = passage.quote(unread.terms or clause.own)
            choices = [f'replace "{quote}" with "{each}"' for each in unread.wordings or ["..."]]
            passage.ask(unread.terms or clause.own, str(unread), [*choices, f'ignore "{quote}"'], UNREAD)
            passage.mark(clause.own, FIELD)
    for term in added:
        words, further = term.value
        earlier = [name for start, name in bodies.items() if name and start < term.start]
        if earlier and (pronoun := _THERE.search(words)):
            place = f"{pronoun[1] or 'in'} {earlier[-1].replace(',', '')}"
            words = words[: pronoun.start()] + place + words[pronoun.end() :]
        _claim(passage, [term], DeckEdit(what="new_tally", value=words, detail="further" * further))


def _claim(passage: Passage, words: list[Term], edit: DeckEdit) -> None:
    which = edit.value if edit.what == "new_tally" else edit.of.lower()
    passage.claim(words, FIELD, edit.model_dump(), f"{edit.what} {edit.axis} {edit.detail} {which}")


def _role(view: Passage, values: list[Term], kind: str) -> Role:
    """Values are scanned if "scan" is the verb before them. With steps they may be, unless they are bins."""
    before = view.preceding(values[0])
    verbs = [term.kind for term in before if term.kind in ("verb", "scan")]
    if verbs[-1:] == ["scan"]:
        return "setting"
    meshed = any(term.kind == "tally" or term.value in ("range", "bins") for term in before)
    is_range = any(term.kind in ("to", "dash") for term in values)
    return "possible" if is_range and not meshed and not view.unclaimed("scan") else "other"


def _sort_of(term: Term) -> str | None:
    if term.kind == "material" or (term.kind == "unknown" and materials.find(term.value)):
        return "material"
    return "particle" if term.kind == "particle" else None


_GRAMMAR = Grammar(
    _role,
    _role,
    _sort_of,
    results=("new_tally",),
    counts=("what", "particles"),
    headings=("what", "source", "body"),
)
