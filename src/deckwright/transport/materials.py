"""From the name, formula or recipe of a material to its composition and density."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import Any

from deckwright import resources
from deckwright.request.questions import Objections
from deckwright.schema import did_you_mean
from deckwright.transport.spec import VACUUM, Material

_COUNT = r"([0-9]+(?:\.[0-9]+)?)?"
_TOKEN = re.compile(rf"\(|([A-Z][a-z]?|\)){_COUNT}")
_DEUTERIUM = "D"
_THINNEST, _DENSEST = 1e-20, 25.0  # g/cm3


@dataclass(frozen=True)
class Substance:
    name: str
    density: float  # g/cm3
    amounts: tuple[tuple[str, float], ...]  # by element symbol
    by_mass: bool  # or else by atoms
    thermal: str | None = None
    mixed: bool = False  # to the user's recipe

    @property
    def mass_fractions(self) -> dict[str, float]:
        masses = {symbol: share * (1 if self.by_mass else _weight(symbol)) for symbol, share in self.amounts}
        return {symbol: mass / sum(masses.values()) for symbol, mass in masses.items()}


def find(name: str) -> str | None:
    """The catalog's key for a name in any case, or for a symbol or formula as chemists write it."""
    if key := _by_name().get(" ".join(name.lower().split())):
        return key
    atoms = _atoms(name)
    # A lone O2 or N2 is the gas, but U238 is not natural uranium.
    if atoms and len(atoms) == 1 and set(atoms.values()) <= {1, 2}:
        return _elements().get(next(iter(atoms)))
    return _by_formula().get(frozenset(atoms.items())) if atoms else None


def is_formula(text: str) -> bool:
    """Whether the text, in its own case, is a formula such as `Gd2O3`, `Ca(OH)2` or `In`."""
    return _atoms(text) is not None


def nuclide(symbol: str) -> str:
    """What a deck calls an element. PHITS expands a bare symbol into its natural isotopes."""
    if symbol == _DEUTERIUM:
        return "2H"
    return f"{_entries()[_elements()[symbol]].get('isotope', '')}{symbol}"


def resolve(material: Material, objections: Objections, about: str) -> Substance | None:
    """Nothing for a vacuum, or after an objection."""
    key = None if material.mass_fractions else find(material.name)
    if key == VACUUM:
        if material.density_g_cm3:
            objections.ask("A vacuum has no density. Which gas is it?", about=about)
        return None
    entry = _entries()[key] if key else {}
    made_of = _mixture(material, objections, about) if material.mass_fractions else _pure(material.name)
    if made_of is None:
        if not material.mass_fractions:
            _ask_unknown(material.name, objections, about)
        return None
    name = key or material.name
    density = material.density_g_cm3 or entry.get("density")
    if density is None:
        objections.ask(f"What is the density of {name}, in g/cm3?", material.name, about=about)
        return None
    if not _THINNEST <= density <= _DENSEST:
        objections.refuse(
            "impossible_density",
            f"A density of {density:g} g/cm3 is not between that of a vacuum and osmium's 22.6. "
            f"Check the unit for {name}.",
        )
        return None
    if not material.density_g_cm3:
        if "nist" not in entry:
            objections.note(f"The density of {name} is a typical one, {density:g} g/cm3, and not NIST's.")
        if "note" in entry:
            objections.note(entry["note"])
    substance = Substance(
        name,
        density,
        tuple(made_of[0].items()),
        made_of[1],
        entry.get("thermal"),
        bool(material.mass_fractions),
    )
    for symbol, _ in substance.amounts:
        if symbol != _DEUTERIUM and nuclide(symbol) != symbol:
            objections.note(
                f"{symbol} has no natural mixture of isotopes, so it is taken as {nuclide(symbol)}."
            )
    return substance


def _pure(name: str) -> tuple[dict[str, float], bool] | None:
    """The amounts in a catalog material or a formula, and whether they are by mass."""
    key = find(name)
    entry: dict[str, Any] = _entries()[key] if key else {"formula": name}
    if "fractions" in entry:
        return entry["fractions"], True
    atoms = _atoms(entry.get("formula") or entry.get("symbol", ""))
    return (atoms, False) if atoms else None


def _mixture(material: Material, objections: Objections, about: str) -> tuple[dict[str, float], bool] | None:
    shares = material.mass_fractions or {}
    total = sum(shares.values())
    if not any(abs(total / whole - 1) <= 0.005 for whole in (1, 100)):
        objections.ask(
            f"The mass fractions of {material.name} add up to {total:g}, not to 1 or 100%. What is the rest?",
            about=about,
        )
        return None
    masses: dict[str, float] = {}
    for name, share in shares.items():
        if (part := _pure(name)) is None:
            _ask_unknown(name, objections, about)
            return None
        for symbol, fraction in Substance(name, 1, tuple(part[0].items()), part[1]).mass_fractions.items():
            masses[symbol] = masses.get(symbol, 0) + fraction * share / total
    return masses, True


def _ask_unknown(name: str, objections: Objections, about: str) -> None:
    hint = did_you_mean(name.lower(), _by_name(), 0.75)
    objections.ask(
        f"What is '{name}' made of? {hint or 'Give a known name, a formula, or mass fractions.'}",
        name,
        about=about,
    )


def _atoms(formula: str) -> dict[str, float] | None:
    groups: list[dict[str, float]] = [{}]
    tokens = list(_TOKEN.finditer(formula))
    if "".join(token[0] for token in tokens) != formula:
        return None
    for token in tokens:
        symbol, count = token[1], float(token[2] or 1)
        if symbol is None:
            groups.append({})
            continue
        if count == 0 or not (len(groups) > 1 if symbol == ")" else symbol in (*_elements(), _DEUTERIUM)):
            return None
        for element, number in (groups.pop() if symbol == ")" else Counter([symbol])).items():
            groups[-1][element] = groups[-1].get(element, 0) + number * count
    if len(groups) > 1 or not groups[0]:
        return None
    # U235 and Li6 name isotopes, and would silently be the natural element.
    return None if len(groups[0]) == 1 and max(groups[0].values()) > 2 else groups[0]


def _weight(symbol: str) -> float:
    return 2.014102 if symbol == _DEUTERIUM else float(_entries()[_elements()[symbol]]["weight"])


def _entries() -> dict[str, dict[str, Any]]:
    return resources.catalog("transport/materials")["entries"]  # type: ignore[no-any-return]


@cache
def _elements() -> dict[str, str]:
    return {entry["symbol"]: key for key, entry in _entries().items() if "symbol" in entry}


@cache
def _by_name() -> dict[str, str]:
    return {name: key for key, entry in _entries().items() for name in entry["names"]}


@cache
def _by_formula() -> dict[frozenset[tuple[str, float]], str]:
    formulas = [(key, _atoms(entry.get("formula", ""))) for key, entry in _entries().items()]
    return {frozenset(atoms.items()): key for key, atoms in reversed(formulas) if atoms}
