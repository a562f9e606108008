"""One cell of the grid, as it is stored. The report and the export read nothing else."""

from pathlib import Path
from typing import Literal

from deckwright.bench.answers import Status, Verdict
from deckwright.bench.scoring import Score
from deckwright.schema import Strict
from deckwright.study.bench_config import Track
from deckwright.transport.compose.trace import Spent

__all__ = ["Result", "Spent", "load"]


class Result(Strict):
    format: Literal[1] = 1
    track: Track | Literal["requests"]
    task: str
    method: str
    model: str
    repeat: int

    field: str = ""
    problem: str = ""
    category: str = ""  # of a request: valid, or why it must stop
    beyond_spec: bool = False
    information: Literal["kept", "lost"] | None = None  # whether a faulty deck still determines the original

    prompt: str
    given_deck: str | None = None
    reference_deck: str | None = None

    status: Status
    details: list[str] = []  # questions, refusals, or how a request's plan differs from its label
    deck: str | None = None
    spent: Spent = Spent()  # by the method, without the run that scores it

    solved: bool
    engine: str | None = None
    score: Score | None = None  # on the three tracks of decks, unless unreachable; 0 without a deck
    first_score: Score | None = None  # of the deck that the compose loop began with
    verdict: Verdict | None = None  # of a request


def load(path: Path) -> list[Result]:
    """The results in a grid's `results.jsonl`."""
    with path.open(encoding="utf-8") as lines:
        return [Result.model_validate_json(line) for line in lines]
