"""The tallies of a point from those of its shards, which are read one at a time."""

from pathlib import Path
from typing import NamedTuple

from deckwright.errors import EngineError
from deckwright.phits.deck import Deck
from deckwright.phits.output.numbers import OutputError
from deckwright.phits.output.pooling import pool
from deckwright.request.questions import Objections
from deckwright.study import files, shards
from deckwright.study.job import Job
from deckwright.transport import deck_files
from deckwright.transport.engines import STAGE
from deckwright.transport.engines.outcome import Outcome

_REDO = "Delete that shard's folder to have it run again."
_MOST_WARNINGS = 8


class Part(NamedTuple):
    folder: Path
    outcome: Outcome


def parts(job: Job) -> list[Part]:
    """The shards as they ran, if that was as planned and they are independent."""
    found = []
    for stage in job.point.before(STAGE):
        folder = job.outputs / shards.of(stage)
        receipt = files.read_json(job.study.receipt(f"{job.point.name}/{shards.of(stage)}", STAGE))
        if receipt.get("digest") != job.point.stages[stage]:
            raise EngineError(f"{folder} holds no run of the approved deck. {_REDO}")
        found.append(Part(folder, Outcome(*(receipt[key] for key in Outcome._fields))))
    seeds: dict[str, Path] = {}
    for folder, outcome in found:
        if outcome.engine != found[0].outcome.engine:
            other = found[0].outcome.engine
            raise EngineError(
                f"{folder} was run by {outcome.engine}, but the first shard by {other}. {_REDO}"
            )
        if outcome.seed != "unknown" and (twin := seeds.setdefault(outcome.seed, folder)) != folder:
            raise EngineError(
                f"{folder} was run with the seed of {twin}, so it repeats its histories. {_REDO}"
            )
    return found


def from_sums(deck: Deck, parts: list[Part], folder: Path) -> Outcome:
    """Geant4's sums add up, and give the same files as those of one run."""
    from deckwright.transport.geant4 import output, sources

    total = None
    for place, outcome in parts:
        try:
            sums = output.read_sums(place / output.SUMS, outcome.histories)
        except EngineError as error:
            raise EngineError(f"{error} {_REDO}") from error
        if total is not None and len(sums) != len(total):
            fewer = place if len(sums) < len(total) else parts[0].folder
            raise EngineError(f"{fewer / output.SUMS} is truncated. {_REDO}")
        total = sums if total is None else total + sums
    assert total is not None
    total.tofile(folder / output.SUMS)
    _, normalisation = sources.translate(deck, Objections())
    doubts = output.write(deck, {"normalisation": normalisation}, folder, parts[0].outcome.engine)
    return _together(deck, parts, doubts)


def from_files(deck: Deck, parts: list[Part], folder: Path) -> Outcome:
    for name in deck_files.tally_files(deck):
        try:
            merged = pool([(place / name, outcome.histories) for place, outcome in parts], deck.limits)
        except (OutputError, FileNotFoundError) as error:
            raise EngineError(f"{error} {_REDO}") from error
        for file, content in merged.items():
            files.write((folder / name).with_name(file), content)
    return _together(deck, parts, [])


def _together(deck: Deck, parts: list[Part], warnings: list[str]) -> Outcome:
    """Its seed is the deck's, from which those of the shards follow."""
    first_said: dict[str, str] = {}
    for folder, outcome in parts:
        for text in outcome.warnings:
            first_said.setdefault(text, f"{text} (shard {folder.name})")
    bits = deck.parameters.get("bitrseed")
    return Outcome(
        parts[0].outcome.engine,
        sum(outcome.histories for _, outcome in parts),
        bits.word if bits else f"{deck.parameters.number('rseed'):.15g}",
        sum(outcome.lost_particles for _, outcome in parts),
        [*list(first_said.values())[:_MOST_WARNINGS], *warnings],
    )
