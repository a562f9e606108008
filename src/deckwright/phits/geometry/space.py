"""Which cells hold which points."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property, lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from deckwright.errors import DeckwrightError
from deckwright.phits.deck import Deck
from deckwright.phits.findings import Findings
from deckwright.phits.geometry.shapes import Shape, faces
from deckwright.phits.geometry.solids import (
    Box,
    Compound,
    Member,
    Outside,
    Side,
    Solid,
    complement,
    is_empty,
    is_finite,
    meet,
)
from deckwright.phits.model.cells import OUTER_VOID, Cell
from deckwright.phits.model.regions import Group, InCell, Region, leaves
from deckwright.phits.model.transforms import IDENTITY, Array, Transform

Indices = NDArray[np.intp]
NO_CELL, SEVERAL_CELLS = 0, -1
_LEAF = 256
_FEW_SIDES, _MANY_PARTS = 8, 24
_SHAPING = ("Transform", "Surface", "Cell")
T = TypeVar("T")


class GeometryError(DeckwrightError):
    """The cells cannot be placed until the deck is mended."""


@lru_cache(maxsize=4)
def _known(geometry: Hashable) -> dict[Hashable, object]:
    return {}


class Geometry:
    """The cells of the top level. What fills a universe or lattice is not placed."""

    def __init__(self, deck: Deck, findings: Findings | None = None) -> None:
        self.deck, self._findings = deck, findings or Findings()
        self.cells = {number: cell for number, cell in deck.cells.items() if not cell.universe}
        self.solids: dict[int, Solid] = {}
        self._bodies: dict[tuple[int, int, Transform], Solid] = {}
        self._needs = {
            number: [leaf.cell for leaf in leaves(cell.region) if isinstance(leaf, InCell)]
            for number, cell in deck.cells.items()
        }
        try:
            self._in_order(deck.cells)
        except CycleError as cycle:
            chain = cycle.args[1][::-1]
            message = (
                f"Cell {chain[0]} is defined through itself: {' → #'.join(map(str, chain[:12]))}. "
                "Remove one '#'."
            )
            self._findings.error("circular-cell", deck.cells[chain[0]].token, message)
            raise GeometryError(message) from None
        if not self.cells:
            raise GeometryError("The deck has no cells.")
        self.solids = self.once("solids", self._place)

    def _place(self) -> dict[int, Solid]:
        for number in self._in_order(self.cells):
            cell = self.deck.cells.get(number)
            if cell is None or cell.region is None or cell.transform is None:
                raise GeometryError(f"Cell {number} is undefined or faulty.")
            self.solids[number] = self._solid(cell.region, cell.transform)
        return self.solids

    def _in_order(self, wanted: Iterable[int]) -> list[int]:
        """These cells and those that they name, each after all that it names."""
        graph: dict[int, list[int]] = {}
        waiting = list(wanted)
        while waiting:
            if (number := waiting.pop()) not in graph:
                graph[number] = self._needs.get(number, [])
                waiting += graph[number]
        return list(TopologicalSorter(graph).static_order())

    def _solid(self, region: Region, moved: Transform) -> Solid:
        if isinstance(region, Group):
            return Compound(region.union, tuple(self._solid(part, moved) for part in region.parts))
        if isinstance(region, InCell):
            return Member(region.cell, not region.negative, self.solids[region.cell].box)
        if (key := (region.surface, region.face, moved)) not in self._bodies:
            shapes = self._faces(region.surface)
            shapes = shapes[region.face - 1 : region.face] if region.face and len(shapes) > 1 else shapes
            sides = tuple(Side(shape if moved is IDENTITY else shape.moved(moved), True) for shape in shapes)
            self._bodies[key] = sides[0] if len(sides) == 1 else Compound(False, sides)
        body = self._bodies[key]
        if region.negative:
            return body
        return Outside(body) if isinstance(body, Compound) or is_finite(body.box) else complement(body)

    def _faces(self, number: int) -> list[Shape]:
        surface = self.deck.surfaces.get(number)
        if surface is None or surface.values is None:
            raise GeometryError(f"Surface {number} is undefined or faulty.")
        try:
            return faces(surface)
        except ValueError as fault:
            self._findings.warning(
                "bad-surface", surface.token, f"Surface {number} encloses nothing: {fault}."
            )
            raise GeometryError(f"Surface {number} encloses nothing.") from None

    def once(self, what: Hashable, work: Callable[[], T]) -> T:
        """Share a result among decks with this geometry, such as the points of a scan. Sampling is seeded."""
        sections = [section for name in _SHAPING for section in self.deck.named(name)]
        lines = [line for section in sections for line in section.lines]
        if any(line.constants for line in lines):  # then the text alone does not fix the shapes
            return work()
        known = _known(
            tuple(f"{section.name}: {line.text}" for section in sections for line in section.lines)
        )
        if what not in known:
            known[what] = work()
        return cast(T, known[what])

    @cached_property
    def live(self) -> list[Cell]:
        return [cell for cell in self.cells.values() if cell.material != OUTER_VOID]

    @cached_property
    def world(self) -> Box:
        """A finite box around everything but the outer void."""
        boxes = [self.solids[cell.number].box for cell in self.live]
        boxes += [
            complement(self.solids[n]).box for n, cell in self.cells.items() if cell.material == OUTER_VOID
        ]
        corners = np.array([box for box in boxes if not is_empty(box)]).reshape(-1, 3)
        known = np.isfinite(corners)
        low = np.where(known.any(axis=0), corners.min(axis=0, where=known, initial=np.inf), -100.0)
        high = np.where(known.any(axis=0), corners.max(axis=0, where=known, initial=-np.inf), 100.0)
        margin = np.where(high > low, 0.02 * (high - low), 100.0)
        x0, y0, z0, x1, y1, z1 = np.r_[low - margin, high + margin].tolist()
        return x0, y0, z0, x1, y1, z1

    def box(self, cell: int) -> Box:
        return meet(self.solids[cell].box, self.world)

    def members(self, points: Array, cells: Iterable[int] | None = None) -> dict[int, Indices]:
        """For each cell, the indices of the points in it."""
        wanted = list(self.cells if cells is None else cells)
        order = self._in_order(wanted)
        cloud = _Cloud(points, indexed=len(order) > _MANY_PARTS)
        with np.errstate(all="ignore"):
            for number in order:
                solid = self.solids[number]
                cloud.members[number] = cloud.select(solid, cloud.within(solid.box))
        return {number: cloud.members[number] for number in wanted}

    def locate(self, points: Array) -> Indices:
        """Each point's cell: 0 where there is none, and -1 where there are several."""
        return owners(self.members(points), len(points))

    def volumes(self, cells: Iterable[int], points: int = 200_000) -> dict[int, tuple[float, float]]:
        """Each cell's volume in cm³ and its standard error, from about `points` samples in all."""
        wanted = [number for number in cells if number in self.cells and not is_empty(self.box(number))]
        if not wanted:
            return {}
        each, boxes = max(64, points // len(wanted)), np.array([self.box(number) for number in wanted])
        sizes = boxes[:, 3:] - boxes[:, :3]
        samples = (
            boxes[:, None, :3] + np.random.default_rng(0).random((len(wanted), each, 3)) * sizes[:, None]
        )
        members = self.members(samples.reshape(-1, 3), wanted)
        share = (
            np.array([np.count_nonzero(members[number] // each == at) for at, number in enumerate(wanted)])
            / each
        )
        error = np.sqrt((share * (1 - share) + 1 / each) / each)
        return {
            n: (float(s * v), float(e * v))
            for n, s, e, v in zip(wanted, share, error, sizes.prod(axis=1), strict=True)
        }


def owners(members: dict[int, Indices], count: int) -> Indices:
    found = np.full(count, NO_CELL, dtype=np.intp)
    for number, indices in members.items():
        found[indices] = np.where(found[indices] == NO_CELL, min(number, 2**62), SEVERAL_CELLS)
    return found


class _Cloud:
    """Points, sorted into compact leaves so that a small cell looks only at those near it."""

    def __init__(self, points: Array, indexed: bool) -> None:
        self.points = points
        self.columns = points.T.copy()  # far quicker to gather from than rows of three
        self.members: dict[int, Indices] = {}
        self.marks = np.zeros(len(points), dtype=bool)
        self.leaves = [np.arange(len(points))]
        while indexed and len(self.leaves[0]) > _LEAF:
            self.leaves = [half for leaf in self.leaves for half in self._halves(leaf)]
        filled = [self.columns.take(leaf, axis=1) for leaf in self.leaves if len(leaf)]
        self.low = np.array([leaf.min(axis=1) for leaf in filled]).reshape(-1, 3).T.copy()
        self.high = np.array([leaf.max(axis=1) for leaf in filled]).reshape(-1, 3).T.copy()

    def _halves(self, leaf: Indices) -> tuple[Indices, Indices]:
        axis = self.points[leaf[:: len(leaf) // 64]].std(axis=0).argmax()
        order = leaf[np.argpartition(self.points[leaf, axis], middle := len(leaf) // 2)]
        return order[:middle], order[middle:]

    def within(self, box: Box) -> Indices:
        low, high = np.array(box).reshape(2, 3)
        if len(self.leaves) == 1:
            return np.flatnonzero(
                ((self.columns >= low[:, None]) & (self.columns <= high[:, None])).all(axis=0)
            )
        near = np.flatnonzero(((self.high >= low[:, None]) & (self.low <= high[:, None])).all(axis=0))
        indices = np.concatenate([self.leaves[at] for at in near]) if len(near) else near
        columns = self.columns.take(indices, axis=1)
        return np.asarray(indices[((columns >= low[:, None]) & (columns <= high[:, None])).all(axis=0)])

    def select(self, solid: Solid, among: Indices) -> Indices:
        if not len(among):
            return among
        match solid:
            case Side():
                return np.asarray(
                    among[(solid.shape(self.columns.take(among, axis=1).T) < 0) == solid.inside]
                )
            case Member():
                return self._sift(among, [self.members[solid.cell]], solid.inside)
            case Outside():
                return self._sift(among, [self.select(solid.hole, among)], False)
        if solid.union:
            return self._sift(among, [self.select(part, among) for part in solid.parts], True)
        sides = [part for part in solid.parts if isinstance(part, Side)]
        if 0 < len(sides) == len(solid.parts) <= _FEW_SIDES:  # a plain body: gather its points only once
            points = self.columns.take(among, axis=1).T
            return np.asarray(
                among[np.all([(side.shape(points) < 0) == side.inside for side in sides], axis=0)]
            )
        # A world that excludes thousands of bodies asks each for its own few points.
        holes = []
        for part in solid.parts:
            if isinstance(part, Member) and not part.inside:
                holes.append(self.members[part.cell])
            elif isinstance(part, Outside) and len(solid.parts) > _MANY_PARTS:
                holes.append(self.select(part.hole, self.within(part.hole.box)))
            else:
                among = self.select(part, among)
        return self._sift(among, holes, False) if holes else among

    def _sift(self, among: Indices, sets: list[Indices], keep: bool) -> Indices:
        listed = np.concatenate(sets) if sets else among[:0]
        self.marks[listed] = True
        kept = among[self.marks[among] == keep]
        self.marks[listed] = False
        return np.asarray(kept)
