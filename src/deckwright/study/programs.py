"""Running an external program: from an argument list, with its own HOME and a time limit."""

import fcntl
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from deckwright.errors import EngineError, TimeLimitError
from deckwright.study import files

KILLED = "was killed from outside"
_POLL_SECONDS = 0.25
# Its input ends when this process does, even by `kill -9`, which leaves us no time to end the program.
_WATCHDOG = 'read group || exit; read never; kill -s KILL -- "-$group"'


@dataclass(frozen=True)
class Command:
    """A program that has run. Its exit status alone proves nothing: most engines fail with 0."""

    arguments: list[str]
    exit_status: int
    seconds: float


@dataclass
class Runner:
    """Runs the programs of one job in one folder, with their output in one log."""

    folder: Path
    log: Path
    timeout_minutes: float
    commands: list[Command] = field(default_factory=list)

    def run(
        self,
        arguments: Sequence[str | Path],
        variables: Mapping[str, str],
        on_line: Callable[[str], None] = lambda line: None,
        stdin: Path = Path(os.devnull),
    ) -> Command:
        """Run to the end with just these environment variables, passing each new log line to `on_line`."""
        words = [str(argument) for argument in arguments]
        home = self.folder / ".home"
        home.mkdir(exist_ok=True)
        self.log.parent.mkdir(parents=True, exist_ok=True)
        started = time.monotonic()
        with (
            self.log.open("ab" if self.commands else "wb") as output,
            stdin.open("rb") as given,
            _watchdog() as guard,
        ):
            start = output.tell()
            try:
                process = subprocess.Popen(
                    words,
                    cwd=self.folder,
                    env={**variables, "HOME": str(home), "TMPDIR": str(home), "LC_ALL": "C.UTF-8"},
                    stdin=given,
                    stdout=output,
                    stderr=subprocess.STDOUT,
                    start_new_session=True,
                )
            except OSError as error:
                raise EngineError(
                    f"Cannot start {words[0]}: {error.strerror}. "
                    "Run `deckwright doctor` to check the engines."
                ) from error
            try:
                guard(process.pid)
                for line in follow(process, self.log, start, lambda: self._check_time(words[0], started)):
                    on_line(line)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        if process.returncode == -signal.SIGKILL:
            raise EngineError(
                f"{Path(words[0]).name} {KILLED}, as happens when memory runs out. "
                "Run the same command again."
            )
        self.commands.append(Command(words, process.returncode, round(time.monotonic() - started, 2)))
        return self.commands[-1]

    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def _check_time(self, path: str, started: float) -> None:
        if time.monotonic() - started > 60 * self.timeout_minutes:
            raise TimeLimitError(
                f"{Path(path).name} passed its time limit of {self.timeout_minutes:g} minutes. "
                "Ask for fewer events or histories, or raise `timeout_minutes` in config/config.yaml."
            )


@contextmanager
def _watchdog() -> Iterator[Callable[[int], object]]:
    """Takes a process group, and ends it if this process dies inside the block."""
    with subprocess.Popen(
        ["/bin/sh", "-c", _WATCHDOG],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as dog:
        assert dog.stdin
        orders = dog.stdin.fileno()
        try:
            yield lambda group: os.write(orders, f"{group}\n".encode())
        finally:
            dog.kill()


def follow(
    process: subprocess.Popen[bytes], log: Path, start: int = 0, check: Callable[[], None] = lambda: None
) -> Iterator[str]:
    """The whole lines that a process adds to its log, until it ends. `check` is called while it runs."""
    # `process.wait(timeout)` polls, and would notice the end late.
    waiting = threading.Thread(target=process.wait, daemon=True)
    waiting.start()
    with log.open("rb") as stream:
        stream.seek(start)
        unfinished, running = b"", True
        while running:
            waiting.join(_POLL_SECONDS)
            if running := waiting.is_alive():
                check()
            *lines, unfinished = (unfinished + stream.read()).split(b"\n")
            yield from (f"{line.decode(errors='replace')}\n" for line in lines)


@contextmanager
def scratch(log: Path, timeout_minutes: float) -> Iterator[Runner]:
    """A runner in an empty temporary folder. Engines cannot cope with every path that a user's folder has."""
    with temporary_folder() as folder:
        yield Runner(folder, log.absolute(), timeout_minutes)


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """A folder that is locked while in use, so that those left by killed jobs can be told and removed."""
    # Machines may share the temporary folder without sharing its locks.
    prefix = f"deckwright-{files.digest(socket.gethostname(), os.getuid())[:6]}-"
    for other in Path(tempfile.gettempdir()).glob(f"{prefix}*"):
        with suppress(OSError), _held(other, fcntl.LOCK_EX | fcntl.LOCK_NB):
            shutil.rmtree(other)
    while True:
        with (
            tempfile.TemporaryDirectory(prefix=prefix, ignore_cleanup_errors=True) as name,
            ExitStack() as held,
        ):
            with suppress(OSError):  # where folders cannot be locked, none is removed either
                held.enter_context(_held(Path(name), fcntl.LOCK_SH))
            if Path(name).is_dir():  # another job may have removed it before it was locked
                yield Path(name)
                return


@contextmanager
def _held(folder: Path, how: int) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, how)
        yield
    finally:
        os.close(descriptor)
