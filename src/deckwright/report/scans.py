"""A plan and the results of a scan as people read them, in the terminal and in the report."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, TypeVar

from deckwright.report import numbers
from deckwright.request import ranges
from deckwright.request.questions import Objections
from deckwright.study import domain, scan_objections, status
from deckwright.study.domain import Figure, Row, Table
from deckwright.study.paths import Study
from deckwright.study.plan import Plan
from deckwright.study.scan import Axis

T = TypeVar("T")
MOST_CURVES = 12
_MOST_VALUES, _MOST_FIGURES, _MOST_COLUMNS = 9, 8, 4
_MOST_BUILT = 100_000  # values; a refused scan is shown too, and may have any number


class Measured(NamedTuple):
    """One figure, at each point that has it."""

    name: str
    label: str
    unit: str
    place: int  # among the figures of its name and tally
    at: dict[str, Figure]

    @property
    def title(self) -> str:
        return f"{self.label} [{self.unit}]" if self.unit else self.label


def evenly(items: Sequence[T], most: int) -> list[T]:
    """All of them, or this many from the first to the last."""
    if len(items) <= most:
        return list(items)
    return [items[round(at * (len(items) - 1) / (most - 1))] for at in range(most)]


def rows(plan: Plan) -> list[tuple[Row, str]]:
    """The spec, each row with its origin. What changes over a scan is shown at its first point."""
    physics, scan = domain.load(str(plan.domain)), plan.scan
    ends = [plan.spec_of(point) for point in plan.points[:1] + plan.points[-1:]] if scan else []
    seeded = {"seed": (plan.spec or {}).get("seed")}
    first, *last = (
        physics.describe(physics.Spec.model_validate(spec | seeded)) for spec in ends or [plan.spec or {}]
    )
    found: list[tuple[Row, str]] = [
        (row, "first point" if last and row not in last[0] else plan.origin(row.field)) for row in first
    ]
    if scan:
        each = {physics.COUNTED: "{} at each point", "seed": "{}; each point's is derived from it"}
        found = [(Row("scan", "Scan", _values(axis)), plan.origin("scan")) for axis in scan.axes] + [
            (row._replace(text=each.get(row.field, "{}").format(row.text)), origin) for row, origin in found
        ]
    if scan and plan.points:
        total = sum(plan.spec_of(point)[physics.COUNTED] or 0 for point in plan.points)
        counted = f", {total:,} {physics.COUNTED} in all" if total else ""  # a user's deck has its own count
        found.append((Row("", "Size", f"{len(plan.points):,} points{counted}"), "derived"))
    if any(point.costs for point in plan.points):
        time, disk = numbers.duration(plan.cost.seconds), numbers.size(plan.cost.bytes)
        found.append((Row("", "Estimate", f"roughly {time} of CPU and {disk} of disk"), "derived"))
    return found


def source_words(plan: Plan, field: str) -> str:
    """The user's words from which a model took a value."""
    quotes = {
        f'"{words}"': None
        for path, sources in plan.glossed.items()
        if f"{path}.".startswith(f"{field}.") or field.startswith(f"{path}.")
        for words in sources
    }
    return f", from {', '.join(quotes)}" if quotes else ""


def _values(axis: Axis) -> str:
    if (size := ranges.size(axis.values)) > _MOST_BUILT:
        return f"{axis.label}: {size:.3g} values"
    shown = [value if isinstance(value, str) else f"{value:.12g}" for value in axis.points]
    if len(shown) > _MOST_VALUES:
        shown = [*shown[:4], "…", *shown[-2:]]
    return f"{axis.label} = {', '.join(shown)} {axis.unit}".rstrip() + f" ({len(axis.points):,} values)"


def measured(study: Study, plan: Plan) -> list[Measured]:
    """The figures of the points that have run. Only those with one meaning and unit are put together.

    A tally may give more figures at one point than at another, so repeated names are numbered over the scan.
    """
    physics = domain.load(str(plan.domain))
    found: dict[tuple[str, str, str, int], dict[str, Figure]] = {}
    for point in plan.points:
        seen: Counter[tuple[str, str, str]] = Counter()
        for figure in physics.figures(study, point.name) if status.results(study, point) else ():
            seen[kind := (figure.name, figure.tally, figure.unit)] += 1
            found.setdefault((*kind, seen[kind]), {})[point.name] = figure
    kept: list[Measured] = []
    numbered: Counter[str] = Counter()
    for (name, _, unit, place), at in sorted(found.items(), key=lambda item: -len(item[1])):
        numbered[name] += 1
        unique = name if numbered[name] == 1 else f"{name}_{numbered[name]}"
        kept.append(Measured(unique, _shared_label(name, at), unit, place, at))
    return kept


def foremost(figures: list[Measured], most: int = _MOST_FIGURES) -> list[Measured]:
    """The bins of one tally must not crowd out the other results."""
    return sorted(figures, key=lambda each: each.place)[:most]


def _shared_label(name: str, at: dict[str, Figure]) -> str:
    """ "Dose in lead" and "Dose in iron" give "Dose"."""
    labels = [figure.label.split() for figure in at.values()]
    words = [each[0] for each in takewhile(lambda each: len(set(each)) == 1, zip(*labels, strict=False))]
    while (
        words
        and any(words != label for label in labels)
        and (len(words[-1]) <= 2 or words[-1] in ("behind", "from"))
    ):
        words.pop()
    return " ".join(words).rstrip(",:") or name.replace("_", " ")


def table(study: Study, plan: Plan) -> Table:
    """A line for each point."""
    assert plan.scan
    columns, lines = foremost(measured(study, plan), _MOST_COLUMNS), []
    for point in plan.points:
        results = status.results(study, point)
        figures = (column.at.get(point.name) for column in columns)
        lines.append(
            [
                *(axis.written(point.values[axis.name]) for axis in plan.scan.axes),
                *(numbers.with_error(figure.value, figure.error) if figure else "" for figure in figures),
                ("flagged" if results.get("flags") else "done") if results else status.state(study, point),
            ]
        )
    header = [*(axis.label for axis in plan.scan.axes), *(column.title for column in columns), "Status"]
    return Table("Results", header, lines)


def warnings(study: Study, plan: Plan) -> list[str]:
    """What the checks of the points flagged, each thing once."""
    assert plan.scan
    said = {
        plan.scan.written(point.values): Objections(notes=[flag["text"] for flag in results.get("flags", ())])
        for point in plan.points
        if (results := status.results(study, point))
    }
    scan_objections.gather(said, merged := Objections())
    return merged.notes
