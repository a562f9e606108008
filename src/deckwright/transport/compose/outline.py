"""Which lines of a deck's main file belong together."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property

from deckwright.phits import Deck
from deckwright.phits.model.regions import Half, leaves
from deckwright.phits.model.surfaces import Surface
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.settings import Settings
from deckwright.phits.syntax.text import Token

ANY_TALLY = "tally"  # in place of a section's name


class Outline:
    def __init__(self, deck: Deck) -> None:
        self.deck, self.file = deck, deck.files[0]

    def section(self, section: Section) -> list[int]:
        header = [section.header] if section.header.text else []
        return sorted({line for token in (*header, *section.lines) for line in self._spanned(token)})

    def named(self, name: str) -> list[int]:
        return [line for section in self.deck.named(name) for line in self.section(section)]

    def owner(self, line: int) -> Section:
        return self._owners.get(line, self.deck.sections[0])

    def statement(self, token: Token) -> list[int]:
        """The card or the keyword at this token, with the lines that continue it."""
        if token.file is not self.file:
            return []
        section = self.section(self.owner(token.line))
        if token.line not in section:  # such as a `set:`
            return [token.line]
        at = bisect_right(self._starts, token.line)
        return [line for line in section if bisect_right(self._starts, line) == at]

    def keywords(self, settings: Settings, *names: str) -> list[int]:
        """Where one is absent, the header stands for it."""
        found = [line for name in names for each in settings.all(name) for line in self.statement(each.key)]
        return found or self._spanned(settings.start)

    def surfaces(self, cells: Iterable[int]) -> list[Surface]:
        sides = (leaf for cell in cells for leaf in leaves(self.deck.cells[cell].region))
        numbers = (side.surface for side in sides if isinstance(side, Half))
        return [self.deck.surfaces[number] for number in numbers if number in self.deck.surfaces]

    def cells(self, numbers: Iterable[int]) -> list[int]:
        """Their cards, and those of their surfaces."""
        known = [number for number in numbers if number in self.deck.cells]
        tokens = [self.deck.cells[number].token for number in known]
        tokens += [surface.token for surface in self.surfaces(known)]
        return [line for token in tokens for line in self.statement(token)]

    @property
    def last(self) -> int:
        """The line after which a new section goes."""
        ends = [section.header.line for section in self.deck.named("End") if section.header.file is self.file]
        return max(1, ends[0] - 1) if ends else len(self.file.starts) - 1

    def _spanned(self, token: Token) -> list[int]:
        last = Token("", token.file, max(token.start, token.end - 1))
        return list(range(token.line, last.line + 1)) if token.file is self.file else []

    @cached_property
    def _owners(self) -> dict[int, Section]:
        return {line: section for section in self.deck.sections for line in self.section(section)}

    @cached_property
    def _starts(self) -> list[int]:
        deck = self.deck
        tokens = [section.header for section in deck.sections]
        for cards in (deck.cells, deck.surfaces, deck.materials):
            tokens += [card.token for card in cards.values()]
        blocks = [
            deck.parameters,
            *(each.settings for each in deck.sources),
            *(t.settings for t in deck.tallies),
        ]
        tokens += [entry.key for settings in blocks for entry in settings.entries]
        return sorted({token.line for token in tokens if token.file is self.file})
