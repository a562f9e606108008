"""The commands that plan, run and show studies. They import their work late, so that start-up stays quick."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckwright.cli.output import JsonOption, reporting_errors
from deckwright.study.engine_names import EngineName

if TYPE_CHECKING:
    from deckwright.cli.front import Front

Text = Annotated[str | None, typer.Argument(help="The request, in plain language.", show_default=False)]
StudyName = Annotated[str, typer.Argument(help="The name of a study.")]
File = Annotated[
    Path | None, typer.Option("--file", help="A request (.txt), a spec (.yaml) or a PHITS deck (.inp).")
]
Name = Annotated[
    str | None, typer.Option("--name", help="The study's name. Alone, it takes up a stored study.")
]
Folder = Annotated[Path, typer.Option("--directory", "-d", help="The working folder.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Approve a ready plan without asking.")]
Cores = Annotated[int | None, typer.Option("--cores", min=1, help="Cores to use.", show_default="all")]
Llm = Annotated[str | None, typer.Option("--llm", help="The language-model profile.", show_default="none")]
Engine = Annotated[
    EngineName | None,
    typer.Option("--engine", help="What runs a transport study.", show_default="PHITS if it is installed"),
]
Compose = Annotated[
    bool | None, typer.Option(help="Let the model write the deck of a request beyond the typed spec.")
]
TrialRuns = Annotated[bool | None, typer.Option(help="Let that deck be run briefly before you see it.")]


def _front(context: typer.Context, folder: Path, as_json: bool, cores: int | None = None) -> "Front":
    from deckwright.cli.front import Front

    return Front(folder, context.obj or [], as_json, cores)


def plan(
    context: typer.Context,
    text: Text = None,
    file: File = None,
    name: Name = None,
    folder: Folder = Path(),
    yes: Yes = False,
    cores: Cores = None,
    llm: Llm = None,
    engine: Engine = None,
    compose: Compose = None,
    trial_runs: TrialRuns = None,
    as_json: JsonOption = False,
) -> None:
    """Show what a request means and the decks that it gives. Nothing is simulated."""
    with reporting_errors(as_json):
        front = _front(context, folder, as_json, cores)
        front.plan(front.intake.submit(text, file, name, llm, engine, compose, trial_runs), approve=yes)


def run(
    context: typer.Context,
    text: Text = None,
    file: File = None,
    name: Name = None,
    folder: Folder = Path(),
    yes: Yes = False,
    cores: Cores = None,
    llm: Llm = None,
    engine: Engine = None,
    compose: Compose = None,
    trial_runs: TrialRuns = None,
    as_json: JsonOption = False,
) -> None:
    """Plan a request, ask for approval, run it and report."""
    with reporting_errors(as_json):
        front = _front(context, folder, as_json, cores)
        front.run(front.intake.submit(text, file, name, llm, engine, compose, trial_runs), yes)


def answer(
    context: typer.Context,
    name: StudyName,
    text: Annotated[str, typer.Argument(help="The answer, or a change to the request.")],
    folder: Folder = Path(),
    as_json: JsonOption = False,
) -> None:
    """Answer a study's question, and plan it again."""
    with reporting_errors(as_json):
        front = _front(context, folder, as_json)
        front.answer(front.intake.stored(name), text)


def approve(
    context: typer.Context, name: StudyName, folder: Folder = Path(), as_json: JsonOption = False
) -> None:
    """Approve a study's decks as they are now. Nothing is simulated."""
    with reporting_errors(as_json):
        front = _front(context, folder, as_json)
        front.plan(front.intake.stored(name), approve=True)


def show(
    context: typer.Context, name: StudyName, folder: Folder = Path(), as_json: JsonOption = False
) -> None:
    """Show a study's plan and results."""
    with reporting_errors(as_json):
        front = _front(context, folder, as_json)
        front.show(front.intake.stored(name))


def list_studies(context: typer.Context, folder: Folder = Path(), as_json: JsonOption = False) -> None:
    """List the studies of a working folder."""
    with reporting_errors(as_json):
        _front(context, folder, as_json).list()
