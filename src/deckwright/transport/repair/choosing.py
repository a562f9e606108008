"""Trying each proposed mend, and taking one only if no rival that means something else works as well."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from deckwright.errors import DeckwrightError
from deckwright.phits import Deck, Finding, check
from deckwright.phits.checks import check_text
from deckwright.phits.meaning import differences
from deckwright.transport.repair import cards, headers, numbers, omissions, spelling
from deckwright.transport.repair.mends import Mend, Needs, is_fault, knowledge

_MOST_RIVALS = 150
_GEOMETRY = ("overlap", "undefined-space", "empty-cell", "not-checked", "circular-cell")


@dataclass(frozen=True)
class Trial:
    mend: Mend
    deck: Deck
    faults: int
    misfits: int


def proposals(fault: Finding, deck: Deck) -> list[Mend]:
    found: dict[object, Mend] = {}
    everything = [
        m for family in (headers, spelling, numbers, cards, omissions) for m in family.propose(fault, deck)
    ]
    for mend in sorted(everything, key=lambda mend: mend.rank):
        found.setdefault(mend.edits, mend)
    return list(found.values())


def tried(mend: Mend, deck: Deck) -> Trial | None:
    try:
        after = deck.edited(*mend.edits)
    except DeckwrightError:
        return None
    found = check_text(after)
    misfits = sum(finding.code in knowledge("misfits") for finding in found)
    return Trial(mend, after, sum(is_fault(finding, after) for finding in found), misfits)


def choose(
    fault: Finding, mends: list[Mend], deck: Deck, faults: int, is_named: Callable[[Mend], bool]
) -> tuple[Trial | None, list[Mend]]:
    """The mend to make, or else those to offer. `is_named` says which of them PHITS's message points to."""
    offers = [mend for mend in mends if mend.needs is Needs.CONSENT]
    if len(mends) > _MOST_RIVALS:
        return None, offers
    working: list[Trial] = []
    for _, rivals in groupby(mends, key=lambda mend: mend.rank):
        trials = [trial for mend in rivals if _is_worth_trying(mend) and (trial := tried(mend, deck))]
        working += [t for t in trials if t.faults < faults - (t.mend.needs is Needs.SECOND_FAULT)]
        if any(not trial.faults and trial.mend.needs is not Needs.CONSENT for trial in working):
            break
    if not working:
        return None, offers
    fewest = min(trial.faults for trial in working)
    working = [trial for trial in working if trial.faults == fewest]
    if any(trial.mend.needs is Needs.SOUND_GEOMETRY for trial in working):
        distinct = _distinct(working)
        working = [trial for trial in distinct if _fits(fault, deck, trial.deck)]
        if not working:
            return None, [trial.mend for trial in distinct]
    best = min((trial.mend.rank, trial.misfits) for trial in working)
    distinct = _distinct([trial for trial in working if (trial.mend.rank, trial.misfits) == best])
    if len(distinct) > 1:
        distinct = _settled(fault, deck, distinct) or [t for t in distinct if is_named(t.mend)] or distinct
    if len(distinct) == 1 and distinct[0].mend.needs is not Needs.CONSENT:
        return distinct[0], []
    return None, [trial.mend for trial in distinct] + offers


def _is_worth_trying(mend: Mend) -> bool:
    """A mere offer is tried only where it outranks the mends, and so can stop them."""
    return mend.needs is not Needs.CONSENT or mend.rank < 0


def _distinct(trials: list[Trial]) -> list[Trial]:
    found: list[Trial] = []
    for trial in trials:
        if all(differences(trial.deck, other.deck) for other in found):
            found.append(trial)
    return found


def _settled(fault: Finding, deck: Deck, rivals: list[Trial]) -> list[Trial]:
    """Of several spellings of a value, the one that the rest of the deck calls for anyway."""
    mends = (mend for mend in omissions.propose(fault, deck) if mend.needs is not Needs.CONSENT)
    called_for = {mend.answer for mend in mends}
    return [trial for trial in rivals if trial.mend.edits[0].text.lower() in called_for]


def _fits(fault: Finding, before: Deck, after: Deck) -> bool:
    cell = cards.cell_at(fault.token, before)
    if cell is None or cell.universe:
        return False
    return not any(finding.code in _GEOMETRY and _bears(finding) for finding in check(after))


def _bears(finding: Finding) -> bool:
    """Lattices and thin cells elsewhere are no evidence against a mend."""
    return finding.severity != "note" or finding.message.startswith(("Overlaps", "Gaps"))
