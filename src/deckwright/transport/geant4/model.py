"""A PHITS deck as the model that the driver runs. Lengths are in cm and energies in MeV."""

import re
import struct
from typing import Any

from deckwright.phits.deck import Deck
from deckwright.phits.model.cells import OUTER_VOID
from deckwright.request.questions import Objections
from deckwright.transport.geant4 import geometry, materials, physics, sources, support, tallies
from deckwright.transport.geant4.support import UnsupportedError, place, refusing, stated, value

_DEFAULT_SEED = 6_647_299_061_401  # PHITS's own for rseed = 0
_MOST_HISTORIES = 2**31 - 1
_ALL_VOID = 5  # icntl


def translate(deck: Deck, objections: Objections) -> dict[str, Any]:
    """The model is fit to run only if nothing was refused. Its `seed` and `histories` may be changed."""
    for fault in deck.faults.found:
        if fault.severity == "error":
            objections.refuse("bad-deck", f"{place(fault.token)}: {fault.message}")
    support.judge_sections(deck, objections)
    support.judge_keywords(deck.parameters, "parameters", objections)
    model: dict[str, Any] = {"most_steps": support.knowledge()["most_steps"]}
    model["sources"], model["normalisation"] = sources.translate(deck, objections)
    with refusing(objections):
        model |= {"histories": _histories(deck, objections), "seed": _seed(deck)}
    with refusing(objections):
        chosen = physics.translate(deck, model["sources"], objections)
        model["materials"], model["cells"] = _contents(deck, chosen["slow_neutrons"], objections)
        model["physics"] = chosen | {"doppler": physics.needs_doppler(model["materials"])}
    if space := geometry.placed(deck, objections):
        model["geometry"], regions = geometry.translate(space, objections)
        model["cells"] = [cell | regions[cell["number"]] for cell in model.get("cells", [])]
        sources.judge_positions(space, objections)
    model["tallies"] = tallies.translate(
        deck, objections, {number: at for at, number in enumerate(deck.cells)}
    )
    model["last_steps"] = physics.last_steps(model["tallies"]["scored"])
    return model


def _histories(deck: Deck, objections: Objections) -> int:
    count = int(value(deck.parameters, "maxcas")) * int(value(deck.parameters, "maxbch"))
    if not 0 < count <= _MOST_HISTORIES:
        token = given.key if (given := deck.parameters.get("maxcas")) else deck.parameters.start
        text = (
            f"maxcas × maxbch is {count:,}, and Geant4 runs 1 to {_MOST_HISTORIES:,} histories. Change them."
        )
        objections.refuse("limit", f"{place(token)}: {text}")
    return count


def _seed(deck: Deck) -> int | None:
    """None asks for a new seed at each run."""
    if value(deck.parameters, "itimrand"):
        return None
    if bits := deck.parameters.get("bitrseed"):
        if not re.fullmatch("[01]{1,64}", bits.word):
            raise UnsupportedError(bits.key, stated(bits), "Give 64 binary digits.")
        return int(bits.word, 2)
    seed = value(deck.parameters, "rseed")
    if seed.is_integer() and 0 <= seed < 2**63:
        return int(seed) or _DEFAULT_SEED
    return int.from_bytes(struct.pack(">d", seed))


def _contents(
    deck: Deck, slow_neutrons: bool, objections: Objections
) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """A material for each density at which the cells use it, and the cells."""
    made: list[dict[str, Any]] = []
    indices: dict[tuple[int | None, float | None], int] = {}
    cells = []
    for cell in deck.cells.values():
        key = cell.material, cell.density
        if (cell.material or 0) > 0 and deck.icntl != _ALL_VOID and key not in indices:
            indices[key] = len(made)
            with refusing(objections):
                made.append(materials.translate(cell, deck, slow_neutrons, objections))
        cells.append(
            {"number": cell.number, "material": indices.get(key, -1), "outer": cell.material == OUTER_VOID}
        )
    for at, material in enumerate(made):
        if any(other["name"] == material["name"] for other in made[:at]):
            material["name"] += f"_{at}"
    return made, cells
