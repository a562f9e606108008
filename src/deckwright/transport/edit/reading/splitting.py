"""Splitting an instruction into clauses, each of which gives one edit or several."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.transport.edit.reading.clauses import AMOUNTS, BODY_NAMES, NAMES, Clause
from deckwright.transport.edit.reading.terms import BREAKS, FIELD

_LONGEST_CLAUSE = 40  # terms


def clauses_of(passage: Passage) -> list[Clause]:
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
            elif _would_be_lost(passage, waiting, words):  # it stays open
                waiting = []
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
        elif (last := own or found) and _widens(last[-1], waiting):
            verbs = [term for term in waiting if term.kind in ("verb", "pronoun", "to")]
            passage.mark(verbs, FIELD)
            last[-1] = Clause(passage, last[-1].own + [term for term in waiting if term not in verbs])
        elif own and _is_update(passage, waiting):
            own.append(
                Clause(passage, [*waiting, replace(waiting[-1], kind="accordingly", value="headroom")])
            )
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


def _would_be_lost(passage: Passage, waiting: list[Term], words: list[Term]) -> bool:
    """As "rotate the detector" would before "and leave the tallies alone", which looks up no such name."""
    orders = any(term.kind in ("verb", "unknown") for term in waiting)
    later = Clause(passage, words)
    volume = any(term.value == "volume" for term in later.all("what"))
    return orders and bool("keep" in later.verbs or volume or later.all("accordingly", "pointlike"))


def _widens(clause: Clause, words: list[Term]) -> bool:
    """As "apply that to all six layers" does."""
    kinds = {term.kind for term in words if term.value != "set"} - {"pronoun", "to", "in", "of"}
    of_matter = clause.all("density") or any(term.value == "density" for term in clause.all("what"))
    return (
        bool(of_matter and clause.new)
        and "each" in kinds
        and kinds <= {*BODY_NAMES, "unknown", "each", "count"}
    )


def _is_update(passage: Passage, words: list[Term]) -> bool:
    """As in "and update the tally"."""
    opens = bool(words) and passage.quote(words[:1]).lower() in ("update", "adjust", "extend", "adapt")
    return opens and {term.kind for term in words[1:]} - {"each"} in ({"tally"}, {"path"})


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
