"""The search for overlaps and undefined space.

Any such fault is bounded by surfaces of the deck. So points are set in pairs, just either side of each
surface and within the box of the cell that uses it. The chance of a hit then depends on the fault's share
of that surface, not on how thin it is or how large the world is.
"""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from deckwright.phits.geometry.shapes import Quadric, Shape, Torus
from deckwright.phits.geometry.solids import Box, Compound, Outside, Side, Solid, is_empty, meet
from deckwright.phits.geometry.space import NO_CELL, SEVERAL_CELLS, Geometry, Indices, owners
from deckwright.phits.model.transforms import Array

_PAIRS = 24_000
_PAIRS_PER_SURFACE = (8, 400)
# Thinner slivers are rounding, as between faces that CAD printed with eight digits.
_OFFSET_CM, _OFFSET_SHARE = 1e-5, 1e-6
_MAX_SUSPECTS = 2000


@dataclass(frozen=True)
class Survey:
    """Each fault has one point as its witness. A gap is keyed by a cell beside it."""

    points: Array
    members: dict[int, Indices]
    overlaps: dict[tuple[int, int], Array]
    gaps: dict[int, Array]


def survey(geometry: Geometry) -> Survey:
    return geometry.once("survey", lambda: _survey(geometry))


def _survey(geometry: Geometry) -> Survey:
    jobs: dict[tuple[Shape, Box], None] = {}
    for number in geometry.cells:
        _collect(geometry.solids[number], geometry.world, jobs)
    with np.errstate(all="ignore"):
        pairs = _straddle(list(jobs))
    points, count = pairs.reshape(-1, 3), pairs.shape[1]
    members = geometry.members(points)
    owner, live = owners(members, len(points)), {cell.number for cell in geometry.live}

    suspects = np.flatnonzero(owner == SEVERAL_CELLS)
    chosen = np.zeros(len(points), dtype=bool)
    chosen[suspects[:: len(suspects) // _MAX_SUSPECTS + 1]] = True
    holders: dict[int, list[int]] = {}
    for number, indices in members.items() if len(suspects) else ():
        for index in indices[chosen[indices]].tolist():
            holders.setdefault(index, []).append(number)
    overlaps = {
        (first, other): points[index]
        for index, (first, *others) in holders.items()
        for other in others[:5]
        if {first, other} & live
    }
    # Space that borders only on the outer void is never reached.
    empty = np.flatnonzero(owner == NO_CELL)
    beside = owner[(empty + count) % max(1, len(points))].tolist()
    witness = dict(zip(beside, empty.tolist(), strict=True))
    ranked = [cell for cell, _ in Counter(beside).most_common() if cell in live]
    gaps = {cell: points[witness[cell]] for cell in ranked}
    return Survey(points, members, overlaps, gaps)


def _collect(solid: Solid, box: Box, jobs: dict[tuple[Shape, Box], None]) -> None:
    if is_empty(box := meet(box, solid.box)):
        return
    if isinstance(solid, Side):
        jobs[solid.shape, box] = None
    elif isinstance(solid, Outside):
        _collect(solid.hole, box, jobs)
    elif isinstance(solid, Compound):
        for part in solid.parts:
            _collect(part, box, jobs)


def _straddle(jobs: list[tuple[Shape, Box]]) -> Array:
    """Pairs of points, as an array of shape (2, pairs, 3)."""
    random = np.random.default_rng(0)
    each = int(np.clip(_PAIRS // max(1, len(jobs)), *_PAIRS_PER_SURFACE))
    found = [np.empty((2, 0, 3))]
    for shape in dict.fromkeys(shape for shape, _ in jobs if isinstance(shape, Torus)):
        turn, tube = 2 * np.pi * random.random((2, 4 * each))
        offset = _OFFSET_CM + _OFFSET_SHARE * np.abs(shape.origin).max()
        found.append(np.array([shape.skin(turn, tube, offset), shape.skin(turn, tube, -offset)]))
    if quadrics := [(shape, box) for shape, box in jobs if isinstance(shape, Quadric)]:
        a = np.array([shape.a for shape, _ in quadrics])
        b, origin = np.array([(shape.b, shape.origin) for shape, _ in quadrics]).transpose(1, 0, 2)[
            :, :, None
        ]
        c, boxes = np.array([[shape.c] for shape, _ in quadrics]), np.array([[box] for _, box in quadrics])
        q = (
            boxes[..., :3]
            + random.random((len(quadrics), each, 3)) * (boxes[..., 3:] - boxes[..., :3])
            - origin
        )
        for _ in range(3):
            # Go along the gradient to the nearer root, or by Newton's step where that line has none.
            slope = 2 * (bent := q @ a) + b
            value, steepness = _dot(bent + b, q) + c, _dot(slope, slope)
            root = np.sqrt(steepness**2 - 4 * _dot(slope @ a, slope) * value)
            q = q - slope * (2 * value / (steepness + np.where(root >= 0, root, steepness)))[..., None]
        slope, on = 2 * q @ a + b, q + origin
        step = (
            slope
            * ((_OFFSET_CM + _OFFSET_SHARE * np.sqrt(_dot(on, on))) / np.sqrt(_dot(slope, slope)))[..., None]
        )
        usable = np.isfinite(step).all(axis=2)
        found.append(np.array([(on + step)[usable], (on - step)[usable]]))
    return np.concatenate(found, axis=1)


def _dot(a: Array, b: Array) -> Array:
    return np.asarray(np.einsum("...i,...i", a, b))
