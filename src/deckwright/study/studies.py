"""The studies that one start of Snakemake works on: locked, planned, and forced where they are outdated."""

import atexit
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from deckwright.errors import DeckwrightError
from deckwright.llm.proposals import Proposal
from deckwright.request.common import NAME, NAME_RULE
from deckwright.study import (
    approval,
    files,
    lock,
    owners,
    progress,
    shards,
    status,
    watch,
)
from deckwright.study.config import Config
from deckwright.study.paths import Study, request_files
from deckwright.study.plan import Plan, Point
from deckwright.study.requests import request_file

Wildcards = Any


class Studies:
    def __init__(self, workflow: Any, checkpoints: Any, config: Config) -> None:
        self._snakemake, self._checkpoints, self.config = workflow, checkpoints, config
        # A job on a cluster reads the Snakefile again, only to find its own command.
        self.in_job = not workflow.is_main_process
        self.plans: dict[str, Plan] = {}
        self.notices: dict[str, str] = {}
        self._locks: dict[str, FileLock] = {}
        self._approved: dict[str, bool] = {}
        self._pending: set[Path] = set()  # the receipts that this start has to make
        self._for_command = owners.exist()
        # Snakemake calls no handler when it has nothing to do, which is when these matter most.
        atexit.register(lambda: sys.stderr.writelines(f"{notice}\n" for notice in self.notices.values()))

    @property
    def taken(self) -> list[Study]:
        return list(map(Study, self._locks))

    @property
    def on_cluster(self) -> bool:
        return bool(self._snakemake.non_local_exec) and not self.in_job

    def requested(self) -> list[Study]:
        if self.config.study:
            request_file(Study(self.config.study))
            with reported():
                return [self.take(self.config.study)]
        studies = []
        names = dict.fromkeys(path.stem for path in request_files(Path()))
        for name in names:
            try:
                if not re.fullmatch(NAME, name):
                    raise DeckwrightError(f"Rename it. {NAME_RULE}")
                studies.append(self.take(name))
            except DeckwrightError as error:
                self.notices[name] = f"{name} was skipped. {error}"
        if not names:
            self.notices[""] = "There are no requests. Write one in config/requests/NAME.txt."
        return studies

    def take(self, name: str) -> Study:
        """Lock a study before looking at it, and have it planned again if any of its files changed."""
        study = Study(name)
        if name not in self._locks and not self.in_job:
            self._locks[name] = lock.acquire(study)
            if watch.has_changed(study) or (study.plan.is_file() and Plan.of(study).status == "failed"):
                self.force(study.plan)
            if Proposal.of(study).awaits_server:
                self.force(study.proposal)
        return study

    def plan(self, name: str) -> Plan:
        """Final once its checkpoint has passed, so it is read once however many jobs ask."""
        if name not in self.plans:
            study = self.take(name)
            self._checkpoints.plan.get(study=name)
            self.plans[name] = Plan.of(study)
            self._force_outdated(study, self.plans[name])
            if self._for_command:
                progress.planned(name)
        return self.plans[name]

    def stage(self, wildcards: Wildcards, kind: str) -> tuple[Point, str]:
        name, stage = shards.locate(wildcards.point, kind)
        if self.in_job and owners.is_superseded(Study(wildcards.study)):
            raise DeckwrightError(
                f"'{wildcards.study}' was cancelled or started again since this job was queued."
            )
        plan = Plan.of_point(Study(wildcards.study), name) if self.in_job else self.plan(wildcards.study)
        point = plan.point(name)
        if not point or stage not in point.stages:
            raise DeckwrightError(f"'{wildcards.study}' has no stage {stage} at a point '{name}'.")
        return point, stage

    def is_pending(self, wildcards: Wildcards, kind: str) -> bool:
        """Whether a stage has yet to run. A finished one must wait for nothing, or it would run again."""
        point, stage = self.stage(wildcards, kind)
        return Study(wildcards.study).receipt(point.name, stage) in self._pending

    def may_run(self, study: Study, plan: Plan) -> bool:
        if study.name not in self._approved:
            blanket = self.config.approve and plan.status == "ready"
            self._approved[study.name] = blanket or approval.is_approved(study, plan)
        return self._approved[study.name]

    def force(self, *outputs: Path) -> None:
        """As `--forcerun` does."""
        self._snakemake.dag.forcefiles.update(map(str, outputs))

    def _force_outdated(self, study: Study, plan: Plan) -> None:
        # Snakemake notices a changed digest only while it has its own records, which a copied folder lacks.
        for point in plan.points:
            receipts = {study.receipt(point.name, stage): digest for stage, digest in point.stages.items()}
            self._pending.update(path for path, digest in receipts.items() if not _holds(path, digest))
        self.force(*self._pending, study.installed)
        if not status.is_summarised(study):
            self.force(study.summary)


@contextmanager
def reported() -> Iterator[None]:
    """Snakemake buries an error in a traceback, from which the CLI could not pick it."""
    try:
        yield
    except DeckwrightError as error:
        progress.failed(str(error))
        raise


def _holds(receipt: Path, digest: str) -> bool:
    """Whether a stage ran as planned, and still has the files that no rule can declare for it."""
    stated = files.read_json(receipt)
    kept = all((receipt.parent / name).is_file() for name in stated.get("files", []))
    return kept and stated.get("digest") == digest
