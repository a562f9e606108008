"""Where a grid's files are. A name holds the digest of all that its file depends on, so none goes stale."""

from dataclasses import dataclass
from pathlib import Path

SUMMARY = "summary.json"


@dataclass(frozen=True)
class Paths:
    """With wildcards as arguments, these are the workflow's patterns."""

    name: str
    working: Path = Path()

    @property
    def folder(self) -> Path:
        return self.working / "bench" / self.name

    @property
    def results(self) -> Path:
        return self.folder / "results.jsonl"

    @property
    def summary(self) -> Path:
        return self.folder / SUMMARY

    @property
    def report(self) -> Path:
        return self.folder / "report.html"

    @property
    def validity(self) -> Path:
        return self.folder / "validity.json"

    def answer(self, cell: str) -> Path:
        return self.folder / "answers" / f"{cell}.json"

    @property
    def runs(self) -> Path:
        """Shared by all grids."""
        return self.working / "bench" / ".runs"

    @property
    def state(self) -> Path:
        """Among the runs, so that no receipt outlives the run that it names."""
        return self.runs / "grids" / self.name

    def installed(self, engine: str) -> Path:
        return self.state / engine / "installed"

    def reference(self, engine: str, reference: str) -> Path:
        return self.state / engine / "references" / f"{reference}.json"

    def simulated(self, engine: str, reference: str, cell: str) -> Path:
        return self.state / engine / "simulated" / reference / f"{cell}.json"

    def checked(self, engine: str, task: str) -> Path:
        return self.state / engine / "checked" / f"{task}.json"

    def stamp(self, path: Path) -> Path:
        """Of `results` or `validity`, whose names are fixed: it holds the digest instead."""
        return self.state / f"{path.stem}.json"
