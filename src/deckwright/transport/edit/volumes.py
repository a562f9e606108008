"""The volumes and areas that a deck states. PHITS divides by them, so they must follow the geometry."""

import math
from collections.abc import Iterator

from deckwright.phits import Deck, Edit, Geometry
from deckwright.phits.geometry.space import GeometryError
from deckwright.phits.model.regions import Half, InCell, leaves
from deckwright.phits.syntax.expressions import integer, number
from deckwright.phits.syntax.text import Token
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit.bodies import HIGH, LOW, RADIAL, Body, parts
from deckwright.transport.edit.step import Step, tally_name, tally_subject

_SAMPLES = 400_000
_NEAR = 0.05  # a stated volume this near the true one is taken to be meant as that


def stated(deck: Deck) -> Iterator[tuple[int, Token, tuple[str, str]]]:
    """Each with its cell, and with the name that `phits.meaning` gives it."""
    for cell, (_, token) in deck.volumes.items():
        yield cell, token, ("volume", f"of cell {cell}")
    for tally in deck.tallies:
        yield from (
            (cell, token, (tally_subject(tally), "volume")) for cell, (_, token) in tally.volumes.items()
        )
    for each in deck.cells.values():
        if word := each.first_word("vol"):
            yield each.number, word, (f"cell {each.number}", "vol")


def areas(deck: Deck) -> list[Token]:
    return [row["area"] for tally in deck.tallies for row in tally.boundary_rows if "area" in row]


def follow(step: Step, after: Deck) -> list[Edit]:
    """The further edits to the deck that an edit of its surfaces has given."""
    before = step.deck
    changed = reshaped(before, after)
    if not changed:
        return []
    found: dict[tuple[object, int], set[Edit | None]] = {}
    known: dict[int, tuple[float, float, bool] | None] = {}
    for (cell, old, name), (_, token, _) in zip(stated(before), stated(after), strict=True):
        step.touched.add(name)
        if cell not in before.cells:
            step.notes.append(f"The volume of the group {cell} stays. Check it.")
        if cell in changed and cell not in known:
            (first, exact), (second, also) = true(before, cell), true(after, cell)
            known[cell] = first, second, exact and also
        edit = _updated(step, f"the stated volume of cell {cell}", old, token, known.get(cell), "cm³")
        found.setdefault((token.file, token.start), set()).add(edit)
        if len(found[token.file, token.start]) > 1:
            raise UnclearError(
                f"Line {old.line} gives cell {cell} one volume with other cells. Give it a line of its own."
            )
    return [*(edit for edits in found.values() for edit in edits if edit), *_areas(step, after, changed)]


def _updated(
    step: Step, name: str, old: Token, token: Token, actual: tuple[float, float, bool] | None, unit: str
) -> Edit | None:
    was, now = number(old), number(token)
    if not actual or not was or not now or not actual[0]:
        return None
    first, second, exact = actual
    meant = abs(was / first - 1) < _NEAR
    ratio, followed = second / first, not math.isclose(was, now)
    # A value of 1 asks for totals. An expression may have followed a constant.
    if (was == 1 and not meant) or math.isclose(
        now, was * ratio, rel_tol=1e-6 if exact else 0.01 if followed else 1e-4
    ):
        step.say(old, name, was, now, unit)
        return None
    text = f"{second:.7g}" if exact and meant else f"{was * ratio:.{7 if exact else 5}g}"
    step.say(old, name + ("" if exact else ", by sampling"), float(f"{was:.7g}"), float(text), unit)
    if not meant:
        step.notes.append(
            f"{name.capitalize()} was {was:g}, the true one {first:.4g} {unit}. It is scaled in proportion."
        )
    return Edit.replace(token, text)


def reshaped(before: Deck, after: Deck) -> set[int]:
    surfaces = {
        n
        for n, old in before.surfaces.items()
        if n in after.surfaces and old.values != after.surfaces[n].values
    }
    found: set[int] = set()
    while surfaces and (
        more := {
            cell.number
            for cell in before.cells.values()
            if cell.number not in found
            and any(
                leaf.surface in surfaces if isinstance(leaf, Half) else leaf.cell in found
                for leaf in leaves(cell.region)
            )
        }
    ):
        found |= more
    return {cell for cell in found if (before.cells[cell].material or 0) >= 0}


def true(deck: Deck, cell: int) -> tuple[float, bool]:
    """Its volume, and whether that is exact. A formula counts only where sampling bears it out."""
    try:
        sampled = Geometry(deck).volumes([cell], _SAMPLES).get(cell)
    except GeometryError:
        sampled = None
    if not sampled:
        raise UnclearError(
            f"I cannot compute the volume of cell {cell}, which is needed. Make this change by hand."
        )
    exact = _exact(deck, cell)
    return (exact, True) if exact and abs(exact - sampled[0]) <= 4 * sampled[1] else (sampled[0], False)


def _exact(deck: Deck, cell: int) -> float:
    """Of a box, cylinder or sphere, less such bodies within it. Zero for any other shape."""
    region = deck.cells[cell].region
    body = Body(deck, region, deck.surfaces)
    volume = _solid(body)
    for part in parts(region):
        if isinstance(part, InCell):
            hole = _exact(deck, part.cell)
        elif not isinstance(part, Half):
            return 0
        elif part.surface in body.outer:
            continue
        else:
            inner = Body(deck, Half(part.surface, part.face, True, part.token), deck.surfaces)
            inner.faces = (
                {key: face for key, face in body.faces.items() if key[0] != RADIAL} | inner.faces
                if inner.round and inner.round.axis is not None
                else inner.faces
            )
            hole = _solid(inner)
        if not hole:
            return 0
        volume -= hole
    return max(volume, 0)


def _solid(body: Body) -> float:
    if "box" in body.shapes and not (body.round and body.round.axis is not None):
        return math.prod(body.extent(axis) or 0 for axis in range(3))
    if body.round and body.round.axis is not None:
        return (
            math.pi
            * body.round.radius**2
            * (body.extent(body.round.axis) or 0 if body.round.axis >= 0 else 0)
        )
    return 4 / 3 * math.pi * body.round.radius**3 if body.round and not body.axes else 0


def _areas(step: Step, after: Deck, changed: set[int]) -> Iterator[Edit]:
    for old, new in zip(step.deck.tallies, after.tallies, strict=True):
        for was, row in zip(old.boundary_rows, new.boundary_rows, strict=True):
            cells = [
                integer(word)
                for key in ("r-from", "r-to")
                for word in Token(row[key].text.strip("()"), row[key].file, 0).words()
            ]
            if (
                "area" not in row
                or not changed.intersection(cells)
                or (area := number(was["area"]) or 1) == 1
            ):
                continue
            step.touched.add((tally_subject(old), "reg"))
            pairs = {
                (first, second)
                for cell in cells
                if cell in after.cells and len(faces(step.deck, cell)) == len(faces(after, cell))
                for first, second in zip(faces(step.deck, cell), faces(after, cell), strict=True)
                if abs(first / area - 1) < 0.01
            }
            if len({round(second, 6) for _, second in pairs}) != 1:
                step.notes.append(
                    f"The area on line {was['area'].line}, in {tally_name(old)}, stays. Check it."
                )
            elif edit := _updated(
                step,
                f"the stated area in {tally_name(old)}",
                was["area"],
                row["area"],
                (*pairs.pop(), True),
                "cm²",
            ):
                yield edit


def faces(deck: Deck, cell: int) -> list[float]:
    """The areas that a crossing of this cell may have: each face, and its whole outside."""
    body = Body(deck, deck.cells[cell].region, deck.surfaces)
    if "box" in body.shapes:
        sides = [_solid(body) / (body.extent(axis) or 1) for axis in range(3)]
        return [*sides, 2 * sum(sides)]
    radii = [body.faces[RADIAL, end].at for end in (HIGH, LOW) if (RADIAL, end) in body.faces]
    if not body.round or body.round.axis is None:
        return [4 * math.pi * radius**2 for radius in radii]
    disc, side = math.pi * radii[0] ** 2, 2 * math.pi * radii[0] * (body.extent(body.round.axis) or 0)
    return [disc, side, 2 * disc + side]
