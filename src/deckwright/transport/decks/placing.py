"""From bodies placed relative to each other to solids and a source at absolute positions."""

import math
from dataclasses import replace

from deckwright.errors import RefusedError
from deckwright.request.questions import Objections
from deckwright.transport.decks.bins import round_up
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.decks.solids import Solid, point
from deckwright.transport.spec import SOURCE, Body, Position, Source

_MOST_BODIES = 200
_SMALLEST, _LARGEST = 1e-7, 1e6  # cm
_FINEST = 1e-9  # of the whole; the deck has 12 digits
_STANDOFF = 1.0  # cm from the source to a body, unless stated
_OFF_SURFACE = 1e-4  # cm
_NARROWEST_SLAB = 50.0  # cm, half its width


def beam_reach(source: Source) -> float:
    """How far from its axis a parallel beam has particles."""
    across = max(source.width_cm or 0, source.height_cm or 0) / 2
    return source.radius_cm or across or 1.5 * (source.fwhm_cm or 0)


def diverges(source: Source) -> bool:
    return source.shape in ("cone", "isotropic")


def unbounded(body: Body) -> bool:
    """Whether its width is ours to choose."""
    return body.shape == "slab" and not (body.width_cm or body.height_cm) and body.place.relation != "inside"


def place(source: Source, bodies: list[Body], objections: Objections) -> tuple[Position, dict[str, Solid]]:
    """Where the source is, and the outer solid of each body by name."""
    _check_references(bodies)
    check_lengths(source, *bodies, *(body.place for body in bodies))
    # A slab's width follows from the length of the whole, which does not depend on it.
    start, draft = _arrange(source, bodies, _NARROWEST_SLAB)
    length = max((abs(z - start[2]) for s in draft.values() for z in (s.front, s.back)), default=0)
    sized = [draft[body.name] for body in bodies if body.shape != "casing" and not unbounded(body)]
    widest = max((max(solid.half[:2]) + math.hypot(*solid.centre[:2]) for solid in sized), default=0)
    # A slab of 30 lengths to either side takes in a point source's rays up to 88° from the axis.
    spread = 30 if diverges(source) else 3
    half_width = round_up(max(_NARROWEST_SLAB, 2 * widest, beam_reach(source) + spread * length))
    start, solids = _arrange(source, bodies, half_width)
    if solids:
        thinnest = min(min(solid.half) for solid in solids.values())
        if thinnest < _FINEST * max(solid.reach for solid in solids.values()):
            raise RefusedError(
                "limit",
                "The thinnest body is under a billionth of the whole geometry, which no engine resolves. "
                "Check the units, or bring the bodies closer together.",
            )
        if any(solid.gap(point(start)) == 0 for solid in solids.values()):
            back = min(_OFF_SURFACE, thinnest / 10)
            start = (start[0], start[1], start[2] - back)
            objections.note(f"The source lay on a surface, so it is moved {back * 1e4:g} µm upstream.")
    return start, solids


def check_lengths(*parts: object) -> None:
    for part in parts:
        for field, value in vars(part).items():
            for length in (value if isinstance(value, tuple) else [value]) if field.endswith("_cm") else ():
                if length and (abs(length) > _LARGEST or (length == value and length < _SMALLEST)):
                    raise RefusedError(
                        "limit",
                        f"{field} = {length:g} is outside the lengths that can be simulated, 1 nm to 10 km. "
                        "Check its unit.",
                    )


def _check_references(bodies: list[Body]) -> None:
    if len(bodies) > _MOST_BODIES:
        raise RefusedError(
            "limit",
            f"{len(bodies)} bodies are more than the {_MOST_BODIES} of a spec. Merge layers.",
        )
    known = [SOURCE]
    for body in bodies:
        at = body.place
        if body.name in known:
            raise UnclearError(f"Two things are called '{body.name}'. Give each body a name of its own.")
        if at.of not in known:
            raise UnclearError(f"{body.name} is placed by '{at.of}', which is not listed before it.", *known)
        if at.relation == "inside" and at.of == SOURCE:
            raise UnclearError(f"{body.name} cannot be inside the source. Which body is it inside?")
        if at.relation == "at" and at.of != SOURCE:
            raise UnclearError(f"{body.name} has a position, and is also placed by {at.of}. Which holds?")
        if at.to == "centre" and at.distance_cm is None and at.relation == "beyond":
            raise UnclearError(f"How far is the centre of {body.name} from {at.of}?")
        if body.shape == "casing" and at.relation != "around":
            raise UnclearError(f"What is the casing {body.name} around?")
        if body.inner_radius_cm and body.inner_radius_cm >= (body.radius_cm or 0):
            raise UnclearError(f"The inner radius of {body.name} is not below its outer one. Which is which?")
        known.append(body.name)


def _arrange(source: Source, bodies: list[Body], half_width: float) -> tuple[Position, dict[str, Solid]]:
    sizes = {SOURCE: point((0, 0, 0))}
    cores: dict[str, str] = {SOURCE: SOURCE}  # what each body is wrapped around in the end, or itself
    wrapped = dict(sizes)  # each core with all that is around it
    for body in bodies:
        core = cores[body.name] = cores[body.place.of] if body.place.relation == "around" else body.name
        of = wrapped[core] if _is_second_casing(body, bodies) else sizes[body.place.of]
        size = sizes[body.name] = _size(body, of, half_width)
        wrapped[core] = max(wrapped.get(core, size), size, key=lambda solid: solid.half[2])

    def offset(body: Body) -> float:
        """From the centre of what it is placed by to its own. Where no distance is stated, casings touch."""
        at, of = body.place, sizes[body.place.of]
        to_centre = 0 if at.to == "centre" else sizes[body.name].half[2]
        if at.relation == "inside" and at.distance_cm is not None:
            return at.distance_cm + to_centre - of.half[2]
        if at.relation != "beyond":
            return 0
        if at.distance_cm is not None:
            return of.half[2] + at.distance_cm + to_centre
        gap = _STANDOFF if at.of == SOURCE else 0
        return wrapped[cores[at.of]].half[2] + gap + wrapped[body.name].half[2]

    start = source.position_cm or (0.0, 0.0, 0.0)
    if bodies and not source.position_cm and not diverges(source):
        first = bodies[0]
        if first.place.relation == "beyond":
            start = (0.0, 0.0, sizes[first.name].half[2] - offset(first))
        elif first.place.centre_cm:
            fronts = [b.place.centre_cm[2] - wrapped[b.name].half[2] for b in bodies if b.place.centre_cm]
            start = (0.0, 0.0, min(fronts) - _STANDOFF)
    solids = {SOURCE: point(start)}
    for body in bodies:
        x, y, z = solids[body.place.of].centre
        solids[body.name] = sizes[body.name].at(body.place.centre_cm or (x, y, z + offset(body)))
    del solids[SOURCE]
    return start, solids


def _is_second_casing(body: Body, bodies: list[Body]) -> bool:
    """Two casings of one body lie one over the other, so that each keeps its thickness."""
    casings = [other for other in bodies if other.shape == "casing" and other.place.of == body.place.of]
    return body in casings[1:]


def _size(body: Body, of: Solid, half_width: float) -> Solid:
    if body.shape == "casing":
        return of.grown(body.thickness_cm or 0)
    length = (body.thickness_cm or body.length_cm or 0) / 2
    if radius := body.radius_cm:
        return Solid.sphere(radius) if body.shape == "sphere" else Solid("cylinder", (radius, radius, length))
    if side := body.width_cm or body.height_cm:
        return Solid("box", (side / 2, (body.height_cm or side) / 2, length))
    if unbounded(body):
        return Solid("box", (half_width, half_width, length))
    if of.shape == "sphere":
        raise UnclearError(f"How wide is {body.name}, inside the sphere {body.place.of}?")
    return replace(of, half=(of.half[0], of.half[1], length))
