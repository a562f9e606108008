"""Malformed numbers. Every reading is proposed, so that a doubtful one ends in a question."""

import re
from collections.abc import Iterator
from dataclasses import replace

from deckwright.phits import Deck, Finding
from deckwright.phits.model.particles import nuclide
from deckwright.phits.syntax.expressions import NUMBER, number
from deckwright.phits.syntax.text import Token
from deckwright.transport.repair.mends import Mend, Needs, line_of, rewrite, section_at, setting_at

_LOOKALIKES = str.maketrans("OlI", "011")
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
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
        value = found[1].value
        joined = "".join(value.text.split())
        if NUMBER.fullmatch(joined) and re.fullmatch(r"[^ ]+(?: [0-9]{3})+|\S+ +[ed]\S+", value.text, re.I):
            may_be_two = not counts and re.search(" [1-9]", value.text)
            needs = Needs.CONSENT if may_be_two else Needs.FEWER_FAULTS
            yield rewrite(value, joined, "a number has no space in it", needs)
        return
    if (
        fault.code == "bad-number"
        and re.fullmatch(r"[1-9][0-9]{0,2}(?:\.[0-9]{3})+", fault.token.text)
        and counts
    ):
        several = fault.token.text.count(".") > 1
        needs = Needs.FEWER_FAULTS if several else Needs.CONSENT
        yield rewrite(
            fault.token, fault.token.text.replace(".", ""), "PHITS takes no points between thousands", needs
        )
    line = line_of(fault.token, deck)
    if fault.code == "table-length" and found:
        rows = (row for each in (found[1], *found[1].children.values()) for row in each.rows)
        yield from _commas([token for row in rows for token in row.find(_WITH_COMMA)], False)
        if not keyword and found[1].data:  # the count of a mesh, or else an edge is lost
            yield rewrite(found[1].value, str(len(found[1].data) - 1), "so many bins follow", Needs.CONSENT)
    elif fault.code == "bad-number" or not found:
        yield from _commas(list(line.find(_WITH_COMMA)), counts)
    suspects = [fault.token]
    if fault.code in ("bad-cell", "bad-surface"):
        suspects = [word for word in line.find(_WORD) if not NUMBER.fullmatch(word.text)]
    for token in suspects[:20]:
        if len(token.text) < 60 and not (_WITH_COMMA.fullmatch(token.text) or NUMBER.fullmatch(token.text)):
            yield from _slips(token, fault, deck)


def _commas(tokens: list[Token], counts: bool) -> Iterator[Mend]:
    readings = [list(_comma(token, counts)) for token in tokens]
    yield from (mend for own in readings[:20] for mend in own)
    if len(readings) > 1 and all(len(own) == 1 for own in readings):
        edits = tuple(own[0].edits[0] for own in readings)
        yield Mend(edits, f"{len(edits)} numbers lost their commas: PHITS takes a decimal point.")


def _comma(token: Token, counts: bool) -> Iterator[Mend]:
    grouped = re.fullmatch(r"[-+]?[1-9][0-9]{0,2}(?:,[0-9]{3})+", token.text)
    if grouped:
        yield rewrite(token, token.text.replace(",", ""), "PHITS takes no commas between thousands")
    if token.text.count(",") == 1 and not (grouped and counts):
        yield rewrite(token, token.text.replace(",", "."), "PHITS takes a decimal point, not a comma")


def _slips(token: Token, fault: Finding, deck: Deck) -> Iterator[Mend]:
    text = token.text

    def is_number(reading: str) -> bool:
        return reading != text and number(replace(token, text=reading, origins=None)) is not None

    is_name = nuclide(text) or "not a nuclide" in fault.message
    if re.match("[-+]?O[0-9]", text) or (is_name and section_at(token, deck).name == "Material"):
        return  # oxygen or iodine
    power = re.sub("[⁰¹²³⁴-⁹⁻]+", lambda raised: "^" + raised[0].translate(_RAISED), text)
    ends = re.fullmatch(r"([0-9]+)\.\.([1-9][0-9]*)", text)
    found = setting_at(token, deck)
    if ends and int(ends[1]) < int(ends[2]) and found and found[1].name == "e0":  # a range of energies?
        yield rewrite(token, text.replace("..", "."), "a character was typed twice", Needs.CONSENT)
        return
    single = re.sub(r"([-+.])\1+|(?<=[0-9.])([ed])\2(?=[-+0-9])", r"\1\2", text, flags=re.I)
    for reading, why in (
        (text.translate(_LOOKALIKES), "a character stood for one that looks like it"),
        (single, "a character was typed twice"),
        (re.sub(r"\s*[x×·]\s*10\^", "e", re.sub(r"^10\^", "1e", power)), "a power of ten is written with e"),
    ):
        if is_number(reading):
            yield rewrite(token, reading, why)
            return
    if short := re.fullmatch(r"([0-9.]+)([kM])", text) if fault.code == "bad-number" else None:
        yield rewrite(
            token, short[1] + ("e6" if short[2] == "M" else "e3"), "that is its figure", Needs.CONSENT
        )
    if short or not re.search("[0-9]", text):
        return
    # A stray character may have been added, or may stand in the place of another.
    in_cell = fault.code == "bad-cell" and section_at(token, deck).name == "Cell"
    readings = dict.fromkeys(text[:at] + text[at + 1 :] for at in reversed(range(len(text))))
    for reading in filter(NUMBER.fullmatch, readings):
        if is_number(reading):
            needs = Needs.SOUND_GEOMETRY if in_cell and reading.lstrip("+-").isdecimal() else Needs.CONSENT
            yield rewrite(token, reading, "a stray character was in it", needs)
