"""The source of a request."""

import re
from math import inf, isclose
from typing import Any

from deckwright.phits.model.sources import FWHM_PER_SIGMA
from deckwright.request.ledger import Ledger
from deckwright.request.questions import Objections
from deckwright.resources import catalog
from deckwright.study.domain import Origin
from deckwright.transport.resolving import shapes
from deckwright.transport.resolving.places import Places, is_a_beam, is_worded
from deckwright.transport.resolving.wishes import Wishes

_SAME_LINE = 0.01  # "60 keV" is the 59.54 keV line
_KNOWN_LINE, _MAIN = 0.001, 0.8  # "662 keV" can only be a gamma ray
_MAKES_NEUTRONS = 1.5  # MeV
_FUSION = (2.45, 14, 14.1)  # MeV
_RADIATED = ("photon", "neutron", "alpha")  # other particles come from accelerators
_STRONG = 0.1  # particles a decay
_ALIASES = {"muon": "muon-"}
_SHAPE_QUESTIONS = {
    "disc": ("What is the radius or the diameter of the beam? Say which.", "beam radius 1 cm"),
    "rectangle": ("What are the width and the height of the beam?", "10 x 10 cm field"),
    "gaussian": ("How wide is the Gaussian beam? Say whether that is a FWHM or a sigma.", "FWHM 5 mm"),
    "cone": ("What is the half-angle of the cone?", "half-angle 10 degrees"),
}


def resolve(
    ledger: Ledger, places: Places, wishes: Wishes, objections: Objections
) -> tuple[dict[str, Any], dict[str, Origin]]:
    stated = _emission(ledger, objections) | (ledger.value("strength") or {})
    derived: dict[str, Any] = {}
    if particle := ledger.value("particle"):
        stated["particle"] = _ALIASES.get(particle) or catalog("transport/particles")["nuclides"].get(
            particle, particle
        )
    elif "named" in stated:
        derived["particle"] = _emitted(stated["named"], ledger.value("energy"))
    elif implied := _implied(stated, ledger, places, wishes):
        derived["particle"] = _ALIASES.get(implied, implied)
    else:
        objections.ask(
            "Which particles does the source emit?", choices=["photons", "electrons", "protons", "neutrons"]
        )
    source = stated | derived
    if "particle" in source:
        _check_energy(source, ledger, objections)
    if ledger.claims_on("per_nucleon"):
        stated["per_nucleon"] = ledger.value("per_nucleon")
    if places.source_position:
        stated["position_cm"] = places.source_position
    if shape := _shape(ledger, places, objections):
        stated |= shape
        worded = {claim.key for claim in ledger.claims_on("wording")}
        if "named" in stated and shape["shape"] in ("disc", "rectangle") and not worded - {"source"}:
            text = (
                "A source with an area is a parallel beam here. Ask for a parallel beam, or a point source."
            )
            objections.ask(text, ledger.quote("beam_size"))
    elif _radiates(source, ledger, places, wishes):
        derived["shape"] = "isotropic"
    origins: dict[str, Origin] = dict.fromkeys(stated, "user")
    return stated | derived, origins | dict.fromkeys(derived, "derived")


def _implied(stated: dict[str, Any], ledger: Ledger, places: Places, wishes: Wishes) -> str | None:
    """The particle, where the rest of the request leaves only one."""
    energy = stated.get("energy_mev", inf)
    if re.search(r"\bn\W{0,2}/", ledger.quote("strength")):
        return "neutron"
    # A slow beam of anything else makes no neutrons.
    own = (
        "proton",
        "muon",
        "muon-",
        "muon+",
        "alpha",
        *["neutron"] * (energy < _MAKES_NEUTRONS or energy in _FUSION),
    )
    scored = wishes.implied_particle(
        not places.things and (wishes.at_a_distance or bool(ledger.value("surroundings"))), own
    )
    lines = (line for named in catalog("transport/sources")["entries"] for line in _lines_of(named, "photon"))
    gamma = any(isclose(energy, line, rel_tol=_KNOWN_LINE) and share > _MAIN for line, share in lines)
    return scored or ("photon" if gamma else None)


def _emission(ledger: Ledger, objections: Objections) -> dict[str, Any]:
    latest = {claim.field for claim in ledger.latest("named", "energy")}
    if "named" in latest:
        found = {"named": ledger.value("named")}
    elif not (found := dict(ledger.value("energy") or {})):
        objections.ask("What is the energy of the source? Give it with its unit.", choices=["1 MeV"])
    if spread := ledger.value("spread"):
        if "energy_mev" in found:
            found["energy_fwhm_mev"] = (
                spread.get("energy") or spread.get("percent", 0) / 100 * found["energy_mev"]
            )
        elif found:
            objections.ask("An energy spread needs one energy.", ledger.quote("spread"))
    return found


def _stated_lines(energy: dict[str, Any] | None) -> list[float]:
    energy = energy or {}
    return [line["energy_mev"] for line in energy.get("lines", [energy] if "energy_mev" in energy else [])]


def _lines_of(named: str | None, particle: str | None) -> list[list[float]]:
    """The energy and the share of each line."""
    emits = catalog("transport/sources")["entries"].get(named, {}).get("emits", {})
    return list(emits.get(particle, {}).get("lines", []))


def only_line(source: dict[str, Any]) -> float | None:
    """Of a nuclide with one strong line, such as Cs-137."""
    lines = _lines_of(source.get("named"), source.get("particle"))
    strong = [energy for energy, share in lines if share > _STRONG]
    return strong[0] if len(strong) == 1 else None


def _emits(named: str, particle: str, energies: list[float]) -> bool:
    lines = _lines_of(named, particle)
    return bool(energies) and all(
        any(isclose(e, line, rel_tol=_SAME_LINE) for line, _ in lines) for e in energies
    )


def _emitted(named: str, energy: dict[str, Any] | None) -> str:
    kinds = list(catalog("transport/sources")["entries"][named]["emits"])
    return str(next((kind for kind in kinds if _emits(named, kind, _stated_lines(energy))), kinds[0]))


def _check_energy(source: dict[str, Any], ledger: Ledger, objections: Objections) -> None:
    particle, quote = source["particle"], ledger.quote("energy")
    if "named" in source and any(claim.field == "energy" for claim in ledger.latest("named", "energy")):
        stated = _stated_lines(ledger.value("energy"))
        lines = _lines_of(source["named"], particle)
        others = [
            share for line, share in lines if not any(isclose(e, line, rel_tol=_SAME_LINE) for e in stated)
        ]
        alone = is_worded(ledger, "only")
        if _emits(source["named"], particle, stated) and others and (alone or max(others) > _STRONG):
            text = f'All the lines of {source["named"]}, or only "{quote}"?'
            objections.ask(text, quote, [source["named"], f"{quote} {particle}s"])
        elif _emits(source["named"], particle, stated):
            objections.note(f"The source has all the lines of {source['named']}, and not only {quote}.")
        else:
            text = f'{source["named"]} has no such {particle} line as "{quote}". Which one holds?'
            objections.ask(text, quote, [source["named"], quote])
    # Alphas and lighter nuclei are known by their whole energy, heavier ions usually per nucleon.
    heavy = particle[0].isupper() and particle != "He-3"
    per_nucleon = [claim.value for claim in ledger.claims_on("per_nucleon")]
    if (
        per_nucleon == [True]
        and "energy" in (ledger.value("spread") or {})
        and len(ledger.latest("spread", "per_nucleon")) == 2
    ):
        objections.ask(
            "Is the energy spread per nucleon too? Write it so, or in percent.", ledger.quote("spread")
        )
    nucleus = particle[0].isupper() or particle in ("alpha", "deuteron", "triton")
    if per_nucleon == [False] and not (nucleus or "kinetic" in ledger.quote("per_nucleon").lower()):
        objections.ask(
            "What is the kinetic energy?",
            ledger.quote("per_nucleon"),
            [f'replace "{ledger.quote("per_nucleon")}" with "kinetic energy"'],
        )
    if heavy and quote and not ledger.claims_on("per_nucleon"):
        choices = [f"{quote} per nucleon", f"total energy {quote}"]
        objections.ask(f'Is "{quote}" the energy per nucleon, or that of the whole ion?', quote, choices)


def _shape(ledger: Ledger, places: Places, objections: Objections) -> dict[str, Any] | None:
    named = ledger.value("beam_shape")
    given = {claim.key: claim.value for claim in ledger.latest("beam_size")}
    options: dict[str, dict[str, Any]] = {
        "radius": {"shape": "disc", "radius_cm": given.get("radius")},
        "diameter": {"shape": "disc", "radius_cm": given.get("diameter", 0) / 2},
        "fwhm": {"shape": "gaussian", "fwhm_cm": given.get("fwhm")},
        "sigma": {"shape": "gaussian", "fwhm_cm": round(given.get("sigma", 0) * FWHM_PER_SIGMA, 9)},
        "half_angle": {"shape": "cone", "half_angle_deg": given.get("half_angle")},
        "full_angle": {"shape": "cone", "half_angle_deg": given.get("full_angle", 0) / 2},
        "height width": _rectangle(given.get("width"), given.get("height")),
        "side": _rectangle(given.get("side"), given.get("side")),
    }
    if len(given.get("sides", ())) == 2:
        options["sides"] = _rectangle(*given["sides"])
    if named == "square":
        named = "rectangle"
        options |= {name: _rectangle(size, size) for name, size in given.items() if name in ("bare", "width")}
    found = options.get(" ".join(sorted(given)))
    # A pencil beam with a width is a narrow beam of that width, and a source shining into a cone is a cone.
    if found and (
        named in (None, "pencil", found["shape"]) or (named, found["shape"]) == ("isotropic", "cone")
    ):
        return found
    # On a slab, a parallel beam of any width gives what a pencil does.
    worded = {claim.key for claim in ledger.claims_on("wording")}
    broad = "large" in worded or ("parallel" in worded and not all(map(shapes.is_a_wall, places.things)))
    if named == "isotropic" and not given and worded & {"parallel", "narrow"}:
        text = "Does the source shine in all directions, or is it a beam? Leave out one of the two."
        objections.ask(text, ledger.quote("beam_shape"), [f'ignore "{ledger.quote("beam_shape")}"'])
        return None
    if not given and named not in _SHAPE_QUESTIONS and not (broad and not named):
        return named and {"shape": named}
    text, example = _SHAPE_QUESTIONS.get(
        named, ("What shape and size is the beam?", "disc beam of radius 1 cm")
    )
    objections.ask(text, ledger.quote("beam_size") or ledger.quote("beam_shape"), [example])
    return None


def _rectangle(width: float | None, height: float | None) -> dict[str, Any]:
    return {"shape": "rectangle", "width_cm": width, "height_cm": height}


def _radiates(source: dict[str, Any], ledger: Ledger, places: Places, wishes: Wishes) -> bool:
    """A nuclide, or a "source" that stands apart, shines in all directions. The rest are pencil beams."""
    if is_a_beam(ledger) or "current_a" in source:
        return False
    called_source = is_worded(ledger, "source")
    apart = places.source_is_apart or wishes.at_a_distance
    if "activity_bq" in source or places.source_is_enclosed:
        return True
    if "named" in source:  # but "Co-60 gammas on 5 cm of lead" are a beam
        return (
            called_source
            or apart
            or not ledger.claims_on("particle")
            or any(thing.detects for thing in places.things)
        )
    return called_source and apart and source.get("particle") in _RADIATED
