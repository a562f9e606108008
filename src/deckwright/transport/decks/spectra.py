"""The bins of a tally in energy or LET."""

import math

from deckwright.request.questions import Objections
from deckwright.transport.decks import bins
from deckwright.transport.decks.bins import MOST_LISTED, Bins, Usual, round_up
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.decks.quantities import Measure
from deckwright.transport.decks.species import Radiation
from deckwright.transport.particles import Particle
from deckwright.transport.spec import Observable


def resolve(
    measure: Measure, particles: list[Particle], radiation: Radiation, objections: Objections
) -> Bins | None:
    """A tally that is no spectrum has one bin, if PHITS needs any."""
    wanted, axis = measure.wanted, measure.spectrum
    if axis and axis.along == "let":
        found = bins.resolve(axis, _usual_let(radiation), objections)
        if wanted.let_form in ("per_log", "normalised") and found.low <= 0:
            raise UnclearError(
                "A bin from zero LET is infinitely wide in ln LET. Where should the bins start?"
            )
        return found
    if "energy" not in measure.rule["takes"]:
        return None
    whole = [None] if wanted.quantity == "pulse_height" else [None, radiation.primary]
    ceiling = max(map(radiation.ceiling, particles or whole))
    if axis:
        found = bins.resolve(axis, _usual_energy(wanted, particles, ceiling), objections)
    else:
        found = _window(wanted, ceiling, radiation)
    if wanted.per == "lethargy" and found.low <= 0:
        raise UnclearError("A bin from zero energy is infinitely wide in lethargy. Where should it start?")
    emission, primary = radiation.emission, radiation.primary
    unslowed = wanted.quantity == "uncollided_fluence" and not primary.ion
    line_on_top = (
        (not particles or primary in particles)
        and not (emission.continuous or emission.fwhm)
        and math.isclose(found.high, emission.highest, rel_tol=1e-9)
    )
    if line_on_top and axis:
        # A bin leaves out its upper edge, so "0 to 1 MeV" would lose the whole line of a 1 MeV source.
        objections.note(
            f"The top bin is a millionth wider, so that it holds the source's {found.high:g} MeV."
        )
        high = found.high * (1 + 1e-6)
        if found.count > MOST_LISTED:
            return Bins(found.low, high, found.count, found.log)
        return Bins.of([*found.edges[:-1], high], found.log)
    if line_on_top:
        objections.note(f"The energy window ends just below the source's line at {found.high:g} MeV.")
    if found.low > ceiling or (unslowed and found.high <= emission.span[0]):
        raise UnclearError(
            f"Nothing can be scored between {found.low:g} and {found.high:g} MeV with a source of up to "
            f"{emission.highest:g} MeV. What is the range in energy?"
        )
    return found


def _usual_let(radiation: Radiation) -> Usual:
    """LET is that in the material itself, so the range follows the densities."""
    decades = [round(math.log10(each.density)) for each in radiation.substances]
    heavy = radiation.primary.nucleons > 4
    return Usual(0, 10.0 ** (max(0, *decades) + 3 + heavy), log=True, log_low=10.0 ** (min(decades) - 1))


def _usual_energy(wanted: Observable, particles: list[Particle], ceiling: float) -> Usual:
    top = 1.05 * ceiling
    if blur := wanted.resolution:
        top += 2 * blur.fwhm_percent / 100 * math.sqrt(blur.at_mev * ceiling)
    neutrons = any(particle.name == "neutron" for particle in particles)
    count = 400 if wanted.quantity == "pulse_height" else 100
    log = neutrons or wanted.per == "lethargy"
    return Usual(0, round_up(top), count, log, log_low=1e-9 if neutrons else 1e-3, elastic=True)


def _window(wanted: Observable, ceiling: float, radiation: Radiation) -> Bins:
    low, high = wanted.energy_range_mev or (0, None)
    if high is None and wanted.per not in (None, "bin"):
        raise UnclearError(f"A value per {wanted.per} needs a window with a top. Where does it end?")
    if high is not None and high <= low:
        raise UnclearError(f"An energy window cannot run from {low:g} to {high:g} MeV. What is it?")
    # Far above the ceiling, which leaves out rare reactions that set energy free.
    return Bins(low, high or round_up(2 * ceiling + (30 if radiation.nuclear else 0)))
