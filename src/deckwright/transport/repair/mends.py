"""What counts as a fault, and what a proposed mend is."""

import re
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
_ADDED_TO = _DEFINED_IN | {"no-outer-void": "Cell", "undefined-space": "Cell"}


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
        return not _says_the_same(found[0].all(found[1].name))
    if finding.code == "unused-keyword" and (found := setting_at(finding.token, deck)):
        return found[1].number != 0  # a size of 0 is as good as none
    if finding.code == "density-sign":  # by a program that writes all alike, it may be meant
        return finding.fix is not None and any((cell.density or 0) < 0 for cell in deck.cells.values())
    if finding.code == "duplicate-section" and finding.severity != "error":
        return finding.fix is not None
    if finding.was_error and not deck.complete:
        homes = deck.named(_DEFINED_IN[finding.code]) if finding.code in _DEFINED_IN else None
        if finding.code in ("missing-section", "source-outside", "undefined-space") or homes == []:
            return False
        if finding.code.startswith(("undefined-", "missing-", "table-", "no-")):
            return all(section.complete for section in homes or [section_at(finding.token, deck)])
    return finding.severity == "error" or finding.was_error or finding.code in knowledge("faults")


def _says_the_same(repeats: list[Setting]) -> bool:
    """A `mesh` that comes again further down is that of another tally."""
    apart = repeats and repeats[0].name == "mesh" and repeats[-1].key.line - repeats[0].key.line > 1
    return not apart and len({each.value.text.lower() for each in repeats}) == 1


def home_of(fault: Finding, deck: Deck) -> Section | None:
    """The section that lacks a line, if that may be the fault."""
    return next(iter(deck.named(_ADDED_TO[fault.code])), None) if fault.code in _ADDED_TO else None


def addition(text: str, section: Section) -> Edit:
    """A new last line of the section."""
    own = [line for line in (section.header, *section.lines) if line.file is section.header.file]
    return line_below(Token("", own[-1].file, own[-1].end), f" {text}")


def line_below(token: Token, text: str) -> Edit:
    end = whole_line(token).end
    return Edit(token.file, end, end, Edit.insert_line(token, "").text + text)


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
    whole = whole_line(token)  # a directive is in no section's lines
    code = whole.part(0, len(re.split("[$#!]", whole.text)[0]))
    return next((line for line in own if line.start <= token.start <= line.end), code)


def whole_line(token: Token) -> Token:
    return Token(token.file.line(token.line), token.file, token.file.starts[token.line - 1])
