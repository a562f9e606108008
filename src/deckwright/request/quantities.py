"""Numbers and their units, however they are written: 13TeV, 10k, 1e4, 10,000, five thousand."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from deckwright.request.phrases import Phrases
from deckwright.request.tokens import Token
from deckwright.resources import catalog

Units = Phrases[tuple[str, Decimal]]  # the dimension of each, and its size


class Quantity(NamedTuple):
    dimension: str  # "number" if it has no unit
    value: float  # in the dimension's first unit
    unit_size: float
    end: int


def quantity_at(tokens: Sequence[Token], start: int, known: Units) -> Quantity | None:
    """The number that starts at this token, with its unit if one follows."""
    if not (number := _digits(tokens, start) or _share(tokens, start) or _words(tokens, start)):
        return None
    value, end = _with_fraction(tokens, *number)
    after = end + (end < len(tokens) and tokens[end].kind == "hyphen")
    if unit := known.at(tokens, after, plurals=False):
        dimension, size = unit.meaning
        return Quantity(dimension, float(value * size), float(size), unit.end)
    return Quantity("number", float(value), 1.0, end)


@cache
def units(domain: str) -> Units:
    """The shared units and one domain's."""
    phrases: Units = Phrases()
    table = catalog("request/numbers")["units"] | catalog(f"{domain}/vocabulary").get("units", {})
    for dimension, sizes in table.items():
        for size, names in sizes.items():
            for name in names:
                phrases.add(name, (dimension, Decimal(size)))
    return phrases


def _digits(tokens: Sequence[Token], start: int) -> tuple[Decimal, int] | None:
    if tokens[start].kind != "number":
        return None
    text = re.sub(r"[,_\s]", "", tokens[start].text)
    text = re.sub(r"[x×*]10\^", "e", text).replace("10^", "1e")
    # Such a number means nothing here and would overflow; unread, it becomes a question.
    if len(text) > 40 or re.search(r"[eE][+-]?\d{3}", text):
        return None
    value, end, numbers = Decimal(text), start + 1, catalog("request/numbers")
    if end < len(tokens) and (factor := numbers["suffixes"].get(tokens[end].text)):
        return value * factor, end + 1
    for token in tokens[end : end + 2]:
        if not (factor := numbers["multipliers"].get(token.lower)):
            break
        value, end = value * factor, end + 1
    return value, end


def _share(tokens: Sequence[Token], start: int) -> tuple[Decimal, int] | None:
    """ "Half a million", "quarter of a million"."""
    numbers = catalog("request/numbers")
    if share := numbers["shares"].get(tokens[start].lower):
        for end, token in enumerate(tokens[start + 1 : start + 4], start + 2):
            if factor := numbers["multipliers"].get(token.lower):
                return Decimal(share) * factor, end
            if token.lower not in ("of", "a", "-"):
                break
    return None


def _with_fraction(tokens: Sequence[Token], value: Decimal, end: int) -> tuple[Decimal, int]:
    """ "One and a half million", "thirteen point six"."""
    numbers, after = catalog("request/numbers"), [token.lower for token in tokens[end : end + 4]]
    digit = numbers["words"].get(after[1], 10) if after[1:] and after[0] == "point" else 10
    if value < 100 and after[:3] == ["and", "a", "half"]:
        value, length = value + Decimal("0.5"), 3
    elif value < 100 and digit < 10 and tokens[end - 1].kind == "word":
        value, length = value + Decimal(digit) / 10, 2
    else:
        return value, end
    factor = numbers["multipliers"].get(after[length]) if after[length:] else None
    return (value * factor, end + length + 1) if factor else (value, end + length)


def _words(tokens: Sequence[Token], start: int) -> tuple[Decimal, int] | None:
    """A number in words. It ends where English would: "two three" is two numbers."""
    numbers = catalog("request/numbers")
    small, multipliers = numbers["words"], numbers["multipliers"]
    if not (tokens[start].lower in small or tokens[start].lower in multipliers):
        return None
    total, group, end = 0, 0, start
    for index in range(start, min(start + 16, len(tokens))):
        word = tokens[index].lower
        if word in small and (index == start or _has_room(group, small[word], total)):
            group += small[word]
        elif word == "hundred" and group < 100:
            group = (group or 1) * 100
        elif word in multipliers and word != "hundred" and (group or index == start):
            total, group = total + (group or 1) * multipliers[word], 0
        elif end == index > start and (
            tokens[index].kind == "hyphen" or (word == "and" and group >= 100 and not group % 100)
        ):
            continue
        else:
            break
        end = index + 1
    return (Decimal(total + group), end) if end > start else None


def _has_room(group: int, addition: int, total: int) -> bool:
    if group % 100 == 0:
        return bool(group or total)
    return group % 100 >= 20 and group % 10 == 0 and addition < 10
