"""The logic behind `rules/bench.smk`. It reads nothing unless a grid is asked for."""

import math
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from deckwright.bench.paths import Paths
from deckwright.errors import DeckwrightError
from deckwright.study import files
from deckwright.study.config import Config
from deckwright.study.studies import Wildcards, reported

if TYPE_CHECKING:
    from deckwright.bench.grid import Grid

_MOST_RUNS = 4  # in one job: a reference and its three controls
_SPARE_MINUTES = 10


class Benchmark:
    def __init__(self, workflow: Any, config: Config) -> None:
        self._snakemake, self._config = workflow, config
        self.paths = Paths(config.bench.name)
        self.minutes = math.ceil(_MOST_RUNS * config.bench.run_seconds / 60) + _SPARE_MINUTES

    def for_results(self, wildcards: Wildcards) -> list[Path]:
        with reported():
            for cell, path in zip(self._grid.cells, self._grid.answers, strict=True):
                if cell.model != "none" and files.read_json(path).get("status") == "unreachable":
                    self._force(path)
            return self._summed_up(self.paths.results, self._grid.for_results)

    def for_validity(self, wildcards: Wildcards) -> list[Path]:
        with reported():
            return self._summed_up(self.paths.validity, self._grid.for_validity)

    def _summed_up(self, path: Path, sources: list[Path]) -> list[Path]:
        if files.read_json(self.paths.stamp(path)).get("digest") != self._grid.digest_of(sources):
            self._force(path)
        return sources

    def _force(self, path: Path) -> None:
        self._snakemake.dag.forcefiles.add(str(path))

    @cached_property
    def _grid(self) -> "Grid":
        from deckwright.bench.grid import Grid

        self.paths.state.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(self.paths.state / "lock")
        try:
            self._lock.acquire(timeout=3)
        except Timeout as error:
            raise DeckwrightError(
                f"The grid '{self.paths.name}' is already running. Wait for it to end, or stop it first."
            ) from error
        return Grid(Path(), self._config)
