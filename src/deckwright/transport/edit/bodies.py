"""Cells as simple bodies: the faces that bound them along each axis, and the surfaces with a face moved."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from deckwright.phits import Deck, Geometry
from deckwright.phits.geometry.solids import Box
from deckwright.phits.geometry.space import GeometryError
from deckwright.phits.model.cells import OUTER_VOID
from deckwright.phits.model.regions import Group, Half, InCell, Region, negated
from deckwright.phits.model.surfaces import Surface
from deckwright.phits.model.transforms import IDENTITY
from deckwright.request.ranges import tidy
from deckwright.transport.decks.objecting import UnclearError

RADIAL, LOW, HIGH = 3, 0, 1
Point = tuple[float, float, float]
Surfaces = Mapping[int, Surface]
Shifts = dict[tuple[int, int], float]  # by axis and end
PLANES = ("px", "py", "pz")
# Where the vectors of a body's edges start among its numbers. Its first three are a point of it.
_EDGES = {"box": (3, 6, 9), "rcc": (3,), "trc": (3,), "rec": (3,), "rhp": (3,), "hex": (3,)}
_PLACED = (*_EDGES, "wed", "s", "sph", "tx", "ty", "tz", "k/x", "k/y", "k/z")


class Face(NamedTuple):
    surface: int
    at: float


class Round(NamedTuple):
    centre: Point
    radius: float
    axis: int | None  # of a cylinder; -1 if it is slanted

    def is_about(self, other: "Round") -> bool:
        across = [k for k in range(3) if k != self.axis]
        return self.axis == other.axis and all(same(self.centre[k], other.centre[k]) for k in across)


class Beam(NamedTuple):
    axis: int
    sense: int


def same(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-11)


def _along(vector: tuple[float, ...]) -> int | None:
    found = [k for k in range(3) if vector[k]]
    return found[0] if len(found) == 1 else None


def spans(surface: Surface) -> dict[int, tuple[float, float]]:
    """Where a macrobody's flat faces lie, on the axes that they are square to."""
    v = surface.values or ()
    if surface.symbol == "rpp" and v:
        return {k: (v[2 * k], v[2 * k + 1]) for k in range(3)}
    edges = [(at, _along(v[at : at + 3])) for at in _EDGES.get(surface.symbol, ()) if v]
    return {k: (v[k] + min(0, v[at + k]), v[k] + max(0, v[at + k])) for at, k in edges if k is not None}


def rounded(surface: Surface) -> Round | None:
    symbol, v = surface.symbol, surface.values
    if not v:
        return None
    k, centre = "xyz".find(symbol[-1]), [0.0, 0.0, 0.0]
    axis: int | None = None
    if symbol in ("s", "sph", "rcc"):
        centre = list(v[:3])
        axis = None if symbol != "rcc" else -1 if (along := _along(v[3:6])) is None else along
    elif symbol in ("sx", "sy", "sz"):
        centre[k] = v[0]
    elif symbol in ("cx", "cy", "cz", "c/x", "c/y", "c/z"):
        centre, axis = [*v[:2][:k], 0.0, *v[:2][k:]] if v[1:] else centre, k
    elif symbol != "so":
        return None
    return Round((centre[0], centre[1], centre[2]), v[-1], axis)


def shifted(surface: Surface, shifts: Shifts) -> Surface:
    """A surface that has no faces on an axis moves as a whole."""
    symbol, v, faced = surface.symbol, list(surface.values or ()), spans(surface)
    if (RADIAL, HIGH) in shifts:
        v[-1] += shifts[RADIAL, HIGH]
    for k in sorted({axis for axis, _ in shifts} - {RADIAL}):
        low, high = (shifts.get((k, end), 0.0) for end in (LOW, HIGH))
        if symbol in PLANES:
            v[0] += (low or high) * (symbol == PLANES[k])
        elif symbol == "rpp":
            v[2 * k], v[2 * k + 1] = v[2 * k] + low, v[2 * k + 1] + high
        elif k in faced:
            at = next(at + k for at in _EDGES[symbol] if _along(tuple(v[at : at + 3])) == k)
            base, tip = (low, high) if v[at] > 0 else (high, low)
            v[k], v[at] = v[k] + base, v[at] + tip - base
        else:
            symbol, v = _moved(replace(surface, symbol=symbol, values=tuple(v)), k, low)
    return replace(surface, symbol=symbol, values=tuple(tidy(x) if abs(x) > 1e-13 else 0.0 for x in v))


def _moved(surface: Surface, k: int, by: float) -> tuple[str, list[float]]:
    symbol, v, round_ = surface.symbol, list(surface.values or ()), rounded(surface)
    if symbol in _PLACED or symbol == "sq":
        v[k + 7 * (symbol == "sq")] += by
    elif symbol == "p" and len(v) == 4:
        v[3] += v[k] * by
    elif symbol == "p":
        v[k::3] = [x + by for x in v[k::3]]
    elif symbol in (f"s{'xyz'[k]}", f"k{'xyz'[k]}"):
        v[0] += by
    elif not round_:
        raise UnclearError(
            f"I cannot move surface {surface.number}, a {symbol.upper()}. Give the cell a trcl by hand."
        )
    elif round_.axis != k:
        centre = [x + by * (at == k) for at, x in enumerate(round_.centre) if at != round_.axis]
        return "s" if round_.axis is None else f"c/{symbol[-1]}", [*centre, round_.radius]
    return symbol, v


class Body:
    """What the intersection at the top of a cell's region says. A union has no faces."""

    def __init__(self, deck: Deck, region: Region | None, surfaces: Surfaces) -> None:
        self.faces: dict[tuple[int, int], Face] = {}
        self.outer: set[int] = set()  # its bounding surfaces
        self.holes: list[Surface] = []
        self.round: Round | None = None
        self.turned = False
        for part in parts(region):
            if isinstance(part, InCell) and part.negative and (other := deck.cells.get(part.cell)):
                inner = [each for each in parts(other.region) if isinstance(each, Half) and each.negative]
                self.holes += [surfaces[each.surface] for each in inner if each.surface in surfaces]
            elif (
                isinstance(part, Half)
                and not part.face
                and (surface := surfaces.get(part.surface))
                and surface.values
            ):
                self._bound(surface, part.negative)
        for hole in self.holes:
            if self.round and (bore := rounded(hole)) and bore.is_about(self.round):
                self._face(RADIAL, LOW, Face(hole.number, bore.radius))

    def _bound(self, surface: Surface, inside: bool) -> None:
        assert surface.values
        if surface.symbol in PLANES:
            self._face(
                PLANES.index(surface.symbol), HIGH if inside else LOW, Face(surface.number, surface.values[0])
            )
        elif not inside:
            self.holes.append(surface)
            return
        for axis, ends in spans(surface).items():
            for end in (LOW, HIGH):
                self._face(axis, end, Face(surface.number, ends[end]))
        if (found := rounded(surface)) and self._face(RADIAL, HIGH, Face(surface.number, found.radius)):
            self.round = found
        self.outer.add(surface.number)
        self.turned |= surface.transform is not IDENTITY

    def _face(self, axis: int, end: int, face: Face) -> bool:
        """Of two on one side, the nearer bounds it."""
        other = self.faces.get((axis, end))
        if nearer := not other or (face.at < other.at if end == HIGH else face.at > other.at):
            self.faces[axis, end] = face
        return nearer

    def extent(self, axis: int) -> float | None:
        low, high = self.faces.get((axis, LOW)), self.faces.get((axis, HIGH))
        return tidy(high.at - low.at) if low and high else None

    @property
    def axes(self) -> list[int]:
        """Those on which it has two flat faces."""
        return [axis for axis in range(3) if self.extent(axis) is not None]

    @property
    def shapes(self) -> set[str]:
        found = {"box"} if len(self.axes) == 3 else set()
        if self.round and not found:
            found = {"cylinder"} if self.round.axis is not None else set() if self.axes else {"sphere"}
        return found | ({"shell"} if self.holes and found else set())


def parts(region: Region | None) -> list[Region]:
    if isinstance(region, Group) and not region.union:
        return [each for part in region.parts for each in parts(part)]
    return [region] if region else []


def world(deck: Deck, surfaces: Surfaces) -> Body | None:
    """What the outer void leaves."""
    voids = [cell.region for cell in deck.cells.values() if cell.material == OUTER_VOID and cell.region]
    return Body(deck, Group(False, tuple(map(negated, voids))), surfaces) if voids else None


def boxes(deck: Deck) -> dict[int, Box]:
    try:
        geometry = Geometry(deck)
    except GeometryError as error:
        raise UnclearError(
            f"The cells cannot be placed: {error} Mend the deck, or give another size."
        ) from None
    return {cell.number: geometry.solids[cell.number].box for cell in geometry.live}


def origin(deck: Deck) -> Point:
    """The middle of the sources, or the origin where the deck does not give them a place."""
    points = [sample[0] for source in deck.sources if (sample := source.sample(2000))]
    x, y, z = np.concatenate(points).mean(axis=0).round(9) if points else np.zeros(3)
    return float(x), float(y), float(z)


def beam_of(deck: Deck) -> Beam | None:
    headings = [sample[1] for source in deck.sources if (sample := source.sample(200))]
    mean = np.concatenate(headings).mean(axis=0) if headings else np.zeros(3)
    axis = int(np.abs(mean).argmax())
    return Beam(axis, int(np.sign(mean[axis]))) if abs(mean[axis]) > 0.85 else None
