"""Faults in cells and surfaces, and marks that are out of place."""

import re
from collections.abc import Iterator, Mapping

from deckwright.phits import Deck, Edit, Finding, catalog
from deckwright.phits.model.cells import Cell
from deckwright.phits.model.materials import Material
from deckwright.phits.model.regions import Half, InCell, leaves
from deckwright.phits.model.surfaces import Surface
from deckwright.phits.syntax.text import Token
from deckwright.transport.repair.mends import (
    Mend,
    Needs,
    addition,
    line_of,
    rewrite,
    section_at,
    whole_line,
)

_MOST_SUBSTITUTES = 12
_REPEATED = re.compile(r":\s*:|#\s*#(?=\s*[0-9(])|-\s*-(?=[0-9])")
_FOREIGN = {"&": " ", "&&": " ", ",": " ", "and": " ", "|": ":", "||": ":", "or": ":"}
_CELL_START = re.compile(r"(?<=\s)([0-9]+)\s+(?:0\b|[0-9]+\s+[-+]?[0-9]*\.\S*)")
_PIECE = re.compile(r"[()]|#?[-+]?[^\s():#]+|#|:")


def propose(fault: Finding, deck: Deck) -> Iterator[Mend]:
    token, code = fault.token, fault.code
    cell = cell_at(token, deck)
    if code == "bad-comment" and fault.fix:
        yield from _doubled(whole_line(token))
        yield rewrite(token, "$", "only $ starts a comment here", _comment_needs(token, cell))
    elif code in ("odd-character", "bad-indent", "bad-directive", "bad-material") and fault.fix:
        yield Mend((fault.fix,), f"Mended: {fault.message}", Needs.NOTHING)
    elif code == "bad-indent" and not token.file.line(token.line)[: token.column - 1].strip():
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
        yield from _renumbered(token, deck)
    elif code == "no-outer-void":
        yield from _outer_voids(deck)
    elif code in ("overlap", "undefined-space", "empty-cell") and cell:
        yield from _sides(cell, fault, deck)
    elif code in ("undefined-surface", "undefined-cell") and cell:
        yield from _substitutes(token, cell, deck, code == "undefined-cell")
    elif code == "bad-region" and token.text in "(){}":
        yield rewrite(token, "", "it has no partner", Needs.CONSENT)
    elif code == "bad-cell" and cell:
        yield from _region(fault, cell, deck)
    first = whole_line(token).stripped()
    if cell and code in ("bad-cell", "duplicate-number") and first.column <= 5 and first.text[:1].isdecimal():
        lead = whole_line(token).part(0, first.column - 1)
        why = "The line was moved right: only as part of the cell above does it fit its neighbours."
        yield Mend((Edit.replace(lead, " " * 6),), why, Needs.SOUND_GEOMETRY, rank=3)


def _comment_needs(mark: Token, cell: Cell | None) -> Needs:
    """Inside a word, or before something like a number or a cell's name, the mark may be no comment."""
    before, after = mark.file.text[mark.start - 1 : mark.start], mark.file.text[mark.end : mark.end + 40]
    if before.strip() or not re.match(r"[^0-9(\r\n]{4}|[^0-9(]*[\r\n]", after):
        return Needs.CONSENT
    is_last_word = re.match(r"[^\s#]+\s*(?:#|[\r\n])", after)
    return Needs.SOUND_GEOMETRY if cell and mark.text == "#" and is_last_word else Needs.NOTHING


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
    yield from _doubled(line_of(token, deck))
    yield from _fields(token, cell, deck)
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


def _doubled(line: Token) -> Iterator[Mend]:
    for twice in line.find(_REPEATED):
        yield rewrite(twice, twice.text[0], "the mark was typed twice")


def _fields(token: Token, cell: Cell, deck: Deck) -> Iterator[Mend]:
    """A cell's number, material and density, out of their places."""
    line = line_of(token, deck)
    if not cell.material and (swapped := re.match(r"\s*[0-9]+\s+((\S+)(\s+)([0-9]+))\s", line.text)):
        text = swapped[4] + swapped[3] + swapped[2]
        yield rewrite(line.part(*swapped.span(1)), text, "the material comes first", Needs.CONSENT)
    after_material = cell.material_token and line.part(cell.material_token.end - line.start).text.split()[:1]
    if (cell.material or 0) <= 0 and after_material == [token.text] and re.fullmatch(r"-?0\.?0*", token.text):
        yield rewrite(token, "", "a void takes no density")
    for start in _CELL_START.finditer(line.text):
        begins_line = not line.text[: start.start()].strip()
        if (
            line.start + start.end() == token.end
            and int(start[1]) not in deck.cells
            and token.line == line.line
        ):
            text = " " if begins_line else Edit.insert_line(token, "").text + " "
            gap = line.part(len(line.text[: start.start()].rstrip()), start.start())
            why = f"Cell {start[1]} was moved to the start of a line: it continued cell {cell.number}."
            yield Mend(
                (Edit.replace(gap, text),), why, Needs.FEWER_FAULTS if begins_line else Needs.SOUND_GEOMETRY
            )


def _renumbered(token: Token, deck: Deck) -> Iterator[Mend]:
    """A copied line that kept its number may be the one that is used and not defined."""
    name, digits = section_at(token, deck).name, next(token.find(re.compile("[0-9]+")), None)
    cells = deck.cells.values()
    known: Mapping[int, Material | Surface | Cell]
    if name == "Material":
        known, used = deck.materials, {cell.material or 0 for cell in cells}
    elif name == "Surface":
        known = deck.surfaces
        used = {leaf.surface for cell in cells for leaf in leaves(cell.region) if isinstance(leaf, Half)}
    else:
        known = deck.cells
        used = {leaf.cell for cell in cells for leaf in leaves(cell.region) if isinstance(leaf, InCell)}
        used |= {numbers.start for tally in deck.tallies for numbers, _ in tally.cells}
    if not digits or int(digits.text) not in known or name == "Transform":
        return
    first = next(known[int(digits.text)].token.find(re.compile("[0-9]+")), digits)
    for number in sorted(n for n in used - known.keys() if n > 0)[:3] or [max(known) + 1]:
        for each in (digits, first):
            yield rewrite(each, str(number), "that number is free", Needs.CONSENT)


def _outer_voids(deck: Deck) -> Iterator[Mend]:
    halves = [leaf for cell in deck.cells.values() for leaf in leaves(cell.region) if isinstance(leaf, Half)]
    for cell in deck.cells.values():
        is_outside = all(isinstance(x, InCell) or not x.negative for x in leaves(cell.region))
        if cell.material == 0 and cell.material_token and is_outside:
            yield rewrite(cell.material_token, "-1", "it lies around everything", Needs.CONSENT)
    never_outside = {x.surface for x in halves if x.negative} - {x.surface for x in halves if not x.negative}
    for surface in sorted(never_outside, reverse=True)[:4]:
        text = f"{max(deck.cells) + 1} -1 {surface}"
        yield Mend(
            (addition(text, deck.named("Cell")[0]),),
            "An outer void was added.",
            Needs.CONSENT,
            f"add: {text}",
        )


def _sides(cell: Cell, fault: Finding, deck: Deck) -> Iterator[Mend]:
    """The wrong side of a surface, or a forgotten '#', in the cell or in the one that it overlaps."""
    other = re.match(r"Cells [0-9]+ and ([0-9]+)", fault.message)
    own = list(leaves(cell.region))
    if other and (last := cell.density_token or cell.material_token):
        yield rewrite(last, f"{last.text} #{other[1]}", "that cell lies within", Needs.CONSENT)
    for leaf in [*own, *(leaves(deck.cells[int(other[1])].region) if other else ())]:
        if isinstance(leaf, Half):
            text = leaf.token.text
            flipped = text[1:] if text[0] == "-" else "-" + text.lstrip("+")
            yield rewrite(leaf.token, flipped, "the cell lies on that side", Needs.CONSENT)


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
