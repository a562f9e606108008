"""A spec with everything that it leaves open decided: what a deck is written from."""

import math
from collections import Counter
from dataclasses import dataclass

from deckwright.errors import RefusedError
from deckwright.request.questions import Objections
from deckwright.transport import materials
from deckwright.transport.decks import physics, placing, tallies
from deckwright.transport.decks.emission import Emission, emit
from deckwright.transport.decks.layout import Layout
from deckwright.transport.decks.objecting import UnclearError, objecting
from deckwright.transport.decks.physics import Setting
from deckwright.transport.decks.solids import point
from deckwright.transport.decks.species import Radiation
from deckwright.transport.decks.tallies import Tally
from deckwright.transport.materials import Substance
from deckwright.transport.spec import Source, Spec

_MOST_OBSERVABLES = 60


@dataclass(frozen=True)
class Problem:
    spec: Spec
    source: Source
    emission: Emission
    layout: Layout
    substances: list[Substance]  # a material's number is its place here, from 1
    tallies: list[Tally]
    settings: list[Setting]
    thermal: bool  # whether slow neutrons can arise

    @property
    def files(self) -> list[str]:
        seen: Counter[str] = Counter()
        names = []
        for tally in self.tallies:
            stem = "_".join([tally.wanted.quantity, *(axis.along for axis in tally.wanted.by)])
            seen[stem] += 1
            names.append(f"{stem}.out" if seen[stem] == 1 else f"{stem}_{seen[stem]}.out")
        return names


def pose(spec: Spec, objections: Objections) -> Problem | None:
    """Nothing if a question or refusal stands in the way."""
    found = Objections()
    problem = None
    with objecting(found, ""):
        problem = _pose(spec, found)
    for question in found.questions:
        objections.ask(question.text, question.quote, question.choices, question.about)
    for reason in found.reasons:
        objections.refuse(reason.code, reason.text)
    for note in found.notes:
        objections.note(note)
    return None if found else problem


def _pose(spec: Spec, objections: Objections) -> Problem | None:
    if (source := spec.source) is None:
        return None
    if len(spec.observables) > _MOST_OBSERVABLES:
        raise RefusedError("limit", f"A deck holds {_MOST_OBSERVABLES} observables. Split the study.")
    with objecting(objections, "source"):
        emission = emit(source, objections)
    fillings = [materials.resolve(body.material, objections, "bodies") for body in spec.bodies]
    surroundings = materials.resolve(spec.surroundings, objections, "surroundings")
    with objecting(objections, "bodies"):
        start, solids = placing.place(source, spec.bodies, objections)
        layout = Layout(start, list(zip(spec.bodies, solids.values(), fillings, strict=True)), surroundings)
        _check_aim(source, layout, objections)
    if objections:
        return None
    substances = [each for each in dict.fromkeys([*fillings, surroundings]) if each]
    radiation, planned = Radiation(emission, substances), []
    for observable in spec.observables:
        with objecting(objections, "observables"):
            placing.check_lengths(observable)
            planned.append(tallies.plan(observable, spec, layout, radiation, objections))
    if objections:
        return None
    grids = [tally.site.grid.reach for tally in planned if tally.site.grid]
    layout.close(max([math.hypot(*start) + 2 * placing.beam_reach(source), *grids]))
    settings = physics.settings(radiation, layout, planned, objections)
    thermal = physics.neutrons_matter(radiation, planned) or not emission.particle.electromagnetic
    return Problem(spec, source, emission, layout, substances, planned, settings, thermal)


def _check_aim(source: Source, layout: Layout, objections: Objections) -> None:
    (x, y, z), reach = layout.start, placing.beam_reach(source)
    holder = layout.holder(point(layout.start))
    if holder.body and holder.body.place.relation != "around":
        objections.note(f"The source lies inside {holder.name}.")
    if placing.diverges(source) or not layout.bodies:
        return
    ahead = [cell for cell in layout.bodies.values() if cell.solid.back > z]
    met = [cell for cell in ahead if cell.solid.gap(point((x, y, cell.solid.centre[2]))) < reach]
    if not met and not layout.world.substance:
        raise UnclearError(
            f"The beam runs along +z from ({x:g}, {y:g}, {z:g}) cm and meets no body. Where is it?"
        )
    if met and source.shape != "gaussian":
        first = min(met, key=lambda cell: cell.solid.front)
        across = ((source.width_cm or 2 * reach) / 2, (source.height_cm or 2 * reach) / 2)
        if any(beam > body for beam, body in zip(across, first.solid.half, strict=False)):
            objections.note(f"The beam is wider than {first.name}, so part of it passes by.")
