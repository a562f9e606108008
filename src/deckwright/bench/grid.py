"""The cells of a grid: track × task × method × model × repeat."""

import re
import shutil
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import yaml

from deckwright.bench import tasks
from deckwright.bench.paths import Paths
from deckwright.bench.tasks import Task
from deckwright.errors import UsageError
from deckwright.llm.profiles import NONE
from deckwright.resources import CONFIG_FILE, ROOT
from deckwright.study import files
from deckwright.study.config import Config
from deckwright.transport import engines

if TYPE_CHECKING:
    from deckwright.bench.requests import Case

REQUESTS = "requests"
_FOR_REQUESTS = ("native", "unchecked", "typed")
_FOR_DECKS = ("alone", "manual", "catalog", "loop", "agent", "typed")
_NO_PART_OF_A_REPLY = {"address", "key_variable", "replies", "timeout_seconds", "retries", "prices"}


class Cell(NamedTuple):
    track: str
    task: str
    method: str
    model: str
    repeat: int
    digest: str  # of all that the method is given

    def __str__(self) -> str:
        return f"{self.id}/{self.method}/{self.model}/{self.repeat}-{self.digest}"

    @classmethod
    def named(cls, name: str) -> "Cell":
        track, task, method, model, last = name.split("/")
        repeat, digest = last.split("-")
        return cls(track, task, method, model, int(repeat), digest)

    @property
    def id(self) -> str:
        return f"{self.track}/{self.task}"


class Grid:
    def __init__(self, working: Path, config: Config) -> None:
        self.config, self.settings = config, config.bench
        self.paths = Paths(config.bench.name, working)
        self.engine = engines.chosen(config.bench.engine, config)

    @cached_property
    def tasks(self) -> dict[str, Task]:
        if set(self.settings.tracks) == {REQUESTS}:
            return {}
        found = tasks.load(self._own(self.settings.tasks) or tasks.SHIPPED)
        return {task.id: task for task in found if self._is_chosen(task.id)}

    @cached_property
    def cases(self) -> "dict[str, Case]":
        if REQUESTS not in self.settings.tracks:
            return {}
        own = self._own(self.settings.requests)
        found = _cases(*([own] if own else sorted((ROOT / "benchmarks" / REQUESTS).rglob("collider*.yaml"))))
        named = {f"{REQUESTS}/{re.sub('[^A-Za-z0-9_]+', '-', case.name)}": case for case in found}
        return {name: case for name, case in named.items() if self._is_chosen(name)}

    @cached_property
    def cells(self) -> list[Cell]:
        posed = {name: self.posed(task) for name, task in self.tasks.items()}
        posed |= {name: files.digest(case.model_dump()) for name, case in self.cases.items()}
        self.require_tasks()
        return [
            cell for method in dict.fromkeys(self.settings.methods) for cell in self._cells(method, posed)
        ]

    def require_tasks(self) -> None:
        if not (self.tasks or self.cases):
            chosen = f" matches {', '.join(self.settings.only)}" if self.settings.only else " exists"
            raise UsageError(
                f"No task on the tracks {', '.join(self.settings.tracks)}{chosen}. "
                "A pattern is matched against TRACK/TASK, as in 'edit/proton-*'."
            )

    def posed(self, task: Task) -> str:
        """A digest of what a method sees of the task, without the time that planting a fault takes."""
        fault = [task.name, task.reference, self._injector] if task.track == "repair" else None
        return files.digest(task.text, task.original, fault)

    @cached_property
    def engine_digest(self) -> str:
        identity = engines.identity(self.engine, self.config)
        return files.digest(identity, self.config.limits.model_dump(), float(self.settings.run_seconds))

    def reference(self, task: Task) -> Path:
        return self.paths.reference(self.engine_digest, files.digest(task.reference))

    def simulated(self, cell: Cell) -> Path:
        return self.paths.simulated(
            self.engine_digest, files.digest(self.tasks[cell.id].reference), str(cell)
        )

    def checked(self, task: Task) -> Path:
        digest = files.digest(self.posed(task), task.reference, self._scoring)
        return self.paths.checked(self.engine_digest, f"{task.id}/{digest}")

    def digest_of(self, sources: list[Path]) -> str:
        """Of a file that sums these up."""
        labels = [(t.field, t.problem, t.category, t.beyond_spec) for t in self.tasks.values()]
        return files.digest([path.relative_to(self.paths.working) for path in sources], labels, self._scoring)

    @cached_property
    def answers(self) -> list[Path]:
        return [self.paths.answer(str(cell)) for cell in self.cells]

    @cached_property
    def for_results(self) -> list[Path]:
        references = dict.fromkeys(self.reference(task) for task in self.tasks.values())
        simulated = [self.simulated(cell) for cell in self.cells if cell.track != REQUESTS]
        return [*references, *self.answers, *simulated]

    @cached_property
    def for_validity(self) -> list[Path]:
        self.require_tasks()
        if not self.tasks:
            raise UsageError("Requests have no run to check. Choose the track edit, repair or reproduce.")
        return [self.checked(task) for task in self.tasks.values()]

    def agent(self, name: str) -> list[str]:
        """Its command, which starts in another folder."""
        program, *arguments = self.settings.agents[name]
        place = str(self._own(Path(program))) if "/" in program else program
        if not (found := shutil.which(place)):
            raise UsageError(
                f"The agent {name} has no program {program}. Mend bench.agents in {CONFIG_FILE}."
            )
        return [str(Path(found).absolute()), *arguments]

    def _cells(self, method: str, posed: dict[str, str]) -> Iterator[Cell]:
        names = [
            *(self.tasks if method in _FOR_DECKS else ()),
            *(self.cases if method in _FOR_REQUESTS else ()),
        ]
        if not names:
            tracks = "edit, repair or reproduce" if method in _FOR_DECKS else REQUESTS
            raise UsageError(f"The method {method} has none of these tasks. Add the track {tracks}.")
        for model in self._models(method):
            means = files.digest(self._means(method, model))
            for name in names:
                track, task = name.split("/")
                digest = files.digest(posed[name], means)
                yield from (
                    Cell(track, task, method, model, at + 1, digest) for at in range(self.settings.repeats)
                )

    def _models(self, method: str) -> list[str]:
        if method == "agent":
            if not self.settings.agents:
                raise UsageError(
                    f"The method agent needs a command. Add one to bench.agents in {CONFIG_FILE}."
                )
            return list(self.settings.agents)
        models = [name for name in dict.fromkeys(self.settings.models) if name != NONE or method == "typed"]
        if not models:
            raise UsageError(
                f"The method {method} needs a model. Name a profile with --llm or in bench.models."
            )
        return models

    def _means(self, method: str, model: str) -> Any:
        """What an answer depends on besides its task. One that was paid for outlives an upgrade."""
        if method == "agent":
            return self.settings.agents[model]
        engine = self.engine if method in ("loop", "typed") else None
        if not (profile := self.config.profile(model)):
            return [engine, version("deckwright"), files.digest_files(ROOT / "catalog", ROOT / "templates")]
        manual = None if method in ("alone", "native", "unchecked") else self._manual(method)
        return [engine, manual, profile.model_dump(exclude=_NO_PART_OF_A_REPLY, exclude_defaults=True)]

    def _manual(self, method: str) -> str | None:
        digest = files.sha256(path) if (path := self.config.manual) else None
        if not digest and (path or method == "manual"):
            lack = f"There is no manual at {path}" if path else "The method manual needs the PHITS manual"
            raise UsageError(f"{lack}. Set `manual` in {CONFIG_FILE} to your PDF of it.")
        return digest

    def _is_chosen(self, name: str) -> bool:
        track, task = name.split("/")
        patterns = self.settings.only or ["*"]
        return track in self.settings.tracks and any(
            fnmatchcase(name, each) or fnmatchcase(task, each) for each in patterns
        )

    def _own(self, path: Path | None) -> Path | None:
        return path and (self.paths.working / path.expanduser()).absolute()

    @cached_property
    def _injector(self) -> str:
        return files.digest_files(Path(__file__).with_name("faults"))

    @cached_property
    def _scoring(self) -> str:
        return files.digest(version("deckwright"), self.config.score.model_dump())


@cache
def _cases(*paths: Path) -> "list[Case]":
    from deckwright.bench import requests

    try:
        return requests.load(*paths)
    except (ValueError, TypeError, yaml.YAMLError) as error:
        raise UsageError(f"{paths[0]} must hold lists of labelled requests: {error}") from error
