"""Answers that take points out of a scan: "drop the 10 GeV point", "remove lead and iron"."""

from collections.abc import Sequence

from deckwright.request import ranges, shared_units
from deckwright.request.intents import outline, wording
from deckwright.request.scanning.lists import Run
from deckwright.request.scanning.search import Search
from deckwright.request.sweeps import Sweep

MOST_POINTS = 10_000  # a larger scan is refused anyway


def read(search: Search, runs: list[Run]) -> None:
    if len(runs) == 1 and wording("removing").fullmatch(outline(search.view.text, runs[0].terms)):
        run, values = runs[0], shared_units.values(runs[0].terms)
        if are_points(values, run.kind, search.passage.earlier_sweeps):
            search.add(run.terms, run.kind, values, None, "removes")
            search.set_aside(search.view.terms)


def are_points(values: Sequence[ranges.Value], kind: str, sweeps: Sequence[Sweep]) -> bool:
    """Whether a scan of this kind has had them all."""
    stated = [each for sweep in sweeps if sweep.kind == kind and not sweep.question for each in sweep.values]
    return ranges.size(stated) <= MOST_POINTS and set(values) <= set(ranges.spelt_out(stated))
