"""Faults in cells, surfaces and compositions, and marks that are out of place."""

import re
from collections.abc import Iterator

from deckwright.phits import Deck, Edit, Finding, catalog
from deckwright.phits.model.cells import Cell, Half, InCell, leaves
from deckwright.phits.syntax.text import Token
from deckwright.transport.repair.mends import Mend, Needs, line_of, rewrite, section_at, whole_line

_MOST_SUBSTITUTES = 12
_REPEATED = re.compile(r":\s*:|#\s*#|-\s*-(?=[0-9])")
_FOREIGN = {"&": " ", "&&": " ", ",": " ", "and": " ", "|": ":", "||": ":", "or": ":"}
_PIECE = re.compile(r"[()]|#?[-+]?[^\s():#]+|#|:")


def propose(fault: Finding, deck: Deck) -> Iterator[Mend]:
    token, code = fault.token, fault.code
    cell = cell_at(token, deck)
    if code == "bad-comment" and fault.fix:
        before, after = (
            token.file.text[token.start - 1 : token.start],
            token.file.text[token.end : token.end + 40],
        )
        # Inside a word, or before something like a number, the mark may be a slip itself.
        plain = not before.strip() and re.match(r"[^0-9(\r\n]{4}|[^0-9(]*[\r\n]", after)
        yield rewrite(token, "$", "only $ starts a comment here", Needs.NOTHING if plain else Needs.CONSENT)
    elif code in ("odd-character", "bad-indent", "bad-directive", "bad-material") and fault.fix:
        yield Mend((fault.fix,), f"Mended: {fault.message}", Needs.NOTHING)
    elif code == "bad-indent":
        lead = whole_line(token).part(0, token.column - 1)
        continues = "continues" in fault.message
        why = "so that it continues the line above" if continues else "since it starts a new card"
        edit = Edit.replace(lead, " " * (6 if continues else 1))
        yield Mend((edit,), f"The line was moved {'right' if continues else 'left'}, {why}.", rank=3)
    elif code == "bad-directive" and token.text.count("[") > token.text.count("]") and " c" not in token.text:
        yield rewrite(token, token.text + "]", "the bracket was never closed")
    elif code == "duplicate-number":
        words = line_of(token, deck).text.split()
        if sum(line.text.split() == words for line in section_at(token, deck).lines) > 1:
            yield Mend((Edit.delete_line(token),), "The line was removed: it stands twice.")
    elif code == "bad-material" and "mixes" in fault.message:
        material = next(m for m in deck.materials.values() if any(c.token is token for c in m.components))
        share = next(part.fraction for part in material.components if part.token is token)
        others = sum(part.fraction * share < 0 for part in material.components)
        if share > 0 and not re.search(r"[^eEdD][-+]", token.text):
            needs = Needs.FEWER_FAULTS if others > 1 else Needs.CONSENT
            yield rewrite(token, "-" + token.text.lstrip("+"), "the other fractions are by mass", needs)
    elif code == "undefined-material":
        used = {each.material for each in deck.cells.values()}
        for number in sorted(deck.materials, key=lambda n: (n in used, catalog.slips(token.text, str(n))))[
            :3
        ]:
            yield rewrite(token, str(number), "that material is defined", Needs.CONSENT)
    elif code in ("undefined-surface", "undefined-cell") and cell:
        yield from _substitutes(token, cell, deck, code == "undefined-cell")
    elif code == "bad-region" and token.text in "(){}":
        yield rewrite(token, "", "it has no partner", Needs.CONSENT)
    elif code == "bad-cell" and cell:
        yield from _region(fault, cell, deck)


def cell_at(token: Token, deck: Deck) -> Cell | None:
    if section_at(token, deck).name != "Cell":
        return None
    above = (c for c in deck.cells.values() if c.token.file is token.file and c.token.start <= token.start)
    return max(above, key=lambda cell: cell.token.start, default=None)


def _region(fault: Finding, cell: Cell, deck: Deck) -> Iterator[Mend]:
    token = fault.token
    if fault.fix or (
        (cell.material or 0) <= 0 and re.fullmatch(r"-?[0-9]+\.(0[0-9]*|[0-9]{2,}\S*)", token.text)
    ):
        is_first = cell.material_token and not token.file.text[cell.material_token.end : token.start].strip()
        # Its material may as well be what is wrong.
        if is_first:
            yield rewrite(token, "", "a void takes no density", Needs.NOTHING if fault.fix else Needs.CONSENT)
    if token.text.lower() in _FOREIGN:
        yield rewrite(token, _FOREIGN[token.text.lower()], "a space means 'and', and a colon 'or'")
    for twice in line_of(token, deck).find(_REPEATED):
        yield rewrite(twice, twice.text[0], "the mark was typed twice")
    if token.text == "-" and (
        gap := re.match(r"- +(?=[0-9])", token.file.text[token.start : token.start + 9])
    ):
        yield Mend(
            (Edit(token.file, token.end, token.start + gap.end(), ""),), "The '-' was joined to its surface."
        )
    if token.text == ":" or (len(token.text) == 1 and not token.text.isalnum() and token.text not in "()"):
        yield rewrite(token, "", "the cell fits its neighbours without it", Needs.SOUND_GEOMETRY, 1)
    if token.text in "()" or "density" in fault.message:
        yield from _brackets(cell, deck)


def _brackets(cell: Cell, deck: Deck) -> Iterator[Mend]:
    """A bracket is either one too many or has lost its partner, which may have stood in any gap."""
    start = (cell.density_token or cell.material_token or cell.token).end
    if cell.density_token and cell.density_token.text.startswith("("):
        return
    later = [
        c.token.start
        for c in deck.cells.values()
        if c.token.file is cell.token.file and c.token.start > start
    ]
    options = [tokens[0].start for tokens in cell.options.values() if tokens]
    end = min([*later, *options], default=len(cell.token.file.text))
    lines = [line for line in section_at(cell.token, deck).lines if line.file is cell.token.file]
    pieces = [p for line in lines if line.end >= start and line.start < end for p in line.find(_PIECE)]
    pieces = [piece for piece in pieces if start <= piece.start < end and "=" not in piece.text]
    surplus = sum((piece.text == "(") - (piece.text == ")") for piece in pieces)
    if abs(surplus) != 1:
        return
    extra, partner = "()" if surplus > 0 else ")("
    # Without a union or a complement of a group, brackets change nothing.
    idle = not any(piece.text in (":", "#") for piece in pieces)
    needs = Needs.FEWER_FAULTS if idle else Needs.SOUND_GEOMETRY
    for piece in pieces:
        if piece.text == extra:
            yield rewrite(piece, " " * _is_between_words(piece), "it had no partner", needs)
    for piece in () if idle else pieces:
        at = piece.end if surplus > 0 else piece.start
        if piece.text not in (":", extra) and not (piece.text == "#" and surplus > 0):
            why = f"A '{partner}' was added where it makes the cell fit its neighbours."
            yield Mend((Edit(piece.file, at, at, partner),), why, needs)


def _is_between_words(piece: Token) -> bool:
    text = piece.file.text
    return text[piece.start - 1].isalnum() and bool(text[piece.end : piece.end + 1].strip("() \t\r\n"))


def _substitutes(token: Token, cell: Cell, deck: Deck, of_cells: bool) -> Iterator[Mend]:
    """The neighbours settle a wrong number, unless they follow the cell or its definition may be lost."""
    sign, digits = re.fullmatch(r"([-+]?)(.*)", token.text, re.S).groups()  # type: ignore[union-attr]
    if not digits.isdecimal():
        return
    known = deck.cells if of_cells else deck.surfaces
    everywhere = [leaf for each in deck.cells.values() for leaf in leaves(each.region)]
    followed = any(isinstance(leaf, InCell) and leaf.cell == cell.number for leaf in everywhere)
    named = [abs(leaf.surface) if isinstance(leaf, Half) else -leaf.cell for leaf in everywhere]
    own = {leaf.surface if isinstance(leaf, Half) else -leaf.cell for leaf in leaves(cell.region)}
    key = -1 if of_cells else 1
    in_sequence = int(digits) - 1 in known or int(digits) + 1 in known
    settled = not (followed or in_sequence) and named.count(key * int(digits)) == 1
    others = [n for n in known if key * n not in own and not (of_cells and n == cell.number)]
    others.sort(key=lambda n: (catalog.slips(digits, str(n)), named.count(key * n)))
    needs = Needs.SOUND_GEOMETRY if settled else Needs.CONSENT
    for number in others[: _MOST_SUBSTITUTES if settled else 3]:
        yield rewrite(token, f"{sign}{number}", "only so does the cell fit its neighbours", needs)
    if settled and not of_cells:  # if the cell needs no surface here, the neighbours tell nothing
        yield rewrite(token, "", "the cell fits its neighbours without it", Needs.CONSENT, rank=-1)
