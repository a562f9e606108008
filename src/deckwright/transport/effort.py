"""A rough estimate of a run's time and disk, from its deck alone. See `catalog/transport/shards.yaml`."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from deckwright import resources
from deckwright.phits.deck import Deck
from deckwright.phits.geometry.space import Geometry, GeometryError
from deckwright.phits.model.cells import Cell
from deckwright.phits.model.particles import Particle
from deckwright.phits.model.sources import Source
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.model.transforms import Array
from deckwright.study.domain import Cost
from deckwright.study.engine_names import EngineName
from deckwright.transport import deck_files
from deckwright.transport.engines import merged_from_files, threads

_RAYS, _PROBES, _MOST_CELLS, _MOST_SOURCES = 48, 8, 300, 8
_USUAL_DEPTH = 50.0  # g/cm², where a source or geometry cannot be traced
_USUAL_MEV, _COSMIC_MEV = 1.0, 1000.0
_GRAMS_PER_ATOM = 20  # a density in 1e24 atoms/cm³, as g/cm³
_TABLES = {"photon": "photon", "electron": "electron", "positron": "electron", "neutron": "neutron"}
_TEXT_BYTES, _SUM_BYTES, _FILE_BYTES = 40, 16, 5_000  # for each bin, and for each file
_BIN_SECONDS = 2e-6  # to print or read one


class Effort(NamedTuple):
    histories: int
    history_seconds: float
    start_seconds: float
    bins: int
    files: int

    @property
    def seconds(self) -> float:
        return self.histories * self.history_seconds

    def whole(self, engine: EngineName) -> Cost:
        seconds = self.start_seconds + self.seconds + self.bins * _BIN_SECONDS
        return Cost(round(seconds, 1), self._text_bytes, threads(engine))

    def shard(self, histories: int, engine: EngineName) -> Cost:
        size = self._text_bytes if merged_from_files(engine) else self.bins * _SUM_BYTES + _FILE_BYTES
        return Cost(round(self.start_seconds + histories * self.history_seconds, 1), size)

    def merging(self, shards: int, engine: EngineName) -> Cost:
        return Cost(self.reading(shards + 1 if merged_from_files(engine) else 1).seconds, self._text_bytes)

    def reading(self, times: int = 1) -> Cost:
        return Cost(round(0.5 + times * self.bins * _BIN_SECONDS, 1), _FILE_BYTES)

    @property
    def _text_bytes(self) -> int:
        return self.bins * _TEXT_BYTES + (self.files + 1) * _FILE_BYTES


def estimate(deck: Deck) -> Effort:
    known = resources.catalog("transport/shards")
    sources = deck.sources[:: 1 + len(deck.sources) // _MOST_SOURCES]
    shares = [abs(source.settings.number("<source>") or 0) or 1 for source in sources]
    moving = sources and deck.icntl == 0
    micros = np.average([_micros(each, deck, known) for each in sources], weights=shares) if moving else 0
    light = all(_table(source) in ("photon", "electron") for source in sources)
    tallies = [tally for tally in deck_files.tally_files(deck).values() if not tally.is_drawing]
    return Effort(
        deck_files.histories(deck),
        # Two digits, so that the last bits of another machine's arithmetic decide no split.
        float(f"{known['empty_history_us'] + micros:.2g}") * 1e-6,
        known["start_seconds"]["electromagnetic" if light else "nuclear"],
        sum(map(bins, tallies)),
        len(tallies),
    )


def bins(tally: TallySpec) -> int:
    regions = len(tally.boundaries) or sum(len(cells) for cells, _ in tally.cells)
    counts = (regions, len(tally.particles), *(mesh.bins for mesh in tally.meshes.values()))
    return math.prod(max(1, count) for count in counts)


def _table(source: Source) -> str:
    return _TABLES.get(source.particle.kind, "other") if source.particle else "neutron"


def _micros(source: Source, deck: Deck, known: dict[str, Any]) -> float:
    """The time of a history in a thick body, times the share of it that the matter ahead takes."""
    energies, *columns = np.log(np.array(known["histories"][_table(source)], dtype=float)).T
    full, reach = (math.exp(_along(math.log(_energy(source)), energies, column)) for column in columns)
    depths = _depths(source, deck)

    def share(depth: float, counts: Callable[[Cell], bool] = lambda _: True) -> float:
        total = sum((each for cell, each in depths if counts(cell)), np.zeros(_RAYS))
        return float(-np.expm1(-total / depth).mean())

    micros = full * math.sqrt(source.particle.nucleons if source.particle else 1) * share(reach)
    slow, cutoff = known["moderation"], Particle("neutron", "neutron").cutoff(deck.parameters)
    if _table(source) == "neutron" and (cutoff or 0) < slow["above_cutoff_mev"]:
        heavy = any(z > slow["heavy_above_z"] for cell, _ in depths for z in _elements(cell, deck))
        moderated = share(slow["depth"], lambda cell: _moderates(_elements(cell, deck)))
        micros += slow["us"] * (slow["heavy_factor"] if heavy else 1) * moderated
    return micros


def _along(x: float, xs: Array, ys: Array) -> float:
    """Level below the first row, and continued past the last."""
    return float(np.interp(x, xs, ys) + max(0, x - xs[-1]) * (ys[-1] - ys[-2]) / (xs[-1] - xs[-2]))


def _energy(source: Source) -> float:
    if not (ends := source.energies) or ends[1] <= 0:
        return _COSMIC_MEV if source.settings.choice("e-type") in (25, 26) else _USUAL_MEV
    return min(math.sqrt(max(ends[0], ends[1] / 10) * ends[1]), 1e9)


def _elements(cell: Cell, deck: Deck) -> list[int]:
    material = deck.materials.get(cell.material or 0)
    return [component.z for component in material.components] if material else []


def _moderates(elements: list[int]) -> bool:
    return 1 in elements or max(elements, default=99) <= 6


def _depths(source: Source, deck: Deck) -> list[tuple[Cell, Array]]:
    """For each cell of matter, the g/cm² of it along some of the source's rays."""
    cells = [cell for cell in deck.cells.values() if (cell.material or 0) > 0 and cell.density]
    usual = [(cell, np.full(_RAYS, _USUAL_DEPTH / len(cells))) for cell in cells]
    if not 0 < len(cells) <= _MOST_CELLS or any(cell.universe for cell in cells):
        return usual
    try:
        space = Geometry(deck)
    except GeometryError:
        return usual
    if not (rays := source.sample(_RAYS)):
        return usual
    # Each ray is probed where it crosses a cell's box, so a foil is found however far away it is.
    starts, headings = rays[0], np.where(np.abs(rays[1]) < 1e-12, 1e-12, rays[1])
    boxes = np.array([space.box(cell.number) for cell in cells]).reshape(-1, 2, 1, 3)
    with np.errstate(all="ignore"):
        walls = (boxes - starts) / headings
        enters = np.maximum(walls.min(axis=1).max(axis=2), 0)
        chords = np.nan_to_num(np.maximum(walls.max(axis=1).min(axis=2) - enters, 0), posinf=0)
        steps = (np.arange(_PROBES) + np.linspace(0.01, 0.99, _RAYS)[:, None]) / _PROBES
        points = (
            starts[:, None] + (enters[..., None] + chords[..., None] * steps)[..., None] * headings[:, None]
        )
    owners = space.locate(np.nan_to_num(points).reshape(-1, 3)).reshape(len(cells), _RAYS, _PROBES)
    return [
        (cell, chord * (owner == cell.number).mean(axis=1) * _grams(cell.density or 0))
        for cell, chord, owner in zip(cells, chords, owners, strict=True)
    ]


def _grams(density: float) -> float:
    return -density if density < 0 else density * _GRAMS_PER_ATOM
