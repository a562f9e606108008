"""Malformed numbers. Every reading is proposed, so that a doubtful one ends in a question."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from deckwright.phits import Deck, Finding
from deckwright.phits.syntax.expressions import number
from deckwright.phits.syntax.text import Token
from deckwright.transport.repair.mends import Mend, Needs, line_of, rewrite, section_at, setting_at

_LOOKALIKES = str.maketrans("OlI\u2212\u2013\u2014", "011---")
_PLAIN = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[ed][-+]?[0-9]+)?", re.I)
_WITH_COMMA = re.compile(
    r"(?<![\w.,])[-+]?[0-9]*(?:,[0-9]+)+(?:[ed][-+]?[0-9]+)?(?![\w.,])|[0-9]+,(?=\s|$)", re.I
)
_WORD = re.compile(r"[^\s():#=\[\]{}]+")
_NUMERIC = ("bad-number", "stray-text", "table-length", "bad-cell", "bad-surface", "bad-material")


def propose(fault: Finding, deck: Deck) -> Iterator[Mend]:
    if fault.code not in (*_NUMERIC, "bad-region", "bad-transform", "bad-value"):
        return
    found = setting_at(fault.token, deck)
    keyword = found[0].keyword(found[1].name) if found else None
    counts = bool(found) and (keyword.type == "integer" if keyword else found[1].name[0] == "n")  # type: ignore[index]
    if fault.code == "stray-text" and found:
        unit = keyword.unit.lower() if keyword else {"e": "mev", "t": "ns"}.get(found[1].name[0], "cm")
        if fault.token.text.lower() in (unit, unit.removesuffix("/n")):
            yield rewrite(fault.token, f"$ {fault.token.text}", "it is the unit that PHITS takes there")
        else:
            yield rewrite(fault.token, "", "it is no part of the number", Needs.CONSENT)
        return
    line = line_of(fault.token, deck)
    if fault.code == "bad-number" or not found:
        for token in line.find(_WITH_COMMA):
            yield from _commas(token, counts)
    suspects = [fault.token]
    if fault.code in ("bad-cell", "bad-surface"):
        suspects = [word for word in line.find(_WORD) if not _PLAIN.fullmatch(word.text)]
    for token in suspects[:20]:
        if len(token.text) < 60 and not _WITH_COMMA.fullmatch(token.text):
            yield from _slips(token, keyword.unit if keyword else "", fault, deck)


def _commas(token: Token, counts: bool) -> Iterator[Mend]:
    grouped = re.fullmatch(r"[-+]?[1-9][0-9]{0,2}(?:,[0-9]{3})+", token.text)
    if grouped:
        yield rewrite(token, token.text.replace(",", ""), "PHITS takes no commas between thousands")
    if token.text.count(",") == 1 and not (grouped and counts):
        yield rewrite(token, token.text.replace(",", "."), "PHITS takes a decimal point, not a comma")


def _slips(token: Token, unit: str, fault: Finding, deck: Deck) -> Iterator[Mend]:
    text = token.text

    def is_number(reading: str) -> bool:
        return reading != text and number(replace(token, text=reading, origins=None)) is not None

    alike = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    single = re.sub(r"([-+.])\1+|(?<=[0-9.])([ed])\2(?=[-+0-9])", r"\1\2", text, flags=re.I)
    for reading, why in (
        (alike, "a character stood for one that looks like it"),
        (single, "a character was typed twice"),
        (re.sub(r"\s*[x×]\s*10\^", "e", text), "a power of ten is written with e"),
        (re.sub(rf"(?<=[0-9.]){re.escape(unit.removesuffix('/n'))}$", "", text), "the unit is understood"),
    ):
        if is_number(reading):
            yield rewrite(token, reading, why)
            return
    if not re.search("[0-9]", text):
        return
    if (junk := re.fullmatch(rf"({_PLAIN.pattern})[a-z_]{{2,}}", text, re.I)) and is_number(junk[1]):
        yield rewrite(token, junk[1], "the letters are no part of the number", Needs.CONSENT)
    # A stray character may have been added, or may stand in the place of another.
    in_cell = fault.code == "bad-cell" and section_at(token, deck).name == "Cell"
    readings = dict.fromkeys(text[:at] + text[at + 1 :] for at in reversed(range(len(text))))
    for reading in filter(_PLAIN.fullmatch, readings):
        if is_number(reading):
            needs = Needs.SOUND_GEOMETRY if in_cell and reading.lstrip("+-").isdecimal() else Needs.CONSENT
            yield rewrite(token, reading, "a stray character was in it", needs)
