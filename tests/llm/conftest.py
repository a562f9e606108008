import pytest

from deckwright.llm import proposals
from deckwright.study import planning, requests


@pytest.fixture
def aided(plan):
    """A planner with the proposal stage in it. `use` gives it a profile."""

    def again():
        requests.read(plan.study, plan.config)
        plan.proposal = proposals.propose(plan.study, plan.config)
        return planning.plan(plan.study, plan.config)

    def use(profile):
        plan.config = plan.config.model_copy(update={"llm": "test", "llm_profiles": {"test": profile}})
        return plan

    plan.again, plan.use = again, use
    return plan
