"""A figure against the scanned values: curves, and a heat map for two axes."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure

from deckwright.report.scans import MOST_CURVES, Measured, evenly
from deckwright.request.ranges import Value
from deckwright.study import files
from deckwright.study.plan import Point
from deckwright.study.scan import Axis, Scan

_FAILED = "#c62828"
_LOG_SPAN = 50  # the ratio of largest to smallest from which values are drawn on a logarithmic scale
# Labels hold the user's words, which are not to be typeset.
_STYLE: dict[Any, Any] = {
    "font.size": 11,
    "text.parse_math": False,
    "text.usetex": False,
    "axes.formatter.limits": (-3, 6),
}


def draw(measured: Measured, scan: Scan, points: list[Point], failed: set[str], folder: Path) -> list[Path]:
    varied = [axis for axis in scan.axes if len(axis.points) > 1] or scan.axes[:1]
    along, *across = sorted(varied, key=lambda axis: (not axis.numeric, -len(axis.points)))
    stem = re.sub(r"[^A-Za-z0-9]+", "_", measured.name)
    paths = [folder / f"scan_{stem}.png"]
    with picture(paths[-1]) as plot:
        _curves(plot, measured, along, across, points, failed)
    if len(across) == 1:
        paths.append(folder / f"heat_map_{stem}.png")
        with picture(paths[-1]) as plot:
            _heat_map(plot, measured, along, across[0], points, failed)
    return paths


@contextmanager
def picture(path: Path) -> Iterator[Axes]:
    with matplotlib.rc_context(_STYLE), files.replacing(path) as partial:
        figure = Figure(figsize=(7, 4.6), layout="constrained")
        yield figure.subplots()
        # The ticks of a logarithmic axis are formulas of matplotlib's own.
        for each in figure.axes:
            for axis in (each.xaxis, each.yaxis):
                for label in axis.get_ticklabels(which="both") if axis.get_scale() == "log" else ():
                    label.set_parse_math(True)
        figure.savefig(partial, format="png", dpi=150)


def colours(count: int) -> list[Any]:
    """Many are shaded in their order."""
    few = ["#1f5fa8", "#d9730d"]
    return list(matplotlib.colormaps["viridis"](np.linspace(0, 0.88, count))) if count > 2 else few[:count]


def is_wide(values: Sequence[float]) -> bool:
    return bool(values) and min(values) > 0 and max(values) > _LOG_SPAN * min(values)


def _curves(
    plot: Axes, measured: Measured, along: Axis, across: list[Axis], points: list[Point], failed: set[str]
) -> None:
    def place(point: Point) -> float:
        return along.place(point.values[along.name])

    lines: dict[str, list[Point]] = {}
    for point in sorted(points, key=lambda point: [axis.place(point.values[axis.name]) for axis in across]):
        lines.setdefault(", ".join(axis.written(point.values[axis.name]) for axis in across), []).append(
            point
        )
    shown = evenly(list(lines), MOST_CURVES)
    for label, colour in zip(shown, colours(len(shown)), strict=True):
        line = sorted(lines[label], key=place)
        # A point without the figure leaves a gap.
        found = [measured.at.get(point.name) for point in line]
        values, errors = np.array(
            [(each.value, each.error) if each else (np.nan, np.nan) for each in found]
        ).T
        style = ("o" if len(line) <= 60 else ".") + ("-" if along.numeric else "")
        plot.errorbar(
            list(map(place, line)), values, errors, fmt=style, color=colour, label=label, markersize=5
        )
    if lost := [place(point) for point in points if point.name in failed]:
        edge = plot.get_xaxis_transform()
        plot.plot(lost, [0.03] * len(lost), "x", color=_FAILED, transform=edge, label="failed")
    if not along.numeric:
        plot.set_xticks(
            range(len(along.points)),
            [textwrap.fill(str(each), 18) for each in along.points],
            rotation=30 * (len(along.points) > 5),
        )
        plot.set_xlim(-0.5, len(along.points) - 0.5)
    elif _is_geometric(along):
        plot.set_xscale("log")
    if is_wide([figure.value for figure in measured.at.values()]):
        plot.set_yscale("log")
    if across or lost:
        some = f"\n{len(shown)} of {len(lines)}" if len(shown) < len(lines) else ""
        title = ", ".join(axis.label for axis in across) + some
        plot.legend(
            title=title, fontsize=9, title_fontsize=9, loc="upper left", bbox_to_anchor=(1, 1), frameon=False
        )
    plot.set(xlabel=_title(along), ylabel=textwrap.fill(measured.title, 48))
    plot.grid(alpha=0.25)


def _heat_map(
    plot: Axes, measured: Measured, along: Axis, across: Axis, points: list[Point], failed: set[str]
) -> None:
    """A cell for each point, whatever their spacing."""
    columns, rows = _ordered(along), _ordered(across)
    cells = np.full((len(rows), len(columns)), np.nan)
    for point in points:
        row, column = rows.index(point.values[across.name]), columns.index(point.values[along.name])
        if figure := measured.at.get(point.name):
            cells[row, column] = figure.value
        elif point.name in failed:
            plot.plot(column, row, "x", color=_FAILED)
    wide = is_wide([figure.value for figure in measured.at.values()])
    image = plot.imshow(cells, origin="lower", aspect="auto", norm=LogNorm() if wide else None)
    plot.figure.colorbar(image, label=textwrap.fill(measured.title, 48))
    for axis, values in ((plot.xaxis, columns), (plot.yaxis, rows)):
        ticks = range(0, len(values), -(-len(values) // (7 if axis is plot.xaxis else 12)))
        axis.set_ticks(
            ticks, [each if isinstance(each := values[at], str) else f"{each:.5g}" for at in ticks]
        )
    plot.set(xlabel=_title(along), ylabel=_title(across))
    if failed:
        plot.set_title("× failed", loc="right", color=_FAILED, fontsize=9)


def _ordered(axis: Axis) -> list[Value]:
    return sorted(axis.points, key=axis.place)


def _is_geometric(axis: Axis) -> bool:
    """Whether the points are spread more evenly on a logarithmic scale than on a linear one."""
    values = np.sort(np.array(axis.points, dtype=float))
    if len(values) < 3 or values[0] <= 0 or values[-1] < 10 * values[0]:
        return False
    linear, logarithmic = (np.diff(each).max() / np.ptp(each) for each in (values, np.log(values)))
    return bool(logarithmic < linear)


def _title(axis: Axis) -> str:
    return f"{axis.label} [{axis.unit}]" if axis.unit else axis.label
