"""What the study commands do: store the request, start the workflow, and say where the study stands."""

import re
import sys
from pathlib import Path
from typing import Any, NoReturn

import typer
from rich.prompt import Confirm

from deckwright.cli import dialogue, display
from deckwright.cli.launch import Launcher
from deckwright.cli.output import console, print_json
from deckwright.errors import DeckwrightError, RefusedError, UsageError
from deckwright.request.common import NAME, NAME_RULE
from deckwright.study import answering, approval, files, lock, requests, specs, status, watch
from deckwright.study.paths import DECK, SPEC, TEXT, Study, request_files
from deckwright.study.plan import Plan
from deckwright.study.requests import Options

_EXIT_STATUS = {"ready": 0, "done": 0, "failed": 1, "clarify": 3, "refused": 4, "awaiting_approval": 5}

_KINDS = {".yaml": SPEC, ".yml": SPEC, ".txt": TEXT, ".md": TEXT, "": TEXT}
_KINDS |= dict.fromkeys((".inp", ".in", ".i", ".pht", ".phits"), DECK)
# Some keep their decks as .txt. Only comments may stand above the first section, so that no request is lost.
_DECK_START = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s*(?:[$#!]|file *=).*\n)*\s*\[([a-z ]+)\]", re.I)


def _kind(file: Path) -> str:
    if not (kind := _KINDS.get(file.suffix.lower())):
        raise UsageError(f"{file} is not a request (.txt), a spec (.yaml) or a PHITS deck (.inp).")
    return DECK if kind == TEXT and file.is_file() and _starts_as_deck(file) else kind


def _starts_as_deck(file: Path) -> bool:
    try:
        with file.open("rb") as stream:
            found = _DECK_START.match(stream.read(20_000))
    except OSError:  # reading it as a request says why
        return False
    return bool(found and found[1].replace(b" ", b"").lower() in (b"title", b"parameters", b"source"))


class Front:
    def __init__(self, folder: Path, extra: list[str], as_json: bool, cores: int | None) -> None:
        self.folder = folder.expanduser().absolute()
        self.as_json = as_json
        self.console = console(stderr=as_json)
        self.workflow = Launcher(self.folder, extra, cores)

    def stored(self, name: str) -> Study:
        requests.request_file(study := self._named(name))
        return study

    def submit(
        self,
        text: str | None,
        file: Path | None,
        name: str | None,
        llm: str | None,
        engine: str | None,
        compose: bool | None = None,
        trial_runs: bool | None = None,
    ) -> Study:
        """The study that a command line speaks of, stored if it is new."""
        self.workflow.config.profile(llm)  # an unknown one is refused before anything is stored
        if text is None and not file and name:
            study = self.stored(name)
        elif file and _kind(file) == DECK:
            study = self._submit_deck(file, name, (text or "").encode(errors="replace").decode().strip())
        elif (text is None) == (file is None):
            raise UsageError(
                "Give the request as text or with --file, not both; or take up a study with --name."
            )
        else:
            study = self._submit_request(text, file, name)
        self._choose(study, llm=llm or None, engine=engine, compose=compose, trial_runs=trial_runs)
        return study

    def _choose(self, study: Study, **options: object) -> None:
        if chosen := {option: value for option, value in options.items() if value is not None}:
            with lock.acquire(study):
                Options.of(study).model_copy(update=chosen).save(study)

    def _submit_request(self, text: str | None, file: Path | None, name: str | None) -> Study:
        suffix = _kind(file) if file else TEXT
        if file and file.is_file():
            requests.check_size(file.stat().st_size, self.workflow.config)
        content = files.read_text(file) if file else f"{text}\n".encode(errors="replace").decode()
        requests.check_size(len(content.encode()), self.workflow.config)
        if not content.strip():
            raise UsageError('The request is empty. Try: deckwright plan "top pairs at 13 TeV"')
        study = self._named(name if name is not None else self._name_of(content, file, suffix))
        with lock.acquire(study):
            requests.store(study, content, suffix, file.parent if file else Path())
        return study

    def _submit_deck(self, file: Path, name: str | None, instruction: str) -> Study:
        from deckwright.transport import own_deck

        stem = re.sub(r"[^A-Za-z0-9]+", "_", file.stem).strip("_")[:60] or "deck"
        if self._is_stored(file) and name in (None, file.stem) and not instruction:
            return self._named(file.stem)
        if not file.is_file():
            raise UsageError(f"There is no file {file}.")
        requests.check_size(len(instruction.encode()), self.workflow.config)
        (_, deck), *attachments = own_deck.gather(file, self.workflow.config).items()
        # Most decks are called phits.inp, so the name tells their folders apart.
        mark = files.digest(str(file.resolve()), *instruction.split())[:6]
        study = self._named(name if name is not None else f"{stem}_{mark}")
        with lock.acquire(study):
            requests.store_deck(study, deck, dict(attachments), instruction)
        return study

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
        self._choose(study, compose=True, trial_runs=tried)
        return True

    def show(self, study: Study) -> NoReturn:
        self.workflow.plan(study, unless_running=True)
        display.plan(self.console, study, Plan.of(study))
        self._end(study)

    def list(self) -> None:
        names = sorted({path.stem for path in request_files(self.folder) if re.fullmatch(NAME, path.stem)})
        studies = [self._listed(Study(name, self.folder)) for name in names]
        if self.as_json:
            print_json({"studies": studies})
        else:
            display.studies(self.console, studies)

    def _listed(self, study: Study) -> dict[str, Any]:
        if not study.plan.is_file() or watch.has_changed(study):
            return {
                "name": study.name,
                "domain": None,
                "status": "unplanned",
                "approved": False,
                "report": None,
            }
        described = status.describe(study)
        return {key: described[key] for key in ("name", "domain", "status", "approved", "report")}

    def _named(self, name: str) -> Study:
        if not re.fullmatch(NAME, name):
            raise RefusedError("unsafe_name", f"{name!r} is not a safe name. {NAME_RULE}")
        return Study(name, self.folder)

    def _is_stored(self, file: Path) -> bool:
        return file.resolve() in [path.resolve() for path in request_files(self.folder)]

    def _name_of(self, content: str, file: Path | None, suffix: str) -> str:
        if file and self._is_stored(file):
            return file.stem
        if file and suffix == SPEC:
            return str(specs.read(file).get("output", f"spec_{files.digest(content)[:6]}"))
        return requests.name_for(content)

    def _end(self, study: Study, **overrides: Any) -> NoReturn:
        described = status.describe(study) | overrides
        display.outcome(self.console, study, described)
        if self.as_json:
            print_json(described)
        raise typer.Exit(_EXIT_STATUS[described["status"]])
