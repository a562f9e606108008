"""Snakemake's process, started before its arguments are known, so that its imports overlap ours."""

import atexit
import gc
import json
import os
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

# What every start of Snakemake would import sooner or later.
_NEEDED = ("snakemake.cli", "snakemake.report", "requests", "deckwright.study.workflow")
_waiting: list[subprocess.Popen[bytes]] = []


def prepare() -> None:
    """Have a process ready for the next `start`."""
    command = [sys.executable, "-P", "-m", __name__, "snakemake"]  # the last word is for `ps`
    quiet = subprocess.DEVNULL
    _waiting.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet))


def start(arguments: list[str], variables: dict[str, str], log: Path) -> subprocess.Popen[bytes]:
    """Snakemake with these arguments. It writes to a file: on a pipe it would hang if we were killed."""
    if not _waiting:
        prepare()
    log.write_bytes(b"")
    process = _waiting.pop()
    assert process.stdin
    with suppress(BrokenPipeError), process.stdin as orders:  # its exit status will tell
        orders.write(json.dumps([arguments, os.environ | variables, str(log.absolute())]).encode() + b"\n")
    return process


@atexit.register
def _dismiss() -> None:
    while _waiting:
        with _waiting.pop() as process:
            process.kill()


def _become_snakemake() -> None:
    gc.disable()  # imports make many objects and little garbage
    atexit.register(gc.freeze)
    for name in _NEEDED:
        with suppress(Exception):  # it fails again once there is a log
            import_module(name)
    gc.freeze()
    gc.set_threshold(200_000)
    gc.enable()
    arguments, variables, log = json.loads(sys.stdin.readline())
    sys.argv = ["snakemake", *arguments]
    os.environ.update(variables)
    with Path(os.devnull).open("rb") as nothing, Path(log).open("ab") as output:
        for stream, file in enumerate((nothing, output, output)):
            os.dup2(file.fileno(), stream)

    from snakemake.cli import main
    from snakemake.persistence import PersistenceBase

    # Otherwise it imports pandas, to see whether a rule's param is a data frame. None of ours is.
    PersistenceBase._serialize_param_pandas = PersistenceBase._serialize_param_builtin
    main()


if __name__ == "__main__":
    _become_snakemake()
