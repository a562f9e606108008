"""The balance of energy. Both sides are cautious, so that a sound run never shows an excess."""

import math

import numpy as np

from deckwright.phits import Deck, Tally
from deckwright.phits.model.cells import Cell
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.model.transforms import Array
from deckwright.phits.output.axes import Axis, Series

_MEV_PER_JOULE = 6.241509e12
_LIGHTEST_ATOM = 1.66  # 10⁻²⁴ g
_FISSILE = 90  # Z
# MeV that a particle can set free beyond its kinetic energy, by annihilation or a nuclear reaction.
_NUCLEAR = ("proton", "neutron", "deuteron", "triton", "3he", "alpha", "nucleus")
_RELEASED = {"photon": 0.0, "electron": 0.0, "positron": 1.022} | dict.fromkeys(_NUCLEAR, 30.0)
_SIGMAS = 3


def brought(deck: Deck) -> float | None:
    """The most MeV that a source particle brings, with the sources' factors. None where there is no bound."""
    fissile = any(part.z >= _FISSILE for material in deck.materials.values() for part in material.components)
    if fissile or deck.named("Electro Magnetic Field") or not deck.sources:
        return None
    most, total = 0.0, 1.0
    for source in deck.sources:
        particle, energies, settings = source.particle, source.energies, source.settings
        if not (particle and energies and particle.kind in _RELEASED) or settings.number("iscorr"):
            return None
        if settings.get("totfact"):
            total = abs(settings.number("totfact") or 1)
        weight = abs((settings.number("wgt") or 1) * (settings.number("factor") or 1))
        most = max(most, weight * (energies[1] * particle.nucleons + _RELEASED[particle.kind]))
    return most * total


def deposited(tally: Tally, asked: TallySpec, deck: Deck) -> float | None:
    """The least MeV that the tally's values amount to, within their errors. None if they are no energy."""
    settings, unit = asked.settings, tally.spec.unit
    factor = settings.number("factor") or 1
    weighted = settings.number("dedxfnc") or settings.get("multiplier") or settings.get("ncond")
    if asked.kind != "T-Deposit" or not unit or unit.output != "dose" or weighted or factor < 0:
        return None
    if unit.per_volume and settings.get("material"):  # the volumes are then those of that material
        return None
    # Particles, and regions that combine cells, may overlap. Pages that repeat one another count once.
    sums: dict[str, dict[str, float]] = {}
    for series in tally.series:
        least = series.values * np.maximum(0, 1 - _SIGMAS * np.nan_to_num(series.errors))
        energy = least * _mev_per_unit(series, tally, deck)
        page = repr([(axis.name, axis.labels, axis.edges) for axis in (*series.axes, *series.fixed)])
        sums.setdefault(series.particle, {})[page] = float(energy.sum())
    return max((sum(pages.values()) for pages in sums.values()), default=0) / factor


def _mev_per_unit(series: Series, tally: Tally, deck: Deck) -> Array:
    """For each bin; zero where that is unknown."""
    unit = tally.spec.unit
    assert unit
    found = np.ones(series.values.shape)
    seen = set()
    for at, axis in enumerate((*series.axes, *series.fixed)):
        shape = [-1 if at == other else 1 for other in range(found.ndim)]
        if axis.name == "reg":
            found = found * _of_cells(axis, tally, deck).reshape(shape)
        elif unit.per_volume and axis.name in ("x", "y", "z", "r") and axis.edges is not None:
            found = found * _extents(axis.name, axis.edges).reshape(shape)
        seen.add(axis.name)
    mesh = str(tally.spec.settings.choice("mesh"))
    if mesh == "reg" or not unit.per_volume:
        return found * _scale(unit.unit) * (mesh != "reg" or "reg" in seen)
    for letter in {"xyz": "xyz", "r-z": "rz"}.get(mesh, "?"):
        if letter not in seen:
            given = tally.spec.meshes.get(letter)
            found = found * (_extents(letter, given.edges).min() if given else 0)
    if unit.unit == "Gy":
        matter = (cell for cell in deck.cells.values() if (cell.material or 0) > 0)
        found = found * min(map(_least_density, matter), default=0)
    return found * _scale(unit.unit)


def _scale(unit: str) -> float:
    return {"Gy": 1e-3 * _MEV_PER_JOULE, "J/m³": 1e-6 * _MEV_PER_JOULE}.get(unit, 1)


def _extents(letter: str, edges: Array) -> Array:
    return np.diff(math.pi * edges**2 if letter == "r" else edges)


def _of_cells(axis: Axis, tally: Tally, deck: Deck) -> Array:
    """What the engine divided by: the volume that the file states, and for a dose the density."""
    unit, found = tally.spec.unit, []
    assert unit
    for at, label in enumerate(axis.labels):
        cell = deck.cells.get(int(label)) if label.isdecimal() and label not in axis.labels[:at] else None
        if not cell or cell.filled:
            found.append(0.0)
            continue
        volume = (tally.spec.volumes.get(cell.number, (0,))[0] or 0) if unit.per_volume else 1
        found.append(volume * (_least_density(cell) if unit.unit == "Gy" else 1))
    return np.array(found)


def _least_density(cell: Cell) -> float:
    density = cell.density or 0
    return -density if density < 0 else density * _LIGHTEST_ATOM
