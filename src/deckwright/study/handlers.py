"""What happens as Snakemake starts its jobs, is cancelled, or ends with failures."""

import signal
from contextlib import suppress
from typing import Any

from deckwright.errors import DeckwrightError
from deckwright.study import (
    approval,
    cluster,
    job,
    owners,
    progress,
    status,
    summary,
)
from deckwright.study.paths import Study
from deckwright.study.plan import Point
from deckwright.study.studies import Studies, reported


class Handlers:
    def __init__(self, workflow: Any, studies: Studies) -> None:
        self._snakemake, self._studies, self.config = workflow, studies, studies.config
        self._cancelled = False
        if studies.in_job:
            owners.forget()
        else:
            owners.watch(signal.SIGINT)

    def start(self) -> None:
        if self._studies.on_cluster:
            with reported():
                cluster.choose_status_command(self._snakemake.executor_settings)
            cluster.keep_local(self._is_short)
        else:
            scheduler = self._snakemake.scheduler
            # Its limit on jobs a second keeps a timer, for which the exit would wait.
            scheduler.job_rate_limiter = None
            # Weighing every ready job each time one ends would make a scan's cost grow as its square.
            scheduler.subsample = scheduler.subsample or 8 + 2 * (
                self._snakemake.resource_settings.cores or 1
            )
        owners.become()
        owners.begin(self._studies.taken)
        signal.signal(signal.SIGINT, self._cancel)
        # A plan that is made or remade in this run is approved by its own job.
        for name, plan in self._studies.plans.items():
            if self.config.approve and plan.status == "ready":
                approval.approve(Study(name), plan)

    def mark_failures(self) -> None:
        for failed in () if self._cancelled else self._snakemake.scheduler.failed:
            for each in failed if failed.is_group() else [failed]:
                self._explain(each)
        for study in self._studies.taken:
            if advice := job.full_disk(study.state):
                progress.failed(advice)
            if study.plan.is_file():
                with suppress(OSError):
                    summary.mark_failures(study, self.config)

    def _cancel(self, *_: object) -> None:
        """Snakemake would wait for local jobs, and a second Ctrl-C would leave others on the cluster."""
        if not self._cancelled:
            self._cancelled = True
            owners.cancel(self._studies.taken)
            raise KeyboardInterrupt

    def _stage_of(self, snakemake_job: Any) -> tuple[Point, str] | None:
        with suppress(AttributeError, DeckwrightError):
            return self._studies.stage(snakemake_job.wildcards, snakemake_job.rule.name)
        return None

    def _is_short(self, snakemake_job: Any) -> bool:
        found = self._stage_of(snakemake_job)
        return bool(found and found[0].cost(found[1]).seconds < self.config.local_seconds)

    def _explain(self, failed: Any) -> None:
        """A job that is killed cannot leave a reason itself."""
        study, found = Study(failed.wildcards.get("study")), self._stage_of(failed)
        if found and not status.failure(study, found[0]):
            point, stage = found
            logs = ".snakemake/slurm_logs/" if self._studies.on_cluster else "Snakemake's log"
            cause = job.full_disk(study.state) or (
                f"It was killed or crashed, or passed a limit of time or memory; see {logs}. "
                "The same command tries again."
            )
            job.record_failure(study, point, stage, f"The job {stage} of {point.name} failed. {cause}")
