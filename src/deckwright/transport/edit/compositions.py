"""A deck's materials as elements by mass, to tell them by name and to convert their densities."""

from functools import cache

from deckwright.phits import Deck
from deckwright.phits.model.cells import Cell
from deckwright.phits.model.materials import Component, Material
from deckwright.phits.model.particles import elements
from deckwright.request.questions import Objections
from deckwright.resources import catalog
from deckwright.transport import materials, spec
from deckwright.transport.materials import Substance

_GRAMS = 1.66053907  # of 10²⁴ atoms of unit mass


@cache
def _weights() -> dict[str, float]:
    entries = catalog("transport/materials")["entries"].values()
    return {entry["symbol"]: entry["weight"] for entry in entries if "symbol" in entry}


def _symbol(part: Component) -> str:
    return "D" if (part.z, part.a) == (1, 2) else list(elements())[part.z - 1].title()


def _weight(part: Component) -> float:
    return part.a + 0.008 * (part.a == 1) or _weights().get(_symbol(part), 2.5 * part.z)


def by_mass(material: Material) -> dict[str, float]:
    masses: dict[str, float] = {}
    for part in material.components:
        mass = -part.fraction if part.fraction < 0 else part.fraction * _weight(part)
        masses[_symbol(part)] = masses.get(_symbol(part), 0) + mass
    return {symbol: mass / (sum(masses.values()) or 1) for symbol, mass in masses.items()}


def distance(material: Material | None, name: str) -> float:
    """The share of its mass by which it differs from a material of the catalog."""
    known = materials.resolve(spec.Material(name=name), Objections(), "")
    if not (material and known):
        return 0 if not material and name == spec.VACUUM else 1
    one, other = by_mass(material), known.mass_fractions
    return sum(abs(one.get(symbol, 0) - other.get(symbol, 0)) for symbol in one | other) / 2 if one else 1


def grams(deck: Deck, cell: Cell) -> float | None:
    """Its density in g/cm³."""
    material = deck.materials.get(cell.material or 0)
    if cell.density is None or cell.density < 0:
        return cell.density and -cell.density
    if not material or not material.components or not cell.density:
        return None
    atoms = [
        -each.fraction / _weight(each) if each.fraction < 0 else each.fraction for each in material.components
    ]
    mean = sum(share * _weight(each) for share, each in zip(atoms, material.components, strict=True)) / (
        sum(atoms) or 1
    )
    return cell.density * mean * _GRAMS


def substance(deck: Deck, cell: Cell) -> Substance | None:
    if not (material := deck.materials.get(cell.material or 0)):
        return None
    return Substance(
        f"material {material.number}", grams(deck, cell) or 1, tuple(by_mass(material).items()), True
    )
