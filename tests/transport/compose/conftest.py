from pathlib import Path

import pytest

from deckwright.study.config import Config
from deckwright.transport.compose import compose


class Scripted:
    """The loop with a stand-in for the model's logic, on one request that is beyond the typed spec."""

    request = "60 MeV protons into a water hemisphere of radius 5 cm. Energy deposit in it, 500 protons."
    deck = Path(__file__).with_name("hemisphere.inp").read_text()

    def __init__(self, model):
        self.model = model

    def __call__(self, *replies, request=None, settings=None, **options):
        profile = self.model.says(*replies, **settings or {})
        return compose(request or self.request, profile, Config(), **options)

    def with_(self, *swaps):
        """The sound deck, with each (old, new) swapped."""
        text = self.deck
        for old, new in swaps:
            assert text.count(old) == 1
            text = text.replace(old, new)
        return text

    def line(self, start):
        return next(at for at, line in enumerate(self.deck.splitlines(), 1) if line.startswith(start))

    def patch(self, *edits):
        """Each edit is (how a line of the sound deck starts, the text, and the action if not `replace`)."""
        return {
            "edits": [
                {"line": self.line(start), "text": text, "action": action[0] if action else "replace"}
                for start, text, *action in edits
            ]
        }

    def prompt(self, call):
        return "\n".join(message["content"] for message in self.model.calls[call]["messages"])


@pytest.fixture
def scripted(stand_in_model):
    return Scripted(stand_in_model)
