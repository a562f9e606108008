"""Which particles can appear in a problem, and which of them a tally scores."""

from dataclasses import dataclass

from deckwright.errors import RefusedError
from deckwright.request.questions import Objections
from deckwright.transport.decks.emission import Emission, known_particle
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.decks.quantities import Measure, interaction
from deckwright.transport.materials import Substance
from deckwright.transport.particles import Particle

# Thresholds and energies set free, in MeV.
_PAIR, _PHOTONEUTRON, _PHOTONEUTRON_IN_BE_OR_D, _PION = 1.022, 5.0, 1.66, 150.0
_CAPTURE, _REACTION, _MUON_MASS = 12.0, 20.0, 106.0
_THERMAL_TAIL = 1e-6  # MeV, up to which the motion of atoms may speed a neutron
_FISSILE = {"Th", "Pa", "U", "Np", "Pu", "Am", "Cm", "Bk", "Cf"}
_MOST_GROUPS = 6  # of `part`, and of the particles in one group


@dataclass(frozen=True)
class Radiation:
    """A source in its materials. It rules out only what is impossible, not what is rare."""

    emission: Emission
    substances: list[Substance]

    @property
    def primary(self) -> Particle:
        return self.emission.particle

    @property
    def nuclear(self) -> bool:
        """Whether nuclear reactions can happen."""
        threshold = _PHOTONEUTRON_IN_BE_OR_D if self._has({"Be", "D"}) else _PHOTONEUTRON
        return bool(self.substances) and (
            not self.primary.electromagnetic or self.emission.highest > threshold
        )

    @property
    def fissile(self) -> bool:
        return self._has(_FISSILE)

    def can_appear(self, particle: Particle) -> bool:
        if particle == self.primary or (self.primary.muon and particle.name in ("electron", "positron")):
            return True
        if particle.muon:
            return self.nuclear and self.emission.highest > _PION
        if particle.name == "positron" and self.primary.electromagnetic:
            return bool(self.substances) and self.emission.highest > _PAIR
        return bool(self.substances) if particle.electromagnetic else self.nuclear

    def ceiling(self, particle: Particle | None) -> float:
        """The most energy that such a particle has; with none, that one history can deposit."""
        primary, highest = self.primary, self.emission.highest
        if particle == primary and primary.name == "neutron":
            return max(highest, _REACTION if self.fissile else _THERMAL_TAIL)
        if particle == primary:
            return highest
        if primary.electromagnetic:
            return highest + (_PAIR if primary.name == "positron" else 0)
        if primary.muon:
            return highest + _MUON_MASS
        if primary.name == "neutron":
            return highest + (200 if particle is None and self.fissile else _CAPTURE)
        return highest if particle is None else highest + _REACTION

    def _has(self, symbols: set[str]) -> bool:
        return any(symbol in symbols for each in self.substances for symbol, _ in each.amounts)


def scored(measure: Measure, radiation: Radiation, objections: Objections) -> list[Particle]:
    """Each is scored apart. None stands for all together."""
    wanted, usual = measure.wanted, measure.rule["particles"]
    named = list(dict.fromkeys(map(known_particle, wanted.particles)))
    if len(named) > _MOST_GROUPS - (usual == "coefficients"):
        raise RefusedError("limit", f"One {measure.name} cannot hold so many particles. Split it.")
    for particle in named:
        if not radiation.can_appear(particle):
            raise UnclearError(
                f"{_source(radiation)} can make no {particle.plural}. Which particle is meant?"
            )
    if wanted.quantity == "uncollided_fluence":
        return _uncollided(named, radiation.primary)
    if wanted.quantity == "interactions":
        return _interacting(measure, named, radiation)
    if usual == "coefficients":
        return _dosed(measure, named, radiation, objections)
    if usual == "all":
        return _depositing(measure, named, radiation.primary, objections)
    if usual == "products" and not named:
        usual = (
            ("photon", "electron", "positron")
            if radiation.primary.electromagnetic
            else ("neutron", "photon", "proton", "alpha")
        )
        return [particle for particle in map(known_particle, usual) if radiation.can_appear(particle)]
    return named or [radiation.primary]


def origin(products: list[Particle], primary: Particle) -> str:
    """The `output` of [T-Product] that holds these products of this source."""

    def made_by(product: Particle) -> str:
        if product.muon or (primary.muon and product.name in ("electron", "positron")):
            return "decay"
        atomic = primary.electromagnetic if product.name == "photon" else product.electromagnetic
        return "atomic" if atomic else "nuclear"

    origins = {made_by(product) for product in products}
    if len(origins) > 1:
        kinds = " and ".join(sorted(origins))
        raise UnclearError(
            f"These particles come from {kinds} processes, which are tallied apart. Ask for each."
        )
    return origins.pop()


def _uncollided(named: list[Particle], primary: Particle) -> list[Particle]:
    if named not in ([], [primary]):
        raise UnclearError(
            f"Only the source's {primary.plural} can be uncollided. Is the whole fluence meant?"
        )
    if primary.charge and not primary.ion:
        raise UnclearError(f"The {primary.plural} collide all along their path. Is their fluence meant?")
    return [primary]


def _interacting(measure: Measure, named: list[Particle], radiation: Radiation) -> list[Particle]:
    kind = interaction(measure.wanted)
    by, what = kind.get("by"), kind["title"].lower()
    if "ions" in kind and radiation.primary.ion and kind["ions"] != kind["output"]:
        if named not in ([], [radiation.primary]):
            raise UnclearError(f"With a source of ions, only their own {what} can be counted. Take those?")
        return [radiation.primary]
    if by is None:
        return named or ([] if "ions" in kind else [radiation.primary])
    able = (
        radiation.nuclear
        if by == "nuclear"
        else any(radiation.can_appear(known_particle(name)) for name in by)
    )
    if not able or radiation.ceiling(known_particle("photon")) <= kind.get("above", 0):
        raise UnclearError(f"{_source(radiation)} can cause no {what}. Which interactions are meant?")
    for particle in named:
        if particle.name in ("electron", "positron") if by == "nuclear" else particle.name not in by:
            raise UnclearError(f"The {particle.plural} undergo no {what}. Which particle is meant?")
    return named


def _dosed(
    measure: Measure, named: list[Particle], radiation: Radiation, objections: Objections
) -> list[Particle]:
    known, primary = measure.rule["coefficients"], radiation.primary
    for particle in named or ([] if radiation.substances else [primary]):
        if particle.name not in known:
            raise RefusedError(
                "no_dose_coefficients",
                f"The {measure.name} is known for {', '.join(known)}, and not for {particle.plural}. "
                "Ask for the effective dose, or the absorbed dose in a body of tissue.",
            )
    if named:
        return named
    # Charged secondaries are left out, since the coefficients of photons and neutrons hold their dose.
    carriers = dict.fromkeys([primary, known_particle("neutron"), known_particle("photon")])
    found = [each for each in carriers if each.name in known and radiation.can_appear(each)]
    if primary not in found:
        objections.note(
            f"The {measure.name} leaves out the {primary.plural} themselves, which have no coefficients."
        )
    return found


def _depositing(
    measure: Measure, named: list[Particle], primary: Particle, objections: Objections
) -> list[Particle]:
    pulse = measure.wanted.quantity == "pulse_height"
    if named == [primary] and (pulse or primary.name == "photon"):
        objections.note(
            f"The {measure.name} of the {primary.plural} is that of all the particles they set in motion."
        )
        return []
    if pulse and named:
        raise UnclearError("A pulse holds the energy of all particles together. Take that?", "all particles")
    if neutral := next((particle for particle in named if not particle.charge), None):
        raise UnclearError(
            f"The {neutral.plural} leave their energy through charged particles, so the {measure.name} of "
            f"{neutral.plural} alone would be about zero. Take that of all particles?",
            "all particles",
        )
    return named


def _source(radiation: Radiation) -> str:
    where = "these materials" if radiation.substances else "a vacuum"
    return f"A source of {radiation.primary.plural} of up to {radiation.emission.highest:g} MeV in {where}"
