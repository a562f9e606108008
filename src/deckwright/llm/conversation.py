"""Asking until a reply passes its check: bounded repairs, then the fallback model."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from pydantic import ValidationError

from deckwright.llm.client import Exchange, Prompt, ask
from deckwright.llm.profiles import Profile
from deckwright.resources import render
from deckwright.schema import complaints

T = TypeVar("T")


class WrongAnswerError(Exception):
    """Raised by a check. Its text goes back to the model."""


@dataclass(frozen=True)
class Conversation(Generic[T]):
    value: T | None  # what the check made of the reply that passed
    exchanges: list[Exchange]


def converse(profile: Profile, prompt: Prompt, check: Callable[[str], T]) -> Conversation[T]:
    """`check` turns a reply into a value, or raises `WrongAnswerError` or pydantic's `ValidationError`."""
    exchanges: list[Exchange] = []
    for model in profile.in_turn():
        attempt, replies = prompt, set()
        for _ in range(1 + model.repairs):
            exchanges.append(exchange := ask(model, attempt))
            if exchange.outcome != "answered":
                break
            try:
                return Conversation(check(exchange.reply), exchanges)
            except WrongAnswerError as error:
                problem = str(error)
            except ValidationError as error:
                problem = "; ".join(list(complaints(error))[:5])
            exchanges[-1] = exchange.ending("wrong", problem)
            if exchange.reply in replies:  # it would only be asked the same again
                break
            replies.add(exchange.reply)
            # The first prompt stays in front, where a server has it cached.
            text = render("prompts/repair.txt.j2", prompt=prompt.text, reply=exchange.reply, problem=problem)
            attempt = replace(prompt, text=text)
    return Conversation(None, exchanges)
