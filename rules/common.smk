from deckwright.errors import DeckwrightError
from deckwright.request.common import NAME
from deckwright.study.paths import Study
from deckwright.study.workflow import Workflow

try:
    flow = Workflow(workflow, checkpoints)
except DeckwrightError as error:
    raise WorkflowError(str(error)) from None

STUDY = Study("{study}")
POINT = "{point}"
SCRIPT = flow.scripts()


wildcard_constraints:
    study=NAME,
    point=NAME,


onstart:
    flow.start()


onerror:
    flow.mark_failures()
