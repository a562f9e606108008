from deckwright.errors import DeckwrightError
from deckwright.request.common import NAME
from deckwright.study import shards
from deckwright.study.paths import Study
from deckwright.study.workflow import Workflow

try:
    flow = Workflow(workflow, checkpoints)
except DeckwrightError as error:
    raise WorkflowError(str(error)) from None

STUDY = Study("{study}")
POINT = "{point}"  # a point, or one of its shards: nominal/shards/000
SCRIPT = flow.scripts()


wildcard_constraints:
    study=NAME,
    point=rf"{NAME}(?:/{shards.PATTERN})?",


onstart:
    flow.handlers.start()


onerror:
    flow.handlers.mark_failures()
