"""From an observable and its site to the settings of one tally."""

import math
from dataclasses import dataclass

from deckwright import resources
from deckwright.errors import RefusedError
from deckwright.request.questions import Objections
from deckwright.transport.decks import bins, species
from deckwright.transport.decks.bins import Bins, Usual, round_up
from deckwright.transport.decks.layout import Cell, Layout
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.decks.quantities import Measure, Unit, interaction
from deckwright.transport.decks.sites import Site, locate
from deckwright.transport.decks.species import Radiation
from deckwright.transport.particles import Particle
from deckwright.transport.spec import Observable, Spec

_FWHM_PER_SIGMA = math.sqrt(8 * math.log(2))
_MICROSIEVERT_PER_HOUR = 3600e-6  # in one pSv/s
_OWN_MULTIPLIERS = -250  # and below, for coefficients that PHITS lacks
_FEW_ARRIVALS = 1000
_AXES = {"depth": "z", "radius": "r", "energy": "eng"}
_CURRENTS = {"forward": "f-curr", "backward": "b-curr"}


@dataclass(frozen=True)
class Crossing:
    label: str
    leaves: list[int]
    enters: list[int]
    area: float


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
        return (
            f"{getattr(wanted, 'direction', '').title()} {title.lower()}"
            if getattr(wanted, "direction", "")
            else str(title)
        )

    @property
    def title(self) -> str:
        of = f" of {', '.join(f'{each.name}s' for each in self.particles)}" if self.particles else ""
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
        return (given.fwhm_percent / 100 / _FWHM_PER_SIGMA) ** 2 * given.at_mev if given else None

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
        return _MICROSIEVERT_PER_HOUR if self.rate else 1

    def crossings(self, layout: Layout) -> list[Crossing]:
        """A current counts what leaves. A flux counts both ways, unless other cells lie against the surface."""
        found = []
        for region in self.site.regions:
            cell, parent = region.outer, region.outer.parent or layout.world
            leaves, enters = [cell.number], [parent.number]
            if _is_crowded(cell, parent):
                family = set(cell.family())
                leaves = [each.number for each in layout.cells if each in family]
                enters = [each.number for each in layout.cells if each not in family]
            elif self.output == "flux":
                leaves = enters = [cell.number, parent.number]
            if getattr(self.wanted, "direction", "") == "backward":
                leaves, enters = enters, leaves
            found.append(
                Crossing(region.label, leaves, enters, 1 if self.unit.undivided else cell.solid.area)
            )
        return found


def _is_crowded(cell: Cell, parent: Cell) -> bool:
    """Whether cells other than it and its parent share some area of its surface."""
    solid = cell.solid
    if solid.shape == "sphere":
        return False
    inside = [child.solid for child in cell.children if solid.clearance(child.solid) == 0]
    beside = [other.solid for other in parent.children if other is not cell and solid.gap(other.solid) == 0]
    flush = [parent.solid] if parent.solid.clearance(solid) == 0 else []
    return any(other.shape != "sphere" for other in (*inside, *beside, *flush))


def plan(
    wanted: Observable, spec: Spec, layout: Layout, radiation: Radiation, objections: Objections
) -> Tally:
    assert spec.source and spec.histories
    measure = Measure(wanted)
    particles = species.scored(measure, radiation, objections)
    site = locate(measure, spec.source, layout, objections)
    unit = measure.unit(site.surface)
    if unit.undivided and site.grid and not site.grid.bin_size(site.surface):
        raise UnclearError(
            f"In bins of unequal size, the {measure.name} is given per area or volume. Take that?"
        )
    if site.grid and (arrivals := site.grid.share * spec.histories) < _FEW_ARRIVALS and site.grid.share < 1:
        objections.note(
            f"Only about {arrivals:.0f} of the {spec.histories:,} source particles head for the point where the "
            f"{measure.name} is scored. Expect a large statistical error, or ask for more histories."
        )
    output = unit.output
    if wanted.quantity == "production":
        output = species.origin(particles, radiation.primary)
    elif wanted.quantity == "interactions":
        output = _interactions(wanted, spec, radiation)
    elif getattr(wanted, "direction", "") and site.grid:
        output = _CURRENTS[getattr(wanted, "direction", "")]
    spectrum = _spectrum(measure, particles, radiation, objections)
    return Tally(measure, site, unit, particles, spectrum, output, radiation.emission.per_second is not None)


def _interactions(wanted: Observable, spec: Spec, radiation: Radiation) -> str:
    kind = interaction(wanted)
    if "ions" not in kind:
        return str(kind["output"])
    if spec.engine != "phits" or not (radiation.primary.ion or radiation.primary.electromagnetic):
        raise RefusedError(
            "needs_track_structure",
            f"{kind['title']} are counted only by PHITS's track-structure mode (--engine phits), for a source of "
            "photons, electrons or ions. The nearest quantity otherwise is the energy deposit.",
        )
    return str(kind["ions" if radiation.primary.ion else "output"])


def _spectrum(
    measure: Measure, particles: list[Particle], radiation: Radiation, objections: Objections
) -> Bins | None:
    wanted, axis = measure.wanted, measure.spectrum
    if axis and axis.along == "let":
        # LET is that in the material itself, so a gas needs a lower start.
        low = 10.0 ** math.floor(math.log10(min(each.density for each in radiation.substances) / 10))
        top = 1e4 if radiation.primary.nucleons > 4 else 1e3
        return bins.resolve(axis, Usual(0, top, log=True, log_low=low, elastic=True), objections)
    if "energy" not in measure.rule["takes"]:
        return None
    pulse = wanted.quantity == "pulse_height"
    ceiling = max(map(radiation.ceiling, particles or ([None] if pulse else [radiation.primary, None])))
    if axis:
        blur = wanted.resolution
        top = 1.05 * ceiling + (2 * blur.fwhm_percent / 100 * math.sqrt(blur.at_mev * ceiling) if blur else 0)
        neutrons = any(particle.name == "neutron" for particle in particles)
        log = neutrons or wanted.per == "lethargy"
        usual = Usual(0, round_up(top), 400 if pulse else 100, log, 1e-9 if neutrons else 1e-3, elastic=True)
        found = bins.resolve(axis, usual, objections)
    else:
        low, high = wanted.energy_range_mev or (0, None)
        if high is not None and high <= low:
            raise UnclearError(f"An energy window cannot run from {low:g} to {high:g} MeV. What is it?")
        # Far above the ceiling, which leaves out rare reactions that set energy free.
        found = Bins(low, high or round_up(2 * ceiling + (30 if radiation.nuclear else 0)))
    if wanted.per == "lethargy" and found.low <= 0:
        raise UnclearError(
            "A bin from zero energy is infinitely wide in lethargy. Where should the bins start?"
        )
    slowest = radiation.emission.span[0] * radiation.primary.nucleons
    warmed = max(ceiling, 1e-6 if radiation.primary.name == "neutron" else 0)
    if found.low > warmed or (
        wanted.quantity == "uncollided_fluence" and not radiation.primary.ion and found.high <= slowest
    ):
        raise UnclearError(
            f"Nothing can be scored between {found.low:g} and {found.high:g} MeV with a source of up to "
            f"{radiation.emission.highest:g} MeV. What is the range in energy?"
        )
    return (
        _holding_the_source(found, radiation, objections)
        if not particles or radiation.primary in particles
        else found
    )


def _holding_the_source(found: Bins, radiation: Radiation, objections: Objections) -> Bins:
    """A bin leaves out its upper edge, so "0 to 1 MeV" would lose the whole line of a 1 MeV source."""
    emission = radiation.emission
    if emission.continuous or emission.fwhm or not math.isclose(found.high, emission.highest, rel_tol=1e-9):
        return found
    objections.note(
        f"The top bin is widened by a millionth, so that it holds the source's {found.high:g} MeV."
    )
    if found.count > 10_000:
        return Bins(found.low, found.high * (1 + 1e-6), found.count, found.log)
    return Bins.of([*found.edges[:-1], found.high * (1 + 1e-6)], found.log)
