"""That what an instruction holds fixed is as it was, once all of its edits are made."""

from collections.abc import Callable
from dataclasses import replace

from deckwright.phits import Deck
from deckwright.phits.meaning import differences
from deckwright.phits.model.meshes import Mesh
from deckwright.phits.model.sources import Source
from deckwright.request.ranges import tidy
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.edit import compositions, meshes, naming, sizes
from deckwright.transport.edit.step import Step, tally_subject

_COUNTS = {"histories": ("maxcas", "maxbch"), "batches": ("maxbch",), "batch_size": ("maxcas",)}
_RECTANGULAR = (2, 5)  # s-types; in others, x1 and y1 are no ends


def require(step: Step) -> None:
    """`step.edit` is the hold, and `step.deck` the result."""
    what, given = step.edit.what, replace(step, deck=step.original)
    if what in _COUNTS:
        _require_same(step, lambda deck: _count(deck, what))
    elif what in ("tallies", "binning") and step.edit.detail in _OF_MESH:
        _require_meshes(step, given)
    elif what == "tallies":
        _require_tallies(step, given)
    elif what in ("material", "density"):
        for cell in naming.held(given, lambda each: naming.cells(each, by_material=True), given.deck.cells):
            _require_same(step, lambda deck, cell=cell: _of_cell(deck, cell, what))  # type: ignore[misc]
    elif step.edit.part == "source" and what in _OF_SOURCE:
        for at in naming.held(given, naming.sources, range(len(given.deck.sources))):
            _require_same(step, lambda deck, at=at: _OF_SOURCE[what](deck.sources[at]))  # type: ignore[misc]
            if step.edit.detail == "whole":
                _require_source(step, at)
            if what == "energy":
                _require_measure(step, given.deck.sources[at], step.deck.sources[at])
    else:
        sizes.require_kept(step)


def _require_same(step: Step, measure: Callable[[Deck], object]) -> None:
    if measure(step.original) != measure(step.deck):
        raise _broken(step)


def _broken(step: Step) -> UnclearError:
    quote = step.edit.quote
    return UnclearError(f'The other edits go against "{quote}". Which one holds?', f'ignore "{quote}"')


def _count(deck: Deck, what: str) -> float:
    first, *other = (deck.parameters.number(name) or 0 for name in _COUNTS[what])
    return first * next(iter(other), 1)


def _of_cell(deck: Deck, number: int, what: str) -> float | None:
    cell = deck.cells[number]
    return cell.material if what == "material" else tidy(compositions.grams(deck, cell) or 0, 6)


def _require_tallies(step: Step, given: Step) -> None:
    """Volumes, areas and a selected material follow the cells, so they count only if set by keyword."""
    named = naming.held_tallies(given)
    held = {tally_subject(given.deck.tallies[at]) for at in named} if step.edit.detail == "whole" else ()
    counted = {"part", *(each.detail.lower() for each in step.all_edits if each.what == "keyword")}
    for each in differences(given.deck, step.deck) if held else ():
        if each.subject in held and (each.name in counted or each.name.endswith("-type")):
            raise _broken(step)


def _require_meshes(step: Step, given: Step) -> None:
    pairs = [
        (given.deck.tallies[at].meshes[letter], step.deck.tallies[at].meshes[letter])
        for at, letter in meshes.held(step)
    ]
    if step.edit.what == "binning":
        # Where a range changes, it is those bins that are meant. A single one just follows its range.
        pairs = [(old, new) for old, new in pairs if max(old.bins, new.bins) > 1]
        pairs = [(old, new) for old, new in pairs if _ends(old) != _ends(new)] or pairs
    measure = _OF_MESH[step.edit.detail]
    if any(measure(old) != measure(new) for old, new in pairs):
        raise _broken(step)


def _require_source(step: Step, at: int) -> None:
    if any(each.subject == f"source {at + 1}" for each in differences(step.original, step.deck)):
        raise _broken(step)


def _require_measure(step: Step, old: Source, new: Source) -> None:
    """PHITS takes an ion's energy per nucleon, so another ion cannot keep both that and the total."""
    if not (old.particle and new.particle and old.energies) or step.edit.per_nucleon:
        return
    if old.particle.nucleons != new.particle.nucleons:
        each, quote = _energy(old), step.edit.quote
        values = [f"{each[1] * old.particle.nucleons:g} MeV in total", f"{each[1]:g} MeV per nucleon"]
        raise UnclearError(
            f"With {new.particle.name}, the energy per nucleon and the total cannot both stay. What is it?",
            *(
                f'replace "{quote}" with "set the energy to {value}"'
                for value in values
                if each[0] == each[1]
            ),
        )


def _energy(source: Source) -> tuple[float, float]:
    mean = source.settings.number("eg0") if source.settings.choice("e-type") == 2 else None
    return (mean, mean) if mean else source.energies or (0, 0)


def _place(source: Source) -> list[float]:
    ends = "01" if source.settings.choice("s-type") in _RECTANGULAR else "0"
    keys = ([f"x{end}" for end in ends], [f"y{end}" for end in ends], ["z0", "z1"])
    return [round(sum(source.settings.number(key) or 0 for key in axis), 9) for axis in keys]


def _ends(mesh: Mesh) -> tuple[float, float]:
    return tidy(mesh.low), tidy(mesh.high)


def _width(mesh: Mesh) -> tuple[float, bool]:
    return tidy((mesh.high - mesh.low) / (mesh.bins or 1), 5), mesh.logarithmic


_OF_MESH: dict[str, Callable[[Mesh], object]] = {
    "range": _ends,
    "low": lambda mesh: _ends(mesh)[0],
    "high": lambda mesh: _ends(mesh)[1],
    "bins": lambda mesh: mesh.bins,
    "bin_width": _width,
    "resolution": _width,
}
_OF_SOURCE: dict[str, Callable[[Source], object]] = {
    "energy": _energy,
    "particle": lambda source: source.settings.choice("proj"),
    "position": _place,
    "direction": lambda source: [source.settings.choice(key) for key in ("dir", "phi", "dom")],
}
