"""The report's tables. One with no rows is left out."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, permutations
from typing import NamedTuple, get_args

from deckwright.bench.answers import Verdict
from deckwright.bench.report.causes import CAUSES
from deckwright.bench.report.rows import SHIFTS, Row
from deckwright.bench.results import Result

Line = list[object]
_LOOP = ("better", "same", "worse", "mended", "broken")
_LONGEST_EVIDENCE = 240


class Table(NamedTuple):
    header: list[str]
    lines: list[Line]


def of(rows: list[Row]) -> dict[str, Table]:
    """By the names that the template knows. Every line begins with its track and method."""
    scored = [row for row in rows if row.scores]
    asked = [row for row in rows if row.track == "requests"]
    verdicts, shifts = get_args(Verdict), [f"EX {shift:+.2f}" if shift else "as set" for shift in SHIFTS]
    layouts = {
        "success": (["solved", "rate", "95% interval", "strict", "mean CMS", "unreachable"], rows, _success),
        "spent": (["tokens read", "tokens written", "cost", "seconds"], rows, _spent),
        "causes": (CAUSES, scored, lambda row: [[row.causes[cause] for cause in CAUSES]]),
        "requests": (verdicts, asked, lambda row: [_counted(row, verdicts)]),
        "loop": (_LOOP, scored, lambda row: [[row.loop[key] for key in _LOOP]] if row.loop else []),
        "weights": ([*shifts, "rank changes"], scored, lambda row: _sensitivity(row, scored)),
        "kinds": (["kind of task", "solved"], rows, _kinds),
        "failures": (["task", "cause", "evidence"], scored, _failures),
    }
    found = {
        name: Table(
            ["track", "method", *header],
            [[row.track, row.label, *line] for row in chosen for line in lines(row)],
        )
        for name, (header, chosen, lines) in layouts.items()
    }
    return {name: table for name, table in found.items() if table.lines}


def _success(row: Row) -> Iterator[Line]:
    interval = "{:.0%} to {:.0%}".format(*row.interval) if row.interval else "–"
    strict = sum(each.strict for each in row.scores) if row.scores else "–"
    rate, cms = _shown(row.success, ".0%"), _shown(row.cms, ".3f")
    yield [_solved(row.answers), rate, interval, strict, cms, row.unreachable]


def _spent(row: Row) -> Iterator[Line]:
    yield [*map(_shown, row.spent.values(), (",.0f", ",.0f", ".3g", ".1f"))]


def _counted(row: Row, verdicts: tuple[str, ...]) -> Line:
    counts = Counter(str(each.verdict) for each in row.answers)
    return [counts[verdict] for verdict in verdicts]


def _sensitivity(row: Row, rows: list[Row]) -> Iterator[Line]:
    """The rank changes if the row leads another under some weights, and trails it under others."""
    ours = [row.shifted(shift) or 0 for shift in SHIFTS]
    rivals = ([other.shifted(shift) or 0 for shift in SHIFTS] for other in rows if other.track == row.track)
    swaps = any(
        a > b and c < d
        for theirs in rivals
        for (a, b), (c, d) in permutations(zip(ours, theirs, strict=True), 2)
    )
    yield [*(f"{rate:.0%}" for rate in ours), "yes" if swaps else "no"]


def _kinds(row: Row) -> Iterator[Line]:
    def kind(each: Result) -> str:
        if each.track == "reproduce":
            return "beyond the typed spec" if each.beyond_spec else "within the typed spec"
        return f"{each.category}, information {each.information}" if each.information else each.category

    return ([name, _solved([*group])] for name, group in groupby(sorted(row.answers, key=kind), kind))


def _failures(row: Row) -> Iterator[Line]:
    for (task, _), failure in row.failures.items():
        yield [task, failure.cause, failure.evidence[:_LONGEST_EVIDENCE]]


def _solved(answers: list[Result]) -> str:
    return f"{sum(each.solved for each in answers)} of {len(answers)}"


def _shown(value: float | None, style: str) -> str:
    return "–" if value is None else format(value, style)
