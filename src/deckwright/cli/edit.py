"""`deckwright edit`."""

from pathlib import Path
from typing import Annotated

import typer

from deckwright.cli.assisting import LlmOption, TraceOption, TrialOption, assisted
from deckwright.cli.decks import deck_limits
from deckwright.cli.outcome import OutOption, finish
from deckwright.cli.output import JsonOption, reporting_errors
from deckwright.errors import UsageError


def edit(
    deck: Annotated[Path, typer.Argument(help="A PHITS deck. It and its includes are never changed.")],
    text: Annotated[str, typer.Argument(help="What to change, in plain language.")],
    out: OutOption = None,
    llm: LlmOption = None,
    trial_runs: TrialOption = False,
    trace: TraceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Change a PHITS deck as an instruction says, and show the diff."""
    from deckwright.phits import read_deck
    from deckwright.study import config, requests
    from deckwright.transport import edit as editing

    with reporting_errors(as_json):
        if not deck.is_file():
            raise UsageError(f"There is no file {deck}. Give the deck first, and then the instruction.")
        text = text.encode(errors="replace").decode()
        requests.check_size(len(text.encode()), config.load(Path()))
        outcome = editing.edit(read_deck(deck, deck_limits()), text)
        outcome = assisted(outcome, text, llm, trial_runs, trace, out)
    finish(outcome, out, as_json, "Reword the instruction, and give it again.")
