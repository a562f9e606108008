"""Sets of cells that are scored as one, and their surfaces."""

from dataclasses import dataclass

from deckwright.transport.decks.layout import Cell, Layout


@dataclass(frozen=True)
class Crossing:
    label: str
    leaves: list[int]
    enters: list[int]
    area: float


@dataclass(frozen=True)
class Region:
    """A body, or else what lies within `outer` and not within `inner`."""

    label: str
    outer: Cell
    inner: Cell | None = None
    is_body: bool = False

    def cells(self) -> list[Cell]:
        """Ask only once all tallies have divided the layout."""
        within = self.outer.family()
        if self.is_body:
            return [cell for cell in within if cell.body is self.outer.body and cell.volume]
        left_out = set(self.inner.family() if self.inner else ())
        return [cell for cell in within if cell not in left_out and cell.volume]

    def crossing(self, layout: Layout, both_ways: bool) -> Crossing:
        """Its outside. PHITS can count both ways only between two cells; else this counts what leaves."""
        cell, parent = self.outer, self.outer.parent or layout.world
        leaves, enters = [cell.number], [parent.number]
        if _is_crowded(cell, parent):
            family = set(cell.family())
            leaves = [each.number for each in layout.cells if each in family]
            enters = [each.number for each in layout.cells if each not in family]
        elif both_ways:
            leaves = enters = [cell.number, parent.number]
        return Crossing(self.label, leaves, enters, cell.solid.area)


def _is_crowded(cell: Cell, parent: Cell) -> bool:
    """Whether cells other than it and its parent share some area of its surface."""
    solid = cell.solid
    if solid.shape == "sphere":
        return False
    inside = [child.solid for child in cell.children if solid.clearance(child.solid) == 0]
    beside = [other.solid for other in parent.children if other is not cell and solid.gap(other.solid) == 0]
    flush = [parent.solid] if parent.solid.clearance(solid) == 0 else []
    return any(other.shape != "sphere" for other in (*inside, *beside, *flush))
