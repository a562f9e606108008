"""The `deckwright` command: a thin front on the workflow."""

import atexit
import gc
import io
import sys
from typing import Annotated

import typer

from deckwright.cli import bench, cache, check, doctor, edit, mcp, repair, score, serve, studies, tally
from deckwright.study import standby

_START_THE_WORKFLOW = ("plan", "run", "answer", "approve", "show")

app = typer.Typer(
    help="From a sentence to a verified simulation. Whatever follows `--` goes to Snakemake.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
for command in (studies.plan, studies.run, studies.answer, studies.approve, studies.show):
    app.command()(command)
app.command("list")(studies.list_studies)
for tool in (check.check, tally.tally, edit.edit, repair.repair, score.score):
    app.command()(tool)
for service in (serve.serve, bench.bench, mcp.mcp, doctor.doctor, cache.cache):
    app.command()(service)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"deckwright {version('deckwright')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    gc.set_threshold(50_000)  # imports make many objects and little garbage
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):  # an ASCII locale has no µ or →
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if arguments and arguments[0] in _START_THE_WORKFLOW:
        standby.prepare()
    split = arguments.index("--") if "--" in arguments else len(arguments)
    app(arguments[:split], prog_name="deckwright", obj=arguments[split + 1 :])
