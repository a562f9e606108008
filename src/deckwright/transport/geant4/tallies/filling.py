"""PHITS's `volmat`: a bin of an xyz mesh has only the volume of the materials that score."""

import itertools

import numpy as np
from numpy.typing import NDArray

from deckwright.phits.deck import Deck
from deckwright.phits.geometry.space import Geometry
from deckwright.phits.model.transforms import Array
from deckwright.transport.geant4.tallies.places import Grid

_POINTS_AT_ONCE = 500_000
_MOST_POINTS = 50_000_000
# Multiples of these fill a cube evenly, and unlike a lattice never lie along a cell's face.
_STRIDES = np.array([0.8191725133961645, 0.6710436067037893, 0.5497004779019703])


def filled_shares(grid: Grid, deck: Deck, excluded_cells: list[int], scans: int, scored: Array) -> Array:
    """Of the bins that `scored`. One whose corners all score is full, unless `scans` is negative."""
    shares = np.ones(grid.count)
    if not scans or "r" in grid.meshes:
        return shares
    space, edges = Geometry(deck), [mesh.edges for mesh in grid.meshes.values()]

    def sampled(bins: NDArray[np.intp], offsets: Array) -> Array:
        found, step = [np.zeros(0)], 1 + _POINTS_AT_ONCE // len(offsets)
        for batch in (bins[first : first + step] for first in range(0, len(bins), step)):
            at = np.unravel_index(batch, [len(axis) - 1 for axis in edges])
            low, high = (
                np.column_stack([axis[i + up] for axis, i in zip(edges, at, strict=True)]) for up in (0, 1)
            )
            points = (low[:, None] + offsets * (high - low)[:, None]).reshape(-1, 3)
            cells = space.locate(grid.transform(points)).reshape(-1, len(offsets))
            found.append(np.isin(cells, [*excluded_cells, 0], invert=True).mean(axis=1))
        return np.concatenate(found)

    wanted = np.flatnonzero(scored)
    if scans > 0:
        corners = np.array(list(itertools.product((1e-6, 1 - 1e-6), repeat=3)))
        wanted = wanted[sampled(wanted, corners) < 1]
    count = max(8, min(abs(scans) ** 3, _MOST_POINTS // max(1, len(wanted))))
    offsets = np.asarray((0.5 + np.outer(np.arange(count), _STRIDES)) % 1, dtype=float)
    # Where something scored, some of the material is there, though no point may have met it.
    shares[wanted] = np.maximum(sampled(wanted, offsets), 0.5 / count)
    return shares
