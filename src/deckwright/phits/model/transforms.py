"""Rotations and translations."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from deckwright.phits.findings import Findings, quoted
from deckwright.phits.syntax.expressions import number
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.text import Token

Array = NDArray[np.float64]
_START = re.compile(r"(\*?)tr([0-9]{1,9})", re.I)


@dataclass(frozen=True, eq=False)
class Transform:
    """Moves an object: its point p goes to rotation·p + shift."""

    rotation: Array
    shift: Array

    def __call__(self, points: Array) -> Array:
        return points @ self.rotation.T + self.shift


# By number. None stands for one that is defined but could not be computed.
Transforms = dict[int, Transform | None]
IDENTITY = Transform(np.eye(3), np.zeros(3))


def read_transforms(section: Section, into: Transforms, findings: Findings) -> None:
    cards: list[list[Token]] = []
    for word in (word for line in section.lines for word in line.words()):
        if _START.fullmatch(word.text):
            cards.append([word])
        elif cards:
            cards[-1].append(word)
        else:
            findings.error(
                "bad-transform", word, f"{quoted(word)} starts no transform. Write 'TR1' or '*TR1'."
            )
            cards.append([word])
    for name, *words in cards:
        if start := _START.fullmatch(name.text):
            if int(start[2]) in into:
                findings.warning(
                    "duplicate-number", name, f"Transform {start[2]} is defined twice. Renumber one."
                )
            into[int(start[2])] = _from_words(name, words, bool(start[1]), findings)


def resolve(value: list[Token], in_degrees: bool, known: Transforms, findings: Findings) -> Transform | None:
    """The meaning of a `trcl`: a transform's number, or its parameters."""
    words = [word for token in value for word in token.words()]
    if words and words[0].text.startswith("(") and words[-1].text.endswith(")"):
        text = " ".join(word.text for word in words)[1:-1]
        inner = Token(text, words[0].file, words[0].start + 1, words[0].constants).words()
        words = inner if len(words) == 1 or words[0].text.count("(") > words[0].text.count(")") else words
    if len(words) != 1:
        return _from_words(value[0], words, in_degrees, findings)
    ident = number(words[0], findings)
    if ident and ident not in known:
        findings.error(
            "undefined-transform",
            words[0],
            f"Transform {ident:g} is not defined. Add TR{ident:g} to [Transform].",
        )
    return IDENTITY if ident == 0 else known.get(int(ident or 0))


def _from_words(name: Token, words: list[Token], in_degrees: bool, findings: Findings) -> Transform | None:
    if any(re.fullmatch("[0-9]*j", word.text, re.I) for word in words):
        return None
    values = [value for word in words if (value := number(word, findings)) is not None]
    if len(values) < len(words):
        return None
    if len(values) not in (3, 9, 12, 13):
        message = f"A transform has 3, 12 or 13 numbers, and this has {len(values)}."
        findings.warning("bad-transform", name, message)
        return None
    shift, b = np.array(values[:3]), np.array(values[3:12])
    mode = values[12] if len(values) == 13 else 1
    angles, centre = np.radians(b) if in_degrees else b, np.zeros(3)
    if len(values) == 3 or (abs(mode) == 1 and not b.any()):
        rotation = np.eye(3)
    elif abs(mode) == 2:
        rotation = _turn(0, angles[2]) @ _turn(1, angles[1]) @ _turn(2, angles[0])
    elif abs(mode) == 3:
        centre, rotation = b[:3], np.eye(3)
        for axis, angle in zip(b[3::2], angles[4::2], strict=True):
            rotation = _turn(int(axis) - 1, angle) @ rotation if axis in (1, 2, 3) else rotation
    else:
        rows = (np.cos(angles) if in_degrees else b).reshape(-1, 3)
        rows = rows if len(rows) == 3 else np.vstack([rows, np.cross(*rows)])
        with np.errstate(all="ignore"):
            rows = rows / np.linalg.norm(rows, axis=1, keepdims=True)
        if abs(mode) != 1 or not np.allclose(rows @ rows.T, np.eye(3), atol=0.02):
            message = (
                "This is no rotation: the three axes must be at right angles, and the 13th number ±1, "
                "±2 or ±3."
            )
            findings.warning("bad-transform", name, message)
            return None
        left, _, right = np.linalg.svd(rows.T)
        rotation = left @ right
    return Transform(rotation, centre - rotation @ centre + (shift if mode > 0 else -rotation @ shift))


def _turn(axis: int, angle: float) -> Array:
    i, j = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.eye(3)
    matrix[[i, i, j, j], [i, j, i, j]] = np.cos(angle), -np.sin(angle), np.sin(angle), np.cos(angle)
    return matrix
