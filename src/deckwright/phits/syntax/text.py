"""Files, places in them, and changes to them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from deckwright.errors import DeckwrightError

NEWLINE = re.compile(r"\r\n?|\n")


def decode(data: bytes) -> str:
    """PHITS reads ASCII and passes over the rest, so bytes that are not UTF-8 are kept as they are."""
    return data.decode("utf-8", "surrogateescape")


def printable(text: str) -> str:
    """Text that cannot steer a terminal or fail to encode, one character for one."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)


@dataclass(frozen=True, eq=False)
class File:
    path: Path
    text: str = field(repr=False)

    @cached_property
    def starts(self) -> list[int]:
        """Where each line starts, and where the last one ends."""
        starts = [0, *(match.end() for match in NEWLINE.finditer(self.text))]
        return starts if starts[-1] == len(self.text) and self.text else [*starts, len(self.text)]

    @cached_property
    def newline(self) -> str:
        """What a new line should end with."""
        return found[0] if (found := NEWLINE.search(self.text)) else "\n"

    def line(self, number: int) -> str:
        return self.text[self.starts[number - 1] : self.starts[number]].rstrip("\r\n")

    def lines(self) -> list[str]:
        return [self.line(number) for number in range(1, len(self.starts))]

    def to_bytes(self) -> bytes:
        return self.text.encode("utf-8", "surrogateescape")


@dataclass(frozen=True, slots=True)
class Constant:
    """A value given by `set:`. It is None if it could not be computed."""

    value: float | None
    definition: "Token"


@dataclass(eq=False, slots=True)
class Token:
    """A stretch of a file as PHITS sees it: comments blanked and `%name%` filled in."""

    text: str
    file: File
    start: int
    constants: Mapping[str, Constant] = field(default_factory=dict, repr=False)
    # After a `%name%`, the stretch of the file that each character came from.
    origins: list[tuple[int, int]] | None = field(default=None, repr=False)

    @property
    def end(self) -> int:
        return self.origins[-1][1] if self.origins else self.start + len(self.text)

    @property
    def line(self) -> int:
        return min(bisect_right(self.file.starts, self.start), len(self.file.starts) - 1)

    @property
    def column(self) -> int:
        return self.start - self.file.starts[self.line - 1] + 1

    def part(self, start: int, end: int | None = None) -> "Token":
        text = self.text[start:end]
        if not self.origins:
            return Token(text, self.file, self.start + start, self.constants)
        origins = self.origins[start:end]
        return Token(text, self.file, origins[0][0] if origins else self.end, self.constants, origins)

    def stripped(self) -> "Token":
        start = len(self.text) - len(self.text.lstrip())
        return self.part(start, start + len(self.text.strip()))

    def find(self, pattern: re.Pattern[str]) -> Iterator["Token"]:
        return (self.part(*match.span()) for match in pattern.finditer(self.text))

    def words(self) -> list["Token"]:
        """Split at spaces and commas, except inside brackets."""
        if not _BRACKET.search(self.text):
            return list(self.find(_WORD))
        found, depth, start = [], 0, None
        for at, character in enumerate(self.text + " "):
            depth = max(0, depth + (character in "([{") - (character in ")]}"))
            if (character.isspace() or character == ",") and (depth == 0 or at == len(self.text)):
                if start is not None:
                    found.append(self.part(start, at))
                start = None
            elif start is None:
                start = at
        return found


_BRACKET = re.compile(r"[(\[{]")
_WORD = re.compile(r"[^\s,]+")


@dataclass(frozen=True)
class Edit:
    """New text for one stretch of one file."""

    file: File
    start: int
    end: int
    text: str

    @classmethod
    def replace(cls, token: Token, text: str) -> "Edit":
        return cls(token.file, token.start, token.end, text)

    @classmethod
    def insert_line(cls, before: Token, text: str) -> "Edit":
        """A new line above the token's, ending as the file's lines do."""
        start = before.file.starts[before.line - 1]
        return cls(before.file, start, start, text + before.file.newline)

    @classmethod
    def delete_line(cls, token: Token) -> "Edit":
        return cls(token.file, token.file.starts[token.line - 1], token.file.starts[token.line], "")


def apply(file: File, edits: Iterable[Edit]) -> File:
    pieces, at = [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if edit.start < at:
            raise DeckwrightError(f"Two edits change the same text in {file.path}. Apply them one by one.")
        pieces += [file.text[at : edit.start], edit.text]
        at = edit.end
    return File(file.path, "".join(pieces) + file.text[at:])
