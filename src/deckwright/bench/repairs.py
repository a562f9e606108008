"""Judging the repair of a planted fault against the deck that it was planted in."""

from collections import Counter
from pathlib import Path

from deckwright.bench.faults import Fault
from deckwright.phits import Deck, read_deck
from deckwright.phits.checks import check_text
from deckwright.phits.meaning import differences
from deckwright.transport.outcome import Outcome
from deckwright.transport.repair import repair

# unchanged: it came back as it was given, with no mend claimed. failed: no deck, and no question.
# wrong: a mend was claimed, and the deck means something else or still has the fault.
RESULTS = ("restored", "asked", "unchanged", "failed", "wrong")
_ALLOWED = {"kept": RESULTS[:1], "lost": RESULTS[:2], "valid": RESULTS[:3]}


def sound_decks(paths: list[Path]) -> list[Deck]:
    """One of each set of near copies, with its own faults mended.

    A deck that raises a question by itself is left out, since every fault in it would pass as asked.
    """
    distinct = {path.read_bytes()[:400]: path for path in sorted(paths)}.values()
    outcomes = (repair(read_deck(path)) for path in distinct)
    return [outcome.deck for outcome in outcomes if outcome.status == "done"]


def is_restored(original: Deck, deck: Deck) -> bool:
    """The reader sees through some faults, so the same meaning is not enough: no finding may be new."""
    before, after = (Counter(finding.code for finding in check_text(each)) for each in (original, deck))
    return not (after - before or differences(original, deck))


def judge(original: Deck, outcome: Outcome) -> str:
    if outcome.status != "done":
        return "asked" if outcome.status == "clarify" else "failed"
    if is_restored(original, outcome.deck):
        return "restored"
    return "wrong" if outcome.changes else "unchanged"


def expected(fault: Fault, result: str) -> bool:
    return result in _ALLOWED[fault.information]
