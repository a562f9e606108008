"""The benchmark's tasks, and the files that hold them. `docs/benchmark.md` gives the format."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, ValidationError, model_validator

from deckwright.errors import UsageError
from deckwright.resources import ROOT
from deckwright.schema import Strict, complaints
from deckwright.study import files
from deckwright.study.bench_config import Track

if TYPE_CHECKING:
    from deckwright.bench.faults import Fault

SHIPPED = ROOT / "benchmarks" / "tasks"
DECK = "input.inp"
_DRAWS = 50

Slug = Annotated[str, Field(pattern=r"^[a-z0-9]+([-_][a-z0-9]+)*$", max_length=60)]
Text = Annotated[str, Field(min_length=1)]
EditCategory = Literal["source", "material", "geometry", "tally", "composite"]
RepairCategory = Literal["sections", "parameters", "source", "material", "geometry", "tallies"]


class _Reproduce(Strict):
    prompt: Text
    replace: dict[Text, str] = {}
    beyond_spec: bool = False


class _Edit(Strict):
    category: EditCategory
    instruction: Text
    replace: dict[Text, str] = Field(min_length=1)


class _Problem(Strict):
    name: Slug
    deck: Text
    reproduce: list[_Reproduce] = []
    edit: list[_Edit] = []
    repair: dict[RepairCategory, list[NonNegativeInt]] = {}  # a task for each seed

    @model_validator(mode="after")
    def _has_each_place_once(self) -> Self:
        for replace in [each.replace for each in self.reproduce] + [each.replace for each in self.edit]:
            for old in replace:
                if (count := self.deck.count(old)) != 1:
                    raise ValueError(
                        f"'{old}' stands {count} times in {self.name}. Replace text that stands once"
                    )
            spans = sorted((at := self.deck.index(old), at + len(old)) for old in replace)
            if any(end > start for (_, end), (start, _) in pairwise(spans)):
                raise ValueError(f"two replacements in {self.name} overlap. Join them into one")
        return self

    def variant(self, replace: dict[str, str]) -> str:
        """The last place comes first, so that no replacement sees another's text."""
        text = self.deck
        for at, old in sorted(((self.deck.index(old), old) for old in replace), reverse=True):
            text = text[:at] + replace[old] + text[at + len(old) :]
        return text


class _File(Strict):
    format: Literal[1]
    field: Text
    problems: list[_Problem]


class Given(Strict):
    """All that a method sees of a task."""

    track: Track
    text: str  # the description, the instruction, or the error message
    deck: str | None = None


@dataclass(frozen=True)
class Task:
    track: Track
    name: str  # unique within the track
    field: str
    problem: str
    reference: str
    category: str = ""
    text: str = ""
    original: str | None = None  # the deck to edit
    beyond_spec: bool = False

    @property
    def id(self) -> str:
        return f"{self.track}/{self.name}"

    def fault(self) -> "Fault":
        """The first drawn of which PHITS would complain. The name holds the seed."""
        from deckwright.bench.faults import plant
        from deckwright.phits import parse_deck

        deck, chance = parse_deck(self.reference, Path(DECK)), random.Random(self.name)
        for _ in range(_DRAWS):
            if (fault := plant(deck, chance, self.category)) and fault.message:
                return fault
        raise UsageError(
            f"{self.problem} has no place for a fault in {self.category}. Choose another category."
        )

    def given(self) -> Given:
        if self.track != "repair":
            return Given(track=self.track, text=self.text, deck=self.original)
        edit = (fault := self.fault()).edit
        faulty = edit.file.text[: edit.start] + edit.text + edit.file.text[edit.end :]
        return Given(track="repair", text=fault.message, deck=faulty)


def load(folder: Path = SHIPPED) -> list[Task]:
    """The tasks of every YAML file in the folder."""
    paths = sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
    if not paths:
        raise UsageError(f"There is no task file in {folder}. Give a folder with .yaml files of tasks.")
    found = [task for path in paths for task in _loaded(path.resolve(), files.sha256(path))]
    if twice := [name for name, count in Counter(task.id for task in found).items() if count > 1]:
        raise UsageError(f"{folder} has two tasks named {twice[0]}. Give each problem and seed once.")
    return found


@cache
def _loaded(path: Path, content: str | None) -> list[Task]:
    """Jobs that the command forks need not parse the file again."""
    return list(_tasks_in(path))


def _tasks_in(path: Path) -> Iterator[Task]:
    try:
        file = _File.model_validate(files.read_yaml(path))
    except ValidationError as error:
        raise UsageError(f"Bad task file {path}: {'; '.join(complaints(error))}") from error
    for problem in file.problems:
        name, about = problem.name, (file.field, problem.name)
        for at, edit in enumerate(problem.edit, 1):
            edited = problem.variant(edit.replace)
            yield Task("edit", f"{name}-{at}", *about, edited, edit.category, edit.instruction, problem.deck)
        for category, seeds in problem.repair.items():
            for seed in seeds:
                yield Task("repair", f"{name}-{category}-{seed}", *about, problem.deck, category)
        for at, each in enumerate(problem.reproduce, 1):
            deck = problem.variant(each.replace)
            yield Task(
                "reproduce", f"{name}-{at}", *about, deck, text=each.prompt, beyond_spec=each.beyond_spec
            )
