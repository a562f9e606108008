"""The logic behind the Snakefile, which itself only wires files together."""

import atexit
import re
import shlex
import sys
from collections.abc import Callable, Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from filelock import FileLock

from deckwright.errors import DeckwrightError
from deckwright.request.common import NAME, NAME_RULE
from deckwright.resources import ROOT
from deckwright.study import approval, domain, files, lock, summary, watch
from deckwright.study import config as settings
from deckwright.study.environments import unusable_folders
from deckwright.study.paths import Study, request_files
from deckwright.study.plan import Plan
from deckwright.study.programs import own_engines
from deckwright.study.requests import request_file

Wildcards = Any


class Workflow:
    """One start of Snakemake. `checkpoint(name)` makes it plan that study before going on."""

    def __init__(self, overrides: dict[str, Any], checkpoint: Callable[[str], object]) -> None:
        self.config = settings.load(Path(), overrides)
        self._checkpoint = checkpoint
        self._locks: dict[str, FileLock] = {}
        self._notices: dict[str, str] = {}
        # Snakemake calls no handler when it has nothing to do, which is when these matter most.
        atexit.register(lambda: sys.stderr.writelines(f"{notice}\n" for notice in self._notices.values()))

    def scripts(self) -> dict[str, str]:
        """The command of each stage. Snakemake does not track it, so a moved installation reruns nothing."""
        return {
            script.stem: shlex.join([sys.executable, str(script), "--config", self.config.model_dump_json()])
            for script in (ROOT / "scripts").glob("*.py")
        }

    def request(self, wildcards: Wildcards) -> Path:
        return request_file(Study(wildcards.study))

    def request_digest(self, wildcards: Wildcards) -> str:
        """By content, because an edit can come within the clock's resolution of the last reading."""
        study = Study(wildcards.study)
        return files.digest_files(*study.requests, study.options)

    def knowledge(self, *folders: str) -> str:
        return files.digest(version("deckwright"), files.digest_files(*(ROOT / folder for folder in folders)))

    def planning_settings(self) -> str:
        machine = [domain.load(name).machine(self.config) for name in domain.DOMAINS]
        used = self.config.model_dump(exclude={"study", "approve", "timeout_minutes"})
        return files.digest(used, machine, unusable_folders())

    def watch_token(self, wildcards: Wildcards) -> str:
        return watch.token(Study(wildcards.study))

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

    def digest(self, stage: str) -> Callable[[Wildcards], str]:
        def of_point(wildcards: Wildcards) -> str:
            point = self._plan(wildcards.study).point(wildcards.point)
            if not point or stage not in point.stages:
                raise DeckwrightError(
                    f"'{wildcards.study}' has no stage {stage} at a point '{wildcards.point}'."
                )
            return point.stages[stage]

        return of_point

    def earlier(self, stage: str, outputs: dict[str, str]) -> Callable[[Wildcards], list[Path]]:
        """The receipts of the point's stages before this one, and those of their `outputs` that it reads."""

        def of_point(wildcards: Wildcards) -> list[Path]:
            self.digest(stage)(wildcards)
            study, point = Study(wildcards.study), self._plan(wildcards.study).point(wildcards.point)
            stages = list(point.stages if point else ())
            before = stages[: stages.index(stage)]
            read = [study.run(wildcards.point) / outputs[name] for name in before if name in outputs]
            return [
                *self.approved(wildcards),
                *(study.receipt(wildcards.point, name) for name in before),
                *read,
            ]

        return of_point

    def receipts(self, wildcards: Wildcards) -> list[Path]:
        return self.approved(wildcards) + self._receipts(Study(wildcards.study), self._plan(wildcards.study))

    def plan_digest(self, wildcards: Wildcards) -> str:
        self._plan(wildcards.study)
        return files.digest(files.sha256(Study(wildcards.study).plan), self.request_digest(wildcards))

    def start(self, jobs: Iterable[Any]) -> None:
        own_engines()
        for name in sorted({name for job in jobs if (name := job.wildcards.get("study"))}):
            self._locks[name] = lock.acquire(study := Study(name))
            # A plan that is made or remade in this run is approved by its own job.
            if self.config.approve and study.plan.is_file() and (plan := Plan.of(study)).status == "ready":
                approval.approve(study, plan)

    def mark_failures(self) -> None:
        for name in self._locks:
            if Study(name).plan.is_file():
                summary.mark_failures(Study(name))

    def _studies(self) -> list[Study]:
        if self.config.study:
            request_file(Study(self.config.study))
            return [Study(self.config.study)]
        names = dict.fromkeys(path.stem for path in request_files(Path()))
        for name in names:
            if not re.fullmatch(NAME, name):
                self._notices[name] = f"The request '{name}' was skipped; rename it. {NAME_RULE}"
        if not names:
            self._notices[""] = "There are no requests. Write one in config/requests/NAME.txt."
        return [Study(name) for name in names if re.fullmatch(NAME, name)]

    def _plan(self, name: str) -> Plan:
        self._checkpoint(name)
        return Plan.of(Study(name))

    def _may_run(self, study: Study, plan: Plan) -> bool:
        return (self.config.approve and plan.status == "ready") or approval.is_approved(study, plan)

    def _receipts(self, study: Study, plan: Plan) -> list[Path]:
        """All of them, because Snakemake would not remake a missing one if later files exist."""
        return [study.receipt(point.name, stage) for point in plan.points for stage in point.stages]


def _notice(plan: Plan) -> str:
    if plan.status == "ready":
        return (
            f"{plan.name} awaits approval: `deckwright approve {plan.name}`, or add `--config approve=yes`."
        )
    if plan.status == "refused":
        return f"{plan.name} is refused: " + " ".join(reason.text for reason in plan.reasons)
    questions = " ".join(question.text for question in plan.questions)
    return f"{plan.name} awaits an answer (`deckwright answer {plan.name} TEXT`): {questions}"
