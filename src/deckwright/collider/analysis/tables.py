"""The result of an analysis, the same from both back ends: a cut flow and histograms in picobarn."""

import csv
import io
import math
import operator
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from deckwright.collider.analysis.plan import Analysis, Histogram
from deckwright.collider.outputs import CUT_FLOW, HISTOGRAMS
from deckwright.errors import EngineError
from deckwright.report.text import cell
from deckwright.study import files

PB_PER_FB = 1e-3


class Tally(NamedTuple):
    """The events left after a cut: their number, and the sums of their weights and squared weights."""

    events: int
    weight: float
    squares: float


class Filled(NamedTuple):
    """A histogram's sums of weights and squared weights: the underflow, each bin, the overflow."""

    weights: Sequence[float]
    squares: Sequence[float]
    entries: int


class Sums(NamedTuple):
    """What a back end counts: a tally of all events and one for each cut, and the histograms."""

    tallies: list[Tally]
    filled: list[Filled]

    @classmethod
    def from_json(cls, document: dict[str, Any]) -> "Sums":
        return cls([Tally(*row) for row in document["tallies"]], [Filled(*row) for row in document["filled"]])


@dataclass(frozen=True)
class CutRow:
    """What passes this cut and all before it. The error is that of the efficiency alone."""

    label: str
    events: int
    efficiency: float
    cross_section_pb: float
    cross_section_error_pb: float
    expected: float | None


@dataclass(frozen=True)
class Distribution:
    """A histogram in pb per bin. A bin holds its lower edge; `entries` counts those out of range too."""

    name: str
    label: str
    unit: str
    edges: list[float]
    values: list[float]
    errors: list[float]
    underflow: float
    overflow: float
    entries: int


@dataclass(frozen=True)
class Tables:
    cut_flow: list[CutRow]
    histograms: list[Distribution]

    @property
    def events_read(self) -> int:
        return self.cut_flow[0].events

    def to_json(self) -> dict[str, Any]:
        return {"events_read": self.events_read, **asdict(self)}

    @classmethod
    def from_json(cls, document: dict[str, Any]) -> "Tables":
        return cls(
            [CutRow(**row) for row in document["cut_flow"]],
            [Distribution(**histogram) for histogram in document["histograms"]],
        )


def add(shards: Iterable[Sums]) -> Sums:
    """Each shard's weights carry its own estimate of the cross section, so they are scaled to a mean of 1."""
    return reduce(_added, map(_with_unit_weights, shards))


def normalise(
    analysis: Analysis, tallies: Sequence[Tally], filled: Sequence[Filled], cross_section_pb: float
) -> Tables:
    """Scale raw sums so that all events, the first tally, add up to the cross section."""
    total = _total(tallies)
    labels = ["All events", *(cut.condition for cut in analysis.event_cuts)]
    return Tables(
        [
            _row(label, tally, total, cross_section_pb, analysis.luminosity_ifb)
            for label, tally in zip(labels, tallies, strict=True)
        ],
        [
            _distribution(name, histogram, sums, cross_section_pb / total.weight)
            for name, histogram, sums in zip(_names(analysis), analysis.histograms, filled, strict=True)
        ],
    )


def write_csv(tables: Tables, folder: Path) -> None:
    """Write cut_flow.csv, and histograms.csv with a row for each bin, underflow and overflow."""
    rows = [asdict(row) for row in tables.cut_flow]
    _write(folder / CUT_FLOW, list(rows[0]), (row.values() for row in rows))
    _write(
        folder / HISTOGRAMS,
        ["histogram", "label", "unit", "low", "high", "cross_section_pb", "cross_section_error_pb"],
        (
            (histogram.name, histogram.label, histogram.unit, *row)
            for histogram in tables.histograms
            for row in zip(
                [-math.inf, *histogram.edges],
                [*histogram.edges, math.inf],
                [histogram.underflow, *histogram.values, histogram.overflow],
                [None, *histogram.errors, None],
                strict=True,
            )
        ),
    )


def _total(tallies: Sequence[Tally]) -> Tally:
    total = tallies[0]
    if not 0 < total.weight < math.inf:
        raise EngineError(
            f"The weights of the {total.events} events add up to {total.weight:g}, so they cannot be "
            "scaled to a cross section. Generate the events again."
        )
    return total


def _with_unit_weights(sums: Sums) -> Sums:
    total = _total(sums.tallies)
    scale = total.events / total.weight
    return Sums(
        [Tally(events, weight * scale, squares * scale**2) for events, weight, squares in sums.tallies],
        [
            Filled([each * scale for each in weights], [each * scale**2 for each in squares], entries)
            for weights, squares, entries in sums.filled
        ],
    )


def _added(one: Sums, other: Sums) -> Sums:
    return Sums(
        [Tally(*map(operator.add, a, b)) for a, b in zip(one.tallies, other.tallies, strict=True)],
        [
            Filled(
                [*map(operator.add, a.weights, b.weights)],
                [*map(operator.add, a.squares, b.squares)],
                a.entries + b.entries,
            )
            for a, b in zip(one.filled, other.filled, strict=True)
        ],
    )


def _write(path: Path, header: list[str], rows: Iterable[Iterable[Any]]) -> None:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(cell, row) for row in (header, *rows))
    files.write(path, text.getvalue())


def _row(label: str, kept: Tally, total: Tally, total_pb: float, luminosity_ifb: float | None) -> CutRow:
    efficiency = kept.weight / total.weight
    # The binomial variance, for weighted events.
    variance = kept.squares * (1 - efficiency) ** 2 + (total.squares - kept.squares) * efficiency**2
    return CutRow(
        label=label,
        events=kept.events,
        efficiency=efficiency,
        cross_section_pb=efficiency * total_pb,
        cross_section_error_pb=math.sqrt(max(variance, 0)) / total.weight * total_pb,
        expected=efficiency * total_pb * luminosity_ifb / PB_PER_FB if luminosity_ifb else None,
    )


def _distribution(name: str, histogram: Histogram, sums: Filled, pb_per_weight: float) -> Distribution:
    underflow, *values, overflow = (weight * pb_per_weight for weight in sums.weights)
    low, high, bins = histogram.low, histogram.high, histogram.bins
    return Distribution(
        name=name,
        label=histogram.label,
        unit=histogram.unit,
        edges=[float(f"{(low * (bins - index) + high * index) / bins:.14g}") for index in range(bins + 1)],
        values=values,
        errors=[math.sqrt(squares) * pb_per_weight for squares in sums.squares[1:-1]],
        underflow=underflow,
        overflow=overflow,
        entries=sums.entries,
    )


def _names(analysis: Analysis) -> Iterable[str]:
    """File stems such as `pt_jet1` and `mass_muon_plus1_muon_minus1`; a repeat gets `-2`."""
    seen: Counter[str] = Counter()
    for histogram in analysis.histograms:
        objects = [
            pick.kind
            + {"+": "_plus", "-": "_minus", "": "_" * (bool(pick.rank) and pick.kind[-1].isdigit())}[
                pick.charge
            ]
            + str(pick.rank or "")
            for pick in histogram.picks
        ]
        stem = "_".join([histogram.variable, *objects])
        seen[stem] += 1
        yield stem if seen[stem] == 1 else f"{stem}-{seen[stem]}"
