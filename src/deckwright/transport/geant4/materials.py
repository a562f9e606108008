"""A material at one density, as the driver builds it."""

import re
from typing import Any

from deckwright.phits.deck import Deck
from deckwright.phits.model.cells import Cell
from deckwright.phits.model.materials import Component, Material
from deckwright.request.questions import Objections
from deckwright.transport.geant4.support import UnsupportedError, knowledge, place, value

_HEAVIEST = 98  # of Geant4's atomic data
_HEAVIEST_FOR_NEUTRONS = 92  # of its evaluated neutron data
_WATER_MASS_RATIO = 2 * 1.008 / 15.999


def translate(cell: Cell, deck: Deck, slow_neutrons: bool, objections: Objections) -> dict[str, Any]:
    material = deck.materials.get(cell.material or 0)
    if material is None or not cell.density:
        raise UnsupportedError(
            cell.token, f"cell {cell.number} without a material and a density", "Add them."
        )
    for option in sorted(material.options.keys() - set(knowledge()["material_options"])):
        raise UnsupportedError(material.token, f"'{option}' of material {material.number}")
    parts = [part for part in material.components if part.fraction]
    if len({part.fraction > 0 for part in parts}) != 1:
        remedy = "Give all fractions by atoms (positive) or all by mass (negative)."
        raise UnsupportedError(material.token, f"the composition of material {material.number}", remedy)
    limit = _HEAVIEST_FOR_NEUTRONS if slow_neutrons else _HEAVIEST
    for part in (part for part in parts if part.z > limit):
        raise UnsupportedError(
            part.token, f"Z = {part.z} in material {material.number}: its data end at Z = {limit}"
        )

    components: list[dict[str, Any]] = [
        {"z": part.z, "a": part.a, "fraction": part.fraction} for part in parts
    ]
    found = {"number": material.number, "name": f"m{material.number}", "density": cell.density}
    found |= {"components": components, "gas": material.options.get("gas") == "1"}
    if water := _is_water(parts):
        chosen = value(deck.parameters, "ih2o")
        found["excitation_ev"] = chosen if chosen > 0 else knowledge()["water_excitation_ev"]
    for law in _thermal_laws(material, water, objections) if slow_neutrons else ():
        for component in components:
            if component["z"] == law["z"] and law["a"] in (0, component["a"] or 1):
                component["thermal"] = law["element"]
    return found


def _is_water(parts: list[Component]) -> bool:
    hydrogen = sum(part.fraction for part in parts if part.z == 1 and part.a < 2)
    oxygen = sum(part.fraction for part in parts if part.z == 8)
    if not oxygen or (hydrogen + oxygen) / sum(part.fraction for part in parts) < 0.999:
        return False
    return abs(hydrogen / oxygen / (2 if oxygen > 0 else _WATER_MASS_RATIO) - 1) < 0.03


def _thermal_laws(material: Material, water: bool, objections: Objections) -> list[dict[str, Any]]:
    libraries = material.options.get("mt", "").lower().split()
    if water and not libraries:
        objections.note(
            f"{place(material.token)}: Geant4 binds the hydrogen of material {material.number} in water for "
            f"thermal neutrons. PHITS does so only with the line 'mt{material.number} lwtr.20t'."
        )
        libraries = ["lwtr"]
    laws = {name: law for law in knowledge()["thermal"] for name in law["names"]}
    names = [re.sub(r"\..*", "", library) for library in libraries]
    for name in (name for name in names if name not in laws):
        remedy = f"It has {', '.join(law['names'][0] for law in knowledge()['thermal'])}."
        raise UnsupportedError(
            material.token, f"the thermal data '{name}' of material {material.number}", remedy
        )
    return [laws[name] for name in names]
