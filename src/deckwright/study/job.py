"""The frame around every stage of a point: approval first, a scratch folder, and a receipt or a failure."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from deckwright.errors import DeckwrightError, EngineError
from deckwright.study import approval, decks, files, programs, progress
from deckwright.study.config import Config
from deckwright.study.paths import Study
from deckwright.study.plan import Plan, Point
from deckwright.study.programs import Runner


@dataclass
class Job:
    study: Study
    plan: Plan
    point: Point
    config: Config
    runner: Runner
    receipt: dict[str, Any] = field(default_factory=dict)

    @property
    def scratch(self) -> Path:
        """Holds a checked copy of the decks, so what runs is what was approved."""
        return self.runner.folder

    @property
    def outputs(self) -> Path:
        return self.study.run(self.point.name).absolute()

    @contextmanager
    def output(self, name: str) -> Iterator[Path]:
        """A plain path for an engine to write to. Large files go straight to the study's disk through it."""
        with files.replacing(self.outputs / name) as partial:
            (link := self.scratch / "outputs").symlink_to(self.outputs)
            try:
                yield link / partial.name
            finally:
                link.unlink()

    def input(self, name: str) -> Path:
        """A plain path to an earlier stage's output."""
        (link := self.scratch / name).symlink_to(self.outputs / name)
        return link


@contextmanager
def stage(study: Study, point_name: str, name: str, title: str, config: Config) -> Iterator[Job]:
    plan = Plan.of(study)
    point = plan.point(point_name)
    if not (point and name in point.stages and approval.is_approved(study, plan)):
        raise DeckwrightError(
            f"{title} is not an approved step of '{study.name}'. Run `deckwright show {study.name}`."
        )
    failure, log, started = study.failure(point.name), study.log(point.name, name), time.monotonic()
    failure.unlink(missing_ok=True)
    for leftover in study.run(point.name).glob(".partial-*"):
        leftover.unlink()
    try:
        with programs.scratch(log, config.timeout_minutes) as runner:
            _copy_decks(study, point, runner.folder)
            yield (job := Job(study, plan, point, config, runner))
    except (EngineError, OSError) as error:
        text = f"{title} failed: {error}" + (f"\nIts log is {log.absolute()}" if log.is_file() else "")
        files.write_json(failure, {"stage": name, "digest": point.stages[name], "text": text})
        raise EngineError(text) from error
    commands = [asdict(command) for command in runner.commands]
    seconds = round(time.monotonic() - started, 2)
    receipt = {"digest": point.stages[name], **job.receipt, "seconds": seconds, "commands": commands}
    files.write_json(study.receipt(point.name, name), receipt)
    progress.finished(f"{title}: {job.receipt['outcome']} ({seconds:.0f} s)")


def _copy_decks(study: Study, point: Point, folder: Path) -> None:
    for name, approved in point.files.items():
        original, copy = study.decks / point.name / name, folder / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        if not original.is_file() or files.sha256(Path(shutil.copyfile(original, copy))) != approved:
            raise decks.changed(study, f"{point.name}/{name}")
