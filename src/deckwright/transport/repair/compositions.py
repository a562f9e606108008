"""Faults in materials and their densities."""

import re
from collections.abc import Iterator

from deckwright.phits import Deck, Finding, catalog
from deckwright.phits.model.particles import elements, nuclide
from deckwright.phits.syntax.text import Token
from deckwright.transport.repair.mends import Mend, Needs, line_of, rewrite, section_at

_MATERIAL = re.compile(
    r"\s*([^\s0-9$#]{0,6}?)\s*[\[({]*\s*([0-9]+)(?:(?:\s*[^\w\s.]{1,2}|[a-z])(?=\s|$)|(?=\s|$))", re.I
)
_ATOMS = re.compile(r"([A-Z][a-z]?)([0-9]*)")


def propose(fault: Finding, deck: Deck) -> Iterator[Mend]:
    token, code = fault.token, fault.code
    if section_at(token, deck).name == "Material" or code == "undefined-material":
        yield from _names(fault, deck)
    if code == "density-sign" and fault.fix:
        yield rewrite(token, fault.fix.text, "a density in g/cm³ is negative", Needs.CONSENT)
    elif code == "undefined-material":
        used = {each.material for each in deck.cells.values()}
        likeliest = sorted(deck.materials, key=lambda n: (n in used, catalog.slips(token.text, str(n))))
        for number in likeliest[:3]:
            yield rewrite(token, str(number), "that material is defined", Needs.CONSENT)
    elif code == "bad-material" and "mixes" in fault.message:
        yield from _sign(token, deck)
    elif code in ("bad-material", "bad-number") and section_at(token, deck).name == "Material":
        yield from _formulas(line_of(token, deck))
        if code == "bad-material" and not fault.lacking and not nuclide(token.text):
            yield from _nuclides(token)


def formula(text: str) -> str | None:
    """`H 2 O 1` for `H2O`. None unless the text is a formula of several elements."""
    atoms = _ATOMS.findall(text)
    if len(atoms) < 2 or _ATOMS.sub("", text) or any(name.lower() not in elements() for name, _ in atoms):
        return None
    return " ".join(f"{name} {count or 1}" for name, count in atoms)


def _formulas(line: Token) -> Iterator[Mend]:
    """Only offered: PVC and SUS304 read as formulas too."""
    if (last := re.search(r"(?:\s+[A-Z]\w*)+(?=\s*$)", line.text)) and (
        atoms := formula("".join(last[0].split()))
    ):
        yield rewrite(line.part(*last.span()).stripped(), atoms, "it is a formula", Needs.CONSENT)
    for word in line.words():
        if (atoms := formula(word.text)) and (
            whole := re.search(rf"{word.text}\s+-?1(?:\.0*)?\s*$", line.text)
        ):
            yield rewrite(line.part(*whole.span()).stripped(), atoms, "it is a formula", Needs.CONSENT)


def _sign(token: Token, deck: Deck) -> Iterator[Mend]:
    material = next(m for m in deck.materials.values() if any(c.token is token for c in m.components))
    share = next(part.fraction for part in material.components if part.token is token)
    others = [-part.fraction for part in material.components if part.fraction < 0]
    if share > 0 and not re.search(r"[^eEdD][-+]", token.text):
        # If the others make a whole, this one may be left from another material.
        is_surplus = any(abs(sum(others) - whole) < min(whole / 500, share / 10) for whole in (1, 100))
        needs = Needs.FEWER_FAULTS if len(others) > 1 and not is_surplus else Needs.CONSENT
        yield rewrite(token, "-" + token.text.lstrip("+"), "the other fractions are by mass", needs)


def _names(fault: Finding, deck: Deck) -> Iterator[Mend]:
    lines = [line for section in deck.named("Material") for line in section.lines]
    wanted = fault.token.text if fault.code == "undefined-material" else None
    for line in lines if wanted else [line_of(fault.token, deck)]:
        if (start := _MATERIAL.match(line.text)) and wanted in (None, start[2]):
            name, number = line.part(0, start.end()).stripped(), int(start[2])
            for spelling in (f"mat[{number}]", f"m{number}"):
                is_near = (
                    catalog.slips(catalog.squeezed(name.text), spelling) <= 1 or start[1].lower() == "mat"
                )
                if is_near and number not in deck.materials and not nuclide(name.text):
                    yield rewrite(
                        name,
                        spelling.upper() if name.text.isupper() else spelling,
                        "that is how a material starts",
                    )


def _nuclides(token: Token) -> Iterator[Mend]:
    text = token.text
    by_number = re.fullmatch("[0-9Ol]{1,3}[0-2Ol][0-9Ol]{2}", text) and text.replace("O", "0").replace(
        "l", "1"
    )
    if (alike := by_number or re.sub("^(1[678]|)0$", r"\1O", text)) != text and nuclide(alike):
        yield rewrite(token, alike, "a character stood for one that looks like it", rank=-1)
    if (alike := text.replace("1", "l")) != text and alike.isalpha() and nuclide(alike):
        yield rewrite(token, alike, "a character stood for one that looks like it", Needs.CONSENT)
    signs = (
        "0123456789" if sum(map(str.isdigit, text)) >= 3 else "".join({*"".join(elements()), *"0123456789"})
    )
    splits = [(text[:at], text[at:]) for at in range(len(text) + 1)] if len(text) < 12 else []
    readings = [head + tail[1:] for head, tail in splits] + [h + t[1:2] + t[:1] + t[2:] for h, t in splits]
    readings += [
        head + sign + rest for head, tail in splits for sign in sorted(signs) for rest in (tail[1:], tail)
    ]
    found: dict[tuple[int, int], str] = {}
    for reading in readings:
        if (kind := nuclide(reading)) and re.fullmatch(
            r"[0-9]*[a-z]*|[a-z]+-?[0-9]+|[0-9]+\.\w+", reading, re.I
        ):
            found.setdefault(kind, reading if "." in reading else reading.title())
    # Ice is not cerium, nor ZnS zinc.
    may_be_a_word = text.isalpha() and not re.search(r"(.)\1", text, re.I)
    for reading in list(found.values())[:4] if not formula(text) and re.search(r"\w\w", text) else ():
        needs = Needs.FEWER_FAULTS if len(found) == 1 and not may_be_a_word else Needs.CONSENT
        yield rewrite(token, reading, "it is the only nuclide that is one slip away", needs)
