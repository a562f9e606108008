"""`deckwright bench`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckwright.cli.output import JsonOption, console, print_json, reporting_errors
from deckwright.cli.studies import Cores, Engine, Folder
from deckwright.errors import UsageError

if TYPE_CHECKING:
    from deckwright.bench.grid import Grid

_WARM = ["deckwright.study.script", "deckwright.bench.jobs"]
_COLUMNS = ("track", "method", "model", "solved", "answers", "unreachable")


def _several(option: str, metavar: str, about: str) -> Any:
    return typer.Option(option, metavar=metavar, help=f"{about} May be repeated.", show_default=False)


def bench(
    context: typer.Context,
    track: Annotated[
        list[str] | None, _several("--track", "TRACK", "edit, repair, reproduce or requests.")
    ] = None,
    only: Annotated[list[str] | None, _several("--only", "PATTERN", "Tasks, as in 'edit/proton-*'.")] = None,
    method: Annotated[
        list[str] | None,
        _several("--method", "METHOD", "typed, alone, manual, catalog, loop, agent, native or unchecked."),
    ] = None,
    llm: Annotated[list[str] | None, _several("--llm", "PROFILE", "A language model, or none.")] = None,
    repeats: Annotated[int | None, typer.Option(help="Answers to each task.", show_default="1")] = None,
    tasks: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder of your own task files.")
    ] = None,
    check: Annotated[bool, typer.Option("--check", help="Test the tasks' validity instead.")] = False,
    name: Annotated[str | None, typer.Option(help="Results go to bench/NAME.", show_default="grid")] = None,
    engine: Engine = None,
    folder: Folder = Path(),
    cores: Cores = None,
    as_json: JsonOption = False,
) -> None:
    """Score methods and models on tasks, by running the decks that they write."""
    from pydantic import ValidationError

    from deckwright.bench.grid import Grid
    from deckwright.cli.launch import Launcher
    from deckwright.schema import complaints
    from deckwright.study.bench_config import Bench

    chosen = {"tracks": track, "only": only, "methods": method, "models": llm, "repeats": repeats}
    chosen |= {"tasks": tasks and tasks.absolute(), "name": name, "engine": engine}  # type: ignore[dict-item]
    with reporting_errors(as_json):
        launcher = Launcher(folder := folder.absolute(), context.obj or [], cores)
        try:
            given = {key: value for key, value in chosen.items() if value not in (None, [])}
            settings = Bench.model_validate(dict(launcher.config.bench) | given)
        except ValidationError as error:
            raise UsageError(f"Bad option: {'; '.join(complaints(error))}") from error
        grid = Grid(folder, launcher.config.model_copy(update={"bench": settings}))
        # Whatever is wrong with the choice is said before anything is written.
        size = f"{len(grid.for_validity):,} tasks" if check else f"{len(grid.cells):,} answers"
        for agent in settings.agents if "agent" in settings.methods and not check else ():
            grid.agent(agent)
        console(stderr=True).print(f"The grid '{settings.name}' has {size}.")
        launcher.make(
            "bench_validity" if check else "bench",
            grid.config,
            grid.paths.state,
            [] if launcher.dry else _WARM,
        )
        # Snakemake's own options, such as --until, may have ended it early.
        if launcher.dry or not (grid.paths.validity if check else grid.paths.report).is_file():
            document: dict[str, Any] = {"name": settings.name, "status": "ready"}
        else:
            document = _validity(grid, as_json) if check else _results(grid, as_json)
    if as_json:
        print_json(document)
    raise typer.Exit(int(document["status"] == "invalid"))


def _results(grid: "Grid", as_json: bool) -> dict[str, Any]:
    from rich.table import Table

    from deckwright.bench import results
    from deckwright.study import files

    rows = [{name: row[name] for name in _COLUMNS} for row in files.read_json(grid.paths.summary)["rows"]]
    table, screen = Table(*_COLUMNS, box=None), console(stderr=as_json)
    for row in rows:
        table.add_row(*map(str, row.values()))
    screen.print(table)
    unreachable = (each for each in results.load(grid.paths.results) if each.status == "unreachable")
    if problem := next((detail for each in unreachable for detail in each.details), None):
        screen.print(f"{problem} The same command asks again wherever there was no reply.", soft_wrap=True)
    screen.print(f"Report: {grid.paths.report}", soft_wrap=True)
    return {
        "name": grid.settings.name,
        "status": "done",
        "rows": rows,
        "results": str(grid.paths.results),
        "report": str(grid.paths.report),
    }


def _validity(grid: "Grid", as_json: bool) -> dict[str, Any]:
    from deckwright.study import files

    found, screen = files.read_json(grid.paths.validity)["tasks"], console(stderr=as_json)
    invalid = [each for each in found if each["faults"]]
    for each in invalid:
        screen.print(f"{each['task']}: {' '.join(each['faults'])}", soft_wrap=True)
    screen.print(
        f"{len(found) - len(invalid)} of {len(found)} tasks are valid: {grid.paths.validity}", soft_wrap=True
    )
    return {"name": grid.settings.name, "status": "invalid" if invalid else "done", "tasks": found}
