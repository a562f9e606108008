"""What a deck calls its cells and materials, in its comments and its tables of names."""

import re
from functools import cached_property

from deckwright.phits import Deck
from deckwright.phits.model.cells import Cell
from deckwright.phits.model.regions import Half, leaves
from deckwright.phits.syntax.text import Token
from deckwright.transport.edit.numbers import named_in

_WORD = re.compile(r"[^\W_]+")
_COMMENT_LINE = re.compile(r"\s*[$#!]|\s{0,4}c\s", re.I)
_DISUSED_CARD = re.compile(r"\W*(?:c\s+)?\d+\s+\S+\s+[-\d]", re.I)
# "Steel shell around the target" is no name of the target.
_RELATION = re.compile(
    r"\b(?:around|between|outside|behind|before|after|inside|surrounding|except|minus|for)\b.+", re.I
)


def words(text: str) -> list[str]:
    """With one spelling of "tumour", and no "'s"."""
    return _WORD.findall(re.sub(r"['’]s\b|(?<=\w{3}o)u(?=r)", "", text.lower()))


def has(label: str, name: str) -> bool:
    """Whether the label holds these words in a row, in the singular or the plural."""
    given, wanted = ([word.removesuffix("s") for word in words(text)] for text in (label, name))
    return bool(wanted) and any(given[at : at + len(wanted)] == wanted for at in range(len(given)))


def _beside(token: Token, marks: str = "$") -> str:
    line = token.file.line(token.line)
    return found[1] if (found := re.search(f"[{marks}](.*)", line)) else ""


def _above(token: Token) -> str:
    line = token.file.line(token.line - 1) if token.line > 1 else ""
    mark = _COMMENT_LINE.match(line)
    return line[mark.end() :] if mark and not _DISUSED_CARD.match(line) else ""


class Labels:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck

    @cached_property
    def _tables(self) -> dict[tuple[str, str], str]:
        rows = (
            (name, line.text.split(maxsplit=1))
            for name in ("Reg Name", "Mat Name Color")
            for section in self.deck.named(name)
            for line in section.lines
        )
        return {(name, row[0]): re.split(r"\s+(?![^{]*})", row[1])[0] for name, row in rows if row[1:]}

    @cached_property
    def _headings(self) -> dict[int, str]:
        """A comment above a cell heads those of its material that follow it at once."""
        found: dict[int, str] = {}
        last: Cell | None = None
        for cell in self.deck.cells.values():
            follows = last and last.material == cell.material and last.token.line + 1 == cell.token.line
            found[cell.number] = found[last.number] if last and follows else _above(cell.token)
            last = cell
        return found

    def of_cell(self, cell: Cell) -> str:
        comment = _beside(cell.token) or self._headings.get(cell.number, "")
        return f"{self._tables.get(('Reg Name', str(cell.number)), '')} {_RELATION.sub('', comment)}".strip()

    def of_surfaces(self, cell: Cell) -> str:
        """Of those that bound it, and not of the holes in it."""
        halves = (leaf for leaf in leaves(cell.region) if isinstance(leaf, Half))
        found = ((half, self.deck.surfaces.get(half.surface)) for half in halves)
        return " | ".join(
            _beside(each.token) for half, each in found if each and (half.negative or each.symbol[:1] == "p")
        )

    def of_constants(self, cell: Cell) -> str:
        """Of those that size it, if it is the inside of one surface."""
        surface = self.deck.surfaces.get(cell.region.surface) if isinstance(cell.region, Half) else None
        used = (constant for word in (surface.arguments if surface else ()) for _, constant in named_in(word))
        return " | ".join(_RELATION.sub("", _beside(constant.definition)) for constant in used)

    def of_material(self, number: int | None) -> str:
        if not (material := self.deck.materials.get(number or 0)):
            return ""
        comment = _beside(material.token, "$#!")
        # Beside one component of several, a comment names only that.
        on_line = [part.token.line == material.token.line for part in material.components]
        own = comment if all(on_line) or not any(on_line) else ""
        return f"{self._tables.get(('Mat Name Color', str(number)), '')} | {own or _above(material.token)}"
