"""Parton-level events from an LHE file."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import pylhe

from deckwright.collider.analysis.objects import Chunk, Record
from deckwright.collider.analysis.plan import Analysis

_OUTGOING, _RESONANCE = 1, 2


def read(path: Path, analysis: Analysis, size: int) -> Iterator[Chunk]:
    source = iter(pylhe.LHEFile.fromfile(path, with_attributes=False).events)
    while events := list(islice(source, size)):
        table = np.array(
            [
                (p.id, p.status, p.mother1 - 1, p.px, p.py, p.pz, p.e)
                for event in events
                for p in event.particles
            ]
        ).T
        ids, status, mothers = table[:3].astype(int)
        record = Record(np.array([len(event.particles) for event in events]), ids, status, mothers, table[3:])
        yield Chunk(
            weights=np.array([event.eventinfo.weight for event in events]),
            met=record.pt_sum(record.invisible(analysis.invisible_ids)),
            objects=record.objects(np.isin(status, [_OUTGOING, _RESONANCE]), generator=True),
        )
