"""Misspelt words. Each known word that is near is proposed, and the rest of the deck chooses."""

import re
from collections.abc import Iterable, Iterator

from deckwright.phits import Deck, Edit, Finding, catalog
from deckwright.phits.model.particles import elements, nuclide
from deckwright.phits.syntax.settings import Settings, mesh_keys
from deckwright.phits.syntax.text import Token
from deckwright.transport.repair.mends import (
    Mend,
    Needs,
    block_at,
    knowledge,
    line_of,
    rewrite,
    section_at,
    setting_at,
)

_MATERIAL = re.compile(r"\s*([^\s0-9$#]{0,6}?)\s*[\[({]*\s*([0-9]+)(?:\s*[^\s0-9.]{1,2}(?=\s|$)|(?=\s|$))")
_DIRECTIVE = re.compile(r"([a-z]{2,5})\s*[:;]*(?=\s*(?:c[0-9]+\[|\{))", re.I)


def near(word: str, known: Iterable[str]) -> list[tuple[str, int]]:
    """Known words with a rank: 0 for one slip, 1 for two in a long word, 2 for a mere likeness."""
    word, found = word.lower()[:60], []
    for other in dict.fromkeys(known):
        count = catalog.slips(word, other) if abs(len(word) - len(other)) <= 2 else 3
        if count == 1 or (count == 2 and len(other) >= 6):
            found.append((other, count - 1))
        elif count and len(other) > 2 and (count == 2 or other in word or word.startswith(other[:4])):
            found.append((other, 2))
    return sorted(found, key=lambda pair: pair[1])


def propose(fault: Finding, deck: Deck) -> Iterator[Mend]:
    token, code = fault.token, fault.code
    found = setting_at(token, deck)
    name = section_at(token, deck).name
    if code in ("misspelt-keyword", "unknown-keyword", "duplicate-keyword", "missing-keyword"):
        if found and not (code == "missing-keyword" and found[0].keyword(found[1].name)):
            yield from _keyword(
                found[1].key, found[0], repeated=code in ("duplicate-keyword", "missing-keyword")
            )
            for first in found[0].all(found[1].name)[:1] if code == "duplicate-keyword" else ():
                yield from _keyword(first.key, found[0], repeated=True)
        elif name in ("Cell", "Material"):
            yield from _words(
                token, catalog.vocabulary(f"{name.lower()}_options"), f"an option of a {name.lower()}"
            )
    elif code == "unknown-particle":
        yield from _words(token, ["all", *catalog.particles()], "a particle")
    elif code in ("bad-value", "bad-number") and found and (keyword := found[0].keyword(found[1].name)):
        choices = [choice for choice in keyword.choices if isinstance(choice, str)]
        yield from _words(token, choices + keyword.words, f"a choice of '{keyword.name}'")
    elif code == "bad-surface" and token.text[:1].isalpha():
        yield from _words(token, catalog.surfaces(), "a type of surface")
    elif code == "missing-equals":
        yield from _equals(fault, deck)
    elif code == "missing-include":
        folder = deck.files[0].path.parent
        for path in sorted(folder.iterdir()) if folder.is_dir() else ():
            if catalog.nearest(token.text.lower(), [path.name.lower()]):
                yield rewrite(token, path.name, "a file of that name is beside the deck", Needs.CONSENT)
    if name == "Material" or code == "undefined-material":
        yield from _material_names(fault, deck)
    if code == "bad-material" and not fault.lacking and not nuclide(token.text):
        yield from _nuclides(token)
    if code in (
        "stray-text",
        "bad-number",
        "table-length",
        "missing-keyword",
        "bad-region",
        "unknown-particle",
    ):
        yield from _unparted(fault, deck)
    line = line_of(token, deck).stripped()
    if directive := _DIRECTIVE.match(line.text):
        for word in ("set", "infl"):
            if catalog.slips(directive[1].lower(), word) <= 1 and directive[0].lower() != f"{word}:":
                yield rewrite(line.part(0, directive.end()), f"{word}:", "that is how the directive is spelt")


def _cased(word: str, like: Token) -> str:
    return word.upper() if like.text.isupper() else word


def _words(token: Token, known: Iterable[str], what: str) -> Iterator[Mend]:
    for word, rank in near(token.text, known):
        needs = Needs.FEWER_FAULTS
        if rank == 2 and not re.fullmatch(rf"{re.escape(word)}[^a-z0-9+-]+", token.text.lower()):
            needs = Needs.CONSENT
        yield rewrite(
            token, _cased(word, token), f"it is {what}, and no other that is as near fits", needs, rank
        )


def _names(block: Settings) -> list[str]:
    keywords = block.type.keywords
    below = [key for name, (first, *_) in keywords.items() if first.type == "mesh" for key in mesh_keys(name)]
    return [name for name, (first, *_) in keywords.items() if first.confirmed] + below


def _keyword(key: Token, block: Settings, repeated: bool) -> Iterator[Mend]:
    known, text = _names(block), catalog.squeezed(key.text)
    spellings = [name for name in known if not name.endswith("(i)")]
    for index in re.findall(r"[0-9]+", text)[-1:]:
        indices = {index, index[1:], index[:-1]} - {""} if text.count("(") + text.count(")") < 2 else {index}
        spellings += [
            name.replace("(i)", f"({i})") for name in known if name.endswith("(i)") for i in indices
        ]
    spellings += [name for name in known if name == text != key.text.lower()]
    ranked = near(key.text, spellings)
    ranked += [
        (name, 1) for name, others in knowledge("other_names").items() if text in others and name in known
    ]
    for name, rank in ranked:
        needs = Needs.SECOND_FAULT if repeated or rank == 2 else Needs.FEWER_FAULTS
        if not (repeated and rank):
            why = f"it is the nearest keyword of [{block.type.name}] that fits here"
            yield rewrite(key, _cased(name, key), why, needs, rank)


def _equals(fault: Finding, deck: Deck) -> Iterator[Mend]:
    rest = line_of(fault.token, deck)
    rest = rest.part(max(0, fault.token.end - rest.start))
    if neighbour := re.match(r"\s*([-+])\s", rest.text):  # the keys beside and above =
        yield rewrite(rest.part(*neighbour.span(1)), "=", "a keyword needs its '='")
    elif fault.fix:
        did = (
            "The second '=' was removed." if fault.token.text == "=" else f"'{fault.token.text}' got its '='."
        )
        yield Mend((fault.fix,), did, Needs.NOTHING)


def _unparted(fault: Finding, deck: Deck) -> Iterator[Mend]:
    """Lines of the block that lack a '=', and were taken for rows of a table or for stray text."""
    if not (block := block_at(fault.token, deck)):
        return
    names = _names(block)
    words = [name for name, (first, *_) in block.type.keywords.items() if first.type == "block"]
    for line in block.section.lines:
        for piece in (piece.stripped() for piece in line.find(re.compile(r"[^;]+")) if "=" not in piece.text):
            text = piece.text.lower()
            for name, _ in near(text, words)[:1] if text.isalpha() else ():
                yield rewrite(piece, name, "that is how the keyword is spelt")
            for name in names if piece.line == fault.line or fault.code != "stray-text" else ():
                if text.startswith(name) and text[len(name) :].strip() and name not in words:
                    rest = piece.part(len(name))
                    gap = rest.part(0, len(re.match(r"\s*:?", rest.text)[0]))  # type: ignore[index]
                    yield Mend((Edit.replace(gap, " = "),), f"'{name}' got its '='.", rank=1)


def _material_names(fault: Finding, deck: Deck) -> Iterator[Mend]:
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
                    yield rewrite(name, _cased(spelling, name), "that is how a material starts")


def _nuclides(token: Token) -> Iterator[Mend]:
    text = token.text
    by_number = re.fullmatch("[0-9Ol]{4,6}", text) and text.replace("O", "0").replace("l", "1")
    if (alike := by_number or re.sub("^(1[678]|)0$", r"\1O", text)) != text and nuclide(alike):
        yield rewrite(token, alike, "a character stood for one that looks like it", rank=-1)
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
            found.setdefault(kind, reading)
    for reading in list(found.values())[:4]:
        needs = Needs.FEWER_FAULTS if len(found) == 1 else Needs.CONSENT
        yield rewrite(token, reading, "it is the only nuclide that is one slip away", needs)
