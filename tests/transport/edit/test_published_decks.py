from pathlib import Path

import pytest
import yaml

from deckwright.phits import read_deck
from deckwright.transport.edit import edit

CASES = yaml.safe_load(Path(__file__).with_name("instructions.yaml").read_text(encoding="utf-8"))
DECKS = CASES.pop("decks")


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
