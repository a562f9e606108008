"""A cell's region: sides of surfaces and other cells, joined by intersection, union and complement."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from deckwright.phits.findings import quoted
from deckwright.phits.syntax.expressions import integer
from deckwright.phits.syntax.text import Token

_MAX_NESTING = 100
_ALL = -1  # the cell of `#all`, until every cell is known
ITEM = re.compile(r"[-+]?\{[^{}]*\}|[():#]|[-+]?[^\s():#+-]+|\S")
_REFERENCE = re.compile(r"([-+]?)([0-9]{1,9})(?:\.([0-9]?))?")


@dataclass(frozen=True, slots=True)
class Half:
    """One side of a surface, or of one face of a macrobody."""

    surface: int
    face: int
    negative: bool
    token: Token


@dataclass(frozen=True, slots=True)
class InCell:
    cell: int
    negative: bool  # True for `#cell`
    token: Token


@dataclass(frozen=True, slots=True)
class Group:
    union: bool
    parts: tuple["Region", ...]


Region = Half | InCell | Group


def negated(region: Region) -> Region:
    if isinstance(region, Group):
        return Group(not region.union, tuple(map(negated, region.parts)))
    return replace(region, negative=not region.negative)


def leaves(region: Region | None) -> Iterator[Half | InCell]:
    if isinstance(region, Group):
        for part in region.parts:
            yield from leaves(part)
    elif region:
        yield region


class CardError(Exception):
    """Carries the token and the message."""


def is_all(region: Region) -> bool:
    return isinstance(region, InCell) and region.cell == _ALL


def with_all(region: Region, outside: Group) -> Region:
    if isinstance(region, Group):
        return Group(region.union, tuple(with_all(part, outside) for part in region.parts))
    return region if not is_all(region) else outside if region.negative else negated(outside)


def read_region(items: list[Token]) -> Region:
    left = items[::-1]
    region = _union(left, items[0], 0)
    if left:
        raise CardError(left[-1], "This ')' closes nothing. Remove it or add its '('.")
    return region


def _union(items: list[Token], before: Token, depth: int) -> Region:
    if depth > _MAX_NESTING:
        raise CardError(before, f"Parentheses nest more than {_MAX_NESTING} deep. Split the cell.")
    terms: list[Region] = []
    while True:
        factors: list[Region] = []
        while items and items[-1].text not in (":", ")"):
            factor = _factor(items, depth)
            factors += factor.parts if isinstance(factor, Group) and not factor.union else [factor]
        if not factors:
            raise CardError(before, f"A surface is missing beside this {quoted(before)}.")
        terms.append(factors[0] if len(factors) == 1 else Group(False, tuple(factors)))
        if not items or items[-1].text != ":":
            return terms[0] if len(terms) == 1 else Group(True, tuple(terms))
        before = items.pop()


def _factor(items: list[Token], depth: int) -> Region:
    item = items.pop()
    if item.text == "(":
        region = _union(items, item, depth + 1)
        if not items:
            raise CardError(item, "This '(' is never closed. Add its ')'.")
        items.pop()
        return region
    if item.text == "#":
        if items and items[-1].text == "(":
            return negated(_factor(items, depth))
        if items and items[-1].text.lower() == "all":
            return InCell(_ALL, True, items.pop())
        if not items or (cell := integer(items[-1])) is None or cell < 1:
            raise CardError(
                item, "A cell number, 'all' or a '(' must follow '#'. Comments here start with $."
            )
        return InCell(cell, True, items.pop())
    plain = _REFERENCE.fullmatch(item.text)
    if plain and int(plain[2]) and plain[3] != "0":
        return Half(int(plain[2]), int(plain[3] or 0), plain[1] == "-", item)
    if re.match(r"[-+]?[c{]", item.text, re.I) and (computed := integer(item)):
        return Half(abs(computed), 0, computed < 0, item)
    hint = (
        " A void cell takes no density, and an indented line continues the cell above."
        if plain or "." in item.text
        else ""
    )
    raise CardError(item, f"{quoted(item)} is not a surface number.{hint}")
