"""Pictures of a geometry and of a tally."""

from pathlib import Path

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm, to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from deckwright.errors import DeckwrightError, UsageError
from deckwright.phits.deck import Deck
from deckwright.phits.geometry.solids import is_empty
from deckwright.phits.geometry.space import NO_CELL, SEVERAL_CELLS, Geometry
from deckwright.phits.geometry.survey import survey
from deckwright.phits.model.transforms import Array
from deckwright.phits.output.pages import Axis, Series
from deckwright.phits.output.tally import Tally
from deckwright.phits.syntax.text import printable

_PIXELS = 360
_MOST_PANELS, _MOST_FAULTS = 12, 3
_UNITS = {
    "x": "cm",
    "y": "cm",
    "z": "cm",
    "r": "cm",
    "eng": "MeV",
    "t": "ns",
    "let": "keV/µm",
    "the": "degree",
}
_FAULTS = {SEVERAL_CELLS: ("overlap", "red"), NO_CELL: ("in no cell", "black")}


def plot_geometry(deck: Deck, path: str | Path) -> None:
    """Three slices through the matter, then three through each of the first faults."""
    geometry = Geometry(deck)
    found = survey(geometry)
    matter = [cell.number for cell in geometry.live if cell.material] or list(geometry.cells)
    views = [("", matter, None)]
    faults = [(f"overlap of cells {a} and {b}", [a, b], point) for (a, b), point in found.overlaps.items()]
    faults += [(f"gap beside cell {number}", [number], point) for number, point in found.gaps.items()]
    colours = {number: colormaps["Set3"](at % 12) for at, number in enumerate(deck.materials)}
    colours |= {0: to_rgba("white"), -1: to_rgba("0.6")}
    figure = Figure(figsize=(13, 4.4 * (1 + len(faults[:_MOST_FAULTS]))), layout="constrained")
    panels = figure.subplots(1 + len(faults[:_MOST_FAULTS]), 3, squeeze=False)
    for row, (title, cells, point) in zip(panels, [*views, *faults], strict=False):
        boxes = np.array([box for box in map(geometry.box, cells) if not is_empty(box)] or [geometry.world])
        smallest = boxes[np.prod(boxes[:, 3:] - boxes[:, :3], axis=1).argmin()]
        low, high = (boxes[:, :3].min(0), boxes[:, 3:].max(0)) if point is None else smallest.reshape(2, 3)
        through = (smallest[:3] + smallest[3:]) / 2 + 1e-6 if point is None else point
        for axes, plane in zip(row, ((2, 0), (2, 1), (0, 1)), strict=True):
            _slice(
                axes,
                geometry,
                plane,
                through,
                np.array([1.15 * low - 0.15 * high, 1.15 * high - 0.15 * low]),
                colours,
            )
            axes.set_title(f"{title}\n{axes.get_title()}".strip(), fontsize=10)
            if point is not None:
                axes.plot(*point[list(plane)], "o", markersize=14, markerfacecolor="none", color="red")
    names = {number: f"material {number}" for number in list(deck.materials)[:12]} | {
        0: "void",
        -1: "outer void",
    }
    keys = [(name, colours[number]) for number, name in names.items()] + list(_FAULTS.values())
    figure.legend(
        handles=[Patch(label=name, facecolor=c, edgecolor="0.3") for name, c in keys],
        loc="outside right upper",
    )
    _save(figure, path)


def _slice(
    axes: Axes,
    geometry: Geometry,
    plane: tuple[int, int],
    through: Array,
    box: Array,
    colours: dict[int, tuple[float, float, float, float]],
) -> None:
    i, j = plane
    points = np.tile(through, (_PIXELS, _PIXELS, 1))
    points[..., i], points[..., j] = np.meshgrid(*(np.linspace(box[0, k], box[1, k], _PIXELS) for k in plane))
    owner = geometry.locate(points.reshape(-1, 3)).reshape(_PIXELS, _PIXELS)
    numbers, index = np.unique(owner, return_inverse=True)
    palette = [
        to_rgba(_FAULTS[n][1])
        if n in _FAULTS
        else colours.get(geometry.cells[n].material or 0, to_rgba("tan"))
        for n in numbers.tolist()
    ]
    image = np.array(palette)[index.reshape(owner.shape)]
    image[1:, 1:][(owner[1:, 1:] != owner[:-1, 1:]) | (owner[1:, 1:] != owner[1:, :-1])] = to_rgba("0.3")
    axes.locator_params(nbins=5)
    axes.imshow(image, origin="lower", extent=(box[0, i], box[1, i], box[0, j], box[1, j]), aspect="auto")
    axes.set(
        xlabel=f"{'xyz'[i]} [cm]",
        ylabel=f"{'xyz'[j]} [cm]",
        title=f"{'xyz'[3 - i - j]} = {through[3 - i - j]:.4g} cm",
    )


def plot_tally(tally: Tally, path: str | Path) -> None:
    """A panel for each of the first twelve pages."""
    pages: dict[int, list[Series]] = {}
    for series in tally.series:
        pages.setdefault(series.page, []).append(series)
    if not pages:
        raise DeckwrightError(f"{tally.path} holds no numbers to plot.")
    shown = list(pages.values())[:_MOST_PANELS]
    across = min(3, len(shown))
    down = -(-len(shown) // across)
    label = f"{tally.spec.unit.quantity} [{tally.unit}]" if tally.spec.unit else tally.unit
    figure = Figure(figsize=(6 * across, 4.5 * down), layout="constrained")
    for at, page in enumerate(shown, 1):
        axes = figure.add_subplot(down, across, at)
        (_draw_map if len(page[0].axes) == 2 else _draw_curves)(axes, page, label)
        axes.set_title(printable(f"page {page[0].page}: {_where(page[0])}"), fontsize=9, parse_math=False)
    more = f" (first {len(shown)} of {len(pages)} pages)" if len(pages) > len(shown) else ""
    figure.suptitle(printable(tally.title) + more, parse_math=False)
    _save(figure, path)


def _where(series: Series) -> str:
    def place(axis: Axis) -> str:
        return (
            axis.labels[0]
            if axis.edges is None
            else " to ".join(dict.fromkeys(f"{edge:g}" for edge in axis.edges))
        )

    return ", ".join(f"{axis.name} {place(axis)}" for axis in series.fixed)


def _label(axis: Axis) -> str:
    return f"{axis.name} [{_UNITS[axis.name]}]" if axis.name in _UNITS else axis.name


def _draw_curves(axes: Axes, page: list[Series], label: str) -> None:
    axis = page[0].axes[0]
    for series in page:
        name = printable(
            series.particle
            + (f", {_where(series)}" if page[0].particle == page[-1].particle and page[1:] else "")
        )
        bins = axis.low is not None and axis.high is not None and bool((axis.high > axis.low).all())
        at = np.arange(len(axis)) if axis.low is None or axis.high is None else (axis.low + axis.high) / 2
        axes.errorbar(
            at,
            series.values,
            np.abs(series.values * series.errors),
            fmt="none" if bins else "o",
            label=name,
            color=f"C{page.index(series)}",
        )
        if bins:
            axes.stairs(series.values, axis.edges, baseline=None, color=f"C{page.index(series)}")
    if axis.low is None:
        step = len(axis) // 30 + 1
        axes.set_xticks(
            range(0, len(axis), step),
            [printable(x) for x in axis.labels[::step]],
            rotation=90,
            parse_math=False,
        )
    elif axis.low[0] > 0 and axis.low[-1] > 100 * axis.low[0] and np.median(axis.low) < axis.low[-1] / 4:
        axes.set_xscale("log")
    positive = np.concatenate([series.values[series.values > 0] for series in page])
    if len(positive) and positive.max() > 1e3 * positive.min():
        axes.set_yscale("log")
    axes.set(xlabel=_label(axis), ylabel=label)
    for text in axes.legend().get_texts():
        text.set_parse_math(False)


def _draw_map(axes: Axes, page: list[Series], label: str) -> None:
    series = page[0]
    # As PHITS draws it: the beam axis z runs from left to right.
    (across, up), values = (
        (series.axes[::-1], series.values) if series.axes[1].name == "z" else (series.axes, series.values.T)
    )
    norm = LogNorm() if (values > 0).any() else None
    mesh = axes.pcolormesh(np.asarray(across.edges), np.asarray(up.edges), values, norm=norm, rasterized=True)
    axes.set(xlabel=_label(across), ylabel=_label(up))
    axes.figure.colorbar(mesh, ax=axes).set_label(printable(f"{series.particle}: {label}"), parse_math=False)


def _save(figure: Figure, path: str | Path) -> None:
    if Path(path).suffix.lower()[1:] not in ("png", "pdf", "svg", "jpg", "jpeg", "eps"):
        raise UsageError(f"Cannot tell the format of {path}. End its name in .png, .pdf or .svg.")
    figure.savefig(path, dpi=110)
