"""No process outlives the start of the workflow that it works for.

On one machine a process watches the process ids of its owners. A job on a cluster cannot, so every job also
watches a stamp in its study, which a cancellation or a later start moves on.
"""

import os
import signal
import threading
import time
from collections.abc import Iterable
from contextlib import suppress

import psutil

from deckwright.study.paths import Study

_PIDS, _STARTED = "DECKWRIGHT_OWNER_PIDS", "DECKWRIGHT_STARTED"
_POLL_SECONDS = 0.2


def become() -> None:
    """Make every job started below this process stop when it is gone, however it ends."""
    os.environ[_PIDS] = f"{os.environ.get(_PIDS, '')} {os.getpid()}"


def forget() -> None:
    """For a job on another machine, where those process ids mean nothing."""
    os.environ.pop(_PIDS, None)


def exist() -> bool:
    return _PIDS in os.environ


def begin(studies: Iterable[Study]) -> None:
    """Stop the jobs that an earlier start left on a cluster, and mark those from now on as ours."""
    os.environ[_STARTED] = str(now := time.time_ns())
    _stamp(studies, now)


def cancel(studies: Iterable[Study]) -> None:
    _stamp(studies, time.time_ns() + 2 * 10**9)  # a file system may keep whole seconds only


def is_superseded(study: Study) -> bool:
    """Only a later stamp counts, so the stale view of a network file system stops no job by mistake."""
    with suppress(OSError, KeyError):
        return study.stamp.stat().st_mtime_ns > int(os.environ[_STARTED])
    return False


def watch(stop: signal.Signals, study: Study | None = None) -> None:
    """Send this process a signal once it works for nobody."""
    pids = [int(pid) for pid in os.environ.get(_PIDS, "").split()]

    def wait() -> None:
        while all(map(_is_alive, pids)) and not (study and is_superseded(study)):
            time.sleep(_POLL_SECONDS)
        signal.pthread_kill(threading.main_thread().ident or 0, stop)

    if pids or (study and _STARTED in os.environ):
        threading.Thread(target=wait, daemon=True).start()


def _stamp(studies: Iterable[Study], when: int) -> None:
    """A file's time can be set on a full disk."""
    for study in studies:
        with suppress(OSError):
            study.stamp.touch()
            os.utime(study.stamp, ns=(when, when))


def _is_alive(pid: int) -> bool:
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
