"""Reading an instruction into typed edits, without the deck. `naming` later finds what its words name."""

from itertools import groupby

from deckwright.request import common, scanning
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.sweeps import Grammar, Role
from deckwright.request.vocabulary import Term
from deckwright.study.domain import EDIT_DOMAIN
from deckwright.transport import materials
from deckwright.transport.edit import terms
from deckwright.transport.edit.clauses import Clause
from deckwright.transport.edit.meanings import UnreadError, edits_of
from deckwright.transport.edit.terms import BREAKS
from deckwright.transport.spec import DeckEdit

DOMAIN, FIELD = EDIT_DOMAIN, "edit"


def read(passage: Passage) -> None:
    terms.lift(passage)
    terms.lift_tallies(passage)
    scanning.read(passage, _GRAMMAR)
    terms.fuse_names(passage)
    terms.fuse_amounts(passage)
    for match in passage.find("verb? seed (?=to|equals|number)"):
        passage.mark(match.all("verb"), "seed")
    common.read_common(passage)
    common.read_refusals(passage)
    for term in passage.unclaimed("new_tally"):
        _claim(passage, [term], DeckEdit(what="new_tally", value=term.value))
    for clause in _clauses(passage):
        try:
            for edit in edits_of(clause):
                _claim(passage, clause.own, edit)
        except UnreadError as unread:
            quote = passage.quote(unread.terms or clause.own)
            choices = [f'replace "{quote}" with "{each}"' for each in unread.wordings or ["..."]]
            passage.ask(unread.terms or clause.own, str(unread), [*choices, f'ignore "{quote}"'], UNREAD)
            passage.mark(clause.own, FIELD)


def _claim(passage: Passage, words: list[Term], edit: DeckEdit) -> None:
    which = edit.value if edit.what == "new_tally" else edit.of.lower()
    passage.claim(words, FIELD, edit.model_dump(), f"{edit.what} {edit.axis} {edit.detail} {which}")


def _clauses(passage: Passage) -> list[Clause]:
    """Split at commas and "and". A clause takes what it leaves out from its neighbours."""
    found: list[Clause] = []
    for _, sentence in groupby(passage.terms, lambda term: term.sentence):
        own: list[Clause] = []
        waiting: list[Term] = []
        for is_break, run in groupby(sentence, lambda term: term.kind in BREAKS or bool(term.field)):
            if is_break:
                continue
            waiting += run
            if (clause := Clause(passage, waiting)).stands_alone:
                own.append(clause)
                waiting = []
        if own and waiting and waiting[0].kind in ("in", "of", "on", "axis"):  # "50 bins, in the dose tally"
            own[-1] = Clause(passage, own[-1].own + waiting)
        elif all(term.kind in ("verb", "pronoun") and term.value in (None, "use") for term in waiting):
            passage.mark(waiting, FIELD)  # "and run it"
        for at, clause in enumerate(own):
            clause.complete(own[at - 1] if at else None, own[at + 1 :])
        found += own
    for earlier, clause in zip(found, found[1:], strict=False):
        clause.earlier = earlier
    return found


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
