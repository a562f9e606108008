"""Cells as unions and intersections of half-spaces in world coordinates, with bounding boxes."""

import math
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations

import numpy as np

from deckwright.phits.geometry.shapes import Shape, Walls

Box = tuple[float, float, float, float, float, float]  # the low corner, then the high one
EVERYWHERE: Box = (-math.inf,) * 3 + (math.inf,) * 3
NOWHERE: Box = (math.inf,) * 3 + (-math.inf,) * 3
_FAR = 1e9
_MAX_WALLS = 30


def meet(a: Box, b: Box) -> Box:
    return (
        max(a[0], b[0]),
        max(a[1], b[1]),
        max(a[2], b[2]),
        min(a[3], b[3]),
        min(a[4], b[4]),
        min(a[5], b[5]),
    )


def join(a: Box, b: Box) -> Box:
    if is_empty(a) or is_empty(b):
        return b if is_empty(a) else a
    return (
        min(a[0], b[0]),
        min(a[1], b[1]),
        min(a[2], b[2]),
        max(a[3], b[3]),
        max(a[4], b[4]),
        max(a[5], b[5]),
    )


def is_empty(box: Box) -> bool:
    return not (box[0] < box[3] and box[1] < box[4] and box[2] < box[5])


def is_finite(box: Box) -> bool:
    return all(map(math.isfinite, box))


@dataclass(frozen=True, eq=False)
class Side:
    shape: Shape
    inside: bool

    @cached_property
    def walls(self) -> Walls:
        return self.shape.walls(self.inside)

    @cached_property
    def box(self) -> Box:
        return _enclosing(self.walls, EVERYWHERE)


@dataclass(frozen=True, eq=False)
class Member:
    """The points of another cell, or all others. Kept as a reference so that each cell is tested once."""

    cell: int
    inside: bool
    bounds: Box

    @property
    def box(self) -> Box:
        return self.bounds if self.inside else EVERYWHERE


@dataclass(frozen=True, eq=False)
class Compound:
    union: bool
    parts: tuple["Solid", ...]

    @cached_property
    def box(self) -> Box:
        box = NOWHERE if self.union else EVERYWHERE
        for part in self.parts:
            if self.union:
                box = join(box, part.box)
            elif not isinstance(part, Side):
                box = meet(box, part.box)
        if self.union:
            return box
        return _enclosing([wall for part in self.parts if isinstance(part, Side) for wall in part.walls], box)


@dataclass(frozen=True, eq=False)
class Outside:
    """Everything but a solid. The solid's box tells which points need testing."""

    hole: "Solid"
    box: Box = EVERYWHERE


Solid = Side | Member | Compound | Outside


def complement(solid: Solid) -> Solid:
    match solid:
        case Side():
            return Side(solid.shape, not solid.inside)
        case Member():
            return Member(solid.cell, not solid.inside, solid.bounds)
        case Outside():
            return solid.hole
    return Compound(not solid.union, tuple(map(complement, solid.parts)))


def _enclosing(walls: Walls, box: Box) -> Box:
    """The box of the polyhedron that these walls cut from `box`."""
    limits, slanted = list(box), []
    for wall in walls:
        axis = next((i for i in range(3) if abs(wall[i]) > 1 - 1e-15), None)
        if axis is None:
            slanted.append(wall)
        elif wall[axis] > 0:
            limits[axis + 3] = min(limits[axis + 3], wall[3])
        else:
            limits[axis] = max(limits[axis], -wall[3])
    x0, y0, z0, x1, y1, z1 = limits
    if not slanted or is_empty((x0, y0, z0, x1, y1, z1)):
        return x0, y0, z0, x1, y1, z1
    straight = np.c_[np.vstack([-np.eye(3), np.eye(3)]), np.minimum([-x0, -y0, -z0, x1, y1, z1], _FAR)]
    planes = np.vstack([straight, slanted[:_MAX_WALLS]])
    systems = planes[_triples(len(planes))]
    systems = systems[np.abs(np.linalg.det(systems[..., :3])) > 1e-10]
    corners = np.linalg.solve(systems[..., :3], systems[..., 3:])[..., 0]
    slack = 1e-7 * (1 + np.abs(corners).max(axis=1, keepdims=True))
    corners = corners[(corners @ planes[:, :3].T <= planes[:, 3] + slack).all(axis=1)]
    if not len(corners):
        return NOWHERE
    x0, y0, z0 = (-math.inf if at < -_FAR / 1e2 else float(at) for at in corners.min(axis=0))
    x1, y1, z1 = (math.inf if at > _FAR / 1e2 else float(at) for at in corners.max(axis=0))
    return x0, y0, z0, x1, y1, z1


@cache
def _triples(count: int) -> np.ndarray:
    return np.array(list(combinations(range(count), 3)))
