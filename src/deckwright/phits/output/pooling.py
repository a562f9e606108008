"""One tally from those of independent runs of a deck, as `isumtally = 1` makes it (manual 5.2.2 and 6.8).

The last run's file is the pattern: only its results and its counts are replaced.
"""

import operator
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from deckwright.phits.deck import DEFAULT_LIMITS
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.model.transforms import Array
from deckwright.phits.output.numbers import OutputError
from deckwright.phits.output.sheet import Sheet
from deckwright.phits.output.tally import Tally, read_tally
from deckwright.phits.syntax.includes import Limits

_FOOTER = re.compile(r"^(# (istdev|resc2|resc3|maxcas) *= *)(\S+)", re.M)
_HEADER_END = re.compile(r"^ {0,4}\[ *T *-.*\n", re.M | re.I)


class _Sums(NamedTuple):
    """What adds up over runs. A sample is a history or, with istdev = 1, a batch."""

    weight: float
    samples: float
    scores: Array
    squares: Array


def pool(runs: Sequence[tuple[Path, int]], limits: Limits = DEFAULT_LIMITS) -> dict[str, bytes]:
    """From each run's file and histories, the pooled file and its `_err` file if it has one, by name.

    Runs are read one at a time. The tally must be a plain mean over histories, not a normalised one.
    """
    total: _Sums | None = None
    layout = None
    for path, histories in runs:
        tally = read_tally(path, limits)
        if tally.histories and round(tally.histories) != histories:
            raise OutputError(
                f"{path} holds {tally.histories:,.0f} histories, but its run had {histories:,}."
            )
        sheets = [Sheet(each, tally) for each in (path, *_errors_file(tally))]
        footer = {key: value for _, key, value in _FOOTER.findall(sheets[0].text)}
        batch = footer.get("maxcas") if footer.get("istdev") == "1" else None
        if (own := (_bins(tally), len(sheets), batch)) != (layout := layout or own):
            raise OutputError(
                f"{path} has other bins or batches than {runs[0][0]}, so they cannot be merged."
            )
        samples = float(footer.get("resc3", histories))
        errors = sheets[1].values if sheets[1:] else sheets[0].errors
        sums = _sums(sheets[0].values, errors, float(footer.get("resc2", samples)), samples, tally.spec)
        total = _Sums(*map(operator.add, total, sums)) if total else sums
    assert total is not None
    values, errors = total.scores / total.weight, _errors(total, tally.spec)
    texts = [sheets[0].filled(values, errors), *(sheet.filled(errors, errors) for sheet in sheets[1:])]
    return {
        sheet.path.name: _signed(text, total, len(runs)).encode("latin-1")
        for sheet, text in zip(sheets, texts, strict=True)
    }


def _errors_file(tally: Tally) -> Iterator[Path]:
    path = tally.path.with_stem(f"{tally.path.stem}_err")
    if len(tally.series[0].axes) == 2 and tally.spec.settings.choice("2d-type") != 4 and path.is_file():
        yield path


def _bins(tally: Tally) -> list[object]:
    return [
        (series.particle, axis.name, axis.labels if axis.edges is None else axis.edges.tobytes())
        for series in tally.series
        for axis in (*series.axes, *series.fixed)
    ]


def _counts_pulses(spec: TallySpec) -> bool:
    """Then PHITS gives errors by history, whatever the footer counts."""
    return spec.kind == "T-Deposit2" or (spec.kind, spec.settings.choice("output")) == (
        "T-Deposit",
        "deposit",
    )


def _sums(values: Array, errors: Array, weight: float, samples: float, spec: TallySpec) -> _Sums:
    """The manual's equations 1 and 2, solved for the sum of squares."""
    scores = values * weight
    if _counts_pulses(spec):
        return _Sums(weight, samples, scores, (scores * errors) ** 2)
    spread = (samples - 1) * errors**2 if samples > 1 else 0
    return _Sums(weight, samples, scores, np.where(scores == 0, 0, scores**2 * (1 + spread) / samples))


def _errors(total: _Sums, spec: TallySpec) -> Array:
    ratio = np.divide(
        total.squares, total.scores**2, out=np.zeros_like(total.scores), where=total.scores != 0
    )
    if _counts_pulses(spec):
        return np.sqrt(ratio)
    return np.sqrt(np.maximum(total.samples * ratio - 1, 0) / max(total.samples - 1, 1))


def _signed(text: str, total: _Sums, runs: int) -> str:
    counts = {"resc2": total.weight, "resc3": total.samples}
    text = _FOOTER.sub(
        lambda found: f"{found[1]}{counts[found[2]]:.17E}" if found[2] in counts else found[0], text
    )
    return _HEADER_END.sub(rf"\g<0># Merged by Deckwright from {runs} independent runs.\n", text, count=1)
