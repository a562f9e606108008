"""A deck under change, with the way from its lines to those of the deck as it was given."""

from dataclasses import dataclass, field

from deckwright.phits import Deck, Edit
from deckwright.phits.syntax.text import Token
from deckwright.transport.outcome import Place


@dataclass
class History:
    original: Deck
    deck: Deck
    steps: list[list[Edit]] = field(default_factory=list)

    def change(self, edits: list[Edit], result: Deck | None = None) -> None:
        self.deck = result or self.deck.edited(*edits)
        self.steps.append(sorted(edits, key=lambda edit: (edit.start, edit.end)))

    def place(self, where: Token | Edit) -> Place:
        """The line in the deck as it was given."""
        at, path = where.start, where.file.path
        for edits in reversed(self.steps):
            for edit in (edit for edit in edits if edit.file.path == path and edit.start < at):
                at = max(edit.start, at - len(edit.text) + edit.end - edit.start)
        given = next((file for file in self.original.files if file.path == path), where.file)
        return Place.of(Token("", given, at))

    def line(self, place: Place) -> Token | None:
        """Where that line starts now, unless it is gone."""
        files = (file for file in self.deck.files if file.path == place.file)
        starts = (Token("", file, start) for file in files for start in reversed(file.starts[:-1]))
        return next((start for start in starts if self.place(start) == place), None)

    def key(self, place: Place) -> str:
        return f"{place.file.name}:" * (place.file != self.deck.files[0].path) + str(place.line)
