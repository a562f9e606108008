"""The logic behind the Snakefile, which itself only wires files together."""

import atexit
import os
import re
import shlex
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from filelock import FileLock

from deckwright.errors import DeckwrightError
from deckwright.request.common import NAME, NAME_RULE
from deckwright.resources import ROOT
from deckwright.study import (
    approval,
    cluster,
    domain,
    files,
    job,
    lock,
    owners,
    progress,
    shards,
    status,
    summary,
    warm_client,
    watch,
)
from deckwright.study import config as settings
from deckwright.study.environments import unusable_folders
from deckwright.study.paths import Study, request_files
from deckwright.study.plan import Plan, Point
from deckwright.study.requests import request_digest, request_file

Wildcards = Any


class Workflow:
    """One start of Snakemake, given its own `workflow` and `checkpoints` objects."""

    def __init__(self, workflow: Any, checkpoints: Any) -> None:
        self.config = settings.load(Path(), workflow.config)
        self._snakemake, self._checkpoints = workflow, checkpoints
        self._locks: dict[str, FileLock] = {}
        self._plans: dict[str, Plan] = {}
        self._approved: dict[str, bool] = {}
        self._pending: set[Path] = set()  # the receipts that this start has to make
        self._notices: dict[str, str] = {}
        self._cancelled = False
        # A job on a cluster reads the Snakefile again, only to find its own command.
        self._in_job = not workflow.is_main_process
        self._for_command = owners.exist()
        if self._in_job:
            owners.forget()
        else:
            owners.watch(signal.SIGINT)
        # Snakemake calls no handler when it has nothing to do, which is when these matter most.
        atexit.register(lambda: sys.stderr.writelines(f"{notice}\n" for notice in self._notices.values()))

    def scripts(self) -> dict[str, str]:
        """The command of each stage. Snakemake does not track it, so a moved installation reruns nothing."""
        warm = warm_client.ADDRESS in os.environ and not self._in_job
        python = [sys.executable, *(["-IS", warm_client.__file__] if warm else [])]
        return {
            script.stem: shlex.join([*python, str(script), "--config", self.config.model_dump_json()])
            for script in (ROOT / "scripts").glob("*.py")
        }

    def knowledge(self, *folders: str) -> str:
        if self._in_job:
            return ""
        return files.digest(version("deckwright"), files.digest_files(*(ROOT / folder for folder in folders)))

    def planning_settings(self) -> str:
        if self._in_job:
            return ""
        machine = [domain.load(name).machine(self.config) for name in domain.DOMAINS]
        used = self.config.model_dump(exclude={"study", "approve", "timeout_minutes", "local_seconds"})
        return files.digest(used, machine, unusable_folders())

    def request(self, wildcards: Wildcards) -> list[Path]:
        study = self._take(wildcards.study)
        # By content: a file can be replaced by an older one, and the answers are no input.
        if files.read_json(study.reading).get("request") != request_digest(study):
            self._force(study.reading)
        return study.requests or [request_file(study)]

    def targets(self, wildcards: Wildcards) -> list[Path]:
        """Every plan, and the results of those that are approved."""
        studies = self._studies()
        targets = [study.plan for study in studies]
        for study in studies:
            plan = self._plan(study.name)
            if self._may_run(study, plan):
                targets += [*self._receipts(study, plan), study.summary, study.report]
            else:
                self._notices[study.name] = _notice(plan)
        return targets

    def approved(self, wildcards: Wildcards) -> list[Path]:
        """No files: with the plan or the decks as an input, any change to a study would rerun all of it."""
        plan = self._plan(wildcards.study)
        if not self._may_run(Study(wildcards.study), plan):
            raise DeckwrightError(_notice(plan))
        return []

    def digest(self, kind: str) -> Callable[[Wildcards], str]:
        def of_place(wildcards: Wildcards) -> str:
            point, stage = self._stage(wildcards, kind)
            return point.stages[stage]

        return of_place

    def threads(self, kind: str) -> Callable[[Wildcards], int]:
        """As many as the stage can use. Snakemake gives no more than it has."""

        def of_place(wildcards: Wildcards) -> int:
            point, stage = self._stage(wildcards, kind)
            return point.cost(stage).threads

        return of_place

    def local_cores(self, wildcards: Wildcards) -> int:
        given = self._snakemake.resource_settings
        return int((given.local_cores if self._on_cluster else given.cores) or 1)

    def runtime(self, kind: str) -> Callable[[Wildcards, int], int]:
        def of_place(wildcards: Wildcards, attempt: int) -> int:
            point, stage = self._stage(wildcards, kind)
            return cluster.minutes(point.cost(stage), attempt, self.config)

        return of_place

    def _is_pending(self, wildcards: Wildcards, kind: str) -> bool:
        """Whether a stage has yet to run. A finished one must wait for nothing, or it would run again."""
        point, stage = self._stage(wildcards, kind)
        return Study(wildcards.study).receipt(point.name, stage) in self._pending

    def earlier(self, kind: str, outputs: dict[str, str]) -> Callable[[Wildcards], list[Path]]:
        """The receipts of the stages that this one waits for, and their `outputs`."""

        def of_place(wildcards: Wildcards) -> list[Path]:
            if not self._in_job:  # where the stage checks its own approval
                self.approved(wildcards)
            point, stage = self._stage(wildcards, kind)
            study = Study(wildcards.study)
            receipts = [study.receipt(point.name, name) for name in point.before(stage)]
            made = [path.with_name(outputs[path.stem]) for path in receipts if path.stem in outputs]
            waits = self._on_cluster and self._is_pending(wildcards, kind)
            return receipts + made + ([study.installed] if waits else [])

        return of_place

    def if_pending(
        self, kind: str, find: Callable[[Study, Point], Path]
    ) -> Callable[[Wildcards], list[Path]]:
        """An input that follows from the job's point. Only a stage that has yet to run waits for it."""

        def of_place(wildcards: Wildcards) -> list[Path]:
            point, _ = self._stage(wildcards, kind)
            return [find(Study(wildcards.study), point)] if self._is_pending(wildcards, kind) else []

        return of_place

    def receipts(self, wildcards: Wildcards) -> list[Path]:
        return self.approved(wildcards) + self._receipts(Study(wildcards.study), self._plan(wildcards.study))

    def start(self) -> None:
        if self._on_cluster:
            with _reported():
                cluster.choose_status_command(self._snakemake.executor_settings)
            cluster.keep_local(self._is_short)
        owners.become()
        owners.begin(map(Study, self._locks))
        signal.signal(signal.SIGINT, self._cancel)
        # A plan that is made or remade in this run is approved by its own job.
        for name, plan in self._plans.items():
            if self.config.approve and plan.status == "ready":
                approval.approve(Study(name), plan)

    def mark_failures(self) -> None:
        for failed in () if self._cancelled else self._snakemake.scheduler.failed:
            for each in failed if failed.is_group() else [failed]:
                self._explain(each)
        for study in map(Study, self._locks):
            if advice := job.full_disk(study.state):
                progress.failed(advice)
            if study.plan.is_file():
                with suppress(OSError):
                    summary.mark_failures(study, self.config)

    @property
    def _on_cluster(self) -> bool:
        return bool(self._snakemake.non_local_exec) and not self._in_job

    def _cancel(self, *_: object) -> None:
        """Snakemake would wait for local jobs, and a second Ctrl-C would leave others on the cluster."""
        if not self._cancelled:
            self._cancelled = True
            owners.cancel(map(Study, self._locks))
            raise KeyboardInterrupt

    def _stage_of(self, snakemake_job: Any) -> tuple[Point, str] | None:
        with suppress(AttributeError, DeckwrightError):
            return self._stage(snakemake_job.wildcards, snakemake_job.rule.name)
        return None

    def _is_short(self, snakemake_job: Any) -> bool:
        found = self._stage_of(snakemake_job)
        return bool(found and found[0].cost(found[1]).seconds < self.config.local_seconds)

    def _explain(self, failed: Any) -> None:
        """A job that is killed cannot leave a reason itself."""
        study, found = Study(failed.wildcards.get("study")), self._stage_of(failed)
        if found and not status.failure(study, found[0]):
            point, stage = found
            logs = ".snakemake/slurm_logs/" if self._on_cluster else "Snakemake's log"
            cause = job.full_disk(study.state) or (
                f"It was killed or crashed, or passed a limit of time or memory; see {logs}. "
                "The same command tries again."
            )
            job.record_failure(study, point, stage, f"The job {stage} of {point.name} failed. {cause}")

    def _studies(self) -> list[Study]:
        if self.config.study:
            request_file(Study(self.config.study))
            with _reported():
                return [self._take(self.config.study)]
        studies = []
        names = dict.fromkeys(path.stem for path in request_files(Path()))
        for name in names:
            try:
                if not re.fullmatch(NAME, name):
                    raise DeckwrightError(f"Rename it. {NAME_RULE}")
                studies.append(self._take(name))
            except DeckwrightError as error:
                self._notices[name] = f"{name} was skipped. {error}"
        if not names:
            self._notices[""] = "There are no requests. Write one in config/requests/NAME.txt."
        return studies

    def _take(self, name: str) -> Study:
        """Lock a study before looking at it, and have it planned again if any of its files changed."""
        study = Study(name)
        if name not in self._locks and not self._in_job:
            self._locks[name] = lock.acquire(study)
            if watch.has_changed(study) or (study.plan.is_file() and Plan.of(study).status == "failed"):
                self._force(study.plan)
        return study

    def _plan(self, name: str) -> Plan:
        """Final once its checkpoint has passed, so it is read once however many jobs ask."""
        study = self._take(name)
        self._checkpoints.plan.get(study=name)
        if name not in self._plans:
            self._plans[name] = Plan.of(study)
            self._force_outdated(study, self._plans[name])
            if self._for_command:
                progress.planned(name)
        return self._plans[name]

    def _force_outdated(self, study: Study, plan: Plan) -> None:
        # Snakemake notices a changed digest only while it has its own records, which a copied folder lacks.
        for point in plan.points:
            receipts = {study.receipt(point.name, stage): digest for stage, digest in point.stages.items()}
            self._pending.update(path for path, digest in receipts.items() if not _holds(path, digest))
        self._force(*self._pending, study.installed)
        if not status.is_summarised(study):
            self._force(study.summary)

    def _force(self, *outputs: Path) -> None:
        """As `--forcerun` does."""
        self._snakemake.dag.forcefiles.update(map(str, outputs))

    def _stage(self, wildcards: Wildcards, kind: str) -> tuple[Point, str]:
        name, stage = shards.locate(wildcards.point, kind)
        if self._in_job and owners.is_superseded(Study(wildcards.study)):
            raise DeckwrightError(
                f"'{wildcards.study}' was cancelled or started again since this job was queued."
            )
        plan = Plan.of_point(Study(wildcards.study), name) if self._in_job else self._plan(wildcards.study)
        point = plan.point(name)
        if not point or stage not in point.stages:
            raise DeckwrightError(f"'{wildcards.study}' has no stage {stage} at a point '{name}'.")
        return point, stage

    def _may_run(self, study: Study, plan: Plan) -> bool:
        if study.name not in self._approved:
            blanket = self.config.approve and plan.status == "ready"
            self._approved[study.name] = blanket or approval.is_approved(study, plan)
        return self._approved[study.name]

    def _receipts(self, study: Study, plan: Plan) -> list[Path]:
        """All of them, because Snakemake would not remake a missing one if later files exist."""
        return [study.receipt(point.name, stage) for point in plan.points for stage in point.stages]


@contextmanager
def _reported() -> Iterator[None]:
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


def _notice(plan: Plan) -> str:
    if plan.status == "ready":
        return (
            f"{plan.name} awaits approval: `deckwright approve {plan.name}`, or add `--config approve=yes`."
        )
    if plan.status == "clarify":
        questions = " ".join(question.text for question in plan.questions)
        return f"{plan.name} awaits an answer (`deckwright answer {plan.name} TEXT`): {questions}"
    state = "is refused" if plan.status == "refused" else "could not be planned"
    return f"{plan.name} {state}: " + " ".join(reason.text for reason in plan.reasons)
