"""Where an observable is scored: in cells, on their surfaces, in spherical shells, or on a grid."""

from dataclasses import dataclass, field
from itertools import pairwise

from deckwright.errors import RefusedError
from deckwright.request.questions import Objections
from deckwright.transport.decks import bins
from deckwright.transport.decks.bins import Bins, Usual
from deckwright.transport.decks.grids import Grid, Gridding, outermost
from deckwright.transport.decks.layout import Cell, Layout
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.decks.placing import unbounded
from deckwright.transport.decks.quantities import Measure
from deckwright.transport.decks.regions import Region
from deckwright.transport.decks.solids import Solid, point
from deckwright.transport.spec import Source

_MOST_SHELLS = 500  # each is a cell
_LAYER = 0.01  # a thin layer, as a share of the length or distance that it samples


@dataclass(frozen=True)
class Site:
    where: str
    surface: bool = False
    regions: list[Region] = field(default_factory=list)  # on a surface, their outsides
    grid: Grid | None = None
    radii: Bins | None = None
    depth_origin: float = 0.0


def locate(measure: Measure, source: Source, layout: Layout, objections: Objections) -> Site:
    return _Locating(measure, source, layout, objections).site()


class _Locating:
    def __init__(self, measure: Measure, source: Source, layout: Layout, objections: Objections) -> None:
        self.measure, self.source, self.layout, self.objections = measure, source, layout, objections
        self.wanted, self.space, self.what = measure.wanted, measure.space, measure.name
        self.origin = point(layout.start)
        for name in self.wanted.bodies:
            if name not in layout.bodies:
                raise UnclearError(f"No body is called '{name}'. Where is the {self.what}?", *layout.bodies)
        self.named = [layout.bodies[name] for name in dict.fromkeys(self.wanted.bodies)]
        self.bodies = self.named or list(layout.bodies.values())
        self.gridding = Gridding(measure, source, layout, objections)

    def site(self) -> Site:
        wanted = self.wanted
        places = [wanted.face or wanted.distance_cm, wanted.depth_cm is not None, "depth" in self.space]
        if sum(map(bool, places)) > 1 or (wanted.distance_cm and self.named and not wanted.face):
            raise UnclearError(f"The {self.what} is placed in two ways. Where should it be scored?")
        if wanted.quantity == "pulse_height" and (any(places) or self.space or wanted.within_cm):
            raise UnclearError("A pulse height is that of a whole detector. Which body is the detector?")
        if wanted.distance_cm:
            return self._at_distance(wanted.distance_cm)
        if wanted.face:
            return self._at_face(wanted.face)
        if wanted.depth_cm is not None:
            return self._at_depth(wanted.depth_cm)
        if "depth" in self.space:
            return self._on_grid(self.bodies, None, surface=not self.measure.in_volume)
        if "radius" in self.space and (self.source.shape == "isotropic" or self._concentric(self.bodies)):
            return self._in_shells()
        if not self.bodies:
            raise UnclearError(
                f"Where is the {self.what} wanted? Give a distance from the source, or a body."
            )
        if not self.measure.in_volume:
            encloses = any(
                cell.solid.shape == "sphere" or cell.solid.holds(self.origin) for cell in self.bodies
            )
            if encloses and not self.space and not wanted.within_cm:
                return self._at_face("outer")
            return self._at_face("entrance" if wanted.direction == "backward" else "exit")
        if self.space or wanted.within_cm:
            return self._on_grid(self.bodies, None)
        return self._in_bodies()

    def _in_bodies(self) -> Site:
        bodies = self.bodies
        if self.measure.needs_matter:
            bodies = self.named or [cell for cell in bodies if cell.substance] or bodies
            for cell in bodies:
                self._require_matter([cell], f"in {cell.name}")
        for cell in bodies:
            if self.measure.density and cell.body and unbounded(cell.body):
                self.objections.note(
                    f"The {self.what} in {cell.name} is an average over a slab whose width, "
                    f"{2 * cell.solid.radius:g} cm, is a default. State it, or a radius about the axis."
                )
        regions = [Region(cell.name, cell, is_body=True) for cell in bodies]
        return Site(f"in {_listed(bodies)}", regions=regions)

    def _faced(self, face: str) -> list[Cell]:
        """The bodies that were named, or else the first, the last or the outermost."""
        if not self.bodies:
            raise UnclearError(f"There is no body with an {face} face. What does the radiation meet?")
        tops = outermost(self.bodies)
        if self.named or face == "outer":
            return self.named or [cell for cell in tops if cell.solid.holds(self.origin)] or tops
        return [min(tops, key=lambda cell: cell.solid.front if face == "entrance" else -cell.solid.back)]

    def _at_face(self, face: str) -> Site:
        bodies = self._faced(face)
        balls = [cell for cell in bodies if cell.solid.shape == "sphere"]
        if face == "outer" or (face == "exit" and balls == bodies and balls[0].solid.holds(self.origin)):
            if self.space or self.wanted.within_cm:
                raise UnclearError("The whole outside of a body has no bins in space. Which face is meant?")
            return self._on_surfaces([Region(cell.name, cell) for cell in bodies], _listed(bodies))
        if balls:
            raise UnclearError(
                f"The sphere {balls[0].name} has no flat {face} face. Is its outer surface meant?"
            )
        planes = sorted({round(c.solid.front if face == "entrance" else c.solid.back, 11) for c in bodies})
        where = f"at the {face} face of {_listed(bodies)}"
        if self.measure.on_surface:
            return self._on_grid(bodies, Bins.of(planes), where, surface=True)
        if face == "exit" or len(bodies) > 1:
            raise self._needs_volume(where)
        layer = _LAYER * 2 * bodies[0].solid.half[2]
        where = f"in the first {layer:g} cm of {bodies[0].name}"
        return self._on_grid(bodies, Bins(planes[0], planes[0] + layer), where)

    def _on_surfaces(self, regions: list[Region], of: str) -> Site:
        if not self.measure.on_surface:
            raise self._needs_volume(f"on the surface of {of}")
        return Site(f"on the surface of {of}", True, regions)

    def _at_depth(self, depth: float) -> Site:
        if not self.bodies:
            raise UnclearError("A depth needs a body. Is it a distance from the source?")
        front, back = min(c.solid.front for c in self.bodies), max(c.solid.back for c in self.bodies)
        z, half = front + depth, _LAYER * (back - front) / 2
        there = [c for c in self.bodies if c.solid.front - 1e-9 <= z <= c.solid.back + 1e-9]
        if not there:
            raise UnclearError(f"A depth of {depth:g} cm is not in {_listed(self.bodies)}. Which is meant?")
        where = f"at a depth of {depth:g} cm in {_listed(self.bodies)}"
        if self.measure.prefers_surface:
            return self._on_grid(there, Bins.of([z]), where, surface=True)
        # The layer stays in one body, since a dose does not carry over into another material.
        host = min(outermost(there), key=lambda cell: cell.solid.front).solid
        layer = Bins(max(z - half, host.front), min(z + half, host.back))
        return self._on_grid(there, layer, f"{where}, in a layer of {layer.width:g} cm")

    def _at_distance(self, distance: float) -> Site:
        face, (x, y, start) = self.wanted.face, self.layout.start
        if face == "entrance":
            raise UnclearError("A distance counts from the source or from an exit face. Which is meant?")
        z, where = start + distance, f"{distance:g} cm from the source"
        if face == "outer" and not self.named and len(outermost(self.bodies)) > 1:
            raise UnclearError(
                f"From which body's surface do the {distance:g} cm count?", *self.layout.bodies
            )
        if face:
            last = max(self._faced(face), key=lambda cell: cell.solid.back)
            z, where = last.solid.back + distance, f"{distance:g} cm behind {last.name}"
        spot = point((x, y, z))
        holder = self.layout.holder(spot)
        if self.measure.needs_matter and not holder.substance:
            raise self._needs_volume(f"{where}, in a vacuum")
        gaps = [abs(solid.gap(spot)) for solid in self._solids()]
        half = min([_LAYER * abs(z - start), *gaps])
        surface = self.measure.prefers_surface or not half
        if surface and not self.measure.on_surface:
            raise self._needs_volume(f"{where}, on a boundary")
        if self._symmetric() and not self.space and not self.wanted.within_cm:
            radius = z - start
            if surface:
                return Site(where, True, [Region(where, self._sphere(radius, self.origin))])
            inner, outer = (self._sphere(radius + side * half, self.origin) for side in (-1, 1))
            return Site(f"{where}, in a shell of {2 * half:g} cm", regions=[Region(where, outer, inner)])
        layer = Bins.of([z]) if surface else Bins(z - half, z + half)
        return self._on_grid([holder] if holder.body else [], layer, where, surface)

    def _in_shells(self) -> Site:
        isotropic = self.source.shape == "isotropic"
        balls = self._concentric(self.bodies)
        centre = (
            point(self.bodies[0].solid.centre) if balls and (self.named or not isotropic) else self.origin
        )
        if len(self.space) > 1 or self.wanted.within_cm:
            raise UnclearError("Spherical shells have only a radius. Which bins are wanted?")
        around = [cell for cell in self.bodies if cell.solid.holds(centre)]
        high = max((cell.solid.clearance(centre) for cell in around), default=None)
        if self.named and not high:
            raise UnclearError(
                f"Radii count from the source, which is not in {_listed(self.named)}. By depth?"
            )
        radii = bins.resolve(
            self.space["radius"], Usual(self._core(around, centre), high, 20), self.objections
        )
        if radii.count > _MOST_SHELLS:
            raise RefusedError(
                "limit",
                f"{radii.count:,} spherical shells are more than {_MOST_SHELLS}. Use wider bins.",
            )
        if self.named and radii.high > (high or 0) * (1 + 1e-9):
            raise UnclearError(f"{_listed(self.named)} ends at a radius of {high:g} cm. Should the bins too?")
        spheres = [self._sphere(edge, centre) if edge else None for edge in radii.edges]
        about = "the source" if centre.same(self.origin) else f"the centre of {self.bodies[0].name}"
        if not self.measure.in_volume:
            regions = [Region(f"r = {cell.solid.radius:g} cm", cell) for cell in spheres if cell]
            return self._on_surfaces(regions, f"spheres about {about}")
        shells = [
            Region(f"{inner.solid.radius if inner else 0:g} to {outer.solid.radius:g} cm", outer, inner)
            for inner, outer in pairwise(spheres)
            if outer
        ]
        for shell in shells if self.wanted.quantity == "dose" else ():
            self._require_matter(shell.cells(), f"at radii of {shell.label}")
        self._require_matter(shells[-1].outer.family(), "in these shells")
        return Site(f"in spherical shells about {about}", regions=shells, radii=radii)

    def _core(self, bodies: list[Cell], centre: Solid) -> float:
        """The radius at which these bodies begin, outside any hollow or other body at their centre."""
        cell, radius = self.layout.holder(centre), 0.0
        while bodies and cell.parent and not any(cell.body is body.body for body in bodies):
            cell, radius = cell.parent, cell.solid.at((0, 0, 0)).reach
        return radius

    def _on_grid(self, bodies: list[Cell], z: Bins | None, where: str = "", surface: bool = False) -> Site:
        where = where or (f"in {_listed(bodies)}" if bodies else "in the surroundings")
        self._require_matter([c for body in bodies for c in body.family()] or [self.layout.world], where)
        grid, origin = self.gridding.grid(bodies, z, surface)
        return Site(f"{where}{grid.across}", surface, grid=grid, depth_origin=origin)

    def _sphere(self, radius: float, centre: Solid) -> Cell:
        return self.layout.divide(Solid.sphere(radius, centre.centre))

    def _solids(self) -> list[Solid]:
        return [*(cell.solid for cell in self.layout.bodies.values()), *self.layout.hollows.values()]

    def _symmetric(self) -> bool:
        """Whether all directions from the source are alike, so that a sphere can stand for a point."""
        alike = all(s.shape == "sphere" and point(s.centre).same(self.origin) for s in self._solids())
        return self.source.shape == "isotropic" and alike

    @staticmethod
    def _concentric(bodies: list[Cell]) -> bool:
        solids = [cell.solid for cell in bodies]
        return bool(solids) and all(s.shape == "sphere" and s.centre == solids[0].centre for s in solids)

    def _require_matter(self, cells: list[Cell], where: str) -> None:
        if self.measure.needs_matter and not any(cell.substance for cell in cells):
            raise UnclearError(
                f"There is no {self.what} {where}, where there is only vacuum. Which material?"
            )

    def _needs_volume(self, where: str) -> UnclearError:
        text = f"The {self.what} is scored in matter, and not {where}. Name a body or a depth in one"
        if self.wanted.quantity == "dose":
            return UnclearError(f"{text}, or ask for the dose to a person there.", "ambient dose equivalent")
        return UnclearError(f"{text}.")


def _listed(cells: list[Cell]) -> str:
    names = [cell.name for cell in cells]
    if len(names) > 3:
        return f"{len(names)} bodies, {names[0]} to {names[-1]}"
    return in_words(names)


def in_words(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
