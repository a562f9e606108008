"""The per-user cache of MadGraph processes: what the search for diagrams found, and the compiled code.

A compiled process is one archive. It appears by a rename and is read through one open file, so neither a kill
nor `deckwright cache --clear` can leave a job with half of one. Only making it takes a lock.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from deckwright.collider.outputs import MODELS, PROCESS
from deckwright.errors import DeckwrightError
from deckwright.study import environments, files
from deckwright.study.paths import Study
from deckwright.study.plan import Point


@dataclass(frozen=True)
class Entry:
    key: str

    @property
    def archive(self) -> Path:
        return folder() / f"{self.key}.tar"

    @property
    def lock(self) -> FileLock:
        return FileLock(folder() / f"{self.key}.lock")

    @property
    def facts(self) -> dict[str, Any]:
        """Its model, processes, engine and count of diagrams. Empty if the process is unknown."""
        with suppress(DeckwrightError, OSError):
            return files.read_json(self._facts)
        return {}

    def remember(self, facts: dict[str, Any]) -> None:
        with suppress(OSError):  # they only save time, and `clear` may be at work
            files.write_json(self._facts, facts)

    def discard_partial(self) -> None:
        """What a killed job left. Call it with the lock."""
        for path in folder().glob(f".partial-*-{self.archive.name}"):
            path.unlink(missing_ok=True)

    def describe(self) -> dict[str, Any]:
        size = 0
        with suppress(FileNotFoundError):
            size = self.archive.stat().st_size
        unknown = {"model": "", "processes": [], "engine": ""}
        return {"key": self.key, **unknown, **self.facts, "compiled": bool(size), "bytes": size}

    def remove(self) -> bool:
        """False if it is being compiled just now."""
        try:
            with self.lock.acquire(timeout=0):
                self.discard_partial()
                self.archive.unlink(missing_ok=True)
                self._facts.unlink(missing_ok=True)
        except Timeout:
            return False
        return True

    @property
    def _facts(self) -> Path:
        return folder() / f"{self.key}.json"


def folder() -> Path:
    return environments.home() / "processes"


def entries() -> list[Entry]:
    found = (path for suffix in ("tar", "json") for path in folder().glob(f"*.{suffix}"))
    return [Entry(key) for key in sorted({path.stem.rpartition("-")[2] for path in found})]


def source(hashes: Mapping[str, str]) -> str:
    """A hash of those among a point's decks that decide its compiled code."""
    return files.digest(
        {name: sha for name, sha in hashes.items() if name == PROCESS or name.startswith(f"{MODELS}/")}
    )


def marker(study: Study, source: str) -> Path:
    """Lets a study's jobs wait for one compilation. It promises nothing: a job compiles what is missing."""
    return study.state / "compiled" / source


def marker_of(study: Study, point: Point) -> Path:
    return marker(study, source(point.files))
