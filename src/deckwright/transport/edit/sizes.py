"""Edits to the size or place of a body or the source: which faces are meant, and how far they go."""

import math
from dataclasses import replace

from deckwright.errors import RefusedError
from deckwright.phits import Deck
from deckwright.phits.model.transforms import IDENTITY
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import naming, source
from deckwright.transport.edit.bodies import (
    HIGH,
    LOW,
    PLANES,
    RADIAL,
    Beam,
    Body,
    beam_of,
    boxes,
    origin,
    rounded,
    same,
)
from deckwright.transport.edit.reshaping import Reshaping
from deckwright.transport.edit.step import Step

_ROUND = {"radius": (HIGH, 1), "diameter": (HIGH, 2), "inner_radius": (LOW, 1), "inner_diameter": (LOW, 2)}
_NOT_KEPT = "The other edits would move or resize that. Say what it should become."
# By s-type: the keywords of a source's outer and inner radius and its FWHM, and the axes with two ends.
_SOURCES: dict[tuple[int, ...], tuple[dict[str, list[str]], str]] = {
    (1, 4): ({"radius": ["r0"], "inner_radius": ["r1"]}, "z"),
    (2, 5): ({}, "xyz"),
    (3, 6): ({"fwhm": ["x1", "y1", "z1"]}, ""),
    (9, 10): ({"radius": ["r2"], "inner_radius": ["r1"]}, ""),
    (13, 14): ({"fwhm": ["r1"]}, "z"),
}


def resize(step: Step) -> None:
    edit = step.edit
    if edit.part == "source":
        _resize_source(step)
        return
    if not edit.of and edit.what in ("radius", "diameter", "size", "width") and step.deck.sources:
        cells = [f"cell {cell.number}" for cell in step.deck.cells.values() if (cell.material or 0) > 0]
        raise step.which(f"Is that the {edit.what} of the beam, or of a cell?", ["the beam", *cells])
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
        for cell in naming.cells(step):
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
        return [(what, _axis(step))]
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
            axes = range(3) if edit.detail == "centre" else [_beam(step).axis]
            pairs = [[_anchor(step, box[k], box[k + 3], k) for box in ends] for k in axes]
        else:
            sizes = _dimensions(replace(step, deck=given), cell, before)
            pairs = [[_size(body, *size) or math.nan for body in (before, after)] for size in sizes]
        if not all(same(*pair) for pair in pairs):
            raise UnclearError(_NOT_KEPT)


def _beam(step: Step) -> Beam:
    if not (beam := beam_of(step.deck)):
        raise UnclearError("The source is no beam along an axis, so nothing has a front or a back.")
    return beam


def _anchor(step: Step, low: float, high: float, axis: int) -> float:
    """Where the face or the centre that the edit names lies."""
    named = step.edit.detail.partition(" ")[0]
    if (face := {"before": "back", "behind": "front"}.get(named, named)) not in ("front", "back"):
        return (low + high) / 2
    if (beam := _beam(step)).axis != axis:
        raise UnclearError(f"The {face} face lies across the beam, which runs along {'xyz'[beam.axis]}.")
    return low if (face == "front") == (beam.sense > 0) else high


def _axis(step: Step) -> int:
    if step.edit.detail.startswith(("front", "back", "before", "behind")) and not step.edit.axis:
        return _beam(step).axis
    if step.edit.axis in ("x", "y", "z"):
        return "xyz".index(step.edit.axis)
    if step.edit.axis == "beam" and (beam := beam_of(step.deck)):
        return beam.axis
    why = "The source is no beam along an axis. " if step.edit.axis == "beam" else ""
    raise step.reworded(f"{why}Along which axis?", " along x", " along y", " along z")


def _distance(step: Step, now: float, name: str) -> float:
    """How far a move goes along its axis."""
    beam = beam_of(step.deck)
    side, _, other = step.edit.detail.partition(" ")
    if side in ("before", "behind"):
        axis, placed = _axis(step), boxes(step.deck)
        cells = naming.cells(step.naming(other), by_material=True)
        faces = [placed.get(cell, (math.inf,) * 6)[axis + at] for cell in cells for at in (0, 3)]
        if (
            axis != _beam(step).axis
            or not math.isfinite(sum(faces))
            or not isinstance(step.edit.value, float)
        ):
            raise UnclearError(f'"{other}" has no face across the beam. Give the position as a coordinate.')
        onward = (side == "behind") == (_beam(step).sense > 0)
        return (max(faces) + step.edit.value if onward else min(faces) - step.edit.value) - now
    backwards = step.edit.axis == "beam" and step.edit.how == "plus" and beam and beam.sense < 0
    return (step.goal(now, name, "cm") - now) * (-1 if backwards else 1)


def move(step: Step) -> None:
    if step.edit.part == "source":
        _move_source(step)
        return
    shaping = Reshaping(step)
    if (number := naming.surface(step)) is not None:
        surface = step.deck.surfaces[number]
        if (
            surface.symbol not in PLANES
            or not surface.values
            or (step.edit.axis and _axis(step) != PLANES.index(surface.symbol))
        ):
            raise UnclearError(
                f"Surface {number} is no plane across that axis. Name the cell that it bounds."
            )
        name, now = f"the position of surface {number}", surface.values[0]
        by = _distance(step, now, name)
        step.say(surface.token, name, now, now + by, "cm")
        shaping.shift_surface(number, {(PLANES.index(surface.symbol), LOW): by})
    elif step.edit.detail.endswith("alone"):
        _move_face(step, shaping)
    else:
        cells, axis = naming.cells(step), _axis(step)
        place = _place(step, shaping, cells, axis)
        by = _distance(step, place, f"the position of cell {cells[0]}")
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
    axis = _axis(step)
    for cell in naming.cells(step):
        end = int(_anchor(step, LOW, HIGH, axis))
        if not (face := shaping.body(cell).faces.get((axis, end))) or shaping.body(cell).turned:
            raise UnclearError(f"Cell {cell} has no such flat face. Name a size that it has, or a surface.")
        name = f"the {step.edit.detail.split()[0]} face of {naming.described(step.original, cell)}"
        by = _distance(step, face.at, name)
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
    return _anchor(step, low, high, axis)


def _sources(step: Step) -> list[tuple[int, dict[str, list[str]], str]]:
    found = []
    for at, each in source.chosen(step):
        form = next(
            (form for types, form in _SOURCES.items() if each.settings.choice("s-type") in types), None
        )
        if not form or each.transform is not IDENTITY:
            raise RefusedError(
                "source_shape", "This source has a transform or an unusual shape. Set its keywords by name."
            )
        found.append((at, *form))
    return found


def _ends(step: Step, at: int, letter: str, paired: str) -> dict[str, float]:
    settings = step.deck.sources[at].settings
    follows = settings.choice("s-type") in (13, 14) and not settings.get("z1")  # z1 is then z0
    names = [f"{letter}0", *[f"{letter}1"] * (letter in paired and not follows)]
    return {name: settings.number(name) or 0.0 for name in names}


def _move_source(step: Step) -> None:
    letter = "xyz"[_axis(step)]
    for at, _, paired in _sources(step):
        ends = _ends(step, at, letter, paired)
        by = _distance(step, sum(ends.values()) / len(ends), "the source's position")
        for name, end in ends.items():
            source.assign(step, at, name, end + by, "the source's position", "cm")
    Reshaping(step).finish_source()


def _resize_source(step: Step) -> None:
    what = step.edit.what
    for at, keywords, paired in _sources(step):
        settings = step.deck.sources[at].settings
        letter = step.edit.axis or {"width": "x", "height": "y", "length": "z", "thickness": "z"}.get(
            what, ""
        )
        names = keywords.get(what.replace("diameter", "radius"), [])
        if what == "width" and not step.edit.axis and "radius" in keywords:
            what, names = "diameter", keywords["radius"]
        if step.edit.detail == "point" and len({*_ends(step, at, "z", paired).values()}) > 1:
            raise UnclearError("The source has a length too. Give z0 and z1 the value of the point.")
        if what == "size" and step.edit.how == "times":
            names = keywords.get("radius") or keywords.get("fwhm", [])
        if names[1:]:  # a Gaussian's widths across the beam
            beam = beam_of(step.deck)
            names = [
                name
                for k, name in enumerate(names)
                if name[0] == letter or not (letter or (beam and beam.axis == k))
            ]
        for name in names:
            about = f"the source's {what.replace('_', ' ').replace('diameter', 'radius')}"
            new = step.goal(settings.number(name), about, "cm", 0.5 if "diameter" in what else 1)
            source.assign(step, at, name, new, about, "cm")
            if name == "r2" and settings.number("r1") == settings.number("r2") != 0:  # a surface stays one
                source.assign(step, at, "r1", new, "its inner radius", "cm")
        if not names and letter and letter in paired:
            (first, low), (second, high) = (
                (name, settings.number(name) or 0.0) for name in (f"{letter}0", f"{letter}1")
            )
            half = step.positive_goal(high - low, f"the source's {what}", "cm") / 2
            source.assign(step, at, first, (low + high) / 2 - half, "the source's edge", "cm")
            source.assign(step, at, second, (low + high) / 2 + half, "the source's edge", "cm")
        elif not names:
            known = [key.replace("_", " ") for key in keywords] + ["width", "height"] * ("x" in paired)
            raise UnclearError(f"This source has no {what}. Name its {' or '.join(known)}.")
    Reshaping(step).finish_source()
