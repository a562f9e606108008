"""The frame around every stage of a point: approval first, a scratch folder, and a receipt or a failure."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from deckwright.errors import DeckwrightError, EngineError
from deckwright.study import decks, files, programs, progress, shards
from deckwright.study.config import Config
from deckwright.study.paths import Study
from deckwright.study.plan import Plan, Point
from deckwright.study.programs import Runner

_NO_ROOM = 1_000_000  # bytes


@dataclass
class Job:
    study: Study
    plan: Plan  # of this point alone, with the point's own spec
    point: Point
    config: Config
    runner: Runner
    shard: str = ""  # such as shards/000; empty for a stage of the whole point
    receipt: dict[str, Any] = field(default_factory=dict)

    @property
    def scratch(self) -> Path:
        """Holds a checked copy of the decks, so what runs is what was approved."""
        return self.runner.folder

    @property
    def decks(self) -> dict[str, str]:
        """Each deck in the scratch folder, and its name in the point. A shard's own cover the point's."""
        if not self.shard:
            return {name: name for name in self.point.files}
        common = {name: name for name in self.point.files if not shards.of(name)}
        own = (name for name in self.point.files if shards.of(name) == self.shard)
        return common | {name.removeprefix(f"{self.shard}/"): name for name in own}

    @property
    def outputs(self) -> Path:
        return (self.study.run(self.point.name) / self.shard).absolute()

    @property
    def threads(self) -> int:
        """The cores that Snakemake gave this job."""
        given = os.environ.get("OMP_NUM_THREADS", "")
        return max(1, int(given)) if given.isdecimal() else 1

    @contextmanager
    def output(self, name: str) -> Iterator[Path]:
        """A plain path for an engine to write to. Large files go straight to the study's disk through it."""
        with files.replacing(self.outputs / name) as partial:
            (link := self.scratch / "outputs").symlink_to(self.outputs)
            try:
                with _minding(self.outputs):
                    yield link / partial.name
            finally:
                link.unlink()

    def input(self, name: str) -> Path:
        """A plain path to an earlier stage's output."""
        (link := self.scratch / name).symlink_to(self.outputs / name)
        return link


@contextmanager
def stage(study: Study, place: str, kind: str, title: str, config: Config) -> Iterator[Job]:
    """Run the stage `kind` of a point, or of a shard such as `nominal/shards/000`."""
    point_name, name = shards.locate(place, kind)
    plan = Plan.of_point(study, point_name)
    point = plan.point(point_name)
    if not (point and name in point.stages and _is_approved(study, plan)):
        raise DeckwrightError(
            f"{title} is not an approved step of '{study.name}'. Run `deckwright show {study.name}`."
        )
    if place != "nominal":
        title = f"{title} ({place})"
    log, started = study.log(place, kind), time.monotonic()
    # The stages of one place run in turn, so whatever lies here is left from a dead job.
    for leftover in (study.failure(place), *study.run(place).glob(".partial-*")):
        leftover.unlink(missing_ok=True)
    try:
        with programs.scratch(log, config.timeout_minutes) as runner, _minding(runner.folder, study.state):
            copy_decks(job := Job(study, plan, point, config, runner, shards.of(name)))
            yield job
        commands = [asdict(command) for command in runner.commands]
        seconds = round(time.monotonic() - started, 2)
        receipt = {"digest": point.stages[name], **job.receipt, "seconds": seconds, "commands": commands}
        files.write_json(study.receipt(place, kind), receipt)
    except (EngineError, OSError) as error:
        text = f"{title} failed: {error}" + (f"\nIts log is {log.absolute()}" if log.is_file() else "")
        record_failure(study, point, name, text)
        raise EngineError(text) from error
    progress.finished(f"{title}: {job.receipt['outcome']} ({seconds:.0f} s)")


def record_failure(study: Study, point: Point, stage: str, text: str) -> None:
    path = study.failure(f"{point.name}/{shards.of(stage)}")
    with suppress(OSError):  # a full disk must not hide the cause
        files.write_json(path, {"stage": stage, "digest": point.stages[stage], "text": text})


def full_disk(*folders: Path) -> str:
    """What to tell the user if one of these folders has no room left."""
    full = (folder for folder in folders if folder.is_dir() and shutil.disk_usage(folder).free < _NO_ROOM)
    folder = next(full, None)
    return (
        f"The disk of {folder.absolute()} is full. Make room and run the same command again."
        if folder
        else ""
    )


@contextmanager
def _minding(*folders: Path) -> Iterator[None]:
    """Engines fail in many ways on a full disk. It shows only until their half-written files are removed."""
    try:
        yield
    except (EngineError, OSError) as error:
        if advice := full_disk(*folders):
            raise EngineError(advice) from error
        raise


def _is_approved(study: Study, plan: Plan) -> bool:
    """Of this point's decks. The workflow has checked the study as a whole."""
    approved = files.read_json(study.approval).get("decks", {})
    return plan.status == "ready" and plan.decks.items() <= approved.items()


def copy_decks(job: Job) -> None:
    for name, stored in job.decks.items():
        original, copy = job.study.decks / job.point.name / stored, job.scratch / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        approved = job.point.files[stored]
        if not original.is_file() or files.sha256(Path(shutil.copyfile(original, copy))) != approved:
            raise decks.changed(job.study, f"{job.point.name}/{stored}")
