"""Resolve a reading into a spec, render its decks and validate them."""

from deckwright.study.planning import plan
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    plan(given.study, given.config)
