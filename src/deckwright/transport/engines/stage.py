"""The transport stage of a point or shard: the approved deck on the approved engine, and no other."""

import shutil
from collections.abc import Collection
from pathlib import Path
from typing import assert_never

from deckwright.errors import EngineError
from deckwright.phits import read_deck
from deckwright.phits.deck import Deck
from deckwright.request.questions import Objections
from deckwright.study import files, shards
from deckwright.study.config import Config
from deckwright.study.engine_names import TITLES, EngineName
from deckwright.study.job import Job, stage
from deckwright.study.paths import Study
from deckwright.study.plan import Plan
from deckwright.transport import deck_files
from deckwright.transport.engines import ENGINE_FILE, STAGE, merging, phits
from deckwright.transport.engines.outcome import Outcome


def run(study: Study, place: str, config: Config) -> None:
    """For a point that has shards, merge what they left."""
    plan = Plan.of_point(study, shards.locate(place, STAGE)[0])
    title = TITLES.get((plan.spec or {}).get("engine", ""), "Transport")
    merges = any(point.name == place and point.before(STAGE) for point in plan.points)
    with stage(study, place, STAGE, f"Merging the shards of {title}" if merges else title, config) as job:
        deck = read_deck(job.scratch / job.point.deck, deck_files.limits(config))
        engine = files.read_json(job.scratch / ENGINE_FILE)["engine"]
        outcome, made = _merged(engine, deck, job) if merges else _simulated(engine, deck, job)
        job.receipt |= {
            "outcome": f"{outcome.histories:,} histories",
            **outcome._asdict(),
            "files": _keep(made, job),
        }


def _simulated(engine: EngineName, deck: Deck, job: Job) -> tuple[Outcome, list[str]]:
    """How the run went, and the files to keep from the scratch folder."""
    match engine:
        case "phits":
            return _on_phits(deck, job)
        case "geant4":
            return _on_geant4(deck, job)
        case _:
            assert_never(engine)


def _on_phits(deck: Deck, job: Job) -> tuple[Outcome, list[str]]:
    installation = phits.require(job.config)
    _clear(job.outputs)
    try:
        outcome = phits.run(deck, job.decks, job.runner, installation)
        _require(list(deck_files.tally_files(deck)), job.scratch)
    except EngineError:
        # The summary explains a failure. Unfinished tallies could be taken for a result.
        _keep([deck_files.summary_file(deck)], job)
        raise
    made = (str(path.relative_to(job.scratch)) for path in sorted(job.scratch.rglob("*")))
    return outcome, [name for name in made if not name.startswith(".") and name not in job.decks]


def _on_geant4(deck: Deck, job: Job) -> tuple[Outcome, list[str]]:
    from deckwright.transport.geant4 import driver, model, output

    translated = model.translate(deck, objections := Objections())
    if objections:
        raise EngineError(" ".join(reason.text for reason in objections.reasons))
    _clear(job.outputs)
    if job.shard:
        outcome = driver.simulate(translated, job.runner, job.config)
        output.read_sums(job.scratch / output.SUMS, outcome.histories)
        return outcome, [output.SUMS]
    return driver.run(deck, translated, job.runner, job.config), _tallies(deck, job.scratch)


def _merged(engine: EngineName, deck: Deck, job: Job) -> tuple[Outcome, list[str]]:
    parts = merging.parts(job)
    _clear(job.outputs, keep={part.folder for part in parts})
    match engine:
        case "phits":
            outcome = merging.from_files(deck, parts, job.scratch)
        case "geant4":
            outcome = merging.from_sums(deck, parts, job.scratch)
        case _:
            assert_never(engine)
    job.receipt["shards"] = [{"histories": each.histories, "seed": each.seed} for _, each in parts]
    return outcome, _tallies(deck, job.scratch)


def _tallies(deck: Deck, folder: Path) -> list[str]:
    tallies = [name for name, tally in deck_files.tally_files(deck).items() if not tally.is_drawing]
    _require(tallies, folder)
    return [*tallies, *(deck_files.beside(name, "_err") for name in tallies)]


def _require(names: list[str], folder: Path) -> None:
    if absent := [name for name in names if not (folder / name).is_file()]:
        raise EngineError(f"it ended without writing {', '.join(absent)}, which the deck asks for.")


def _clear(folder: Path, keep: Collection[Path] = ()) -> None:
    """No file of an earlier deck or engine may lie among the new ones."""
    for path in folder.iterdir() if folder.is_dir() else ():
        if path in keep:
            continue
        if any(path == kept.parent for kept in keep):
            _clear(path, keep)
        elif path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


def _keep(names: list[str], job: Job) -> list[str]:
    there = [name for name in dict.fromkeys(names) if (job.scratch / name).is_file()]
    for name in there:
        with files.replacing(job.outputs / name) as partial:
            shutil.move(job.scratch / name, partial)
    return there
