"""Finding where a deleted header stood, by the lines that it left behind."""

import re
from collections.abc import Callable

from deckwright.phits import catalog
from deckwright.phits.findings import Findings, Severity, quoted
from deckwright.phits.syntax.headers import Section, indent
from deckwright.phits.syntax.settings import KEY, general_name
from deckwright.phits.syntax.text import Edit, File, Token

_NO_MESH = ("Parameters", "Material", "Surface", "Cell", "Transform", "Volume", "Mat Name Color", "Reg Name")
_MATERIAL = re.compile(r"\s*(?:mat\s*\[\s*[0-9]+\s*\]|m[0-9]+(?:\s|$))", re.I)
_AXIS = re.compile(r"\s*axis\s*=\s*[a-z-]+\s*$", re.I)
_TRANSFORM = re.compile(r"\s*\*?tr[0-9]+\s", re.I)
_SURFACE = re.compile(r"\s*[*+]?[0-9]+\s+(?:[0-9]+\s+)?([a-z/]{1,3})\s+[-+.0-9c{(\[]", re.I)
_CELL = re.compile(r"\s*[0-9]+\s+(?:(?:-1|0)\s+[-+#(0-9]|[0-9]+\s+\S+\s+[-#(]|[0-9]+\s+-\S+\s+[0-9+])")


def find(sections: list[Section], findings: Findings) -> dict[tuple[File, int], Section]:
    """The section to start at each such line. Tallies aside, only those that the deck lacks are sought."""
    found = {}
    tests: dict[str, Callable[[Token, Section], object]] = {
        "parameters": lambda line, host: _is_keyword_of("parameters", line, host),
        "source": lambda line, host: _is_keyword_of("source", line, host),
        "material": lambda line, _: _MATERIAL.match(line.text),
        "surface": lambda line, _: (m := _SURFACE.match(line.text)) and m[1].lower() in catalog.surfaces(),
        "transform": lambda line, host: host.name != "Title" and not host.off and _TRANSFORM.match(line.text),
        "cell": lambda line, host: host.name != "Source" and indent(line.text) < 5 and _CELL.match(line.text),
    }
    for name, belongs in tests.items():
        wanted = catalog.sections()[name]
        if any(section.type is wanted for section in sections):
            continue
        for host in sections:
            at = next((i for i, line in enumerate(host.lines) if belongs(line, host)), None)
            if at is not None and host.complete:
                first = host.lines[at].stripped()
                certain = all(section.complete for section in sections)
                _report(wanted.name, host, at, "error" if certain else "warning", findings)
                found[first.file, first.line] = Section(wanted, first)
                break
    for host in sections:
        if host.name in _NO_MESH and host.complete and not host.off and (start := _tally_in(host)):
            message = (
                f"A tally starts here, inside [{host.name}]. Add its header, such as '[ T-Track ]', above it."
            )
            findings.error("missing-header", start, message)
            found[start.file, start.line] = Section(None, start)
        elif host.type and host.type.form in ("table", "text") and not host.off:
            for line in [line for line in host.lines if _AXIS.match(line.text)][:1]:
                message = f"This line of a tally stands in [{host.name}]. Add the tally's header above it."
                findings.warning("missing-header", line.stripped(), message)
        if host.type and host.type.form != "text" and not host.off:
            found |= _tables_in(host, findings)
    return found


def _tables_in(host: Section, findings: Findings) -> dict[tuple[File, int], Section]:
    """A table of another section shows by the heading of its columns."""
    for at, line in enumerate(host.lines):
        words = line.text.lower().split() if "=" not in line.text else []
        if not words or words[0] not in ("reg", "mat"):
            continue
        columns = catalog.vocabulary("table_columns")
        name = next(
            (columns[key] for word in words[1:] if (key := f"{words[0]} {word}") in columns), host.name
        )
        if name == host.name or (name == "Volume" and _is_tallys_own(host, at)):
            continue
        keyed = name not in ("Volume", "Mat Name Color")
        for back in range(at - 1, max(at - 6, -1), -1) if keyed else ():
            earlier, later = host.lines[back : back + 2]
            if later.line - earlier.line > 1 or re.match(
                r"\s*(?!mesh|part|eng|tim)[a-z]", earlier.text, re.I
            ):
                break
            at = back if KEY.match(earlier.text) else at
        first, header = host.lines[at].stripped(), f"[ {name} ]"
        message = f"This table belongs in [{name}]. Add '{header}' above it."
        findings.error("missing-header", first, message, Edit.insert_line(first, header))
        return {(first.file, first.line): Section(catalog.sections()[catalog.squeezed(name)], first)}
    return {}


def _is_tallys_own(host: Section, at: int) -> bool:
    """Whether a table of volumes follows a tally's `volume` or `target`, however that is spelt."""
    above = host.lines[at - 1].text.lower().replace("=", " ").split()[:1] if at else []
    return any(catalog.nearest(word, ("volume", "target")) for word in above)


def _report(name: str, host: Section, at: int, severity: Severity, findings: Findings) -> None:
    """Blame the line above if it is what is left of the header."""
    first, header = host.lines[at].stripped(), f"[ {name} ]"
    above = host.lines[at - 1].stripped() if at else host.header
    unknown_header = not at and above.text and not host.type and not host.off
    if unknown_header or re.sub("[^a-z]", "", above.text.lower()) == name.lower():
        message = f"{quoted(above)} is not a header, and the lines below belong in '{header}'. Write that."
        findings.add(severity, "bad-header", above, message, header)
    else:
        message = f"This line belongs in [{name}], which the deck lacks. Add '{header}' above it."
        findings.add(severity, "missing-header", first, message, Edit.insert_line(first, header))


def _tally_in(host: Section) -> Token | None:
    """The first of the tally keywords that lead up to a `mesh`."""
    first = None
    for line in host.lines:
        name = key[1].lower() if (key := KEY.match(line.text)) else ""
        first = (first or line) if name and catalog.in_tallies(name) else None
        if first and name == "mesh":
            return first.stripped()
    return None


def _is_keyword_of(name: str, line: Token, host: Section) -> bool:
    key = KEY.match(line.text)
    if not key or (host.type and host.type.form in ("tally", "table")) or key[1].lower() == "file":
        return False
    word = general_name(key[1])
    return word in catalog.sections()[name].keywords and not (host.type and word in host.type.keywords)
