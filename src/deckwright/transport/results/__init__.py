"""The figures and plots of a transport point that has run."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from deckwright.phits import Limits, read_deck
from deckwright.phits.geometry.space import GeometryError
from deckwright.phits.output.axes import Series
from deckwright.report.numbers import with_error
from deckwright.report.scans import MOST_CURVES, evenly
from deckwright.study import files
from deckwright.study.domain import Run, Table
from deckwright.study.paths import Study
from deckwright.study.plan import Plan
from deckwright.study.status import VERIFY, verified
from deckwright.transport.results import scores
from deckwright.transport.results.scene import Scene
from deckwright.transport.results.scores import Score
from deckwright.transport.spec import Spec

_MOST_PLOTS = 24


def tables(study: Study, spec: Spec, point: str) -> list[Table]:
    results = verified(study, point)
    figures = list(figure_rows(results["figures"]))
    split = f" in {len(results['shards'])} shards" if "shards" in results else ""
    run = [
        results["engine"],
        f"{results['histories']:,}{split}",
        results["seed"],
        "\n".join(results["tallies"]),
    ]
    found = [
        Table("", ["Warnings"], [[flag["text"]] for flag in results["flags"]]),
        Table(f"Results, computed by {results['engine']}", ["Figure", "Value", "From"], figures),
        Table("Run", ["Computed by", "Histories", "Seed", "Tally files"], [run]),
    ]
    return [table for table in found if table.rows]


def figure_rows(figures: list[dict[str, Any]]) -> Iterator[list[str]]:
    """The bins of one tally stand under its title, which their labels all start with."""
    for (tally, _), group in groupby(figures, lambda figure: (figure["tally"], figure["name"])):
        own = list(group)
        title, *others = {figure["label"].rpartition(": ")[0] for figure in own}
        title = "" if others or len(own) == 1 else title
        if title:
            yield [f"{title}:", "", tally]
        for figure in own:
            value = f"{with_error(figure['value'], figure['error'])} {figure['unit']}"
            label = figure["label"]
            yield [f"  {label.removeprefix(f'{title}: ')}", value, ""] if title else [label, value, tally]


def plot(study: Study, spec: Spec, point: str, folder: Path) -> list[Path]:
    from deckwright.phits.plots import plot_geometry, plot_tally

    results, scene, found = _load(study, spec, point)
    drawn = []
    for at, score in enumerate(found, 1):
        own = [figure for figure in results["figures"] if figure["tally"] == score.file]
        if sum(series.values.size for series in score.tally.series) < 2:
            continue  # a single number is in the table
        drawn.append(folder / f"{at}_{_plain(Path(score.file).stem)}.png")
        plot_tally(
            score.shown,
            drawn[-1],
            title=f"{score.file}: {score.title}" if spec.deck else score.title,
            label=f"{score.quantity} [{score.unit}]",
            marks={
                f"{figure['label']}: {with_error(figure['value'], figure['error'])} {figure['unit']}": figure[
                    "at"
                ]
                for figure in own
                if figure["name"] not in ("value", "dose_rate")
            },
            linear=any(figure["unit"] == "cm" and figure["at"] is not None for figure in own),
        )
    try:
        plot_geometry(scene.deck, folder / "geometry.png")
    except GeometryError:  # such as cells that PHITS reads from a binary file
        return drawn
    return [*drawn, folder / "geometry.png"]


def overlay(runs: Sequence[Run], folder: Path) -> list[Path]:
    """A plot for each curve of the tallies, with a line for each point. Of many, evenly spaced ones."""
    from deckwright.phits.plots.overlay import plot_overlay

    shown, across_studies = evenly(runs, MOST_CURVES), len({run.study for run in runs}) > 1
    # Only what has the same meaning and unit shares a plot.
    panels: dict[tuple[int | str, str, str, int], dict[str, tuple[Score, Series]]] = {}
    ranges = set()
    for study, point, spec, legend in shown:
        results, _, found = _load(study, spec, point)
        seen: Counter[tuple[str, str, str]] = Counter()
        ranges |= {each["tally"] for each in results["figures"] if each["unit"] == "cm" and each["at"]}
        for at, score in enumerate(found, 1):
            curves = [each for each in score.shown.series if len(each.axes) == 1 and len(each.values) > 1]
            for number, series in enumerate(curves[:_MOST_PLOTS], 1):
                meaning = f"{score.quantity} [{score.unit}]", series.axes[0].name
                seen[kind := (series.particle, *meaning)] += 1
                # The points of a scan have their tallies in one order, but two studies need not.
                key = (*kind, seen[kind]) if across_studies else (at, *meaning, number)
                panels.setdefault(key, {})[legend] = score, series
    panels = {key: lines for key, lines in panels.items() if len(lines) > 1 or not across_studies}
    drawn: list[Path] = []
    for (_, label, _, _), lines in sorted(panels.items(), key=lambda panel: panel[0][3])[:_MOST_PLOTS]:
        score = next(iter(lines.values()))[0]
        drawn.append(folder / f"overlay_{len(drawn) + 1}_{_plain(Path(score.file).stem)}.png")
        alike = len({each.title for each, _ in lines.values()}) == 1
        some = f" ({len(shown)} of {len(runs)} points)" if len(shown) < len(runs) else ""
        engines = dict.fromkeys(each.tally.engine or "PHITS" for each, _ in lines.values())
        plot_overlay(
            {
                f"{legend}: {each.title}" if across_studies and not alike else legend: series
                for legend, (each, series) in lines.items()
            },
            drawn[-1],
            title=(score.title if alike else score.quantity) + some,
            label=label,
            credit=f"Computed by {' and '.join(engines)}",
            linear=score.file in ranges,
        )
    return drawn


def _load(study: Study, spec: Spec, point: str) -> tuple[dict[str, Any], Scene, list[Score]]:
    planned = Plan.of_point(study, point).points[0]
    verified = files.read_json(study.receipt(point, VERIFY))
    limits = Limits(**verified["limits"])
    scene = Scene(read_deck(study.decks / point / planned.deck, limits))
    return verified["results"], scene, scores.load(scene, spec, study.run(point), limits)[:_MOST_PLOTS]


def _plain(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9-]", "_", name)
