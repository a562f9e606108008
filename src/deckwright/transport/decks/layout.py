"""The cells of a problem: solids that nest, each less those within it."""

from dataclasses import dataclass, field, replace
from itertools import combinations

from deckwright.errors import RefusedError
from deckwright.transport.decks.bins import round_up
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.decks.solids import Solid, point
from deckwright.transport.materials import Substance
from deckwright.transport.spec import SOURCE, Body, Position

SURROUNDINGS, OUTSIDE = 998, 999  # cell numbers; bodies count from 1
_SCATTERING_MARGIN = 100.0  # cm


@dataclass(eq=False)
class Cell:
    number: int
    name: str
    solid: Solid
    substance: Substance | None
    body: Body | None = None  # of which it is all or part
    parent: "Cell | None" = None
    children: list["Cell"] = field(default_factory=list)

    @property
    def volume(self) -> float:
        left = self.solid.volume - sum(child.solid.volume for child in self.children)
        return left if left > 1e-12 * self.solid.volume else 0.0

    def family(self) -> list["Cell"]:
        """Itself and every cell within it."""
        found = [self]
        for cell in found:
            found += cell.children
        return found


class Layout:
    """Bodies come first. Tallies may then `divide` them with spheres, and `close` bounds the world."""

    def __init__(
        self,
        start: Position,
        bodies: list[tuple[Body, Solid, Substance | None]],
        surroundings: Substance | None,
    ) -> None:
        self.start = start
        self.world = Cell(SURROUNDINGS, "surroundings", Solid.sphere(1e12), surroundings)
        self.bodies = {
            body.name: Cell(number, body.name, solid, substance, body)
            for number, (body, solid, substance) in enumerate(bodies, 1)
        }
        self.hollows: dict[str, Solid] = {}
        self._cells = list(self.bodies.values())
        self._check_places([body for body, _, _ in bodies])
        for cell in sorted(self._cells, key=lambda cell: -cell.solid.volume):
            self._insert(cell)
        for body, solid, _ in bodies:
            if body.inner_radius_cm:
                self._hollow_out(body, solid, body.inner_radius_cm)
        for name, cell in self.bodies.items():
            if not cell.volume:
                raise UnclearError(f"Nothing is left of {name}, since other bodies fill it. Is it larger?")

    @property
    def cells(self) -> list[Cell]:
        """Those that take up space, the surroundings last."""
        return [cell for cell in self._cells if cell.volume] + [self.world]

    @property
    def bounded(self) -> list[Cell]:
        """Every solid that the deck needs a surface for."""
        return [*self._cells, self.world]

    def holder(self, solid: Solid) -> Cell:
        """The innermost cell whose solid holds this one."""
        cell = self.world
        while inner := next((child for child in cell.children if child.solid.holds(solid)), None):
            cell = inner
        return cell

    def divide(self, sphere: Solid) -> Cell:
        """The cell bounded by this sphere. A new one keeps the material of what it is cut from."""
        holder = self.holder(sphere)
        if holder.solid.same(sphere):
            return holder
        if cut := next((child for child in holder.children if child.solid.cuts(sphere)), None):
            raise UnclearError(
                f"A scoring sphere of radius {sphere.radius:g} cm would cut through {cut.name}. "
                "Give a range of radii clear of it, or score by depth or at one distance."
            )
        name = f"{holder.body.name if holder.body else 'surroundings'} within r = {sphere.radius:g} cm"
        return self._add(name, sphere, holder.substance, holder.body)

    def close(self, reach: float) -> None:
        """`reach` is that of the source and the tallies. Matter needs room to scatter particles back."""
        reach = max(reach, *(cell.solid.reach for cell in self._cells), 1e-3)
        radius = reach + max(reach, _SCATTERING_MARGIN) if self.world.substance else 1.1 * reach
        self.world.solid = Solid.sphere(round_up(radius))

    def _add(self, name: str, solid: Solid, substance: Substance | None, body: Body | None) -> Cell:
        if len(self._cells) + 1 == SURROUNDINGS:
            raise RefusedError(
                "limit",
                f"Bodies and scoring shells may number {SURROUNDINGS - 1} in all. Use wider radial bins.",
            )
        cell = Cell(len(self._cells) + 1, name, solid, substance, body)
        self._cells.append(cell)
        self._insert(cell)
        return cell

    def _insert(self, cell: Cell) -> None:
        parent = cell.parent = self.holder(cell.solid)
        cell.children = [child for child in parent.children if cell.solid.holds(child.solid)]
        parent.children = [child for child in parent.children if child not in cell.children] + [cell]
        for child in cell.children:
            child.parent = cell

    def _hollow_out(self, body: Body, solid: Solid, radius: float) -> None:
        length = radius if solid.shape == "sphere" else solid.half[2]
        hollow = self.hollows[body.name] = replace(solid, half=(radius, radius, length))
        inside = self.bodies[body.name].children
        for other in inside:
            if other.solid.gap(hollow) < 0 and not hollow.holds(other.solid):
                raise UnclearError(
                    f"{other.name} does not fit in the hollow of {body.name}, of radius {radius:g} cm. "
                    "Which size is right?"
                )
        if not any(other.solid.same(hollow) for other in inside):
            self._add(f"hollow of {body.name}", hollow, self.world.substance, None)

    def _check_places(self, bodies: list[Body]) -> None:
        solids = {SOURCE: point(self.start)} | {name: cell.solid for name, cell in self.bodies.items()}
        for body in bodies:
            relation, of = body.place.relation, body.place.of
            guest, host = (body.name, of) if relation == "inside" else (of, body.name)
            if relation in ("inside", "around") and not solids[host].holds(solids[guest]):
                raise UnclearError(f"{guest} does not fit inside {host}. Which size or depth is right?")
        for pair in combinations(bodies, 2):
            small, large = sorted(pair, key=lambda body: solids[body.name].volume)
            inner, outer = solids[small.name], solids[large.name]
            # Two bodies that each lie beyond something cannot be meant to share its place.
            stray = small.place.relation == large.place.relation == "beyond" and not outer.holds(
                solids[small.place.of]
            )
            if inner.gap(outer) < 0 and (stray or inner.holds(outer) or not outer.holds(inner)):
                spans = " and ".join(
                    f"{body.name} (z = {solids[body.name].front:g} to {solids[body.name].back:g} cm)"
                    for body in pair
                )
                raise UnclearError(f"{spans} overlap. Is one behind the other, or wholly inside it?")
