"""The settings of [Parameters] that a problem needs, each with its reason."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from deckwright.errors import RefusedError
from deckwright.request.questions import Objections
from deckwright.transport.decks.layout import Layout
from deckwright.transport.decks.quantities import interaction
from deckwright.transport.decks.species import Radiation
from deckwright.transport.decks.tallies import Tally

_MOST_BATCHES, _LARGEST_BATCH = 10, 2**31 - 1
_EGS_LIMIT = 1000.0  # MeV, with negs = 1
_EGS_ELEMENTS = 20
# Cut-offs in MeV, with the range in g/cm² of such an electron in water.
_CUTOFFS = {0.1: 1.4e-2, 0.05: 4.3e-3, 0.02: 8.6e-4, 0.01: 2.5e-4, 0.005: 8e-5, 0.002: 2e-5, 0.001: 0.0}
_EPITHERMAL, _MOST_NEUTRON_CUTOFF = 1e-6, 1e-3  # MeV
_SOFTEST_SCORED = 0.01  # MeV, where a tally of electrons starts at zero
_BY_PHOTON = ("pulse_height", "interactions")
_BY_EVENT = ("pulse_height", "let_spectrum", "production", "interactions")


class Setting(NamedTuple):
    name: str
    value: float
    why: str


def batches(histories: int) -> tuple[int, int]:
    """`maxcas` and `maxbch`, whose product is exactly the histories."""
    for count in chain(range(_MOST_BATCHES, 0, -1), range(_MOST_BATCHES + 1, 100_000)):
        if histories % count == 0 and histories // count <= _LARGEST_BATCH:
            return histories // count, count
    raise RefusedError("limit", f"{histories:,} histories fit no equal batches. Use a round number.")


def track_structure(tallies: list[Tally]) -> bool:
    return any(
        tally.wanted.quantity == "interactions" and "ions" in interaction(tally.wanted) for tally in tallies
    )


def neutrons_matter(radiation: Radiation, tallies: list[Tally]) -> bool:
    scored = any(particle.name == "neutron" for tally in tallies for particle in tally.particles)
    return scored or radiation.primary.name == "neutron"


def settings(
    radiation: Radiation, layout: Layout, tallies: list[Tally], objections: Objections
) -> list[Setting]:
    primary, found = radiation.primary, _electrons(radiation, layout, tallies, objections)
    scored = {particle for tally in tallies for particle in tally.particles}
    if primary.electromagnetic and radiation.nuclear:
        counted = any(
            tally.wanted.interaction and interaction(tally.wanted).get("by") == "nuclear" for tally in tallies
        )
        if counted or not all(particle.electromagnetic for particle in scored):
            found.append(Setting("ipnint", 1, "photonuclear reactions"))
    if primary.ion or primary.muon:
        found += [
            Setting("nedisp", 1, "energy straggling (Landau-Vavilov)"),
            Setting("nspred", -2 if primary.muon else 2, "multiple Coulomb scattering (Lynch)"),
        ]
        thinnest = min(
            (2 * min(cell.solid.half) for cell in layout.bodies.values() if cell.substance), default=1
        )
        if thinnest < 1:
            found.append(Setting("delt0", thinnest / 10, "steps of a tenth of the thinnest body [cm]"))
    if neutrons_matter(radiation, tallies):
        found.append(Setting("nucdata", 1, "neutrons below 20 MeV from evaluated data"))
    if floor := _slowest_neutron(radiation, tallies):
        found.append(Setting("emin(2)", floor, "neutron cut-off [MeV]; slower ones reach no tally"))
    recoils = any(particle.ion and particle != primary for particle in scored)
    if radiation.nuclear and not primary.electromagnetic and (recoils or any(map(_by_event, tallies))):
        found.append(Setting("e-mode", 2, "slow neutrons react event by event, and make charged particles"))
    if track_structure(tallies):
        top = 1.01 * radiation.ceiling(None)
        objections.note("Every ionisation is followed, which is slow beyond micrometres or about 100 keV.")
        found += [
            Setting("etsmin", 1e-6, "track structure of electrons from here [MeV]"),
            Setting(
                "etsmax",
                max(top if primary.electromagnetic else top / 400, 0.01),
                "up to the fastest of them",
            ),
        ]
        if primary.ion:
            found.append(
                Setting("tsmax", top / primary.nucleons, "track structure of ions up to here [MeV/n]")
            )
    return found


def _slowest_neutron(radiation: Radiation, tallies: list[Tally]) -> float | None:
    """Thermal neutrons take most of the time. Without fission, they cannot come back to fast energies."""
    lows = [
        tally.spectrum.low
        if tally.spectrum
        and not tally.measure.needs_matter
        and [p.name for p in tally.particles] == ["neutron"]
        else 0
        for tally in tallies
    ]
    if not _EPITHERMAL <= min(lows) <= radiation.emission.highest or radiation.fissile:
        return None
    return min(min(lows) / 2, _MOST_NEUTRON_CUTOFF)


def _by_event(tally: Tally) -> bool:
    return tally.wanted.quantity in _BY_EVENT


def _electrons(
    radiation: Radiation, layout: Layout, tallies: list[Tally], objections: Objections
) -> list[Setting]:
    primary = radiation.primary
    counted = [tally for tally in tallies if any(p.name in ("electron", "positron") for p in tally.particles)]
    # PHITS makes no delta rays of ions, whose few photons may leave their energy where they interact.
    affected = [
        tally
        for tally in tallies
        if tally.measure.needs_matter and (not primary.ion or tally.wanted.quantity in _BY_PHOTON)
    ]
    fast = radiation.emission.span[1] >= _EGS_LIMIT
    if not (primary.electromagnetic or primary.muon or counted or affected or fast):
        return [Setting("negs", -1, "photons are transported; their electrons stop where they start")]
    for substance in radiation.substances:
        if len(substance.amounts) > _EGS_ELEMENTS:
            raise RefusedError(
                "limit",
                f"EGS5 takes {_EGS_ELEMENTS} elements in a material, and {substance.name} has more. "
                "Leave out the traces.",
            )
    # An electron that is cut off must be unable to leave the bin or body in which it stops.
    thinnest = min((mass for tally in affected for mass in _thicknesses(tally, layout)), default=1)
    limits = [next(energy for energy, reach in _CUTOFFS.items() if 3 * reach <= thinnest)]
    emitted = primary.electromagnetic and primary.charge
    if emitted or (counted and primary.electromagnetic):
        limits.append(radiation.emission.highest / 20)
    if emitted and not radiation.emission.continuous:
        limits.append(radiation.emission.span[0] / 2)
    for tally in tallies:
        if tally.axis == "let" and not primary.ion:
            limits.append(0)
        elif tally.spectrum and (tally in counted or tally.output in ("atomic", "brems")):
            limits.append(tally.spectrum.low or _SOFTEST_SCORED)
    lowest = 0 if track_structure(tallies) else min(limits)
    cutoff = next((energy for energy in _CUTOFFS if energy <= lowest), min(_CUTOFFS))
    if counted:
        objections.note(f"Electrons and positrons are followed and scored down to {cutoff * 1000:g} keV.")
    if counted and (primary.ion or primary.muon):
        objections.note(
            f"The electrons include delta rays of the {primary.plural} on Geant4, but not on PHITS."
        )
    return [
        Setting("negs", 2 if fast else 1, "electrons, positrons and photons by EGS5" + ", to 10 TeV" * fast),
        Setting("emin(12)", cutoff, "electron cut-off [MeV]; the rest is deposited on the spot"),
        Setting("emin(13)", cutoff, "positron cut-off [MeV]"),
        Setting("emin(14)", 0.001, "photon cut-off [MeV]"),
    ]


def _thicknesses(tally: Tally, layout: Layout) -> Iterator[float]:
    """Of the bins or cells, in g/cm²."""
    if grid := tally.site.grid:
        z, finest = grid.bins["z"], min(side.width for side in grid.bins.values())
        crossed = [c for c in layout.bodies.values() if c.solid.front < z.high and c.solid.back > z.low]
        yield from (finest * cell.substance.density for cell in crossed or [layout.world] if cell.substance)
    for cell in (cell for region in tally.site.regions for cell in region.cells()):
        # This is the thickness of a foil or a shell, and less than that of anything else.
        thickness = 2 * cell.volume / sum(each.solid.area for each in (cell, *cell.children))
        if cell.substance:
            yield thickness * cell.substance.density
