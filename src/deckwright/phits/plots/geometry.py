"""Slices through a geometry."""

from pathlib import Path

import numpy as np
from matplotlib import colormaps
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from deckwright.phits.deck import Deck
from deckwright.phits.geometry.solids import is_empty
from deckwright.phits.geometry.space import NO_CELL, SEVERAL_CELLS, Geometry
from deckwright.phits.geometry.survey import survey
from deckwright.phits.model.particles import elements
from deckwright.phits.model.transforms import Array
from deckwright.phits.plots.saving import save
from deckwright.phits.syntax.expressions import integer
from deckwright.phits.syntax.text import printable

_PIXELS = 360
_MOST_FAULTS, _MOST_SOURCES, _RAYS = 3, 8, 16
_SOURCE = "#c2410c"
_FAULTS = {SEVERAL_CELLS: ("overlap", "red"), NO_CELL: ("in no cell", "black")}


def plot_geometry(deck: Deck, path: str | Path) -> None:
    """Three slices through the matter, with the source, then three through each of the first faults."""
    geometry = Geometry(deck)
    found = survey(geometry)
    matter = [cell.number for cell in geometry.live if cell.material] or list(geometry.cells)
    # Air that fills the world would shrink the bodies in it to dots.
    bodies = [number for number in matter if not geometry.cells[number].is_gas] or matter
    faults = [(f"overlap of cells {a} and {b}", [a, b], point) for (a, b), point in found.overlaps.items()]
    faults += [(f"gap beside cell {number}", [number], point) for number, point in found.gaps.items()]
    views = [("", bodies, None), *faults[:_MOST_FAULTS]]
    colours = {number: colormaps["Set3"](at % 12) for at, number in enumerate(deck.materials)}
    dense = {cell.material for cell in deck.cells.values() if not cell.is_gas}
    colours |= {number: to_rgba("aliceblue") for number in colours.keys() - dense}
    colours |= {0: to_rgba("white"), -1: to_rgba("0.6")}
    rays = [sample for source in deck.sources[:_MOST_SOURCES] if (sample := source.sample(_RAYS))]
    figure, seen = Figure(figsize=(13, 4 * len(views)), layout="constrained"), set()
    for row, (title, cells, point) in zip(figure.subplots(len(views), 3, squeeze=False), views, strict=True):
        boxes = np.array([box for box in map(geometry.box, cells) if not is_empty(box)] or [geometry.world])
        smallest = boxes[np.prod(boxes[:, 3:] - boxes[:, :3], axis=1).argmin()].reshape(2, 3)
        window = _with_sources(boxes.reshape(-1, 3), rays) if point is None else smallest
        window = 1.15 * window - 0.15 * window[::-1]
        through = smallest.mean(axis=0) + 1e-6 if point is None else point
        for axes, plane in zip(row, ((2, 0), (2, 1), (0, 1)), strict=True):
            seen |= _slice(axes, geometry, plane, through, window, colours)
            axes.set_title(f"{title}\n{axes.get_title()}".strip(), fontsize=10)
            if point is None:
                _draw_rays(axes, rays, plane)
            else:
                axes.plot(*point[list(plane)], "o", markersize=14, markerfacecolor="none", color="red")
    names = _material_names(deck) | {0: "void", -1: "outer void"}
    present = {geometry.cells[number].material for number in seen - _FAULTS.keys()}
    keys = [(name, colours[number]) for number, name in names.items() if number in present][:14]
    keys += [(name, to_rgba(colour)) for number, (name, colour) in _FAULTS.items() if number in seen]
    handles: list[Artist] = [Patch(label=name, facecolor=colour, edgecolor="0.3") for name, colour in keys]
    handles += [Line2D([], [], color=_SOURCE, marker=".", label="source, projected")] * bool(rays)
    for text in figure.legend(handles=handles, loc="outside right upper").get_texts():
        text.set_parse_math(False)
    save(figure, path)


def _material_names(deck: Deck) -> dict[int, str]:
    """The deck's own names, or else the elements."""
    symbols, names = {z: symbol.capitalize() for symbol, z in elements().items()}, {}
    for number, material in deck.materials.items():
        listed = list(dict.fromkeys(symbols[part.z] for part in material.components))
        names[number] = f"{number}: {' '.join(listed[:5])}{' …' * (len(listed) > 5)}"
    rows = [line.words() for section in deck.named("Mat Name Color") for line in section.lines]
    heading = [word.text.lower() for word in rows[0]] if rows else []
    for row in rows[1:]:
        cells = dict(zip(heading, row, strict=False))
        if {"mat", "name"} <= cells.keys() and (number := integer(cells["mat"]) or 0) in names:
            names[number] = printable(cells["name"].text.strip("{}").replace("\\", ""))[:30]
    return names


def _with_sources(corners: Array, rays: list[tuple[Array, Array]]) -> Array:
    """The box around the bodies, and around the sources unless these are far away."""
    tight = np.array([corners.min(axis=0), corners.max(axis=0)])
    points = np.concatenate([tight, *(starts for starts, _ in rays)])
    wide = np.array([points.min(axis=0), points.max(axis=0)])
    return wide if np.ptp(wide, axis=0).max() < 20 * np.ptp(tight, axis=0).max() else tight


def _draw_rays(axes: Axes, rays: list[tuple[Array, Array]], plane: tuple[int, int]) -> None:
    axes.autoscale(False)
    for starts, headings in rays:
        at, towards = starts[:, plane].T, headings[:, plane].T
        axes.plot(*at, ".", color=_SOURCE, markersize=4)
        axes.quiver(*at, *towards, color=_SOURCE, scale=9, width=0.004, headwidth=5, minlength=0)


def _slice(
    axes: Axes,
    geometry: Geometry,
    plane: tuple[int, int],
    through: Array,
    box: Array,
    colours: dict[int, tuple[float, float, float, float]],
) -> set[int]:
    """Draw one slice, and give the cells in it."""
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
    return set(numbers.tolist())
