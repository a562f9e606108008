"""Opening and counting event files. Every reader takes a file that was cut short for a smaller sample."""

import gzip
import io
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import Any

from deckwright.collider.observables import Level
from deckwright.errors import DeckwrightError, EngineError

# What starts an event, and what ends the file.
_MARKS = {
    "parton": ((b"<event>", b"<event "), b"</LesHouchesEvents>"),
    "hadron": ((b"E ",), b"HepMC::IO_GenEvent-END_EVENT_LISTING"),
}
_FORMATS = {"parton": "LHE", "hadron": "HepMC2", "detector": "Delphes ROOT"}


def count(path: Path, level: Level) -> int:
    """The number of events in a whole file. Any other file is an error."""
    with reading(path, level):
        if level == "detector":
            with delphes_tree(path) as tree:
                events = int(tree.num_entries)
        else:
            events = _count_text(path, *_MARKS[level])
    if not events:
        raise damaged(path, level, "it holds no events")
    return events


def damaged(path: Path, level: Level, cause: str) -> EngineError:
    return EngineError(
        f"Cannot read {path} as a {_FORMATS[level]} file: {cause}. "
        "Delete it and run again to make it anew, and check the free disk space."
    )


@contextmanager
def reading(path: Path, level: Level) -> Iterator[None]:
    """Report a reader's failure as the file's. The libraries' errors share no base class."""
    try:
        yield
    except DeckwrightError:
        raise
    except Exception as error:
        cause = getattr(error, "strerror", None) or str(error).strip().partition("\n")[0]
        raise damaged(path, level, cause.rstrip(".,:") or type(error).__name__) from error


def open_text(path: Path) -> io.BufferedIOBase:
    """The bytes of an LHE or HepMC file, unpacked if need be."""
    return gzip.open(path) if path.suffix == ".gz" else path.open("rb")


def lhe_header(path: Path) -> str:
    """All that comes before the first event."""
    with reading(path, "parton"), open_text(path) as stream:
        lines = takewhile(lambda line: not line.startswith(b"<event"), stream)
        return b"".join(lines).decode(errors="replace")


@contextmanager
def delphes_tree(path: Path) -> Iterator[Any]:
    import uproot

    # Given a name, uproot takes a colon in it for an object's path. Its cache would keep chunks alive.
    with path.open("rb") as stream, uproot.open(stream, array_cache=None) as file:
        if "Delphes" not in file:
            raise ValueError("it has no tree named Delphes")
        yield file["Delphes"]


def _count_text(path: Path, starts: tuple[bytes, ...], end: bytes) -> int:
    events, ended = 0, False
    with open_text(path) as stream:
        for line in map(bytes.lstrip, stream):
            if line.startswith(starts):
                events, ended = events + 1, False
            elif line.startswith(end):
                ended = True
    if not ended:
        raise ValueError(f"it ends without {end.decode()}, so it is empty or was cut short")
    return events
