"""The first pass: comments, continued lines, `set:`, `infl:` and the split into sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from deckwright.phits.findings import Findings, quoted
from deckwright.phits.syntax.expressions import number
from deckwright.phits.syntax.headers import Section, indent, read_header
from deckwright.phits.syntax.includes import ECHO_START, DeckRefusedError, Includes
from deckwright.phits.syntax.text import Constant, File, Token

_MAX_COLUMNS = 200
_MAX_TEXT_VARIABLE = 100
_IGNORED = str.maketrans("\ufeff\0\x1a", "   ")
_C_COMMENT = re.compile(r" {0,4}c(?:\s|$)", re.I)
_CARBON = re.compile(
    r"\s*c\s+[-+]?(?:[{(\[]|[.c]?[0-9])\S*(?:\s+\S+\s+[-+]?(?:[{(\[]|[.c]?[0-9])\S*|\s+\w+\s*=.*)*\s*", re.I
)
_COMMENT = re.compile(r"[$#!%]")
# In [Cell], a `#` before a number or a bracket is the complement.
_CELL_COMMENT = re.compile(r"[$!%]|#(?!\s*(?:[({]|c?[0-9]++(?![a-z.]))|all\b)", re.I)
_TEXT_SETTING = re.compile(r"\s*(?:title|angel|[xyz]-txt|file\S*)\s*=", re.I)
_VARIABLE = re.compile(r"%[^%\s][^%]{0,99}%")
_SET_VARIABLE = re.compile(r"\s*set\s*:\s*(%[^%]+%)\s*\[([^$]*)\]", re.I)
_DIRECTIVE = re.compile(r"\s*(set|infl|qp|q)\s*:", re.I)
_ASSIGNMENT = re.compile(r"[\s,;]*c([0-9]{1,3})(\s*)\[((?:[^\[\]]|\[[^\[\]]*\])*)\]", re.I)
_INCLUDE = re.compile(r"\s*\{([^{}]*)\}\s*(?:\[\s*([0-9]{0,9})\s*(-?)\s*([0-9]{0,9})\s*\])?")
_PLOTTER_LINES = re.compile(r"\s*sangel\s*=\s*([0-9]{1,4})", re.I)
_CARD = re.compile(r"(?:^\s*)?[^;\s][^;]*")  # only the first of a line keeps its indent
_ODD_SPACE = re.compile(r"[^\S\x00-\x7f]")


@dataclass
class Scanner:
    """`icntl` and `icommat` change how a deck is read, though they may be set anywhere in it."""

    includes: Includes
    findings: Findings
    icntl: int = 0
    icommat: bool = False
    lost_headers: dict[tuple[File, int], Section] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)
    _constants: dict[str, Constant] = field(default_factory=dict)
    _kept_constants: dict[str, Constant] | None = None
    _variables: dict[str, str] = field(default_factory=dict)
    _open: list[tuple[File, int, int]] = field(default_factory=list)
    _skipping: bool = False
    _ended: bool = False
    _plotter_lines: int = 0
    _percent_comments: bool = False

    def scan(self) -> list[Section]:
        """The first section is what stands above any header."""
        main = self.includes.main
        self.sections = [Section(None, Token("", main, 0))]
        echo = main.text.find("\n" + ECHO_START), main.text.find("\r" + ECHO_START)
        first = Token("", main, max(echo) + 1).line + 1 if max(echo) >= 0 else 1
        self._read(main, first, len(main.starts) - 1)
        return self.sections

    def _read(self, file: File, first: int, last: int) -> None:
        self._open.append((file, first, last))
        for line in self._lines(file, first, last):
            self._take(line)
            if self._ended:
                break
        self._open.pop()

    def _lines(self, file: File, first: int, last: int) -> Iterator[Token]:
        """Lines with no comments, joined where they end in a backslash."""
        pending: list[Token] = []
        for at in range(first, last + 1):
            if self.lost_headers and (lost := self.lost_headers.get((file, at))):
                self._begin(Section(lost.type, lost.header))
            text, start = file.line(at), file.starts[at - 1]
            if text.startswith("\ufeff"):
                text, start = text[1:], start + 1
            line = self._code(Token(text.translate(_IGNORED), file, start, self._constants))
            code = line.text.rstrip()
            is_title = self.sections[-1].name == "Title" and not pending and not _DIRECTIVE.match(code)
            if code.endswith("\\") and not is_title and not _TEXT_SETTING.match(code):
                pending.append(line.part(0, len(code) - 1))
            elif code.endswith(" &") and self._in_cards():
                message = "The manual has no '&' for a continued line. Write \\ here."
                self.findings.warning("bad-indent", line.part(len(code) - 1, len(code)), message, "\\")
                pending.append(line.part(0, len(code) - 1))
            elif code:
                yield _joined([*pending, line]) if pending else line
                pending = []
        if pending:
            yield _joined(pending)

    def _in_cards(self) -> bool:
        section = self.sections[-1]
        return bool(section.type and section.type.form == "cards") and not (section.off or self._skipping)

    def _code(self, line: Token) -> Token:
        section, text = self.sections[-1], line.text
        judged = not (section.off or self._skipping) and section.name != "Title"
        if len(self.sections) == 1 and re.match(r"\s*\$RWT\s*=\s*0", text, re.I):
            self._percent_comments = True
        if _C_COMMENT.match(text) and not (section.name == "Material" and judged and self._is_carbon(line)):
            return line.part(0, 0)
        if "%" in text:
            if definition := _SET_VARIABLE.match(text):
                if not (section.off or self._skipping):
                    self._variables[definition[1]] = definition[2][:_MAX_TEXT_VARIABLE]
                return line.part(0, 0)
            line = self._filled(line)
        if mark := (_CELL_COMMENT if section.name == "Cell" else _COMMENT).search(line.text):
            if mark[0] == "%" and (_TEXT_SETTING.match(line.text) or section.name == "Title"):
                mark = re.search(r"[$#!]", line.text)
            elif judged:
                self._judge_comment(line.part(mark.start()), section)
            line = line.part(0, mark.start() if mark else None)
        if judged and not _TEXT_SETTING.match(line.text):
            self._judge_characters(line, section)
        return line

    def _is_carbon(self, line: Token) -> bool:
        looks_so = _CARBON.fullmatch(_COMMENT.split(line.text[:_MAX_COLUMNS], 1)[0]) is not None
        mark = line.stripped().part(0, 1)
        if looks_so and self.icommat and mark.text == "C":
            message = (
                "With icommat = 1 this line is a comment, not carbon. Indent it by 5 spaces or write 6000."
            )
            self.findings.warning("bad-comment", mark, message)
        elif not looks_so and not self.icommat:
            message = "In [Material], c is carbon since version 2.89. Write $ or set icommat = 1."
            self.findings.warning("bad-comment", mark, message, "$")
        return looks_so and not self.icommat

    def _judge_comment(self, comment: Token, section: Section) -> None:
        mark = comment.part(0, 1)
        if mark.text == "%" and not self._percent_comments:
            if unset := re.match(r"%\w+%", comment.text):
                message = f"{unset[0]} is not set above this line. Add 'set: {unset[0]}[...]'."
                self.findings.warning("undefined-constant", comment.part(0, unset.end()), message)
            elif section.name == "Material":
                if comment.file.text[comment.start - 1].isdigit():
                    message = "A fraction takes no %, and the rest of the line is lost. Remove it."
                    self.findings.warning("bad-number", mark, message)
            else:
                self.findings.warning(
                    "bad-comment", mark, "% starts no comment since version 3.31. Write $.", "$"
                )
        elif mark.text in "#!" and section.name in ("Cell", "Surface"):
            self.findings.warning(
                "bad-comment", mark, f"{mark.text} starts no comment in [{section.name}]. Write $.", "$"
            )

    def _judge_characters(self, line: Token, section: Section) -> None:
        if len(line.text.rstrip()) > _MAX_COLUMNS:
            message = f"PHITS reads {_MAX_COLUMNS} characters of a line. Continue this one on the next."
            self.findings.warning("long-line", line.part(_MAX_COLUMNS), message)
        if section.type and not line.text.isascii() and (odd := next(line.find(_ODD_SPACE), None)):
            message = (
                f"U+{ord(odd.text):04X} looks like a space, but PHITS does not take it for one. Replace it."
            )
            self.findings.warning("odd-character", odd, message, " ")

    def _filled(self, line: Token) -> Token:
        text, origins, at = [], [], 0
        search = 0
        while match := _VARIABLE.search(line.text, search):
            search = match.end() if match[0] in self._variables else match.start() + 1
            if (value := self._variables.get(match[0])) is not None:
                text += [line.text[at : match.start()], value]
                origins += [(line.start + i, line.start + i + 1) for i in range(at, match.start())]
                origins += [(line.start + match.start(), line.start + match.end())] * len(value)
                at = match.end()
        if not at:
            return line
        origins += [(line.start + i, line.start + i + 1) for i in range(at, len(line.text))]
        return Token("".join(text) + line.text[at:], line.file, line.start, line.constants, origins)

    def _take(self, line: Token) -> None:
        section = self.sections[-1]
        if new := read_header(line, section, self.findings):
            self._begin(new)
        elif self._skipping:
            return
        elif self._plotter_lines:
            self._plotter_lines -= 1
            section.plotter_lines.append(line)
        elif not (directive := _DIRECTIVE.match(line.text)):
            section.lines += line.find(_CARD) if ";" in line.text and self._in_cards() else [line]
            if plotter := _PLOTTER_LINES.match(line.text):
                self._plotter_lines = int(plotter[1])
        elif not section.off:
            name, rest = directive[1].lower(), line.part(directive.end())
            self._skipping, self._ended = name == "qp", name == "q"
            if name == "set":
                self._set(rest.stripped())
            elif name == "infl":
                self._include(rest)

    def _begin(self, section: Section) -> None:
        # What a tally sets is forgotten if the run mode passes that tally over.
        if self._kept_constants is not None:
            self._constants = self._kept_constants
        self._kept_constants = None if section.runs_in(self.icntl) else self._constants
        self._skipping, self._plotter_lines = False, 0
        self._ended = section.name == "End" and not section.off
        self.sections.append(section)

    def _set(self, rest: Token) -> None:
        at = 0
        while match := _ASSIGNMENT.match(rest.text, at):
            if match[2]:
                self.findings.warning(
                    "bad-directive", rest.part(*match.span(2)), "Write no space before the [.", ""
                )
            definition = rest.part(*match.span(3)).stripped()
            definition.constants = self._constants
            constant = Constant(number(definition, self.findings, may_be_unused=True), definition)
            self._constants = {**self._constants, f"c{int(match[1])}": constant}
            at = match.end()
        if (left := rest.part(at).stripped()).text.strip(",;"):
            message = f"{quoted(left)} sets nothing. Write 'set: c1[value]', with c1 to c999."
            self.findings.add("warning" if at else "error", "bad-directive", left, message)

    def _include(self, rest: Token) -> None:
        match = _INCLUDE.match(rest.text)
        name = rest.part(*match.span(1)).stripped() if match else rest.stripped()
        file = self.includes.open(name) if match else None
        if not match or file is None:
            if match:
                message = (
                    f"The included file {quoted(name)} cannot be read. "
                    "Put it beside the deck or mend the name."
                )
                self.findings.error("missing-include", name, message)
            else:
                self.findings.error(
                    "bad-directive", name, "Write 'infl: {file}', or 'infl: {file} [first-last]'."
                )
            self.sections[-1].complete = False
            self._constants = {**self._constants, "*": Constant(None, name)}
            return
        lines = len(file.starts) - 1
        first = max(1, int(match[2] or 1))
        last = min(lines, int(match[4] or (first if match[2] and not match[3] else lines)))
        if any(
            file.path.resolve() == other.path.resolve() and span == [first, last]
            for other, *span in self._open
        ):
            chain = " → ".join(other.path.name for other, _, _ in self._open)
            text = f"The includes go round in a loop: {chain} → {file.path.name}. Remove one 'infl:'."
            raise DeckRefusedError("include-loop", name, text)
        if len(self._open) > (depth := self.includes.limits.include_depth):
            text = f"Includes nest more than {depth} deep. Include this file from one nearer the top."
            raise DeckRefusedError("include-too-deep", name, text)
        self.includes.spend(file.starts[last] - file.starts[min(first - 1, last)], name)
        self._read(file, first, last)


def _joined(parts: list[Token]) -> Token:
    first = parts[0]
    origins = []
    for part in parts:
        origins += part.origins or [(at, at + 1) for at in range(part.start, part.end)]
        origins.append((part.end, part.end))
    text = " ".join(part.text for part in parts)
    return Token(text, first.file, first.start, first.constants, origins[:-1])


def cards(
    section: Section, starts: re.Pattern[str], certain: re.Pattern[str] | None, findings: Findings
) -> list[list[Token]]:
    """Group lines into cards: an indent of 5 or more continues the card above.

    A line must match `starts` to begin a card, and always begins one if it matches `certain`.
    """
    grouped: list[list[Token]] = []
    margin = 4
    for line in section.lines:
        depth = indent(line.text)
        if not grouped:
            margin = max(margin, depth)
        if grouped and depth > margin and not (certain and certain.match(line.text)):
            grouped[-1].append(line)
        elif grouped and not starts.match(line.text):
            message = "This line continues the one above only if it is indented by 5 spaces or more."
            findings.warning("bad-indent", line.stripped(), message)
            grouped[-1].append(line)
        else:
            if depth > 4 and (not grouped or depth > margin):
                message = "An indent of 5 spaces or a tab marks a continued line. Move this one left."
                findings.warning("bad-indent", line.stripped(), message)
            grouped.append([line])
    return grouped
