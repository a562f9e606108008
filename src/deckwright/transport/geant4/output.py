"""Tally files in PHITS's layout, each marked as computed by Geant4."""

import itertools
import math
from pathlib import Path
from typing import Any

import numpy as np

from deckwright.errors import EngineError
from deckwright.phits.deck import Deck
from deckwright.phits.model.transforms import Array
from deckwright.request.questions import Objections
from deckwright.transport.geant4.tallies import keywords
from deckwright.transport.geant4.tallies.echo import echo
from deckwright.transport.geant4.tallies.pages import Pages
from deckwright.transport.geant4.tallies.plan import plan
from deckwright.transport.geant4.tallies.results import results

# The number of histories; then for each tally, a sum and a sum of squares for each doubt and each bin.
SUMS = "tallies.bin"
# Scores that rest on an approximation, each with the share of a tally from which it is reported.
_DOUBTS = (
    (
        0.0005,
        "{:.1%} of the dose comes from particles above the end of the published coefficients, "
        "for which the last coefficient was used.",
    ),
    (
        0.1,
        "{:.0%} of the flux comes from particles that graze the surface, whose weight is only an average. "
        "T-Track in a thin bin gives the true fluence.",
    ),
)


def read_sums(path: Path, histories: int) -> Array:
    """Those of several runs add up number by number."""
    numbers = np.fromfile(path) if path.is_file() else np.zeros(0)
    if not (len(numbers) % 2 and numbers[0] == histories and np.isfinite(numbers).all()):
        raise EngineError(f"{path} does not hold the sums of {histories:,} histories.")
    return numbers


def write(deck: Deck, model: dict[str, Any], folder: Path, engine: str) -> list[str]:
    """Turns the driver's sums in `folder` into the deck's tally files. Returns warnings about them."""
    tallies = [plan(spec, deck, Objections()) for spec in keywords.scored(deck, Objections())]
    sizes = [2 * (len(_DOUBTS) + math.prod(tally.shape)) for tally in tallies]
    numbers = np.fromfile(folder / SUMS) if (folder / SUMS).is_file() else np.zeros(0)
    if len(numbers) != 1 + sum(sizes) or not np.isfinite(numbers).all():
        raise EngineError(f"Geant4 left no complete sums in {folder / SUMS}. Run the study again.")
    histories, warnings = numbers[0], []
    for tally, part in zip(tallies, np.split(numbers[1:], np.cumsum(sizes)), strict=False):
        doubtful, raw = np.split(part.reshape(-1, 2), [len(_DOUBTS)])
        shares = doubtful[:, 0] / (raw[:, 0].sum() or 1)
        doubts = [
            text.format(share) for share, (least, text) in zip(shares, _DOUBTS, strict=True) if share >= least
        ]
        warnings += [f"In {tally.files[0].name}, {doubt}" for doubt in doubts]
        remarks = [f"Computed by {engine}, not by PHITS, whose layout this file uses.", *doubts]
        found = results(tally, deck, raw, histories, model["normalisation"])
        for file in tally.files:
            for name in file.names:
                pages = Pages(tally, file, engine, of_errors=name == file.errors)
                lines = itertools.chain(echo(tally, file, remarks), pages.lines(found), _footer(histories))
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with (folder / name).open("w", encoding="utf-8") as stream:
                    stream.writelines(f"{line}\n" for line in lines)
    return warnings


def _footer(histories: float) -> list[str]:
    """Scripts find the number of histories here. There is no seed, since PHITS cannot resume this run."""
    return [
        "",
        "# Information for Restart Calculation",
        "# istdev =  2 # 1:Batch variance, 2:History variance",
        f"# resc2  = {histories:.17E} # Total source weight",
        f"# resc3  = {histories:.17E} # Total history number",
        f"# maxcas = {histories:11.0f} # All in one batch",
    ]
