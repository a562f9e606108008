"""The transport stage of a point: the approved deck on the approved engine, and no other."""

import shutil
from pathlib import Path

from deckwright.errors import EngineError
from deckwright.phits import read_deck
from deckwright.phits.deck import Deck
from deckwright.request.questions import Objections
from deckwright.study import files
from deckwright.study.config import Config
from deckwright.study.job import Job, stage
from deckwright.study.paths import Study
from deckwright.study.plan import Plan
from deckwright.transport import deck_files
from deckwright.transport.engines import ENGINE_FILE, STAGE, TITLES, phits
from deckwright.transport.engines.outcome import Outcome


def run(study: Study, point: str, config: Config) -> None:
    title = TITLES.get((Plan.of(study).spec or {}).get("engine", ""), "Transport")
    with stage(study, point, STAGE, title, config) as job:
        deck = read_deck(job.scratch / job.point.deck, deck_files.limits(config))
        on_phits = files.read_json(job.scratch / ENGINE_FILE)["engine"] == "phits"
        outcome, made = _on_phits(deck, job) if on_phits else _on_geant4(deck, job)
        job.receipt = {
            "outcome": f"{outcome.histories:,} histories",
            **outcome._asdict(),
            "files": _keep(made, job),
        }


def _on_phits(deck: Deck, job: Job) -> tuple[Outcome, list[str]]:
    installation = phits.require(job.config)
    _clear(job.outputs)
    try:
        outcome = phits.run(deck, job.point.files, job.runner, installation)
        _require(list(deck_files.tally_files(deck)), job.scratch)
    except EngineError:
        # The summary explains a failure. Unfinished tallies could be taken for a result.
        _keep([deck_files.summary_file(deck)], job)
        raise
    made = (str(path.relative_to(job.scratch)) for path in sorted(job.scratch.rglob("*")))
    return outcome, [name for name in made if not name.startswith(".") and name not in job.point.files]


def _on_geant4(deck: Deck, job: Job) -> tuple[Outcome, list[str]]:
    from deckwright.transport.geant4 import driver, model

    translated = model.translate(deck, objections := Objections())
    if objections:
        raise EngineError(" ".join(reason.text for reason in objections.reasons))
    _clear(job.outputs)
    tallies = [name for name, tally in deck_files.tally_files(deck).items() if not tally.is_drawing]
    for name in tallies:
        (job.scratch / name).parent.mkdir(parents=True, exist_ok=True)
    outcome = driver.run(deck, translated, job.runner, job.config)
    _require(tallies, job.scratch)
    return outcome, [*tallies, *(deck_files.beside(name, "_err") for name in tallies)]


def _require(names: list[str], folder: Path) -> None:
    if absent := [name for name in names if not (folder / name).is_file()]:
        raise EngineError(f"it ended without writing {', '.join(absent)}, which the deck asks for.")


def _clear(folder: Path) -> None:
    """No file of an earlier deck or engine may lie among the new ones."""
    for path in folder.iterdir() if folder.is_dir() else ():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


def _keep(names: list[str], job: Job) -> list[str]:
    there = [name for name in dict.fromkeys(names) if (job.scratch / name).is_file()]
    for name in there:
        with files.replacing(job.outputs / name) as partial:
            shutil.move(job.scratch / name, partial)
    return there
