"""Pass the showered events of a point through the detector."""

from deckwright.collider.engines import delphes
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    delphes.run(given.study, given.point, given.config)
