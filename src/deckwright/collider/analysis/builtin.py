"""The built-in back end: selects and counts events a chunk at a time, on the Scikit-HEP libraries."""

import operator
from collections.abc import Iterator
from functools import reduce
from importlib import import_module
from itertools import combinations
from pathlib import Path
from typing import Any

import awkward as ak
import hist
import numpy as np

from deckwright.collider.analysis import eventfiles, objects, tables
from deckwright.collider.analysis.objects import Chunk
from deckwright.collider.analysis.plan import Analysis, from_generator
from deckwright.collider.observables import Cut, Level, Observable, Pick
from deckwright.study import progress

# Each level's reader, imported on use, and the events in a chunk. Showered events are large.
_READERS = {"parton": ("lhe", 5000), "hadron": ("hepmc", 200), "detector": ("delphes", 1000)}


def count(analysis: Analysis, events: Path, level: Level, *, chunk_size: int | None = None) -> tables.Sums:
    total = eventfiles.count(events, level)
    flow = np.zeros((1 + len(analysis.event_cuts), 3))
    entries = [0] * len(analysis.histograms)
    histograms = [
        hist.Hist(hist.axis.Regular(wanted.bins, wanted.low, wanted.high), storage=hist.storage.Weight())
        for wanted in analysis.histograms
    ]
    for chunk in _chunks(analysis, events, level, chunk_size):
        selected = _Selected(chunk, analysis.object_cuts, level)
        passed = np.ones(len(chunk.weights), bool)
        flow[0] += _sums(chunk.weights)
        for row, cut in enumerate(analysis.event_cuts, 1):
            passed &= ak.to_numpy(ak.any(_within(selected.values(cut), cut), axis=1))
            flow[row] += _sums(chunk.weights[passed])
        for index, wanted in enumerate(analysis.histograms):
            values = selected.values(wanted)[passed]
            weights = np.repeat(chunk.weights[passed], ak.to_numpy(ak.num(values)))
            histograms[index].fill(ak.to_numpy(ak.flatten(values)), weight=weights)
            entries[index] += len(weights)
        progress.working(f"Analysing: {flow[0, 0]:,.0f} of {total:,} events")
    if flow[0, 0] != total:
        raise eventfiles.damaged(events, level, f"only {flow[0, 0]:.0f} of its {total} events can be read")
    views: list[Any] = [histogram.view(flow=True) for histogram in histograms]
    return tables.Sums(
        [tables.Tally(int(kept), weight, squares) for kept, weight, squares in flow.tolist()],
        [
            tables.Filled(view.value.tolist(), view.variance.tolist(), filled)
            for view, filled in zip(views, entries, strict=True)
        ],
    )


def _chunks(analysis: Analysis, events: Path, level: Level, size: int | None) -> Iterator[Chunk]:
    name, usual_size = _READERS[level]
    reader = import_module(f"{__package__}.{name}")
    with eventfiles.reading(events, level):
        yield from reader.read(events, analysis, size or usual_size)


class _Selected:
    """A chunk's objects that pass the object cuts, hardest first."""

    def __init__(self, chunk: Chunk, object_cuts: list[Cut], level: Level) -> None:
        self._level, self._met, self._objects = level, chunk.met, chunk.objects
        for cut in object_cuts:
            passes = _within(_measure(cut.variable, self._objects), cut)
            self._objects = self._objects[passes | ~self._are(cut.picks[0])]
        # The two legs of a 2 → 2 process tie. In single precision they keep their order, as in MadAnalysis.
        pt = ak.values_astype(self._objects.pt, np.float32)
        ordered = self._objects[ak.argsort(pt, ascending=False, stable=True)]
        self._objects = ak.with_field(ordered, ak.local_index(ordered), "place")

    def values(self, observable: Observable) -> ak.Array:
        """A list for each event: empty if it lacks a named object, long if the pick has no rank."""
        if observable.variable == "met":
            return ak.singletons(self._met)
        if observable.variable == "ht":
            return ak.singletons(ak.sum(self._pick(Pick("jet")).pt, axis=1))
        picked = [self._pick(pick) for pick in observable.picks]
        if observable.variable == "count":
            return ak.singletons(ak.num(picked[0]))
        if len(picked) == 1:
            return _measure(observable.variable, picked[0])
        members = ak.unzip(ak.cartesian(picked))
        # The leading jet may be the leading b jet, and one object is not a pair.
        distinct = reduce(
            operator.and_, (one.place != other.place for one, other in combinations(members, 2))
        )
        if observable.variable == "delta_r":
            return members[0].deltaR(members[1])[distinct]
        if observable.variable == "delta_phi":
            return abs(members[0].deltaphi(members[1]))[distinct]
        return _measure(observable.variable, reduce(operator.add, members))[distinct]

    def _are(self, pick: Pick) -> ak.Array:
        found = self._objects
        named = objects.among(found.id, pick.pdg_ids) | objects.among(found.alias, pick.pdg_ids)
        return named & (found.generator == from_generator(pick.kind, self._level))

    def _pick(self, pick: Pick) -> ak.Array:
        found = self._objects[self._are(pick)]
        return found[:, pick.rank - 1 : pick.rank] if pick.rank else found


def _measure(variable: str, momenta: ak.Array) -> ak.Array:
    # A particle along the beam has an infinite η, and belongs in the overflow.
    with np.errstate(divide="ignore", invalid="ignore"):
        if variable == "abs_eta":
            return abs(momenta.eta)
        if variable == "mass":
            # Rounding leaves half of all massless particles with a negative squared mass.
            return np.sqrt(np.maximum(momenta.mass2, 0))
        return getattr(momenta, variable)


def _within(values: ak.Array, cut: Cut) -> ak.Array:
    low, high = -np.inf if cut.min is None else cut.min, np.inf if cut.max is None else cut.max
    return (values >= low) & (values <= high)


def _sums(weights: Any) -> tuple[float, float, float]:
    return len(weights), weights.sum(), np.square(weights).sum()
