"""The [Surface] section."""

import re
from dataclasses import dataclass

from deckwright.phits import catalog
from deckwright.phits.findings import Findings, quoted
from deckwright.phits.model.transforms import IDENTITY, Transform, Transforms, resolve
from deckwright.phits.syntax.expressions import integer, number
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.scanner import cards
from deckwright.phits.syntax.text import Token

_STARTS = re.compile(r"\s*[*+]?(?:[0-9]+|c[0-9]\S*|\{.*?\})\s+(?:\S+\s+)?[a-z]|\s{0,4}[0-9]+\s", re.I)
_CERTAIN = re.compile(r"\s*[*+]?[0-9]+\s+(?:[0-9]+\s+)?(?!pi\b)[a-z/]{1,3}\s", re.I)


@dataclass(frozen=True)
class Surface:
    """`values` is None if the card is faulty. `boundary` is `*` for a mirror and `+` for a white wall."""

    number: int
    token: Token
    symbol: str
    values: tuple[float, ...] | None
    arguments: list[Token]
    transform: Transform = IDENTITY
    boundary: str = ""


def read_surfaces(section: Section, transforms: Transforms, findings: Findings) -> list[Surface]:
    found = []
    for lines in cards(section, _STARTS, _CERTAIN, findings):
        words = [word for line in lines for word in line.words()]
        if words and (surface := _surface(words, transforms, findings)):
            found.append(surface)
    return found


def _surface(words: list[Token], transforms: Transforms, findings: Findings) -> Surface | None:
    name, *rest = words
    boundary = name.text[0] if name.text[0] in "*+" else ""
    ident = integer(name.part(len(boundary)))
    if ident is None or ident < 1:
        findings.error(
            "bad-surface", name, f"{quoted(name)} is not a surface number. Start the line with one."
        )
        return None
    known = catalog.surfaces()
    faulty = Surface(ident, name, "", None, [])
    moved: Transform | None = IDENTITY
    if len(rest) > 1 and rest[1].text[0].isalpha() and integer(rest[0]) is not None:
        moved = resolve([rest.pop(0)], False, transforms, findings)
    if not rest or not rest[0].text[0].isalpha():
        findings.error(
            "bad-surface", name, f"Surface {ident} has no type. Put one, such as PZ or RPP, after its number."
        )
        return faulty
    symbol, arguments = rest[0].text.lower(), rest[1:]
    if symbol not in known:
        # X, Y and Z are MCNP's surfaces through points, which the manual does not list.
        fitting = sorted(known, key=lambda other: len(arguments) not in _counts(other))
        near = None if symbol in ("x", "y", "z") else catalog.nearest(symbol, fitting)
        findings.unknown("bad-surface", rest[0], "a type of surface", near, f"Known: {', '.join(known)}.")
        return faulty
    values = [value for word in arguments if (value := number(word, findings)) is not None]
    counts = _counts(symbol)
    if len(arguments) not in counts:
        message = (
            f"{symbol.upper()} takes {' or '.join(known[symbol].arguments)}, "
            f"but {len(arguments)} numbers follow."
        )
        findings.add("warning" if len(arguments) > max(counts) else "error", "bad-surface", rest[0], message)
        return faulty
    sound = len(values) == len(arguments) and moved is not None
    return Surface(
        ident, name, symbol, tuple(values) if sound else None, arguments, moved or IDENTITY, boundary
    )


def _counts(symbol: str) -> list[int]:
    return [len(form.split()) for form in catalog.surfaces()[symbol].arguments]
