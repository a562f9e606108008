"""Corrupt, repeated and lost section headers."""

import re
from collections.abc import Iterator
from itertools import pairwise

from deckwright.phits import Deck, Edit, Finding, catalog
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.settings import KEY, general_name, mesh_keys
from deckwright.phits.syntax.text import Token
from deckwright.transport.repair.mends import Mend, Needs, knowledge, rewrite, section_at, whole_line
from deckwright.transport.repair.spelling import near

_REMNANT = re.compile(r"^\s*\S?\s*\[|\]\s*\S?\s*$|^\s*[({<].*[)}>]\s*$")
_REPEATING = ("part", "file", "axis", "angel", "resfile", "multiplier", "emax")


def propose(fault: Finding, deck: Deck) -> Iterator[Mend]:
    token, section = fault.token, section_at(fault.token, deck)
    if fault.code == "bad-header" and fault.fix and not token.text.strip():
        yield Mend((fault.fix,), "The header was moved left: PHITS sees none past 4 spaces.", Needs.NOTHING)
    elif fault.code == "stray-text" and fault.fix:
        yield Mend(
            (fault.fix,), f"'{token.text}' was moved below the header, where PHITS reads it.", Needs.NOTHING
        )
    elif fault.code in ("bad-header", "unknown-section"):
        yield from _respelt(token)
        if fault.fix:
            yield rewrite(token, fault.fix.text, "the lines below belong to that section", rank=2)
        for name, rank in _tallies(section.lines) if section.type is None else ():
            yield rewrite(token, f"[ {name} ]", "only that tally takes the keywords below", rank=3 + rank)
    elif fault.code == "missing-header" and fault.fix:
        # What is left of the header may stand just above.
        for line in _lines_above(token, deck)[-1:]:
            yield from _respelt(line)
        above = deck.sections[deck.sections.index(section) - 1]
        if not above.lines and len(deck.named(above.name)) > 1 and above.complete:
            yield rewrite(
                above.header, fault.fix.text.strip(), "the lines below belong to that section", rank=1
            )
        why = f"'{fault.fix.text.strip()}' was added: the lines below belong to that section."
        yield Mend((fault.fix,), why, rank=2)
    elif fault.code == "stray-text" and section is deck.sections[0] and not deck.named("Title"):
        yield from _respelt(token)
        if not any(re.match(r"\s*\w+\s*[=:]\s*\S+\s*$|\s*set\b", line.text) for line in section.lines[-1:]):
            yield Mend(
                (Edit.insert_line(token, "[ Title ]"),), "'[ Title ]' was added above this text.", rank=2
            )
    else:
        remnants = [line.stripped() for line in section.lines if _REMNANT.search(line.text)]
        for line in (line for line in remnants if "=" not in line.text):
            yield from _respelt(line)
        yield from _merged(fault, section, deck)
        if fault.code in ("missing-header", "duplicate-keyword", "unknown-keyword", "unused-keyword"):
            yield from _tally_header(section)


def _lines_above(token: Token, deck: Deck) -> list[Token]:
    lines = (line.stripped() for section in deck.sections for line in section.lines)
    return [line for line in lines if line.file is token.file and line.line < token.line]


def _respelt(header: Token) -> Iterator[Mend]:
    known, text = catalog.sections(), catalog.squeezed(header.text)
    bare = text.strip("[]{}()<>")
    ranked = [(bare, 0)] if bare in known else near(bare, known)
    ranked += [(name[1:-1], 0) for name, rank in near(text, (f"[{name}]" for name in known)) if not rank]
    for name, rank in dict.fromkeys(ranked):
        if rank < 2:
            yield rewrite(header, f"[ {known[name].name} ]", "it is the nearest header that fits", rank=rank)


def _keys(lines: list[Token]) -> list[str]:
    return [general_name(key[1]) for line in lines for key in [KEY.match(line.text)] if key]


def _tallies(lines: list[Token]) -> Iterator[tuple[str, int]]:
    """The tallies that have all these keywords, each with a rank."""
    keys = set(_keys(lines))
    for kind in {kind.name: kind for kind in catalog.sections().values() if kind.form == "tally"}.values():
        below = (key for name in kind.keywords if name.endswith("-type") for key in mesh_keys(name))
        if "file" in keys and keys <= {*kind.keywords, *below}:
            yield kind.name, int(kind.name in knowledge("rare_tallies"))


def _tally_header(section: Section) -> Iterator[Mend]:
    """A lost header leaves its keywords in the section above. A blank line or a comment marks the place."""
    lines = section.lines
    keyed = [at for at, line in enumerate(lines) if KEY.match(line.text)]
    if section.type is None:
        starts = keyed[:1]
    else:
        once = [key for key in _keys(lines) if key not in _REPEATING] if section.type.form == "tally" else []
        repeat = next((key for at, key in enumerate(once) if key in once[:at]), None)
        places = [at for at in keyed if _keys([lines[at]]) == [repeat]]
        starts = [at for at in keyed if not repeat or places[0] < at <= places[1]]
        starts = [at for at in starts if at and list(_tallies(lines[at:]))]
    marked = [at for at in starts if not at or lines[at].line - lines[at - 1].line > 1]
    for at in marked or starts[:12]:
        for name, rank in _tallies(lines[at:]):
            why = f"'[ {name} ]' was added: a tally starts here, and only that one takes these keywords."
            yield Mend((Edit.insert_line(lines[at], f"[ {name} ]"),), why, rank=3 + rank)


def _merged(fault: Finding, section: Section, deck: Deck) -> Iterator[Mend]:
    at = deck.sections.index(section)
    why = f"The repeated [{section.name}] header was removed."
    for first, second in pairwise(deck.sections[max(at - 1, 0) : at + 2]):
        alike = first.type and first.type is second.type and not (first.off or second.off)
        if alike and not (set(_keys(first.lines)) & set(_keys(second.lines))) - {"part"}:
            yield Mend((Edit.delete_line(second.header),), why, rank=-1)
    if fault.code != "duplicate-section":
        return
    yield Mend((Edit.delete_line(section.header),), why, rank=-1 if not section.lines else 0)
    first, file = deck.named(section.name)[0], section.header.file
    if section.name == "Parameters" and first.lines and all(line.file is file for line in section.lines):
        known = {catalog.squeezed(line.text) for line in first.lines}
        new = [line for line in section.lines if catalog.squeezed(line.text) not in known]
        if not any(re.search(r"\bc[0-9]|%|\\", whole_line(line).text) for line in new):
            edits = [Edit.insert_line(first.lines[0], whole_line(line).text) for line in new]
            edits = [*map(Edit.delete_line, (section.header, *section.lines)), *edits]
            yield Mend(tuple(edits), "The second [Parameters] was merged into the first: PHITS allows one.")
