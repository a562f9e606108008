"""Misspelt words. Each known word that is near is proposed, and the rest of the deck chooses."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from deckwright.phits import Deck, Edit, Finding, catalog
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
    if code.endswith("-keyword"):
        if found and not (code == "missing-keyword" and found[0].keyword(found[1].name)):
            yield from _keyword(found[1].key, found[0], repeated=not code.startswith(("misspelt", "unknown")))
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
        yield from _surface_types(token, deck)
    elif code == "missing-equals":
        yield from _equals(fault, deck)
    elif code == "missing-include":
        folder = deck.files[0].path.parent
        for path in sorted(folder.iterdir()) if folder.is_dir() else ():
            if catalog.nearest(token.text.lower(), [path.name.lower()]):
                yield rewrite(token, path.name, "a file of that name is beside the deck", Needs.CONSENT)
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
        # Two slips make a neutron of a neutrino.
        if rank and not re.fullmatch(rf"[^a-z0-9+-]*{re.escape(word)}[^a-z0-9+-]+", token.text.lower()):
            needs = Needs.CONSENT
        yield rewrite(
            token, _cased(word, token), f"it is {what}, and no other that is as near fits", needs, rank
        )


def _surface_types(symbol: Token, deck: Deck) -> Iterator[Mend]:
    """Where a known type has one number too few or too many, that number is the likelier fault."""
    known, line = catalog.surfaces(), line_of(symbol, deck)
    numbers = line.part(symbol.end - line.start).text.split()
    forms = known[symbol.text.lower()].arguments if symbol.text.lower() in known else []
    doubtful = any(abs(len(form.split()) - len(numbers)) < 2 for form in forms)
    for mend in _words(symbol, known, "a type of surface"):
        if not forms or not mend.rank:
            yield replace(mend, needs=Needs.CONSENT) if doubtful else mend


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
    if re.fullmatch(r"\w+[\[{][0-9]+[\]}]", text):
        yield rewrite(key, re.sub(r"\W([0-9]+)\W", r"(\1)", key.text), "an index stands in parentheses")
    meant = [name for name, others in knowledge("other_names").items() if text in others and name in known]
    for name, rank in [*near(key.text, spellings), *((name, 1) for name in meant)]:
        needs = Needs.SECOND_FAULT if repeated or (rank and name not in meant) else Needs.FEWER_FAULTS
        if _may_mean_another(text, name, known):
            needs = Needs.CONSENT
        if not (repeated and rank):
            why = f"it is the nearest keyword of [{block.type.name}] that fits here"
            yield rewrite(key, _cased(name, key), why, needs, rank)


def _may_mean_another(text: str, name: str, known: list[str]) -> bool:
    """`emin` lacks its index rather than the s of `esmin`, and `dz` is a width where `nz` is a count."""
    is_width = re.fullmatch("d[xyzret]", text) and name == f"n{text[1]}"
    letter_for_digit = re.search(r"\(\s*(?:[0-9]+[a-z]|[a-z]+[0-9])", text)
    return bool(f"{text}(i)" in known or is_width or letter_for_digit)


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
                    gap = rest.part(0, len(re.match(r"\s*(?::|-(?=\s))?", rest.text)[0]))  # type: ignore[index]
                    yield Mend((Edit.replace(gap, " = "),), f"'{name}' got its '='.", rank=1)
