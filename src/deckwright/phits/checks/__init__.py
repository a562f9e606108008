"""The checker. An error means that PHITS would stop or certainly compute nonsense."""

from bisect import bisect_right
from collections.abc import Iterator

from deckwright.phits.checks import geometry, keywords, physics, structure
from deckwright.phits.deck import Deck
from deckwright.phits.findings import Finding, Findings
from deckwright.phits.syntax.expressions import CONSTANT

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
    findings = Findings(list(deck.faults.found))
    for family in (structure, keywords, physics, geometry):
        family.check(deck, findings)
    unique = {(f.token.file, f.token.start, f.code, f.message): f for f in _tempered(deck, findings.found)}
    order = {file: at for at, file in enumerate(deck.files)}
    return sorted(unique.values(), key=lambda finding: (order[finding.token.file], finding.token.start))


def _tempered(deck: Deck, found: list[Finding]) -> Iterator[Finding]:
    """What PHITS would not read, or an absent file may supply, is no certain error."""
    main, complete = deck.files[0], deck.complete
    sections = [section for section in deck.sections if section.header.file is main]
    starts = [section.header.start for section in sections]
    for finding in found:
        section = sections[bisect_right(starts, finding.token.start) - 1]
        if finding.token.file is main and not section.runs_in(deck.icntl):
            yield finding.softened(f"not read with icntl = {deck.icntl}")
        elif (
            not complete
            and (finding.code.startswith(_MAY_BE_INCLUDED) or CONSTANT.search(finding.token.text))
            and finding.code != "missing-include"
        ):
            yield finding.softened("unless the absent include settles it")
        else:
            yield finding
