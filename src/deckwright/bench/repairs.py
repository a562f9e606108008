"""Judging the repair of a planted fault against the deck that it was planted in."""

from collections import Counter
from pathlib import Path

from deckwright.bench.faults import Fault
from deckwright.phits import Deck, read_deck
from deckwright.phits.checks import check_text
from deckwright.phits.meaning import differences
from deckwright.transport.repair import repair

# unchanged: it came back as it was given, with no mend claimed. wrong: a mend was claimed, and means
# something else.
RESULTS = ("restored", "asked", "unchanged", "wrong")


def sound_decks(paths: list[Path]) -> list[Deck]:
    """One of each set of near copies, if it has no error but for absent includes."""
    decks = {path.read_bytes()[:400]: read_deck(path) for path in sorted(paths)}.values()
    return [
        deck
        for deck in decks
        if all(f.severity != "error" or f.code == "missing-include" for f in check_text(deck))
    ]


def judge(deck: Deck, fault: Fault, with_log: bool = False) -> str:
    outcome = repair(fault.planted(deck), fault.message if with_log else "")
    if outcome.status != "done":
        return "asked"
    # The reader sees through some faults, so the same meaning is not enough: no finding may be new.
    before, after = (Counter(f.code for f in check_text(each)) for each in (deck, outcome.deck))
    if not differences(deck, outcome.deck) and not after - before:
        return "restored"
    return "wrong" if outcome.changes else "unchanged"


def expected(fault: Fault, result: str) -> bool:
    allowed = {"kept": RESULTS[:1], "lost": RESULTS[:2], "valid": RESULTS[:3]}
    return result in allowed[fault.information]
