"""The checker. An error means that PHITS would stop or certainly compute nonsense."""

from bisect import bisect_right, insort
from collections.abc import Iterator
from types import ModuleType

from deckwright.phits.checks import geometry, keywords, physics, structure
from deckwright.phits.deck import Deck
from deckwright.phits.findings import Finding, Findings
from deckwright.phits.syntax.expressions import CONSTANT
from deckwright.phits.syntax.text import File

_MAY_BE_INCLUDED = (
    "undefined-",
    "missing-section",
    "missing-keyword",
    "no-outer-void",
    "table-length",
    "missing-value",
    "source-outside",
)


def check(deck: Deck) -> list[Finding]:
    """Everything found in the deck, in the order of its files and lines."""
    return _found(deck, structure, keywords, physics, geometry)


def check_text(deck: Deck) -> list[Finding]:
    """The same without sampling the geometry, which takes most of the time."""
    return _found(deck, structure, keywords, physics)


def _found(deck: Deck, *families: ModuleType) -> list[Finding]:
    findings = Findings(list(deck.faults.found))
    for family in families:
        family.check(deck, findings)
    unique = {(f.token.file, f.token.start, f.code, f.message): f for f in _tempered(deck, findings.found)}
    order = {file: at for at, file in enumerate(deck.files)}
    return sorted(unique.values(), key=lambda finding: (order[finding.token.file], finding.token.start))


def _tempered(deck: Deck, found: list[Finding]) -> Iterator[Finding]:
    """What PHITS would not read, or an absent file may supply, is no certain error."""
    complete = deck.complete
    # Where each section enters each file, and whether it is read.
    entries: dict[File, list[tuple[int, bool]]] = {file: [(-1, True)] for file in deck.files}
    for section in deck.sections:
        for file, token in {line.file: line for line in reversed([section.header, *section.lines])}.items():
            insort(entries[file], (token.start, section.runs_in(deck.icntl)))
    for finding in found:
        places = entries[finding.token.file]
        if not places[bisect_right(places, (finding.token.start, True)) - 1][1]:
            yield finding.softened(f"not read with icntl = {deck.icntl}")
        elif (
            not complete
            and (finding.code.startswith(_MAY_BE_INCLUDED) or CONSTANT.search(finding.token.text))
            and finding.code != "missing-include"
        ):
            yield finding.softened("unless the absent include settles it")
        else:
            yield finding
