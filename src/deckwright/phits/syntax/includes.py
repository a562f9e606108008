"""Reading a deck's files, within limits."""

import os
import stat
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from deckwright.errors import RefusedError
from deckwright.phits.findings import Finding
from deckwright.phits.syntax.text import File, Token, decode

ECHO_START = ">>> Input Echo >>>"
# Each `infl:` counts as at least this much, or a few tiny files that include each other many times
# would take minutes to reach the size limit.
_BYTES_PER_INCLUDE = 5_000


@dataclass(frozen=True)
class Limits:
    deck_bytes: int = 100_000_000
    include_depth: int = 8
    tally_bins: int = 10_000_000
    # For decks from strangers: findings quote the files that a deck includes. Linked tallies count too.
    includes_stay_in_folder: bool = False


class DeckRefusedError(RefusedError):
    """A refusal that knows its place in the deck."""

    def __init__(self, code: str, token: Token, text: str) -> None:
        super().__init__(code, f"{token.file.path}:{token.line}: {text}")
        self.finding = Finding("error", code, text, token)


def top_of(path: Path) -> Token:
    return Token("", File(path, ""), 0)


def load(path: Path, limits: Limits) -> File:
    with path.open("rb") as stream:
        too_large = os.fstat(stream.fileno()).st_size > limits.deck_bytes
        data = b"" if too_large else stream.read(limits.deck_bytes + 1)
    if too_large:
        raise _too_large(top_of(path), limits)
    return from_bytes(data, path, limits)


def from_bytes(data: bytes, path: Path, limits: Limits) -> File:
    if len(data) > limits.deck_bytes:
        raise _too_large(top_of(path), limits)
    # PHITS itself leaves NULs in what it writes.
    if b"\0" in data[:8192] and ECHO_START.encode() not in data:
        text = (
            "This file holds NUL bytes, as binary and UTF-16 files do. Give a deck saved as ASCII or UTF-8."
        )
        raise DeckRefusedError("binary-file", top_of(path), text)
    return File(path, decode(data))


def _too_large(token: Token, limits: Limits) -> DeckRefusedError:
    text = (
        f"The deck with its includes is past the limit of {limits.deck_bytes:,} bytes. "
        "Shrink it or raise the limit."
    )
    return DeckRefusedError("deck-too-large", token, text)


@dataclass
class Includes:
    """Finds included files as PHITS does: from the main deck's folder, whichever file names them."""

    main: File
    limits: Limits
    known: dict[Path, File]
    locate: Callable[[str], Path] | None = None  # finds a file by another rule
    named: list[Token] = field(default_factory=list)  # by every `infl:`, whether or not the file is there
    used: dict[Path, File] = field(default_factory=dict)
    _spent: int = 0

    def open(self, name: Token) -> File | None:
        folder = self.main.path.parent
        path = self.locate(name.text) if self.locate else folder / name.text.replace("\\", "/")
        self.named.append(name)
        if self.limits.includes_stay_in_folder and not Path(os.path.realpath(path)).is_relative_to(
            folder.resolve()
        ):
            text = f"'{name.text}' lies outside the deck's folder. Copy it there and name the copy."
            raise DeckRefusedError("include-outside", name, text)
        try:
            if path not in self.known:
                if not stat.S_ISREG(path.stat().st_mode):
                    return None
                self.known[path] = load(path, self.limits)
        except OSError:
            return None
        return self.used.setdefault(path, self.known[path])

    def spend(self, size: int, token: Token) -> None:
        self._spent += max(size, _BYTES_PER_INCLUDE)
        if len(self.main.text) + self._spent > self.limits.deck_bytes:
            raise _too_large(token, self.limits)
