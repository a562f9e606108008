"""Faults in compositions and densities."""

import random
import re
import string

from deckwright.bench.faults.slips import (
    Made,
    Maker,
    malformed,
    typo,
    undefined,
)
from deckwright.phits import Deck, Edit
from deckwright.phits.model.particles import elements, nuclide
from deckwright.phits.syntax.expressions import NUMBER
from deckwright.phits.syntax.text import Token


def _component(deck: Deck, chance: random.Random) -> tuple[Token, Token, int]:
    """A nuclide, its fraction, and how many the material has."""
    material = chance.choice(list(deck.materials.values()))
    share = chance.choice(material.components).token
    words = (word for section in deck.named("Material") for line in section.lines for word in line.words())
    return (
        [w for w in words if w.file is share.file and w.end <= share.start][-1],
        share,
        len(material.components),
    )


def _filled_cell(deck: Deck, chance: random.Random) -> tuple[Token, Token]:
    cells = deck.cells.values()
    return chance.choice(
        [(c.material_token, c.density_token) for c in cells if c.density_token and c.material_token]
    )


def _misspelt_nuclide(deck: Deck, chance: random.Random) -> Made:
    name = _component(deck, chance)[0]
    slip = typo(name.text, chance)
    signs = {*"".join(elements()), *string.digits, ""}
    near = {
        nuclide(slip[:at] + c + slip[at + cut :])
        for at in range(len(slip) + 1)
        for c in signs
        for cut in (0, 1)
    }
    others = near - {None, nuclide(name.text)}
    return (
        Edit.replace(name, slip),
        "valid" if nuclide(slip) else "lost" if others else "kept",
        "unknown nuclide",
    )


def _deleted_fraction(deck: Deck, chance: random.Random) -> Made:
    _, share, count = _component(deck, chance)
    return Edit.replace(share, ""), "kept" if count == 1 else "lost", "the material is incomplete"


def _lost_sign(deck: Deck, chance: random.Random) -> Made:
    _, share, count = _component(deck, chance)
    sign = chance.choice([share.part(0, 1)] if share.text[0] == "-" and count > 1 else [])
    return Edit.replace(sign, ""), "kept" if count > 2 else "lost", "fractions of both signs"


def _corrupt_material(deck: Deck, chance: random.Random) -> Made:
    name = chance.choice([each.token for each in deck.materials.values() if "[" in each.token.text])
    word, _, rest = name.text.partition("[")
    forms = [f"{typo(word, chance)}[{rest}", name.text[:-1], word + rest, f"{word}({rest[:-1]})"]
    return Edit.replace(name, chance.choice(forms)), "kept", "this line is not understood"


def _deleted_density(deck: Deck, chance: random.Random) -> Made:
    cell = chance.choice([cell for cell in deck.cells.values() if cell.density_token])
    assert cell.density_token is not None
    rest = cell.density_token.file.line(cell.token.line)[cell.density_token.column - 1 :].split()[1:3]
    takes_its_place = len(rest) == 2 and NUMBER.fullmatch(rest[0]) and re.match(r"[-+#(0-9]", rest[1])
    return (
        Edit.replace(cell.density_token, ""),
        "valid" if takes_its_place else "lost",
        "the cell is incomplete",
    )


KINDS: dict[str, Maker] = {
    "corrupt material name": _corrupt_material,
    "misspelt nuclide": _misspelt_nuclide,
    "missing nuclide": lambda *given: (
        Edit.replace(_component(*given)[0], ""),
        "lost",
        "unknown nuclide",
    ),
    "malformed fraction": lambda deck, chance: malformed(_component(deck, chance)[1], chance),
    "missing fraction": _deleted_fraction,
    "fraction without its sign": _lost_sign,
    "malformed density": lambda deck, chance: malformed(_filled_cell(deck, chance)[1], chance),
    "missing density": _deleted_density,
    "undefined material": lambda deck, chance: (
        undefined(_filled_cell(deck, chance)[0], deck.materials, chance),
        "lost",
        "undefined material",
    ),
}
