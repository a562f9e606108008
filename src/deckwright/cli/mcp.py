"""`deckwright mcp`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from deckwright.cli.output import reporting_errors
from deckwright.cli.studies import Folder
from deckwright.errors import UsageError


def mcp(
    folder: Folder = Path(),
    allow_trials: Annotated[
        bool, typer.Option("--allow-trials", help="Let the agent make short trial runs of decks.")
    ] = False,
) -> None:
    """Serve the tools to a coding agent, by the Model Context Protocol on standard input and output."""
    with reporting_errors(False):
        if not (find_spec("mcp") and find_spec("mcp_types")):  # the first version of the SDK lacks the latter
            raise UsageError(
                "The tool server needs the MCP SDK, version 2. In your clone, run: pip install '.[mcp]'"
            )
        from deckwright.agents.server import build

        server = build(folder, allow_trials)
    server.run("stdio")
