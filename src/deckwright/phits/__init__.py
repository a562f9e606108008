"""The PHITS language: read, edit and check decks, and read what a run writes.

Pictures are in `deckwright.phits.plots`, which loads matplotlib.
"""

from deckwright.phits.checks import check
from deckwright.phits.deck import Deck, parse_deck, read_deck
from deckwright.phits.findings import Finding
from deckwright.phits.geometry.space import Geometry
from deckwright.phits.output.summary import Summary, read_summary
from deckwright.phits.output.tally import Tally, read_dump, read_tally
from deckwright.phits.prose import explain
from deckwright.phits.syntax.includes import Limits
from deckwright.phits.syntax.text import Edit

__all__ = [
    "Deck",
    "Edit",
    "Finding",
    "Geometry",
    "Limits",
    "Summary",
    "Tally",
    "check",
    "explain",
    "parse_deck",
    "read_deck",
    "read_dump",
    "read_summary",
    "read_tally",
]
