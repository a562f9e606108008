"""`deckwright cache`: the processes that MadGraph has already compiled."""

from typing import Annotated, Any

import typer

from deckwright.cli.output import JsonOption, console, print_json, reporting_errors

Clear = Annotated[bool, typer.Option("--clear", help="Remove them. Running studies compile theirs again.")]


def cache(clear: Clear = False, as_json: JsonOption = False) -> None:
    """Show the cache of compiled collider processes, or clear it."""
    from rich.filesize import decimal

    from deckwright.cli import display
    from deckwright.collider import processes
    from deckwright.study.domain import Table

    with reporting_errors(as_json):
        screen = console(stderr=as_json)
        kept: list[dict[str, Any]] = []
        removed: list[dict[str, Any]] = []
        for entry in processes.entries():
            described = entry.describe()
            (removed if clear and entry.remove() else kept).append(described)
        size = sum(each["bytes"] for each in kept)
        if clear:
            freed = decimal(sum(each["bytes"] for each in removed))
            busy = f" Left, because they are being compiled: {len(kept)}." if kept else ""
            screen.print(f"Processes removed: {len(removed)} ({freed}).{busy}")
        elif kept:
            rows = [
                [
                    "\n".join(each["processes"]),
                    each["model"],
                    each["engine"],
                    decimal(each["bytes"]) if each["compiled"] else "not compiled",
                ]
                for each in kept
            ]
            screen.print(display.grid(Table("", ["Process", "Model", "Engine", "Size"], rows)))
        screen.print(f"{processes.folder()} holds {decimal(size) if kept else 'nothing'}.", soft_wrap=True)
        if as_json:
            print_json(
                {"directory": str(processes.folder()), "bytes": size, "processes": kept, "removed": removed}
            )
