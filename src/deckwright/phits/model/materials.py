"""The [Material] section."""

import re
from dataclasses import dataclass, field

from deckwright.phits.findings import Findings, quoted
from deckwright.phits.model.particles import nuclide
from deckwright.phits.syntax.expressions import integer, number
from deckwright.phits.syntax.headers import Section
from deckwright.phits.syntax.settings import read_option
from deckwright.phits.syntax.text import Token

_START = re.compile(r"\s*(?:mat\s*\[([^\]]*)\]|m(t?)([0-9]+)(?=\s|$)|mt\[([^\]]*)\])", re.I)
_GAP = re.compile(r"(?<=mat)\s+", re.I)
_OPTION = re.compile(r"(?<![a-z])(?:(chem)\s*=(.*)|([a-z]+)\s*=\s*(\S*))", re.I)


@dataclass(frozen=True)
class Component:
    """`a` is 0 for the natural element. A negative fraction is by mass, a positive one by atoms."""

    z: int
    a: int
    fraction: float
    token: Token
    library: str = ""  # the suffix of its name, such as `.50c`


@dataclass
class Material:
    number: int
    token: Token
    components: list[Component] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)
    empty: bool = False  # as opposed to one whose components could not be read


def read_materials(section: Section, findings: Findings) -> list[Material]:
    cards: list[tuple[Material, list[Token]]] = []
    thermal: list[tuple[int, str]] = []
    fraction_first = in_thermal = False
    for line in section.lines:
        if (order := line.text.lower().split()[:2]) in (["den", "nuc"], ["nuc", "den"]):
            fraction_first = order[0] == "den"
            continue
        if start := _START.match(line.text):
            name, line = line.part(0, start.end()).stripped(), line.part(start.end())
            ident = integer(
                Token((start[1] or start[3] or start[4] or "").strip(), line.file, 0, line.constants)
            )
            if ident is None:
                findings.error("bad-material", name, f"{quoted(name)} needs a whole number, as in mat[1].")
            if gap := next(name.find(_GAP), None):
                findings.warning("bad-material", gap, "Write no space before the [.", "")
            if in_thermal := bool(start[2] or start[4]):
                thermal.append((ident or 0, line.text.strip()))
            else:
                cards.append((Material(ident or 0, name), []))
        elif not cards:
            findings.error(
                "bad-material", line.stripped(), "A composition starts with 'mat[number]' or 'Mnumber'."
            )
        if cards and not in_thermal:
            cards[-1][1].extend(_without_options(line, cards[-1][0], findings))
    by_number = {material.number: material for material, _ in cards}
    for ident, library in thermal:
        if ident in by_number:
            by_number[ident].options["mt"] = library
    for material, words in cards:
        _compose(material, words, fraction_first, findings)
        material.empty = not words and section.complete
    return [material for material, _ in cards]


def _without_options(line: Token, material: Material, findings: Findings) -> list[Token]:
    words, at = [], 0
    for option in _OPTION.finditer(line.text):
        key = line.part(*option.span(1 if option[1] else 3))
        material.options[read_option(key, "material", findings)] = (option[2] or option[4] or "").strip()
        words += line.part(at, option.start()).words()
        at = option.end()
    return words + line.part(at).words()


def _compose(material: Material, words: list[Token], fraction_first: bool, findings: Findings) -> None:
    at = 0
    while at < len(words):
        pair = words[at : at + 2]
        name, share = (pair[-1], pair[0]) if fraction_first else (pair[0], pair[-1])
        found = nuclide(name.text)
        # Stepping by one word after a gap keeps the later pairs aligned.
        could_be_number = re.match(r"c[0-9]", share.text, re.I) or (
            share.text.isdecimal() and share.line == name.line
        )
        if found and (
            len(pair) == 1
            or (
                nuclide(share.text)
                and not could_be_number
                and not re.fullmatch(r"[0-9]+\.[0-9]*", share.text)
            )
        ):
            message = f"{quoted(name)} has no fraction. Add one after it."
            findings.lack("error", "bad-material", name, message, "fraction")
            at += 1
        elif not found:
            message = f"{quoted(name)} is not a nuclide. Write one as H, 1H, H-1 or 1001, then its fraction."
            findings.error("bad-material", name, message)
            at += 1 if nuclide(share.text) else 2
        else:
            if (fraction := number(share, findings)) is not None:
                library = "".join(name.text.lower().partition(".")[1:])
                material.components.append(Component(*found, fraction, share, library))
            at += 2
