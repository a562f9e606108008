"""Names of particles and nuclides."""

import re
from dataclasses import dataclass
from functools import cache

from deckwright import resources
from deckwright.phits import catalog
from deckwright.phits.syntax.settings import Settings

_NUCLIDE = re.compile(r"(?:([0-9]{1,3})(?:m(?=[a-z]{2}))?-?)?([a-z]{1,2})(?:-?([0-9]{1,3})[mng]?)?")


@dataclass(frozen=True)
class Particle:
    """`kind` is the name under which the catalog lists it: `12C` is of kind `nucleus`."""

    name: str
    kind: str
    nucleons: int = 1

    def cutoff(self, parameters: Settings) -> float | None:
        """The energy below which it is not transported."""
        entry = catalog.particles()[self.kind]
        if given := parameters.get(f"emin({entry.index})"):
            return given.number
        for name, by_value in resources.catalog("phits/particles")["cutoffs"].items():
            if (moved := by_value.get(parameters.choice(name), {}).get(self.kind)) is not None:
                return float(moved)
        return entry.cutoff


@cache
def elements() -> dict[str, int]:
    symbols = resources.catalog("phits/particles")["elements"].lower().split()
    return {symbol: z for z, symbol in enumerate(symbols, 1)}


def nuclide(name: str) -> tuple[int, int] | None:
    """Z and A of `208Pb`, `Pb-208`, `82208` or `Pb`, with any library suffix. A is 0 for an element."""
    name = re.sub(r"\.[0-9]*[a-z]{0,2}$", "", name.lower())
    if re.fullmatch("[0-9]{4,6}", name):
        z, a = divmod(int(name), 1000)
        # Libraries mark a metastable state by adding 50, or some hundreds, to the mass number.
        is_possible = a == 0 or a > 300 or z <= a <= 3 * z + 12 + 50 * (z > 10)
        return (z, a) if 0 < z <= len(elements()) and is_possible else None
    match = _NUCLIDE.fullmatch(name)
    if match and match[2] in elements():
        z, a = elements()[match[2]], int(match[1] or match[3] or 0)
        return (z, a) if a == 0 or z <= a <= 3 * z + 12 else None
    return None


def particle(word: str) -> Particle | None:
    name = word.lower()
    name = resources.catalog("phits/particles")["aliases"].get(name, name)
    code = int(name) if re.fullmatch(r"[-+]?[0-9]{1,9}", name) else None
    for kind, entry in catalog.particles().items():
        if name == kind or (code is not None and code == entry.kf):
            return Particle(kind, kind, entry.nucleons)
    if code is not None:
        return Particle(name, "nucleus", code % 1000) if code > 1_000_000 else Particle(name, "other")
    found = nuclide(name)
    return Particle(word, "nucleus", max(1, found[1])) if found else None
