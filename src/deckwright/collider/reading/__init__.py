"""Reading a collider request. Each reader claims what it understands, the most specific first."""

from deckwright.collider.reading import (
    beams,
    bounds,
    companions,
    cuts,
    echoes,
    energies,
    families,
    final_state,
    leftovers,
    measurements,
    mentions,
    models,
    nicknames,
    origins,
    parameters,
    plots,
    qualifiers,
    rationales,
    references,
    scales,
    scans,
    script,
    stages,
    story,
    syntax,
)
from deckwright.request import asides, common, naming, scanning
from deckwright.request.passage import Passage


def read(passage: Passage) -> None:
    script.lift_comments(passage)
    story.lift_idle(passage)
    naming.lift(passage)
    models.lift_names(passage)
    syntax.lift(passage)
    nicknames.lift_signal(passage)
    stages.lift_event_words(passage)
    rationales.lift(passage)
    around = story.Story(passage)
    asides.lift(passage)
    around.lift()
    scanning.read(passage, scans.GRAMMAR)
    companions.lift(passage)
    script.read(passage)
    common.read_common(passage)
    models.read(passage)
    common.read_refusals(passage)
    stages.read_stages(passage)
    parameters.read_card_settings(passage)
    cuts.read_switches(passage)
    stages.read_events(passage)
    families.narrow(passage)
    mentions.fuse(passage)
    nicknames.read_titles(passage)
    beams.read(passage)
    references.repeat_variables(passage)
    references.name_the_pole(passage)
    mentions.name_charges(passage)
    scales.read(passage)
    parameters.read(passage)
    parameters.read_scanned(passage)
    origins.lift(passage)
    references.fuse(passage)
    measurements.fuse(passage)
    bounds.fuse(passage)
    cuts.read(passage)
    plots.read(passage)
    parameters.read_leading_masses(passage)
    parameters.read_recomputing(passage)
    energies.read(passage)
    final_state.read(passage)
    origins.check(passage)
    companions.check(passage)
    nicknames.read_the_rest(passage)
    echoes.read(passage)
    leftovers.read(passage)
    qualifiers.check(passage)
