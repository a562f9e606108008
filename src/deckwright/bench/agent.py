"""An external agent as a method: a command that works in a folder which holds the task and nothing else."""

import os
from pathlib import Path

from pydantic import ValidationError

from deckwright.bench.answers import Answer
from deckwright.bench.tasks import DECK, Given
from deckwright.errors import TimeLimitError
from deckwright.phits.syntax.text import printable
from deckwright.resources import render
from deckwright.schema import complaints
from deckwright.study import files, programs
from deckwright.study.config import Config
from deckwright.transport.compose.trace import Spent

_TASK, _ANSWER, _USAGE = "task.txt", "answer.inp", "usage.json"
_TRY_AGAIN = os.EX_TEMPFAIL
_OF_THE_GRID = ("PWD", "OLDPWD", "DECKWRIGHT_WARM_SOCKET", "DECKWRIGHT_STARTED")
_LAST_WORDS = 500  # characters


def answer(command: list[str], given: Given, config: Config, log: Path) -> Answer:
    seconds = config.bench.agent_seconds
    with programs.scratch(log, seconds / 60) as runner:
        folder = runner.folder
        files.write(folder / _TASK, render("prompts/agent.txt.j2", given=given, deck=DECK, answer=_ANSWER))
        if given.deck is not None:
            files.write(folder / DECK, given.deck)
        variables = {name: value for name, value in os.environ.items() if name not in _OF_THE_GRID}
        try:
            # Unlike an engine, it keeps the user's HOME, where its login is.
            status = runner.run(
                ["/usr/bin/env", f"HOME={Path.home()}", *command], variables, stdin=folder / _TASK
            )
        except TimeLimitError:
            return _left_in(folder, f"It was ended after {seconds:g} s (bench.agent_seconds).", config)
        said = (
            f"It ended with status {status.exit_status}. {printable(runner.output()[-_LAST_WORDS:])}".strip()
        )
        if status.exit_status == _TRY_AGAIN:
            return Answer(status="unreachable", details=[said])
        return _left_in(folder, said, config)


def _left_in(folder: Path, ending: str, config: Config) -> Answer:
    details, spent = [ending], Spent()
    if (usage := folder / _USAGE).is_file():
        try:
            spent = Spent.model_validate_json(usage.read_bytes())
        except ValidationError as error:
            details.append(f"Its {_USAGE} is left out: {next(complaints(error))}")
    if not (path := folder / _ANSWER).is_file() or path.stat().st_size > config.limits.deck_bytes:
        lack = f"Its {_ANSWER} is past limits.deck_bytes." if path.is_file() else f"It wrote no {_ANSWER}."
        return Answer(status="no_deck", details=[lack, *details], spent=spent)
    deck = path.read_text(encoding="utf-8-sig", errors="replace")
    return Answer(status="answered", details=details, deck=deck, spent=spent)
