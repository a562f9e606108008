"""`deckwright doctor`: the state of each engine, and tests of the whole chain."""

import shutil
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console

from deckwright.cli.output import JsonOption, console, print_json, reporting_errors
from deckwright.cli.studies import Folder
from deckwright.errors import CancelledError, DeckwrightError, EngineError, UsageError
from deckwright.resources import CONFIG_FILE
from deckwright.study.engine_names import EngineName

if TYPE_CHECKING:
    from deckwright.study.config import Config
    from deckwright.study.paths import Study


Deep = Annotated[bool, typer.Option("--deep", help="Also install the engines and run a small fixed chain.")]
Validated = Annotated[
    EngineName | None,
    typer.Option("--engine", help="With --deep: instead, run problems with known answers on this engine."),
]


def doctor(
    folder: Folder = Path(), deep: Deep = False, engine: Validated = None, as_json: JsonOption = False
) -> None:
    """Show each engine's state and path."""
    from deckwright.cli import display
    from deckwright.study import config, domain, environments

    with reporting_errors(as_json):
        if engine and not deep:
            raise UsageError(
                f"--engine chooses what --deep tests. Run `deckwright doctor --deep --engine {engine}`."
            )
        settings, screen = config.load(folder), console(stderr=as_json)
        problems, tests = environments.unusable_folders(), []
        if deep and not problems:
            scratch = Path(tempfile.mkdtemp(prefix="deckwright-doctor-"))
            tests = _validate(engine, settings, scratch, screen) if engine else _self_tests(settings, scratch)
            if problems := [test["problem"] for test in tests if test["problem"]]:
                problems.append(f"The decks, outputs and logs are kept in {scratch}")
            else:
                shutil.rmtree(scratch)
        engines = [found for name in domain.DOMAINS for found in domain.load(name).engines(settings)]
        rows = [[found.name, found.state, found.version, found.path] for found in engines]
        screen.print(display.grid(domain.Table("", ["Engine", "State", "Version", "Path"], rows)))
        for problem in problems:
            screen.print(problem, style="red", soft_wrap=True)
        healthy = not problems and not any(found.broken for found in engines)
        if tests and healthy:
            screen.print("The test chain ran, and its output passed every check.", style="green")
        if as_json:
            listed = [found._asdict() for found in engines]
            print_json(
                {
                    "ok": healthy,
                    "home": str(environments.home()),
                    "engines": listed,
                    "tests": tests,
                    "problems": problems,
                }
            )
        raise typer.Exit(0 if healthy else 1)


def _self_tests(settings: "Config", folder: Path) -> list[dict[str, Any]]:
    from deckwright.study import domain
    from deckwright.study.paths import TEXT, Study

    return [
        _run(Study(name, folder), domain.load(name).SELF_TEST, TEXT, None, settings)
        for name in domain.DOMAINS
    ]


def _validate(engine: str, settings: "Config", folder: Path, screen: Console) -> list[dict[str, Any]]:
    from deckwright.cli import display
    from deckwright.report.numbers import with_error
    from deckwright.study.domain import Table
    from deckwright.study.paths import Study
    from deckwright.transport import validation
    from deckwright.transport.engines import installation

    if engine == "phits" and not installation.find(settings):
        folder.rmdir()
        raise EngineError(installation.ABSENT)
    tests, rows, problems = [], [], validation.problems()
    for at, problem in enumerate(problems, 1):
        console(stderr=True).print(f"{problem.name} ({at} of {len(problems)})", style="bold")
        test = _run(Study(problem.name, folder), problem.request, problem.suffix, engine, settings)
        results = test["results"] or {}
        fault, found = test["problem"] or problem.fault(results), results.get(problem.figure)
        judged = {"found": found, "expected": problem.expected, "tolerance": problem.tolerance}
        tests.append(
            {"name": problem.name, **test, **judged, "problem": fault and f"{problem.name}: {fault}"}
        )
        shown = "" if found is None else with_error(found, results[f"{problem.figure}_error"])
        expected = f"{problem.expected:g} ± {problem.tolerance:.2g}"
        rows.append([problem.name, problem.figure, shown, expected, "FAILED" if fault else "ok"])
    screen.print(display.grid(Table("", ["Problem", "Figure", "Found", "Expected", ""], rows)))
    return tests


def _run(study: "Study", request: str, suffix: str, engine: str | None, settings: "Config") -> dict[str, Any]:
    from deckwright.cli.launch import Launcher
    from deckwright.study import approval, files, requests, status
    from deckwright.study.plan import Plan

    files.write(study.folder / CONFIG_FILE, settings.model_dump_json())
    requests.store(study, request, suffix, study.folder)
    requests.Options.model_validate({"engine": engine}).save(study)
    workflow = Launcher(study.folder, [], None)
    try:
        workflow.plan(study)
        if (plan := Plan.of(study)).status != "ready":
            said = " ".join([*(each.text for each in plan.reasons), *(each.text for each in plan.questions)])
            raise DeckwrightError(f"The test request is not ready: {said}")
        approval.approve(study, plan)
        workflow.run(study)
    except CancelledError:
        raise
    except DeckwrightError as error:
        return {"request": request, "results": None, "problem": str(error)}
    return {"request": request, "results": status.results(study, plan.points[0]), "problem": None}
