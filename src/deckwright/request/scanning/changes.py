"""Answers that change a scan: "add 6 and 7 TeV", "extend to 8 TeV", "in steps of 1 TeV"."""

import math
from collections.abc import Sequence

from deckwright.request import shared_units
from deckwright.request.intents import terms_of, wording
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD, rewritings
from deckwright.request.ranges import Range, Values, reaches, tidy
from deckwright.request.scanning import lists, stretches
from deckwright.request.scanning.lists import Run
from deckwright.request.scanning.search import GLUE, Search
from deckwright.request.scanning.stretches import Stretch
from deckwright.request.sweeps import Sweep
from deckwright.request.vocabulary import Term, Vocabulary

_JOINS = ("comma", "stop", "and")
_LEADING = (*GLUE, "scan", "to", "energy_word", "per_point")
_TRAILING = ("per_nucleon", "ion", "points", "to", "scan")
_OF_A_SAMPLE = ("number", "each", "per_point", "seed", "with", "equals", *_JOINS)
_FAR = 20  # times the nearest point


def read(search: Search, ranges: list[Stretch], runs: list[Run]) -> None:
    for match in search.view.find("~negation ~scan (?=~(comma|stop|equals))"):  # "no scan, just 13 TeV"
        search.set_aside(match.terms)
        search.markers.remove(match.terms[-1])
    if not (ranges or _read_spacing(search)):
        for run in runs:
            if not search.is_taken(run.terms[0]):
                _read_values(search, run)
    for stretch in ranges:
        terms, kind = sorted(stretch.terms + stretch.words, key=lambda term: term.start), stretch.measure.kind
        named = _named(search, terms, kind)
        if _verb(search, terms, kind, named):
            ends = [stretch.value(stretch.first), stretch.value(stretch.last)]
            if not (
                _asked_unit(search, terms, kind) or (not named and _asked_where(search, terms, ends, kind))
            ):
                search.add(stretch.terms, kind, *stretches.values(search.view, stretch), "adds")
                _assign(search, named)
            search.set_aside(terms)


def _read_values(search: Search, run: Run) -> None:
    named = None if run.named else _named(search, run.terms, run.kind)
    if not (verb := _verb(search, run.terms, run.kind, named)) or _asked_unit(search, run.terms, run.kind):
        return
    lead = search.view.text[: run.terms[0].start]
    if not run.named and (verb.kind == "extend" or wording("as_far_as").search(lead)):
        _extend(search, run, named, by=bool(wording("by").search(lead)))
    elif run.named or named or not _asked_where(search, run.terms, shared_units.values(run.terms), run.kind):
        lists.add(search, run, effect="adds")
        _assign(search, named)


def _assign(search: Search, named: Sweep | None) -> None:
    """Tell the change that was just read which sweep it is of."""
    if named:
        search.passage.sweeps.append(search.passage.sweeps.pop().model_copy(update={"changes": named.key}))


def _scans(search: Search, kind: str) -> list[Sweep]:
    return [sweep for sweep in search.passage.earlier_sweeps if sweep.kind == kind and sweep.effect == "new"]


def _names(search: Search, sweep: Sweep) -> set[tuple[str, object]]:
    """The meanings of the words that say what is scanned, such as "top mass" or "jet pT >"."""
    claims = [claim for claim in search.passage.earlier_claims if sweep.quote in claim.quote]
    terms = [term for claim in claims for term in terms_of(claim.quote, search.view.vocabulary)]
    return {(term.kind, term.value) for term in terms} | {(claim.field, None) for claim in claims}


def _leads(search: Search, term: Term) -> bool:
    """Whether this word before a value says nothing of what it is."""
    return term.kind in _LEADING or search.view.spelling(term) == "up to"


def _named(search: Search, terms: list[Term], kind: str) -> Sweep | None:
    """The one scan that these values are said to be of, in the words that it was asked for with."""
    before = search.view.preceding(terms[0])
    naming = [term for term in before if term.kind == "over" or not _leads(search, term)]
    said = {(term.kind, term.value) for term in naming if term.kind not in ("add", "extend", "and")}
    found = [sweep for sweep in _scans(search, kind) if said and said <= _names(search, sweep)]
    return found[0] if len(found) == 1 else None


def _verb(search: Search, terms: list[Term], kind: str, named: Sweep | None) -> Term | None:
    """The word which says that these values are further points. It is set aside with the words around it."""
    view = search.view
    before, after = view.preceding(terms[0]), view.following(terms[-1])
    names = _names(search, named) if named else set()

    def restates(term: Term) -> bool:
        source = ("particle", search.passage.earlier.get("particle")) if kind != "particle" else None
        return (term.kind, term.value) in (*names, source) and term.kind not in ("add", "extend")

    lead, tail = [], []
    while before and (_leads(search, before[-1]) or restates(before[-1])):
        lead.append(before.pop())
    while after and (after[0].kind in _TRAILING or restates(after[0])):
        tail.append(after.pop(0))
    opening = ("and", "plus") if len(before) == 1 and not any(map(restates, lead)) else ()
    verbs = [term for term in before[-2:] if term.kind == "extend" and before[-1].kind == "add"]
    verbs += [term for term in before[-1:] if term.kind in ("add", "extend", *opening)]
    verbs += [term for term in after[:1] if term.kind == "add"]
    rest = [term for term in after if term not in verbs]
    if not verbs or not any(sweep.kind == kind for sweep in search.passage.earlier_sweeps):
        # "Add 14 TeV" would otherwise replace an energy that is a default, or that of a deck.
        bare = kind == "energy" and not rest and view.quote(verbs or terms).lower().startswith("add")
        if not (verbs and bare) or {"sqrt_s", "energy"} & search.passage.earlier.keys():
            return None
    if rest and rest[0].kind in search.grammar.results:  # "add neutron fluence"
        return None
    if kind == "number" and rest and rest[0].kind in search.grammar.counts:  # "add 5000 events"
        return None
    surrounds = kind == "material" and any(term.kind == "in" for term in lead)  # "also in air"
    if surrounds or not _holds_for_all(search, rest):
        text = 'Is "{}" a further point of the scan? Only "{}" can differ there. If not, leave out "{}".'
        said = view.quote([*verbs, *terms, *(term for term in rest if term.kind != "stop")])
        value, verb = view.quote(terms), view.quote(verbs[:1])
        _ask(
            search,
            text.format(said, value, verb),
            said,
            f"add {value} to the scan",
            said.replace(verb, "", 1).strip(),
        )
        search.set_aside([*verbs, *lead, *terms, *tail, *rest])
        return None
    search.set_aside([*verbs, *lead, *tail])
    return verbs[0]


def _holds_for_all(search: Search, rest: list[Term]) -> bool:
    """After "add 250 MeV", a sample or a plot is that of every point. "Alphas" would be meant of one."""
    for place, term in enumerate(rest):
        if term.kind in search.grammar.results and rest[0].kind in _JOINS:
            return True
        is_count = term.kind in search.grammar.counts and place and rest[place - 1].kind == "number"
        is_amount = term.kind in search.view.vocabulary.base_units or search.grammar.sort_of(term)
        if not (is_count or term.kind in _OF_A_SAMPLE or (rest[0].kind in _JOINS and not is_amount)):
            return False
    return True


def _ask(search: Search, text: str, said: str, *wordings: str) -> None:
    search.passage.objections.ask(text, said, rewritings(said, wordings), UNREAD)


def _said(search: Search, terms: list[Term]) -> str:
    """These values with the words that add them."""
    return search.view.quote([*terms, *search.aside])


def _asked_unit(search: Search, terms: list[Term], kind: str) -> bool:
    """The energies of one scan are all per nucleon, or all those of the whole ion."""
    scans = _scans(search, kind)
    if kind != "energy" or len(scans) != 1:
        return False
    is_said = any(term.kind == "per_nucleon" for term in search.view.terms)
    is_scanned = ("per_nucleon", None) in _names(search, scans[0]) or search.passage.earlier.get(
        "per_nucleon"
    )
    if is_said == bool(is_scanned):
        return False
    said, value = _said(search, terms), search.view.quote(terms)
    if is_scanned:
        text = f'The energies of the scan are per nucleon. Is "{value}" so too?'
        _ask(search, text, said, f"add {value} per nucleon")
    else:
        _ask(
            search, f'The energies of the scan are not per nucleon. What is "{said}" for the whole ion?', said
        )
    search.set_aside(terms)
    return True


def _asked_where(search: Search, terms: list[Term], added: list[float], kind: str) -> bool:
    """After "Z masses of 80 and 100 GeV at 13 TeV", "also 8 TeV" is hardly a mass, though its unit fits."""
    view, scans = search.view, _scans(search, kind)
    if len(scans) != 1 or any(term.kind == "scan" and term in search.aside for term in view.terms):
        return False
    values = [each for sweep in search.passage.earlier_sweeps if sweep.kind == kind for each in sweep.values]
    whole = scans[0].model_copy(update={"values": values})
    if belongs(added, whole, search.passage.earlier_quotes, view.vocabulary):
        return False
    quote = view.quote(terms)
    text = f'Is "{quote}" a further point beside "{whole.quote}"? To scan something else too, rewrite it.'
    _ask(search, text, _said(search, terms), f"add {quote} to the scan")
    search.set_aside(terms)
    return True


def belongs(values: list[float], sweep: Sweep, quotes: Sequence[str], words: Vocabulary) -> bool:
    """Whether these lie near the sweep, and nearer than to any other amount of its kind in the quotes."""
    scanned = _ends(sweep.values)
    fixed = [
        term.value
        for quote in quotes
        for term in Passage(quote.replace(sweep.quote, ""), words).unclaimed(sweep.kind)
    ]
    strays = (value for value in values if not min(scanned) <= value <= max(scanned))
    return all(_factor(value, scanned) <= min(_factor(value, fixed), _FAR) for value in strays if value > 0)


def _ends(values: Values) -> list[float]:
    return [
        float(end)
        for each in values
        for end in ((each.start, each.stop) if isinstance(each, Range) else [each])
    ]


def _factor(value: float, others: list[float]) -> float:
    """By which it differs from the nearest of them."""
    return min((max(value / other, other / value) for other in others if other > 0), default=math.inf)


def _extend(search: Search, run: Run, named: Sweep | None, by: bool) -> None:
    """Beyond the last range, in its steps."""
    earlier = [
        each
        for sweep in search.passage.earlier_sweeps
        if sweep.kind == run.kind and (not named or named.key in (sweep.key, sweep.changes))
        for each in sweep.values
    ]
    last, end = (
        next((each for each in reversed(earlier) if isinstance(each, Range)), None),
        run.terms[-1].value,
    )
    if last and by:
        end = tidy(last.stop + math.copysign(end, last.stop - last.start))
    step = last and (last.step or (None if last.log else tidy(abs(last[1] - last[0]))))
    if last and step and len(run.terms) == 1 and end > 0 and reaches(last.stop, end, step, last.log):
        further = Range(start=last.stop, stop=end, step=step, log=last.log)
        search.add(run.terms, run.kind, [further], None, "extends")
        _assign(search, named)
    else:
        said, value = _said(search, run.terms), search.view.quote(run.terms)
        text = f'"{said}": the steps of the scan do not lead there. What should be added?'
        _ask(search, text, said, *([] if by else [f"add {value} to the scan"]))
        search.set_aside(run.terms)


def _span(search: Search, sweep: Sweep) -> str:
    """The words of a range, as far as answers have extended it."""
    further = [
        end
        for each in search.passage.earlier_sweeps
        if each.effect == "extends" and each.kind == sweep.kind and each.entry > sweep.entry
        if each.changes in ("", sweep.key)
        for end in _ends(each.values)
    ]
    if not further:
        return sweep.quote
    ends = _ends(sweep.values) + further
    return f"{min(ends):.12g} to {max(ends):.12g} {sweep.unit}"


def _read_spacing(search: Search) -> bool:
    """An answer that is only a step or a count, and perhaps a sample size, spaces an earlier range anew."""
    view, earlier, found, waiting = search.view, search.passage.earlier_sweeps, [], []
    for sweep in (sweep for sweep in earlier if sweep.effect == "new" and not sweep.term_kinds):
        later = [each for each in earlier if each.effect == "respaces" and each.entry > sweep.entry]
        latest = [sweep, *(each for each in later if each.kind == sweep.kind)][-1]
        old = latest.values[0]
        is_log = isinstance(old, Range) and old.log and not view.unclaimed("step", "every", "log", "linear")
        lead = f"{'log ' * is_log}between {_span(search, sweep)} "
        joined = Passage(lead + wording("around_a_spacing").sub("", view.text), view.vocabulary)
        for stretch in stretches.find(joined, search.grammar)[:1]:
            read = [*stretch.terms, *stretch.words, *_sample(search, joined)]
            left = [term for term in joined.terms if term not in read]
            if stretch.spacing and all(term.kind in ("between", *_JOINS) for term in left):
                words = [term for term in view.terms if term not in _sample(search, view)]
                found.append((sweep, words, *stretches.values(joined, stretch)))
                waiting += found[-1:] if latest.question else []
    is_awaited = len(waiting) == 1
    for sweep, words, values, question in waiting if is_awaited else found[-1:]:
        search.add(words, sweep.kind, values, question, "respaces")
        _assign(search, sweep if is_awaited else None)
    return bool(found)


def _sample(search: Search, view: Passage) -> list[Term]:
    size = f"(?<=comma|stop|and) ~number ~({'|'.join(search.grammar.counts)}) ~(each|per_point)?"
    return [term for match in view.find(size) for term in match.terms]
