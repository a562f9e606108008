"""Numbers as Fortran prints them."""

import re

import numpy as np

from deckwright.errors import DeckwrightError
from deckwright.phits.model.transforms import Array

_END = re.compile(r"\n[ \t]*(?![-+.0-9*]|NaN|Inf)\S")
# A three-digit exponent loses its E, a full field touches its neighbour, and an overfull one is stars.
FIELD = re.compile(
    r"([-+]?[0-9]*\.[0-9]+)(?:[ED]([-+][0-9]{2}(?=[0-9]+\.)|[-+][0-9]+)|([-+][0-9]{3})(?!\.))?"
    r"|(\*+)|(NaN|[^\s*]+)"
)


class OutputError(DeckwrightError):
    """A file is not the PHITS output that it should be."""


def block_at(text: str, start: int) -> str:
    """The lines of numbers below the line that holds `start`."""
    first = text.find("\n", start)
    end = _END.search(text, first)
    return text[first : end.start() if end else None] if first >= 0 else ""


def floats(text: str) -> Array:
    words = text.split()
    try:
        return np.array(words, dtype=np.float64)
    except ValueError:
        pass
    # Only the odd words take the slow way, so that one of them does not hold up a large map.
    found = []
    for word in words:
        try:
            found.append(float(word))
        except ValueError:
            found += _fields(word)
    return np.array(found)


def _fields(word: str) -> list[float]:
    try:
        return [
            float(other or ("nan" if stars else f"{mantissa}e{exponent or wide or 0}"))
            for mantissa, exponent, wide, stars, other in FIELD.findall(word)
        ]
    except ValueError:
        raise OutputError(f"a table holds {word[:40]!r}, which is not a number") from None


def rows(text: str) -> Array:
    lines = [line for line in text.splitlines() if line.strip()]
    values = floats(text)
    if not lines or len(values) != len(lines) * len(floats(lines[0])):
        raise OutputError("a table is truncated or has rows of unequal length")
    return values.reshape(len(lines), -1)
