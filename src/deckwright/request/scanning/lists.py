"""Lists in a request, and whether each is a scan: "7, 8 and 13 TeV", "lead, iron and concrete in turn"."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from deckwright.request import shared_units
from deckwright.request.questions import Question
from deckwright.request.ranges import Range, Values, reaches, tidy
from deckwright.request.scanning.search import GLUE, Search, wording
from deckwright.request.sweeps import LIST, Effect
from deckwright.request.vocabulary import Term

_JOINS = ("comma", "and", "or")
_DECADE = 10
_DECIMAL_COMMA = re.compile(r"(?<![\d,])(?!0,\d+ ?[a-zµμ])\d+,(?:\d\d?|\d{4,})(?![\d.]|,\d)")


class Run(NamedTuple):
    """Numbers, or names of one sort. It may be just one."""

    terms: list[Term]
    kind: str  # their dimension or sort
    named: bool


def find(search: Search, taken: set[Term]) -> Iterator[Run]:
    numbers = {"number", *search.view.vocabulary.base_units}
    run: list[Term] = []
    sort, joined = None, False
    for term in [*search.view.terms, Term("stop", None, 0, 0)]:
        if run and term.kind in _JOINS:
            joined = True
            continue
        own = None if term in taken else "amount" if term.kind in numbers else search.grammar.sort_of(term)
        named = sort != "amount"
        if run and not (joined and own == sort and (named or _goes_on(search, run, term))):
            yield Run(run, str(sort) if named else run[-1].kind, named)
            run = []
        run, sort, joined = [*run, term] if own else [], own, False


def _goes_on(search: Search, run: list[Term], term: Term) -> bool:
    """In "1 and 2 TeV, 500 events" and "7, 8 TeV, 20 GeV jets", the last number starts something else."""
    last, text = run[-1], search.view.text
    closed = run[1:] and re.search(r"[a-z&]", text[run[-2].end : last.start])
    shared_unit = run[0].kind == "number" and last.kind != "number"
    counts = any(each.kind in search.grammar.counts for each in search.view.following(term)[:1])
    is_sample = term.kind == "number" and counts and text[last.end : term.start].strip() == ","
    own = closed or shared_unit or term.after_filler or is_sample or _stands_alone(search, run, term)
    return last.kind in ("number", term.kind) and not own


def _stands_alone(search: Search, run: list[Term], term: Term) -> bool:
    """As the first number does in "seed 7, 13 TeV" and "mass=900, 13.6 TeV"."""
    first = run[0]
    if run[1:] or first.kind != "number" or term.kind == "number":
        return False
    lead = [each.kind for each in search.view.preceding(first)[-2:]]
    is_set = lead[-1:] == ["equals"]
    falls = first.value > 2 * term.value / term.unit_size and search.view.text[first.end : term.start] == ", "
    return "seed" in lead or (is_set and (falls or lead[0] in search.grammar.counts))


def read(search: Search, runs: list[Run]) -> None:
    view, markers = search.view, search.markers
    roles = [(run, search.grammar.list_role(view, run.terms, run.kind)) for run in runs if run.terms[1:]]
    sole = markers and not search.passage.sweeps and sum(role != "other" for _, role in roles) == 1
    only_list = len(roles) == 1
    for run, role in roles:
        quote = view.quote(run.terms)
        # The order matters, as some of these set aside the words that they find.
        meant = role != "other" and (
            (markers and (sole or not run.named or follows_marker(search, run)))
            or (not run.named and only_list and _counts_per_point(search))
            or (not run.named and _is_kept_apart(search, run))
            or (only_list and (is_counted(search, run) or _wants_both(search, run)))
        )
        undecided = re.search(r"\bor\b", quote, re.I)
        shares_unit = run.terms[0].kind == "number" != run.kind
        setting = role == "setting" or (role == "possible" and only_list and _is_a_series(search, run))
        if is_marked(search, run) or meant or (setting and not undecided):
            add(search, run)
            search.set_aside(view.unclaimed("paired") if only_list else ())  # it pairs with nothing
        elif role in ("setting", "doubtful") or (role == "possible" and shares_unit):
            text = f'Is "{quote}" a scan, with a run for each? If not, give each thing its own value.'
            choices = [f'replace "{quote}" with "each of {quote}"']
            add(search, run, Question(text=text, quote=quote, choices=choices, about=LIST))


def is_counted(search: Search, run: Run) -> bool:
    """ "Two runs, at 13 and 14 TeV"."""
    runs = re.compile(
        r" (?:separate |different )?(?:runs|samples|simulations|calculations|jobs|times)\b", re.I
    )
    counts = search.view.unclaimed("number")
    return any(each.value == len(run.terms) and runs.match(search.view.text, each.end) for each in counts)


def _is_a_series(search: Search, run: Run) -> bool:
    """Four rising values of one thing are not the sides of a box, or the cuts on the leading jets."""
    if run.named or run.kind == "number" or wording("of_one_run").search(search.view.text):
        return False
    if search.view.kind_before(run.terms[0]) in ("above", "over", "below", "under"):
        return False
    values = shared_units.values(run.terms)
    return len(values) > 3 and values == sorted(values)


def _wants_both(search: Search, run: Run) -> bool:
    """ "At both 13 and 14 TeV", "which is better, lead or iron?"."""
    view = search.view
    if run.named:
        return " or " in view.quote(run.terms) and bool(wording("either").search(view.text))
    both = [term for term in view.preceding(run.terms[0])[-1:] if view.spelling(term) == "both"]
    search.set_aside(both)
    return bool(both)


def _is_kept_apart(search: Search, run: Run) -> bool:
    """ "13 and 14 TeV, separately". Of names, the word may as well part the results."""
    view = search.view
    after = [term for term in view.following(run.terms[-1]) if term.kind not in ("comma", "bracket")][:1]
    apart = [term for term in after if view.spelling(term) in ("separately", "individually")]
    search.set_aside(apart)
    return bool(apart)


def _counts_per_point(search: Search) -> bool:
    """ "1000 events for each value" speaks of a scan."""
    count = f"~number ~({'|'.join(search.grammar.counts)})"
    spelt = search.view.find(f"{count} ~(per_point|each (?=~stop|~comma|$)) | ~per_point ~comma? {count}")
    return any(spelt) or bool(
        re.search(r"\dk (?:each|apiece|per point) *(?:[,.;]|$)", search.view.text, re.I)
    )


def is_marked(search: Search, run: Run) -> bool:
    """By words that can mean nothing else. "2 cm each of lead and iron" are layers, though."""
    view = search.view
    before = [term for term in view.preceding(run.terms[0]) if term.kind not in ("equals", "bracket")]
    if before and before[-1].kind == "each_of":
        sized = run.named and any(term.kind in ("length", "dimension") for term in before[-2:])
        if not (sized and view.quote(before[-1:]).lower() == "each of"):
            return True
    if run.kind == "material" and wording("crossing").search(view.text) and not search.markers:
        return False
    if turn := [term for term in before[-1 if run.named else -2 :] if term.kind == "in_turn"]:
        search.set_aside(turn)
        return True
    for term in view.following(run.terms[-1])[:4]:
        if term.kind == "in_turn":
            search.set_aside([term])
            return True
        if term.kind in ("and", "or") or term.kind in view.vocabulary.base_units:
            break
    return False


def follows_marker(search: Search, run: Run) -> bool:
    """As in "compare 5 cm of lead and iron", and "... and the material over lead and iron"."""
    glue = (*GLUE, *search.grammar.headings, "length", "energy")
    before = search.view.preceding(run.terms[0])
    rest = [term.kind for term in before if term.kind not in glue or search.is_taken(term)]
    return rest[-1:] == ["scan"] or any(term.kind == "over" for term in before[-2:])


def add(
    search: Search,
    run: Run,
    question: Question | None = None,
    effect: Effect = "new",
    further: Sequence[Term] = (),
) -> None:
    quote = search.view.quote(run.terms)
    values: Values = shared_units.values([*run.terms, *further])
    if not run.named and (comma := _DECIMAL_COMMA.search(quote)):
        text = f'Is "{comma[0]}" one number or two? Write a decimal point, or a space after the comma.'
        question = Question(text=text, quote=quote)
    elif not run.named and (doubt := shared_units.doubt(run.terms, quote)):
        question = doubt
    elif len(set(values)) < len(values):
        question = Question(text=f'"{quote}" has a value twice. Which values are meant?', quote=quote)
    elif not run.named and (gap := wording("ellipsis").search(quote)):
        stated = sum(term.start < run.terms[0].start + gap.start() for term in run.terms)
        values = [whole] if (whole := _filled(values, stated)) else values
    search.add(run.terms, run.kind, values, question, effect, further)


def _ratio(numbers: list[float], stated: int) -> float | None:
    """That of "1, 10, ..., 1000" or "1, 2, 4, ..., 64". Equal steps would reach the end of the first too."""
    if min(numbers) <= 0 or not 1 < stated < len(numbers):
        return None
    pairs = [*pairwise(numbers[:stated]), *pairwise(numbers[stated:])]
    ratio, *others = {tidy(after / before, 9) for before, after in pairs}
    goes_on = (ratio - 1) * (numbers[stated] - numbers[stated - 1]) > 0
    step = tidy(max(ratio, 1 / ratio), 9)
    is_plain = goes_on and not others and (pairs[1:] or step >= _DECADE)
    return step if is_plain and reaches(numbers[0], numbers[-1], step, log=True) else None


def _filled(values: Values, stated: int) -> Range | None:
    """The range of "10, 20, ..., 50", if all of these lie on it. So many stand before the dots."""
    numbers = [value for value in values if isinstance(value, float)]
    if ratio := _ratio(numbers, stated):
        return Range(start=numbers[0], stop=numbers[-1], step=ratio, log=True)
    steps = {tidy(after - before, 9) for before, after in pairwise(numbers[:stated])}
    steps |= {tidy(after - before, 9) for before, after in pairwise(numbers[stated:])}
    if stated < 2 or len(steps) != 1 or (step := steps.pop()) * (numbers[stated] - numbers[stated - 1]) <= 0:
        return None
    fits = reaches(numbers[0], numbers[-1], abs(step), log=False)
    return Range(start=numbers[0], stop=numbers[-1], step=abs(step)) if fits else None
