"""`deckwright score`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckwright.cli.output import JsonOption, print_json, reporting_errors

if TYPE_CHECKING:
    from deckwright.bench.scoring import TallyScore


def score(
    candidate: Annotated[
        Path, typer.Argument(metavar="CANDIDATE_DIR", help="The folder of the run to judge.")
    ],
    reference: Annotated[Path, typer.Argument(metavar="REFERENCE_DIR", help="The folder of the right run.")],
    track: Annotated[str, typer.Option("--track", metavar="TRACK", help="edit, repair or reproduce.")],
    as_json: JsonOption = False,
) -> None:
    """Give the Composite Metric Score of one transport run against another."""
    from deckwright.bench import scoring
    from deckwright.study import config

    with reporting_errors(as_json):
        result = scoring.score(candidate, reference, track, config.load(Path()))
    lines = [line for tally in result.tallies for line in _described(tally)]
    lines += [f"EX is 0: {reason}" for reason in result.reasons]
    lines.append(
        f"CMS {result.cms:.4f} (EX {result.ex}, PF {result.pf:.4f}) on the {result.track} track: "
        f"{'solved' if result.solved else 'not solved'}. Strict pass: {'yes' if result.strict else 'no'}."
    )
    typer.echo("\n".join(lines), err=as_json)
    if as_json:
        print_json(result.as_json())


def _described(tally: "TallyScore") -> list[str]:
    if tally.candidate is None:
        return [f"{tally.reference}: missing"]
    name = tally.reference + (f" (as {tally.candidate})" if tally.candidate != tally.reference else "")
    parts = f"shape {tally.shape:.3f}, integral {tally.integral:.3f}, peak {tally.peak:.3f}"
    chi2 = "no χ²" if tally.chi2 is None else f"χ² {tally.chi2:.4g} over {tally.chi2_bins:,} bins"
    return [f"{name}: PF {tally.pf:.4f} ({parts}); {chi2}", *(f"    {note}" for note in tally.notes)]
