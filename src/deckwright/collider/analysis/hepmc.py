"""Hadron-level events from a HepMC file: prompt leptons and photons, and jets clustered by FastJet."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import awkward as ak
import fastjet
import numpy as np
import pyhepmc

from deckwright.collider.analysis import objects
from deckwright.collider.analysis.objects import Chunk, Mask, Record
from deckwright.collider.analysis.plan import Analysis, from_generator
from deckwright.resources import catalog


def read(path: Path, analysis: Analysis, size: int) -> Iterator[Chunk]:
    with pyhepmc.open(path, format="hepmc2") as file:
        source = map(_arrays, file)
        while events := list(islice(source, size)):
            weights, *columns = zip(*events, strict=True)
            counts = np.array([len(ids) for ids in columns[0]])
            record = Record(counts, *(np.concatenate(column, axis=-1) for column in columns))
            yield _chunk(np.array(weights), record, analysis)


def _arrays(event: Any) -> tuple[Any, ...]:
    """An event's weight, and its particles' numbers, status, first mothers and momenta."""
    event.set_units(pyhepmc.Units.GEV, pyhepmc.Units.MM)
    data = pyhepmc.GenEventData()
    event.write_data(data)
    particles = event.numpy.particles
    # A link leads from a particle (1, 2, …) into a vertex (-1, -2, …), or out of a vertex to a particle.
    start, end = np.array(data.links1, int), np.array(data.links2, int)
    into = start > 0
    entering = np.zeros(len(data.vertices) + 1, int)
    vertices, first = np.unique(-end[into], return_index=True)
    entering[vertices] = start[into][first]
    mothers = np.full(len(particles.pid), -1)
    mothers[end[~into] - 1] = entering[-start[~into]] - 1
    momenta = np.array([particles.px, particles.py, particles.pz, particles.e])
    weight = event.weights[0] if len(event.weights) else 1.0
    return weight, particles.pid, particles.status, mothers, momenta


def _chunk(weights: Any, record: Record, analysis: Analysis) -> Chunk:
    invisible = record.invisible(analysis.invisible_ids)
    pt = np.hypot(*record.momenta[:2])
    photons = record.of(["photon"]) & (pt >= analysis.hadron_level_pt("photon"))
    prompt = record.stable & record.prompt() & (record.of(["lepton"]) | photons)
    groups = [
        record.objects(prompt, generator=False),
        record.last_copies([kind for kind in analysis.kinds if from_generator(kind, "hadron")]),
    ]
    if {"jet", "bjet"} & set(analysis.kinds):
        b_hadrons = _has_b_quark(record.ids) & (pt >= catalog("collider/observables")["b_hadron_pt"])
        groups.append(
            _jets(
                record.objects(record.stable & ~invisible & ~prompt, generator=False),
                record.objects(b_hadrons, generator=True),
                analysis,
            )
        )
    return Chunk(weights, record.pt_sum(invisible), objects.join(groups, len(weights)))


def _jets(particles: ak.Array, b_hadrons: ak.Array, analysis: Analysis) -> ak.Array:
    definition = fastjet.JetDefinition(fastjet.antikt_algorithm, analysis.jet_radius)
    clustered = fastjet.ClusterSequence(particles[["px", "py", "pz", "E"]], definition)
    jets = objects.make(clustered.inclusive_jets(analysis.hadron_level_pt("jet")), 21, generator=False)
    # A b hadron tags only the nearest jet.
    hadron, jet = ak.unzip(ak.cartesian([b_hadrons, jets], nested=True))
    distance = hadron.deltaR(jet)
    nearest = ak.fill_none(ak.argmin(ak.mask(distance, distance < analysis.jet_radius), axis=2), -1)
    place, tagged = ak.unzip(ak.cartesian([ak.local_index(jets), nearest], nested=True))
    return objects.make(jets, ak.where(ak.any(place == tagged, axis=2), 5, 21), generator=False)


def _has_b_quark(ids: Any) -> Mask:
    """B mesons and baryons, by the quark digits of their PDG numbers. Diquarks and bottomonium are not."""
    first, second, third = (np.abs(ids) // 10**place % 10 for place in (3, 2, 1))
    return np.asarray((third > 0) & (third < 5) & (np.maximum(first, second) == 5))
