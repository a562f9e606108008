"""Moving faces of the geometry, with what touches them and the edge of the world."""

import math
import re
from itertools import product

import numpy as np

from deckwright.errors import RefusedError
from deckwright.phits import Deck, Edit, Geometry
from deckwright.phits.geometry.solids import Box, is_empty, meet
from deckwright.phits.geometry.space import GeometryError
from deckwright.phits.model.regions import Half, InCell, leaves
from deckwright.phits.model.surfaces import Surface
from deckwright.phits.model.transforms import IDENTITY
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import grids, naming
from deckwright.transport.edit.bodies import (
    HIGH,
    LOW,
    RADIAL,
    Body,
    Round,
    Shifts,
    boxes,
    same,
    shifted,
    world,
)
from deckwright.transport.edit.numbers import spelt
from deckwright.transport.edit.step import Step

_SYMBOL = re.compile(r"[a-z/]+(?=\s)", re.I)


def holds(outer: Box, inner: Box) -> bool:
    return all(outer[k] <= inner[k] + 1e-9 and inner[k + 3] <= outer[k + 3] + 1e-9 for k in range(3))


class Reshaping:
    def __init__(self, step: Step) -> None:
        self.step, self.deck = step, step.deck
        self.surfaces = dict(step.deck.surfaces)
        self.boxes = boxes(step.deck) if step.deck.cells else {}
        self.changed: dict[int, None] = {}  # the cells that are meant to move or change
        self.edge = edge.outer if (edge := world(self.deck, self.surfaces)) else set()
        scoring = (tally for tally in self.deck.tallies if tally.kind != "T-Cross")
        self.scored = [cells for tally in scoring for cells, _ in tally.cells]

    def given(self, cell: int) -> Body:
        return Body(self.deck, self.deck.cells[cell].region, self.deck.surfaces)

    def body(self, cell: int) -> Body:
        return Body(self.deck, self.deck.cells[cell].region, self.surfaces)

    def _name(self, cell: int) -> str:
        return naming.described(self.step.original, cell)

    def is_gap(self, number: int) -> bool:
        """Empty space, which gives way. A cell that a tally scores is a body, whatever fills it."""
        cell = self.deck.cells[number]
        empty = (not cell.material and not cell.filled) or cell.is_gas
        surrounds = bool(self.edge) and self.edge <= self.given(number).outer
        return surrounds or (empty and not any(number in cells for cells in self.scored))

    def push(self, cell: int, axis: int, end: int, by: float, every_shell: bool) -> None:
        """Move one face. Bodies that touch it go along and keep their size."""
        self._require_placed([cell])
        self.changed[cell] = None
        if same(by, 0):
            return
        own = self.body(cell)
        shifts: dict[int, Shifts] = {
            own.faces[axis, end].surface: {(axis, HIGH if axis == RADIAL else end): by}
        }
        chain = [cell] if axis != RADIAL or end == HIGH else []
        for pusher in chain:
            for other in self._touching(pusher, axis, end, every_shell):
                if other in chain:
                    continue
                chain.append(other)
                if axis == RADIAL:
                    shifts[self.body(other).faces[RADIAL, HIGH].surface] = {(RADIAL, HIGH): by}
                    self.changed[other] = None
                else:
                    shifts = self._whole([other], axis, by, own.outer) | shifts
                text = f"That moves {self._name(other)} by {by:g} cm, as it touches it."
                self.step.said.append((self.deck.cells[other].token, text))
        self._shift(shifts)

    def _touching(self, cell: int, axis: int, end: int, every_shell: bool) -> list[int]:
        if not (face := self.body(cell).faces.get((axis, end))):
            return []
        found = []
        for other, box in self.boxes.items():
            body = self.body(other)
            near = body.faces.get((axis, 1 - end))
            if other == cell or not near or not same(near.at, face.at) or self.is_gap(other):
                continue
            if axis == RADIAL:
                # A thin casing follows its core. A moderator around one stays, unless layers are meant.
                if near.surface == face.surface and (every_shell or (body.extent(RADIAL) or 0) <= face.at):
                    found.append(other)
            elif not (body.turned or self.deck.cells[other].transform is not IDENTITY):
                shared = meet(box, self.boxes[cell])
                if all(shared[k] < shared[k + 3] for k in range(3) if k != axis):
                    found.append(other)
        return found

    def move(self, cells: list[int], axis: int, by: float) -> None:
        self._require_placed(cells)
        if any(self.body(cell).turned or self.deck.cells[cell].transform is not IDENTITY for cell in cells):
            raise RefusedError("transformed", "A transform places this cell. Change that transform by hand.")
        self._shift(self._whole(cells, axis, by, self.edge))
        for cell in cells:
            if math.isfinite(low := self.boxes[cell][axis]) and not self.edge & self.given(cell).outer:
                self.step.expect(lambda deck, cell=cell: boxes(deck)[cell][axis] + 1e3, low + by + 1e3)  # type: ignore[misc]

    def _whole(self, cells: list[int], axis: int, by: float, fixed: set[int]) -> dict[int, Shifts]:
        """The shifts that move these cells, with whatever lies inside them."""
        inside = [
            other
            for other, box in self.boxes.items()
            if any(holds(self.boxes[cell], box) for cell in cells) and not self.edge & self.given(other).outer
        ]
        numbers = set()
        for cell in dict.fromkeys([*cells, *inside]):
            self.changed[cell] = None
            halves = (leaf for leaf in leaves(self.deck.cells[cell].region) if isinstance(leaf, Half))
            numbers |= {
                half.surface
                for half in halves
                if half.negative or self.surfaces[half.surface].symbol[0] == "p"
            }
            numbers |= {face.surface for face in self.body(cell).faces.values()}
        # A sphere around the world may bound a slab's sides, and stays.
        kept = fixed | {number for number in self.edge if self.surfaces[number].symbol[0] != "p"}
        return {number: {(axis, LOW): by, (axis, HIGH): by} for number in numbers - kept}

    def shift_surface(self, number: int, shifts: Shifts) -> None:
        self.changed |= dict.fromkeys(cell for cell in self.boxes if number in self.given(cell).outer)
        self._shift({number: shifts})

    def _shift(self, shifts: dict[int, Shifts]) -> None:
        for number, each in shifts.items():
            self.surfaces[number] = shifted(self.surfaces[number], each)

    def _require_placed(self, cells: list[int]) -> None:
        for cell in cells:
            if cell not in self.boxes or "lat" in self.deck.cells[cell].options:
                raise RefusedError(
                    "in_universe", f"Cell {cell} is part of a universe or lattice. Change it by hand."
                )

    def finish(self) -> None:
        """Grow the world, make sure that nothing else has changed, and write the surfaces."""
        new = boxes(self._trial())
        for cell in self.changed:
            own = self.body(cell)
            self._grow_world(
                own.outer,
                *((box[cell], body.round) for box, body in ((self.boxes, self.given(cell)), (new, own))),
            )
        trial = self._trial()
        new = boxes(trial)
        self._check_others(new)
        self._check_source(trial)
        grids.follow(
            self.step,
            {
                cell: (self.boxes[cell], new[cell])
                for cell in self.changed
                if not self.is_gap(cell) or len(self.changed) == 1
            },
        )
        self._write()

    def finish_source(self) -> None:
        """After an edit to the source alone."""
        step = self.step
        trial = self.deck.edited(
            *step.texts, *(Edit.replace(token, spelt(value)) for token, value in step.numbers)
        )
        before, after = (_source_box(deck) for deck in (self.deck, trial))
        if before and after and self.boxes:
            if all(
                self.is_gap(cell) and not self.deck.cells[cell].material
                for cell in self.boxes
                if self.edge & self.given(cell).outer
            ):
                self._grow_world(set(), (before, None), (after, None))
                self._write()
            for cell in sorted(_holders(trial) - _holders(self.deck)):
                if cell in self.boxes:
                    step.notes.append(f"The source now starts in {self._name(cell)}.")

    def _grow_world(
        self, own: set[int], old: tuple[Box, Round | None], new: tuple[Box, Round | None]
    ) -> None:
        """Its edge keeps its distance from what would reach it."""
        edge, given = world(self.deck, self.surfaces), world(self.deck, self.deck.surfaces)
        for (axis, end), face in edge.faces.items() if edge and given and not edge.turned else ():
            assert edge and given
            if face.surface in own or (axis, end) == (RADIAL, LOW):
                continue
            sign = 1 if end == HIGH else -1
            before, after = (
                _reach(*each, edge.round) if axis == RADIAL else sign * each[0][axis + 3 * end]
                for each in (old, new)
            )
            if math.isfinite(after) and after > before + 1e-9 and after >= sign * face.at:
                goal = after + max(sign * given.faces[axis, end].at - before, 0)
                goal = math.ceil(goal - 1e-9) if axis == RADIAL and goal > 10 else goal
                self._shift({face.surface: {(axis, end): sign * goal - face.at}})
                self.step.say(
                    self.surfaces[face.surface].token,
                    "the edge of the world, to hold it",
                    face.at,
                    sign * goal,
                    "cm",
                )

    def _check_others(self, new: dict[int, Box]) -> None:
        name = self._name
        altered = [
            cell
            for cell, box in self.boxes.items()
            if cell not in self.changed and not _alike(box, new[cell])
        ]
        for cell in (cell for cell in new if is_empty(new[cell]) and not is_empty(self.boxes[cell])):
            raise UnclearError(f"Nothing would be left of {name(cell)}. Move what lies beyond it too?")
        if shared := [cell for cell in altered if not self.is_gap(cell)]:
            together = ", ".join(map(str, sorted([*self.changed, *shared])))
            listed = f"cell{'s' * (len(shared) > 1)} {', '.join(map(str, shared))}"
            text = f"That surface also bounds {listed}. Change them together?"
            raise self.step.which(text, [f"cells {together}"])
        for cell in altered:
            if not self.edge & self.given(cell).outer or self.given(cell).axes:
                self.step.notes.append(f"The space of {name(cell)} changes with it.")
        bodies = [cell for cell in self.boxes if not self.is_gap(cell)]
        for cell, other in product(self.changed, bodies):
            for inner, outer in ((cell, other), (other, cell)) if cell in bodies else ():
                if (
                    holds(self.boxes[outer], self.boxes[inner])
                    and not holds(new[outer], new[inner])
                    and self._excludes(outer, inner)
                ):
                    raise UnclearError(
                        f"Then {name(inner)} would reach out of {name(outer)}. Change that too?"
                    )
            apart = is_empty(meet(self.boxes[cell], self.boxes[other]))
            if (
                apart
                and not is_empty(_shrunk(meet(new[cell], new[other])))
                and (self._excludes(cell, other) or self._excludes(other, cell))
            ):
                raise UnclearError(f"Then {name(cell)} would run into {name(other)}. Move that too?")
        for cell in self.changed:
            body = self.body(cell)
            if (body.extent(RADIAL) or 1) <= 0:
                raise UnclearError(f"The inner radius of {name(cell)} would pass its outer one. Give both.")
            if not body.turned and self.deck.cells[cell].transform is IDENTITY:
                for (axis, end), face in body.faces.items():
                    was = self.given(cell).faces[axis, end].at
                    if (
                        axis != RADIAL
                        and same(was, self.boxes[cell][axis + 3 * end])
                        and not same(face.at, new[cell][axis + 3 * end])
                    ):
                        raise UnclearError(
                            f"Another surface of {name(cell)} would cut it short. Enlarge that one too."
                        )

    def _excludes(self, cell: int, other: int) -> bool:
        """Whether the cell gives way to the other, so that the checker would see no overlap."""
        own = self.given(other).outer
        return cell != other and any(
            leaf.cell == other
            if isinstance(leaf, InCell)
            else not leaf.negative and leaf.surface in own and self.surfaces[leaf.surface].symbol[0] != "p"
            for leaf in leaves(self.deck.cells[cell].region)
        )

    def _check_source(self, trial: Deck) -> None:
        before = _holders(self.deck)
        fillings = {self.deck.cells[cell].material for cell in before if cell in self.deck.cells}
        for cell in sorted(_holders(trial) - before):
            if cell in self.boxes and self.deck.cells[cell].material not in fillings:
                text = f"The source would then start in {self._name(cell)}. Move it too?"
                raise self.step.reworded(text, ", and move the source ... cm upstream")

    def _different(self) -> list[tuple[Surface, Surface]]:
        pairs = ((old, self.surfaces[number]) for number, old in self.deck.surfaces.items())
        return [
            (old, new)
            for old, new in pairs
            if old is not new
            and not (old.symbol == new.symbol and all(map(same, old.values or (), new.values or ())))
        ]

    def _trial(self) -> Deck:
        return self.deck.edited(*(_card(old, new) for old, new in self._different()))

    def _write(self) -> None:
        for old, new in self._different():
            self.step.touched.add((f"surface {old.number}", "shape"))
            if old.symbol == new.symbol:
                pairs = zip(old.arguments, old.values or (), new.values or (), strict=True)
                self.step.numbers += [(token, value) for token, was, value in pairs if not same(was, value)]
            else:
                self.step.texts.append(_card(old, new))


def _card(old: Surface, new: Surface) -> Edit:
    """From its symbol to its last number. An unchanged radius keeps its expression."""
    file, values = old.token.file, [spelt(value) for value in new.values or ()]
    symbol = _SYMBOL.search(file.text, old.token.end, old.arguments[0].start + 1)
    if not symbol or not old.values or not new.values:
        raise UnclearError(f"I cannot rewrite surface {old.number}. Change it by hand.")
    values[-1] = old.arguments[-1].text if same(old.values[-1], new.values[-1]) else values[-1]
    name = new.symbol.upper() if symbol[0].isupper() else new.symbol
    return Edit(file, symbol.start(), old.arguments[-1].end, " ".join([name, *values]))


def _alike(one: Box, other: Box) -> bool:
    return all(map(same, one, other))


def _shrunk(box: Box) -> Box:
    x0, y0, z0, x1, y1, z1 = box
    return x0 + 1e-9, y0 + 1e-9, z0 + 1e-9, x1, y1, z1


def _reach(box: Box, own: Round | None, edge: Round | None) -> float:
    """How far a body extends from the centre or axis of a round world."""
    assert edge
    axes = [k for k in range(3) if k != edge.axis]
    far = math.hypot(*(max(abs(box[k] - edge.centre[k]), abs(box[k + 3] - edge.centre[k])) for k in axes))
    if own and own.axis in (None, edge.axis):
        return min(far, math.hypot(*(own.centre[k] - edge.centre[k] for k in axes)) + own.radius)
    return far


def _starts(deck: Deck) -> list[np.ndarray]:
    """A hair along their way, since a beam often starts on a face."""
    samples = (source.sample(200) for source in deck.sources)
    return [points + 1e-7 * headings for points, headings in filter(None, samples)]


def _source_box(deck: Deck) -> Box | None:
    if not (starts := _starts(deck)):
        return None
    points = np.concatenate(starts).round(5)
    x0, y0, z0, x1, y1, z1 = np.r_[points.min(axis=0), points.max(axis=0)].tolist()
    return x0, y0, z0, x1, y1, z1


def _holders(deck: Deck) -> set[int]:
    try:
        return {int(cell) for points in _starts(deck) for cell in Geometry(deck).locate(points)}
    except GeometryError:
        return set()
