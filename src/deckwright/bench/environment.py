"""The benchmark as a Gymnasium environment: a task is observed, a deck is the action, its CMS the reward."""

import string
from pathlib import Path
from typing import Any, cast

import gymnasium
from gymnasium import spaces

from deckwright.bench.paths import Paths
from deckwright.bench.runs import Runs
from deckwright.bench.tasks import SHIPPED, Task, load
from deckwright.errors import UsageError
from deckwright.study import config

Observation = dict[str, str]
_LONGEST_TEXT = 100_000


class Decks(gymnasium.Env[Observation, str]):
    """An episode is one step. The working folder gives the config, and keeps the runs."""

    def __init__(
        self, folder: Path | str = ".", tasks: Path | str | None = None, track: str | None = None
    ) -> None:
        settings = config.load(folder := Path(folder).absolute())
        found = load(folder / (tasks or settings.bench.tasks or SHIPPED))
        self.tasks = {task.id: task for task in found if track in (None, task.track)}
        if not self.tasks:
            raise UsageError(f"There is no task on the track '{track}'. Choose edit, repair or reproduce.")
        self._runs = Runs(Paths(settings.bench.name, folder).runs, settings)
        self._shown = {name: _observed(task) for name, task in self.tasks.items()}
        self._task: Task | None = None
        texts = [text for shown in self._shown.values() for text in shown.values()]
        letters = "".join(sorted(set(string.printable).union(*texts)))
        longest = max(_LONGEST_TEXT, *map(len, texts))
        self.action_space = spaces.Text(longest, min_length=0, charset=letters)
        parts = {
            key: spaces.Text(longest, min_length=0, charset=letters) for key in ("track", "text", "deck")
        }
        self.observation_space = cast(spaces.Space[Observation], spaces.Dict(list(parts.items())))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A task at random, or the one in `options["task"]`."""
        super().reset(seed=seed)
        name = (options or {}).get("task") or list(self.tasks)[self.np_random.integers(len(self.tasks))]
        if name not in self.tasks:
            raise UsageError(f"There is no task '{name}'. Choose one such as '{next(iter(self.tasks))}'.")
        self._task = self.tasks[name]
        return dict(self._shown[name]), {"task": name}

    def step(self, action: str) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not (task := self._task):
            raise gymnasium.error.ResetNeeded("Call reset() for a task before step().")
        score = self._runs.score(action, task)
        info = {key: getattr(score, key) for key in ("ex", "pf", "solved", "strict", "reasons")}
        return dict(self._shown[task.id]), score.cms, True, False, {"task": task.id, **info}


def _observed(task: Task) -> Observation:
    given = task.given()
    return {"track": given.track, "text": given.text, "deck": given.deck or ""}


gymnasium.register("Deckwright-v0", f"{__name__}:Decks")
