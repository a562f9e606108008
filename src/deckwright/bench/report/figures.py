"""Success by track, success beside cost, and failures by cause."""

import shutil
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from deckwright.bench.report.causes import CAUSES
from deckwright.bench.report.rows import Row
from deckwright.report.scan_plots import picture

_COST = "#c62828"


def draw(rows: list[Row], folder: Path) -> list[Path]:
    answered = [row for row in rows if row.answers]
    wanted = {
        "success": (_by_track, answered),
        "cost": (_beside_cost, [row for row in answered if row.track == "reproduce"]),
        "causes": (_by_cause, [row for row in answered if row.failures]),
    }
    shutil.rmtree(folder / "plots", ignore_errors=True)
    paths = []
    for name, (plotter, chosen) in wanted.items():
        if chosen:
            paths.append(folder / "plots" / f"{name}.png")
            with picture(paths[-1]) as plot:
                plotter(plot, chosen)
    return paths


def _by_track(plot: Axes, rows: list[Row]) -> None:
    tracks, labels = _distinct(row.track for row in rows), _distinct(row.label for row in rows)
    width = 0.8 / max(len(labels), 2)
    for at, label in enumerate(labels):
        own = [row for row in rows if row.label == label]
        places = [tracks.index(row.track) + (at - (len(labels) - 1) / 2) * width for row in own]
        _rates(plot, places, own, width, label)
    plot.set_xticks(range(len(tracks)), [track.title() for track in tracks])
    plot.set_xlim(-0.6, len(tracks) - 0.4)
    _legend(plot)


def _beside_cost(plot: Axes, rows: list[Row]) -> None:
    """A local model has no price, so its cost is time."""
    places = [float(at) for at in range(len(rows))]
    _rates(plot, places, rows, 0.6)
    plot.set_xticks(places, [row.label.replace(" ", "\n", 1) for row in rows])
    plot.set(title="Reproduce", xlim=(-0.8, len(rows) - 0.2))
    measure = "cost" if any(row.spent["cost"] for row in rows) else "seconds"
    right = plot.twinx()
    right.plot(places, [row.spent[measure] or 0 for row in rows], "D", color=_COST, clip_on=False)
    right.set_ylabel(f"{measure} for a task", color=_COST)
    right.set_ylim(bottom=0)


def _by_cause(plot: Axes, rows: list[Row]) -> None:
    names, start = [f"{row.track.title()}: {row.label}" for row in rows], np.zeros(len(rows))
    for at, cause in enumerate(CAUSES):
        if any(counts := [row.causes[cause] for row in rows]):
            plot.barh(names, counts, 0.6, start, label=cause, color=f"C{at}")
            start = start + counts
    plot.set(xlabel="tasks not solved", ylim=(len(rows) - 0.2, -0.8))
    plot.xaxis.set_major_locator(MaxNLocator(integer=True))
    _legend(plot)


def _rates(plot: Axes, places: list[float], rows: list[Row], width: float, label: str = "") -> None:
    rates = np.array([row.success for row in rows])
    reach = abs(np.array([row.interval for row in rows]).T - rates)
    plot.bar(places, rates, width, yerr=reach, capsize=3, label=label)
    plot.set(ylabel="solved, with 95% interval", ylim=(0, 1.03))
    plot.yaxis.set_major_formatter(PercentFormatter(1))


def _legend(plot: Axes) -> None:
    plot.figure.legend(loc="outside upper center", ncols=3, frameon=False)


def _distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
