"""A scan swaps only the name of a material, so a density that is stated for one would go to all."""

import re
from typing import Any

from deckwright.request.ledger import Ledger
from deckwright.request.questions import UNREAD, Objections
from deckwright.request.scanning.search import wording
from deckwright.request.tokens import tokenise
from deckwright.request.vocabulary import vocabulary
from deckwright.study.scan import Scan, get

_FOR_ALL = "the same density for all"


def check_scan(spec: dict[str, Any], ledger: Ledger, objections: Objections) -> None:
    names = [name for sweep in ledger.sweeps if sweep.kind == "material" for name in sweep.term_kinds]
    axes = Scan.model_validate(spec["scan"]).axes if names else []
    densities = [each for axis in axes for path in axis.field if (each := _density(spec, path, names))]
    if not densities:
        return
    scanned = [sweep.quote for sweep in ledger.sweeps if sweep.kind == "density"]
    quote = None
    # That all have it holds for a density that was stated before, or in the same breath.
    for entry in reversed(ledger.entries):
        is_grid = scanned and wording("every_combination").search(entry.text)
        if is_grid or wording("density_of_all").search(entry.text):
            return
        if quote := _stating(entry.text, densities[0], scanned, ledger.domain):
            break
    text = (
        f'Should "{quote or densities[0]}" hold for each of {", ".join(names)}? Without it, each has its '
        "usual density. A material with a density of its own needs a request of its own."
    )
    choices = [f'ignore "{quote}"', _FOR_ALL] if quote else [_FOR_ALL]
    objections.ask(text, quote or "", choices, UNREAD if quote else "")


def _density(spec: dict[str, Any], path: str, names: list[str]) -> float | None:
    """That which the spec gives to the material at this path, if it is one."""
    owner = path.rpartition(".")[0]
    if path.endswith(".material.name"):
        material: dict[str, float] = get(spec, owner)
        return material.get("density_g_cm3")
    if not (path.startswith("edits.") and get(spec, owner)["what"] == "material"):
        return None
    # Only the deck can tell whether other words name the same cell.
    cell = get(spec, owner).get("of")
    return next(
        (
            edit["value"]
            for edit in spec["edits"]
            if (edit["what"], edit["how"]) == ("density", "to")
            if not cell or edit.get("of") in (None, cell, *names)
        ),
        None,
    )


def _stating(text: str, density: float, scanned: list[str], domain: str) -> str | None:
    """The words that give this density, with those that lead up to it."""
    written = [each for each in scanned if each in text] or [
        text[term.start : term.end]
        for term in vocabulary(domain).terms(tokenise(text))
        if term.kind in ("density", "number") and term.value == density
    ]
    lead = r"(?:\b(?:with|of|at) )?(?:\b(?:an?|the) )?(?:\b(?:densit(?:y|ies)|rho|ρ)(?: of| is| ?[=:])? ?)?"
    found = [re.search(rf"(?<![\d.]){lead}{re.escape(each)}(?![\d]|\.\d)", text, re.I) for each in written]
    return max((match[0] for match in found if match), key=len, default=None)
