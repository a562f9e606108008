from pathlib import Path

import pytest

from deckwright.phits import parse_deck


@pytest.fixture(scope="session")
def sound():
    return Path(__file__).with_name("shield.inp").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def faulty(sound):
    """The sound deck after some replacements: old, new, old, new..."""

    def deck(*texts):
        text = sound
        for old, new in zip(texts[::2], texts[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        return parse_deck(text)

    return deck
