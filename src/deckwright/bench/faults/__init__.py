"""Planting one fault at random in a sound PHITS deck: the kinds of PHITSBench's Repair track.

What a fault does to the deck's information follows from how it was made. Nothing here calls the checker
or the repairer. The messages are in PHITS's style, but are not its own.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice

from deckwright.bench.faults import geometry, keywords, materials, sections
from deckwright.bench.faults.slips import Information, Maker
from deckwright.phits import Deck, Edit
from deckwright.phits.syntax.text import Token

KINDS: dict[str, dict[str, Maker]] = {
    "sections": sections.KINDS,
    "parameters": keywords.PARAMETERS,
    "source": keywords.SOURCE,
    "material": materials.KINDS,
    "geometry": geometry.KINDS,
    "tallies": keywords.TALLIES,
}
_TRIES = 200


@dataclass(frozen=True)
class Fault:
    category: str
    kind: str
    edit: Edit
    information: Information
    reason: str  # what the message gives as the cause

    @property
    def line(self) -> int:
        return Token("", self.edit.file, self.edit.start).line

    def planted(self, deck: Deck) -> Deck:
        return deck.edited(self.edit)

    @property
    def message(self) -> str:
        """Empty where PHITS would accept the deck. It quotes the faulty line, and never the original."""
        if self.information == "valid":
            return ""
        edit = self.edit
        lines = (edit.file.text[: edit.start] + edit.text + edit.file.text[edit.end :]).splitlines()
        line = min(self.line, len(lines))
        place = f"{edit.file.path.name} : {line} : {lines[line - 1].strip()}"
        return f" *** Error Message from Input File ***\n {place}\n Error = {self.reason}\n"

    def __str__(self) -> str:
        edit = self.edit
        old = edit.file.text[edit.start : edit.end]
        return f"{self.kind} ({self.information}): {edit.file.path.name}:{self.line} {old!r} → {edit.text!r}"


def plant(deck: Deck, chance: random.Random, category: str) -> Fault | None:
    """A fault of a kind drawn evenly from the category. None if the deck has no place for any."""
    for _ in range(_TRIES):
        kind, make = chance.choice(list(KINDS[category].items()))
        try:
            edit, information, reason = make(deck, chance)
        except IndexError:  # nothing to choose from
            continue
        # One file makes a task, and a line that was filled in or joined has no single place.
        if edit.file is deck.files[0] and "%" not in edit.file.text[edit.start : edit.end].partition("#")[0]:
            return Fault(category, kind, edit, information, reason)
    return None


def planted(decks: list[Deck], count: int, seed: int) -> Iterator[tuple[Deck, Fault]]:
    """Faults of each category in turn, in decks drawn at random."""
    chance = random.Random(seed)
    for category in islice(cycle(KINDS), count):
        for deck in chance.sample(decks, len(decks)):
            if fault := plant(deck, chance, category):
                yield deck, fault
                break
