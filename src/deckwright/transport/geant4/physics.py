"""Which physics a deck calls for, and its cut-offs."""

from itertools import pairwise
from typing import Any

from deckwright.phits import catalog
from deckwright.phits.deck import Deck
from deckwright.phits.model.particles import Particle, nuclide
from deckwright.request.questions import Objections
from deckwright.transport.geant4.support import value

_NUCLEUS_KF = 1_000_000
_NUCLEUS_PDG = 1_000_000_000
_ELECTROMAGNETIC = {22, 11, -11}
_NEUTRAL = {22, 2112}
_NEGLIGIBLE_NEUTRON_MEV = 1e-3
_EVALUATED_BELOW_MEV = 20
_LOWEST_THRESHOLD_MEV, _HIGHEST_THRESHOLD_MEV = 0.001, 10.0
_AUGER_BELOW_MEV = 0.1
_UNTRANSPORTED_MEV = 1e9
_LIGHT_UP_TO_Z = 18  # air is light
_SHORTEST_STEP_CM, _SPECTRUM_STEP_CM = 1e-6, 2e-5


def pdg_code(particle: Particle) -> int | None:
    """PHITS's kf code is the PDG's, except for nuclei."""
    code = catalog.particles()[particle.kind].kf
    if code is None and particle.name.lstrip("+-").isdigit():
        code = int(particle.name)
    if code is not None and code < _NUCLEUS_KF:
        return code
    z, a = divmod(code, _NUCLEUS_KF) if code else nuclide(particle.name) or (0, 0)
    if (z, a) == (1, 1):
        return 2212
    return _NUCLEUS_PDG + 10_000 * z + 10 * a if 0 < z <= a else None


def cutoff(kind: str, deck: Deck) -> float:
    """In MeV per nucleon."""
    found = Particle(kind, kind).cutoff(deck.parameters)
    return value(deck.parameters, f"emin({catalog.particles()[kind].index})") if found is None else found


def translate(deck: Deck, sources: list[dict[str, Any]], objections: Objections) -> dict[str, Any]:
    parameters = deck.parameters
    cutoffs = {kind: cutoff(kind, deck) for kind in catalog.particles()}
    projectiles = {source["particle"] for source in sources}
    has_matter = deck.icntl != 5 and any((cell.material or 0) > 0 for cell in deck.cells.values())
    photonuclear = bool(value(parameters, "ipnint") or value(parameters, "ipngdr", 0))
    nuclear = has_matter and (photonuclear or not projectiles <= _ELECTROMAGNETIC)
    slow_neutrons = nuclear and cutoffs["neutron"] < _EVALUATED_BELOW_MEV
    scattering, straggling = bool(value(parameters, "nspred")), bool(value(parameters, "nedisp"))

    if has_matter and cutoffs["electron"] >= _UNTRANSPORTED_MEV and 22 in projectiles:
        objections.note("Electrons leave their energy where they are made, as in PHITS without negs = 1.")
    deposits = any(tally.kind == "T-Deposit" for tally in deck.tallies)
    if nuclear and deposits and cutoffs["neutron"] > _NEGLIGIBLE_NEUTRON_MEV:
        objections.note(
            f"Neutrons below emin(2) = {cutoffs['neutron']:g} MeV leave their energy on the spot, "
            "which PHITS may not score. Lower emin(2) for a true deposit."
        )
    if has_matter and projectiles - _ELECTROMAGNETIC - _NEUTRAL:
        for wanted, effect, setting in (
            (scattering, "multiple scattering", "nspred = 2"),
            (straggling, "energy straggling", "nedisp = 1"),
        ):
            if not wanted:
                objections.note(f"Heavy charged particles have no {effect}, as in PHITS without {setting}.")

    def threshold(kind: str) -> float:
        return min(max(cutoffs[kind], _LOWEST_THRESHOLD_MEV), _HIGHEST_THRESHOLD_MEV)

    return {
        "list": "QGSP_BIC_HPT_EMY" if slow_neutrons else "QGSP_BIC_EMY" if nuclear else None,
        "slow_neutrons": slow_neutrons,
        "photonuclear": photonuclear,
        "scattering": scattering,
        "straggling": straggling,
        "auger": cutoffs["electron"] < _AUGER_BELOW_MEV,
        "cutoffs": {str(pdg_code(Particle(kind, kind)) or kind): energy for kind, energy in cutoffs.items()},
        "thresholds": {
            "gamma": threshold("photon"),
            "e-": threshold("electron"),
            "e+": threshold("positron"),
            "proton": threshold("proton"),
        },
    }


def last_steps(tallies: list[dict[str, Any]]) -> dict[str, float]:
    """The longest step in cm that may end a charged track, where a tally would see inside that step."""
    meshes = (edges for tally in tallies for edges in tally.get("grid", {}).get("edges", ()))
    widths = [high - low for edges in meshes for low, high in pairwise(edges)]
    found = dict.fromkeys(("electron", "heavy"), max(min(widths) / 2, _SHORTEST_STEP_CM)) if widths else {}
    if any(tally["kind"] == "let" or _is_spectrum(tally) for tally in tallies):
        found["heavy"] = min(found.get("heavy", 1), _SPECTRUM_STEP_CM)
    return found


def _is_spectrum(tally: dict[str, Any]) -> bool:
    return tally["kind"] in ("track", "cross") and len(tally["energy"]) > 2


def needs_doppler(materials: list[dict[str, Any]]) -> bool:
    """Thermal motion in the cross sections is costly. It matters for free hydrogen and for resonances."""
    components = [component for material in materials for component in material["components"]]
    return any(part["z"] > _LIGHT_UP_TO_Z or (part["z"] < 3 and "thermal" not in part) for part in components)
