"""The working folder, to which an agent's paths are confined."""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from deckwright.errors import DeckwrightError, RefusedError, UsageError
from deckwright.phits import Deck, read_deck
from deckwright.phits.findings import Findings
from deckwright.request.common import NAME
from deckwright.study import config
from deckwright.study.background import COMMAND
from deckwright.study.paths import Study
from deckwright.study.requests import Options
from deckwright.transport import deck_files
from deckwright.transport.trial import confinement

_DECK_SUFFIXES = (".inp", ".in", ".i", ".pht", ".phits")


class Workspace:
    """Config is read once, so that a change to it during a session lifts no cap on trials."""

    def __init__(self, folder: Path, trials_allowed: bool) -> None:
        self.trials_allowed = trials_allowed
        self.folder = folder.expanduser().resolve()
        if not self.folder.is_dir():
            raise UsageError(f"There is no folder {folder}. Give -d the folder that holds your decks.")
        # Planning makes trials of its own when a model composes a deck.
        self._settings: dict[str, Any] = {"approve": False, "confine_paths": True}
        self._settings |= {} if trials_allowed else {"trial_runs": False}
        self.config = config.load(self.folder, self._settings)
        self._settings["trial"] = self.config.trial.model_dump()
        self.limits = deck_files.limits(self.config)

    def path(self, name: str) -> Path:
        """With its links followed."""
        if "\0" in name or name.startswith("~"):
            raise UsageError(f"{name!r} is not a usable path. Give one from {self.folder}.")
        if not (path := Path(os.path.realpath(self.folder / name))).is_relative_to(self.folder):
            raise RefusedError(
                "path_outside", f"{name!r} leads outside the working folder, {self.folder}. Copy it there."
            )
        return path

    def file(self, name: str) -> Path:
        if not (path := self.path(name)).is_file():
            raise UsageError(f"There is no file {name!r} in {self.folder}. Give a path from that folder.")
        return path

    def deck(self, name: str) -> Deck:
        return read_deck(self.file(name), self.limits)

    def request(self, name: str) -> Path:
        """A file to plan from. Planning copies the files that a deck reads, so those are confined too."""
        confinement.inputs(self.deck(name), None, findings := Findings())
        for finding in findings.found:
            raise RefusedError("path_outside", f"{name}, line {finding.line}: {finding.message}")
        return self.file(name)

    def new_deck(self, name: str) -> Path:
        """So that no tool replaces a file, or writes a config or an approval."""
        if (path := self.path(name)).suffix.lower() not in _DECK_SUFFIXES:
            raise UsageError(f"{name!r} is not the name of a deck. End it in .inp.")
        if path.exists():
            raise UsageError(f"{name!r} exists, and no tool replaces a file. Give a new name.")
        return path

    def new_trial(self) -> Path:
        (parent := self.path("trials")).mkdir(exist_ok=True)
        return Path(tempfile.mkdtemp(prefix="trial-", dir=parent))

    def refuse_stored_trials(self, name: str) -> None:
        """A study's own --trial-runs outranks config, and was given for the user's words, not an agent's."""
        if self.trials_allowed or not re.fullmatch(NAME, name):
            return
        if Options.of(Study(name, self.folder)).trial_runs:
            raise RefusedError(
                "no_consent",
                f"A change to '{name}' would start trial runs, to which this server has no consent. "
                "Ask the user to make it with `deckwright answer` or `deckwright plan`.",
            )

    def command(self, verb: str, words: list[str], options: dict[str, Any]) -> dict[str, Any]:
        """The JSON of a command. Snakemake needs a process of its own, in which nobody can be asked."""
        arguments = [f"--{option}={value}" for option, value in options.items() if value]
        arguments += [" " * word.startswith("-") + word for word in words]  # text never becomes an option
        settings = [f"{key}={json.dumps(value)}" for key, value in self._settings.items()]
        if any("\0" in argument for argument in arguments):
            raise UsageError("The text holds a NUL character. Remove it.")
        done = subprocess.run(
            [*COMMAND, verb, "--json", *arguments, "--", "--config", *settings],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if not done.stdout:
            raise DeckwrightError(f"`deckwright {verb}` stopped: {done.stderr[-2000:]}")
        result: dict[str, Any] = json.loads(done.stdout)
        if result["name"] is None:  # it came to no study
            raise DeckwrightError(result["reasons"][0]["text"])
        return result
