"""Starting a job's script without paying for its imports, which take longer than most jobs' own work.

While Snakemake starts, a fork of the command imports the package. Snakemake still decides what runs and when:
its job is a tiny client (`study/warm_client.py`), which has that process fork once more and run the script.
"""

import gc
import marshal
import os
import runpy
import select
import signal
import socket
import sys
import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from typing import NoReturn

from deckwright.study import programs
from deckwright.study.warm_client import ADDRESS

_LULL_SECONDS = 0.8


@contextmanager
def serving(first: Sequence[str], later: Sequence[str] = ()) -> Iterator[dict[str, str]]:
    """The environment variables that lead jobs here. With none, each script starts by itself.

    The modules are imported, and each one's `warm_up` is called if it has one.
    """
    with ExitStack() as stack:
        try:
            address = str(stack.enter_context(programs.temporary_folder()) / "socket")
            listener = stack.enter_context(socket.socket(socket.AF_UNIX))
            listener.bind(address)
            listener.listen(socket.SOMAXCONN)
        except OSError:  # a long TMPDIR, say
            address = ""
        if not address or sys.platform != "linux":  # macOS's libraries do not survive a fork
            yield {}
            return
        lifeline, ours = os.pipe()
        if not (server := os.fork()):
            try:
                os.close(ours)
                _serve(listener, lifeline, first, later)
            finally:
                os._exit(0)
        os.close(lifeline)
        listener.close()
        try:
            yield {ADDRESS: address}
        finally:
            os.close(ours)
            os.waitpid(server, 0)


def _serve(listener: socket.socket, lifeline: int, first: Sequence[str], later: Sequence[str]) -> None:
    """Until the command closes the lifeline, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    os.environ["OMP_NUM_THREADS"] = "1"  # numpy reads it on import
    waiting, pause = list(first), 0.0
    gc.disable()
    sources = [listener.fileno(), lifeline]
    while lifeline not in (ready := select.select(sources, [], [], pause if waiting else None)[0]):
        if ready:
            # An import holds up the next job, so the rest wait for a lull, as when an engine runs.
            waiting, later, pause = [*waiting, *later], (), _LULL_SECONDS
            with listener.accept()[0] as client:
                gc.freeze()
                if not os.fork():
                    listener.close()
                    _work(client)
            with suppress(ChildProcessError):
                while os.waitpid(-1, os.WNOHANG)[0]:
                    pass
        else:
            pause = 0
            with suppress(Exception):  # the job that needs it will say what is wrong
                getattr(import_module(waiting.pop(0)), "warm_up", tuple)()
    listener.close()
    with suppress(ChildProcessError):
        while True:
            os.wait()


def _work(client: socket.socket) -> NoReturn:
    """Become the client: take its streams, folder, environment and arguments, and end if it does."""
    status = 1
    try:
        for stream, given in enumerate(socket.recv_fds(client, 1, 3)[1]):
            os.dup2(given, stream)
            os.close(given)
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__  # a caller may have replaced them
        folder, variables, sys.argv = marshal.load(client.makefile("rb"))
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(variables)
        threading.Thread(target=_end_with, args=[client], daemon=True).start()
        gc.enable()
        runpy.run_path(sys.argv[0], run_name="__main__")
        status = 0
    except SystemExit as ending:
        status = ending.code if isinstance(ending.code, int) else int(ending.code is not None)
    except BaseException:
        traceback.print_exc()
    finally:
        with suppress(BaseException):
            sys.stdout.flush()
            client.send(bytes([status]))
        os._exit(status)


def _end_with(client: socket.socket) -> None:
    with suppress(OSError):
        client.recv(1)
    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)
