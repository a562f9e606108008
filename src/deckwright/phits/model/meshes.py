"""Bin edges, and lists of cells."""

import math
import re
from dataclasses import dataclass

import numpy as np

from deckwright.phits import catalog
from deckwright.phits.findings import Findings, quoted
from deckwright.phits.model.transforms import Array
from deckwright.phits.syntax.expressions import integer, number
from deckwright.phits.syntax.settings import Setting, mesh_keys
from deckwright.phits.syntax.text import Token

_REGION_ITEM = re.compile(r"\[[^\[\]]*\]|u\s*=\s*\w+|[(){}<-]|[^\s(){}<\[,-]+|[^\s,]", re.I)


@dataclass(frozen=True)
class Mesh:
    setting: Setting
    bins: int
    low: float
    high: float
    logarithmic: bool = False
    listed: tuple[float, ...] = ()

    @property
    def edges(self) -> Array:
        if self.listed:
            return np.array(self.listed)
        return (np.geomspace if self.logarithmic else np.linspace)(self.low, self.high, self.bins + 1)


def read_table(count: Setting, words: list[Token], wanted: int, findings: Findings) -> list[float] | None:
    """The numbers that a count announces."""
    values = [value for word in words[:wanted] if (value := number(word, findings)) is not None]
    if len(words) != wanted:
        message = f"{count.name} = {count.word} calls for {wanted} numbers below it, but {len(words)} follow."
        findings.add("error" if len(words) < wanted else "warning", "table-length", count.key, message)
    return values if len(values) == wanted else None


def read_mesh(setting: Setting, findings: Findings) -> Mesh | None:
    count, low, high, width = mesh_keys(setting.name)
    given, code = setting.children, number(setting.expression, findings)
    if code is None:
        return None
    form = abs(code) if setting.name == "a-type" else code
    if form not in (forms := catalog.vocabulary("mesh_types")):
        choices = ", ".join(f"{key} ({about})" for key, about in forms.items())
        findings.error("bad-value", setting.value, f"{setting.name} is one of {choices}.")
        return None
    needed = [count] if form == 1 else [count if form < 4 else width, low, high]
    if lacking := [name for name in needed if name not in given]:
        message = f"{setting.name} = {code:g} needs {' and '.join(lacking)} below it."
        findings.lack("error", "missing-keyword", setting.key, message, *lacking)
    values = [
        v for name in needed if name in given and (v := number(given[name].expression, findings)) is not None
    ]
    if len(values) < len(needed):
        return None
    size = values[0]
    if form == 1:
        words = (
            given[count].value.words()[1:] if given[count].expression.text != given[count].value.text else []
        )
        words += [word for part in (setting, *given.values()) for word in part.data]
        edges = read_table(given[count], words, abs(int(size)) + 1, findings)
        if edges and (fall := next((i for i in range(1, len(edges)) if edges[i] <= edges[i - 1]), None)):
            findings.warning(
                "bad-mesh",
                words[fall],
                f"Bin edges must rise, but {edges[fall]:g} follows {edges[fall - 1]:g}.",
            )
        return Mesh(setting, len(edges) - 1, min(edges), max(edges), listed=tuple(edges)) if edges else None
    for row in [
        row for part in (setting, *given.values()) for row in part.rows if not re.match("[-+.0-9]", row.text)
    ]:
        findings.warning("stray-text", row, f"{quoted(row)} is not 'keyword = value'.")
    for name in needed:
        given[name].report_surplus(findings)
    bottom, top, logarithmic = values[1], values[2], form in (3, 5)
    # A source's mesh runs backwards where its count is negative.
    if (abs(size) < 1 if form < 4 else size <= 0) or abs(size) > 1e15:
        findings.error(
            "out-of-range", given[needed[0]].value, f"{needed[0]} = {size:g} gives no usable bins."
        )
    elif logarithmic and bottom <= 0:
        message = (
            f"Logarithmic bins cannot start at {bottom:g}. Make {low} positive, "
            f"or use {setting.name} = {form - 1:g}."
        )
        findings.error("log-mesh-from-zero", given[low].value, message)
    elif top <= bottom:
        message = f"{high} = {top:g} must be above {low} = {bottom:g}."
        findings.add(
            "error" if top < bottom and setting.name != "a-type" else "warning",
            "bad-mesh",
            given[high].value,
            message,
        )
    elif form < 4:
        return Mesh(setting, abs(int(size)), bottom, top, logarithmic)
    else:
        span = math.log(top) - math.log(bottom) if logarithmic else top - bottom
        bins = max(1, math.ceil(min(span / size, 1e15) - 1e-5))
        end = bottom * math.exp(min(bins * size, 700)) if logarithmic else bottom + bins * size
        return Mesh(setting, bins, bottom, end, logarithmic)
    return None


def read_regions(lines: list[Token], findings: Findings) -> list[tuple[range, Token]]:
    """The cells that a `reg` names, singly or as ranges."""
    found: list[tuple[range, Token]] = []
    opened: list[Token] = []
    in_range = False
    for item in (item for line in lines for item in line.find(_REGION_ITEM)):
        text = item.text.lower()
        if text in ("(", "{"):
            opened.append(item)
        elif text in (")", "}"):
            if not opened or opened.pop().text + text not in ("()", "{}"):
                findings.error("bad-region", item, f"This '{text}' closes nothing.")
        elif text == "-":
            in_range = bool(found)
        elif text in ("<", "all", "weightsum") or re.match(r"\[.*\]|u\s*=", text):
            continue
        elif (cell := integer(item)) is None:
            findings.error("bad-region", item, f"{quoted(item)} is not a cell number.")
        elif in_range:
            found[-1], in_range = (range(found[-1][0].start, cell + 1), item), False
        else:
            found.append((range(cell, cell + 1), item))
        if text == "weightsum":
            break
    for bracket in opened[:1]:
        findings.error("bad-region", bracket, f"This '{bracket.text}' is never closed.")
    return found


def read_volumes(rows: list[Token], findings: Findings) -> dict[int, tuple[float | None, Token]]:
    """A table of `reg` and `vol`, in any order of columns."""
    columns, found = ["reg", "vol"], {}
    for row in rows:
        words = row.words()
        if {"reg", "vol"} <= set(names := [word.text[:3].lower() for word in words]):
            columns = names
        elif len(words) <= max(columns.index("reg"), columns.index("vol")) or (
            len(words) > len(columns) and re.search("[0-9],[0-9]", row.text)
        ):
            findings.warning(
                "table-length", row.stripped(), f"A row here has the columns {' '.join(columns)}."
            )
        else:
            token = words[columns.index("vol")]
            volume = number(token, findings)
            for cells, _ in read_regions([words[columns.index("reg")]], findings):
                found.update(dict.fromkeys(cells[:10_000], (volume, token)))
    return found
