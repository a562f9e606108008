"""Finding the cells, sources and tallies that an instruction names. Every word of the name must fit."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

from deckwright.phits import Deck
from deckwright.phits.checks.physics import scores
from deckwright.phits.model.cells import OUTER_VOID, Cell
from deckwright.phits.model.particles import nuclide, particle
from deckwright.phits.model.tallies import TallySpec
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term, vocabulary
from deckwright.transport import particles as known_particles
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import compositions, labels, reading
from deckwright.transport.edit.bodies import Body, boxes, origin, world
from deckwright.transport.edit.labels import Labels
from deckwright.transport.edit.reading import terms
from deckwright.transport.edit.reading.clauses import AND
from deckwright.transport.edit.step import Step, tally_name

T = TypeVar("T")
Test = Callable[[Cell], bool]
_SAME, _NEAR, _SIMILAR = 0.03, 0.2, 0.35  # shares of the mass by which two materials differ
_FIRST = ("cell_ref", "mat_ref", "unknown", "nuclide", "named", "material", "source", "body", "ordinal")
_MOST_LISTED = 8


def lexed(words: str) -> Passage:
    passage = Passage(words, vocabulary(reading.DOMAIN))
    terms.lift(passage)
    terms.fuse_names(passage)
    return passage


def _names(words: str) -> list[tuple[Term, str]]:
    passage = lexed(words)
    return [(term, passage.quote([term])) for term in passage.terms if term.kind != "comma"]


def _each_named(step: Step) -> list[Step]:
    """A step for each thing of a list. "Cells 1 and 2" is one name."""
    parts = re.split(rf"{AND}(?!\d)", step.edit.of)
    return [step.naming(part) for part in parts] if parts[1:] else []


def _means_all(names: list[tuple[Term, str]]) -> bool:
    return any(
        term.kind in ("each", "cell_ref")
        or (
            term.kind in ("body", "cell", "source", "tally")
            and (term.plural or word.lower().endswith(("ies", "hes", "tra")))
        )
        or (
            term.kind == "unknown"
            and word.endswith("s")
            and not word.endswith(("ss", "us", "is", "ns", "as"))
        )
        for term, word in names
    )


def particles(words: str) -> list[str]:
    """The kinds, as PHITS has them, of the particles among these words."""
    found = (
        known_particles.find(term.value) for term, _ in _names(words) if term.kind in ("particle", "nuclide")
    )
    return [kind.kind for each in found if each and (kind := particle(each.phits))]


def surface(step: Step) -> int | None:
    names = _names(step.edit.of)
    if [term.kind for term, _ in names] != ["surface_ref"]:
        return None
    number, *others = names[0][0].value
    if others or number not in step.deck.surfaces:
        raise UnclearError(f'"{step.edit.of}" is not one surface of this deck. Which is meant?')
    return int(number)


def described(deck: Deck, number: int) -> str:
    cell, names = deck.cells[number], Labels(deck)
    label = " ".join((names.of_cell(cell) or names.of_material(cell.material).split("|")[-1]).split())[:40]
    return f"cell {number} ({label})" if label else f"cell {number}"


def cells(step: Step, by_material: bool = False) -> list[int]:
    """With `by_material`, "the water" is every cell of that material."""
    if several := _each_named(step):
        return list(dict.fromkeys(cell for each in several for cell in cells(each, by_material)))
    names = _names(step.edit.of)
    found, unknown = _fitting(step.original, names)
    if step.deck is not step.original and (not found or step.edit.what != "material"):
        # "Replace the water with lead, and make the lead 5 cm thick."
        known = {cell.number for cell in found}
        found += [cell for cell in _fitting(step.deck, names)[0] if cell.number not in known]
    doubted = _doubtful(step.original, names, found)
    found = sorted(found + doubted, key=lambda cell: cell.number) if doubted else found
    every = found or [cell for cell in step.deck.cells.values() if (cell.material or 0) > 0]
    listed = "; ".join(described(step.original, cell.number) for cell in every[:_MOST_LISTED])
    listed += f"; and {len(every) - _MOST_LISTED} more" if every[_MOST_LISTED:] else ""
    choices = [f"cell {cell.number}" for cell in every]
    if not found:
        what = f'"{unknown}"' if unknown else "that"
        raise step.which(
            f"No cell of the deck is known as {what}. Which is meant? There is {listed or 'no matter'}.",
            choices,
        )
    only_matter = bool(names) and all(term.kind in ("material", "mat_ref", "unknown") for term, _ in names)
    fillings = {cell.material for cell in found}
    alike = [cell for cell in step.original.cells.values() if cell.material in fillings]
    one_material = len(fillings) == 1 and len(alike) == len(found) and only_matter and by_material
    every_one = any(term.kind == "each" for term, _ in names)
    if (doubted and not every_one) or (found[1:] and not (_means_all(names) or one_material)):
        together = [f"cells {', '.join(str(cell.number) for cell in found)}"] * (len(found) <= _MOST_LISTED)
        together += [f"material {found[0].material}"] * (len(fillings) == 1 and by_material)
        raise step.which(f"Which is meant: {listed}?", together + choices)
    _require_count(step, names, len(found))
    return [cell.number for cell in found]


def _require_count(step: Step, names: list[tuple[Term, str]], found: int) -> None:
    for term, word in names:
        if term.kind == "count" and term.value != found:
            raise UnclearError(f'"{step.edit.of}" fits {found} in this deck, not {word}. Name each of them.')


def _fitting(deck: Deck, names: list[tuple[Term, str]]) -> tuple[list[Cell], str]:
    """The cells that all the words fit, or else the word that fits none."""
    found = every = [cell for cell in deck.cells.values() if cell.material != OUTER_VOID]
    telling = [pair for pair in names if pair[0].kind not in ("each", "cell", "count")]
    for term, word in sorted(
        telling, key=lambda pair: _FIRST.index(pair[0].kind) if pair[0].kind in _FIRST else 0
    ):
        if term.kind == "ordinal":
            among = found if found is not every else _matter(found)
            named = [cell for cell in among if labels.has(Labels(deck).of_cell(cell), word)]
            found = named or _in_order(deck, among)[term.value :][:1]
        else:
            tests = _tests(deck, term, word, narrowed=found is not every)
            if term.kind == "material" and any(each.kind == "cell_ref" for each, _ in names):
                tests = chain(tests, [_resembles(deck, term.value)])
            found = next(filter(None, ([cell for cell in found if test(cell)] for test in tests)), [])
        if not found or (term.kind == "cell_ref" and len(found) < len(set(term.value))):
            return [], word
    return (found if telling else _matter(found)), ""


def _resembles(deck: Deck, name: str) -> Test:
    """Enough where the cell's number is given too."""
    return lambda cell: compositions.distance(deck.materials.get(cell.material or 0), name) < _NEAR


def is_material(deck: Deck, number: int, name: str) -> bool:
    close = compositions.distance(deck.materials.get(number), name) < _SAME
    return close or labels.has(Labels(deck).of_material(number), name)


def _doubtful(deck: Deck, names: list[tuple[Term, str]], found: list[Cell]) -> list[Cell]:
    """Comments on planes may name only the outermost of many layers. These are the layers left out."""
    own = Labels(deck)
    words = [word for term, word in names if term.kind in ("unknown", "body")]
    by_planes = [
        cell
        for cell in found
        for word in words
        if labels.has(own.of_surfaces(cell), word)
        and not labels.has(f"{own.of_cell(cell)} | {own.of_material(cell.material)}", word)
    ]
    planes = {
        (cell.material, number)
        for cell in by_planes
        for number in Body(deck, cell.region, deck.surfaces).outer
    }
    sure = any(term.kind in ("cell_ref", "ordinal") for term, _ in names)
    return [
        cell
        for cell in (deck.cells.values() if planes and not sure else ())
        if cell not in found
        and any((cell.material, number) in planes for number in Body(deck, cell.region, deck.surfaces).outer)
    ]


def is_matter(cell: Cell) -> bool:
    return (cell.material or 0) > 0 and not cell.is_gas


def _matter(cells: list[Cell]) -> list[Cell]:
    return [cell for cell in cells if is_matter(cell)] or [cell for cell in cells if cell.material]


def _in_order(deck: Deck, cells: list[Cell]) -> list[Cell]:
    """By the distance of their far side from the source."""
    start, placed = origin(deck), boxes(deck)

    def distance(cell: Cell) -> float:
        box = placed.get(cell.number, (math.inf,) * 6)
        return math.hypot(*(max(abs(box[k] - start[k]), abs(box[k + 3] - start[k])) for k in range(3)))

    def gap(cell: Cell) -> float:
        box = placed.get(cell.number, (math.inf,) * 6)
        return math.hypot(*(max(box[k] - start[k], start[k] - box[k + 3], 0) for k in range(3)))

    return sorted(cells, key=lambda cell: (gap(cell), distance(cell)))


def _tests(deck: Deck, term: Term, word: str, narrowed: bool) -> Iterator[Test]:
    """The ways in which a word may name a cell, the surest first."""
    names = Labels(deck)
    if term.kind in ("cell_ref", "mat_ref"):
        yield lambda cell: (cell.number if term.kind == "cell_ref" else cell.material) in term.value
        return
    if term.kind == "material":
        far = {
            number: compositions.distance(deck.materials.get(number), term.value)
            for number in (0, *deck.materials)
        }
        # A comment on a cell may be older than its material.
        yield lambda cell: far.get(cell.material or 0, 1) < _SAME
        yield lambda cell: labels.has(names.of_material(cell.material), word)
        yield lambda cell: far.get(cell.material or 0, 1) < _SIMILAR and labels.has(names.of_cell(cell), word)
        return
    if term.value == "world" and (edge := world(deck, deck.surfaces)):
        yield lambda cell: bool(edge.outer) and edge.outer <= Body(deck, cell.region, deck.surfaces).outer
        return
    yield lambda cell: is_matter(cell) and labels.has(names.of_cell(cell), word)
    if term.kind == "unknown":
        yield lambda cell: labels.has(names.of_material(cell.material), word)
    yield lambda cell: is_matter(cell) and labels.has(names.of_surfaces(cell), word)
    yield lambda cell: labels.has(names.of_cell(cell), word)
    if term.kind != "body" or term.value == "named":
        yield lambda cell: labels.has(names.of_material(cell.material), word)
    if term.kind == "unknown":
        yield lambda cell: is_matter(cell) and labels.has(names.of_constants(cell), word)
    if term.kind in ("nuclide", "named") and (isotope := nuclide(term.value)):
        yield lambda cell: bool(
            (material := deck.materials.get(cell.material or 0))
            and {(each.z, each.a) for each in material.components} == {isotope}
        )
    if term.kind == "body" and term.value in ("any", "named"):
        if narrowed or term.value == "any":
            yield is_matter
            yield lambda cell: narrowed or bool(cell.material)
    elif term.kind == "body":
        yield lambda cell: is_matter(cell) and term.value in Body(deck, cell.region, deck.surfaces).shapes
        yield lambda cell: term.value in Body(deck, cell.region, deck.surfaces).shapes


def _narrowed(
    step: Step, among: list[T], fits: Callable[[T, Term, str], bool], kind: str, name: Callable[[T], str]
) -> list[T]:
    if several := _each_named(step):
        return list(
            dict.fromkeys(one for each in several for one in _narrowed(each, among, fits, kind, name))
        )
    names, found = _names(step.edit.of), among
    for term, word in sorted(names, key=lambda pair: pair[0].kind == "ordinal"):
        if term.kind == "ordinal":
            found = found[term.value :][:1]
        elif term.kind not in ("each", "count"):
            found = [each for each in found if fits(each, term, word)]
        if not found:
            question = step.which(
                f'No {kind} that this fits is known as "{word}". Which is meant?',
                map(name, among if among[1:] else []),
            )
            question.choices.append(f'ignore "{word}"')
            raise question
    if found[1:] and not _means_all(names):
        listed = [name(each) for each in found]
        every = "all tallies" if kind != "source" else "all sources"
        raise step.which(f"Which {kind} is meant: {_some(listed)}?", [every, *listed])
    _require_count(step, names, len(found))
    return found


def _some(names: Iterable[str]) -> str:
    listed = list(names)
    return ", ".join(listed[:_MOST_LISTED]) + (
        f" or one of {len(listed) - _MOST_LISTED} more" if listed[_MOST_LISTED:] else ""
    )


def sources(step: Step) -> list[int]:
    if not step.deck.sources:
        raise UnclearError("The deck has no source. Mend it first.")

    def fits(at: int, term: Term, word: str) -> bool:
        kinds = {kind.kind for deck in (step.original, step.deck) if (kind := deck.sources[at].particle)}
        return (
            term.kind in ("source", "pointlike")
            or term.value == "spectrum"
            or bool(kinds & set(particles(f"{word} ion")))
        )

    ordinals = ("first", "second", "third", "fourth")
    among = list(range(len(step.deck.sources)))
    return _narrowed(step, among, fits, "source", lambda at: f"{ordinals[at] if at < 4 else 'last'} source")


def tallies(step: Step, among: list[int]) -> list[int]:
    deck = step.deck
    if "gshow" not in step.edit.of.lower():
        among = [at for at in among if not deck.tallies[at].is_drawing] or among
    if not among:
        raise UnclearError("No tally of this deck has such a setting. Which is meant?")
    # "The dose tally" is a [T-Deposit], unless another one has the word in its name.
    return _narrowed(
        step,
        among,
        lambda at, term, word: _is_tally(deck.tallies[at], term, word),
        "tally",
        lambda at: tally_name(deck.tallies[at]),
    )


def held(given: Step, find: Callable[[Step], list[int]], every: Iterable[int]) -> list[int]:
    """What a hold names. A name that fits several things holds them all."""
    if not given.edit.of:
        return list(every)
    try:
        return find(given.naming(" and ".join(f"all {each}" for each in given.edit.of.split(" and "))))
    except UnclearError:
        if any(term.kind in ("unknown", "path") for term in lexed(given.edit.of).terms):
            raise
        return list(every)


def held_tallies(given: Step) -> list[int]:
    every = list(range(len(given.deck.tallies)))
    return held(given, lambda each: tallies(each, every), every)


def _is_tally(tally: TallySpec, term: Term, word: str) -> bool:
    files = [file.text for file in tally.files]
    if term.kind == "path":
        return word in files
    if term.kind == "located":
        thin = (mesh for letter, mesh in tally.meshes.items() if letter in "xyz" and mesh.bins < 2)
        ends = ((mesh.low, mesh.high) for mesh in thin if not mesh.low < 0 < mesh.high)
        return any(min(map(abs, pair)) - 1e-6 <= term.value <= max(map(abs, pair)) + 1e-6 for pair in ends)
    title = given.value.text if (given := tally.settings.get("title")) else ""
    if labels.has(" | ".join([title, *files]), word):
        return True
    if term.kind == "particle":
        return any(scores(tally, kind) for kind in particles(word))
    if term.kind == "cell_ref":
        return all(any(number in cells for cells, _ in tally.cells) for number in term.value)
    maps = [axis for axis in tally.axes if axis in ("xy", "xz", "yz", "rz")]
    profile = any(axis in ("x", "y", "z", "r") for axis in tally.axes)
    meanings = {
        "any": True,
        "spectrum": "eng" in tally.axes,
        "map": bool(maps),
        "profile": profile or bool(maps),
    }
    return term.kind == "tally" and meanings.get(term.value, term.value in (tally.kind, *maps))
