"""The figures and plots of a transport point that has run."""

import re
from pathlib import Path

from deckwright.phits import Limits, read_deck
from deckwright.phits.geometry.space import GeometryError
from deckwright.report.numbers import with_error
from deckwright.study import files
from deckwright.study.domain import Table
from deckwright.study.paths import Study
from deckwright.study.plan import Plan
from deckwright.study.status import VERIFY
from deckwright.transport.results import scores
from deckwright.transport.results.scene import Scene
from deckwright.transport.spec import Spec

_MOST_PLOTS = 24


def tables(study: Study, spec: Spec, point: str) -> list[Table]:
    results = files.read_json(study.receipt(point, VERIFY))["results"]
    figures = [
        [figure["label"], f"{with_error(figure['value'], figure['error'])} {figure['unit']}", figure["tally"]]
        for figure in results["figures"]
    ]
    run = [results["engine"], f"{results['histories']:,}", results["seed"], "\n".join(results["tallies"])]
    found = [
        Table("", ["Warnings"], [[flag["text"]] for flag in results["flags"]]),
        Table(f"Results, computed by {results['engine']}", ["Figure", "Value", "From"], figures),
        Table("Run", ["Computed by", "Histories", "Seed", "Tally files"], [run]),
    ]
    return [table for table in found if table.rows]


def plot(study: Study, spec: Spec, point: str, folder: Path) -> list[Path]:
    from deckwright.phits.plots import plot_geometry, plot_tally

    planned = Plan.of(study).point(point)
    assert planned is not None
    verified = files.read_json(study.receipt(point, VERIFY))
    results, limits = verified["results"], Limits(**verified["limits"])
    scene = Scene(read_deck(study.decks / point / planned.deck, limits))
    drawn = []
    for at, score in enumerate(scores.load(scene, spec, study.run(point), limits)[:_MOST_PLOTS], 1):
        own = [figure for figure in results["figures"] if figure["tally"] == score.file]
        if sum(series.values.size for series in score.tally.series) < 2:
            continue  # a single number is in the table
        drawn.append(folder / f"{at}_{re.sub(r'[^A-Za-z0-9-]', '_', Path(score.file).stem)}.png")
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
