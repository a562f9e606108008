"""`deckwright check` and `deckwright tally`."""

import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckwright.cli.output import JsonOption, print_json, reporting_errors
from deckwright.errors import DeckwrightError, UsageError
from deckwright.resources import CONFIG_FILE

if TYPE_CHECKING:
    from deckwright.phits import Deck, Finding, Limits

PlotOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Draw it as .png, .pdf or .svg.")]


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


def deck_limits() -> "Limits":
    from deckwright.phits import Limits

    # Validating a config takes a fifth of a check's time, so that is done only if there is one.
    if not CONFIG_FILE.is_file():
        return Limits()
    from deckwright.study.config import load

    return Limits(**load(Path()).limits.model_dump(include={"deck_bytes", "include_depth", "tally_bins"}))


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


def tally(
    file: Annotated[Path, typer.Argument(help="A tally file, or a _dmp file beside its tally.")],
    plot: PlotOption = None,
) -> None:
    """Print a PHITS tally as CSV."""
    from deckwright import phits
    from deckwright.report.text import cell

    with reporting_errors(False):
        if "_dmp" in file.name and not _starts_with_header(file):
            if plot:
                raise UsageError(
                    "A dump lists particles and cannot be plotted. Name the tally file beside it."
                )
            table = phits.read_dump(file)
        else:
            result = phits.read_tally(file, deck_limits())
            if plot:
                from deckwright.phits.plots import plot_tally

                plot_tally(result, plot)
            table = result.frame()
            if table.empty:
                typer.echo(f"This [{result.spec.kind}] file holds no numbers.", err=True)
            elif table["rel_err"].isna().all():
                typer.echo(
                    "rel_err is empty: these errors are kept in an _err file, which is absent.", err=True
                )
    for name in table.select_dtypes(exclude="number"):
        table[name] = table[name].map({label: cell(label) for label in table[name].unique()})
    table.rename(columns=cell).to_csv(sys.stdout, index=False, float_format="%.10g", lineterminator="\n")


def _starts_with_header(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(16).lstrip(b"\xef\xbb\xbf ").startswith(b"[")
