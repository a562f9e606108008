"""Showing and writing what `edit` and `repair` made of a deck."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from deckwright.cli.output import console, print_json, reporting_errors

if TYPE_CHECKING:
    from deckwright.transport.outcome import Outcome

OutOption = Annotated[
    Path | None,
    typer.Option("-o", "--output", metavar="OUT", help="Write the new deck here; without it, only show."),
]
_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan"}


def finish(
    outcome: "Outcome",
    out: Path | None,
    as_json: bool,
    how_to_answer: str = "",
    also_read: tuple[Path, ...] = (),
) -> NoReturn:
    """Write OUT if nothing is left open, show the outcome, and exit with its status."""
    from deckwright.phits.syntax.text import printable
    from deckwright.transport.outcome import EXIT_STATUS

    with reporting_errors(as_json):
        written = outcome.write(out, also_read) if out and outcome.status == "done" else []
    out = out if written else None
    screen = console(stderr=as_json)

    def say(text: str, style: str | None = None) -> None:
        screen.print(printable(text), style=style, soft_wrap=True)

    for line in outcome.diff(out).splitlines():
        say(line, _DIFF_STYLES.get(line[:1]))
    for change in outcome.changes:
        say(f"{change.place}: {'a guess: ' * change.guess}{change.explanation}")
    for note in outcome.notes:
        say(f"Note: {note}", "dim")
    for reason in outcome.refusals:
        say(f"Refused: {reason.text}", "red")
    for reason in outcome.failures:
        say(f"Error: {reason.text}", "red")
    for question in outcome.questions:
        say("".join(f"{place}: " for place in question.places[:1]) + f"Question: {question.text}", "yellow")
        if question.quote:
            say(f"    | {question.quote}")
        for choice in question.choices:
            say(f"    - {choice}")
        if question.key:
            say(f"    Answer with --answer {shlex.quote(question.key + '=...')}")
    if outcome.questions and how_to_answer:
        say(how_to_answer)
    if written:
        includes = f", which includes {', '.join(map(str, written[1:]))}" if written[1:] else ""
        say(f"Wrote {written[0]}{includes}{'' if outcome.changed else ', with no change'}.")
    elif outcome.status != "done":
        say("Nothing was written.")
    else:
        say("Add -o FILE to write the new deck." if outcome.changed else "There is nothing to change.")
    if as_json:
        paths = [printable(str(path.absolute())) for path in written]
        print_json({**outcome.as_json(out), "deck": next(iter(paths), None), "includes": paths[1:]})
    raise typer.Exit(EXIT_STATUS[outcome.status])
