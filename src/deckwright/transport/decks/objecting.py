"""How a step of deck writing gives up."""

from collections.abc import Iterator
from contextlib import contextmanager

from deckwright.errors import RefusedError
from deckwright.request.questions import Objections


class UnclearError(Exception):
    """A question that the user must answer before this part of the spec has one meaning."""

    def __init__(self, text: str, *choices: str) -> None:
        super().__init__(text)
        self.choices = list(choices)


@contextmanager
def objecting(objections: Objections, about: str) -> Iterator[None]:
    """Record a question or refusal from the block and carry on, so that one plan shows them all."""
    try:
        yield
    except UnclearError as question:
        objections.ask(str(question), choices=question.choices, about=about)
    except RefusedError as refusal:
        objections.refuse(refusal.code, str(refusal))
