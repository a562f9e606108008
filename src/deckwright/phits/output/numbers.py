"""Numbers as Fortran prints them."""

import re

import numpy as np

from deckwright.errors import DeckwrightError
from deckwright.phits.model.transforms import Array

_END = re.compile(r"\n[ \t]*(?![-+.0-9*]|NaN|Inf)\S")
# A three-digit exponent loses its E, a full field touches its neighbour, and an overfull one is stars.
_FIELD = re.compile(r"([-+]?[0-9]*\.[0-9]+)(?:[ED]([-+][0-9]+)|([-+][0-9]{3})(?![.0-9]))?|(\*+)|(\S+)")


class OutputError(DeckwrightError):
    """A file is not the PHITS output that it should be."""


def block_at(text: str, start: int) -> str:
    """The lines of numbers below the line that holds `start`."""
    first = text.find("\n", start)
    end = _END.search(text, first)
    return text[first : end.start() if end else None] if first >= 0 else ""


def floats(text: str) -> Array:
    try:
        return np.array(text.split(), dtype=np.float64)
    except ValueError:
        fields = _FIELD.findall(text)
    try:
        return np.array(
            [
                float(other or ("nan" if stars else f"{m}e{e or wide or 0}"))
                for m, e, wide, stars, other in fields
            ]
        )
    except ValueError as fault:
        raise OutputError(f"a table holds something that is not a number ({str(fault)[:90]})") from None


def rows(text: str) -> Array:
    lines = [line for line in text.splitlines() if line.strip()]
    values = floats(text)
    if not lines or len(values) != len(lines) * len(floats(lines[0])):
        raise OutputError("a table is truncated or has rows of unequal length")
    return values.reshape(len(lines), -1)
