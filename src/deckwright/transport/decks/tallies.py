"""From an observable and its site to the settings of one tally."""

import math
from dataclasses import dataclass, replace

from deckwright import resources
from deckwright.errors import RefusedError
from deckwright.phits.model.sources import FWHM_PER_SIGMA
from deckwright.request.questions import Objections
from deckwright.transport.decks import species, spectra
from deckwright.transport.decks.bins import Bins
from deckwright.transport.decks.layout import Layout
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.decks.placing import unbounded
from deckwright.transport.decks.quantities import Measure, Unit, interaction
from deckwright.transport.decks.regions import Crossing
from deckwright.transport.decks.sites import Site, in_words, locate
from deckwright.transport.decks.species import Radiation
from deckwright.transport.particles import Particle
from deckwright.transport.spec import Observable, Spec

MICROSIEVERT_PER_HOUR = 3600e-6  # in one pSv/s
_OWN_MULTIPLIERS = -250  # and below, for coefficients that PHITS lacks
_FEW_ARRIVALS = 1000
_AXES = {"depth": "z", "radius": "r", "energy": "eng"}
_CURRENTS = {"forward": "f-curr", "backward": "b-curr"}


@dataclass(frozen=True)
class Tally:
    measure: Measure
    site: Site
    unit: Unit
    particles: list[Particle]
    spectrum: Bins | None  # in energy or LET; a window is one bin
    output: str | None
    rate: bool

    @property
    def wanted(self) -> Observable:
        return self.measure.wanted

    @property
    def axis(self) -> str:
        if spectrum := self.measure.spectrum:
            return _AXES.get(spectrum.along, spectrum.along)
        letters = "".join(sorted(_AXES.get(along, along) for along in self.measure.space))
        return (letters or "z") if self.site.grid else "reg"

    @property
    def quantity(self) -> str:
        wanted, title = self.wanted, self.measure.rule["title"]
        if wanted.quantity == "interactions":
            return str(interaction(wanted)["title"])
        if wanted.quantity == "let_spectrum":
            return f"{title} by {wanted.let_weight or 'track'}"
        if wanted.quantity == "effective_dose":
            return f"{title} ({wanted.irradiation or 'AP'})"
        direction = self.wanted.direction
        return f"{direction.title()} {title.lower()}" if direction else str(title)

    @property
    def title(self) -> str:
        of = f" of {in_words([each.plural for each in self.particles])}" if self.particles else ""
        low, high = self.wanted.energy_range_mev or (0, None)
        window = f" from {low:g} to {high:g} MeV" if high else f" above {low:g} MeV" if low else ""
        return f"{self.quantity}{of}{window} {self.site.where}"

    @property
    def unit_label(self) -> str:
        label = self.unit.label
        if self.wanted.let_form == "normalised":
            return label
        if self.rate and "pSv" in label:
            return label.replace("pSv", "µSv/h")
        return f"{label}/{'s' if self.rate else 'source'}"

    @property
    def size(self) -> int:
        places = (
            math.prod(max(1, each.count) for each in self.site.grid.bins.values()) if self.site.grid else 0
        )
        energies = self.spectrum.count if self.spectrum else 1
        return (places or len(self.site.regions)) * energies * max(1, len(self.particles))

    @property
    def factor(self) -> float | None:
        """Undoes the division by the size of a bin. For cells, the deck gives a size of 1 instead."""
        return self.site.grid.bin_size(self.site.surface) if self.unit.undivided and self.site.grid else None

    @property
    def dfano(self) -> float | None:
        """PHITS's σ² = dfano·E."""
        given = self.wanted.resolution
        return (given.fwhm_percent / 100 / FWHM_PER_SIGMA) ** 2 * given.at_mev if given else None

    @property
    def multipliers(self) -> dict[int, list[Particle]]:
        """The sets of dose coefficients, with the particles that each serves."""
        if not (known := self.measure.rule.get("multipliers")):
            return {}
        if number := known.get(self.wanted.irradiation or next(iter(known))):
            return {number: self.particles}
        listed = self.measure.rule["coefficients"]
        return {_OWN_MULTIPLIERS - listed.index(each.name): [each] for each in self.particles}

    @property
    def own_coefficients(self) -> dict[int, tuple[Particle, list[tuple[float, float]]]]:
        found = {}
        for number, (particle, *_) in self.multipliers.items():
            if number <= _OWN_MULTIPLIERS:
                table = resources.catalog("transport/dose_coefficients")["effective_dose"][particle.phits]
                found[number] = (
                    particle,
                    list(zip(table["energy_mev"], table[self.wanted.irradiation], strict=True)),
                )
        return found

    @property
    def dose_scale(self) -> float:
        return MICROSIEVERT_PER_HOUR if self.rate else 1

    def crossings(self, layout: Layout) -> list[Crossing]:
        """A current counts what leaves, unless it is asked backward. A flux counts both ways where it can."""
        found = [region.crossing(layout, both_ways=self.output == "flux") for region in self.site.regions]
        if self.wanted.direction == "backward":
            found = [replace(each, leaves=each.enters, enters=each.leaves) for each in found]
        return [replace(each, area=1) for each in found] if self.unit.undivided else found


def plan(
    wanted: Observable, spec: Spec, layout: Layout, radiation: Radiation, objections: Objections
) -> Tally:
    assert spec.source and spec.histories
    bodies = [body for body in spec.bodies if body.name in (wanted.bodies or [body.name])]
    narrow = spec.source.shape in ("pencil", "gaussian")
    measure = Measure(wanted, open_faces=narrow and bool(bodies) and all(map(unbounded, bodies)))
    particles = species.scored(measure, radiation, objections)
    site = locate(measure, spec.source, layout, objections)
    unit = measure.unit(site.surface)
    if unit.undivided and site.grid and not site.grid.bin_size(site.surface):
        raise UnclearError(
            f"In bins of unequal size, the {measure.name} is given per area or volume. Take that?"
        )
    share, histories = site.grid.share if site.grid else 1, min(spec.histories, 10**18)
    if share < 1 and share * histories < _FEW_ARRIVALS:
        objections.note(
            f"Only about {share * histories:.0f} of the {histories:,} source particles head for the point "
            f"where the {measure.name} is scored. Expect a large error, or ask for more histories."
        )
    if wanted.quantity == "pulse_height" and spec.source.named and len(radiation.emission.energies) > 1:
        objections.note(f"A history is one particle of {spec.source.named}, so there are no sum peaks.")
    output = unit.output
    if wanted.quantity == "production":
        output = species.origin(particles, radiation.primary)
    elif wanted.quantity == "interactions":
        output = _interactions(wanted, spec, radiation)
    elif wanted.direction and site.grid:
        output = _CURRENTS[wanted.direction]
    spectrum = spectra.resolve(measure, particles, radiation, objections)
    return Tally(measure, site, unit, particles, spectrum, output, radiation.emission.per_second is not None)


def _interactions(wanted: Observable, spec: Spec, radiation: Radiation) -> str:
    kind = interaction(wanted)
    if "ions" not in kind:
        return str(kind["output"])
    if spec.engine != "phits" or not (radiation.primary.ion or radiation.primary.electromagnetic):
        raise RefusedError(
            "needs_track_structure",
            f"{kind['title']} are counted only by PHITS's track-structure mode (--engine phits), for a "
            "source of photons, electrons or ions. The nearest quantity otherwise is the energy deposit.",
        )
    return str(kind["ions" if radiation.primary.ion else "output"])
