"""`deckwright doctor`: the state of each engine, and a test of the whole chain."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckwright.cli.output import JsonOption, console, print_json, reporting_errors
from deckwright.cli.studies import Folder
from deckwright.errors import DeckwrightError
from deckwright.resources import CONFIG_FILE

if TYPE_CHECKING:
    from deckwright.study.config import Config

Deep = Annotated[bool, typer.Option("--deep", help="Also install the engines and run a small fixed chain.")]


def doctor(folder: Folder = Path(), deep: Deep = False, as_json: JsonOption = False) -> None:
    """Show each engine's state and path."""
    from deckwright.cli import display
    from deckwright.study import config, domain, environments

    with reporting_errors(as_json):
        settings, screen = config.load(folder), console(stderr=as_json)
        problems = environments.unusable_folders()
        tests = [_self_test(name, settings) for name in domain.DOMAINS] if deep and not problems else []
        engines = [engine for name in domain.DOMAINS for engine in domain.load(name).engines(settings)]
        problems += [test["problem"] for test in tests if test["problem"]]
        rows = [[engine.name, engine.state, engine.version, engine.path] for engine in engines]
        screen.print(display.grid(domain.Table("", ["Engine", "State", "Version", "Path"], rows)))
        for problem in problems:
            screen.print(problem, style="red", soft_wrap=True)
        healthy = not problems and not any(engine.broken for engine in engines)
        if tests and healthy:
            screen.print("The test chain ran, and its output passed every check.", style="green")
        if as_json:
            listed = [engine._asdict() for engine in engines]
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


def _self_test(name: str, settings: "Config") -> dict[str, Any]:
    from deckwright.cli.launch import Launcher
    from deckwright.study import approval, domain, files, requests, status
    from deckwright.study.paths import Study
    from deckwright.study.plan import Plan

    request = domain.load(name).SELF_TEST
    with tempfile.TemporaryDirectory() as folder:
        study = Study("self_test", Path(folder))
        files.write(study.folder / CONFIG_FILE, settings.model_dump_json())
        requests.store(study, request, ".txt", study.folder)
        workflow = Launcher(study.folder, [], None)
        try:
            workflow.plan(study)
            if (plan := Plan.of(study)).status != "ready":
                raise DeckwrightError(f"The test request is not ready: {plan.reasons or plan.questions}")
            approval.approve(study, plan)
            workflow.run(study)
        except DeckwrightError as error:
            return {"request": request, "results": None, "problem": str(error)}
        return {"request": request, "results": status.results(study, plan.points[0]), "problem": None}
