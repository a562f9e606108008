"""What the commands on PHITS files share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckwright.resources import CONFIG_FILE

if TYPE_CHECKING:
    from deckwright.phits import Limits

PlotOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Draw it as .png, .pdf or .svg.")]


def deck_limits() -> "Limits":
    from deckwright.phits import Limits

    # Validating a config takes a fifth of a check's time, so that is done only if there is one.
    if not CONFIG_FILE.is_file():
        return Limits()
    from deckwright.study.config import load

    return Limits(**load(Path()).limits.model_dump(include={"deck_bytes", "include_depth", "tally_bins"}))
