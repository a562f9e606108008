"""Edits to the size of a body: which faces are meant, and how far they go."""

import math
from dataclasses import replace

from deckwright.phits import Deck
from deckwright.phits.model.transforms import IDENTITY
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import naming, spots
from deckwright.transport.edit.bodies import (
    HIGH,
    LOW,
    RADIAL,
    Body,
    beam_of,
    boxes,
    origin,
    rounded,
    same,
)
from deckwright.transport.edit.places import anchor, axis_of, beam_along
from deckwright.transport.edit.reshaping import Reshaping
from deckwright.transport.edit.step import Step

_ROUND = {"radius": (HIGH, 1), "diameter": (HIGH, 2), "inner_radius": (LOW, 1), "inner_diameter": (LOW, 2)}
_NOT_KEPT = "The other edits would move or resize that. Say what it should become."


def resize(step: Step) -> None:
    edit = step.edit
    if edit.part == "source":
        spots.resize(step)
        return
    if not edit.of and edit.what in ("radius", "diameter", "size", "width") and step.deck.sources:
        named = [f"cell {cell.number}" for cell in step.deck.cells.values() if (cell.material or 0) > 0]
        raise step.which(f"Is that the {edit.what} of the beam, or of a cell?", ["the beam", *named])
    shaping = Reshaping(step)
    if (number := naming.surface(step)) is not None:
        if edit.what not in ("radius", "diameter") or not (found := rounded(step.deck.surfaces[number])):
            raise UnclearError(f"I know no {edit.what} of surface {number}. Name the cell that it bounds.")
        new = step.positive_goal(
            found.radius, f"the radius of surface {number}", "cm", 1 / _ROUND[edit.what][1]
        )
        step.say(step.deck.surfaces[number].token, f"the radius of surface {number}", found.radius, new, "cm")
        shaping.shift_surface(number, {(RADIAL, HIGH): new - found.radius})
    else:
        cells = naming.cells(step)
        if cells[1:] and edit.detail == "total" and edit.how != "times":
            raise UnclearError(f"How is that total shared among {len(cells)} cells? Give the size of each.")
        for cell in cells:
            for what, axis in _dimensions(step, cell, shaping.given(cell)):
                _resize(step, shaping, cell, what, axis)
    shaping.finish()


def _measure(deck: Deck, cell: int, what: str, axis: int) -> float | None:
    return _size(Body(deck, deck.cells[cell].region, deck.surfaces), what, axis)


def _size(body: Body, what: str, axis: int) -> float | None:
    if what not in _ROUND:
        return body.extent(axis)
    end, times = _ROUND[what]
    return face.at * times if (face := body.faces.get((RADIAL, end))) else None


def _resize(step: Step, shaping: Reshaping, cell: int, what: str, axis: int) -> None:
    along = f" along {'xyz'[axis]}" if axis != RADIAL else ""
    words = {"wall": "wall thickness"}.get(what, what.replace("_", " "))
    name = f"the {words} of {naming.described(step.original, cell)}{along}"
    old, now = _size(shaping.given(cell), what, axis), _size(shaping.body(cell), what, axis)
    if old is None or now is None:
        raise UnclearError(
            f"Cell {cell} has no {words}{along} that I can find. Name a size that it has, or a surface."
        )
    new = step.positive_goal(old, name, "cm")
    if what in _ROUND:
        end, times = _ROUND[what]
        moves = {end: (new - now) / times}
    else:
        share = 1.0 if axis == RADIAL else _far_share(step, shaping.given(cell), what, axis)
        moves = {LOW: (now - new) * (1 - share), HIGH: (new - now) * share}
    face = shaping.given(cell).faces[axis, max(moves, key=lambda end: abs(moves[end]))]
    step.say(step.deck.surfaces[face.surface].token, name, old, new, "cm")
    for end, by in moves.items():
        shaping.push(cell, axis, end, by, every_shell=what == "wall")
    step.expect(lambda deck: _measure(deck, cell, what, axis), new)


def _far_share(step: Step, body: Body, what: str, axis: int) -> float:
    """How much of a change the high face takes. The face that the source meets stays, or else the centre."""
    beam, start = beam_of(step.deck), origin(step.deck)[axis]
    held = {
        each.detail
        for each in step.all_edits
        if each.what == "position" and (each.how == "keep" or each.was == each.value)
    }
    if "centre" in held:
        return 0.5
    if held & {"front", "back"} and beam and beam.axis == axis:
        return float(("front" in held) == (beam.sense > 0))
    if body.turned or (beam and beam.axis != axis and what != "thickness"):
        return 0.5
    return 1 if start <= body.faces[axis, LOW].at else 0 if start >= body.faces[axis, HIGH].at else 0.5


def _dimensions(step: Step, cell: int, body: Body) -> list[tuple[str, int]]:
    """Each size that the edit means, with its axis."""
    what, axes, hollow = step.edit.what, body.axes, (RADIAL, LOW) in body.faces
    if what in _ROUND or what == "wall":
        return [(what, RADIAL)]
    if step.edit.axis:
        return [(what, axis_of(step))]
    if what == "size" and step.edit.how == "times" and body.shapes:
        return [("length", axis) for axis in axes] + [("radius", RADIAL)] * ("box" not in body.shapes)
    if what == "size" and "box" in body.shapes and len({body.extent(axis) for axis in axes}) == 1:
        return [("length", axis) for axis in axes]
    if what in ("size", "fwhm") or not (axes or hollow):
        sizes = "radius or diameter" if body.round else "thickness, width or height" if axes else "surfaces"
        raise UnclearError(f"Cell {cell} has no one {what}. Name its {sizes}.")
    if what == "thickness" and hollow:
        if axes:
            raise step.reworded(
                f'Cell {cell} is a tube. Say "wall thickness", or name the axis.', f" along {'xyz'[axes[0]]}"
            )
        return [("wall", RADIAL)]
    if len(axes) == 1 and what != "width" and (what != "height" or "cylinder" in body.shapes):
        return [(what, axes[0])]
    if "cylinder" in body.shapes and what == "width":
        return [("diameter", RADIAL)]
    if (axis := _usual_axis(step.deck, body, what)) is None or step.deck.cells[
        cell
    ].transform is not IDENTITY:
        listed = ", ".join(f"{body.extent(k):g} cm along {'xyz'[k]}" for k in axes)
        raise step.reworded(
            f"Cell {cell} measures {listed}. Which is its {what}?", *(f" along {'xyz'[k]}" for k in axes)
        )
    return [(what, axis)]


def _usual_axis(deck: Deck, body: Body, what: str) -> int | None:
    """Thickness and length run along the radiation; else they are the shortest and longest side."""
    start, beam = origin(deck), beam_of(deck)
    apart = [k for k in body.axes if not body.faces[k, LOW].at < start[k] < body.faces[k, HIGH].at]
    met = (
        beam.axis
        if beam and set(apart) <= {beam.axis}
        else apart[0]
        if not beam and len(apart) == 1
        else None
    )
    if body.turned:
        return None
    if what in ("width", "height"):
        axis = 0 if what == "width" else 1
        taken = met if met is not None else _usual_axis(deck, body, "length")
        return axis if axis in body.axes and axis != taken else None
    if met in body.axes:
        return met
    sizes = [body.extent(k) or 0 for k in body.axes]
    extreme = (min if what == "thickness" else max)(sizes, default=0)
    return body.axes[sizes.index(extreme)] if sizes.count(extreme) == 1 else None


def require_kept(step: Step) -> None:
    """That a size or a face which the instruction holds fixed is as it was."""
    edit, given = step.edit, step.original
    if edit.what not in (*_ROUND, "thickness", "wall", "length", "width", "height", "size", "position"):
        return
    if edit.what == "size":
        whole = edit.of.lower() == "geometry"
        old, new = (boxes(deck) for deck in (given, step.deck))
        if any(old.get(cell) != new.get(cell) for cell in (old if whole else naming.cells(step))):
            raise UnclearError(_NOT_KEPT)
        return
    for cell in naming.cells(step):
        before, after = (Body(deck, deck.cells[cell].region, deck.surfaces) for deck in (given, step.deck))
        if edit.what == "position":
            ends = [boxes(deck).get(cell, (math.inf,) * 6) for deck in (given, step.deck)]
            axes = range(3) if edit.detail == "centre" else [beam_along(step).axis]
            pairs = [[anchor(step, box[k], box[k + 3], k) for box in ends] for k in axes]
        else:
            sizes = _dimensions(replace(step, deck=given), cell, before)
            pairs = [[_size(body, *size) or math.nan for body in (before, after)] for size in sizes]
        if not all(same(*pair) for pair in pairs):
            raise UnclearError(_NOT_KEPT)
