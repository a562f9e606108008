"""Mending a PHITS deck, with no model."""

from deckwright.transport.repair.session import repair

__all__ = ["repair"]
