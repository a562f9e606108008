"""Faults in cells and surfaces."""

import random
import re

from deckwright.bench.faults.slips import (
    Made,
    Maker,
    malformed,
    misspelt,
    undefined,
)
from deckwright.phits import Deck, Edit, catalog
from deckwright.phits.model.cells import Cell
from deckwright.phits.model.regions import Group, Half, InCell, Region, leaves
from deckwright.phits.syntax.text import Token


def _leaf(deck: Deck, chance: random.Random) -> tuple[Cell, Half]:
    cell = chance.choice([cell for cell in deck.cells.values() if cell.material_token])
    return cell, chance.choice([x for x in leaves(cell.region) if isinstance(x, Half) and not x.face])


def _undefined_surface(deck: Deck, chance: random.Random) -> Made:
    """Which surface was meant is a choice among the defined ones, and the text no longer holds it."""
    return undefined(_leaf(deck, chance)[1].token, deck.surfaces, chance), "lost", "undefined surface"


def _has_groups(region: Region | None) -> bool:
    return isinstance(region, Group) and (region.union or any(isinstance(p, Group) for p in region.parts))


def _unbalanced(deck: Deck, chance: random.Random) -> Made:
    cell, leaf = _leaf(deck, chance)
    token = leaf.token
    forms = [Edit.replace(token, f"({token.text}"), Edit.replace(token, f"{token.text})")]
    start = token.file.starts[token.line - 1]
    code = re.split(r"\$|[a-zA-Z]{2}", token.file.line(token.line))[0]
    forms += [Edit(token.file, start + m.start(), start + m.end(), " ") for m in re.finditer("[()]", code)][
        :4
    ]
    # Around a union, the place of a bracket is information.
    return chance.choice(forms), "lost" if _has_groups(cell.region) else "kept", "unbalanced parentheses"


def _bad_operator(deck: Deck, chance: random.Random) -> Made:
    cell = chance.choice([cell for cell in deck.cells.values() if cell.material_token])
    leaf = chance.choice(list(leaves(cell.region)))
    text, before = leaf.token.text, leaf.token.file.text[: leaf.token.start].rstrip()[-1]
    forms = [f"#{text}"] if isinstance(leaf, InCell) else [f":{text}"] * (before == ":")
    forms += [f"-{text}", f"- {text[1:]}"] * (text[0] == "-")
    forms += [f"{text} &&", f"{text},"] * (leaf is not list(leaves(cell.region))[-1])
    return Edit.replace(leaf.token, chance.choice(forms)), "kept", "wrong description of a cell"


def _misspelt_surface(deck: Deck, chance: random.Random) -> Made:
    surface = chance.choice([each for each in deck.surfaces.values() if each.arguments])
    first, count = surface.arguments[0], len(surface.arguments)
    end = len(first.file.text[: first.start].rstrip())
    symbol = Token(first.file.text[end - len(surface.symbol) : end], first.file, end - len(surface.symbol))
    known = catalog.surfaces()
    rivals = [name for name, kind in known.items() if count in (len(form.split()) for form in kind.arguments)]
    edit, information, _ = misspelt(symbol, rivals, rivals, chance)
    return edit, information, "unknown surface symbol"


def _argument(deck: Deck, chance: random.Random) -> Token:
    return chance.choice(chance.choice(list(deck.surfaces.values())).arguments)


def _deleted_surface(deck: Deck, chance: random.Random) -> Made:
    number = _leaf(deck, chance)[1].surface
    surface = chance.choice([each for each in deck.surfaces.values() if each.number == number])
    return Edit.delete_line(surface.token), "lost", f"surface {number} is undefined"


KINDS: dict[str, Maker] = {
    "unbalanced parentheses": _unbalanced,
    "bad operator": _bad_operator,
    "undefined surface": _undefined_surface,
    "missing surface": _deleted_surface,
    "misspelt surface type": _misspelt_surface,
    "malformed argument": lambda deck, chance: malformed(_argument(deck, chance), chance),
    "missing argument": lambda *given: (Edit.replace(_argument(*given), ""), "lost", "too few numbers"),
}
