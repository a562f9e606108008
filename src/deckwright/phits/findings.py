"""What the checker has to say, and how it is shown."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from deckwright.phits.syntax.text import Edit, Token, printable

Severity = Literal["error", "warning", "note"]
_EXCERPT = 160


@dataclass(frozen=True)
class Finding:
    severity: Severity
    code: str
    message: str
    token: Token
    fix: Edit | None = None
    lacking: tuple[str, ...] = ()  # the keywords, density or fraction that it calls for
    was_error: bool = False

    @property
    def line(self) -> int:
        return self.token.line

    def softened(self, reason: str) -> "Finding":
        """The same as a warning, where something keeps it from being certain."""
        if self.severity != "error":
            return self
        return replace(self, severity="warning", message=f"{self.message} ({reason})", was_error=True)

    def as_json(self) -> dict[str, Any]:
        return {
            "file": printable(str(self.token.file.path.absolute())),
            "line": self.line,
            "column": self.token.column,
            "severity": self.severity,
            "code": self.code,
            "message": printable(self.message),
        }

    def __str__(self) -> str:
        """Compiler style: the place and the message, then the line with a marker."""
        token = self.token
        head = f"{token.file.path}:{self.line}:{token.column}: {self.severity}: {self.message} [{self.code}]"
        skipped = max(0, token.column - 1 - _EXCERPT // 2) if token.column > _EXCERPT - 20 else 0
        text = token.file.line(self.line)[skipped : skipped + _EXCERPT]
        if not text.strip():
            return printable(head)
        before = token.column - 1 - skipped
        marker = " " * before + "^" * max(1, min(token.end - token.start, len(text) - before))
        return "\n".join(map(printable, (head, f"{self.line:>6} | {text}", f"{'':>6} | {marker}")))


@dataclass
class Findings:
    """A collector. Readers report to it and carry on, so that one run shows every fault."""

    found: list[Finding] = field(default_factory=list)

    def add(
        self, severity: Severity, code: str, token: Token, message: str, fix: str | Edit | None = None
    ) -> None:
        """A `fix` given as text replaces the token."""
        edit = Edit.replace(token, fix) if isinstance(fix, str) else fix
        self.found.append(Finding(severity, code, message, token, edit))

    def lack(self, severity: Severity, code: str, token: Token, message: str, *lacking: str) -> None:
        self.found.append(Finding(severity, code, message, token, lacking=lacking))

    def error(self, code: str, token: Token, message: str, fix: str | Edit | None = None) -> None:
        self.add("error", code, token, message, fix)

    def warning(self, code: str, token: Token, message: str, fix: str | Edit | None = None) -> None:
        self.add("warning", code, token, message, fix)

    def note(self, code: str, token: Token, message: str) -> None:
        self.add("note", code, token, message)

    def unknown(self, code: str, token: Token, what: str, near: str | None, otherwise: str) -> None:
        """A near miss is a slip, but a name like no other may come from another version of PHITS."""
        if near:
            self.error(code, token, f"{quoted(token)} is not {what}. Did you mean '{near}'?", near)
        else:
            self.warning(code, token, f"{quoted(token)} is not {what}. {otherwise}")


def quoted(token: Token) -> str:
    text = " ".join(token.text[:200].split())
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"
