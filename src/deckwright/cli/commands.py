"""The commands of `deckwright`."""

from typing import Annotated

import typer

from deckwright.cli import bench, cache, check, doctor, edit, mcp, repair, score, serve, studies, tally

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
