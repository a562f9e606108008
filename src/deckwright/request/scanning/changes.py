"""Answers that change a scan: "add 6 and 7 TeV", "extend to 8 TeV", "in steps of 1 TeV"."""

from deckwright.request.passage import Passage
from deckwright.request.ranges import Range, reaches, tidy
from deckwright.request.scanning import lists, stretches
from deckwright.request.scanning.lists import Run
from deckwright.request.scanning.search import GLUE, Search
from deckwright.request.scanning.stretches import Stretch
from deckwright.request.vocabulary import Term

_ENDS = ("comma", "stop", "and", "with")
_TRAILING = ("per_nucleon", "ion", "points", "to", "scan")


def read(search: Search, ranges: list[Stretch], runs: list[Run]) -> None:
    if not (ranges or _read_spacing(search)):
        for run in runs:
            if verb := _verb(search, run.terms, run.kind):
                if verb.kind == "extend":
                    _extend(search, run)
                else:
                    lists.add(search, run, effect="adds")
    for stretch in ranges:
        terms = sorted(stretch.terms + stretch.words, key=lambda term: term.start)
        if _verb(search, terms, stretch.measure.kind):
            search.add(stretch.terms, stretch.measure.kind, *stretches.values(search.view, stretch), "adds")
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
