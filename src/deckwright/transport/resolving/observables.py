"""From what is wished for to the spec's observables: which quantity each is, and in what unit."""

from dataclasses import replace
from typing import Any

from deckwright.request.questions import Objections, rewording
from deckwright.resources import catalog
from deckwright.transport.reading.settings import STRENGTHS
from deckwright.transport.resolving import axes, repeats, shapes
from deckwright.transport.resolving.source import only_line
from deckwright.transport.resolving.things import Thing
from deckwright.transport.resolving.wishes import Site, Wish
from deckwright.transport.spec import IN_MATTER

_MUONS = ["muon-", "muon+"]
_SHOWERING = ("photon", "electron", "positron")
_SPREAD_OUT = {"axes", "binning", "profile", "map"}  # a result with one of these is not wanted at one place
_COPIED = ("within_cm", "let_weight", "let_form", "interaction", "irradiation", "density")
_UNIT_WORDS = {
    "gray": "gray",
    "sievert": "sievert",
    "area": "1/cm²",
    "volume": "1/cm³",
    "energy": "1/MeV",
    "lethargy": "1/lethargy",
    "deposit": "MeV",
    "length": "cm",
    "let": "keV/µm",
    "bin": "1/bin",
}


def resolve(
    wishes: list[Wish], things: list[Thing], source: dict[str, Any], objections: Objections
) -> list[dict[str, Any]]:
    if not wishes:
        choices = [
            "depth dose",
            "fluence spectrum",
            "pulse-height spectrum",
            "ambient dose equivalent at 1 m",
        ]
        objections.ask("What should be scored?", choices=choices)
    repeats.sharpen(wishes)
    for wish in wishes:  # in "the neutron dose and the photon dose", each is a part
        alike = [other.facts.get("particles") for other in wishes if other.quantity == wish.quantity]
        if any(particles not in (None, wish.facts.get("particles")) for particles in alike):
            wish.facts["only"] = True
    found = [
        (wish, spec)
        for wish in wishes
        for variant in _variants(wish)
        for site in wish.sites
        if (spec := _spec(variant, site, things, source, objections))
    ]
    specs = [spec for _, spec in repeats.merge(found, source.get("particle"), objections)]
    return [spec for index, spec in enumerate(specs) if spec not in specs[:index]]


def _variants(wish: Wish) -> list[Wish]:
    """Profiles along two axes are two curves, and not a map."""
    variants = wish.facts.get("variants", [{}])
    along = list(dict.fromkeys(wish.facts.get("axes", [])))
    if wish.facts.get("profile") and along == ["x", "y"] and not wish.facts.get("map"):
        variants = [variant | {"axes": [axis]} for variant in variants for axis in along]
    return [replace(wish, facts=wish.facts | variant) for variant in variants]


def _spec(
    wish: Wish, site: Site, things: list[Thing], source: dict[str, Any], objections: Objections
) -> dict[str, Any] | None:
    facts, radiates = wish.facts, source.get("shape") == "isotropic"
    site = _on_its_face(site, bool(facts.get("surface")), site.bodies or things)
    if site.or_depth and things and not radiates:
        length = f"{site.distance_cm:g} cm"
        text = f'Is "{wish.quote}" wanted at {length} depth, or at {length} from the source? Write it so.'
        objections.ask(text, wish.quote)
        return None
    if not (quantity := _quantity(wish, site, things, source, objections)):
        return None
    spec = {"quantity": quantity} | {name: facts[name] for name in _COPIED if name in facts}
    if quantity == "uncollided_fluence":
        # A count of those that do not collide is one of those that get through.
        placed = site.face or site.distance_cm or site.depth_cm is not None or "axes" in facts
        site = replace(site, face="exit") if spec.pop("density", None) is False and not placed else site
    spec |= _where(wish, site, quantity, things, objections) | _particles(wish, quantity, source)
    _check_interaction(wish, source, objections)
    on_a_plane = bool(site.face) or site.depth_cm is not None
    spec |= axes.resolve(facts, quantity, radiates, on_a_plane, wish.quote, objections)
    return spec | _unit(wish, spec, source, objections) | _resolution(wish, source, objections)


def _check_interaction(wish: Wish, source: dict[str, Any], objections: Objections) -> None:
    """Pair production under a neutron beam is that of secondary photons, which the writer may not know."""
    kind = catalog("transport/observables")["interactions"].get(wish.facts.get("interaction"), {})
    by, primary = kind.get("by", [""])[0], source.get("particle")
    if by in _SHOWERING and primary not in (None, *_SHOWERING) and not wish.facts.get("particles"):
        text = f'The source\'s particles undergo no "{wish.quote}". Count those of secondary {by}s?'
        objections.ask(text, wish.quote, [f'replace "{wish.quote}" with "{by} {wish.quote}"'])


def _on_its_face(site: Site, on_the_surface: bool, bodies: list[Thing]) -> Site:
    """What leaves a slab goes on through its back. Any other body is left on every side."""
    last = bodies[-1] if bodies else Thing({}, "", 0)
    closed = last.facts.get("shape") in ("sphere", "shell") or last.place.get("relation") == "around"
    if on_the_surface and closed and not site.face and not site.distance_cm:
        return replace(site, face="outer")
    if site.face != "exit" or not site.direction:
        return site
    flat = shapes.is_a_wall(last) or last.facts.get("shape") == "slab"
    if (closed or (site.direction == "outward" and not flat)) and not site.distance_cm:
        return replace(site, face="outer", direction=None)
    return replace(site, direction="forward")


def _where(
    wish: Wish, site: Site, quantity: str, things: list[Thing], objections: Objections
) -> dict[str, Any]:
    if wish.facts.get("surface") and not site.face and not quantity.startswith("surface"):
        objections.ask(f'On which face is "{wish.quote}" wanted?', wish.quote, ["entrance face", "exit face"])
    spread_out = wish.facts.keys() & _SPREAD_OUT
    if quantity in ("ambient_dose", "effective_dose") and site.is_open and not spread_out:
        objections.ask(
            f'Where is "{wish.quote}" wanted?', wish.quote, ["at 1 m from the source", "at the exit face"]
        )
    if site.direction == "backward" and quantity != "surface_current":
        objections.ask(
            f'Only a current has a direction, and not "{wish.quote}". Ask for the current.', wish.quote
        )
    found: dict[str, Any] = {"face": site.face, "distance_cm": site.distance_cm, "depth_cm": site.depth_cm}
    found["direction"] = site.direction if quantity == "surface_current" else None
    bodies = site.bodies or [thing for thing in things if thing.detects and quantity == "pulse_height"]
    bodies = bodies[-1:] if site.face == "outer" else bodies
    found["bodies"] = [thing.name for thing in bodies] if 0 < len(bodies) < len(things) else None
    return {name: value for name, value in found.items() if value is not None}


def _particles(wish: Wish, quantity: str, source: dict[str, Any]) -> dict[str, Any]:
    muons = [source["particle"]] if source.get("particle") in _MUONS else _MUONS
    named = (
        each for name in wish.facts.get("particles", []) for each in (muons if name == "muon" else [name])
    )
    particles = list(dict.fromkeys(named))
    # "The proton dose" of a proton beam is all the dose that the beam gives.
    whole = quantity in IN_MATTER and particles == [source.get("particle")]
    apart = wish.facts.get("only") or "variants" in wish.facts
    return {"particles": particles} if particles and (apart or not whole) else {}


def _quantity(
    wish: Wish, site: Site, things: list[Thing], source: dict[str, Any], objections: Objections
) -> str | None:
    facts, quantity = wish.facts, wish.quantity
    measures, on_a_face = set(facts.get("measures", [])), bool(site.face) and not site.distance_cm
    if facts.get("uncollided"):
        if quantity in (None, "fluence", "uncollided_fluence", "surface_current", "surface_flux"):
            return "uncollided_fluence"
        objections.ask(f'Only a fluence can be uncollided, and not "{wish.quote}".', wish.quote)
        return None
    if quantity == "some_dose":
        in_matter = bool(things) and not site.distance_cm and site.face in (None, "entrance")
        # Beside a point source, a dose with no place may well be the one outside the shield.
        in_matter &= not (
            source.get("shape") == "isotropic" and site.is_open and not facts.keys() & _SPREAD_OUT
        )
        return _which_dose(wish, in_matter, measures, objections)
    each_event = any("event" in words for words in facts.get("unit_words", [])) and "binning" in facts
    by_event = facts.get("histogram") or each_event or (facts.get("profile") and "source" in measures)
    # Only a pulse height has bins in energy and none in space.
    in_energy = any(
        stated["along"] == "energy" for stated in (*facts.get("ranges", []), *facts.get("binning", []))
    )
    by_event = by_event or (in_energy and "binning" in facts)
    # In a detector, a distribution along no axis is one over the events.
    stepped = any(stated["along"] not in (None, "energy") for stated in facts.get("binning", []))
    detected = any(thing.detects for thing in site.bodies or things)
    by_event = by_event or (facts.get("distribution") and detected and not (stepped or "map" in facts))
    if quantity == "energy_deposit" and (facts.get("spectrum") or (by_event and "axes" not in facts)):
        return "pulse_height"
    if quantity == "energy_deposit" and "gray" in measures:
        return "dose"
    if quantity == "fluence" and facts.get("surface") and not site.face:
        return "surface_flux"
    if quantity:
        return quantity
    if facts.get("produced") and site.face:
        objections.ask(f'Is "{wish.quote}" counted where produced, or where they cross a face?', wish.quote)
        return None
    if facts.get("produced"):
        return "production"
    if not facts.get("spectrum") and not (on_a_face and facts.get("particles")):
        objections.ask(f'Which quantity is "{wish.quote}" of?', wish.quote, ["absorbed dose", "fluence"])
        return None
    detectors = [thing for thing in site.bodies or things if thing.detects]
    own = facts.get("particles", [source.get("particle")]) == [source.get("particle")]
    if detectors and own and facts.get("particles") != ["neutron"] and not site.face and not site.distance_cm:
        objections.note(f'"{wish.quote}" is read as the pulse-height spectrum of the {detectors[0].name}.')
        return "pulse_height"
    found = "surface_current" if on_a_face else "fluence"
    objections.note(f'"{wish.quote}" is read as a spectrum of the {found.replace("_", " ")}.')
    return found


def _which_dose(wish: Wish, in_matter: bool, measures: set[str], objections: Objections) -> str | None:
    if "sievert" in measures and not in_matter:
        objections.note(f'"{wish.quote}" in sieverts is read as the ambient dose equivalent H*(10).')
        return "ambient_dose"
    if "gray" in measures or (in_matter and "sievert" not in measures):
        return "dose"
    choices = ["ambient dose equivalent", "effective dose", "absorbed dose"]
    objections.ask(f'Which dose is "{wish.quote}"?', wish.quote, choices)
    return None


def _unit(wish: Wish, spec: dict[str, Any], source: dict[str, Any], objections: Objections) -> dict[str, Any]:
    measures, quantity = set(wish.facts.get("measures", [])), spec["quantity"]
    has_rate = any(name in source for name in STRENGTHS.values())
    spectral = any(axis["along"] == "energy" for axis in spec.get("by", [])) or quantity == "pulse_height"
    fitting = {*catalog("transport/vocabulary")["measures"][quantity], "time", "source"}
    # A length or an energy may be the unit of an axis.
    fitting |= (
        {"length"} if any(axis["along"] not in ("energy", "let") for axis in spec.get("by", [])) else set()
    )
    fitting |= {"deposit"} if spectral else set()
    per = measures & {"energy", "lethargy"} or measures & {"bin"}
    if wrong := sorted(measures - fitting) or (len(per) > 1 and sorted(per)):
        parts = " with ".join(_UNIT_WORDS[name] for name in wrong)
        text = f"A unit of {parts} does not fit {quantity.replace('_', ' ')}. Which of the two is wanted?"
        written = dict(zip(wish.facts["measures"], wish.facts["unit_words"], strict=True))
        objections.ask(text, wish.quote, [f'ignore "{written[wrong[0]]}"', rewording(wish.quote)])
    elif "time" in measures and not has_rate:
        text = "A rate needs the strength of the source. What is its activity, current or emission rate?"
        objections.ask(text, wish.quote, ["1 GBq", "1 nA", "1e8 particles per second"])
    elif "source" in measures and has_rate and "time" not in measures:
        text = (
            "Are results wanted per source particle, or as a rate? "
            "Leave out either those words or the strength."
        )
        objections.ask(text, wish.quote)
    found: dict[str, Any] = {}
    if per - {"bin"} and not spectral:
        found["by"] = [*spec.get("by", []), {"along": "energy"}]
    if per and (spectral or "by" in found):
        found["per"] = {"energy": "MeV"}.get(name := min(per), name)
    if quantity in ("energy_deposit", "production", "interactions") and measures & {"volume", "deposit"}:
        found["density"] = "volume" in measures
    if quantity == "surface_current" and "area" in measures:
        found["density"] = True
    return found


def _resolution(wish: Wish, source: dict[str, Any], objections: Objections) -> dict[str, Any]:
    if not (stated := wish.facts.get("resolution")):
        return {}
    energy = stated["at_mev"] or source.get("energy_mev") or only_line(source)
    if not energy:
        objections.ask("At which energy does the resolution hold?", wish.quote, ["7% resolution at 662 keV"])
        return {}
    percent = stated["percent"] if "percent" in stated else 100 * stated["energy"] / energy
    return {"resolution": {"fwhm_percent": percent, "at_mev": energy}}
