"""Decks that a language model writes or patches, under code's checks."""

from deckwright.transport.compose.composer import compose
from deckwright.transport.compose.fallback import edit_with_model, repair_with_model
from deckwright.transport.compose.trace import Composition

__all__ = ["Composition", "compose", "edit_with_model", "repair_with_model"]
