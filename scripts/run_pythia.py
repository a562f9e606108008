"""Shower the events of a point."""

from deckwright.collider.engines import pythia
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    pythia.run(given.study, given.point, given.config)
