"""Answers that change a scan: "add 6 and 7 TeV", "extend to 8 TeV", "in steps of 1 TeV"."""

import math

from deckwright.request import shared_units
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.ranges import Range, Values, reaches, tidy
from deckwright.request.scanning import lists, stretches
from deckwright.request.scanning.lists import Run
from deckwright.request.scanning.search import GLUE, Search
from deckwright.request.scanning.stretches import Stretch
from deckwright.request.vocabulary import Term

_ENDS = ("comma", "stop", "and", "with")
_TRAILING = ("per_nucleon", "ion", "points", "to", "scan")
_FAR = 20  # times the nearest point


def read(search: Search, ranges: list[Stretch], runs: list[Run]) -> None:
    if not (ranges or _read_spacing(search)):
        for run in runs:
            if verb := _verb(search, run.terms, run.kind):
                if verb.kind == "extend":
                    _extend(search, run)
                elif run.named or not _asked_where(
                    search, run.terms, shared_units.values(run.terms), run.kind
                ):
                    lists.add(search, run, effect="adds")
    for stretch in ranges:
        terms = sorted(stretch.terms + stretch.words, key=lambda term: term.start)
        if _verb(search, terms, kind := stretch.measure.kind):
            if not _asked_where(
                search, terms, [stretch.value(stretch.first), stretch.value(stretch.last)], kind
            ):
                search.add(stretch.terms, kind, *stretches.values(search.view, stretch), "adds")
            search.set_aside(terms)


def _verb(search: Search, terms: list[Term], kind: str) -> Term | None:
    """The word which says that these values are further points. It is set aside with the words around it."""
    view = search.view
    before, after = view.preceding(terms[0]), view.following(terms[-1])
    lead, tail = [], []
    while before and before[-1].kind in (*GLUE, "scan", "to", "below", "energy_word"):
        lead.append(before.pop())
    while after and after[0].kind in _TRAILING:
        tail.append(after.pop(0))
    opening = ("and", "plus") if len(before) == 1 else ()
    verbs = [term for term in before[-1:] if term.kind in ("add", "extend", *opening)]
    verbs += [term for term in after[:1] if term.kind == "add"]
    rest = [term for term in after if term not in verbs]
    # "Add 14 TeV" would otherwise replace the energy of a single run.
    bare = kind == "energy" and not rest and view.quote(verbs or terms).lower().startswith("add")
    if not verbs or not (bare or any(sweep.kind == kind for sweep in search.passage.earlier_sweeps)):
        return None
    if rest and rest[0].kind in search.grammar.results:  # "add neutron fluence"
        return None
    if rest and rest[0].kind not in (*_ENDS, "particle"):
        text = 'Is "{}" a further point of the scan? Then add the value alone. If not, leave out "add".'
        search.ask_to_reword([*verbs, *terms], text)
        return None
    search.set_aside([*verbs, *lead, *tail])
    return verbs[0]


def _asked_where(search: Search, terms: list[Term], added: list[float], kind: str) -> bool:
    """After "Z masses of 80 and 100 GeV at 13 TeV", "also 8 TeV" is hardly a mass, though its unit fits."""
    view, sweeps = search.view, [each for each in search.passage.earlier_sweeps if each.kind == kind]
    scanned = [value for sweep in sweeps for value in _ends(sweep.values)]
    insists = any(term.kind in ("scan", "points") and term in search.aside for term in view.terms)
    if insists or sum(sweep.effect == "new" for sweep in sweeps) != 1:
        return False
    fixed = [
        term.value
        for quote in search.passage.earlier_quotes
        for term in Passage(quote.replace(sweeps[0].quote, ""), view.vocabulary).unclaimed(kind)
    ]
    strays = (value for value in added if not min(scanned) <= value <= max(scanned))
    if all(_factor(value, scanned) <= min(_factor(value, fixed), _FAR) for value in strays if value > 0):
        return False
    quote = view.quote(terms)
    text = f'Is "{quote}" a further point beside "{sweeps[0].quote}"? To scan something else too, rewrite it.'
    said = view.quote(sorted([*terms, *search.aside], key=lambda term: term.start))
    choices = [f'replace "{said}" with "add {quote} to the scan"', f'ignore "{said}"']
    search.passage.objections.ask(text, said, choices, UNREAD)
    search.set_aside(terms)
    return True


def _ends(values: Values) -> list[float]:
    return [
        float(end)
        for each in values
        for end in ((each.start, each.stop) if isinstance(each, Range) else [each])
    ]


def _factor(value: float, others: list[float]) -> float:
    """By which it differs from the nearest of them."""
    return min((max(value / other, other / value) for other in others if other > 0), default=math.inf)


def _extend(search: Search, run: Run) -> None:
    """Beyond the last range, in its steps."""
    earlier = [
        each for sweep in search.passage.earlier_sweeps if sweep.kind == run.kind for each in sweep.values
    ]
    last, end = (
        next((each for each in reversed(earlier) if isinstance(each, Range)), None),
        run.terms[-1].value,
    )
    step = last and (last.step or (None if last.log else tidy(abs(last[1] - last[0]))))
    if last and step and len(run.terms) == 1 and end > 0 and reaches(last.stop, end, step, last.log):
        search.add(
            run.terms, run.kind, [Range(start=last.stop, stop=end, step=step, log=last.log)], None, "adds"
        )
    else:
        search.ask_to_reword(
            search.view.terms, '"{}": the steps of the scan do not lead there. What should be added?'
        )
        search.set_aside(run.terms)


def _read_spacing(search: Search) -> bool:
    """An answer that is only a step or a count spaces an earlier range anew."""
    view, found = search.view, []
    for sweep in search.passage.earlier_sweeps:
        if sweep.effect == "new" and not sweep.term_kinds:
            old = sweep.values[0]
            is_log = (
                isinstance(old, Range) and old.log and not view.unclaimed("step", "every", "log", "linear")
            )
            joined = Passage(f"{'log ' * is_log}between {sweep.quote} {view.text}", view.vocabulary)
            for stretch in stretches.find(joined, search.grammar)[:1]:
                left = [term for term in joined.terms if term not in stretch.terms + stretch.words]
                if stretch.spacing and all(term.kind in ("between", "stop", "comma") for term in left):
                    found.append((sweep, *stretches.values(joined, stretch)))
    for sweep, values, question in found[-1:]:
        search.add(view.terms, sweep.kind, values, question, "respaces")
    return bool(found)
