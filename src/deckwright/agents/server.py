"""The tools as a Model Context Protocol server."""

import functools
import inspect
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from deckwright import resources
from deckwright.agents.tools import Json, Tools
from deckwright.agents.workspace import Workspace
from deckwright.errors import DeckwrightError
from deckwright.phits.syntax.text import printable

_READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
_ADDS = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=False)
# A new request replaces the one stored under its name, and may go to the language model that config names.
_PLANS = ToolAnnotations(read_only_hint=False, destructive_hint=True, open_world_hint=True)


def build(folder: Path, trials_allowed: bool) -> MCPServer:
    """While it serves on standard output, the SDK sends whatever else is written there to standard error."""
    workspace = Workspace(folder, trials_allowed)
    tools = Tools(workspace)
    instructions = resources.render(
        "agents/instructions.txt.j2",
        folder=printable(str(workspace.folder)),
        trial=workspace.config.trial if trials_allowed else None,
    )
    server = MCPServer(
        "deckwright", instructions=instructions, version=version("deckwright"), log_level="WARNING"
    )
    kinds: list[tuple[ToolAnnotations, list[Callable[..., Json]]]] = [
        (
            _READS,
            [tools.look_up, tools.check, tools.explain, tools.inspect_tallies, tools.read_tally, tools.score],
        ),
        (_ADDS, [tools.edit, tools.repair, tools.trial_run]),
        (_PLANS, [tools.plan, tools.answer]),
    ]
    for annotations, group in kinds:
        for tool in group:
            server.add_tool(_reporting(tool), description=inspect.getdoc(tool), annotations=annotations)
    return server


def _reporting(tool: Callable[..., Json]) -> Callable[..., Json]:
    """The SDK shows an agent the text of a `ToolError`, and of no other."""

    @functools.wraps(tool)
    def call(**arguments: Any) -> Json:
        try:
            return tool(**arguments)
        except (DeckwrightError, OSError) as error:
            raise ToolError(printable(str(error))) from error

    return call
