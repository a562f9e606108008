"""Events as the built-in back end sees them, whatever file they came from."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import awkward as ak
import numpy as np
import vector
from numpy.typing import NDArray

from deckwright.collider.observables import Pick

vector.register_awkward()

Mask = NDArray[np.bool_]

# Pythia's status numbers, as HepMC files keep them.
_STABLE, _DECAYED = 1, 2
_INCOMING = [4, 21, 31, 41, 42, 45, 46, 53, 54, 61]


class Chunk(NamedTuple):
    """Some events: the weight, the missing transverse momentum and a list of objects for each."""

    weights: NDArray[np.float64]
    met: NDArray[np.float64]
    objects: ak.Array


def make(momenta: Any, ids: Any, *, generator: bool, alias: Any = 0) -> ak.Array:
    """Objects, known by a signed PDG number. A jet is 21, or 5 if b-tagged; a tau tag is its `alias`."""
    fields = {name: ak.values_astype(getattr(momenta, name), np.float64) for name in ("px", "py", "pz", "E")}
    return ak.zip({**fields, "id": ids, "alias": alias, "generator": generator}, with_name="Momentum4D")


def join(groups: list[ak.Array], events: int) -> ak.Array:
    """Each event's objects from all the groups, of which there may be none."""
    none = Record(
        np.zeros(events, int), np.zeros(0, int), np.zeros(0, int), np.zeros(0, int), np.zeros((4, 0))
    )
    return ak.concatenate([none.objects(none.stable, generator=True), *groups], axis=1)


def among(ids: ak.Array, wanted: list[int]) -> ak.Array:
    """`isin` for each event's list of numbers."""
    return ak.unflatten(np.isin(ak.to_numpy(ak.flatten(ids)), wanted), ak.num(ids))


class Record(NamedTuple):
    """The generator's particles for some events, in flat arrays with `counts` particles to each event."""

    counts: NDArray[np.int64]
    ids: NDArray[np.int64]
    status: NDArray[np.int64]
    # The place of the first mother within the event, or -1.
    mothers: NDArray[np.int64]
    # Rows of px, py, pz and E.
    momenta: NDArray[np.float64]

    @property
    def stable(self) -> Mask:
        return np.asarray(self.status == _STABLE)

    def of(self, kinds: Iterable[str]) -> Mask:
        return np.isin(self.ids, [number for kind in kinds for number in Pick(kind).pdg_ids])

    def invisible(self, unsigned_ids: list[int]) -> Mask:
        return self.stable & np.isin(np.abs(self.ids), unsigned_ids)

    def pt_sum(self, which: Mask) -> NDArray[np.float64]:
        """The size of the chosen particles' summed transverse momentum in each event."""
        event = self._events()[which]
        px, py = (np.bincount(event, row[which], len(self.counts)) for row in self.momenta[:2])
        return np.asarray(np.hypot(px, py))

    def objects(self, which: Mask, *, generator: bool) -> ak.Array:
        counts = np.bincount(self._events()[which], minlength=len(self.counts))
        momenta = ak.zip(dict(zip(("px", "py", "pz", "E"), self.momenta[:, which], strict=True)))
        return ak.unflatten(make(momenta, self.ids[which], generator=generator), counts)

    def prompt(self) -> Mask:
        """Particles with no decayed hadron among their ancestors."""
        ancestors = self._flat_mothers()
        # The last entry is what an index of -1, no mother, finds.
        tainted = np.append((self.status == _DECAYED) & (np.abs(self.ids) > 100), False)[ancestors]
        # Each pass looks twice as far up the family tree.
        for _ in range(int(self.counts.max(initial=0)).bit_length()):
            tainted |= np.append(tainted, False)[ancestors]
            ancestors = np.append(ancestors, -1)[ancestors]
        return np.asarray(~tainted)

    def last_copies(self, kinds: list[str]) -> ak.Array:
        """Outgoing particles as they are after radiating. Neutrinos and taus from hadrons are left out."""
        mothers = self._flat_mothers()
        last = ~np.isin(self.status, _INCOMING)
        last[mothers[(mothers >= 0) & (self.ids[mothers] == self.ids)]] = False
        if (leptons := self.of(kinds) & self.of(["neutrino", "tau"])).any():
            last &= ~leptons | self.prompt()
        return self.objects(last & self.of(kinds), generator=True)

    def _events(self) -> NDArray[np.int64]:
        return np.repeat(np.arange(len(self.counts)), self.counts)

    def _flat_mothers(self) -> NDArray[np.int64]:
        starts = np.repeat(np.cumsum(self.counts) - self.counts, self.counts)
        return np.where(self.mothers >= 0, self.mothers + starts, -1)
