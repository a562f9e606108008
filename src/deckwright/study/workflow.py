"""The logic behind the Snakefile, which itself only wires files together."""

import os
import shlex
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from deckwright.errors import DeckwrightError
from deckwright.resources import ROOT
from deckwright.study import (
    cluster,
    domain,
    files,
    warm_client,
)
from deckwright.study import config as settings
from deckwright.study.environments import unusable_folders
from deckwright.study.handlers import Handlers
from deckwright.study.paths import Study
from deckwright.study.plan import Plan, Point
from deckwright.study.requests import Options, request_digest, request_file
from deckwright.study.studies import Studies, Wildcards


class Workflow:
    """One start of Snakemake, given its own `workflow` and `checkpoints` objects."""

    def __init__(self, workflow: Any, checkpoints: Any) -> None:
        self.config = settings.load(Path(), workflow.config)
        self._snakemake = workflow
        self._studies = Studies(workflow, checkpoints, self.config)
        self.handlers = Handlers(workflow, self._studies)

    def scripts(self) -> dict[str, str]:
        """The command of each stage. Snakemake does not track it, so a moved installation reruns nothing."""
        warm = warm_client.ADDRESS in os.environ and not self._studies.in_job
        python = [sys.executable, *(["-IS", warm_client.__file__] if warm else [])]
        return {
            script.stem: shlex.join([*python, str(script), "--config", self.config.model_dump_json()])
            for script in (ROOT / "scripts").glob("*.py")
        }

    def knowledge(self, *folders: str) -> str:
        if self._studies.in_job:
            return ""
        return files.digest(version("deckwright"), files.digest_files(*(ROOT / folder for folder in folders)))

    def planning_settings(self) -> str:
        if self._studies.in_job:
            return ""
        machine = [domain.machine(name, self.config) for name in domain.DOMAINS]
        unused = {"study", "approve", "timeout_minutes", "local_seconds", "bench"}
        used = self.config.model_dump(exclude=unused)
        return files.digest(used, machine, unusable_folders())

    def model_settings(self) -> str:
        return files.digest(self.config.model_dump(include={"llm", "llm_profiles"}))

    def composing_settings(self) -> str:
        return files.digest(self.config.model_dump(include={"llm", "llm_profiles", "trial_runs", "manual"}))

    def composition(self, wildcards: Wildcards) -> list[Path]:
        """Only a study whose user has agreed to a model's deck has that stage."""
        study = self._studies.take(wildcards.study)
        if not Options.of(study).within(self.config).compose:
            return []
        stored = files.read_json(study.composition)
        is_forgotten = "kept" in stored and not (study.replies / stored["kept"]).is_dir()
        if is_forgotten or stored.get("status") == "interrupted":
            self._studies.force(study.composition)
        return [study.composition]

    def request(self, wildcards: Wildcards) -> list[Path]:
        study = self._studies.take(wildcards.study)
        # By content: a file can be replaced by an older one, and the answers are no input.
        if files.read_json(study.reading).get("request") != request_digest(study):
            self._studies.force(study.reading)
        return study.requests or [request_file(study)]

    def targets(self, wildcards: Wildcards) -> list[Path]:
        """Every plan, and the results of those that are approved."""
        studies = self._studies.requested()
        targets = [study.plan for study in studies]
        for study in studies:
            plan = self._studies.plan(study.name)
            if self._studies.may_run(study, plan):
                targets += [*self._receipts(study, plan), study.summary, study.report]
            else:
                self._studies.notices[study.name] = _notice(plan)
        return targets

    def approved(self, wildcards: Wildcards) -> list[Path]:
        """No files: with the plan or the decks as an input, any change to a study would rerun all of it."""
        plan = self._studies.plan(wildcards.study)
        if not self._studies.may_run(Study(wildcards.study), plan):
            raise DeckwrightError(_notice(plan))
        return []

    def digest(self, kind: str) -> Callable[[Wildcards], str]:
        def of_place(wildcards: Wildcards) -> str:
            point, stage = self._studies.stage(wildcards, kind)
            return point.stages[stage]

        return of_place

    def threads(self, kind: str) -> Callable[[Wildcards], int]:
        """As many as the stage can use. Snakemake gives no more than it has."""

        def of_place(wildcards: Wildcards) -> int:
            point, stage = self._studies.stage(wildcards, kind)
            return point.cost(stage).threads

        return of_place

    def local_cores(self, wildcards: Wildcards) -> int:
        given = self._snakemake.resource_settings
        return int((given.local_cores if self._studies.on_cluster else given.cores) or 1)

    def runtime(self, kind: str) -> Callable[[Wildcards, int], int]:
        def of_place(wildcards: Wildcards, attempt: int) -> int:
            point, stage = self._studies.stage(wildcards, kind)
            return cluster.minutes(point.cost(stage), attempt, self.config)

        return of_place

    def earlier(self, kind: str, outputs: dict[str, str]) -> Callable[[Wildcards], list[Path]]:
        """The receipts of the stages that this one waits for, and their `outputs`."""

        def of_place(wildcards: Wildcards) -> list[Path]:
            if not self._studies.in_job:  # where the stage checks its own approval
                self.approved(wildcards)
            point, stage = self._studies.stage(wildcards, kind)
            study = Study(wildcards.study)
            receipts = [study.receipt(point.name, name) for name in point.before(stage)]
            made = [path.with_name(outputs[path.stem]) for path in receipts if path.stem in outputs]
            waits = self._studies.on_cluster and self._studies.is_pending(wildcards, kind)
            return receipts + made + ([study.installed] if waits else [])

        return of_place

    def if_pending(
        self, kind: str, find: Callable[[Study, Point], Path]
    ) -> Callable[[Wildcards], list[Path]]:
        """An input that follows from the job's point. Only a stage that has yet to run waits for it."""

        def of_place(wildcards: Wildcards) -> list[Path]:
            point, _ = self._studies.stage(wildcards, kind)
            return [find(Study(wildcards.study), point)] if self._studies.is_pending(wildcards, kind) else []

        return of_place

    def receipts(self, wildcards: Wildcards) -> list[Path]:
        return self.approved(wildcards) + self._receipts(
            Study(wildcards.study), self._studies.plan(wildcards.study)
        )

    def _receipts(self, study: Study, plan: Plan) -> list[Path]:
        """All of them, because Snakemake would not remake a missing one if later files exist."""
        return [study.receipt(point.name, stage) for point in plan.points for stage in point.stages]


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
