"""What a method makes of one task."""

from collections.abc import Sequence
from typing import Literal, Self

from deckwright.llm.client import Exchange
from deckwright.schema import Strict

# answered: it gave a deck, or a request was judged. no_deck: a reply or an agent gave none.
# unreachable: the server gave no reply, which says nothing of the method, so it counts in no rate.
Status = Literal["answered", "asked", "refused", "no_deck", "unreachable"]
Verdict = Literal["right", "wrong", "asked", "stopped", "passed"]
_NO_REPLY = ("unreachable", "rejected", "truncated")


class Spent(Strict):
    """What the method took to answer, without the run that scores it."""

    seconds: float = 0
    calls: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0
    cost: float = 0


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
        summed = {key: sum(getattr(each, key) for each in exchanges) for key in _SUMMED}
        calls = {"exchanges": list(exchanges), "spent": Spent(calls=len(exchanges), **summed)}
        if exchanges and exchanges[-1].outcome in _NO_REPLY:
            return type(self).model_validate(
                calls | {"status": "unreachable", "details": [exchanges[-1].problem]}
            )
        return self.model_copy(update=calls)


_SUMMED = ("prompt_tokens", "reply_tokens", "cost")
