"""From the sizes that a request gives a body to its shape. Every size must be used, and none is guessed."""

from typing import Any

from deckwright.request.questions import Objections
from deckwright.resources import catalog
from deckwright.transport.resolving.things import Thing, sizes

_ALONG = ("thickness", "length", "depth")
_NEEDS = {
    "slab": ("How thick is the {}?", "5 cm thick"),
    "cube": ("How long is a side of the {}?", "30 cm on a side"),
    "box": ("What are the three sides of the {}, the last along the beam?", "10 x 10 x 30 cm"),
    "cylinder": ("What are the radius and the length of the {}?", "radius 5 cm, length 10 cm"),
    "tube": (
        "What are the inner radius, outer radius and length of the {}?",
        "inner radius 4 cm, radius 5 cm, length 10 cm",
    ),
    "sphere": ("What is the radius or the diameter of the {}? Say which.", "radius 10 cm"),
    "shell": ("What are the inner and outer radii of the {}?", "inner radius 10 cm, outer radius 15 cm"),
    "casing": ("How thick is the {}?", "1 mm thick"),
}


def material(facts: dict[str, Any]) -> dict[str, Any]:
    stated = facts["material"]
    found = {"name": stated}
    if isinstance(stated, dict):
        found = {"name": stated.get("", "mixture"), "mass_fractions": {k: v for k, v in stated.items() if k}}
    return found | ({"density_g_cm3": facts["density"]} if facts.get("density") is not None else {})


def is_a_wall(thing: Thing) -> bool:
    """Whether it has a thickness and nothing else, and so can be wrapped around something."""
    return sizes(thing.facts).keys() in ({"bare"}, {"thickness"}, {"mass_thickness"}) and thing.facts.get(
        "shape", "slab"
    ) in ("slab", "shell", "casing", "sphere" if "bare" not in thing.facts else "")


def shape(thing: Thing, objections: Objections) -> dict[str, Any] | None:
    """The body's `shape` and sizes, as in the spec."""
    given = _in_radii(sizes(thing.facts))
    if "mass_thickness" in given and "thickness" not in given and (density := _density(thing.facts)):
        given["thickness"] = float(f"{given.pop('mass_thickness') / density:.6g}")
    named = thing.facts.get("shape")
    wraps = thing.place.get("relation") == "around" and is_a_wall(thing)
    kind = "casing" if wraps else _kind(named, given, thing.detects)
    core = thing.place.get("of") if thing.place.get("relation") == "around" else None
    if kind == "shell" and given.keys() == {"radius"} and isinstance(core, Thing):
        kind = "sphere" if core.facts.get("shape") in ("sphere", "shell") else kind  # it starts on the core
    found = _SHAPES[kind](given) if kind else None
    if (
        found
        and named == "slab"
        and kind == "box"
        and found["length_cm"] > min(found["width_cm"], found["height_cm"])
    ):
        found = None  # which side of this plate faces the beam?
    if found and given.keys() == {"bare"} and given["bare"] in _named_sizes(thing.facts):
        del given["bare"]  # "a 2 inch cylinder, 2 inches across and 3 long"
    if not found or given:
        text, example = _NEEDS.get(kind or "", ("What shape and size is the {}?", "a 30 cm cube"))
        surplus = f"The sizes of the {thing.quote} do not fit one {kind}. " if found else ""
        objections.ask(surplus + text.format(thing.quote), thing.quote, [f"the {thing.name}: {example}"])
        return None
    if kind == "cylinder" and "sides" in thing.facts:
        objections.note(f"The sizes of the {thing.name} are read as diameter × length.")
    return found


def _named_sizes(facts: dict[str, Any]) -> list[Any]:
    return [
        *facts.get("sides", []),
        2 * facts.get("radius", 0),
        *(size for name, size in sizes(facts).items() if name != "bare"),
    ]


def _density(facts: dict[str, Any]) -> float | None:
    entries = catalog("transport/materials")["entries"]
    known = entries.get(facts["material"], {}) if isinstance(facts.get("material"), str) else {}
    return facts.get("density") or known.get("density")


def _in_radii(given: dict[str, Any]) -> dict[str, Any]:
    for prefix in ("", "inner_"):
        if (diameter := given.get(f"{prefix}diameter")) is not None and given.setdefault(
            f"{prefix}radius", diameter / 2
        ) == diameter / 2:
            del given[f"{prefix}diameter"]
    return given


def _kind(named: str | None, given: dict[str, Any], detects: bool) -> str | None:
    sides = len(given.get("sides", ()))
    along = given.keys() & {*_ALONG, "bare", "height"}
    if named in ("cube", "casing", "tube", "shell", "sphere", "cylinder"):
        hollow = {"sphere": "shell", "cylinder": "tube"}.get(named, named)
        return hollow if "inner_radius" in given else named
    if given.keys() == {"side"} and named in (None, "block", "box"):
        return "cube"
    if named == "hollow":
        return None
    if named == "disc" or ("radius" in given and along and named != "box"):
        return "tube" if "inner_radius" in given else "cylinder"
    if "inner_radius" in given:
        return "shell" if named is None else None
    if sides == 2 and not along and detects and named is None:
        return "cylinder"
    if (
        sides == 3
        or named == "box"
        or (
            named in (None, "block", "rectangle") and (sides or "width" in given) and "thickness" not in given
        )
    ):
        return "box"
    if named == "block" and "bare" in given and len(given) == 1:
        return "box"  # asked about: a cube, or a slab?
    return "slab" if named or (given and "radius" not in given) else None


def _take(given: dict[str, Any], *names: str) -> float | None:
    return next((given.pop(name) for name in names if name in given), None)


def _face(given: dict[str, Any]) -> tuple[float | None, float | None]:
    if len(given.get("sides", ())) == 2:
        width, height = given.pop("sides")
        return width, height
    if side := _take(given, "side"):
        return side, side
    width = _take(given, "width")
    return width, _take(given, "height") or width


def _slab(given: dict[str, Any]) -> dict[str, Any] | None:
    thickness = _take(given, *_ALONG, "bare")
    width, height = _face(given)
    face = {"width_cm": width, "height_cm": height} if width else {}
    return (
        None
        if thickness is None or (height and not width)
        else {"shape": "slab", "thickness_cm": thickness, **face}
    )


def _box(given: dict[str, Any]) -> dict[str, Any] | None:
    if len(given.get("sides", ())) == 3:
        sides = list(given.pop("sides"))
        # One of them may be said to lie along the beam.
        for name in [name for name in _ALONG if given.get(name, -1) in sides][:1]:
            sides.append(sides.pop(sides.index(given.pop(name))))
    else:
        sides = [*_face(given), _take(given, *_ALONG, "bare")]
    names = ("width_cm", "height_cm", "length_cm")
    return None if None in sides else {"shape": "box", **dict(zip(names, sides, strict=True))}


def _cube(given: dict[str, Any]) -> dict[str, Any] | None:
    sides = given.pop("sides", None) or [_take(given, "side", "bare", "width", *_ALONG)]
    return _box({"sides": [sides[0]] * 3}) if len(set(sides)) == 1 else None


def _cylinder(given: dict[str, Any]) -> dict[str, Any] | None:
    if len(given.get("sides", ())) == 2 and "radius" not in given:
        diameter, length = given.pop("sides")
        return {"shape": "cylinder", "radius_cm": diameter / 2, "length_cm": length}
    radius, length = _take(given, "radius"), _take(given, "length", "height", "depth", "thickness", "bare")
    return (
        None
        if radius is None or length is None
        else {"shape": "cylinder", "radius_cm": radius, "length_cm": length}
    )


def _radii(given: dict[str, Any]) -> dict[str, Any] | None:
    inner, outer = _take(given, "inner_radius"), _take(given, "radius")
    wall = _take(given, "thickness", "bare") if (inner is None) != (outer is None) else None
    if wall and inner is not None:
        outer = inner + wall
    elif wall and outer is not None:
        inner = outer - wall
    return None if inner is None or outer is None else {"radius_cm": outer, "inner_radius_cm": inner}


def _tube(given: dict[str, Any]) -> dict[str, Any] | None:
    length, radii = _take(given, "length", "height", "depth"), _radii(given)
    length = length or _take(given, "thickness")
    return {"shape": "cylinder", **radii, "length_cm": length} if radii and length else None


def _sphere(given: dict[str, Any]) -> dict[str, Any] | None:
    if "thickness" in given:
        return _shell(given)
    return None if (radius := _take(given, "radius")) is None else {"shape": "sphere", "radius_cm": radius}


def _shell(given: dict[str, Any]) -> dict[str, Any] | None:
    return {"shape": "sphere", **radii} if (radii := _radii(given)) else None


def _casing(given: dict[str, Any]) -> dict[str, Any] | None:
    return (
        None
        if (wall := _take(given, "thickness", "bare")) is None
        else {"shape": "casing", "thickness_cm": wall}
    )


_SHAPES = {
    "slab": _slab,
    "box": _box,
    "cube": _cube,
    "cylinder": _cylinder,
    "tube": _tube,
    "sphere": _sphere,
    "shell": _shell,
    "casing": _casing,
}
