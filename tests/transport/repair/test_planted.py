"""A small run of `benchmarks/phits_repair.py`, and its judge."""

from collections import Counter

import pytest

from deckwright.bench.faults import planted
from deckwright.bench.repairs import expected, judge, sound_decks
from deckwright.phits import read_deck
from deckwright.transport.outcome import Change, Outcome, Place
from deckwright.transport.repair import repair


@pytest.mark.slow
def test_planted_faults_are_mended_or_asked_about(faulty):
    results = [
        (fault, judge(deck, repair(fault.planted(deck), fault.message * (at % 2))))
        for at, (deck, fault) in enumerate(planted([faulty()], 120, seed=0))
    ]
    misses = [(str(fault), result) for fault, result in results if not expected(fault, result)]
    kinds = Counter(fault.information for fault, _ in results)
    assert min(kinds["kept"], kinds["lost"]) > 20
    assert {result for _, result in misses} <= {"asked"}, misses
    assert len(misses) <= 0.05 * kinds["kept"], misses


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("150.0", "15"),
        ("maxcas", "maxcsa"),  # the reader sees through it, and PHITS would not
        ("-1 3 -4", "-1 3 4"),
        ("-0.232", "-0.233"),
        ("e-type = 3", "e-type = 2"),
        ("reg = 2", "reg = {2-3}"),
    ],
)
def test_the_judge_tells_a_wrong_mend(faulty, old, new):
    deck = faulty(old, new)
    claimed = Change(Place(deck.files[0].path, 1), "mended")
    assert judge(faulty(), Outcome(deck, deck, [claimed])) == "wrong"
    assert judge(faulty(), Outcome(deck, deck)) == "unchanged"


@pytest.mark.slow
def test_published_decks_come_back_byte_for_byte(real):
    paths = real("deck")
    outcomes = {path: repair(read_deck(path)) for path in paths}
    assert [path.name for path, outcome in outcomes.items() if outcome.status != "done"] == ["ex.inp"]
    assert all(outcome.deck.to_bytes() == path.read_bytes() for path, outcome in outcomes.items())
    assert not sound_decks([path for path in paths if path.name == "ex.inp"])
