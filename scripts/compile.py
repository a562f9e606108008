"""Compile a process of a study into the cache. For a point, it takes the hash of the process decks."""

from deckwright.collider.engines import compiling
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    compiling.run(given.study, given.point, given.config)
