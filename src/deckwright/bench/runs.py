"""The benchmark's simulations. A run is named after its deck and engine, so identical ones happen once."""

import shutil
from functools import cached_property
from pathlib import Path

from filelock import FileLock

from deckwright.bench import scoring
from deckwright.bench.scoring import Score
from deckwright.bench.tasks import DECK, Task
from deckwright.errors import EngineError, RefusedError, UsageError
from deckwright.phits import Deck, check, parse_deck
from deckwright.resources import CONFIG_FILE
from deckwright.study import files, programs
from deckwright.study.config import Config, TrialLimits
from deckwright.transport import deck_files, edit, engines, trial
from deckwright.transport.spec import DeckEdit

_RECEIPT, _FAILURE = f"{engines.STAGE}.json", "failure.json"


class Runs:
    def __init__(self, folder: Path, config: Config) -> None:
        self.folder, self.config = folder, config
        self.engine = engines.chosen(config.bench.engine, config)

    def score(self, deck: str, task: Task) -> Score:
        reference = self.reference(task)
        return scoring.score(self.candidate(deck, task), reference, task.track, self.config)

    def reference(self, task: Task) -> Path:
        folder = self.of(task.reference)
        if why := failure(folder):
            raise UsageError(f"The reference of {task.id} does not run. {why} Mend it in its task file.")
        return folder

    def candidate(self, deck: str, task: Task) -> Path:
        """It runs as many histories as the reference, so that no method chooses its noise or cost."""
        return self.of(_sized(deck, deck_files.histories(parse(task.reference, self.config)), self.config))

    def of(self, deck: str) -> Path:
        """The folder of the deck's run, which may have failed."""
        folder = self.folder / files.digest(deck, self._identity)
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not self._has_ended(folder):
                shutil.rmtree(folder, ignore_errors=True)
                self._run(deck, folder)
        return folder

    @cached_property
    def _identity(self) -> object:
        return [engines.identity(self.engine, self.config), self.config.limits.model_dump()]

    def _has_ended(self, folder: Path) -> bool:
        failed = files.read_json(folder / _FAILURE)
        if failed.get("status") == "timed_out":
            return bool(failed["seconds"] >= self.config.bench.run_seconds)
        return bool(failed) or (folder / _RECEIPT).is_file()

    def _run(self, deck: str, folder: Path) -> None:
        whole = TrialLimits(histories=self.config.limits.histories, seconds=self.config.bench.run_seconds)
        with programs.temporary_folder() as alone:  # with nothing beside it that it could read
            files.write(alone / DECK, deck)
            ended = trial.run(
                alone / DECK, folder, self.config.model_copy(update={"trial": whole}), self.engine
            )
        # That is no fault of the deck, so it must not be kept as its result.
        if killed := [each.text for each in ended.problems if programs.KILLED in each.text]:
            shutil.rmtree(folder)
            raise EngineError(killed[0])
        if ended.status == "timed_out":  # a trial would advise its own settings
            text = f"It did not end in {whole.seconds:g} s. Raise bench.run_seconds in {CONFIG_FILE}."
            files.write_json(folder / _FAILURE, ended.as_json() | {"problems": [{"text": text}]})


def failure(folder: Path) -> str:
    """Why a run failed; empty if it did not."""
    return " ".join(problem["text"] for problem in files.read_json(folder / _FAILURE).get("problems", ()))


def parse(deck: str, config: Config) -> Deck:
    """Nothing lies beside a task's deck, so no file that it names is read."""
    limits = deck_files.limits(config.model_copy(update={"confine_paths": True}))
    return parse_deck(deck, Path("/dev/null", DECK), limits)


def text_of(deck: Deck) -> str:
    return deck.to_bytes().decode(errors="replace")


def _sized(text: str, histories: int, config: Config) -> str:
    """A faulty deck stays as it is, since an edit could mend it."""
    try:
        deck = parse(text, config)
    except RefusedError:
        return text
    if deck_files.histories(deck) == histories or any(each.severity == "error" for each in check(deck)):
        return text
    return text_of(edit.apply(deck, [DeckEdit(what="histories", value=histories)]).deck)
