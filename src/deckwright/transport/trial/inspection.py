"""A look at the tallies that a deck should have left: what they hold, and whether that can be true."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from deckwright.errors import DeckwrightError
from deckwright.phits import Deck, Tally, read_tally
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.output.words import in_words
from deckwright.phits.syntax.text import printable
from deckwright.transport.results import flags, scores
from deckwright.transport.results.scene import Scene
from deckwright.transport.trial import energy
from deckwright.transport.trial.problems import Problem, Severity

_ROUNDING = 1.01
_NEVER_NEGATIVE = ("T-Track", "T-Cross", "T-Point", "T-LET", "T-SED", "T-Product")


@dataclass(frozen=True)
class Inspected:
    """`total` and `peak` are the sum and the largest of the bins that hold numbers, over all particles."""

    file: str
    kind: str
    unit: str = ""
    particles: tuple[str, ...] = ()
    bins: int = 0
    nonzero: int = 0
    total: float = 0.0
    peak: float = 0.0
    peak_at: str = ""
    problems: tuple[Problem, ...] = ()

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {
            "particles": list(self.particles),
            "problems": [problem.as_json() for problem in self.problems],
        }


def inspect(deck: Deck, folder: Path) -> list[Inspected]:
    """One for each file of numbers that the deck asks for."""
    return [_inspected(name, asked, deck, folder) for name, asked in scores.expected(Scene(deck)).items()]


def _inspected(name: str, asked: TallySpec, deck: Deck, folder: Path) -> Inspected:
    blank = Inspected(printable(name), asked.kind)

    def failing(code: str, text: str) -> Inspected:
        return replace(blank, problems=(Problem.of_tally(code, text, "error", asked, deck),))

    path = folder / name
    try:
        if not path.resolve().is_relative_to(folder.resolve()):
            return failing("path-outside", f"{name} leads outside the run's folder, so it was not read.")
        if not path.is_file():
            return failing("missing", f"The run did not write {name}, which the deck asks for.")
        tally = read_tally(path, deck.limits)
    except (DeckwrightError, OSError, ValueError) as error:
        return failing("unreadable", str(error))
    if not tally.series:
        return failing("unreadable", f"{name} holds no numbers.")
    finite = [np.where(np.isfinite(series.values), series.values, 0) for series in tally.series]
    values, highest = max(zip(finite, tally.series, strict=True), key=lambda pair: pair[0].max())
    index = np.unravel_index(values.argmax(), values.shape)
    bins = [axis.at(int(at)) for axis, at in zip(highest.axes, index, strict=True)]
    place = [highest.particle, *map(in_words, (*bins, *highest.fixed))]
    return replace(
        blank,
        unit=tally.unit,
        particles=tuple(dict.fromkeys(printable(series.particle) for series in tally.series)),
        bins=sum(each.size for each in finite),
        nonzero=sum(int(np.count_nonzero(each)) for each in finite),
        total=float(sum(each.sum() for each in finite)),
        peak=float(values.max()),
        peak_at=printable(", ".join(place)) if values.any() else "",
        problems=tuple(Problem.of_tally(*fault, asked, deck) for fault in _faults(name, tally, asked, deck)),
    )


def _faults(name: str, tally: Tally, asked: TallySpec, deck: Deck) -> Iterator[tuple[str, str, Severity]]:
    values = np.concatenate([series.values.ravel() for series in tally.series])
    if odd := np.count_nonzero(~np.isfinite(values)):
        text = f"{name} has no number in {odd:,} of {values.size:,} bins. Check the volumes and areas."
        yield "not_a_number", text, "error"
        return
    if values.min() < 0 and asked.kind in _NEVER_NEGATIVE and not asked.settings.get("multiplier"):
        yield "negative", f"{name} goes down to {values.min():g}. Check the volumes and areas.", "error"
    brought, deposited = energy.brought(deck), energy.deposited(tally, asked, deck)
    if brought and deposited and deposited > _ROUNDING * brought:
        text = (
            f"{name} amounts to at least {deposited:.4g} MeV for each source particle, and the source brings "
            f"at most {brought:.4g} MeV. Check that this deck wrote the file, and its source and unit."
        )
        yield "excess_energy", text, "error"
    # Warnings only: a short run may score nothing in a sound tally.
    for flag in flags.of_tally(scores.Score(name, tally, asked, "", "", "")):
        yield "empty" if flag.code == "all_zero" else flag.code, flag.text, "warning"
