"""Boxes, cylinders along z and spheres: their sizes, and how two of them lie to each other."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from deckwright.transport.spec import Position


@dataclass(frozen=True)
class Solid:
    shape: Literal["box", "cylinder", "sphere"]
    half: Position  # of its bounding box
    centre: Position = (0.0, 0.0, 0.0)

    @classmethod
    def sphere(cls, radius: float, centre: Position = (0.0, 0.0, 0.0)) -> "Solid":
        return cls("sphere", (radius, radius, radius), centre)

    @property
    def radius(self) -> float:
        """Of the widest circle that fits its cross-section."""
        return min(self.half[:2])

    @property
    def front(self) -> float:
        z = self.centre[2] - self.half[2]
        return z if abs(z) > 1e-13 * self.reach else 0.0  # not the rounding of a move to z = 0

    @property
    def back(self) -> float:
        return self.centre[2] + self.half[2]

    @property
    def volume(self) -> float:
        return {"box": 8, "cylinder": 2 * math.pi, "sphere": 4 * math.pi / 3}[self.shape] * math.prod(
            self.half
        )

    @property
    def area(self) -> float:
        x, y, z = self.half
        if self.shape == "box":
            return 8 * (x * y + y * z + z * x)
        return 2 * math.pi * x * (x + 2 * z) if self.shape == "cylinder" else 4 * math.pi * x * x

    @property
    def reach(self) -> float:
        """No point of it is farther from the origin."""
        return math.hypot(*self.centre) + (self.half[0] if self.shape == "sphere" else math.hypot(*self.half))

    def at(self, centre: Position) -> "Solid":
        return replace(self, centre=centre)

    def grown(self, wall: float) -> "Solid":
        x, y, z = self.half
        return replace(self, half=(x + wall, y + wall, z + wall))

    def gap(self, other: "Solid") -> float:
        """The distance between the two: zero if they touch, and negative if they share space."""
        (*mine, disc, ball), (*theirs, other_disc, other_ball) = self._core, other._core
        x, y, z = (apart - a - b for apart, a, b in zip(self._apart(other), mine, theirs, strict=True))
        across = _from_corner(x, y) - disc - other_disc
        return self._snapped(_from_corner(across, z) - ball - other_ball, other)

    def clearance(self, inner: "Solid") -> float:
        """How far `inner` stays from this one's surface: zero if flush, and negative if it sticks out."""
        apart = self._apart(inner)
        spare = [mine - theirs - d for mine, theirs, d in zip(self.half, inner.half, apart, strict=True)]
        x, y, z, disc, ball = inner._core
        across = math.hypot(apart[0] + x, apart[1] + y) + disc
        if self.shape == "cylinder":
            spare = [self.half[0] - across - ball, spare[2]]
        elif self.shape == "sphere":
            spare = [self.half[0] - math.hypot(across, apart[2] + z) - ball]
        return self._snapped(min(spare), inner)

    def holds(self, inner: "Solid") -> bool:
        return self.clearance(inner) >= 0

    def same(self, other: "Solid") -> bool:
        return self.holds(other) and other.holds(self)

    def cuts(self, other: "Solid") -> bool:
        """Whether they share space while neither holds the other."""
        return not self.holds(other) and not other.holds(self) and self.gap(other) < 0

    @property
    def _core(self) -> tuple[float, float, float, float, float]:
        """Each solid is a box swept by a disc and a ball, so one formula serves every pair of shapes."""
        x, y, z = self.half
        if self.shape == "box":
            return x, y, z, 0, 0
        return (0, 0, z, x, 0) if self.shape == "cylinder" else (0, 0, 0, 0, x)

    def _apart(self, other: "Solid") -> list[float]:
        return [abs(mine - theirs) for mine, theirs in zip(self.centre, other.centre, strict=True)]

    def _snapped(self, length: float, other: "Solid") -> float:
        """Sums of thicknesses are rounded, and must still touch."""
        return 0.0 if abs(length) < 1e-13 * (self.reach + other.reach) else length


def point(position: Position) -> Solid:
    return Solid.sphere(0, position)


def _from_corner(u: float, v: float) -> float:
    """The signed distance of (u, v) from the quadrant where both are negative."""
    return math.hypot(max(u, 0), max(v, 0)) + min(max(u, v), 0)
