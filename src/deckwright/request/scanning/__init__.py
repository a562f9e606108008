"""Reading scans. Each sweep is replaced by one of its values, so the domain goes on to read a single run.

Planning reads the request again for each point, and so learns which fields a sweep sets.
"""

from deckwright.request.passage import QUESTIONED, Passage
from deckwright.request.scanning import (
    changes,
    gathering,
    lists,
    pairing,
    removals,
    restating,
    rivals,
    shared_words,
    stretches,
    totals,
)
from deckwright.request.scanning.search import LEADS, Search, wording
from deckwright.request.scanning.stretches import Stretch
from deckwright.request.sweeps import SCAN, Grammar
from deckwright.request.vocabulary import Term


def read(passage: Passage, grammar: Grammar) -> None:
    """This comes before any claim, as it changes the terms."""
    search = Search(passage, grammar)
    ranges = stretches.find(search.view, grammar)
    runs = list(lists.find(search, {term for each in ranges for term in (*each.terms, *each.words)}))
    if passage.number:
        removals.read(search, runs)
        changes.read(search, ranges, runs)
    runs = [run for run in runs if not search.is_taken(run.terms[0])]
    _read_ranges(search, [each for each in ranges if not search.is_taken(each.first)], runs)
    gathering.read(search, runs)
    lists.read(search, [run for run in runs if not search.is_taken(run.terms[0])])
    passage.sweeps.sort(key=lambda sweep: sweep.start)
    shared_words.read(search, runs)
    rivals.read(search)
    pairing.read(search)
    if passage.sweeps:
        restating.read(search)
    if passage.sweeps or passage.earlier_sweeps:
        _read_counts(search)
        totals.read(search)
        _read_plots(search)
        for each in wording("one_density").finditer(passage.text):
            search.set_aside_between(*each.span())
    for marker in search.markers if not passage.sweeps else ():
        if search.aside.get(marker) == QUESTIONED:
            continue
        quote = search.view.quote([marker])
        text = (
            f'"{quote}" asks for several runs. Of what, and at which values? '
            'Write them like "from 1 to 5 GeV in steps of 1 GeV" or "each of 1, 2 and 5 GeV".'
        )
        passage.objections.ask(text, quote, [f'ignore "{quote}"'], SCAN)
        search.aside[marker] = QUESTIONED
    passage.replace(search.stand_ins, dict.fromkeys(search.markers, SCAN) | search.aside)


def _read_ranges(search: Search, ranges: list[Stretch], runs: list[lists.Run]) -> None:
    roles = [(each, search.grammar.range_role(search.view, each.terms, each.measure.kind)) for each in ranges]
    # With nothing else to scan, the word "scan" must mean a range that lacks its step.
    spaced = any(each.spacing and role != "other" for each, role in roles)
    wanted = search.markers and not spaced and not any(run.terms[1:] for run in runs)
    for stretch, role in roles:
        meant = stretch.spacing or wanted or _is_announced(search, stretch.first)
        if role == "setting" or (role == "possible" and meant):
            search.add(stretch.terms, stretch.measure.kind, *stretches.values(search.view, stretch))
            search.set_aside(stretch.words)


def _is_announced(search: Search, first: Term) -> bool:
    """Whether a range is the first thing after "scan", or follows another sweep with "and"."""
    clause: list[str] = []
    for term in reversed(search.view.preceding(first)):
        if term.kind == "scan":
            return "with" not in clause
        if search.is_taken(term):
            return bool(search.markers) and "and" in clause and not {"with", "cut"} & set(clause[-2:])
        if term.kind not in LEADS:
            clause.append(term.kind)
    return False


def _read_counts(search: Search) -> None:
    """The size of a sample is that of each point."""
    view, counts = search.view, search.grammar.counts
    count = f"~number ~(particle|syntax)? ~({'|'.join(counts)})"
    for match in view.find(
        f"{count} ~(and|comma|bracket|equals)? ~per_point | ~per_point (?=~(comma|equals)? {count})"
    ):
        search.set_aside(match.all("per_point"))
    for match in view.find(f"~({'|'.join(counts)}) ~per_point (?=~equals) | ~number ~per_point"):
        keyed = any(term.kind in counts for term in view.preceding(match.terms[0])[-2:])
        if keyed or match.terms[0].kind != "number" or view.quote(match.terms[:1]).lower().endswith("k"):
            search.set_aside(match.all("per_point"))
    for each in wording("per_point").finditer(view.text):
        search.set_aside_between(*each.span("words"))


def _read_plots(search: Search) -> None:
    """The summary plots the cross section against what is scanned, so asking for that changes nothing."""
    view = search.view
    search.set_aside(match.terms[0] for match in view.find("~plot (?=~given)"))
    headings = [term for term in view.terms if term.kind in search.grammar.headings]
    near = {
        term.value or term.kind
        for term in headings
        if any(each.start == other.start for each in search.stand_ins for other in view.following(term)[:4])
    }
    for match in view.find(f"(?<=given) ~versus ~({'|'.join(search.grammar.headings)})+ (?=~(stop|comma)|$)"):
        named = {term.value or term.kind for term in match.terms[1:]}
        # Where nothing names what is scanned, it is the energy.
        if named <= near or (named <= {"energy", "sqrt_s"} and near <= {"energy", "sqrt_s"}):
            search.set_aside(match.terms)
