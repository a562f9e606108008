"""Where a tally scores: regions, the boundaries between them, or the bins and surfaces of a grid."""

import math
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np

from deckwright.phits.deck import Deck, transform_of
from deckwright.phits.findings import Findings
from deckwright.phits.model.meshes import Mesh
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.model.transforms import Array, Transform
from deckwright.phits.syntax.expressions import number
from deckwright.transport.geant4.support import UnsupportedError, stated, value
from deckwright.transport.geant4.tallies.regions import FIRST_COMBINED, Region, RegionReader

_OLDER_FIRST_COMBINED = 10_001


@dataclass(frozen=True, eq=False)
class Dimension:
    """Bins between `edges`, or surfaces at them, or else things with `labels`."""

    letter: str
    edges: Array | None = None
    surfaces: bool = False
    labels: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.labels) if self.edges is None else len(self.edges) - (not self.surfaces)


@dataclass(frozen=True, eq=False)
class Sheet:
    """Places that form one array, with the volume or area of each."""

    dimensions: tuple[Dimension, ...]
    sizes: Array


@dataclass(frozen=True)
class Regions:
    regions: list[Region]
    volumes: list[float]

    @property
    def count(self) -> int:
        return len(self.regions)

    def sheets(self) -> list[Sheet]:
        labels = tuple(str(region.number) for region in self.regions)
        return [Sheet((Dimension("reg", labels=labels),), np.array(self.volumes))]

    def model(self, cells: dict[int, int]) -> dict[str, Any]:
        return {"regions": [[cells[cell] for cell in region.cells] for region in self.regions]}


@dataclass(frozen=True)
class Boundaries:
    pairs: list[tuple[Region, Region]]
    areas: list[float]

    @property
    def count(self) -> int:
        return len(self.pairs)

    def sheets(self) -> list[Sheet]:
        labels = tuple(f"{origin.number} - {target.number}" for origin, target in self.pairs)
        return [Sheet((Dimension("reg", labels=labels),), np.array(self.areas))]

    def model(self, cells: dict[int, int]) -> dict[str, Any]:
        origins, targets = (
            [[cells[cell] for cell in pair[side].cells] for pair in self.pairs] for side in (0, 1)
        )
        return {"regions": origins, "targets": targets}


@dataclass(frozen=True)
class Grid:
    """`meshes` are x, y and z, or r and z. It scores on the bins' volumes, surfaces or enclosures."""

    meshes: dict[str, Mesh]
    centre: tuple[float, float]
    transform: Transform
    scores_on: str

    @property
    def count(self) -> int:
        *across, z = (mesh.bins for mesh in self.meshes.values())
        if self.scores_on != "surfaces":
            return math.prod(across) * z
        return math.prod(across) * (z + 1) + ("r" in self.meshes) * (across[0] + 1) * z

    def sheets(self) -> list[Sheet]:
        bins = tuple(Dimension(letter, mesh.edges) for letter, mesh in self.meshes.items())
        *across, z = (mesh.edges for mesh in self.meshes.values())
        if "r" in self.meshes:
            faces, rims = np.pi * np.diff(across[0] ** 2), 2 * np.pi * (across[0][1:] + across[0][:-1])
        else:
            widths = [np.diff(edges) for edges in across]
            faces, rims = np.outer(*widths), 2 * reduce(np.add.outer, widths)
        if self.scores_on == "volumes":
            return [Sheet(bins, faces[..., None] * np.diff(z))]
        if self.scores_on == "enclosures":
            return [Sheet(bins, 2 * faces[..., None] + rims[..., None] * np.diff(z))]
        found = [Sheet((*bins[:-1], Dimension("z", z, True)), faces[..., None] * np.ones(len(z)))]
        if "r" in self.meshes and len(z) > 1:
            found.append(
                Sheet((Dimension("r", across[0], True), bins[1]), 2 * np.pi * np.outer(across[0], np.diff(z)))
            )
        return found

    def model(self, cells: dict[int, int]) -> dict[str, Any]:
        grid = {
            "edges": [mesh.edges.tolist() for mesh in self.meshes.values()],
            "origin": self.transform(np.array([*self.centre, 0.0])).tolist(),
            "directions": self.transform.rotation.T.tolist(),
        }
        return {"grid": grid, "enclosing": self.scores_on == "enclosures"}


Places = Regions | Boundaries | Grid


def places(spec: TallySpec, deck: Deck) -> Places:
    form = spec.settings.get("mesh")
    if not form:
        raise UnsupportedError(spec.settings.start, f"[{spec.kind}] without 'mesh'", "Add it.")
    if form.word in ("xyz", "r-z"):
        return _grid(spec, deck, form.word.replace("-", ""))
    if form.word != "reg":
        raise UnsupportedError(form.key, stated(form), "Use reg, xyz or r-z, or run the deck on PHITS.")
    if not (reg := spec.settings.get("reg")):
        raise UnsupportedError(form.key, "'mesh = reg' without 'reg'", "Add it.")
    if spec.kind == "T-Cross":
        return _boundaries(spec, RegionReader(deck))
    regions = RegionReader(deck).regions([reg.value, *reg.rows])
    return Regions(regions, [_volume(region, spec, deck) for region in regions])


def rising(spec: TallySpec, letter: str, fewest: int = 1) -> Mesh | None:
    """The mesh, if the tally has it."""
    if not (setting := spec.settings.get(f"{letter}-type")):
        return None
    mesh = spec.meshes.get(letter)
    if (
        not mesh
        or mesh.bins < fewest
        or (np.diff(mesh.listed) <= 0).any()
        or (letter in "elr" and mesh.low < 0)
    ):
        sign = " from 0 or more" * (letter in "elr")
        raise UnsupportedError(setting.key, f"this {setting.name}", f"Give it bins whose edges rise{sign}.")
    return mesh


def _grid(spec: TallySpec, deck: Deck, letters: str) -> Grid:
    settings, meshes = spec.settings, {}
    scores_on = (
        "volumes" if spec.kind != "T-Cross" else "enclosures" if settings.number("enclos") else "surfaces"
    )
    for letter in letters:
        if not (mesh := rising(spec, letter, 0 if (letter, scores_on) == ("z", "surfaces") else 1)):
            raise UnsupportedError(settings.start, f"[{spec.kind}] without '{letter}-type'", "Add it.")
        meshes[letter] = mesh
    if not (transform := transform_of(settings, deck.transforms, Findings())):
        raise UnsupportedError(settings.start, "this tally's trcl", "Give it a valid transform.")
    centre = (value(settings, "x0"), value(settings, "y0")) if "r" in meshes else (0.0, 0.0)
    return Grid(meshes, centre, transform, scores_on)


def _boundaries(spec: TallySpec, reader: RegionReader) -> Boundaries:
    reg, rows, pairs, areas = spec.settings.all("reg")[-1], spec.boundary_rows, [], []
    if not rows or len(rows) != reg.number:
        raise UnsupportedError(reg.key, f"{stated(reg)} above {len(rows)} rows", "Give as many rows.")
    if spec.settings.number("enclos"):
        raise UnsupportedError(reg.key, "'enclos = 1' by region", "Use an xyz or r-z mesh.")
    for row in rows:
        origins, targets = (reader.regions([row[side]]) for side in ("r-from", "r-to"))
        area = number(row["area"]) if "area" in row else None
        if len(origins) > 1 or len(targets) > 1 or not area or area < 0:
            remedy = "Give two cells, or two groups in parentheses, and a positive area."
            raise UnsupportedError(row["r-from"], "this boundary", remedy)
        pairs.append((origins[0], targets[0]))
        areas.append(area)
    return Boundaries(pairs, areas)


def _volume(region: Region, spec: TallySpec, deck: Deck) -> float:
    """As in PHITS, a cell whose volume the deck does not give has 1 cm³."""
    older = region.number - FIRST_COMBINED + _OLDER_FIRST_COMBINED
    given = spec.volumes.get(region.number)
    if region.combined and not given and older not in deck.cells:
        given = spec.volumes.get(older)
    if region.combined and not given:
        return sum(_volume(Region(cell, (cell,)), spec, deck) for cell in region.cells)
    if not (given := given or deck.volumes.get(region.number)):
        cell = deck.cells[region.number]
        given = (cell.option("vol") if "vol" in cell.options else 1.0), cell.token
    volume, token = given
    if not volume or volume < 0:
        raise UnsupportedError(token, f"this volume of region {region.number}", "Give a positive number.")
    return volume
