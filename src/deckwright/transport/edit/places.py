"""The axis, the face and the distance that an edit speaks of."""

import math

from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import naming
from deckwright.transport.edit.bodies import (
    Beam,
    beam_of,
    boxes,
)
from deckwright.transport.edit.step import Step


def beam_along(step: Step) -> Beam:
    if not (beam := beam_of(step.deck)):
        raise UnclearError("The source is no beam along an axis, so nothing has a front or a back.")
    return beam


def anchor(step: Step, low: float, high: float, axis: int) -> float:
    """Where the face or the centre that the edit names lies."""
    named = step.edit.detail.partition(" ")[0]
    if (face := {"before": "back", "behind": "front"}.get(named, named)) not in ("front", "back"):
        return (low + high) / 2
    if (beam := beam_along(step)).axis != axis:
        raise UnclearError(f"The {face} face lies across the beam, which runs along {'xyz'[beam.axis]}.")
    return low if (face == "front") == (beam.sense > 0) else high


def axis_of(step: Step) -> int:
    if step.edit.detail.startswith(("front", "back", "before", "behind")) and not step.edit.axis:
        return beam_along(step).axis
    if step.edit.axis in ("x", "y", "z"):
        return "xyz".index(step.edit.axis)
    if step.edit.axis == "beam" and (beam := beam_of(step.deck)):
        return beam.axis
    why = "The source is no beam along an axis. " if step.edit.axis == "beam" else ""
    raise step.reworded(f"{why}Along which axis?", " along x", " along y", " along z")


def distance(step: Step, now: float, name: str) -> float:
    """How far a move goes along its axis."""
    beam = beam_of(step.deck)
    side, _, other = step.edit.detail.partition(" ")
    if side in ("before", "behind"):
        axis, placed = axis_of(step), boxes(step.deck)
        cells = naming.cells(step.naming(other), by_material=True)
        faces = [placed.get(cell, (math.inf,) * 6)[axis + at] for cell in cells for at in (0, 3)]
        if (
            axis != beam_along(step).axis
            or not math.isfinite(sum(faces))
            or not isinstance(step.edit.value, float)
        ):
            raise UnclearError(f'"{other}" has no face across the beam. Give the position as a coordinate.')
        onward = (side == "behind") == (beam_along(step).sense > 0)
        return (max(faces) + step.edit.value if onward else min(faces) - step.edit.value) - now
    backwards = step.edit.axis == "beam" and step.edit.how == "plus" and beam and beam.sense < 0
    return (step.goal(now, name, "cm") - now) * (-1 if backwards else 1)
