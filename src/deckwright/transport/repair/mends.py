"""What counts as a fault, and what a proposed mend is."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import PureWindowsPath
from typing import Any

from deckwright import resources
from deckwright.phits import Deck, Edit, Finding
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.settings import Setting, Settings
from deckwright.phits.syntax.text import Token

_DEFINED_IN = {"undefined-material": "Material", "undefined-surface": "Surface", "undefined-cell": "Cell"}


class Needs(Enum):
    """What must hold before a mend is made. Its rivals must also fail, or mean the same."""

    NOTHING = auto()
    FEWER_FAULTS = auto()
    SECOND_FAULT = auto()  # it also clears another fault
    SOUND_GEOMETRY = auto()  # the cell then fits its neighbours
    CONSENT = auto()  # it is only offered


@dataclass(frozen=True)
class Mend:
    edits: tuple[Edit, ...]
    explanation: str
    needs: Needs = Needs.FEWER_FAULTS
    answer: str | None = None  # the answer that makes it, if that is not the whole line
    rank: int = 0  # one of a higher rank counts only if none of a lower one works


def knowledge(name: str) -> Any:
    return resources.catalog("phits/repair")[name]


def rewrite(token: Token, text: str, why: str, needs: Needs = Needs.FEWER_FAULTS, rank: int = 0) -> Mend:
    old = " ".join(token.text.split())
    did = f"'{old}' became '{text.strip()}'" if text.strip() else f"'{old}' was removed"
    return Mend((Edit.replace(token, text),), f"{did}: {why}.", needs, rank=rank)


def is_fault(finding: Finding, deck: Deck) -> bool:
    if finding.code == "missing-include":  # a full path may well exist where PHITS runs
        return not PureWindowsPath(finding.token.text).root
    if finding.code == "duplicate-keyword" and (found := setting_at(finding.token, deck)):
        settings, setting = found
        return len({each.value.text.lower() for each in settings.all(setting.name)}) != 1
    if finding.code == "duplicate-section" and finding.severity != "error":
        return finding.fix is not None
    if finding.was_error and not deck.complete:
        homes = deck.named(_DEFINED_IN[finding.code]) if finding.code in _DEFINED_IN else None
        if finding.code in ("missing-section", "source-outside", "undefined-space") or homes == []:
            return False
        if finding.code.startswith(("undefined-", "missing-", "table-", "no-")):
            return all(section.complete for section in homes or [section_at(finding.token, deck)])
    return finding.severity == "error" or finding.was_error or finding.code in knowledge("faults")


def section_at(token: Token, deck: Deck) -> Section:
    """The section of the nearest line that starts at or above the token's."""
    end = token.file.starts[token.line]
    above = [
        (line.start, at)
        for at, section in enumerate(deck.sections)
        for line in (section.header, *section.lines)
        if line.file is token.file and line.start < max(end, 1)
    ]
    return deck.sections[max(above, default=(0, 0))[1]]


def blocks(deck: Deck) -> list[Settings]:
    return [deck.parameters, *(each.settings for each in (*deck.sources, *deck.tallies))]  # type: ignore[attr-defined]


def settings_of(block: Settings) -> Iterator[Setting]:
    for setting in block.entries:
        yield setting
        yield from setting.children.values()


def setting_at(token: Token, deck: Deck) -> tuple[Settings, Setting] | None:
    """The setting whose keyword or value holds the token."""
    for block in blocks(deck):
        for setting in settings_of(block):
            if setting.key.file is token.file and setting.key.start <= token.start <= setting.value.end:
                return block, setting
    return None


def block_at(token: Token, deck: Deck) -> Settings | None:
    if found := setting_at(token, deck):
        return found[0]
    section = section_at(token, deck)
    if section.name == "Parameters":
        return deck.parameters
    own = [block for block in blocks(deck) if block.section is section]
    return next((block for block in reversed(own) if block.start.start <= token.start), next(iter(own), None))


def line_of(token: Token, deck: Deck) -> Token:
    """The token's line without its comment."""
    own = (line for line in section_at(token, deck).lines if line.file is token.file)
    return next((line for line in own if line.start <= token.start <= line.end), token)


def whole_line(token: Token) -> Token:
    return Token(token.file.line(token.line), token.file, token.file.starts[token.line - 1])
