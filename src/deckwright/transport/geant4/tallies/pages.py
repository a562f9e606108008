"""The pages of a tally file: a table along one axis, or a map over two."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from deckwright.phits.model.transforms import Array
from deckwright.phits.syntax.text import printable
from deckwright.transport.geant4.tallies.echo import title
from deckwright.transport.geant4.tallies.places import Boundaries, Dimension
from deckwright.transport.geant4.tallies.plan import LISTED_MAP, File, Plan
from deckwright.transport.geant4.tallies.results import Result, energy_widths

RULE = "#" + "-" * 78
_MATRIX = 5  # a 2d-type
_PLOTS = {1: "h2", 2: "hd", 6: "hd"}  # by 2d-type; the rest are in colour
_ASCII = str.maketrans({"²": "^2", "³": "^3", "µ": "u", "·": "*"})


class Pages:
    def __init__(self, tally: Plan, file: File, engine: str, of_errors: bool = False) -> None:
        self._tally, self._file, self._of_errors = tally, file, of_errors
        self._caption = [f"msuc: {{\\huge {title(tally)}}}", f"msdl: {{\\it calculated by {engine}}}", "e:"]
        self._energy_widths = energy_widths(tally)
        self._axes = [
            self._axis_label(letter, text)
            for letter, text in zip(file.letters, ("x-txt", "y-txt"), strict=False)
        ]
        self._quantity = "Relative Error" if of_errors else self._value_label()

    def lines(self, results: list[Result]) -> Iterator[str]:
        number, is_map = 0, len(self._file.letters) == 2
        for result in results:
            letters = [dimension.letter for dimension in result.dimensions]
            shown = [letters.index(letter) for letter in (*self._file.letters, *([] if is_map else ["part"]))]
            paged = [at for at in range(len(letters)) if at not in shown]
            values, errors = (array.transpose(*paged, *shown) for array in (result.values, result.errors))
            first, second = (result.dimensions[at] for at in shown)
            form = "" if is_map else self._table_form(first, second.labels, result.sizes)
            for index in np.ndindex(values.shape[:-2]):
                place = [(result.dimensions[at], bin_) for at, bin_ in zip(paged, index, strict=True)]
                if any(bin_ == 0 and _starts_on_axis(dimension) for dimension, bin_ in place):
                    continue
                number += 1
                yield from _heading(number, place)
                if is_map:
                    yield from self._map(first, second, values[index], errors[index])
                else:
                    yield from self._table(form, first, values[index], errors[index])
                yield from self._caption

    def _text(self, name: str) -> str | None:
        return printable(given.value.text) if (given := self._tally.spec.settings.get(name)) else None

    def _axis_label(self, letter: str, text: str) -> str:
        per_nucleon = "/n" * self._tally.driver["per_nucleon"]
        names = {
            "reg": "Serial Num. of Region",
            "e": f"Energy [MeV{per_nucleon}]",
            "l": "LET [keV/um]",
            "a": "Angle [degree]" if self._tally.in_degrees else "cos(theta)",
        }
        return self._text(text) or names.get(letter, f"{letter} [cm]")

    def _value_label(self) -> str:
        unit = self._tally.spec.settings.type.units[self._tally.unit]
        per = unit.unit if unit.normalised else f"{unit.unit}/source"
        per = per.replace("/MeV", "/(MeV/n)") if self._tally.driver["per_nucleon"] else per
        quantity = self._tally.output if self._tally.spec.kind == "T-Cross" else unit.quantity
        label = f"{quantity} [{per}]" + " times multiplier" * bool(self._tally.curves)
        return self._text("z-txt" if len(self._file.letters) == 2 else "y-txt") or label.translate(_ASCII)

    def _table_form(self, along: Dimension, names: tuple[str, ...], sizes: Array) -> str:
        """A page's rows and their heading, with a field for each number. All pages share it."""
        plot, heading, leads = self._leads(along, sizes)
        fields = " %12.4E %7.4f" * len(names)
        head = [
            "",
            f"x: {self._axes[0]}",
            f"y: {self._quantity}",
            f"h: {plot}" + "".join(f" y({legend}),hh0l n" for legend in _legends(names)),
            f"#{heading}" + "".join(f"  {name:>11}   r.err" for name in names),
        ]
        rows = [lead + fields for lead in leads[_starts_on_axis(along) :]]
        return "\n".join([*(line.replace("%", "%%") for line in head), *rows, ""])

    def _table(self, form: str, along: Dimension, values: Array, errors: Array) -> Iterator[str]:
        yield form % tuple(np.stack([values, errors], axis=-1)[_starts_on_axis(along) :].ravel().tolist())
        if along.letter in ("e", "l") and "total" not in self._tally.divisors:
            totals = "".join(f"{total:13.4E}        " for total in self._energy_widths @ values)
            yield from (f"{'#   sum over':26}{totals}", "")

    def _leads(self, along: Dimension, sizes: Array) -> tuple[str, str, list[str]]:
        """The plot command, the heading and the rows of the columns that come before the values."""
        if along.edges is not None and along.surfaces:
            plot = "n x" if along.letter == "r" else "x"  # phits-tools counts on the idle column
            return plot, f"  {along.letter} surface position", [f" {edge:12.4E}" for edge in along.edges]
        if along.edges is not None:
            edges = [f" {edge:12.4E}" for edge in along.edges]
            heading = f"  {along.letter}-lower      {along.letter}-upper  "
            return "n x", heading, [low + high for low, high in pairwise(edges)]
        if isinstance(self._tally.places, Boundaries):
            return "x n", "  num     area   ", [f"{at:5} {area:12.4E}" for at, area in enumerate(sizes, 1)]
        rows = enumerate(zip(along.labels, sizes, strict=True), 1)
        return (
            "x n n",
            "  num    reg     volume   ",
            [f"{at:5} {name:>8} {size:12.4E}" for at, (name, size) in rows],
        )

    def _map(self, across: Dimension, up: Dimension, values: Array, errors: Array) -> Iterator[str]:
        form, (a, b) = self._tally.spec.settings.choice("2d-type"), self._file.letters
        xs, ys = _centres(across), _centres(up)
        rows = (errors if self._of_errors else values).T[::-1]
        order = f"# ( ( data({a},{b}), {a} = 1, n{a} ), {b} = n{b}, 1, -1 )"
        yield from (f"x: {self._axes[0]}", f"y: {self._axes[1]}")
        if form == LISTED_MAP:
            yield from ("", f"#    {a}            {b}          value      r.err")
            for y, row, row_errors in zip(ys, values.T.tolist(), errors.T.tolist(), strict=True):
                for x, value, error in zip(xs, row, row_errors, strict=True):
                    yield f" {x:12.4E} {y:12.4E} {value:12.4E} {error:7.4f}"
        elif form == _MATRIX:
            yield from (order, "", "", "", f"{b + '/' + a:>11}" + _numbers(xs))
            yield from (_numbers([y, *row]) for y, row in zip(ys[::-1], rows.tolist(), strict=True))
        else:
            yield from (order, "")
            yield f"{_PLOTS.get(int(form or 0), 'hc')}:  y = {_span(ys[::-1])} ; x = {_span(xs)} ;"
            flat = rows.ravel().tolist()
            yield from (_numbers(flat[first : first + 10]) for first in range(0, len(flat), 10))
        yield from ("", RULE, "z: xorg(1.03)", f"y: {self._quantity}")


def _starts_on_axis(dimension: Dimension) -> bool:
    """A cylinder of no radius is no surface."""
    return bool(
        dimension.surfaces
        and dimension.letter == "r"
        and dimension.edges is not None
        and not dimension.edges[0]
    )


def _heading(number: int, place: list[tuple[Dimension, int]]) -> Iterator[str]:
    indices, spans = [], []
    for dimension, at in place:
        letter, edges = dimension.letter, dimension.edges
        if edges is None:
            indices.append(f"{letter.replace('part', 'part.')} = {dimension.labels[at]}")
        elif dimension.surfaces:
            indices.append(f"i{letter} surf = {at + 1:2}")
            spans.append(f"#   {letter}mesh = {edges[at]:13.4E}")
        else:
            indices.append(f"i{letter}  = {at + 1:2}")
            spans.append(f"#   {letter} = ({edges[at]:13.4E}  -{edges[at + 1]:13.4E}  )")
    yield from ("", RULE, "#newpage:" if number == 1 else " newpage:")
    yield "   ".join([f"#   no. = {number:2}", *indices])
    yield from spans


def _legends(names: tuple[str, ...]) -> list[str]:
    """phits-tools takes a first column such as `electron` or `triton` for a bin of energy or time."""
    mistaken = len(names) > 1 and names[0][0] in "etxyzrla" and names[0] not in ("all", "alpha")
    return ["p1-group" if mistaken else names[0], *names[1:]]


def _centres(dimension: Dimension) -> list[float]:
    assert dimension.edges is not None
    return list(((dimension.edges[1:] + dimension.edges[:-1]) / 2).tolist())


def _span(centres: list[float]) -> str:
    step = abs(centres[-1] - centres[0]) / max(1, len(centres) - 1)
    return f"{centres[0]:.7G} to {centres[-1]:.7G} by {step or 1:.7G}"


def _numbers(values: list[float]) -> str:
    return (" %10.3E" * len(values)) % tuple(values)
