"""Edits to the place of a body, of one of its faces, or of a plane."""

import math

from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import naming, spots
from deckwright.transport.edit.bodies import (
    HIGH,
    LOW,
    PLANES,
    beam_of,
)
from deckwright.transport.edit.places import anchor, axis_of, distance
from deckwright.transport.edit.reshaping import Reshaping
from deckwright.transport.edit.step import Step


def move(step: Step) -> None:
    if step.edit.part == "source":
        spots.move(step)
        return
    shaping = Reshaping(step)
    if (number := naming.surface(step)) is not None:
        surface = step.deck.surfaces[number]
        if (
            surface.symbol not in PLANES
            or not surface.values
            or (step.edit.axis and axis_of(step) != PLANES.index(surface.symbol))
        ):
            raise UnclearError(
                f"Surface {number} is no plane across that axis. Name the cell that it bounds."
            )
        name, now = f"the position of surface {number}", surface.values[0]
        by = distance(step, now, name)
        step.say(surface.token, name, now, now + by, "cm")
        shaping.shift_surface(number, {(PLANES.index(surface.symbol), LOW): by})
    elif step.edit.detail.endswith("alone"):
        _move_face(step, shaping)
    else:
        cells, axis = naming.cells(step), axis_of(step)
        place = _place(step, shaping, cells, axis)
        by = distance(step, place, f"the position of cell {cells[0]}")
        shaping.move(cells, axis, by)
        for cell in cells if by else ():
            step.said.append(
                (
                    step.deck.cells[cell].token,
                    f"Moved {naming.described(step.original, cell)} by {by:g} cm along {'xyz'[axis]}.",
                )
            )
    shaping.finish()


def _move_face(step: Step, shaping: Reshaping) -> None:
    axis = axis_of(step)
    for cell in naming.cells(step):
        end = int(anchor(step, LOW, HIGH, axis))
        if not (face := shaping.body(cell).faces.get((axis, end))) or shaping.body(cell).turned:
            raise UnclearError(f"Cell {cell} has no such flat face. Name a size that it has, or a surface.")
        name = f"the {step.edit.detail.split()[0]} face of {naming.described(step.original, cell)}"
        by = distance(step, face.at, name)
        step.say(step.deck.surfaces[face.surface].token, name, face.at, face.at + by, "cm")
        shaping.push(cell, axis, end, by, every_shell=False)


def _place(step: Step, shaping: Reshaping, cells: list[int], axis: int) -> float:
    edit = step.edit
    if edit.how == "plus" and edit.was is None:
        return 0.0
    low, high = (
        (
            end(shaping.boxes[cell][axis + 3 * at] for cell in cells if cell in shaping.boxes)
            for at, end in enumerate((min, max))
        )
        if all(cell in shaping.boxes for cell in cells)
        else (math.inf, math.inf)
    )
    if not math.isfinite(low + high):
        raise UnclearError(
            f"Cell {cells[0]} has no position along {'xyz'[axis]}. Move it by a distance instead."
        )
    beam = beam_of(step.deck)
    if not edit.detail and beam and beam.axis == axis and axis in shaping.given(cells[0]).axes:
        raise step.reworded(
            "Is that where its front face goes, or its centre?", " for the front face", " for the centre"
        )
    return anchor(step, low, high, axis)
