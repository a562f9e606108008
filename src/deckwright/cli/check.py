"""`deckwright check`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckwright.cli.decks import PlotOption, deck_limits
from deckwright.cli.output import JsonOption, print_json, reporting_errors
from deckwright.errors import DeckwrightError, UsageError

if TYPE_CHECKING:
    from deckwright.phits import Deck, Finding, Limits


def check(
    decks: Annotated[list[Path], typer.Argument(help="PHITS decks, or phits.out files with an input echo.")],
    explain: Annotated[
        bool, typer.Option("--explain", help="Say what each deck simulates and scores.")
    ] = False,
    plot: PlotOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find mistakes in PHITS decks without running them."""
    from deckwright import phits
    from deckwright.phits.syntax.text import printable

    with reporting_errors(as_json):
        if plot and len(decks) > 1:
            raise UsageError("--plot draws one deck. Name only one.")
        limits = deck_limits()
    found: list[Finding] = []
    status = 0
    for path in decks:
        deck, findings, own_status = _checked(path, limits)
        found += findings
        status = max(status, own_status)
        for finding in findings:
            typer.echo(str(finding), err=as_json)
        if deck and explain:
            typer.echo(phits.explain(deck), err=as_json)
        if deck and plot:
            from deckwright.phits.plots import plot_geometry

            try:
                plot_geometry(deck, plot)
            except (DeckwrightError, OSError) as error:
                typer.echo(printable(f"Error: {plot} was not drawn. {error}"), err=True)
                status = max(status, getattr(error, "exit_status", 1))
    counts = Counter[str](finding.severity for finding in found)
    totals = [_counted(counts[severity], severity) for severity in ("error", "warning", "note")]
    typer.echo(f"{_counted(len(decks), 'deck')} checked: {', '.join(totals)}.", err=as_json)
    if as_json:
        print_json({"findings": [finding.as_json() for finding in found]})
    raise typer.Exit(status)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _checked(path: Path, limits: "Limits") -> "tuple[Deck | None, list[Finding], int]":
    """A deck that cannot be read is one more finding, so that the others are still checked."""
    from deckwright import phits
    from deckwright.phits.syntax.includes import DeckRefusedError, top_of

    try:
        deck = phits.read_deck(path, limits)
    except DeckRefusedError as refusal:
        return None, [refusal.finding], refusal.exit_status
    except OSError as error:
        message = f"This file cannot be read: {error.strerror}. Check its name."
        return None, [phits.Finding("error", "unreadable", message, top_of(path))], 1
    findings = phits.check(deck)
    return deck, findings, int(any(finding.severity == "error" for finding in findings))
