"""Writing new numbers. One from a `set:` constant is changed there, if that alters nothing else."""

import math
import re
from collections.abc import Iterator, Mapping

from deckwright.phits import Deck, Edit
from deckwright.phits.syntax.expressions import ExpressionError, evaluate, number
from deckwright.phits.syntax.text import Constant, Token
from deckwright.request.ranges import tidy
from deckwright.transport.edit.step import close

Wanted = list[tuple[Token, float]]
_USE = re.compile(r"(?<![\w.])c([0-9]{1,3})(?!\w)", re.I)
_DEEPEST = 50  # constants defined by constants


def written(deck: Deck, wanted: Wanted, free: list[Token], notes: list[str]) -> list[Edit]:
    """The `free` tokens, such as volumes, are meant to follow a constant."""
    wanted = list({(token.file, token.start): (token, value) for token, value in wanted}.values())
    left = [(token, value) for token, value in wanted if not _has(token, value, {})]
    values: dict[Constant, float] = {}
    candidates = {constant: name for token, _ in left for name, constant in _behind(token)}
    blocked: dict[Constant, str] = {}
    for constant in sorted(candidates, key=lambda constant: bool(_USE.search(constant.definition.text))):
        users = [pair for pair in left if constant in (each for _, each in _behind(pair[0]))]
        if not users or (value := _solved(constant, users, values)) is None:
            continue
        if other := _other_use(deck, constant, [*(token for token, _ in users), *free]):
            blocked[constant] = other
        else:
            values[constant] = value
            left = [pair for pair in left if pair not in users]
    for constant in {each: None for token, _ in left for _, each in _behind(token) if each in blocked}:
        name = candidates[constant]
        notes.append(
            f"{name} stays, as {blocked[constant]}; a number takes its place. "
            f'To change all that it sets, say "set {name} to ...".'
        )
    changes = [*((constant.definition, value) for constant, value in values.items()), *left]
    return [Edit.replace(token, spelt(value, token.text)) for token, value in changes]


def spelt(value: float, like: str = "") -> str:
    """With the decimal point of the number that it replaces."""
    text = f"{value + 0.0:.12g}"
    point = re.fullmatch(r"[-+]?[0-9]+(\.0?)[0-9]*", like)
    return (
        text + (point[1] if like.endswith(".") else ".0") if point and text.lstrip("-").isdecimal() else text
    )


def _behind(token: Token) -> list[tuple[str, Constant]]:
    """The constants that its value depends on, however indirectly."""
    found: dict[Constant, str] = {}
    waiting = [token]
    for each in waiting:
        for name, constant in named_in(each):
            if constant not in found:
                found[constant] = name
                waiting.append(constant.definition)
    return [(name, constant) for constant, name in found.items()]


def named_in(token: Token) -> Iterator[tuple[str, Constant]]:
    for use in _USE.finditer(token.text):
        if constant := token.constants.get(name := f"c{int(use[1])}"):
            yield name, constant


def _value(token: Token, values: Mapping[Constant, float]) -> float:
    """With some constants changed."""
    known = dict(values)

    def of(token: Token, depth: int) -> float:
        def lookup(name: str) -> float:
            constant = token.constants.get(f"c{int(name[1:])}") if _USE.fullmatch(name) else None
            if constant is None or depth > _DEEPEST:
                return math.nan
            if constant not in known:
                known[constant] = of(constant.definition, depth + 1)
            return known[constant]

        return evaluate(token.text, lookup)

    try:
        return of(token, 0)
    except ExpressionError:
        return math.nan


def _has(token: Token, value: float, values: Mapping[Constant, float]) -> bool:
    found = _value(token, values) if values else number(token)
    return found is not None and (close(found, value) or (not value and abs(found) < 1e-12))


def _solved(constant: Constant, users: Wanted, values: Mapping[Constant, float]) -> float | None:
    """The value that gives each token what it needs, by the secant method."""
    token, value = users[0]

    def miss(x: float) -> float:
        return _value(token, {**values, constant: x}) - value

    a = constant.value or 0.0
    b = 1.1 * a or 1.0
    for _ in range(40):
        if not (slope := miss(b) - miss(a)) or not math.isfinite(slope) or close(a, b):
            break
        a, b = b, b - miss(b) * (b - a) / slope
    found = tidy(b, 11) if math.isfinite(b) and abs(b) > 1e-14 else 0.0
    return found if all(_has(*pair, {**values, constant: found}) for pair in users) else None


def _other_use(deck: Deck, constant: Constant, meant: list[Token]) -> str | None:
    absent = constant.definition.constants.get("*")
    for section in deck.sections:
        for line in section.lines if not section.off and section.name != "Title" else ():
            if line.constants.get("*", absent) != absent and constant in line.constants.values():
                return "an absent include may use it"
            for use in line.find(_USE):
                inside = any(t.file is use.file and t.start <= use.start < t.end for t in meant)
                if not inside and constant in (each for _, each in _behind(use)):
                    where = "" if use.file is deck.files[0] else f" of {use.file.path.name}"
                    return f"line {use.line}{where} uses it too"
    return None
