"""Numbers with a unit after them. PHITS takes none, so each is converted to the unit that it assumes."""

import re
from collections.abc import Iterator
from decimal import Decimal

from deckwright.phits import Deck, Edit, Finding
from deckwright.phits.syntax.text import Token
from deckwright.transport.repair.cards import cell_at
from deckwright.transport.repair.mends import Mend, Needs, knowledge, line_of, section_at, setting_at

_QUANTITY = re.compile(
    r"(?<![^\s=])([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{1,3})?)"
    r"\s*[(\[]?([^\W\d][\w/^³]*|°)[)\]]?(?![^\s;,])",
    re.I,
)
_PER_NUCLEON = re.compile(r"/(?:n|u|nucleon)$")
_OF_MESH = {"e": "MeV", "t": "ns", **dict.fromkeys("xyzr", "cm")}


def is_foreign(fault: Finding, deck: Deck) -> bool:
    """Whether the unit at this fault is another than the one that PHITS assumes."""
    found = setting_at(fault.token, deck)
    stated = _stated(found[1].value, _assumed(fault.token, deck)) if found else []
    return any(factor != 1 for _, _, factor, _ in stated)


def propose(fault: Finding, deck: Deck) -> Iterator[Mend]:
    line, unit = line_of(fault.token, deck), _assumed(fault.token, deck)
    if found := setting_at(fault.token, deck):
        line = found[1].value
    factors, stated = _factors(unit), _stated(line, unit)
    if not stated:
        return
    # A unit at the end of a surface may be meant for all its numbers.
    bare = _QUANTITY.sub(lambda match: "" if match[2].lower() in factors else match[0], line.text).split()[2:]
    if bare and unit == "cm" and not found and any(factor != 1 for _, _, factor, _ in stated):
        return
    edits = [Edit.replace(token, _converted(number, factor, unit)) for token, number, factor, _ in stated]
    did = ", ".join(
        f"'{token.text}' became '{edit.text}'" for (token, *_), edit in zip(stated, edits, strict=True)
    )
    particles = (each.particle for each in deck.sources if found and each.settings is found[0])
    nucleons = next((particle.nucleons for particle in particles if particle), 1)
    is_total = nucleons > 1 and unit.endswith("/n") and not _PER_NUCLEON.search(stated[0][3].lower())
    why = f"{did}: PHITS takes the bare number, in {unit}."
    yield Mend(tuple(edits), why, Needs.CONSENT if is_total else Needs.FEWER_FAULTS, rank=-1)
    if is_total:
        yield Mend((Edit.replace(stated[0][0], f"{edits[0].text}/{nucleons}"),), why, Needs.CONSENT)


def _factors(unit: str) -> dict[str, str]:
    return dict(knowledge("units").get(_PER_NUCLEON.sub("", unit), {}))


def _stated(line: Token, unit: str) -> list[tuple[Token, str, Decimal, str]]:
    """Each quantity that converts to this unit: its place, its number, the factor, and its own unit."""
    factors = _factors(unit)
    return [
        (line.part(*match.span()), match[1], Decimal(factors[name]), match[2])
        for match in _QUANTITY.finditer(line.text)
        if (name := _PER_NUCLEON.sub("", match[2].lower())) in factors and match[2] != "meV"
    ]


def _assumed(token: Token, deck: Deck) -> str:
    if found := setting_at(token, deck):
        block, setting = found
        if keyword := block.keyword(setting.name):
            return keyword.unit
        is_edge = re.fullmatch("[a-z](?:min|max|del)", setting.name)
        owner = next((top for top in block.entries if setting in top.children.values()), None)
        return _OF_MESH.get(owner.name.removesuffix("-type"), "") if is_edge and owner else ""
    return "g/cm³" if cell_at(token, deck) else "cm" if section_at(token, deck).name == "Surface" else ""


def _converted(number: str, factor: Decimal, unit: str) -> str:
    text = number if factor == 1 else f"{float(Decimal(number) * factor):.12g}"
    return "-" + text.lstrip("+-") if unit == "g/cm³" else text  # the sign says that it is by mass
