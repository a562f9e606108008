"""A deck's tallies, for the driver. `catalog/transport/geant4_tallies.yaml` is the allow-list."""

import math
from typing import Any

from deckwright.phits.deck import Deck
from deckwright.request.questions import Objections
from deckwright.transport.geant4.support import UnsupportedError, place, refusing
from deckwright.transport.geant4.tallies import counters, keywords
from deckwright.transport.geant4.tallies.particles import is_transported
from deckwright.transport.geant4.tallies.plan import plan

_KERMA_BELOW_MEV = 20  # PHITS's default for dmax(2)


def translate(deck: Deck, objections: Objections, cells: dict[int, int]) -> dict[str, Any]:
    """`cells` gives the driver's index of each cell."""
    scored, files = [], set()
    for spec in keywords.scored(deck, objections):
        keywords.judge(spec, objections)
        with refusing(objections):
            tally = plan(spec, deck, objections)
            if (bins := math.prod(tally.shape)) > deck.limits.tally_bins:
                objections.refuse(
                    "limit",
                    f"{place(spec.settings.start)}: this tally has {bins:,} bins, past the limit of "
                    f"{deck.limits.tally_bins:,}. Use fewer, or raise limits.tally_bins in the config.",
                )
                continue
            scored.append(tally.model(cells))
            for name in (name for file in tally.files for name in file.names):
                if name in files:
                    raise UnsupportedError(spec.files[0], f"two tallies that write {name}", "Rename one.")
                files.add(name)
    kerma = not deck.parameters.number("e-mode")
    return {
        "scored": scored,
        "counters": counters.translate(deck, objections, cells),
        "electrons_move": is_transported("electron", deck),
        "neutron_kerma_below": (deck.parameters.number("dmax(2)") or _KERMA_BELOW_MEV) if kerma else 0,
    }
