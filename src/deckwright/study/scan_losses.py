"""An answer drops the points of a scan only if it plainly says so, and one that adds replaces nothing."""

import math
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

from deckwright.request import ranges
from deckwright.request.intents import Mention, terms_of, wording
from deckwright.request.ledger import Entry, Ledger
from deckwright.request.questions import ANSWER, Objections, rewritings
from deckwright.request.ranges import Range
from deckwright.request.sweeps import SCAN, STEP, Sweep
from deckwright.request.vocabulary import vocabulary

_NAMES = ("material", "particle", "nuclide", "named", "detector")
_SHARES = (1, 0.5, 2)  # of a stated value in the spec: a beam has half of √s, and a radius half the diameter


def _reworded(ledger: Ledger, texts: dict[int, str]) -> Ledger:
    """To be read again, with other words in these entries."""
    entries = [
        Entry(text=texts.get(place, entry.text), spans=[]) for place, entry in enumerate(ledger.entries)
    ]
    return ledger.model_copy(update={"entries": entries})


def check_replaced(
    sweep: Sweep, ledger: Ledger, has_effect: Callable[[Ledger], bool], objections: Objections
) -> int:
    """Ask unless the answer that replaced this sweep meant to. Gives the place of that answer."""
    later = [place for place in range(sweep.entry + 1, len(ledger.entries)) if ledger.entries[place].text]
    rivals = {place: _rivals(sweep, ledger, place) for place in later}
    suspects = [place for place in later if rivals[place]] or later
    culprit = next(
        place
        for count, place in enumerate(suspects, 1)
        if not suspects[count:] or not has_effect(_reworded(ledger, dict.fromkeys(suspects[count:], "")))
    )

    def is_meant(place: int) -> bool:
        if any(each.adds or each.extends for each in rivals[place]):
            return False
        # Where it was asked whether these values are a scan at all, any value settles that.
        in_doubt = sweep.question is not None and sweep.question.about != STEP
        plain = [each for each in rivals[place] if in_doubt or each.is_sweep or each.is_alone]
        if place == culprit and (in_doubt or plain) and plain == rivals[place]:
            return True
        # In "13 TeV, and scan the top mass", it is not the new scan that replaces the old.
        others = dict.fromkeys((other for other in suspects if other >= culprit), "")
        return any(not has_effect(_reworded(ledger, others | {place: each.clause})) for each in plain)

    if any(is_meant(place) for place in suspects if place >= culprit):
        objections.note(f'An answer has replaced the scan of "{sweep.quote}".')
    else:
        _ask_about_dropping(sweep, ledger.entries[culprit].text, rivals[culprit], objections)
    return culprit


def _ask_about_dropping(sweep: Sweep, said: str, rivals: list[Mention], objections: Objections) -> None:
    value = min(rivals, key=lambda each: each.is_sweep, default=None)
    wordings = list(_meanings(sweep, value)) if value else []
    text = (
        f'"{said}" would drop the scan of "{sweep.quote}". Is that meant? '
        "To change some of its values, give them all anew."
    )
    objections.ask(text, said, rewritings(said, wordings), ANSWER)


def _meanings(sweep: Sweep, value: Mention) -> Iterator[str]:
    """The answer as it would be if this value were a step, a further point, or the only one."""
    clause, first = value.clause.strip(), sweep.values[0]
    ends = [first.start, first.stop] if isinstance(first, Range) else sweep.values if sweep.question else []
    sizes = [each for each in (*ends, value.value) if isinstance(each, int | float)]
    is_bare = not (value.adds or value.extends or value.is_an_end or value.is_sweep)
    if is_bare and len(sizes) == 3 and sizes[2] <= abs(sizes[1] - sizes[0]):
        yield value.text.replace(clause, f"in steps of {value.quote}", 1)
    # A range comes with the words that space it.
    stated = clause[clause.index(value.quote) :] if value.is_sweep else value.quote
    is_new = value.is_sweep or value.value not in sweep.values
    if value.kind == sweep.kind and is_new and not wording("exchanging").search(value.text):
        yield value.text.replace(clause, f"add {stated} to the scan", 1)
    if value.adds or value.extends or value.is_an_end:
        yield value.text.replace(clause, f"just {stated}", 1)
    else:
        yield value.reworded(f"just {value.quote}")


def check_additions(
    ledger: Ledger, spec_of: Callable[[Ledger], dict[str, Any] | None], objections: Objections
) -> None:
    """After "top pairs at 13 TeV", "also at 14 TeV" would be a single run at 14 TeV."""
    for place, entry in enumerate(ledger.entries):
        if not (place and wording("adding").search(entry.text)):
            continue
        added = [each for each in _mentions(ledger, place) if each.adds]
        after = spec_of(ledger) if added else None
        before = spec_of(_reworded(ledger, {place: ""})) if after else None
        if not (before and after):
            continue
        old, new = set(_leaves(before)), set(_leaves(after))
        emptied = {field for field, _ in old} - {field for field, _ in new}  # as an energy is by a nuclide
        stated = [each for earlier in range(place) for each in _mentions(ledger, earlier)]
        kept = [
            value
            for sweep in ledger.sweeps
            if sweep.entry == place and ranges.size(sweep.values) < 1000
            for value in ranges.spelt_out(sweep.values)
        ]
        for one, other in product(reversed(stated), added):
            lost, gained = _fields(one, old - new), _fields(other, new - old)
            if gained and one.value not in kept and lost & (gained | emptied):
                _ask_about_replacing(one, other, bool(lost & gained), objections)
                break


def _ask_about_replacing(old: Mention, new: Mention, are_alike: bool, objections: Objections) -> None:
    said = new.text
    # The words around the value say what it sets.
    plain = " ".join(wording("adding").sub("", new.reworded("{}").rstrip(".?!")).split())
    values = [f"each of {old.quote} and {new.quote}"] * are_alike + [new.quote]
    text = f'"{said}" would put {new.quote} in the place of {old.quote}. '
    text += "Are both wanted, with a run for each?" if are_alike else "For both, make a request for each."
    objections.ask(text, said, rewritings(said, [plain.replace("{}", each) for each in values]), ANSWER)


def _rivals(sweep: Sweep, ledger: Ledger, place: int) -> list[Mention]:
    """The values of an answer that could set what the sweep sets."""

    def family(kind: str) -> str:
        return "particle" if kind in ("nuclide", "named") else kind.removeprefix("nucleon_")

    mentions = _mentions(ledger, place, numbers=sweep.kind == "number")
    return [each for each in mentions if sweep.kind == "number" or family(each.kind) == family(sweep.kind)]


def _mentions(ledger: Ledger, place: int, numbers: bool = False) -> list[Mention]:
    """The values that an entry states, apart from those which it adds to a scan."""
    text, words = ledger.entries[place].text, vocabulary(ledger.domain, scanning=True)
    found, taken = [], set()
    for span in ledger.entries[place].spans:  # such as a step
        taken |= set(range(span.start, span.end) if span.field == SCAN else ())
    for sweep in (sweep for sweep in ledger.sweeps if sweep.entry == place):
        end, first = sweep.start + len(sweep.quote), sweep.values[0]
        taken |= set(range(sweep.start, end))
        if sweep.effect == "new":
            value = first.start if isinstance(first, Range) else first
            found.append(Mention(text, sweep.start, end, sweep.kind, value, is_sweep=True))
    kinds = (*words.base_units, *_NAMES, *["number"] * numbers)
    terms = [term for term in terms_of(text, words) if term.kind in kinds and term.start not in taken]
    return found + [Mention(text, term.start, term.end, term.kind, term.value) for term in terms]


def _leaves(part: Any, field: str = "") -> Iterator[tuple[str, Any]]:
    """Each value with its field. Places in lists are left out, as an answer may shift them."""
    if isinstance(part, dict):
        for key, each in part.items():
            yield from _leaves(each, f"{field}.{key}")
    elif isinstance(part, list):
        for each in part:
            yield from _leaves(each, field)
    elif part is not None:
        yield field, part


def _fields(mention: Mention, leaves: set[tuple[str, Any]]) -> set[str]:
    """Those that have this value."""
    value = mention.value
    if not isinstance(value, int | float):
        return {field for field, each in leaves if str(each).lower() == str(value).lower()}
    return {
        field
        for field, each in leaves
        if isinstance(each, int | float) and any(math.isclose(each, value * share) for share in _SHARES)
    }
