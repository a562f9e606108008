"""What the rules in `rules/bench.smk` do. Only `answer` calls a model, and `score` calls no engine."""

import json
import time
from functools import cache
from pathlib import Path
from typing import Any

from deckwright.bench import agent, methods, scoring, validity
from deckwright.bench.answers import Answer
from deckwright.bench.grid import REQUESTS, Cell, Grid
from deckwright.bench.results import Result, load
from deckwright.bench.runs import Runs
from deckwright.bench.scoring import Score
from deckwright.bench.tasks import Given
from deckwright.errors import DeckwrightError, RefusedError
from deckwright.llm.profiles import Profile
from deckwright.study import files
from deckwright.transport import engines


def install(grid: Grid) -> None:
    """Here rather than in a simulation, since compute nodes often have no network."""
    engines.install(grid.engine, grid.paths.state / "install.log", grid.config)
    if grid.engine == "phits":
        from deckwright.transport.engines import phits

        phits.require(grid.config)
    files.write(grid.paths.installed(grid.engine_digest), "")


def reference(grid: Grid, digest: str) -> None:
    task = next(task for task in grid.tasks.values() if files.digest(task.reference) == digest)
    files.write_json(grid.reference(task), {"run": _runs(grid).reference(task).name})


def answer(grid: Grid, name: str) -> None:
    cell, path = Cell.named(name), grid.paths.answer(name)
    given = None if cell.track == REQUESTS else grid.tasks[cell.id].given()
    started = time.monotonic()
    try:
        made = _answered(grid, cell, given)
    except RefusedError as refusal:
        made = Answer(status="refused", details=[str(refusal)])
    except (DeckwrightError, OSError):  # the set-up is at fault, and no method
        raise
    except Exception as error:  # a method's bug must not cost the whole grid
        made = Answer(status="no_deck", details=[f"The method crashed: {error!r}"])
    spent = made.spent.model_copy(update={"seconds": round(time.monotonic() - started, 3)})
    made = made.model_copy(update={"spent": spent})
    files.write_json(path, {"given": given and given.model_dump(), **made.model_dump(mode="json")})


def _answered(grid: Grid, cell: Cell, given: Given | None) -> Answer:
    if not given:
        return methods.for_request(cell.method, grid.cases[cell.id], _profile(grid, cell))
    if cell.method == "agent":
        log = grid.paths.answer(str(cell)).with_suffix(".log")
        return agent.answer(grid.agent(cell.model), given, grid.config, log)
    means = methods.Means(grid.config, grid.engine, _profile(grid, cell))
    return (
        methods.typed(given, means) if cell.method == "typed" else methods.by_model(cell.method, given, means)
    )


def _profile(grid: Grid, cell: Cell) -> Profile | None:
    """A repeat that replayed the first's replies would measure nothing."""
    profile = grid.config.profile(cell.model)
    if profile and profile.replies and cell.repeat > 1:
        return profile.model_copy(update={"replies": profile.replies / f"repeat-{cell.repeat}"})
    return profile


def simulate(grid: Grid, name: str) -> None:
    cell, runs = Cell.named(name), _runs(grid)
    stored = files.read_json(grid.paths.answer(name))
    decks = {key: stored[key] for key in ("deck", "first") if stored[key] is not None}
    folders = {key: runs.candidate(deck, grid.tasks[cell.id]).name for key, deck in decks.items()}
    files.write_json(grid.simulated(cell), folders)


def score(grid: Grid) -> None:
    _require(grid.for_results)
    lines = "".join(f"{_result(grid, cell).model_dump_json()}\n" for cell in grid.cells)
    _conclude(grid, grid.paths.results, lines, grid.for_results)


def _result(grid: Grid, cell: Cell) -> Result:
    stored = files.read_json(grid.paths.answer(str(cell)))
    given, made = stored.pop("given"), Answer.model_validate(stored)
    fields: dict[str, Any] = {
        key: getattr(cell, key) for key in ("track", "task", "method", "model", "repeat")
    }
    fields |= {key: getattr(made, key) for key in ("status", "details", "deck", "spent", "verdict")}
    if cell.track == REQUESTS:
        case = grid.cases[cell.id]
        solved = made.verdict in ("right", "stopped")
        return Result(**fields, category=case.stop or "valid", prompt=case.text, solved=solved)
    task, folders = grid.tasks[cell.id], files.read_json(grid.simulated(cell))
    right = files.read_json(grid.reference(task))["run"]
    scores = {key: _scored(grid, run, right, cell.track) for key, run in folders.items()}
    if made.status != "unreachable":
        scores.setdefault("deck", Score(cell.track, 0, 0.0, 0.0, False, False, ["There is no deck."], []))
    return Result(
        **fields,
        **{key: getattr(task, key) for key in ("field", "problem", "category", "beyond_spec")},
        information=_information(grid, cell.id),
        prompt=given["text"],
        given_deck=given["deck"],
        reference_deck=task.reference,
        solved="deck" in scores and scores["deck"].solved,
        engine=grid.engine,
        score=scores.get("deck"),
        first_score=scores.get("first"),
    )


@cache
def _scored(grid: Grid, candidate: str, reference: str, track: str) -> Score:
    return scoring.score(grid.paths.runs / candidate, grid.paths.runs / reference, track, grid.config)


@cache
def _information(grid: Grid, name: str) -> Any:
    return grid.tasks[name].fault().information if grid.tasks[name].track == "repair" else None


def report(grid: Grid) -> None:
    from deckwright.bench.report import write

    write(load(grid.paths.results), grid.paths.folder, grid.config)
    grid.paths.report.touch()


def check(grid: Grid, name: str) -> None:
    task = grid.tasks[name.rpartition("/")[0]]
    files.write_json(grid.checked(task), validity.of(task, _runs(grid)).model_dump())


def gather(grid: Grid) -> None:
    _require(grid.for_validity)
    found = [files.read_json(path) for path in grid.for_validity]
    document = {"format": files.FORMAT, "engine": grid.engine, "tasks": found}
    _conclude(grid, grid.paths.validity, json.dumps(document, indent=2) + "\n", grid.for_validity)


def _require(sources: list[Path]) -> None:
    if not all(path.is_file() for path in sources):
        raise DeckwrightError(
            "The tasks or Deckwright changed while the grid ran. Run the same command again."
        )


def _conclude(grid: Grid, path: Path, text: str, sources: list[Path]) -> None:
    files.write(path, text)
    files.write_json(grid.paths.stamp(path), {"digest": grid.digest_of(sources)})


def _runs(grid: Grid) -> Runs:
    return Runs(grid.paths.runs, grid.config)


def warm_up() -> None:
    from deckwright.study import requests
    from deckwright.transport import domain
    from deckwright.transport.geant4 import driver, model  # noqa: F401

    domain.warm_up()
    requests.warm_up()
