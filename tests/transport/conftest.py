from dataclasses import dataclass
from itertools import count
from pathlib import Path

import pytest

from deckwright.phits import parse_deck, read_deck, read_tally
from deckwright.request.questions import Objections
from deckwright.study.config import Config
from deckwright.study.programs import Runner
from deckwright.transport.engines.outcome import Outcome
from deckwright.transport.geant4 import driver, model


@dataclass
class Run:
    folder: Path
    model: dict
    notes: list[str]
    outcome: Outcome

    def tally(self, name):
        return read_tally(self.folder / name)


@pytest.fixture(scope="session")
def geant4(tmp_path_factory):
    """Runs a deck, given as text or as a path. Keywords replace entries of its model, such as `histories`."""
    numbers = count()

    def run(deck, **changes):
        folder = tmp_path_factory.mktemp(f"geant4-{next(numbers)}")
        deck = read_deck(deck) if isinstance(deck, Path) else parse_deck(deck, folder / "deck.inp")
        objections = Objections()
        translated = model.translate(deck, objections) | changes
        assert not objections, objections.reasons
        outcome = driver.run(deck, translated, Runner(folder, folder / "geant4.log", 10), Config())
        return Run(folder, translated, objections.notes, outcome)

    return run
