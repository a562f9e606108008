"""What the study commands do: start the workflow, and say where the study stands."""

import sys
from pathlib import Path
from typing import Any, NoReturn

import typer
from rich.prompt import Confirm

from deckwright.cli import dialogue, display
from deckwright.cli.launch import Launcher
from deckwright.cli.output import console, print_json
from deckwright.errors import DeckwrightError, UsageError
from deckwright.study import answering, approval, status
from deckwright.study.intake import Intake
from deckwright.study.paths import Study, stored_studies
from deckwright.study.plan import Plan
from deckwright.study.requests import Options

_EXIT_STATUS = {"ready": 0, "done": 0, "failed": 1, "clarify": 3, "refused": 4, "awaiting_approval": 5}


class Front:
    def __init__(self, folder: Path, extra: list[str], as_json: bool, cores: int | None) -> None:
        self.folder = folder.expanduser().absolute()
        self.as_json = as_json
        self.console = console(stderr=as_json)
        self.workflow = Launcher(self.folder, extra, cores)
        self.intake = Intake(self.folder, self.workflow.config)

    def plan(self, study: Study, approve: bool = False) -> NoReturn:
        self.workflow.plan(study, final=True)
        if not study.plan.is_file():
            raise typer.Exit  # a dry run
        self._clarify(study)
        plan = Plan.of(study)
        if approve and plan.status == "ready" and not self.workflow.dry:
            approval.approve(study, plan)
        display.plan(self.console, study, plan)
        self._end(study, status=plan.status, reasons=[reason.model_dump() for reason in plan.reasons])

    def run(self, study: Study, yes: bool) -> NoReturn:
        yes = yes or self.workflow.config.approve
        if yes and not self.workflow.dry:
            self._run_unasked(study)
        self.workflow.plan(study)
        self._clarify(study)
        plan = Plan.of(study)
        approved = approval.is_approved(study, plan)
        display.plan(self.console, study, plan, decks=not (yes or approved))
        if plan.status != "ready":
            self._end(study)
        if self.workflow.dry:
            self.workflow.run(study)
            self._end(study)
        if not (
            approved or (sys.stdin.isatty() and Confirm.ask("Run it?", console=self.console, default=False))
        ):
            self._end(study, status="awaiting_approval")
        approval.approve(study, plan)
        try:
            self.workflow.run(study)
        except UsageError:
            raise
        except DeckwrightError as error:
            self._end_failed(study, error)
        if (plan := Plan.of(study)).status == "ready" and not approval.is_approved(study, plan):
            self.console.print("The study changed after it was shown, so it was not run.")
            self._end(study, status="awaiting_approval")
        self._end(study)

    def _run_unasked(self, study: Study) -> NoReturn:
        """With nobody to ask in between, one start of the workflow both plans and runs."""
        shown: list[Plan] = []

        def show() -> None:
            shown.append(plan := Plan.of(study))
            display.plan(self.console, study, plan, decks=False)

        try:
            self.workflow.plan_and_run(study, show)
        except DeckwrightError as error:
            if isinstance(error, UsageError) or not shown:
                raise
            self._end_failed(study, error)
        if not shown:  # the user's options named other targets
            self.workflow.plan(study)
            show()
        if shown[0].status == "ready":  # with nothing to do, the workflow has not approved it
            approval.approve(study, shown[0])
        elif self._clarify(study) and Plan.of(study).status == "ready":
            self._run_unasked(study)
        self._end(study)

    def _end_failed(self, study: Study, error: DeckwrightError) -> NoReturn:
        if status.describe(study)["status"] == "failed":
            self._end(study)
        self._end(study, status="failed", report=None, reasons=[{"code": "workflow", "text": str(error)}])

    def answer(self, study: Study, text: str) -> NoReturn:
        self.workflow.plan(study)
        answering.answer(study, text, Plan.of(study).questions, self.workflow.config)
        self.plan(study)

    def _clarify(self, study: Study) -> bool:
        """In a terminal, ask the open questions one by one. Whether any was answered."""
        answered = False
        while not self.workflow.dry and (
            dialogue.take_answer(self.console, study, self.workflow.config) or self._take_consent(study)
        ):
            self.workflow.plan(study)
            answered = True
        return answered

    def _take_consent(self, study: Study) -> bool:
        """In a terminal, offer a model's deck to a user who has not yet said yes or no to one."""
        options, config = Options.of(study), self.workflow.config
        if not (sys.stdin.isatty() and self.console.file.isatty()) or options.compose is not None:
            return False
        if not Plan.of(study).composable:
            return False

        def agrees(question: str) -> bool:
            return Confirm.ask(question, console=self.console, default=False)

        trial = f"{config.trial.histories:,} histories, {config.trial.seconds:g} s at most"
        try:
            if not agrees("This is beyond what code can write. May the language model write the deck?"):
                return False
            tried = options.within(config).trial_runs or (
                options.trial_runs is None
                and agrees(f"May its decks run briefly before you see one ({trial})?")
            )
        except (EOFError, KeyboardInterrupt):
            return False
        self.intake.choose(study, compose=True, trial_runs=tried)
        return True

    def show(self, study: Study) -> NoReturn:
        # A finished study is shown as it ran, whatever today's Deckwright would make of its request.
        if status.overview(study)["status"] != "done":
            self.workflow.plan(study, unless_running=True)
        display.plan(self.console, study, Plan.of(study))
        self._end(study)

    def list(self) -> None:
        studies = [status.overview(study) for study in stored_studies(self.folder)]
        if self.as_json:
            print_json({"studies": studies})
        else:
            display.studies(self.console, studies)

    def _end(self, study: Study, **overrides: Any) -> NoReturn:
        described = status.describe(study) | overrides
        display.outcome(self.console, study, described)
        if self.as_json:
            print_json(described)
        raise typer.Exit(_EXIT_STATUS[described["status"]])
