"""Fill the histograms and the cut flow of a point."""

from deckwright.collider.engines import analyse
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    analyse.run(given.study, given.point, given.config)
