"""Rectangular and cylindrical scoring grids, and the area that they average over."""

import math
from dataclasses import dataclass, replace

from deckwright.request.questions import Objections
from deckwright.transport.decks import bins
from deckwright.transport.decks.bins import Bins, Usual, round_up
from deckwright.transport.decks.layout import Cell, Layout
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.decks.placing import beam_reach, diverges, unbounded
from deckwright.transport.decks.quantities import Measure
from deckwright.transport.decks.solids import Solid
from deckwright.transport.spec import Source

# The radius of a disc that stands for a point, over its distance from the source. It reads 0.5% low.
_POINT = 0.1


@dataclass(frozen=True)
class Grid:
    """Edges are absolute, by the letter of PHITS's mesh: x, y and z, or r and z about `axis`."""

    bins: dict[str, Bins]
    axis: tuple[float, float]
    across: str  # in words, the directions without bins
    share: float = 1.0  # of the source's particles that head for it, where it stands for a point

    @property
    def reach(self) -> float:
        farthest = (max(abs(each.low), abs(each.high)) for each in self.bins.values())
        return math.hypot(*farthest) + math.hypot(*self.axis)

    def bin_size(self, surface: bool) -> float | None:
        """The area or volume of a bin, if all have the same."""
        sides = [each for letter, each in self.bins.items() if not (surface and letter == "z")]
        radial = self.bins.get("r")
        if not all(side.even for side in sides) or (radial and radial.count > 1):
            return None
        ring = math.pi * (radial.high + radial.low) if radial else 1
        return ring * math.prod(side.width for side in sides)


def outermost(bodies: list[Cell]) -> list[Cell]:
    inner = {cell for body in bodies for cell in body.family()[1:]}
    return [body for body in bodies if body not in inner]


class Gridding:
    def __init__(self, measure: Measure, source: Source, layout: Layout, objections: Objections) -> None:
        self.measure, self.source, self.layout, self.objections = measure, source, layout, objections
        self.wanted, self.space = measure.wanted, measure.space
        self.lateral = self.space.keys() - {"depth"}

    def grid(self, bodies: list[Cell], z: Bins | None, surface: bool) -> tuple[Grid, float]:
        """A grid across these bodies, at `z` or else along them, and the z from which depth counts."""
        if "radius" in self.lateral and len(self.lateral) > 1:
            raise UnclearError("A map is by radius and depth, or by two of x, y and depth. Which is wanted?")
        if surface and self.lateral and "depth" in self.space:
            raise UnclearError(f"The {self.measure.name} has no map along the beam. Is the fluence meant?")
        start = self.layout.start[2]
        front = min((cell.solid.front for cell in bodies), default=start)
        back = max((cell.solid.back for cell in bodies), default=None)
        z = z or self._depths(None if back is None else back - front).shifted(front)
        ends = [(z.low + z.high) / 2] if self.wanted.distance_cm else [z.low, z.high]
        distance = max(abs(end - start) for end in ends)
        section, is_open = self._section(bodies, distance)
        if self.lateral:
            # The middle of an open section is where the particles are.
            spread = distance if diverges(self.source) or self.wanted.distance_cm else z.high - front
            spread = round_up(max(2 * beam_reach(self.source), spread, distance / 10, 1e-4))
            shown = self._about_axis("box", spread) if is_open and spread < section.radius else section
            return self._profile(shown, section, z), front
        window, share = self._window(section, is_open, distance)
        return replace(self._whole(window, z), share=share), front

    def _depths(self, length: float | None) -> Bins:
        if (axis := self.space.get("depth")) is None:
            return Bins(0, length or 0)
        depths = bins.resolve(axis, Usual(0, length), self.objections)
        if length and (depths.low >= length or depths.high <= 0):
            raise UnclearError(
                f"The bins in depth miss the {length:g} cm that there are. What is their range?"
            )
        if length and (depths.high > length * (1 + 1e-9) or depths.low < 0):
            self.objections.note(
                f"The bins in depth of the {self.measure.name} reach beyond the {length:g} cm scored."
            )
        return depths

    def _section(self, bodies: list[Cell], distance: float) -> tuple[Solid, bool]:
        """The cross-section, and whether its size is our own choice. An average stays within every body."""
        if not bodies:
            return self._about_axis("box", round_up(max(distance, 2 * beam_reach(self.source)))), True
        tops = outermost(bodies)
        if len({cell.solid.centre[:2] for cell in tops}) > 1:
            raise UnclearError(
                f"The bodies lie on different axes. In which is the {self.measure.name} wanted?"
            )
        if self.measure.density:
            cell = min(tops, key=lambda cell: cell.solid.radius)
        else:
            cell = max(tops, key=lambda cell: math.hypot(*cell.solid.half[:2]))
            if len({(each.solid.shape, each.solid.half[:2]) for each in tops}) > 1:
                x, y = (max(each.solid.half[at] for each in tops) for at in (0, 1))
                return Solid("box", (x, y, 0), cell.solid.centre), bool(cell.body and unbounded(cell.body))
        return cell.solid, bool(cell.body and unbounded(cell.body))

    def _window(self, section: Solid, is_open: bool, distance: float) -> tuple[Solid, float]:
        """The area that a bin covers, where nothing is binned across the beam."""
        source, wanted, name = self.source, self.wanted, self.measure.name
        if wanted.within_cm:
            if wanted.within_cm > section.radius and not is_open:
                self.objections.note(
                    f"A radius of {wanted.within_cm:g} cm takes the {name} beyond the bodies."
                )
            return self._about_axis("cylinder", wanted.within_cm), 1
        if not self.measure.density:
            return section, 1
        at_point = wanted.distance_cm or is_open or (wanted.face and self.measure.in_volume)
        if diverges(source) and at_point:
            opening = math.radians(source.half_angle_deg or 180)
            slope = min(_POINT, math.tan(min(opening, 1)))
            radius = min(slope * distance, section.radius)
            share = (1 - math.cos(math.atan2(radius, distance))) / (1 - math.cos(opening) or 1)
            return self._about_axis("cylinder", radius), share
        footprint = self._footprint()
        if footprint and (is_open or wanted.distance_cm) and footprint.radius <= section.radius:
            return footprint, 1
        if wanted.distance_cm:
            section = self._about_axis("cylinder", min(_POINT * distance, section.radius))
        elif section.shape == "sphere":
            section = Solid("cylinder", (_POINT * section.radius,) * 2 + (0,), section.centre)
        if not diverges(source) and beam_reach(source) < section.radius:
            self.objections.note(
                f"The {name} is an average over an area wider than the beam, so its size sets the value. "
                "For the central axis, state a radius about it."
            )
        return section, 1

    def _footprint(self) -> Solid | None:
        """Of a uniform parallel beam."""
        if self.source.radius_cm:
            return self._about_axis("cylinder", self.source.radius_cm)
        if self.source.width_cm and self.source.height_cm:
            return Solid("box", (self.source.width_cm / 2, self.source.height_cm / 2, 0), self.layout.start)
        return None

    def _whole(self, window: Solid, z: Bins) -> Grid:
        x, y, _ = window.centre
        if window.shape != "box":
            across = f", within {window.radius:g} cm of the axis"
            return Grid({"r": Bins(0, window.radius), "z": z}, (x, y), across)
        wide, high, _ = window.half
        sides = {"x": Bins(x - wide, x + wide), "y": Bins(y - high, y + high), "z": z}
        return Grid(sides, (0, 0), f", over {2 * wide:g} × {2 * high:g} cm")

    def _profile(self, shown: Solid, section: Solid, z: Bins) -> Grid:
        within, count = self.wanted.within_cm, 50 if len(self.space) > 1 or "radius" in self.space else 100
        if within and self.lateral in ({"radius"}, {"x", "y"}):
            if any(self.space[along].high not in (None, within) for along in self.lateral):
                raise UnclearError(f"The bins have a range, and are also within {within:g} cm. Which holds?")
            shown = self._about_axis("box", within)
        if axis := self.space.get("radius"):
            radii = bins.resolve(axis, Usual(0, shown.radius, count), self.objections)
            return Grid({"r": radii, "z": z}, self.layout.start[:2], "")
        if within:
            section = self._about_axis("box", within)
        elif self.measure.density and section.shape != "box":
            section = replace(section, half=(_POINT * section.radius,) * 2 + (0,))
        sides, across = {}, ""
        for at, along in enumerate("xy"):
            solid = shown if along in self.space else section
            low, high = solid.centre[at] - solid.half[at], solid.centre[at] + solid.half[at]
            if along in self.space:
                sides[along] = bins.resolve(self.space[along], Usual(low, high, count), self.objections)
            else:
                sides[along], across = Bins(low, high), f", over {along} = {low:g} to {high:g} cm"
        return Grid(sides | {"z": z}, (0, 0), across)

    def _about_axis(self, shape: str, half: float) -> Solid:
        return Solid("box" if shape == "box" else "cylinder", (half, half, 0), self.layout.start)
