"""What the loop did, as it is stored."""

from collections.abc import Sequence
from typing import Literal

from deckwright.llm.client import Exchange
from deckwright.schema import Strict

# From the gravest. A deck with only doubts may go to approval.
Kind = Literal["unsafe", "text", "geometry", "request", "run", "doubt"]
# Only the last says nothing about the model: the server, the manual or the engine was not to be had.
Status = Literal["converged", "unresolved", "no_deck", "interrupted"]


class Fault(Strict):
    kind: Kind
    code: str
    text: str
    lines: list[int] = []  # that a patch for it may change
    additions: list[str] = []  # the sections that such a patch may add to, or add
    weight: int = 1

    def __str__(self) -> str:
        return self.text


class Step(Strict):
    by: Literal["composer", "editor", "code", "repairer"]
    rejected: str = ""  # why its deck was not kept
    diff: str = ""
    faults: list[Fault] = []  # of its deck
    trial: str = ""  # how its trial run ended


class Spent(Strict):
    calls: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0
    seconds: float = 0
    cost: float = 0

    @classmethod
    def on(cls, exchanges: Sequence[Exchange]) -> "Spent":
        summed = cls.model_fields.keys() - {"calls"}
        return cls(calls=len(exchanges), **{key: sum(getattr(e, key) for e in exchanges) for key in summed})

    def __str__(self) -> str:
        calls = f"{self.calls} call{'s' * (self.calls != 1)}"
        cost = f", at a cost of {self.cost:.2g}" if self.cost else ""
        return f"{calls}, {self.prompt_tokens:,} tokens read and {self.reply_tokens:,} written{cost}"


class Composition(Strict):
    """`composition.json`"""

    request: str
    status: Status
    problem: str = ""  # why the model gave no deck, or the loop could not go on
    first: str = ""  # the deck before any repair
    deck: str = ""  # the best
    faults: list[Fault] = []  # that it still has
    remarks: list[str] = []  # for the person who approves it
    trial: str = ""
    steps: list[Step] = []
    exchanges: list[Exchange] = []
    spent: Spent = Spent()

    @property
    def repairs(self) -> int:
        return sum(step.by == "repairer" for step in self.steps)

    @property
    def why_not(self) -> str:
        left = [fault.text for fault in self.faults if fault.kind != "doubt"]
        more = [f"There are {len(left) - 3} more faults."] if left[3:] else []
        return " ".join(filter(None, [self.problem, *left[:3], *more]))
