from pathlib import Path

import pytest
import yaml

from deckwright.phits import read_deck
from deckwright.transport.edit import edit

CASES = yaml.safe_load(Path(__file__).with_name("instructions.yaml").read_text(encoding="utf-8"))
DECKS = CASES.pop("decks")
pytestmark = pytest.mark.slow


def test_ranges_that_end_at_the_middle_of_a_peak_follow_it(phits_files):
    deck = read_deck(phits_files / DECKS["beryllium"])
    after = edit(deck, "Raise the mean proton energy to 35 MeV.").deck
    ends = [
        (old.meshes["e"].high, new.meshes["e"].high)
        for old, new in zip(deck.tallies, after.tallies, strict=True)
        if "e" in old.meshes
    ]
    assert {round(new) for old, new in ends if round(old) == 26} == {35}


@pytest.mark.parametrize(
    "case", [case for kind in CASES.values() for case in kind], ids=lambda case: case["say"]
)
def test_instruction(case, means, phits_files):
    outcome = edit(read_deck(phits_files / DECKS[case["deck"]]), case["say"])
    if "asks" in case:
        assert (outcome.status, outcome.diff()) == ("clarify", "")
        assert any(case["asks"] in f"{each.text} {each.quote}" for each in outcome.questions), (
            outcome.questions
        )
    else:
        means(outcome, case["means"], case.get("lines"))
