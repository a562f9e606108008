"""Telling section headers, sound or corrupt, from other lines."""

import re
from dataclasses import dataclass, field

from deckwright.phits import catalog
from deckwright.phits.catalog import SectionType
from deckwright.phits.findings import Findings, quoted
from deckwright.phits.syntax.text import Edit, Token

_SOUND = re.compile(r"\[([^\[\]]*)\](?!\])")
_CORRUPT = re.compile(r"[\[\]({<\s]*([a-z][a-z234 \t_-]{1,60}?)\s*(?:[\[\])}>]+\s*)?(off)?", re.I)
_SHIFT_OF_TAB = 8


@dataclass(eq=False)
class Section:
    """A header and the lines below it. `type` is None where the name is unknown."""

    type: SectionType | None
    header: Token
    off: bool = False
    lines: list[Token] = field(default_factory=list)
    complete: bool = True  # False if it includes a file that is absent
    plotter_lines: list[Token] = field(default_factory=list)  # those that `sangel` hands to ANGEL

    @property
    def name(self) -> str:
        return self.type.name if self.type else ""

    def runs_in(self, icntl: int) -> bool:
        """Whether PHITS reads the section in this run mode."""
        if self.type is None or self.type.form != "tally":
            return True
        own_modes = {mode for other in catalog.sections().values() for mode in other.icntl}
        return icntl in self.type.icntl if self.type.icntl else icntl not in own_modes


def indent(text: str) -> int:
    lead = text[: len(text) - len(text.lstrip())]
    return len(lead) + (_SHIFT_OF_TAB - 1) * lead.count("\t")


def read_header(line: Token, current: Section, findings: Findings) -> Section | None:
    """The section that this line starts, or was meant to."""
    text = line.text.strip()
    known = catalog.sections()
    if sound := _SOUND.match(text):
        header = line.stripped().part(0, sound.end())
        name = catalog.squeezed(sound[1])
        off = text[sound.end() :].lstrip().lower().startswith("off")
        if indent(line.text) > 4:
            if name not in known:
                return None
            if not off:
                message = (
                    "A header indented by more than 4 spaces is not seen; a tab counts as 8. Move it left."
                )
                lead = line.part(0, len(line.text) - len(line.text.lstrip()))
                findings.add(
                    "warning" if current.off or name == "end" else "error", "bad-header", lead, message, ""
                )
            return None if current.off else Section(known[name], header, off)
        if name in known and name != "title" and re.match(r"\s*[\w<>()-]+\s*=", text[sound.end() :]):
            rest = line.stripped().part(sound.end()).stripped()
            fix = Edit(rest.file, header.end, rest.start, Edit.insert_line(rest, "").text + " ")
            findings.warning("stray-text", rest, f"{quoted(rest)} needs a line of its own.", fix)
        if name in known or off:
            return Section(known.get(name), header, off)
        if near := catalog.nearest(name, known):
            return _mended(header, known[near], findings)
        findings.warning(
            "unknown-section",
            header,
            f"{quoted(header)} is not a section of PHITS 3.35, so it is not checked.",
        )
        return Section(None, header)
    if len(text) < 80 and (corrupt := _CORRUPT.fullmatch(text)):
        meant = known.get(catalog.squeezed(corrupt[1]))
        # With no bracket at all, it may be a title or the heading of a table, like `mat name color`.
        free_text = current.off or current.name == "Title" or current.type is meant
        bracketed = re.search(r"[\[\]]", text) or (current.off and text[0] in "({")
        if meant and (bracketed or not (free_text or meant.form in ("table", "text"))):
            section = _mended(
                line.stripped().part(0, corrupt.start(2) if corrupt[2] else None), meant, findings
            )
            section.off = bool(corrupt[2])
            return section
    return None


def _mended(header: Token, meant: SectionType, findings: Findings) -> Section:
    spelling = f"[ {meant.name} ]"
    findings.error(
        "bad-header", header, f"{quoted(header)} is not a header. Did you mean '{spelling}'?", spelling
    )
    return Section(meant, header)
