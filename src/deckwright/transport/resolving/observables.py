"""From what is wished for to the spec's observables: which quantity each is, and in what unit."""

from typing import Any

from deckwright.request.questions import Objections
from deckwright.resources import catalog
from deckwright.transport.resolving import axes
from deckwright.transport.resolving.things import Thing
from deckwright.transport.resolving.wishes import Wish

_MUONS = ["muon-", "muon+"]
_RATES = ("activity_bq", "current_a", "particles_per_s")
_COPIED = (
    "face",
    "distance_cm",
    "depth_cm",
    "within_cm",
    "let_weight",
    "let_form",
    "interaction",
    "irradiation",
)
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
    specs = [spec for wish in wishes if (spec := _spec(wish, things, source, objections))]
    return [spec for index, spec in enumerate(specs) if spec not in specs[:index]]


def _spec(
    wish: Wish, things: list[Thing], source: dict[str, Any], objections: Objections
) -> dict[str, Any] | None:
    facts = wish.facts
    if (
        facts.get("surface")
        and "face" not in facts
        and all(t.facts.get("shape") in ("sphere", "shell") for t in wish.bodies or things)
    ):
        facts["face"] = "outer"
    if facts.get("or_depth") and things and source.get("shape") != "isotropic":
        length = f"{facts['distance_cm']:g} cm"
        text = f'Is "{wish.quote}" wanted at {length} depth, or at {length} from the source? Write it so.'
        objections.ask(text, wish.quote)
        return None
    if not (quantity := _quantity(wish, things, objections)):
        return None
    if facts.get("surface") and "face" not in facts and not quantity.startswith("surface"):
        objections.ask(f'On which face is "{wish.quote}" wanted?', wish.quote, ["entrance face", "exit face"])
    spec = {"quantity": quantity} | {name: facts[name] for name in _COPIED if name in facts}
    muons = [source["particle"]] if source.get("particle") in _MUONS else _MUONS
    particles = list(
        dict.fromkeys(
            each for name in facts.get("particles", []) for each in (muons if name == "muon" else [name])
        )
    )
    # "The proton dose" of a proton beam is all the dose that the beam gives.
    whole = quantity in ("dose", "energy_deposit", "pulse_height") and particles == [source.get("particle")]
    if particles and not (whole and not facts.get("only")):
        spec["particles"] = particles
    bodies = wish.bodies
    if not bodies and quantity == "pulse_height":
        bodies = [thing for thing in things if thing.detects]
    if facts.get("face") in ("exit", "outer", "entrance"):
        bodies = bodies[:1] if facts["face"] == "entrance" else bodies[-1:]
    if bodies and (len(bodies) < len(things)):
        spec["bodies"] = [thing.name for thing in bodies]
    radiates = source.get("shape") == "isotropic"
    spec |= axes.resolve(facts, quantity, radiates, wish.quote, objections)
    return spec | _unit(wish, spec, source, objections) | _resolution(wish, source, objections)


def _quantity(wish: Wish, things: list[Thing], objections: Objections) -> str | None:
    facts, quantity = wish.facts, wish.quantity
    measures, on_face = set(facts.get("measures", [])), "face" in facts and "distance_cm" not in facts
    if facts.get("uncollided"):
        if quantity in (None, "fluence", "uncollided_fluence", "surface_current", "surface_flux"):
            return "uncollided_fluence"
        objections.ask(f'Only a fluence can be uncollided, and not "{wish.quote}".', wish.quote)
        return None
    if quantity == "some_dose":
        return _which_dose(wish, things, measures, objections)
    by_event = facts.get("profile") and "source" in measures and "axes" not in facts
    if quantity == "energy_deposit" and (
        facts.get("spectrum") or ((facts.get("histogram") or by_event) and "axes" not in facts)
    ):
        return "pulse_height"
    if quantity == "energy_deposit" and "gray" in measures:
        return "dose"
    if quantity == "fluence" and facts.get("surface") and "face" not in facts:
        return "surface_flux"
    if quantity:
        return quantity
    if facts.get("produced") and "face" not in facts:
        return "production"
    if not facts.get("spectrum") and not (on_face and facts.get("particles")):
        objections.ask(f'Which quantity is "{wish.quote}" of?', wish.quote, ["absorbed dose", "fluence"])
        return None
    detectors = [thing for thing in wish.bodies or things if thing.detects]
    if detectors and not facts.keys() & {"face", "distance_cm", "particles"}:
        objections.note(f'"{wish.quote}" is read as the pulse-height spectrum of the {detectors[0].name}.')
        return "pulse_height"
    found = "surface_current" if on_face else "fluence"
    objections.note(f'"{wish.quote}" is read as a spectrum of the {found.replace("_", " ")}.')
    return found


def _which_dose(wish: Wish, things: list[Thing], measures: set[str], objections: Objections) -> str | None:
    in_matter = not wish.facts.keys() & {"distance_cm", "face"} and bool(things)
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
    has_rate = any(name in source for name in _RATES)
    spectral = any(axis["along"] == "energy" for axis in spec.get("by", [])) or quantity == "pulse_height"
    fitting = {*catalog("transport/vocabulary")["measures"][quantity], "time", "source"}
    per = measures & {"energy", "lethargy"} or measures & {"bin"}
    if wrong := sorted(measures - fitting) or (len(per) > 1 and sorted(per)):
        parts = " with ".join(_UNIT_WORDS[name] for name in wrong)
        text = f"A unit of {parts} does not fit {quantity.replace('_', ' ')}. Which of the two is wanted?"
        written = dict(zip(wish.facts["measures"], wish.facts["unit_words"], strict=True))
        objections.ask(
            text, wish.quote, [f'ignore "{written[wrong[0]]}"', f'replace "{wish.quote}" with "..."']
        )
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
    energy = stated["at_mev"] or source.get("energy_mev") or _only_line(source)
    if not energy:
        objections.ask("At which energy does the resolution hold?", wish.quote, ["7% resolution at 662 keV"])
        return {}
    percent = stated["percent"] if "percent" in stated else 100 * stated["energy"] / energy
    return {"resolution": {"fwhm_percent": percent, "at_mev": energy}}


def _only_line(source: dict[str, Any]) -> float | None:
    """Of a nuclide with one strong line, such as Cs-137."""
    emits = catalog("transport/sources")["entries"].get(source.get("named"), {}).get("emits", {})
    strong = [
        energy for energy, share in emits.get(source.get("particle"), {}).get("lines", []) if share > 0.1
    ]
    return strong[0] if len(strong) == 1 else None
