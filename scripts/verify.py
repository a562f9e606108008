"""Check the output of a point against its spec."""

from deckwright.study import domain
from deckwright.study.plan import Plan
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    domain.load(str(Plan.of_point(given.study, given.point).domain)).verify(given.study, given.point, given.config)
