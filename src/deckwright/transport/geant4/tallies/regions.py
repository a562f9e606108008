"""Lists of cells, single or combined, as `reg` gives them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass

from deckwright.phits.deck import Deck
from deckwright.phits.findings import Findings
from deckwright.phits.model.cells import OUTER_VOID
from deckwright.phits.model.meshes import read_regions
from deckwright.phits.syntax.text import Token
from deckwright.transport.geant4.support import UnsupportedError

FIRST_COMBINED = 1_000_001  # PHITS numbers combined regions from here
_BEYOND_CELLS = re.compile(r"[<\[]|\bu\s*=|weightsum", re.I)
_BRACKET = re.compile(r"[()]")


@dataclass(frozen=True)
class Region:
    number: int
    cells: tuple[int, ...]
    combined: bool = False

    def __str__(self) -> str:
        return f"( {' '.join(map(str, self.cells))} )" if self.combined else str(self.number)


class RegionReader:
    """Reads the lists of one tally or counter, numbering their combined regions as they come."""

    def __init__(self, deck: Deck) -> None:
        self._deck, self._numbers = deck, sorted(deck.cells)
        self._combined: dict[tuple[int, ...], int] = {}

    def regions(self, lines: list[Token]) -> list[Region]:
        found: list[Region] = []
        members: list[int] = []
        depth = 0
        for line in lines:
            if _BEYOND_CELLS.search(line.text):
                raise UnsupportedError(line, "regions in lattices and universes, or weighted sums")
            start = 0
            for bracket in [*_BRACKET.finditer(line.text), None]:
                cells = self._cells(line.part(start, bracket.start() if bracket else None))
                if depth:
                    members += cells
                else:
                    found += [Region(cell, (cell,)) for cell in cells]
                if bracket:
                    start, depth = bracket.end(), depth + (1 if bracket[0] == "(" else -1)
                    if depth == 0 and members:
                        found.append(self._combine(members))
                        members = []
        if depth or not found:
            raise UnsupportedError(
                lines[0], "this list of regions", "Name cells of the deck, and close each '('."
            )
        return found

    def _combine(self, members: Iterable[int]) -> Region:
        cells = tuple(dict.fromkeys(members))
        return Region(self._combined.setdefault(cells, FIRST_COMBINED + len(self._combined)), cells, True)

    def _cells(self, stretch: Token) -> list[int]:
        found = []
        for at, text in enumerate(re.split("(all)", stretch.text, flags=re.I)):
            if at % 2:
                found += [cell.number for cell in self._deck.cells.values() if cell.material != OUTER_VOID]
                continue
            start, faults = stretch.text.index(text), Findings()
            spans = read_regions([stretch.part(start, start + len(text))], faults)
            for fault in faults.found:
                raise UnsupportedError(fault.token, "this list of regions", fault.message)
            for span, token in spans:
                cells = self._numbers[
                    bisect_left(self._numbers, span.start) : bisect_right(self._numbers, span.stop - 1)
                ]
                if not cells:
                    raise UnsupportedError(
                        token, f"a region without cell {token.text}", "Name a cell of the deck."
                    )
                found += cells
        return found
