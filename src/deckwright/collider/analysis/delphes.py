"""Detector-level events from a Delphes ROOT file. Only the branches that the analysis uses are read."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import awkward as ak
import numpy as np

from deckwright.collider.analysis import eventfiles, objects
from deckwright.collider.analysis.objects import Chunk, Record
from deckwright.collider.analysis.plan import Analysis, from_generator
from deckwright.errors import EngineError


def read(path: Path, analysis: Analysis, size: int) -> Iterator[Chunk]:
    with eventfiles.delphes_tree(path) as tree:
        for start in range(0, tree.num_entries, size):
            yield _chunk(_Entries(tree, start, start + size), analysis)


@dataclass(frozen=True)
class _Entries:
    tree: Any
    start: int
    stop: int

    def __getitem__(self, leaf: str) -> ak.Array:
        if leaf not in self.tree:
            branch = leaf.partition(".")[0]
            raise EngineError(
                f"The analysis needs {leaf}, which Delphes did not write. Add the branch {branch} to the "
                "TreeWriter module of the Delphes card, or leave out the cuts and plots that use it."
            )
        return self.tree[leaf].array(entry_start=self.start, entry_stop=self.stop)

    def single(self, leaf: str) -> Any:
        """A leaf that has one value in each event."""
        return ak.to_numpy(self[leaf][:, 0]).astype(float)

    def flat(self, leaf: str) -> Any:
        return ak.to_numpy(ak.flatten(self[leaf]))

    def momenta(self, branch: str, mass: Any = 0.0) -> ak.Array:
        angles = {"pt": self[f"{branch}.PT"], "eta": self[f"{branch}.Eta"], "phi": self[f"{branch}.Phi"]}
        return ak.values_astype(ak.zip({**angles, "mass": mass}, with_name="Momentum4D"), np.float64)


def _chunk(entries: _Entries, analysis: Analysis) -> Chunk:
    kinds = set(analysis.kinds)
    groups = []
    if kinds & {"jet", "bjet", "tau"}:
        ids = ak.where(entries["Jet.BTag"] & 1, 5, 21)
        tau = ak.where(entries["Jet.TauTag"] != 0, ak.where(entries["Jet.Charge"] < 0, 15, -15), 0)
        groups.append(
            objects.make(entries.momenta("Jet", entries["Jet.Mass"]), ids, generator=False, alias=tau)
        )
    for kind, branch, negative in ("electron", "Electron", 11), ("muon", "Muon", 13):
        if kinds & {kind, "lepton"}:
            ids = -negative * entries[f"{branch}.Charge"]
            groups.append(objects.make(entries.momenta(branch), ids, generator=False))
    if "photon" in kinds:
        groups.append(objects.make(entries.momenta("Photon"), 22, generator=False))
    if generated := [kind for kind in kinds if from_generator(kind, "detector")]:
        groups.append(_record(entries).last_copies(generated))
    weights = entries.single("Event.Weight")
    met = entries.single("MissingET.MET") if "met" in analysis.variables else np.full(len(weights), np.nan)
    return Chunk(weights, met, objects.join(groups, len(weights)))


def _record(entries: _Entries) -> Record:
    ids = entries["Particle.PID"]
    return Record(
        counts=ak.to_numpy(ak.num(ids)),
        ids=ak.to_numpy(ak.flatten(ids)),
        status=entries.flat("Particle.Status"),
        mothers=entries.flat("Particle.M1"),
        momenta=np.array([entries.flat(f"Particle.{name}") for name in ("Px", "Py", "Pz", "E")]),
    )
