"""`deckwright repair`."""

from pathlib import Path
from typing import Annotated

import typer

from deckwright.cli.assisting import LlmOption, TraceOption, TrialOption, assisted
from deckwright.cli.decks import deck_limits
from deckwright.cli.outcome import OutOption, finish
from deckwright.cli.output import JsonOption, reporting_errors
from deckwright.errors import RefusedError, UsageError

_HOW_TO_ANSWER = (
    "Run the command again with the answers. 'LINE=keep' leaves a line as it is; 'LINE=' removes it."
)


def repair(
    deck: Annotated[Path, typer.Argument(help="A PHITS deck. It is never changed.")],
    out: OutOption = None,
    log: Annotated[
        Path | None, typer.Option(metavar="FILE", help="What PHITS printed, or its phits.out.")
    ] = None,
    answer: Annotated[
        list[str] | None, typer.Option(metavar="KEY=TEXT", help="Answer a question; may be repeated.")
    ] = None,
    llm: LlmOption = None,
    trial_runs: TrialOption = False,
    trace: TraceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Mend a PHITS deck with the smallest changes, and ask where information is gone."""
    from deckwright.phits import read_deck
    from deckwright.phits.syntax.text import decode
    from deckwright.transport import repair as repairing

    with reporting_errors(as_json):
        limits = deck_limits()
        if log and log.stat().st_size > limits.deck_bytes:
            text = f"{log} is past the limit of {limits.deck_bytes:,} bytes. Give only its messages."
            raise RefusedError("log-too-large", text)
        printed = decode(log.read_bytes()) if log else ""
        outcome = repairing.repair(read_deck(deck, limits), printed, dict(map(_parted, answer or ())))
        outcome = assisted(outcome, None, llm, trial_runs, trace, out, log)
    finish(outcome, out, as_json, _HOW_TO_ANSWER, (log,) if log else ())


def _parted(answer: str) -> tuple[str, str]:
    key, mark, text = answer.partition("=")
    if not mark:
        raise UsageError(f"'{answer}' names no question. Write KEY=TEXT, as in --answer 7.e0=150.")
    return key.strip(), text
