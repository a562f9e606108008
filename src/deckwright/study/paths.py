"""Where a study's files are. With `{study}` and `{point}` as names, these are the workflow's patterns."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from deckwright.request.common import NAME, NAME_RULE

TEXT, SPEC, DECK = REQUEST_SUFFIXES = (".txt", ".yaml", ".inp")


def _safe(name: str) -> str:
    if not re.fullmatch(NAME, name):
        raise ValueError(f"{name!r} is not a safe name. {NAME_RULE}")
    return name


Name = Annotated[str, AfterValidator(_safe)]


def requests_folder(folder: Path) -> Path:
    return folder / "config" / "requests"


def request_files(folder: Path) -> list[Path]:
    found = (path for suffix in REQUEST_SUFFIXES for path in requests_folder(folder).glob(f"*{suffix}"))
    return sorted(path for path in found if not path.name.startswith("."))


@dataclass(frozen=True)
class Study:
    name: str
    folder: Path = Path()  # the working folder; jobs run inside it

    @property
    def requests(self) -> list[Path]:
        """The request as text, as a spec or as a deck. A sound study has exactly one."""
        return [path for suffix in REQUEST_SUFFIXES if (path := self.request(suffix)).is_file()]

    def request(self, suffix: str) -> Path:
        return requests_folder(self.folder) / f"{self.name}{suffix}"

    @property
    def options(self) -> Path:
        return self.request(".options.json")

    @property
    def attachments(self) -> Path:
        """The files that a deck given as the request includes or reads."""
        return self.request(".files")

    @property
    def replies(self) -> Path:
        """What language models have said about the request."""
        return self.request(".replies")

    @property
    def results(self) -> Path:
        return self.folder / "results" / self.name

    @property
    def reading(self) -> Path:
        return self.results / "reading.json"

    @property
    def proposal(self) -> Path:
        return self.results / "proposal.json"

    @property
    def composition(self) -> Path:
        return self.results / "composition.json"

    @property
    def composed(self) -> Path:
        """A copy of the model's best deck, for when it cannot run here."""
        return self.results / f"composed{DECK}"

    @property
    def spec(self) -> Path:
        return self.results / "spec.yaml"

    @property
    def decks(self) -> Path:
        return self.results / "decks"

    @property
    def plan(self) -> Path:
        return self.results / "plan.json"

    @property
    def approval(self) -> Path:
        return self.results / "approval.json"

    def point_plan(self, point: str) -> Path:
        """The part of the plan that a point's jobs read."""
        return self.state / "points" / f"{point}.json"

    def run(self, point: str) -> Path:
        """Here and below, `point` may be a shard of one: `nominal/shards/000`."""
        return self.results / "runs" / point

    def receipt(self, point: str, stage: str) -> Path:
        """Written last by a stage, once its output has passed its checks."""
        return self.run(point) / f"{stage}.json"

    def log(self, point: str, stage: str) -> Path:
        return self.run(point) / f"{stage}.log"

    def failure(self, point: str) -> Path:
        return self.run(point) / "failure.json"

    @property
    def summary(self) -> Path:
        return self.results / "summary.json"

    @property
    def table(self) -> Path:
        return self.results / "summary.csv"

    @property
    def plots(self) -> Path:
        return self.results / "plots"

    @property
    def record(self) -> Path:
        return self.results / "record.json"

    @property
    def report(self) -> Path:
        return self.results / "report.html"

    @property
    def earlier(self) -> Path:
        """Results that a later plan has outdated."""
        return self.results / "earlier"

    @property
    def install_log(self) -> Path:
        return self.state / "install.log"

    @property
    def installed(self) -> Path:
        """Lets a cluster's jobs wait for their engines."""
        return self.state / "installed"

    @property
    def stamp(self) -> Path:
        """Its time is that of the latest start or cancellation."""
        return self.state / "started"

    @property
    def state(self) -> Path:
        """Deckwright's own bookkeeping."""
        return self.results / ".state"


def stored_studies(folder: Path) -> list[Study]:
    names = {path.stem for path in request_files(folder) if re.fullmatch(NAME, path.stem)}
    return [Study(name, folder) for name in sorted(names)]
