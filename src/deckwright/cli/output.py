"""Where a command's words go. With `--json`, standard output is one JSON object and nothing else."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer
from rich.console import Console

from deckwright.errors import DeckwrightError, RefusedError, described

JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object; all else goes to stderr.")]


def console(stderr: bool) -> Console:
    """A console that prints users' text as it is, never as markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(document: dict[str, Any]) -> None:
    print(json.dumps(document, indent=2))


@contextmanager
def reporting_errors(as_json: bool) -> Iterator[None]:
    """Turn an expected failure into its message and exit status."""
    try:
        yield
    except (DeckwrightError, OSError) as error:
        text = described(error)
        console(stderr=True).print(f"Error: {text}", style="red", soft_wrap=True)
        refused = isinstance(error, RefusedError)
        if as_json:
            reason = {"code": getattr(error, "code", "error"), "text": text}
            nothing: dict[str, Any] = {
                "name": None,
                "domain": None,
                "spec": None,
                "report": None,
                "questions": [],
                "points": [],
            }
            print_json({**nothing, "status": "refused" if refused else "failed", "reasons": [reason]})
        raise typer.Exit(getattr(error, "exit_status", 1)) from error
