"""The fluxes and yields that PHITS writes for DCHAIN."""

import re

import numpy as np

from deckwright.phits.model.particles import elements
from deckwright.phits.model.transforms import Array
from deckwright.phits.output.axes import Axis, Layout, Series
from deckwright.phits.output.numbers import OutputError, block_at, rows

_COMPACT = re.compile(r"^# num (ie|nucleusID) ", re.M)
# An element and its range of neutron numbers. A line of column names follows.
_ELEMENT = re.compile(r"^ *([0-9]{1,3})-(.*)isotope production.*= *([0-9]{1,3}) +([0-9]{1,3}) *\n", re.M)


def read_dchain(body: str, layout: Layout) -> list[Series]:
    """A series for each region."""
    if compact := _COMPACT.search(body):
        return _compact(rows(block_at(body, compact.start())), compact[1] == "ie", layout)
    if "isotope production" in body:
        return _long(body, layout)
    if "nuclear yield" in body:
        return []
    raise OutputError("this file for DCHAIN is truncated or in a layout that is not known")


def _nuclides(keys: list[int]) -> Axis:
    """A key is 10000 Z + 10 A + the isomeric level."""
    symbols = dict(enumerate(elements(), 1))
    names = (
        f"{symbols.get(key // 10000, '?').title()}-{key // 10 % 1000}{('', 'm', 'n')[key % 10 % 3]}"
        for key in keys
    )
    return Axis("nuclide", labels=tuple(names))


def _compact(data: Array, is_flux: bool, layout: Layout) -> list[Series]:
    """Region, bin, value and error, without the empty bins."""
    if data.shape[1] != 4 or not np.isfinite(data[:, :2]).all():
        raise OutputError("the table for DCHAIN is damaged")
    data = data[data[:, 0] > 0]
    data = data[np.argsort(data[:, 0], kind="stable")]
    energy, names = layout.axis("e"), layout.regions
    column = "reg" if layout.spec.settings.choice("mesh") == "reg" else "index"
    found = []
    for index in sorted({*map(int, np.unique(data[:, 0])), *range(1, len(names) + 1 if is_flux else 0)}):
        _, keys, values, errors = data[slice(*np.searchsorted(data[:, 0], [index, index + 1]))].T
        keys = keys.astype(int)
        if is_flux:
            if energy is None or ((keys < 1) | (keys > len(energy))).any():
                raise OutputError("the table for DCHAIN does not fit its energy mesh")
            axis, dense = energy, np.zeros((2, len(energy)))
            dense[:, keys - 1] = values, errors
            values, errors = dense
        else:
            axis = _nuclides(keys.tolist())
        place = Axis(column, labels=(names[index - 1] if index <= len(names) else str(index),))
        found.append(Series(index, "neutron" if is_flux else "all", (axis,), (place,), values, errors))
    return found


def _long(body: str, layout: Layout) -> list[Series]:
    """A block for each element, with a row for each region. The errors are in a file of their own."""
    on_grid = layout.spec.settings.choice("mesh") == "xyz"
    lead, keys, blocks = 3 if on_grid else 1, list[int](), list[Array]()
    headings = list(_ELEMENT.finditer(body))
    ends = [element.start() for element in headings[1:]] + [len(body)]
    for element, end in zip(headings, ends, strict=False):
        charge, first, last = int(element[1]), int(element[3]), int(element[4])
        level = 2 if "2nd" in element[2] else int("meta" in element[2])
        keys += [10000 * charge + 10 * (charge + neutrons) + level for neutrons in range(first, last + 1)]
        blocks.append(block := rows(block_at(body[element.end() : end], 0)))
        if block.shape[1] != lead + last - first + 1 or not np.array_equal(
            block[:, :lead], blocks[0][:, :lead]
        ):
            raise OutputError(f"the yields of element {charge} are truncated or damaged")
    if len(blocks) != body.count("isotope production") or len(set(keys)) < len(keys):
        raise OutputError("these yields are in a layout that is not known. Run again with iredufmt = 1")
    axis, found = _nuclides(keys), []
    for at, values in enumerate(np.hstack([block[:, lead:] for block in blocks])):
        where = blocks[0][at, :lead]
        place = _voxel(where, layout) if on_grid else (Axis("reg", labels=(f"{where[0]:.0f}",)),)
        found.append(Series(at + 1, "all", (axis,), place, values, np.full(len(values), np.nan)))
    return found


def _voxel(indices: Array, layout: Layout) -> tuple[Axis, ...]:
    place = []
    for letter, index in zip("xyz", indices, strict=True):
        if (axis := layout.axis(letter)) is None or not 1 <= index <= len(axis):
            raise OutputError(f"the yields do not fit the {letter} mesh at the top of the file")
        place.append(axis.at(int(index) - 1))
    return tuple(place)
