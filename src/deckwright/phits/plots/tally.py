"""A tally as curves with error bars, or as colour maps."""

import textwrap
from collections.abc import Mapping
from itertools import cycle
from pathlib import Path

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure

from deckwright.errors import DeckwrightError
from deckwright.phits.model.transforms import Array
from deckwright.phits.output.axes import Axis, Series
from deckwright.phits.output.tally import Tally
from deckwright.phits.output.words import UNITS, heading, in_words
from deckwright.phits.plots.saving import save
from deckwright.phits.syntax.text import printable

_MOST_PANELS, _MOST_CURVES = 12, 20
WIDEST_RANGE = 1e15


def plot_tally(
    tally: Tally,
    path: str | Path,
    *,
    title: str | None = None,
    label: str | None = None,
    marks: Mapping[str, float | None] | None = None,
    linear: bool = False,
) -> None:
    """A panel for each of the first twelve pages. `marks` are figures for the legend, with their places."""
    pages: dict[int, list[Series]] = {}
    for series in tally.series:
        pages.setdefault(series.page, []).append(series)
    if not pages:
        raise DeckwrightError(f"{tally.path} holds no numbers to plot.")
    shown = list(pages.values())[:_MOST_PANELS]
    across = 2 if len(shown) == 4 else min(3, len(shown))
    down = -(-len(shown) // across)
    usual = f"{tally.spec.unit.quantity} [{tally.unit}]" if tally.spec.unit else tally.unit
    caption = tally.spec.settings.get("z-txt" if len(shown[0][0].axes) == 2 else "y-txt")
    label = label or (caption.value.text if caption else usual)
    figure = Figure(figsize=(6.4 * across, 4.6 * down), layout="constrained")
    for at, page in enumerate(shown, 1):
        axes = figure.add_subplot(down, across, at)
        if len(page[0].axes) == 2:
            _draw_map(axes, page, label)
        else:
            _draw_curves(axes, page, label, marks or {}, linear)
        where = [f"page {page[0].page}"] * (len(pages) > 1) + [_where(page[0], page, True)]
        axes.set_title(printable(": ".join(filter(None, where))), fontsize=8, color="0.3", parse_math=False)
    more = f" (first {len(shown)} of {len(pages)} pages)" if len(pages) > len(shown) else ""
    wrapped = textwrap.fill(printable(tally.title if title is None else title) + more, 64 * across)
    figure.suptitle(wrapped, parse_math=False)
    if tally.engine:
        histories = f", {tally.histories:,.0f} histories" if tally.histories else ""
        credit = printable(f"Computed by {tally.engine}{histories}")
        figure.supxlabel(credit, x=0.99, ha="right", fontsize=8, color="0.3", parse_math=False)
    save(figure, path)


def _particle(series: Series) -> str:
    return "all particles" if series.particle == "all" else series.particle


def _where(series: Series, page: list[Series], shared: bool) -> str:
    """The bins that a series shares with the rest of its page, or those that set it apart."""

    common = set(map(in_words, page[0].fixed)) & set(map(in_words, page[-1].fixed))
    return ", ".join(place for place in map(in_words, series.fixed) if (place in common) == shared)


def is_logarithmic(axis: Axis) -> bool:
    """Whether the bins span decades and crowd at the low end."""
    if (edges := axis.edges) is None:
        return False
    inner = edges[1:] if edges[0] == 0 and len(edges) > 10 else edges
    return bool(inner[0] > 0 and inner[-1] >= 100 * inner[0] and np.median(inner) < inner[-1] / 4)


def _draw_curves(
    axes: Axes, page: list[Series], label: str, marks: Mapping[str, float | None], linear: bool
) -> None:
    axis, shown = page[0].axes[0], page[:_MOST_CURVES]
    edges, logarithmic = axis.edges, is_logarithmic(axis)
    bins = edges is not None and bool((np.diff(edges) > 0).all())
    if axis.low is None or axis.high is None:
        at = np.arange(len(axis), dtype=float)
    else:
        at = np.sqrt(axis.low * axis.high) if logarithmic else (axis.low + axis.high) / 2
    values = np.concatenate([series.values for series in shown])
    sizes = np.abs(values[(values != 0) & np.isfinite(values)])
    if len(sizes) and not linear and sizes.max() > (30 if axis.name == "eng" else 300) * sizes.min():
        least = max(sizes.min(), sizes.max() / WIDEST_RANGE)
        if (values < 0).any():  # yields count the nuclei that are used up as negative
            axes.set_yscale("symlog", linthresh=10 ** np.floor(np.log10(least)))
        else:
            axes.set(yscale="log", ylim=(least / 2, sizes.max() * 2))
    for number, series in enumerate(shown):
        name = printable(_particle(series) + (f", {own}" if (own := _where(series, page, False)) else ""))
        colour = colormaps["tab20"](2 * number % 20 + number // 10)
        heights = np.where(np.isfinite(series.values), series.values, np.nan)
        spread = np.nan_to_num(np.abs(heights * series.errors), posinf=0)
        if bins:
            axes.stairs(heights, edges, baseline=None, color=colour, label=name, linewidth=1.2)
            axes.errorbar(at, heights, spread, fmt="none", color=colour, alpha=0.45, linewidth=0.8)
        else:
            aside = 0.5 * ((number + 0.5) / len(shown) - 0.5) if edges is None else 0
            axes.errorbar(at + aside, heights, spread, fmt="o", markersize=4, color=colour, label=name)
    if edges is None:
        step = len(axis) // 30 + 1
        labels = [printable(x) for x in axis.labels[::step]]
        upright = 90 * (sum(map(len, labels)) > 40)
        axes.set_xticks(range(0, len(axis), step), labels, rotation=upright, parse_math=False)
        axes.set_xlim(-0.5, len(axis) - 0.5)
    elif logarithmic:
        axes.set_xscale("log")
    for (mark, place), style in zip(marks.items(), cycle(("--", ":", "-.")), strict=False):
        if place is None:
            axes.plot([], [], " ", label=mark)
        else:
            axes.axvline(place, color="0.25", linestyle=style, linewidth=0.8, label=mark, zorder=0.5)
    if axes.get_yscale() == "linear" and not (values < 0).any():
        axes.set_ylim(bottom=0)
    axes.set_xlabel("" if edges is None and not axis.labels[0][0].isdigit() else heading(axis))
    axes.set_ylabel(textwrap.fill(printable(label), 50), parse_math=False)
    axes.grid(alpha=0.2)
    more = f"first {len(shown)} of {len(page)}" if len(page) > len(shown) else None
    for text in axes.legend(fontsize=8, ncols=1 + len(shown) // 7, title=more).get_texts():
        text.set_parse_math(False)


def _map_edges(axis: Axis) -> Array:
    """A surface or a nuclide has no width, so it is drawn halfway to its neighbours."""
    assert axis.low is not None and axis.high is not None
    if (axis.high > axis.low).any():
        return np.append(axis.low, axis.high[-1])
    half = np.diff(axis.low) / 2 if len(axis) > 1 else np.array([0.5])
    return np.concatenate([axis.low[:1] - half[0], axis.low[:-1] + half, axis.low[-1:] + half[-1]])


def _draw_map(axes: Axes, page: list[Series], label: str) -> None:
    series = page[0]
    # As PHITS draws it: the beam axis z runs from left to right.
    (across, up), values = (
        (series.axes[::-1], series.values)
        if series.axes[1].name in ("z", "depth")
        else (series.axes, series.values.T)
    )
    positive, norm = values[(values > 0) & np.isfinite(values)], None
    if len(positive) and not (values < 0).any() and positive.max() > 10 * positive.min():
        # A few bins that one particle grazed would take most of the colours.
        least = min(np.quantile(positive, 0.02), positive.max() / 10)
        norm = LogNorm(max(least, positive.max() / WIDEST_RANGE), positive.max())
    x, y = _map_edges(across), _map_edges(up)
    mesh = axes.pcolormesh(x, y, values, norm=norm, rasterized=True)
    scales = ["log" if is_logarithmic(axis) else "linear" for axis in (across, up)]
    axes.set(xlabel=heading(across), ylabel=heading(up), xscale=scales[0], yscale=scales[1])
    lengths = {UNITS.get(across.name), UNITS.get(up.name)} == {"cm"} and "log" not in scales
    if lengths and np.ptp(y) / 3 < np.ptp(x) < 3 * np.ptp(y):
        axes.set_aspect("equal")
    axes.figure.colorbar(mesh, ax=axes, extend="min" if norm else "neither").set_label(
        textwrap.fill(printable(f"{label}, {_particle(series)}"), 50), parse_math=False
    )
