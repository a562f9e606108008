"""Summarise the points of a study, and record their provenance."""

from deckwright.study.script import arguments
from deckwright.study.summary import summarise

with arguments(__doc__) as given:
    summarise(given.study, given.config)
