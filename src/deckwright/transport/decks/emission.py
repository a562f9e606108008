"""What a source emits: the particle, its spectrum and how many a second."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from deckwright import resources
from deckwright.errors import RefusedError
from deckwright.request.questions import Objections
from deckwright.schema import did_you_mean
from deckwright.transport import particles
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.particles import Particle
from deckwright.transport.spec import Source

_ELEMENTARY_CHARGE = 1.602176634e-19
# In MeV per nucleon: PHITS's lowest cut-offs, and the end of its range tables.
_LEAST, _LEAST_NEUTRON, _MOST = 1e-3, 1e-11, 3e5
_STRONGEST = 1e30  # particles a second
_GAUSSIAN_REACH = 2.0  # in FWHM, which is 4.7 standard deviations
_WATT_EDGES = np.r_[0, np.geomspace(1e-3, 20, 130)]


@dataclass(frozen=True)
class Emission:
    """Energies are in MeV per nucleon, as in a deck. A histogram has one more than it has weights."""

    particle: Particle
    energies: tuple[float, ...]
    weights: tuple[float, ...] = (1.0,)
    fwhm: float = 0.0
    per_second: float | None = None

    @property
    def continuous(self) -> bool:
        return len(self.energies) > len(self.weights)

    @property
    def span(self) -> tuple[float, float]:
        reach = _GAUSSIAN_REACH * self.fwhm
        return min(self.energies) - reach, max(self.energies) + reach

    @property
    def highest(self) -> float:
        """Of the whole particle, in MeV."""
        return self.span[1] * self.particle.nucleons


def known_particle(name: str) -> Particle:
    if found := particles.find(name):
        return found
    keys = resources.catalog("transport/particles")["entries"]
    raise UnclearError(f"Which particle is '{name}'? {did_you_mean(name, keys) or 'Write an ion like C-12.'}")


def emit(source: Source, objections: Objections) -> Emission:
    particle = known_particle(source.particle)
    if source.per_nucleon and (source.named or not particle.ion):
        what = source.named or f"a {particle.name}"
        raise UnclearError(f"The energy of {what} is not stated per nucleon. Which source is meant?")
    per_decay: float | None = 1.0
    if source.named:
        energies, weights, per_decay = _named(source.named, particle, objections)
    elif source.histogram:
        energies, weights = source.histogram.edges_mev, source.histogram.weights
    else:
        lines = sorted((line.energy_mev, line.weight) for line in source.lines or ())
        energies, weights = [e for e, _ in lines] or [source.energy_mev or 0], [w for _, w in lines] or [1.0]
    share = 1 if source.per_nucleon else particle.nucleons
    emission = Emission(
        particle,
        tuple(energy / share for energy in energies),
        tuple(weights),
        (source.energy_fwhm_mev or 0) / share,
        _per_second(source, particle, per_decay, objections),
    )
    _check_energies(emission)
    if (emission.per_second or 0) > _STRONGEST:
        raise RefusedError("impossible_source", "No source emits so many particles a second. Check the unit.")
    return emission


def _named(
    name: str, particle: Particle, objections: Objections
) -> tuple[list[float], list[float], float | None]:
    known: dict[str, Any] = resources.catalog("transport/sources")["entries"]
    entry = next((each for key, each in known.items() if name == key or name.lower() in each["names"]), None)
    if entry is None:
        raise UnclearError(f"'{name}' is not a source that I know. Give its lines, or one of these.", *known)
    if particle.name not in entry["emits"]:
        offered = [f"{each}s" for each in entry["emits"]]
        raise UnclearError(
            f"{name} is known here as a source of {' or '.join(offered)}, not of {particle.plural}. "
            "Take those, or state the energies."
        )
    others = "".join(f"{each}s, " for each in entry["emits"] if each != particle.name)
    objections.note(f"{name} emits only its {particle.plural} here. Left out: {others}{entry['omits']}.")
    emitted = entry["emits"][particle.name]
    if "watt" in emitted:
        return _WATT_EDGES.round(6).tolist(), _watt(**emitted["watt"]), emitted.get("per_decay")
    yields = [share for _, share in emitted["lines"]]
    return [energy for energy, _ in emitted["lines"]], yields, sum(yields)


def _watt(a: float, b: float) -> list[float]:
    """The share of fission neutrons in each bin."""
    energy = np.linspace(_WATT_EDGES[:-1], _WATT_EDGES[1:], 41)
    middle = (energy[1:] + energy[:-1]) / 2
    shares = (np.exp(-middle / a) * np.sinh(np.sqrt(b * middle))).sum(axis=0) * np.diff(_WATT_EDGES)
    return [float(f"{share:.5g}") for share in shares / shares.sum()]


def _per_second(
    source: Source, particle: Particle, per_decay: float | None, objections: Objections
) -> float | None:
    if source.current_a:
        if not particle.charge:
            raise UnclearError(f"A {particle.name} carries no current. How many are emitted each second?")
        if abs(particle.charge) > 1:
            objections.note(
                f"The current is electrical, of fully stripped ions with charge {particle.charge}."
            )
        return source.current_a / (abs(particle.charge) * _ELEMENTARY_CHARGE)
    if source.activity_bq:
        if per_decay is None:
            raise UnclearError(f"{source.named} has no activity. How many neutrons are emitted each second?")
        if not source.named:
            objections.note(f"The activity counts one {particle.name} for each decay.")
        return source.activity_bq * per_decay
    return source.particles_per_s


def _check_energies(emission: Emission) -> None:
    particle, (low, high) = emission.particle, emission.span
    least = _LEAST_NEUTRON if particle.name == "neutron" else _LEAST
    unit = "MeV per nucleon" if particle.nucleons > 1 else "MeV"
    if emission.fwhm and low <= 0:
        raise UnclearError("So wide an energy spread reaches below zero. Narrow it, or give a histogram.")
    # A histogram may start at zero.
    if (slowest := high if emission.continuous else low) <= least or high > _MOST:
        raise RefusedError(
            "limit",
            f"The source's {particle.plural} of {high if high > _MOST else slowest:g} {unit} are outside "
            f"what can be transported: above {least:g} and up to {_MOST:g} {unit}. Check the unit.",
        )
