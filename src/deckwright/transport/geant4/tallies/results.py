"""From the driver's sums to means and relative errors, in the tally's unit."""

import math
from dataclasses import dataclass

import numpy as np

from deckwright.phits.deck import Deck
from deckwright.phits.model.transforms import Array
from deckwright.transport.geant4.support import value
from deckwright.transport.geant4.tallies.filling import filled_shares
from deckwright.transport.geant4.tallies.keywords import knowledge
from deckwright.transport.geant4.tallies.places import Dimension, Grid
from deckwright.transport.geant4.tallies.plan import Plan


@dataclass(frozen=True, eq=False)
class Result:
    """Arrays over `dimensions`, of which particles are the last. `sizes` are the places' volumes or areas."""

    dimensions: tuple[Dimension, ...]
    values: Array
    errors: Array
    sizes: Array


def results(tally: Plan, deck: Deck, raw: Array, histories: float, normalisation: float) -> list[Result]:
    """One for each kind of place. `raw` holds each bin's sum over histories and its sum of squares."""
    sums, squares = (raw[:, at].reshape(tally.shape) for at in (0, 1))
    spread = np.maximum(histories * _ratio(squares, sums**2) - 1, 0)
    errors = np.sqrt(spread / (histories - 1)) if histories > 1 else (sums != 0).astype(float)
    sheets = tally.places.sheets()
    sizes = np.concatenate([sheet.sizes.ravel() for sheet in sheets])
    if isinstance(tally.places, Grid) and tally.excluded_cells and "size" in tally.divisors:
        scans, scored = int(value(tally.spec.settings, "volmat")), np.abs(sums).sum(axis=(1, 2, 3, 4))
        sizes = sizes * filled_shares(tally.places, deck, tally.excluded_cells, scans, scored)
    values = _in_unit(tally, sums, sizes, normalisation / histories)

    inner = _inner_dimensions(tally)
    found, start = [], 0
    for sheet in sheets:
        dimensions, part = (*sheet.dimensions, *inner), slice(start, start + sheet.sizes.size)
        shape = [len(dimension) for dimension in dimensions]
        found.append(
            Result(dimensions, values[part].reshape(shape), errors[part].reshape(shape), sizes[part])
        )
        start = part.stop
    return found


def _ratio(above: Array, below: Array) -> Array:
    return np.divide(
        above, below, out=np.zeros(np.broadcast_shapes(above.shape, below.shape)), where=below != 0
    )


def _in_unit(tally: Plan, sums: Array, sizes: Array, per_source: float) -> Array:
    divisors = tally.divisors
    scale = knowledge("tallies")[tally.spec.kind].get("scales", {}).get(tally.unit, 1)
    values = (
        _ratio(sums, sums.sum(axis=1, keepdims=True)) if "total" in divisors else sums * (per_source * scale)
    )
    if "size" in divisors:
        values = _ratio(values, sizes.reshape(-1, 1, 1, 1, 1))
    values = values / energy_widths(tally).reshape(-1, 1, 1, 1)
    if "angle" in divisors and tally.angle:
        cosines = np.cos(np.radians(tally.angle.edges)) if tally.in_degrees else tally.angle.edges
        values = values / (2 * math.pi * np.abs(np.diff(cosines))).reshape(-1, 1, 1)
    factor = value(tally.spec.settings, "factor")
    return values * (factor if factor >= 0 else -factor / (values.max() or 1))


def energy_widths(tally: Plan) -> Array:
    """What the unit divides each bin of energy or LET by."""
    if tally.energy and {"width", "logarithm"} & set(tally.divisors):
        return np.diff(np.log(tally.energy.edges) if "logarithm" in tally.divisors else tally.energy.edges)
    return np.ones(tally.shape[1])


def _inner_dimensions(tally: Plan) -> list[Dimension]:
    found = [Dimension(mesh.setting.name[0], mesh.edges) for mesh in (tally.energy, tally.angle) if mesh]
    if len(tally.curves) > 1:
        found.append(Dimension("mset", labels=tuple(str(at + 1) for at in range(len(tally.curves)))))
    names = (
        group.members[0] if len(group.members) == 1 and not group.excluded else f"p{at}-group"
        for at, group in enumerate(tally.particles, 1)
    )
    return [*found, Dimension("part", labels=tuple(names))]
