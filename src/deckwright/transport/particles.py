"""The particles that a source emits and a tally scores."""

import re
from dataclasses import dataclass

from deckwright import resources
from deckwright.phits.model.particles import nuclide


@dataclass(frozen=True)
class Particle:
    name: str
    phits: str
    charge: int
    nucleons: int = 1

    @property
    def plural(self) -> str:
        if self.muon:
            return "positive muons" if self.charge > 0 else "negative muons"
        return f"{self.name} ions" if "-" in self.name else f"{self.name}s"

    @property
    def electromagnetic(self) -> bool:
        return self.name in ("photon", "electron", "positron")

    @property
    def muon(self) -> bool:
        return self.name.startswith("muon")

    @property
    def ion(self) -> bool:
        """Whether it is a proton or a heavier nucleus."""
        return self.name == "proton" or self.nucleons > 1


def find(name: str) -> Particle | None:
    """By its key in the catalog, any of its names, or as a nuclide such as C-12."""
    known = resources.catalog("transport/particles")
    name = known["nuclides"].get(name, name)
    for key, entry in known["entries"].items():
        if name == key or name.lower() in entry["names"]:
            return Particle(key, entry["phits"], entry["charge"], entry.get("nucleons", 1))
    ion = re.fullmatch(r"([A-Z][a-z]?)-([1-9][0-9]{0,2})", name)
    found = nuclide(name) if ion else None
    return Particle(name, ion[2] + ion[1], *found) if ion and found and found[0] > 2 else None
