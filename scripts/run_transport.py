"""Run the deck of a point on PHITS, with OMP_NUM_THREADS threads, or on Geant4."""

from deckwright.study.script import arguments
from deckwright.transport.engines import stage

with arguments(__doc__) as given:
    stage.run(given.study, given.point, given.config)
