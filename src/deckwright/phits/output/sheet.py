"""Where the results stand in the text of a tally file, so that others can be put in their place."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckwright.phits.model.transforms import Array
from deckwright.phits.output import maps, tables
from deckwright.phits.output.numbers import FIELD, block_at, floats, rows
from deckwright.phits.output.tally import NEW_PAGE, Tally

_SUM = re.compile(r"^# +sum over( .*)", re.M)
_COLOUR_RANGE = re.compile(r"^set: c3\[.*\] c4\[.*\]", re.M)


class _Block(NamedTuple):
    """A stretch of numbers. The indices say which of them are values, and which their errors."""

    start: int
    end: int
    numbers: Array
    values: NDArray[np.intp]
    errors: NDArray[np.intp]  # -1 for a value without one
    colours: tuple[int, int] | None = None  # the line that gives a map's least and greatest value


class Sheet:
    """A file that `read_tally` has accepted, or its `_err` file. Results are in the order of the text."""

    def __init__(self, path: Path, tally: Tally) -> None:
        self.path, self.text = path, path.read_text(encoding="latin-1").replace("\0", "")
        starts = [found.end() for found in NEW_PAGE.finditer(self.text)]
        columns = np.bincount([series.page for series in tally.series])[1:]
        is_map, form = len(tally.series[0].axes) == 2, tally.spec.settings.choice("2d-type")
        self._blocks: list[_Block] = []
        for start, end, count in zip(starts, [*starts[1:], None], columns, strict=True):
            page = self.text[start:end]
            self._blocks += [_map(page, start, form)] if is_map else _tables(page, start, count)

    @property
    def values(self) -> Array:
        return np.concatenate([block.numbers[block.values] for block in self._blocks])

    @property
    def errors(self) -> Array:
        return np.concatenate([np.append(block.numbers, np.nan)[block.errors] for block in self._blocks])

    def filled(self, values: Array, errors: Array) -> str:
        """The text with these results, each printed as the one that it replaces."""
        changes, first = [], 0
        for block in self._blocks:
            own = slice(first, first := first + len(block.values))
            numbers = np.append(block.numbers, np.nan)
            numbers[block.values], numbers[block.errors] = values[own], errors[own]
            changes.append((block.start, block.end, _reprinted(self.text, block, numbers[:-1])))
            if block.colours and (drawn := values[own][values[own] > 0]).size:
                changes.append((*block.colours, f"set: c3[{drawn.min():15.6E}] c4[{drawn.max():15.6E}]"))
        pieces, at = [], 0
        for start, end, text in sorted(changes):
            pieces += [self.text[at:start], text]
            at = end
        return "".join(pieces) + self.text[at:]


def _located(page: str, heading: int, offset: int) -> tuple[str, int, int]:
    block, start = block_at(page, heading), offset + page.find("\n", heading)
    return block, start, start + len(block)


def _tables(page: str, offset: int, series: int) -> Iterator[_Block]:
    found = [_located(page, heading, offset) for heading in tables.headings(page)]
    found = [table for table in found if table[0].strip()]
    for block, start, end in found:
        data = rows(block)
        values = np.arange(data.size).reshape(data.shape)[:, -2 * (series // len(found)) :: 2].ravel()
        yield _Block(start, end, data.ravel(), values, values + 1)
    for line in _SUM.finditer(page):
        # Only an error is printed without an exponent. A summed volume is the same in every run.
        plain = np.array([not (field[2] or field[3]) for field in FIELD.finditer(line[1])] + [False])
        values = np.flatnonzero(~plain[:-1])
        errors = np.where(plain[values + 1], values + 1, -1)
        yield _Block(offset + line.start(1), offset + line.end(1), floats(line[1]), values, errors)


def _map(page: str, offset: int, form: object) -> _Block:
    heading = maps.heading(page, form)
    assert heading is not None
    block, start, end = _located(page, heading.start(), offset)
    data = rows(block) if form in (4, 5) else floats(block)
    every = np.arange(data.size).reshape(data.shape)
    values = (every[:, 2] if form == 4 else every[:, 1:] if form == 5 else every).ravel()
    errors = values + 1 if form == 4 and data.shape[1] == 4 else np.full(len(values), -1)
    colours = "\ny: Relative Error" not in page and _COLOUR_RANGE.search(page, 0, heading.start())
    span = (offset + colours.start(), offset + colours.end()) if colours else None
    return _Block(start, end, data.ravel(), values, errors, span)


def _reprinted(text: str, block: _Block, numbers: Array) -> str:
    pairs = zip(block.numbers.tolist(), numbers.tolist(), strict=True)

    def printed(field: re.Match[str]) -> str:
        old, new = next(pairs)
        if old == new:
            return field[0]
        digits = len(field[1].partition(".")[2]) if field[1] else 4
        number = f"{new:.{digits}{'f' if field[1] and not (field[2] or field[3]) else 'E'}}"
        touches = not field.string[field.start() - 1].isspace()
        return " " * touches + number.replace("NAN", "NaN").replace("nan", "NaN").rjust(len(field[0]))

    return FIELD.sub(printed, text[block.start : block.end])
