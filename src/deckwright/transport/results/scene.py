"""What a deck says of its source and its matter, as far as derived figures depend on it."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from deckwright.phits.deck import Deck
from deckwright.phits.geometry.space import Geometry, GeometryError
from deckwright.phits.model.particles import nuclide
from deckwright.phits.model.regions import Group, Half
from deckwright.phits.model.sources import Source
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.model.transforms import IDENTITY, Array
from deckwright.phits.syntax.expressions import number
from deckwright.resources import catalog

NOTHING = 0  # the matter of void and gas
_WIDEST_BEAM = np.cos(np.radians(30))
_CENTRE_OF_SPHERE = {"so": "", "sx": "x", "sy": "y", "sz": "z", "s": "xyz", "sph": "xyz"}


class Beam(NamedTuple):
    start: Array
    axis: int  # 0, 1 or 2, for x, y or z
    sense: int  # +1 or -1
    parallel: bool


@dataclass
class Scene:
    deck: Deck

    @cached_property
    def particle(self) -> str | None:
        """The kind of the source's particles, if all are of one."""
        kinds = {source.particle.kind if source.particle else None for source in self.deck.sources}
        return kinds.pop() if len(kinds) == 1 else None

    @cached_property
    def lines(self) -> list[tuple[float, float]]:
        """The source's energies in MeV and their weights. A continuous spectrum has none."""
        found = [_lines(source) for source in self.deck.sources]
        return [line for lines in found for line in lines] if all(found) else []

    @cached_property
    def beam(self) -> Beam | None:
        if self._rays is None:
            return None
        points, headings = self._rays
        axis = int(np.abs(headings.mean(axis=0)).argmax())
        sense = 1 if headings[0, axis] > 0 else -1
        least, mean = (sense * headings[:, axis]).min(), np.linalg.norm(headings.mean(axis=0))
        if least < _WIDEST_BEAM or abs(headings[:, axis].mean()) < 0.999 * mean:
            return None
        return Beam(points.mean(axis=0), axis, sense, least > 1 - 1e-6)

    @cached_property
    def point(self) -> Array | None:
        """Where an isotropic point source is."""
        if self._rays is None:
            return None
        points, headings = self._rays
        isotropic = np.linalg.norm(headings.mean(axis=0)) < 0.1
        return points[0] if isotropic and not np.ptp(points, axis=0).any() else None

    def matter_along(self, beam: Beam, coordinates: Array) -> Array:
        """For each place on the beam's axis, a number that is the same for the same matter."""
        points = np.tile(beam.start + 1e-7, (len(coordinates), 1))  # off any surface that holds the axis
        points[:, beam.axis] = coordinates
        if self._geometry is None:
            return np.full(len(points), NOTHING)
        cells, index = np.unique(self._geometry.locate(points), return_inverse=True)
        return np.array([self.matter(cell) for cell in cells.tolist()])[index]

    def matter(self, number: int) -> int:
        cell = self.deck.cells.get(number)
        if not cell or cell.filled or not cell.density or cell.is_gas:
            return NOTHING
        return self._kinds[cell.material, cell.density]

    def entrance(self, beam: Beam, inside: float) -> float:
        """Where the beam enters the matter that it meets at this coordinate."""
        kind, start = self.matter_along(beam, np.array([inside]))[0], float(beam.start[beam.axis])
        for _ in range(4):
            steps = np.linspace(inside, start, 1000)
            if not len(other := np.flatnonzero(self.matter_along(beam, steps) != kind)):
                break
            inside, start = steps[other[0] - 1], steps[other[0]]
        return round(float(start), 6) + 0.0

    def shells(self, cells: list[int]) -> tuple[Array, Array] | None:
        """The centre and the radii of cells that are spherical shells, each around the one before."""
        found = [self._shell(cell) for cell in cells]
        shells = [shell for shell in found if shell]
        if len(shells) < max(3, len(found)) or any(a[0] != b[0] or a[2] != b[1] for a, b in pairwise(shells)):
            return None
        return np.array(shells[0][0]), np.array([shells[0][1], *(shell[2] for shell in shells)])

    def is_uncollided(self, tally: TallySpec) -> bool:
        """Whether it scores only particles at zero on a counter of collisions."""
        text = "\n".join(line.text for section in self.deck.named("Counter") for line in section.lines)
        counters = re.findall(r"counter\s*=\s*(\d)(.*?)(?=counter\s*=|\Z)", text, re.I | re.S)
        return any(
            tally.settings.number(f"ctmax({index})") == 0 and re.search(r"\bcoll\b", table, re.I)
            for index, table in counters
        )

    @cached_property
    def _rays(self) -> tuple[Array, Array] | None:
        samples = [source.sample(2000) for source in self.deck.sources]
        known = [sample for sample in samples if sample is not None]
        if not known or len(known) < len(samples):
            return None
        return np.concatenate([points for points, _ in known]), np.concatenate([to for _, to in known])

    @cached_property
    def _geometry(self) -> Geometry | None:
        try:
            return Geometry(self.deck)
        except GeometryError:
            return None

    @cached_property
    def _kinds(self) -> dict[tuple[int | None, float | None], int]:
        return {(cell.material, cell.density): at for at, cell in enumerate(self.deck.cells.values(), 1)}

    def _shell(self, number: int) -> tuple[tuple[float, ...], float, float] | None:
        """Its centre, inner radius and outer radius."""
        if not (cell := self.deck.cells.get(number)) or cell.transform is not IDENTITY:
            return None
        sides = (
            cell.region.parts if isinstance(cell.region, Group) and not cell.region.union else [cell.region]
        )
        centres, inner, outer = set(), 0.0, np.inf
        for side in sides:
            surface = self.deck.surfaces.get(side.surface) if isinstance(side, Half) else None
            if not (side and surface and surface.values and surface.transform is IDENTITY):
                return None
            if (letters := _CENTRE_OF_SPHERE.get(surface.symbol)) is None:
                return None
            *centre, radius = surface.values
            centres.add(tuple(dict(zip(letters, centre, strict=False)).get(axis, 0.0) for axis in "xyz"))
            inside = isinstance(side, Half) and side.negative
            inner, outer = (inner, min(outer, radius)) if inside else (max(inner, radius), outer)
        return (centres.pop(), inner, outer) if len(centres) == 1 and outer < np.inf else None


def _lines(source: Source) -> list[tuple[float, float]]:
    settings = source.settings
    form, table = settings.choice("e-type"), settings.get("ne") or settings.get("ni")
    words = table.data if table else []
    pairs = list(zip(words[::2], words[1::2], strict=False))
    if form is None and source.energies:
        return [(source.energies[0], 1.0)]
    if form in (8, 9):
        return [(number(energy) or 0.0, number(weight) or 0.0) for energy, weight in pairs]
    if form in (28, 29) and source.particle:
        named = {nuclide(name): entry for name, entry in catalog("transport/sources")["entries"].items()}
        emitted = [named.get(nuclide(name.text) or (0, 0), {}).get("emits", {}) for name, _ in pairs]
        return [(e, w) for emits in emitted for e, w in emits.get(source.particle.kind, {}).get("lines", [])]
    return []
