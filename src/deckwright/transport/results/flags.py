"""What should make a reader doubt a result that passed its checks."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from deckwright.phits.output.axes import Series
from deckwright.transport.results.scores import Score

_LARGE_ERROR, _GOOD_ERROR = 0.1, 0.05


class Flag(NamedTuple):
    code: str
    text: str


def of_run(histories: int, planned: int, lost: int, warnings: list[str]) -> Iterator[Flag]:
    if lost:
        yield Flag(
            "lost_particles",
            f"{lost:,} particles were lost in {histories:,} histories, and what they would have scored is "
            "missing. Look for gaps or overlaps between cells: `deckwright check DECK --plot FILE.png`.",
        )
    if histories < planned:
        yield Flag(
            "stopped_early",
            f"The run ended cleanly after {histories:,} of {planned:,} histories, as with `stdcut`, "
            "`timeout` or an edit of batch.out. The results are those of the histories that ran.",
        )
    yield from (Flag("engine_warning", f"The engine said: {warning}") for warning in warnings)


def of_tally(score: Score) -> Iterator[Flag]:
    if not any(series.values.any() for series in score.tally.series):
        yield Flag(
            "all_zero",
            f"{score.file} is zero in every bin. Check that its particles reach its region within its energy "
            "range; if few do, run more histories.",
        )
        return
    by_particle: dict[str, list[Series]] = {}
    for series in score.tally.series:
        by_particle.setdefault(series.particle, []).append(series)
    errors = {particle: _typical_error(every) for particle, every in by_particle.items()}
    if poor := [particle for particle, error in errors.items() if error > _LARGE_ERROR]:
        worst = max(errors.values())
        which = f" for {', '.join(poor)}" if len(by_particle) > 1 else ""
        yield Flag(
            "large_errors",
            f"{score.file} has large statistical errors{which}: {worst:.0%} in bins that matter. About "
            f"{math.ceil((worst / _GOOD_ERROR) ** 2):,} times the histories, or wider bins, would "
            f"bring them to {_GOOD_ERROR:.0%}.",
        )


def _typical_error(every: list[Series]) -> float:
    """Every region counts. Along a curve or over a map, a thin tail may be noisy: half the total decides."""
    values = np.abs(np.concatenate([series.values.ravel() for series in every]))
    errors = np.nan_to_num(np.concatenate([series.errors.ravel() for series in every]))
    if all(axis.edges is None for axis in every[0].axes):
        return float(errors.max())
    order = errors.argsort()
    share = values[order].cumsum()
    return float(errors[order][np.searchsorted(share, share[-1] / 2)])
