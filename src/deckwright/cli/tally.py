"""`deckwright tally`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckwright.cli.decks import PlotOption, deck_limits
from deckwright.cli.output import reporting_errors
from deckwright.errors import UsageError

if TYPE_CHECKING:
    pass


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
