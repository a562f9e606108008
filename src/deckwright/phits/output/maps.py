"""A page that holds a map over two axes."""

import re

import numpy as np

from deckwright.phits.model.transforms import Array
from deckwright.phits.output.axes import Axis, Layout, Series
from deckwright.phits.output.numbers import OutputError, block_at, floats, rows

_SPAN = r"(\S+?) *to *(\S+?) *by *[^\s;]+"
_PLOT = re.compile(rf"^ ?h[c2d]2?: *y *= *{_SPAN} *; *x *= *{_SPAN}", re.M)
# The first line of numbers, or the corner of a matrix.
_NUMBERS = re.compile(r"^(?:[ #]*(\w+) */ *(\w+)(?= +[-0-9])|.*(?=\n *-?[0-9]*\.[0-9]))", re.M)


def heading(text: str, form: object) -> re.Match[str] | None:
    """The line above the numbers of a page of this `2d-type`."""
    return (_NUMBERS if form in (4, 5) else _PLOT).search(text)


def read_map(text: str, number: int, layout: Layout, letters: list[str]) -> Series:
    """`letters` name the meshes that usually run across and up. A chart of nuclides has none."""
    form = layout.spec.settings.choice("2d-type") if letters else 3
    start = heading(text, form)
    # Outlines and the colour bar, which is a map too, stand below a rule.
    if not start or re.search(r"^(?:# gshow|z: xorg\(1)", text[: start.start()], re.M):
        raise OutputError(f"page {number} has no map; the file is truncated, or is only a drawing")
    head, block = text[: start.start()], block_at(text, start.start())
    particle, fixed = layout.place(head, head)
    stated = [start[0].strip("# ").split()[:2]] if form == 4 else []
    stated += [list(start.groups()[::-1])] if form == 5 else []
    stated += [list(pair) for pair in re.findall(r"data\( *i?(\w+), *i?(\w+) *\)", head)]
    order = next((pair for pair in stated if set(pair) == set(letters)), None)
    try:
        if form == 4:
            axes, values, errors = _listed(rows(block), layout, order or letters)
        else:
            if form == 5:
                axes, values = _matrix(rows(block), layout, order or letters)
            else:
                if len(ends := floats(" ".join(start.groups()))) != 4:
                    raise OutputError("its range cannot be read")
                if letters and not order:
                    order = _oriented(layout, letters, ends[2:], ends[:2])
                axes, values = _folded(floats(block), ends, layout, order or [])
            errors = np.full(values.shape, np.nan)
    except OutputError as fault:
        raise OutputError(f"the map on page {number} is truncated or damaged: {fault}") from None
    if axes[0].name == "z" or (axes[0].name, axes[1].name) == ("y", "x"):
        axes, values, errors = axes[::-1], values.T, errors.T
    own = {axis.name for axis in axes}
    place = tuple(axis for name, axis in fixed.items() if name not in own)
    return Series(number, particle, tuple(axes), place, values, errors)


def _oriented(layout: Layout, letters: list[str], across: Array, up: Array) -> list[str]:
    """The letters in the other order, if the outermost bin centres fit the meshes only so."""

    def fits(letter: str, centres: Array) -> bool:
        if (edges := layout.edges.get(letter)) is None:
            return False
        low, high = centres.min(), centres.max()
        return bool(edges[0] <= low <= edges[1] and edges[-2] <= high <= edges[-1])

    first, second = letters
    swapped = fits(second, across) and fits(first, up) and not (fits(first, across) and fits(second, up))
    return letters[::-1] if swapped else letters


def _axes(layout: Layout, letters: list[str], count: int) -> list[Axis]:
    """The two axes that have `count` bins between them. Those of [T-Cross] may be surfaces."""
    bins = [len(layout.axis(letter) or ()) for letter in letters]
    for more in ((0, 0), (1, 0), (0, 1)):
        across, up = (layout.sized(x, n + extra) for x, n, extra in zip(letters, bins, more, strict=True))
        if across and up and len(across) * len(up) == count:
            return [across, up]
    raise OutputError(f"it has {count} values, but the meshes above it have {bins[0]} by {bins[1]} bins")


def _folded(flat: Array, ends: Array, layout: Layout, letters: list[str]) -> tuple[list[Axis], Array]:
    """Ten values to a line. `ends` holds the first and last centres up, then those across."""
    if letters:
        axes = _axes(layout, letters, len(flat))
    elif (abs(ends[0] - ends[1]) + 1) * (ends[3] - ends[2] + 1) == len(flat) > 0 and not (ends % 1).any():
        neutrons, charge = np.arange(ends[2], ends[3] + 1), np.arange(min(ends[:2]), max(ends[:2]) + 1)
        axes = [Axis("neutrons", neutrons, neutrons), Axis("charge", charge, charge)]
    else:
        raise OutputError(f"its {len(flat)} values do not fill the chart")
    return axes, flat.reshape(-1, len(axes[0]))[:: 1 if ends[0] < ends[1] else -1].T


def _matrix(data: Array, layout: Layout, letters: list[str]) -> tuple[list[Axis], Array]:
    """A line to a row, led by its centre."""
    values = data[:: 1 if data[0, 0] < data[-1, 0] else -1, 1:].T
    axes = _axes(layout, letters, values.size)
    if len(axes[0]) != len(values):
        axes = axes[::-1]
    if len(axes[0]) != len(values):
        raise OutputError("its rows do not fit the meshes above it")
    return axes, values


def _listed(data: Array, layout: Layout, letters: list[str]) -> tuple[list[Axis], Array, Array]:
    """A line to a bin. Their order tells bins apart, since close centres are printed alike."""
    if data.shape[1] not in (3, 4):
        raise OutputError("a line should hold two centres, a value and its error")
    axes = _axes(layout, _oriented(layout, letters, data[:, 0], data[:, 1]), len(data))
    across, up = map(len, axes)
    for grid in (data.reshape(up, across, -1).swapaxes(0, 1), data.reshape(across, up, -1)):
        if (grid[:, :, 0] == grid[:, :1, 0]).all() and (grid[:, :, 1] == grid[:1, :, 1]).all():
            grid = grid[:: -1 if grid[0, 0, 0] > grid[-1, 0, 0] else 1]
            grid = grid[:, :: -1 if grid[0, 0, 1] > grid[0, -1, 1] else 1]
            return axes, grid[..., 2], grid[..., 3] if data.shape[1] == 4 else np.full((across, up), np.nan)
    raise OutputError("its bin centres form no grid")
