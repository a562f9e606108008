"""What a method makes of one task."""

from collections.abc import Sequence
from typing import Literal, Self

from deckwright.llm.client import Exchange
from deckwright.schema import Strict
from deckwright.transport.compose.loop import NO_REPLY
from deckwright.transport.compose.trace import Spent

# answered: it gave a deck, or a request was judged. no_deck: a reply or an agent gave none.
# unreachable: the server gave no reply, which says nothing of the method, so it counts in no rate.
Status = Literal["answered", "asked", "refused", "no_deck", "unreachable"]
# Of a valid request: right, wrong or asked (refusals too). Of one that must stop: stopped or passed.
Verdict = Literal["right", "wrong", "asked", "stopped", "passed"]


class Answer(Strict):
    status: Status
    details: list[str] = []
    deck: str | None = None
    first: str | None = None  # the deck that the compose loop began with
    verdict: Verdict | None = None  # of a request
    spent: Spent = Spent()
    exchanges: list[Exchange] = []

    def after(self, exchanges: Sequence[Exchange]) -> Self:
        """With the calls that it took. If the last got no reply, the method did not finish."""
        calls = {"exchanges": list(exchanges), "spent": Spent.on(exchanges)}
        if exchanges and exchanges[-1].outcome in NO_REPLY:
            return type(self).model_validate(
                calls | {"status": "unreachable", "details": [exchanges[-1].problem]}
            )
        return self.model_copy(update=calls)
