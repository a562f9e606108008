"""Wishes that something follow the other edits: "so that the mesh covers the slab", "update the volume"."""

from functools import reduce

from deckwright.phits import Deck
from deckwright.phits.geometry.solids import Box, is_finite, join
from deckwright.phits.syntax.expressions import number
from deckwright.request.ranges import tidy
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import consequences, grids, meshes, naming, volumes
from deckwright.transport.edit.bodies import beam_of, boxes, same
from deckwright.transport.edit.step import Step

_HEADROOM = 1.05
_WHY = "to cover what the instruction names"


def cover(step: Step) -> None:
    """Most ranges have followed already. Those that have not are extended now, and none is cut."""
    edit, deck = step.edit, step.deck
    every = [at for at, tally in enumerate(deck.tallies) if tally.meshes]
    chosen = naming.tallies(step.naming(f"all {edit.of}"), every)
    top, faster = _top(deck), _top(deck) != _top(step.original)
    energy = edit.axis == "e" or (faster and not (edit.axis or edit.value))
    box, letters = _wanted(step) if edit.axis != "e" else (None, "")
    found = False
    for at in chosen:
        tally = deck.tallies[at]
        if energy and top and "e" in tally.meshes and not tally.settings.number("eng2let"):
            found, edges = True, meshes.stated_edges(tally.meshes["e"])
            if edges[-1] < top:
                _extend(step, at, "e", [*edges[:-1], tidy(_HEADROOM * top, 4)])
        for letter in grids.letters_of(tally) if box else ():
            named = letter in letters or (letter == "r" and {"x", "y"} <= {*letters})
            if box and named and (letter == edit.axis or tally.meshes[letter].bins > 1):
                found, edges = True, meshes.stated_edges(tally.meshes[letter])
                low, high = grids.bounds(box, letter, tally)
                _extend(step, at, letter, [min(edges[0], low), *edges[1:-1], max(edges[-1], high)])
    if not found:
        raise UnclearError(
            "I find no range that this could mean. Give its new ends, or name what it must cover.",
            f'ignore "{edit.quote}"',
        )


def _extend(step: Step, at: int, letter: str, edges: list[float]) -> None:
    old = meshes.stated_edges(step.deck.tallies[at].meshes[letter])
    if edges == old:
        return
    name = meshes.title(step.deck, at, letter)
    if (at, letter) in step.pinned:
        raise UnclearError(f"The range given for {name} is too small for that. Which one holds?")
    if step.edit.what == "headroom" and letter != "e":
        raise UnclearError(
            f"Even before, {name} ran only from {old[0]:g} to {old[-1]:g} cm. Give its new range.",
            f'replace "{step.edit.quote}" with "make the mesh cover it"',
        )
    meshes.set_edges(step, at, letter, edges, _WHY)


def _top(deck: Deck) -> float | None:
    found = (
        consequences.whole(deck, each.particle, each.energies)[1]
        for each in deck.sources
        if each.particle and each.energies
    )
    return max(found, default=None)


def _wanted(step: Step) -> tuple[Box | None, str]:
    """The bounds of the body named, or of those that have changed, and the axes that matter."""
    edit = step.edit
    if not (edit.value or volumes.reshaped(step.original, step.deck)):
        return None, ""
    old, new = boxes(step.original), boxes(step.deck)
    cells = [cell for cell in new if old[cell] != new[cell] and naming.is_matter(step.deck.cells[cell])]
    cells = naming.cells(step.naming(str(edit.value)), by_material=True) if edit.value else cells
    if not cells or not all(cell in new and is_finite(new[cell]) for cell in cells):
        raise UnclearError("I find no bounds for the mesh to cover. Give its new ends.")
    before, after = (reduce(join, (each[cell] for cell in cells)) for each in (old, new))
    changed = [k for k in range(3) if not (same(before[k], after[k]) and same(before[k + 3], after[k + 3]))]
    if edit.axis == "beam" and (beam := beam_of(step.deck)):
        return after, "xyz"[beam.axis]
    return after, edit.axis or "".join("xyz"[k] for k in changed or range(3))


def volume(step: Step) -> None:
    """Stated volumes follow in any case, so this only makes sure that one has."""
    before, after = (
        [number(token) for _, token, _ in volumes.stated(deck)] for deck in (step.original, step.deck)
    )
    if before == after:
        raise UnclearError(
            "No volume that the deck states changes with this edit. One of 1 stands for totals, and stays.",
            f'ignore "{step.edit.quote}"',
        )
