"""A problem as the text of a deck."""

import textwrap
from collections.abc import Iterable
from itertools import count, groupby
from typing import NamedTuple

from deckwright import resources
from deckwright.phits import catalog
from deckwright.transport import materials
from deckwright.transport.decks import physics
from deckwright.transport.decks.layout import OUTSIDE, Cell, Layout
from deckwright.transport.decks.problem import Problem
from deckwright.transport.decks.solids import Solid
from deckwright.transport.decks.tallies import Tally

_ASCII = str.maketrans({"²": "^2", "³": "^3", "µ": "u", "×": "x", "·": "*", "θ": "theta"})
_WIDTH = 100  # PHITS reads 200 columns
_FIRST_GROUP = 1_000_001  # PHITS numbers groups of cells from here


class _Regions(NamedTuple):
    listed: str
    numbers: list[int]


def write(problem: Problem) -> str:
    assert problem.spec.histories
    numbers = {substance: number for number, substance in enumerate(problem.substances, 1)}
    return resources.render(
        "transport/deck.inp.j2",
        **vars(problem),
        files=problem.files,
        batches=physics.batches(problem.spec.histories),
        track_structure=physics.track_structure(problem.tallies),
        material_number=numbers.get,
        nuclide=materials.nuclide,
        outside=OUTSIDE,
        n=_number,
        surface=_surface,
        own_coefficients={
            key: table for each in problem.tallies for key, table in each.own_coefficients.items()
        },
        regions=_regions,
        meaning=_meaning,
        group=_group,
        wrap=_wrap,
    ).translate(_ASCII)


def write_tally(tally: Tally, file: str, layout: Layout) -> str:
    """One section, for a deck that exists."""
    helpers = {"n": _number, "regions": _regions, "meaning": _meaning, "group": _group, "wrap": _wrap}
    text = resources.render("transport/tally.inp.j2", tally=tally, file=file, layout=layout, **helpers)
    return text.translate(_ASCII)


def _number(value: float) -> str:
    """Twelve digits, which hides the rounding in a sum of thicknesses."""
    return f"{value + 0.0:.12g}"


def _surface(solid: Solid) -> str:
    (x, y, z), (a, b, c) = solid.centre, solid.half
    if solid.shape == "box":
        kind, values = "rpp", [x - a, x + a, y - b, y + b, z - c, z + c]
    elif solid.shape == "cylinder":
        kind, values = "rcc", [x, y, z - c, 0, 0, 2 * c, a]
    else:
        kind, values = ("s", [x, y, z, a]) if x or y else ("sz", [z, a]) if z else ("so", [a])
    noise = 1e-13 * solid.reach
    return f"{kind:<4} " + "  ".join(_number(value if abs(value) > noise else 0) for value in values)


def _cell_list(numbers: Iterable[int]) -> str:
    """Runs of cells are written as ranges."""
    words = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        words += [f"{{ {run[0]} - {run[-1]} }}"] if len(run) > 3 else run
    return " ".join(words)


def _group(cells: Iterable[Cell | int]) -> str:
    """Cells that are scored as one."""
    numbers = sorted(cell if isinstance(cell, int) else cell.number for cell in cells)
    return str(numbers[0]) if len(numbers) == 1 else f"( {_cell_list(numbers)} )"


def _regions(tally: Tally) -> _Regions:
    rows = [[cell.number for cell in region.cells()] for region in tally.site.regions]
    unnamed = count(_FIRST_GROUP)
    numbers = [row[0] if len(row) == 1 else next(unnamed) for row in rows]
    listed = _cell_list(numbers) if max(numbers) < _FIRST_GROUP else " ".join(map(_group, rows))
    return _Regions(listed, numbers)


def _meaning(tally: Tally) -> str:
    """Of its `output`, in the words of the PHITS catalog."""
    keyword = catalog.sections()[tally.unit.tally.lower()].keywords["output"][0]
    return keyword.choices.get(tally.output or "", "")


def _wrap(text: str, mark: str = "") -> str:
    return f"{mark}\n{' ' * 12}".join(textwrap.wrap(text, _WIDTH, break_on_hyphens=False))
