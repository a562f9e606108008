"""Check the output of a point against its spec."""

from deckwright.study import domain
from deckwright.study.plan import Plan
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    plan = Plan.of_point(given.study, given.point)
    domain.load(str(plan.domain)).verify(given.study, given.point, given.config)
