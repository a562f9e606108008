"""Trying each proposed mend, and taking one only if no rival that means something else works as well."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from deckwright.errors import DeckwrightError
from deckwright.phits import Deck, Finding, check
from deckwright.phits.checks import check_text
from deckwright.phits.meaning import differences
from deckwright.transport.repair import (
    cards,
    compositions,
    habits,
    headers,
    numbers,
    omissions,
    spelling,
    units,
)
from deckwright.transport.repair.mends import Mend, Needs, is_fault, knowledge

_FAMILIES = (headers, habits, units, spelling, numbers, cards, compositions, omissions)
_MOST_RIVALS, _MOST_OFFERS = 150, 12
_GEOMETRY = ("overlap", "undefined-space", "empty-cell", "not-checked", "circular-cell")
_OF_SPACE = (*_GEOMETRY, "no-outer-void", "undefined-surface", "duplicate-number", "bad-cell")


@dataclass(frozen=True)
class Trial:
    mend: Mend
    deck: Deck
    faults: int
    misfits: int


def proposals(fault: Finding, deck: Deck) -> list[Mend]:
    found: dict[object, Mend] = {}
    everything = [mend for family in _FAMILIES for mend in family.propose(fault, deck)]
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
) -> tuple[Trial | None, list[Trial]]:
    """The mend to make, or else those to offer. `is_named` says which of them PHITS's message points to."""
    rivals = _rivals(fault, mends, deck, faults, is_named) if len(mends) <= _MOST_RIVALS else []
    if len(rivals) == 1 and rivals[0].mend.needs is not Needs.CONSENT:
        return rivals[0], []
    # Any unset keyword that is near would end a repetition.
    plain = (Needs.NOTHING, Needs.FEWER_FAULTS, fault.code == "duplicate-keyword" and Needs.SECOND_FAULT)
    doubtful = [mend for mend in mends if mend.needs not in plain]
    trials = filter(None, (tried(mend, deck) for mend in doubtful[:_MOST_OFFERS]))
    # An offer must help. A warning that PHITS's message has made a fault is not among those counted.
    offers = [*rivals, *(trial for trial in trials if trial.faults < max(faults, 1))]
    offers = _distinct(sorted(offers, key=lambda trial: (trial.faults, trial.misfits)))
    if fault.code in _OF_SPACE:
        fitting = [trial for trial in offers if _fits(trial.deck)]
        offers = fitting if fitting or fault.code in _GEOMETRY else offers
    return None, offers


def _rivals(
    fault: Finding, mends: list[Mend], deck: Deck, faults: int, is_named: Callable[[Mend], bool]
) -> list[Trial]:
    """The mends that work best, one for each meaning."""
    working: list[Trial] = []
    for _, rivals in groupby(mends, key=lambda mend: mend.rank):
        trials = [trial for mend in rivals if _is_worth_trying(mend) and (trial := tried(mend, deck))]
        working += [t for t in trials if t.faults < faults - (t.mend.needs is Needs.SECOND_FAULT)]
        if any(not trial.faults and trial.mend.needs is not Needs.CONSENT for trial in working):
            break
    if not working:
        return []
    fewest = min(trial.faults for trial in working)
    working = [trial for trial in working if trial.faults == fewest]
    if any(trial.mend.needs is Needs.SOUND_GEOMETRY for trial in working):
        cell = cards.cell_at(fault.token, deck)
        working = [trial for trial in _distinct(working) if cell and not cell.universe and _fits(trial.deck)]
        if not working:
            return []
    best = min((trial.mend.rank, trial.misfits) for trial in working)
    distinct = _distinct([trial for trial in working if (trial.mend.rank, trial.misfits) == best])
    if len(distinct) == 1:
        return distinct
    # Of several slips of a value, the deck may call for one anyway.
    called_for = omissions.called_for(fault, deck)
    settled = [trial for trial in distinct if trial.mend.edits[0].text.lower() in called_for]
    return settled or [trial for trial in distinct if is_named(trial.mend)] or distinct


def _is_worth_trying(mend: Mend) -> bool:
    """A mere offer is tried only where it outranks the mends, and so can stop them."""
    return mend.needs is not Needs.CONSENT or mend.rank < 0


def _distinct(trials: list[Trial]) -> list[Trial]:
    found: list[Trial] = []
    for trial in trials:
        if all(differences(trial.deck, other.deck) for other in found):
            found.append(trial)
    return found


def _fits(deck: Deck) -> bool:
    return not any(finding.code in _GEOMETRY and _bears(finding) for finding in check(deck))


def _bears(finding: Finding) -> bool:
    """Lattices and thin cells elsewhere are no evidence against a mend."""
    return finding.severity != "note" or finding.message.startswith(("Overlaps", "Gaps"))
