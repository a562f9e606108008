"""What a source's new particle or energy needs of the cut-offs and the tallies."""

import math

from deckwright.phits import Deck, catalog
from deckwright.phits.checks.physics import scores
from deckwright.phits.model.particles import Particle
from deckwright.phits.model.sources import Source
from deckwright.transport.edit import meshes
from deckwright.transport.edit.settings import parameter
from deckwright.transport.edit.step import Step, tally_name

_ELECTROMAGNETIC = ("electron", "positron", "photon")
_EGS_LIMIT, _NEUTRON_DATA, _NEVER = 1000.0, 20.0, 1e9  # MeV


def note_unscored(step: Step, old: Particle | None, new: Particle) -> None:
    changed = any(each.what == "particle" and each.part == "tally" for each in step.all_edits)
    for tally in step.deck.tallies if old and not changed else ():
        if old and scores(tally, old.kind) and not scores(tally, new.kind):
            step.notes.append(
                f"{tally_name(tally)} scores {old.name} and not {new.name}. To change that, add "
                f'"score {new.name} instead of {old.name} in {tally_name(tally)}".'
            )


def whole(deck: Deck, kind: Particle, span: tuple[float, float]) -> tuple[float, float]:
    """In the unit of the tallies."""
    nucleons = 1 if deck.parameters.number("imevperu") else kind.nucleons
    return span[0] * nucleons, span[1] * nucleons


def follow(step: Step, source: Source, span: tuple[float, float], kind: Particle | None = None) -> None:
    if not (kind := kind or source.particle):
        return
    transport(step, kind, span[1])
    # The tallies were made for the source as it was given.
    given = step.original.sources[step.deck.sources.index(source)]
    if given.particle and given.energies:
        before = whole(step.deck, given.particle, given.energies)
        meshes.follow_energy(step, kind.kind, before, whole(step.deck, kind, span))
        limit = step.deck.parameters.get(f"dmax({catalog.particles()[kind.kind].index})")
        top = limit.number if limit else _NEUTRON_DATA if kind.kind == "neutron" else None
        if top and kind.kind not in _ELECTROMAGNETIC and given.energies[1] <= top < span[1]:
            step.notes.append(
                f"Above dmax = {top:g} MeV, PHITS uses reaction models in place of evaluated data."
            )


def transport(step: Step, kind: Particle, top: float) -> None:
    """Have the run follow this particle up to this energy (manual 5.2.3)."""
    parameters = step.deck.parameters
    if kind.kind in _ELECTROMAGNETIC:
        needed = 2 if top > _EGS_LIMIT else 1 if (kind.cutoff(parameters) or 0) >= _NEVER else None
        if needed and needed != parameters.number("negs"):
            parameter(step, "negs", needed, f"negs, so that {kind.name}s of this energy are transported")
        for name in ("dmax(12)", "dmax(13)", "dmax(14)"):
            if (given := parameters.get(name)) and (given.number or 0) < top:
                parameter(step, name, max(_EGS_LIMIT, 2 * top), f"{name}, to reach the source's energy")
    elif kind.kind != "neutron" and top > (parameters.number("esmax") or math.inf):
        parameter(step, "esmax", 2 * top, "esmax, so that the range tables reach the source's energy")
