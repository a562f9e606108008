"""What is wrong with a deck or its results, placed so that only those lines need change."""

import os
from dataclasses import dataclass
from typing import Any, Literal

from deckwright.phits.deck import Deck
from deckwright.phits.findings import Finding
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.syntax.text import File, printable

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Problem:
    """`file` is named from the deck's folder. It and `lines` are empty where the place is unknown."""

    code: str
    text: str
    severity: Severity = "error"
    file: str = ""
    lines: range = range(0)

    @classmethod
    def of_finding(cls, finding: Finding, main: File) -> "Problem":
        return cls(
            finding.code,
            printable(finding.message),
            "error" if finding.severity == "error" else "warning",
            name_of(finding.token.file, main),
            range(finding.line, finding.line + 1),
        )

    @classmethod
    def of_tally(cls, code: str, text: str, severity: Severity, tally: TallySpec, deck: Deck) -> "Problem":
        section = tally.settings.section
        header = section.header
        last = max(line.line for line in (header, *section.lines) if line.file is header.file)
        file = name_of(header.file, deck.files[0])
        return cls(code, printable(text), severity, file, range(header.line, last + 1))

    def as_json(self) -> dict[str, Any]:
        return {
            "code": self.code,
            "severity": self.severity,
            "text": self.text,
            "file": printable(self.file) or None,
            "first_line": self.lines[0] if self.lines else None,
            "last_line": self.lines[-1] if self.lines else None,
        }


def name_of(file: File, main: File) -> str:
    return os.path.relpath(file.path, main.path.parent)
