"""Running an external program: from an argument list, with its own HOME and a time limit."""

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from deckwright.errors import EngineError

_OWNERS = "DECKWRIGHT_OWNER_PIDS"
_POLL_SECONDS = 0.25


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
        with self.log.open("ab" if self.commands else "wb") as output, stdin.open("rb") as given:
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
                for line in follow(process, self.log, start, lambda: self._may_continue(words[0], started)):
                    on_line(line)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        self.commands.append(Command(words, process.returncode, round(time.monotonic() - started, 2)))
        return self.commands[-1]

    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def _may_continue(self, path: str, started: float) -> None:
        program = Path(path).name
        if time.monotonic() - started > 60 * self.timeout_minutes:
            raise EngineError(
                f"{program} passed its time limit of {self.timeout_minutes:g} minutes. "
                "Ask for fewer events or histories, or raise `timeout_minutes` in config/config.yaml."
            )
        if not all(_is_alive(int(pid)) for pid in os.environ.get(_OWNERS, "").split()):
            raise EngineError(f"The workflow has gone, so {program} was stopped. Run the same command again.")


def own_engines() -> None:
    """Make every engine started below this process stop when it is gone, however it ends."""
    os.environ[_OWNERS] = f"{os.environ.get(_OWNERS, '')} {os.getpid()}"


def _is_alive(pid: int) -> bool:
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def follow(
    process: subprocess.Popen[bytes], log: Path, start: int = 0, check: Callable[[], None] = lambda: None
) -> Iterator[str]:
    """The whole lines that a process adds to its log, until it ends. `check` is called while it runs."""
    with log.open("rb") as stream:
        stream.seek(start)
        unfinished = b""
        while process.returncode is None:
            try:
                process.wait(_POLL_SECONDS)
            except subprocess.TimeoutExpired:
                check()
            *lines, unfinished = (unfinished + stream.read()).split(b"\n")
            yield from (f"{line.decode(errors='replace')}\n" for line in lines)


@contextmanager
def scratch(log: Path, timeout_minutes: float) -> Iterator[Runner]:
    """A runner in an empty temporary folder. Engines cannot cope with every path that a user's folder has."""
    with tempfile.TemporaryDirectory(prefix="deckwright-") as folder:
        yield Runner(Path(folder), log.absolute(), timeout_minutes)
