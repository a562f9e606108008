"""Reading an instruction into typed edits, without the deck. `naming` later finds what its words name."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from deckwright.request import common, scanning
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.sweeps import Grammar, Role
from deckwright.request.vocabulary import Term
from deckwright.study.domain import EDIT_DOMAIN
from deckwright.transport import materials
from deckwright.transport.edit import additions, remarks, terms
from deckwright.transport.edit.clauses import AMOUNTS, NAMES, Clause
from deckwright.transport.edit.meanings import UnreadError, edits_of
from deckwright.transport.edit.terms import BREAKS
from deckwright.transport.spec import DeckEdit

DOMAIN, FIELD = EDIT_DOMAIN, "edit"
_LONGEST_CLAUSE = 40  # terms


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
    for term in passage.unclaimed("new_tally"):
        words, further = term.value
        _claim(passage, [term], DeckEdit(what="new_tally", value=words, detail="further" * further))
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
            words = list(run)
            if is_break:
                link = words[-1]
                continue
            if waiting and _is_listed(passage, waiting[-1], link, words):
                waiting.append(replace(link, kind="listed"))
            waiting += words
            if len(waiting) > _LONGEST_CLAUSE:  # it stays open
                waiting = []
            elif own and _only_lacks(own[-1], waiting):  # "make it denser, 2 g/cm3"
                comma = replace(passage.preceding(waiting[0])[-1], kind="equals")
                own[-1], waiting = Clause(passage, [*own[-1].own, comma, *waiting]), []
            elif (clause := Clause(passage, waiting)).stands_alone or clause.all("complaint"):
                own.append(clause)
                waiting = []
        if own and waiting and waiting[0].kind in ("in", "of", "on", "axis"):  # "50 bins, in the dose tally"
            own[-1] = Clause(passage, own[-1].own + waiting)
        elif all(
            term.kind in ("verb", "pronoun", "bracket") and term.value in (None, "use") for term in waiting
        ):
            passage.mark(waiting, FIELD)  # "and run it"
        for at, clause in enumerate(own):
            clause.complete(own[at - 1] if at else None, own[at + 1 :])
        found += own
    found = list(_joined(found))
    for earlier, clause in pairwise(found):
        clause.earlier = earlier
    return found


def _is_listed(passage: Passage, name: Term, link: Term, words: list[Term]) -> bool:
    """Whether a comma or an "and" stands between the names of two things."""
    later = takewhile(lambda term: term.kind in (*NAMES, "comma", "and"), [link, *passage.following(link)])
    return name.kind in NAMES and words[0].kind in NAMES and any(term.kind == "and" for term in later)


def _only_lacks(clause: Clause, value: list[Term]) -> bool:
    bare = all(term.kind in (*AMOUNTS, "per_nucleon") for term in value)
    return bare and not clause.new and bool(clause.all("what", "more"))


def _joined(clauses: list[Clause]) -> Iterator[Clause]:
    """One edit each: "The lead is 5 cm thick. Make it 7 cm", "The mesh is too coarse; use 100 bins"."""
    for at, clause in enumerate(clauses):
        if at and _leads_to(clauses[at - 1], clause):
            told = clauses[at - 1]
            for term in told.all("equals", "complaint"):
                term.kind = "was" if term.kind == "equals" and told.new else "what" if term.value else "of"
            clauses[at] = clause = Clause(clause.passage, told.own + clause.own)
        if not (clauses[at + 1 :] and _leads_to(clause, clauses[at + 1])):
            yield clause


def _leads_to(told: Clause, order: Clause) -> bool:
    quote = told.passage.quote
    states = any(quote([term]).lower() in ("is", "are") for term in told.all("equals"))
    if not states or told.all("verb") or order.names or not order.all(*AMOUNTS):
        return False
    if told.all("complaint"):
        of_bins = told.all("tally") and any(term.value in ("bins", "bin_width") for term in order.all("what"))
        return bool(order.all("pronoun") or of_bins or not order.all("what"))
    kinds = {term.kind for term in told.new}
    return bool(order.all("pronoun")) and len(kinds) == 1 and kinds <= {term.kind for term in order.new}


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
