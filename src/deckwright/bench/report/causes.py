"""Why a task was not solved, found by comparing the deck with the reference."""

from collections.abc import Iterator
from typing import NamedTuple

from deckwright.bench import runs
from deckwright.bench.results import Result
from deckwright.bench.scoring import Score
from deckwright.phits import Deck, meaning
from deckwright.phits.model.particles import elements
from deckwright.study.config import Config

CAUSES = (
    "asked",
    "refused",
    "no deck",
    "execution",
    "tally settings",
    "source",
    "material",
    "geometry",
    "other",
)


class Failure(NamedTuple):
    cause: str
    evidence: str


def of(result: Result, config: Config) -> Failure:
    assert result.score and result.reference_deck
    if not result.deck:
        cause = result.status if result.status in CAUSES else "no deck"
        return Failure(cause, next(iter(result.details), ""))
    if not result.score.ex:
        return Failure("execution", next(iter(result.score.reasons), ""))
    decks = (runs.parse(text, config) for text in (result.reference_deck, result.deck))
    return next(_suspects(result.score, *decks), Failure("other", "The decks mean the same."))


def _suspects(score: Score, reference: Deck, deck: Deck) -> Iterator[Failure]:
    """The surest first. A deck written afresh has other numbers and positions, which may do no harm."""
    for tally in score.tallies:
        if wrong := [aspect for aspect, matches in tally.matches.items() if not matches]:
            yield Failure("tally settings", f"{tally.reference}: {' '.join(tally.notes) or wrong[0]}")
    found = meaning.differences(reference, deck)
    yield from (Failure("source", str(each)) for each in found if each.name in ("proj", "e0"))
    if (wanted := _matter(reference)) != (given := _matter(deck)):
        lacks, has = ("; ".join(sorted(each)) or "nothing" for each in (wanted - given, given - wanted))
        yield Failure("material", f"{lacks} → {has}")
    for cause in ("geometry", "material", "source", "tally settings", "parameters"):
        named = cause if cause in CAUSES else "other"
        yield from (Failure(named, str(each)) for each in found if each.cause == cause)


def _matter(deck: Deck) -> set[str]:
    """The elements and the density in each cell, whatever their numbers."""
    symbols, found = list(elements()), set()
    for cell in deck.cells.values():
        if material := deck.materials.get(cell.material or 0):
            names = " ".join(sorted({symbols[part.z - 1].title() for part in material.components}))
            found.add(f"{names} at {cell.density or 0:.2g}")
    return found
