"""`deckwright serve`."""

from pathlib import Path
from typing import Annotated

import typer

from deckwright.cli.output import reporting_errors
from deckwright.cli.studies import Cores, Folder
from deckwright.errors import UsageError

Port = Annotated[
    int, typer.Option(min=0, max=65535, help="The port to listen on.", show_default="a free one")
]


def serve(context: typer.Context, port: Port = 0, folder: Folder = Path(), cores: Cores = None) -> None:
    """Serve a web page for the whole job, to this machine only."""
    with reporting_errors(False):
        try:
            from deckwright.web import server
        except ImportError as error:  # Streamlit is absent, or too old
            raise UsageError(
                f"The web page needs the `web` extra ({error}). In your clone, run: pip install '.[web]'"
            ) from error
        from deckwright.cli.launch import Launcher
        from deckwright.web.site import Site

        folder, extra = folder.expanduser().absolute(), context.obj or []
        options = (*([f"--cores={cores}"] if cores else []), "--", *extra)
        site = Site(folder, lambda: Launcher(folder, extra, cores).config, options)
        site.config()  # a bad one is an error now, not on the page
        folder.mkdir(parents=True, exist_ok=True)
        listener = server.listen(port)

    def announce(address: str) -> None:
        used = listener.getsockname()[1]
        typer.echo(f"Open {address}")
        typer.echo("Keep this address to yourself: whoever has it can work as you.")
        typer.echo(f"From another machine, first run there: ssh -L {used}:127.0.0.1:{used} THIS_HOST")
        typer.echo("Ctrl-C stops the page. Runs that it started go on.")

    server.serve(site, listener, announce)
