"""A short run of any deck in a folder of its own, to learn whether it runs and what it scores."""

from deckwright.transport.trial.inspection import Inspected, inspect
from deckwright.transport.trial.problems import Problem
from deckwright.transport.trial.running import Trial, run

__all__ = ["Inspected", "Problem", "Trial", "inspect", "run"]
