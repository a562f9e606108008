"""Groups of particles as ranges of kf codes."""

import re
from collections.abc import Sequence
from typing import Any

from deckwright.phits import catalog
from deckwright.phits.deck import Deck
from deckwright.phits.model.particles import Particle, nuclide, particle
from deckwright.phits.model.tallies import ParticleGroup
from deckwright.phits.syntax.text import Token
from deckwright.transport.geant4.support import UnsupportedError

_ELEMENT, _LARGEST = 1_000_000, 999_999_999  # the code of a nucleus is 1000000 Z + A
_PROTON = 2212
_UNNAMED_NUCLEI = [(1_000_004, 2_000_002), (2_000_005, _LARGEST)]
_NEVER_MEV = 1e9
_ISOMER = re.compile(r"[a-z]-?[0-9]+[mng]$|^[0-9]+m[a-z]{2}", re.I)


def is_transported(kind: str, deck: Deck) -> bool:
    return (Particle(kind, kind).cutoff(deck.parameters) or 0) < _NEVER_MEV


def codes(name: str, token: Token) -> list[tuple[int, int]]:
    if name == "all":
        return [(-_LARGEST, _LARGEST)]
    found = particle(name)
    if found and (code := catalog.particles()[found.kind].kf) is not None:
        return [(code, code)]
    if found and re.fullmatch(r"[-+]?[0-9]+", name):
        code = int(name)
        return [(code, code + 999 * (code % _ELEMENT == 0))]
    if found and name.lower() == "nucleus":
        return _UNNAMED_NUCLEI
    if _ISOMER.search(name) or not (z_and_a := nuclide(name)):
        remedy = "Name a particle, an element or a nuclide without its isomeric state."
        raise UnsupportedError(token, f"the particle '{name[:40]}'", remedy)
    z, a = z_and_a
    protons = [(_PROTON, _PROTON)] if z == 1 and a <= 1 else []
    return [*protons, (z * _ELEMENT + a, z * _ELEMENT + (a or 999))]


def particle_set(groups: Sequence[ParticleGroup], excluded: bool = False) -> dict[str, Any]:
    """The members of all these groups together, or with none every particle."""
    ranges = [span for group in groups for name in group.members for span in codes(name, group.token)]
    return {"codes": ranges, "excluded": excluded or not groups}


def listed(groups: Sequence[ParticleGroup], excluded: bool = False) -> dict[str, Any]:
    """The `part` of a counter or a multiplier, which is a plain list."""
    if group := next((group for group in groups if group.excluded), None):
        raise UnsupportedError(
            group.token, "a minus sign in this list of particles", "List those that count."
        )
    return particle_set(groups, excluded)
