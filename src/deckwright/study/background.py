"""A study's command in a process of its own, which outlives whatever started it and is known by its files."""

import json
import re
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import psutil

from deckwright.errors import DeckwrightError
from deckwright.study import files, lock, progress
from deckwright.study.paths import Study

COMMAND = (sys.executable, "-P", "-c", "from deckwright.cli import main; main()")
Verb = Literal["plan", "run"]
_STEPS = re.compile(r"(\d+) of (\d+) steps .* done")
_TAIL_BYTES, _MOST_FINISHED = 200_000, 6
_one_thread = threading.RLock()  # two that try a study's lock would each take the other for a run


class Activity(NamedTuple):
    verb: Verb | None  # None if it was started some other way, such as in a terminal
    share: float
    finished: list[str]
    working: str
    seconds: int  # since its start, or 0 if that is not known


def start(study: Study, verb: Verb, options: Sequence[str] = ()) -> None:
    """It has no terminal, so it asks nothing and runs only what is approved."""
    with _one_thread:
        require_idle(study)
        _record(study).unlink(missing_ok=True)
        study.state.mkdir(parents=True, exist_ok=True)
        with _record(study, ".out").open("wb") as output, _record(study, ".log").open("wb") as errors:
            process = subprocess.Popen(
                [*COMMAND, verb, "--json", f"--name={study.name}", f"--directory={study.folder}", *options],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
                start_new_session=True,
            )
        born = psutil.Process(process.pid).create_time()
        files.write_json(_record(study), {"verb": verb, "pid": process.pid, "born": born})
    threading.Thread(target=process.wait, daemon=True).start()


def cancel(study: Study) -> None:
    """As Ctrl-C does."""
    if process := _process(study):
        files.write_json(_record(study), files.read_json(_record(study)) | {"cancelled": True})
        with suppress(psutil.NoSuchProcess):
            process.terminate()


def is_busy(study: Study) -> bool:
    if _process(study):
        return True
    with _one_thread:
        try:
            if study.state.is_dir():
                lock.acquire(study, 0).release()
        except DeckwrightError:
            return True
    return False


def require_idle(study: Study) -> None:
    if is_busy(study):
        raise DeckwrightError(f"'{study.name}' is already running. Wait for it to end, or cancel it first.")


def activity(study: Study) -> Activity | None:
    """How far the workflow is, from the end of its log."""
    if not is_busy(study):
        return None
    record = files.read_json(_record(study)) if _process(study) else {}
    log = study.state / "snakemake.log"
    share, finished, working = 0.0, [], ""
    is_earlier = record and _written(log) < _written(_record(study, ".out"))
    for line in () if is_earlier else _tail(log).splitlines():
        if line.startswith(progress.FINISHED):
            finished.append(line.removeprefix(progress.FINISHED))
            working = ""
        elif line.startswith(progress.WORKING):
            working = line.removeprefix(progress.WORKING)
        elif steps := _STEPS.match(line):
            share = min(1, int(steps[1]) / max(1, int(steps[2])))
    working = "Stopping" if record.get("cancelled") else working
    seconds = int(time.time() - record["born"]) if record else 0
    return Activity(record.get("verb"), share, finished[-_MOST_FINISHED:], working, seconds)


def trouble(study: Study) -> str:
    """Why the last command stopped short, if the study's own files do not say and nothing has run since."""
    record, output, errors = files.read_json(_record(study)), _record(study, ".out"), _record(study, ".log")
    ended = max(map(_written, (_record(study), output, errors)))
    if not record or _written(study.state / "snakemake.log") > ended + 2:
        return ""
    try:
        said = json.loads(output.read_bytes())
    except (OSError, ValueError):
        said = None
    if record.get("cancelled") and (not said or said["status"] == "failed"):
        return "Cancelled. Started again, it carries on from the last finished stage."
    if not said:
        return (
            f"The command was killed or crashed. Start it again to carry on.\n{_tail(errors)[-1500:]}".strip()
        )
    if said["status"] == "awaiting_approval":
        return "The study changed after it was shown, so it was not run. Look at it again."
    reasons = [each for each in said["reasons"] if not said["name"] or each["code"] == "workflow"]
    return "\n".join(each["text"] for each in reasons)


def _process(study: Study) -> psutil.Process | None:
    """Its time of birth tells it from a later process with the same id."""
    record = files.read_json(_record(study))
    with suppress(psutil.Error, KeyError):
        process = psutil.Process(record["pid"])
        if abs(process.create_time() - record["born"]) < 2 and process.status() != psutil.STATUS_ZOMBIE:
            return process
    return None


def _record(study: Study, suffix: str = ".json") -> Path:
    return study.state / f"command{suffix}"


def _written(path: Path) -> float:
    return path.stat().st_mtime if path.is_file() else -1


def _tail(path: Path) -> str:
    with suppress(FileNotFoundError), path.open("rb") as stream:
        stream.seek(max(0, path.stat().st_size - _TAIL_BYTES))
        return stream.read().decode(errors="replace")
    return ""
