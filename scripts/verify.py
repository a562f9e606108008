"""Check the event files of a point against its spec."""

from deckwright.collider import verify
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    verify.run(given.study, given.point, given.config)
