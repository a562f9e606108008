"""A picture of each histogram."""

import textwrap
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from deckwright.collider.analysis.plan import Analysis, Histogram
from deckwright.collider.analysis.tables import PB_PER_FB, Distribution, Tables
from deckwright.study import files

_COLOUR = "#1f5fa8"
# A smaller share outside the range is not worth a note.
_NOTABLE_SHARE = 0.005
_STYLE: dict[Any, Any] = {
    "font.size": 11,
    "axes.labelsize": 12,
    "axes.formatter.limits": (-3, 5),
    "axes.formatter.use_mathtext": True,
    "xaxis.labellocation": "right",
    "yaxis.labellocation": "top",
    "xtick.direction": "in",
    "ytick.direction": "in",
    "xtick.top": True,
    "ytick.right": True,
    "xtick.minor.visible": True,
    "ytick.minor.visible": True,
    "text.usetex": False,
}


def draw(tables: Tables, analysis: Analysis, folder: Path, title: str) -> list[Path]:
    """Write NAME.png for each histogram: in events if the analysis states a luminosity, else in pb."""
    paths = []
    for result, wanted in zip(tables.histograms, analysis.histograms, strict=True):
        paths.append(folder / f"{result.name}.png")
        with matplotlib.rc_context(_STYLE), files.replacing(paths[-1]) as partial:
            figure = Figure(figsize=(6.4, 4.6), layout="constrained")
            heading = textwrap.fill(title, 72, max_lines=2, placeholder=" …")
            figure.suptitle(heading, x=0.02, ha="left", fontsize=11, parse_math=False)
            _plot(figure.subplots(), result, wanted, analysis.luminosity_ifb)
            figure.savefig(partial, format="png", dpi=150)
    return paths


def _plot(axes: Axes, result: Distribution, wanted: Histogram, luminosity_ifb: float | None) -> None:
    scale = luminosity_ifb / PB_PER_FB if luminosity_ifb else 1
    edges, values, errors = (
        np.array(result.edges),
        scale * np.array(result.values),
        scale * np.array(result.errors),
    )
    axes.set_xlim(edges[0], edges[-1])
    axes.set_xlabel(textwrap.fill(_typeset(result.label) + (f" [{result.unit}]" if result.unit else ""), 70))
    axes.set_ylabel(_y_label(result, wanted, luminosity_ifb))
    if wanted.variable == "count":
        axes.xaxis.set_major_locator(MaxNLocator(nbins=12, integer=True))
        axes.tick_params(axis="x", which="minor", bottom=False, top=False)
    axes.set_title(_notes(result, luminosity_ifb), loc="right", fontsize=9, color="0.3")
    filled = errors > 0
    if not filled.any():
        why = (
            "All entries lie outside this range"
            if result.entries
            else "No entries: no selected event has this quantity"
        )
        axes.text(0.5, 0.5, why, ha="center", va="center", color="0.3", transform=axes.transAxes)
        axes.set_yticks([])
        return
    axes.stairs(values, edges, fill=True, color=_COLOUR, alpha=0.15)
    axes.stairs(values, edges, color=_COLOUR, linewidth=1.4)
    centres = (edges[:-1] + edges[1:]) / 2
    axes.errorbar(centres[filled], values[filled], errors[filled], fmt="none", color=_COLOUR, linewidth=1)
    top = (values + errors).max()
    if wanted.log_y and (values > 0).any():
        axes.set_yscale("log")
        axes.set_ylim(values[values > 0].min() / 3, top * 3)
    else:
        axes.set_ylim(min(0, 1.1 * (values - errors).min()) if (values < 0).any() else 0, max(top, 0) * 1.1)


def _typeset(label: str) -> str:
    """Subscripts for the symbols of our own labels."""
    return label.replace("pT", r"$p_\mathrm{T}$").replace("HT", r"$H_\mathrm{T}$")


def _y_label(result: Distribution, wanted: Histogram, luminosity_ifb: float | None) -> str:
    width = f"{result.edges[1] - result.edges[0]:.4g} {result.unit}".strip()
    per_bin = "" if wanted.variable == "count" and width == "1" else f" / {width}"
    if not luminosity_ifb:
        return f"Cross section [pb{per_bin}]"
    each_object = wanted.variable != "count" and any(pick.rank is None for pick in wanted.picks)
    return ("Objects" if each_object else "Events") + per_bin


def _notes(result: Distribution, luminosity_ifb: float | None) -> str:
    notes = [f"{luminosity_ifb:g} fb⁻¹"] if luminosity_ifb else []
    notes.append(f"{result.entries:,} simulated {'entry' if result.entries == 1 else 'entries'}")
    total = result.underflow + sum(result.values) + result.overflow
    for outside, side in (result.underflow, "below"), (result.overflow, "above"):
        if total > 0 and outside / total >= _NOTABLE_SHARE:
            notes.append(f"{outside / total:.1%} {side} the range")
    return " · ".join(notes)
