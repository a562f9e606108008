"""The same curve of several runs in one plot. Their bins may differ."""

import textwrap
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure

from deckwright.phits.output.axes import Axis, Series
from deckwright.phits.output.words import UNITS, heading, in_words
from deckwright.phits.plots.saving import save
from deckwright.phits.plots.tally import WIDEST_RANGE, is_logarithmic
from deckwright.phits.syntax.text import printable


def plot_overlay(
    curves: Mapping[str, Series], path: Path, *, title: str, label: str, credit: str, linear: bool = False
) -> None:
    """`curves` are keyed by their legends, and coloured in order."""
    figure = Figure(figsize=(7.6, 4.6), layout="constrained")
    axes, first = figure.add_subplot(), next(iter(curves.values()))
    # What every curve shares goes in the title, and the rest in its legend.
    traits = {name: [each.particle, *map(in_words, each.fixed)] for name, each in curves.items()}
    # A value for each bin grows with the bin, so the reader must know where they differ.
    if len(set((widths := {name: _bins(each.axes[0]) for name, each in curves.items()}).values())) > 1:
        traits = {name: own + [widths[name]] * bool(widths[name]) for name, own in traits.items()}
    shared = [word for word in next(iter(traits.values())) if all(word in own for own in traits.values())]
    for number, (name, series) in enumerate(curves.items()):
        axis = series.axes[0]
        colour = colormaps["viridis"](0.9 * number / (len(curves) - 1)) if len(curves) > 2 else f"C{number}"
        legend = printable(", ".join([name, *(word for word in traits[name] if word not in shared)]))
        spread = np.nan_to_num(np.abs(series.values * series.errors), posinf=0)
        if axis.edges is not None and (np.diff(axis.edges) > 0).all():
            axes.stairs(series.values, axis.edges, baseline=None, color=colour, label=legend, linewidth=1.2)
            low, high = series.values - spread, series.values + spread
            axes.stairs(high, axis.edges, baseline=low, fill=True, color=colour, alpha=0.25, linewidth=0)
        else:
            places = [printable(x).replace("$", r"\$") for x in axis.labels] if axis.low is None else axis.low
            axes.errorbar(places, series.values, spread, fmt="o", markersize=4, color=colour, label=legend)
    values = np.concatenate([series.values for series in curves.values()])
    sizes, contrast = values[values > 0], 30 if first.axes[0].name == "eng" else 300
    if not (values < 0).any():
        if len(sizes) and not linear and sizes.max() > contrast * sizes.min():
            axes.set(yscale="log", ylim=(max(sizes.min(), sizes.max() / WIDEST_RANGE) / 2, sizes.max() * 2))
        else:
            axes.set_ylim(bottom=0)
    if all(is_logarithmic(series.axes[0]) for series in curves.values()):
        axes.set_xscale("log")
    axes.set_xlabel(heading(first.axes[0]))
    axes.set_ylabel(textwrap.fill(printable(label), 50), parse_math=False)
    where = ", ".join("all particles" if word == "all" else word for word in shared)
    axes.set_title(printable(where), fontsize=8, color="0.3", parse_math=False)
    axes.grid(alpha=0.2)
    for text in axes.legend(fontsize=8, loc="upper left", bbox_to_anchor=(1, 1), frameon=False).get_texts():
        text.set_parse_math(False)
    figure.suptitle(textwrap.fill(printable(title), 72), parse_math=False)
    figure.supxlabel(printable(credit), x=0.99, ha="right", fontsize=8, color="0.3", parse_math=False)
    save(figure, path)


def _bins(axis: Axis) -> str:
    if axis.edges is None or not (widths := np.diff(axis.edges)).all():
        return ""
    if np.allclose(widths, widths[0], rtol=0.01, atol=0):
        return f"bins of {widths[0]:.3g} {UNITS.get(axis.name, '')}".rstrip()
    if is_logarithmic(axis) and axis.edges[0] > 0:
        return f"{len(widths) / np.log10(axis.edges[-1] / axis.edges[0]):.3g} bins a decade"
    return ""
