"""Generate the hard-process events of a point."""

from deckwright.collider.engines import madgraph
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    madgraph.run(given.study, given.point, given.config)
