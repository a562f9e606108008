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
from deckwright.phits.output.axes import Axis, Series
from deckwright.phits.output.tally import Tally
from deckwright.phits.syntax.text import printable

_PIXELS = 360
_MOST_PANELS, _MOST_CURVES, _MOST_FAULTS = 12, 20, 3
_WIDEST_RANGE = 1e15
_UNITS = {
    "x": "cm",
    "y": "cm",
    "z": "cm",
    "r": "cm",
    "eng": "MeV",
    "t": "ns",
    "let": "keV/µm",
    "the": "degree",
    "deg": "degree",
    "eng1": "MeV",
    "eng2": "MeV",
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
    # A square window keeps shapes true, unless it would squeeze a long body into a line.
    short, long = sorted(box[1, [i, j]] - box[0, [i, j]])
    if long < 8 * short:
        box = box.mean(axis=0) + np.array([[-long], [long]]) / 2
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
    axes.set_box_aspect(1)
    axes.set(
        xlabel=f"{'xyz'[i]} [cm]",
        ylabel=f"{'xyz'[j]} [cm]",
        title=f"{'xyz'[3 - i - j]} = {round(through[3 - i - j], 5) + 0:.4g} cm",
    )


def plot_tally(tally: Tally, path: str | Path) -> None:
    """A panel for each of the first twelve pages."""
    pages: dict[int, list[Series]] = {}
    for series in tally.series:
        pages.setdefault(series.page, []).append(series)
    if not pages:
        raise DeckwrightError(f"{tally.path} holds no numbers to plot.")
    shown = list(pages.values())[:_MOST_PANELS]
    across = 2 if len(shown) == 4 else min(3, len(shown))
    down = -(-len(shown) // across)
    label = f"{tally.spec.unit.quantity} [{tally.unit}]" if tally.spec.unit else tally.unit
    figure = Figure(figsize=(6 * across, 4.5 * down), layout="constrained")
    for at, page in enumerate(shown, 1):
        axes = figure.add_subplot(down, across, at)
        (_draw_map if len(page[0].axes) == 2 else _draw_curves)(axes, page, label)
        title = f"page {page[0].page}: {_where(page[0], page, True)}".removesuffix(": ")
        axes.set_title(printable(title), fontsize=9, parse_math=False)
    more = f" (first {len(shown)} of {len(pages)} pages)" if len(pages) > len(shown) else ""
    figure.suptitle(printable(tally.title) + more, parse_math=False)
    _save(figure, path)


def _where(series: Series, page: list[Series], shared: bool) -> str:
    """The bins that a series shares with the rest of its page, or those that set it apart."""

    def places(one: Series) -> list[str]:
        return [
            f"{axis.name} {axis.labels[0]}"
            if axis.edges is None
            else f"{axis.name} {' to '.join(dict.fromkeys(f'{edge:g}' for edge in axis.edges))}"
            f" {_UNITS.get(axis.name, '')}".rstrip()
            for axis in one.fixed
        ]

    common = set(places(page[0])) & set(places(page[-1]))
    return ", ".join(place for place in places(series) if (place in common) == shared)


def _label(axis: Axis) -> str:
    return f"{axis.name} [{_UNITS[axis.name]}]" if axis.name in _UNITS else axis.name


def _is_logarithmic(axis: Axis) -> bool:
    """Whether the bins span decades and crowd at the low end."""
    if (edges := axis.edges) is None:
        return False
    inner = edges[1:] if edges[0] == 0 and len(edges) > 10 else edges
    return bool(inner[0] > 0 and inner[-1] >= 100 * inner[0] and np.median(inner) < inner[-1] / 4)


def _draw_curves(axes: Axes, page: list[Series], label: str) -> None:
    axis, shown = page[0].axes[0], page[:_MOST_CURVES]
    edges, logarithmic = axis.edges, _is_logarithmic(axis)
    bins = edges is not None and bool((np.diff(edges) > 0).all())
    if axis.low is None or axis.high is None:
        at = np.arange(len(axis), dtype=float)
    else:
        at = np.sqrt(axis.low * axis.high) if logarithmic else (axis.low + axis.high) / 2
    values = np.concatenate([series.values for series in shown])
    sizes = np.abs(values[(values != 0) & np.isfinite(values)])
    if len(sizes) and sizes.max() > 300 * sizes.min():
        least = max(sizes.min(), sizes.max() / _WIDEST_RANGE)
        if (values < 0).any():  # yields count the nuclei that are used up as negative
            axes.set_yscale("symlog", linthresh=10 ** np.floor(np.log10(least)))
        else:
            axes.set(yscale="log", ylim=(least / 2, sizes.max() * 2))
    for number, series in enumerate(shown):
        name = printable(series.particle + (f", {own}" if (own := _where(series, page, False)) else ""))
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
    axes.set(xlabel=_label(axis), ylabel=label)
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
        (series.axes[::-1], series.values) if series.axes[1].name == "z" else (series.axes, series.values.T)
    )
    positive, norm = values[(values > 0) & np.isfinite(values)], None
    if len(positive) and not (values < 0).any() and positive.max() > 10 * positive.min():
        norm = LogNorm(max(positive.min(), positive.max() / _WIDEST_RANGE), positive.max())
    x, y = _map_edges(across), _map_edges(up)
    mesh = axes.pcolormesh(x, y, values, norm=norm, rasterized=True)
    scales = ["log" if _is_logarithmic(axis) else "linear" for axis in (across, up)]
    axes.set(xlabel=_label(across), ylabel=_label(up), xscale=scales[0], yscale=scales[1])
    lengths = {_UNITS.get(across.name), _UNITS.get(up.name)} == {"cm"} and "log" not in scales
    if lengths and np.ptp(y) / 3 < np.ptp(x) < 3 * np.ptp(y):
        axes.set_aspect("equal")
    axes.figure.colorbar(mesh, ax=axes).set_label(printable(f"{series.particle}: {label}"), parse_math=False)


def _save(figure: Figure, path: str | Path) -> None:
    if Path(path).suffix.lower()[1:] not in ("png", "pdf", "svg", "jpg", "jpeg", "eps"):
        raise UsageError(f"Cannot tell the format of {path}. End its name in .png, .pdf or .svg.")
    figure.savefig(path, dpi=110)
