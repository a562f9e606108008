"""[Counter]: numbers that particles carry, by which tallies select them."""

from typing import Any

from deckwright.phits.deck import Deck
from deckwright.phits.model.tallies import particle_groups
from deckwright.phits.syntax.expressions import integer
from deckwright.phits.syntax.settings import KEY
from deckwright.phits.syntax.text import Token
from deckwright.request.questions import Objections
from deckwright.transport.geant4.support import UnsupportedError, refusing
from deckwright.transport.geant4.tallies.keywords import knowledge
from deckwright.transport.geant4.tallies.particles import listed
from deckwright.transport.geant4.tallies.regions import RegionReader

_DEFAULT_COLUMNS = ["reg", "in", "out", "coll", "ref"]


def translate(deck: Deck, objections: Objections, cells: dict[int, int]) -> list[dict[str, Any]]:
    blocks: list[list[Token]] = []
    for line in (line for section in deck.named("Counter") for line in section.lines):
        if not blocks or _assignment(line)[0] == "counter":
            blocks.append([])
        blocks[-1].append(line)
    found = []
    for block in blocks:
        with refusing(objections):
            found.append(_counter(block, RegionReader(deck), cells))
    return found


def _assignment(line: Token) -> tuple[str, Token]:
    key = KEY.match(line.text)
    return (key[1].lower(), line.part(key.end()).stripped()) if key else ("", line)


def _counter(lines: list[Token], reader: RegionReader, cells: dict[int, int]) -> dict[str, Any]:
    name, value = _assignment(lines[0])
    if name != "counter" or (number := integer(value)) not in (1, 2, 3):
        raise UnsupportedError(lines[0], "this line of [Counter]", "Start with 'counter = 1', 2 or 3.")
    events, columns, rules = knowledge("counter_columns"), _DEFAULT_COLUMNS, []
    parts: dict[str, list[Any]] = {}
    for line in lines[1:]:
        name, value = _assignment(line)
        words = line.words()
        if name in ("part", "*part"):
            parts.setdefault(name, []).extend(particle_groups(value))
        elif name or len(parts) > 1:
            raise UnsupportedError(
                line, "this line of [Counter]", "Give one of part and *part, then the table."
            )
        elif "reg" in (heading := [word.text.lower() for word in words]):
            columns = heading
        else:
            row = _row(line, columns)
            regions = reader.regions([row.pop("reg")])
            members = [cells[cell] for cell in dict.fromkeys(c for region in regions for c in region.cells)]
            for column, word in row.items():
                if (change := integer(word)) is None or not -9999 <= change <= 10_000:
                    raise UnsupportedError(word, f"the count '{word.text[:20]}'", "Give -9999 to 10000.")
                if change and column not in events:
                    raise UnsupportedError(word, f"a counter of '{column}'")
                rules += [{"cells": members, "events": events[column], "change": change}] if change else []
    particles = listed(parts.get("*part") or parts.get("part", []), excluded="*part" in parts)
    return {"index": number - 1, "particles": particles, "rules": rules}


def _row(line: Token, columns: list[str]) -> dict[str, Token]:
    words = line.words()
    if len(words) != len(columns):
        raise UnsupportedError(line, "this row of [Counter]", f"Give it the columns {' '.join(columns)}.")
    return {column: word for column, word in zip(columns, words, strict=True) if column != "non"}
