"""The `deckwright` command: a thin front on the workflow."""

import atexit
import gc
import io
import sys

from deckwright.study import standby

_START_THE_WORKFLOW = ("plan", "run", "answer", "approve", "show")


def main() -> None:
    gc.set_threshold(50_000)  # imports make many objects and little garbage
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):  # an ASCII locale has no µ or →
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if arguments and arguments[0] in _START_THE_WORKFLOW:
        standby.prepare()
    from deckwright.cli.commands import app  # only now, as Snakemake's start is the longer of the two

    split = arguments.index("--") if "--" in arguments else len(arguments)
    app(arguments[:split], prog_name="deckwright", obj=arguments[split + 1 :])
