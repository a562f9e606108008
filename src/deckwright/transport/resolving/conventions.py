"""Whether what a request takes for granted, such as "no energy spread", holds in the rest of it."""

from typing import Any

from deckwright.request.ledger import Ledger
from deckwright.request.questions import Objections
from deckwright.transport.reading.settings import STRENGTHS
from deckwright.transport.spec import IN_MATTER

_ACROSS = {"x", "y", "radius"}


def check(ledger: Ledger, values: dict[str, Any], objections: Objections) -> None:
    if not (claims := ledger.claims_on("convention")) or objections.questions:
        return
    holds = _holding(values["source"], values["bodies"], values["observables"])
    for claim in claims:
        if not holds[claim.key]:
            text = f'"{claim.quote}" does not fit the rest of the request. Which holds?'
            objections.ask(text, claim.quote, [f'ignore "{claim.quote}"'])


def _holding(
    source: dict[str, Any], bodies: list[dict[str, Any]], observables: list[dict[str, Any]]
) -> dict[str, bool]:
    """By the names in the catalog's `phrasings`."""
    shape = source.get("shape", "pencil")
    densities = ["density_g_cm3" in body["material"] for body in bodies]
    axes = [{axis["along"] for axis in each.get("by", [])} for each in observables]
    return {
        "always": True,
        "wide": any(body["shape"] == "slab" and "width_cm" not in body for body in bodies),
        "catalog_density": not (densities and all(densities)),
        "given_density": any(densities),
        "one_energy": "energy_fwhm_mev" not in source and "histogram" not in source,
        "parallel": shape not in ("cone", "isotropic"),
        "pencil": shape in ("pencil", "isotropic", "cone"),
        "ideal": not any("resolution" in each for each in observables),
        "uncased": not any(body["shape"] == "casing" for body in bodies),
        "all_particles": any(
            each["quantity"] in IN_MATTER and "particles" not in each for each in observables
        ),
        "all_energies": any(
            "energy" not in along and "energy_range_mev" not in each
            for each, along in zip(observables, axes, strict=True)
        ),
        "whole_width": any(
            not along & _ACROSS and "within_cm" not in each
            for each, along in zip(observables, axes, strict=True)
        ),
        "both_ways": not all("direction" in each for each in observables),
        "per_particle": source.keys().isdisjoint(STRENGTHS.values()),
    }
