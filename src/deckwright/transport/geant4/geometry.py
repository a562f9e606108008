"""Cells as the driver's quadrics, and the unions and intersections of their sides."""

import json
from typing import Any

import numpy as np

from deckwright.phits.deck import Deck
from deckwright.phits.geometry import solids
from deckwright.phits.geometry.shapes import Quadric
from deckwright.phits.geometry.solids import Member, Outside, Side, Solid
from deckwright.phits.geometry.space import Geometry, GeometryError
from deckwright.phits.geometry.survey import survey
from deckwright.phits.model.cells import OUTER_VOID, Cell
from deckwright.phits.model.regions import Half, leaves
from deckwright.phits.model.transforms import Array
from deckwright.request.questions import Objections
from deckwright.transport.geant4.support import UnsupportedError, knowledge, place, refusing

_TOLERANCE = 1e-11  # Geant4's, as a share of the world's size
_THINNEST = 50  # tolerances
_UNBOUNDED_CM = 1e4
_MOST_REPORTS = 10


def placed(deck: Deck, objections: Objections) -> Geometry | None:
    """The deck's geometry, unless it holds what the driver cannot place."""
    earlier = len(objections.reasons)
    for check in (_plain_options, _plain_surfaces):
        with refusing(objections):
            for cell in deck.cells.values():
                check(cell, deck)
    if len(objections.reasons) > earlier:
        return None
    try:
        geometry = Geometry(deck)
    except GeometryError as error:
        objections.refuse("bad-deck", f"{error} Run `deckwright check` on the deck.")
        return None
    found = survey(geometry)
    for (first, second), point in list(found.overlaps.items())[:_MOST_REPORTS]:
        objections.refuse(
            "overlap",
            f"{place(deck.cells[second].token)}: cells {first} and {second} overlap, for example at "
            f"{written(point)}, and Geant4 would use either. Mend their surfaces, or leave one out of the "
            "other with #.",
        )
    for number, point in list(found.gaps.items())[:_MOST_REPORTS]:
        objections.note(
            f"{place(deck.cells[number].token)}: space beside cell {number} is in no cell, for example at "
            f"{written(point)}. Particles that enter it are counted as lost."
        )
    return geometry


def written(point: Array | list[float]) -> str:
    return "(" + ", ".join(f"{value:.6g}" for value in point) + ") cm"


def _plain_options(cell: Cell, deck: Deck) -> None:
    for option in cell.options:
        outer_importance = option.startswith("imp") and cell.material == OUTER_VOID
        if option not in knowledge()["cell_options"] and not outer_importance:
            kind = " (universes and lattices)" if option.lstrip("*") in ("u", "fill", "lat") else ""
            raise UnsupportedError(
                cell.first_word(option) or cell.token, f"'{option}' of cell {cell.number}{kind}"
            )


def _plain_surfaces(cell: Cell, deck: Deck) -> None:
    for leaf in leaves(cell.region):
        if isinstance(leaf, Half) and (surface := deck.surfaces.get(leaf.surface)):
            if surface.boundary:
                raise UnsupportedError(surface.token, f"the reflecting surface {surface.token.text}")
            if surface.symbol in ("tx", "ty", "tz"):
                raise UnsupportedError(
                    surface.token, f"the torus {surface.number} ({surface.symbol.upper()})"
                )


def translate(geometry: Geometry, objections: Objections) -> tuple[dict[str, Any], dict[int, dict[str, Any]]]:
    """The surfaces, nodes and size of the world, and each cell's root node and bounding box."""
    outer = [number for number, cell in geometry.cells.items() if cell.material == OUTER_VOID]
    enclosure = solids.EVERYWHERE
    for number in outer:
        enclosure = solids.meet(enclosure, solids.complement(geometry.solids[number]).box)
    boxes = {cell.number: solids.meet(geometry.solids[cell.number].box, enclosure) for cell in geometry.live}
    boxes = {number: box for number, box in boxes.items() if not solids.is_empty(box)}
    endless = [number for number, box in boxes.items() if not solids.is_finite(box)]
    reach = 1.01 * max([1e-3, *(abs(end) for box in boxes.values() for end in box if np.isfinite(end))])
    if endless:
        reach = max(100 * reach, _UNBOUNDED_CM)
        objections.note(
            f"{place(geometry.cells[endless[0]].token)}: cell {endless[0]} has no clear bounds, so on Geant4 "
            f"the world ends {reach / 100:.3g} m from the origin."
        )
    graph = _Graph(geometry, reach)
    cells: dict[int, dict[str, Any]] = {
        number: {"region": graph.cells[number, False]} for number in geometry.cells
    }
    for number, box in boxes.items():
        low, high = np.clip(box, -reach, reach).reshape(2, 3)
        if number in endless:
            cells[number]["region"] = graph.clipped(cells[number]["region"])
        margin = 1e-8 * reach
        cells[number]["box"] = [(low - margin).tolist(), (high + margin).tolist()]
        if (thickness := (high - low).min()) < _THINNEST * _TOLERANCE * reach:
            what = f"cell {number}, {thickness:.3g} cm thin, in a world of {reach:.3g} cm"
            error = UnsupportedError(geometry.cells[number].token, what, "Bring the outer void closer.")
            objections.refuse("unsupported", str(error))
    return {"reach": reach, "surfaces": graph.surfaces.items, "nodes": graph.nodes.items}, cells


class _Numbered:
    """A list in which equal items share one place."""

    def __init__(self) -> None:
        self.items: list[dict[str, Any]] = []
        self._places: dict[str, int] = {}

    def add(self, item: dict[str, Any], key: Any = None) -> int:
        place = self._places.setdefault(json.dumps(item if key is None else key), len(self.items))
        if place == len(self.items):
            self.items.append(item)
        return place


class _Graph:
    """Complements are pushed down to the surfaces. Nodes are shared, so nested `#` cannot multiply them."""

    def __init__(self, geometry: Geometry, reach: float) -> None:
        self.surfaces, self.nodes = _Numbered(), _Numbered()
        self._reach = reach
        self._sides: dict[Quadric, tuple[int, bool]] = {}
        self.cells: dict[tuple[int, bool], int] = {}
        # Each solid comes after those that it names, so this needs no deep recursion.
        for number, solid in geometry.solids.items():
            for negated in (False, True):
                self.cells[number, negated] = self._node(solid, negated)

    def _node(self, solid: Solid, negated: bool) -> int:
        match solid:
            case Side():
                assert isinstance(solid.shape, Quadric)
                return self._side(solid.shape, solid.inside != negated)
            case Member():
                return self.cells[solid.cell, solid.inside == negated]
            case Outside():
                return self._node(solid.hole, not negated)
        parts = [self._node(part, negated) for part in solid.parts]
        return self.nodes.add({"any" if solid.union != negated else "all": parts})

    def clipped(self, node: int) -> int:
        walls = [
            self._side(Quadric(np.zeros((3, 3)), normal, -self._reach, np.zeros(3)), True)
            for normal in (*np.eye(3), *-np.eye(3))
        ]
        return self.nodes.add({"all": [node, *walls]})

    def _side(self, shape: Quadric, inside: bool) -> int:
        if shape not in self._sides:
            self._sides[shape] = self._surface(shape)
        surface, flipped = self._sides[shape]
        return self.nodes.add({"surface": surface, "inside": inside != flipped})

    def _surface(self, shape: Quadric) -> tuple[int, bool]:
        """Faces that two bodies share become one surface, so that rounding leaves nothing between them."""
        a, b, c, origin, flipped = shape.a, shape.b, float(shape.c), shape.origin, False
        if shape.flat:
            flipped = bool(b[np.abs(b).round(9).argmax()] < 0)
            scale = float(np.linalg.norm(b)) * (-1 if flipped else 1)
            b, c, origin = b / scale, (c - float(b @ origin)) / scale, np.zeros(3)
        scales = np.linalg.eigvalsh(a)
        curvature = float(np.abs(scales).max())
        uniform = np.allclose(scales[1:], curvature, rtol=1e-12, atol=0) and (
            min(abs(scales[0]), abs(scales[0] - curvature)) < 1e-12 * curvature
        )
        surface = {
            "a": a.tolist(),
            "b": b.tolist(),
            "c": c,
            "origin": origin.tolist(),
            "curvature": curvature,
        }
        surface["round"] = bool(uniform and c < 0 and not b.any())
        numbers = (*b.round(14), round(c / self._reach, 14)) if shape.flat else (*a.ravel(), *b, c, *origin)
        key = [f"{number + 0.0:.13g}" for number in numbers]
        return self.surfaces.add(surface, key), flipped
