"""Finished runs side by side."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from deckwright.report.numbers import with_error
from deckwright.study import domain, status
from deckwright.study.domain import Run, Table
from deckwright.study.paths import Study
from deckwright.study.plan import Plan

_MOST_ROWS = 60


class Finished(NamedTuple):
    study: Study
    point: str
    domain: str
    legend: str


def finished(study: Study) -> list[Finished]:
    """Its points that can be compared."""
    plan = Plan.of(study)
    return [
        Finished(
            study,
            point.name,
            str(plan.domain),
            f"{study.name}, {plan.scan.written(point.values)}" if plan.scan else study.name,
        )
        for point in plan.points
        if status.results(study, point)
    ]


def compare(points: Sequence[Finished], folder: Path) -> tuple[list[Table], list[Path]]:
    """Of one domain: their figures, where their specs differ, and plots in `folder` of shared curves."""
    physics = domain.load(points[0].domain)
    runs = [
        Run(study, point, physics.Spec.model_validate(Plan.of_point(study, point).spec), legend)
        for study, point, _, legend in points
    ]
    legends = [run.legend for run in runs]
    figures = _aligned(
        [
            (figure.label, f"{with_error(figure.value, figure.error)} {figure.unit}")
            for figure in physics.figures(run.study, run.point)
        ]
        for run in runs
    )
    specs = _aligned([(row.label, row.text) for row in physics.describe(run.spec)] for run in runs)
    tables = [
        Table("Results", ["", *legends], figures[:_MOST_ROWS]),
        Table("What differs", ["", *legends], [row for row in specs if len(set(row[1:])) > 1]),
    ]
    return [table for table in tables if table.rows], physics.overlay(runs, folder)


def _aligned(columns: Iterable[list[tuple[str, str]]]) -> list[list[str]]:
    """A row for each label. Where one repeats, its first goes beside the other run's first."""
    keyed = []
    for column in columns:
        seen: Counter[str] = Counter()
        cells = {}
        for label, text in column:
            seen[label] += 1
            cells[label, seen[label]] = text
        keyed.append(cells)
    keys = dict.fromkeys(key for cells in keyed for key in cells)
    return [[key[0], *(cells.get(key, "") for cells in keyed)] for key in keys]
