"""Adding a tally in physical terms.

The reader of requests and the tally writer do the work, on a stand-in problem: the deck's source, and one
body that has the bounds of the cells named. Their beam runs along +z, so a grid is then turned to the deck's.
"""

import math
import re
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count, groupby
from pathlib import Path

from deckwright.errors import RefusedError
from deckwright.phits import Deck, Edit
from deckwright.phits.geometry.solids import Box, is_finite, join
from deckwright.phits.model.cells import OUTER_VOID
from deckwright.phits.model.particles import particle
from deckwright.request import ledger
from deckwright.request.answers import Answer
from deckwright.request.questions import Objections
from deckwright.request.ranges import tidy
from deckwright.request.vocabulary import Term, vocabulary
from deckwright.resources import catalog
from deckwright.study.config import Config
from deckwright.study.domain import Planning
from deckwright.study.paths import Study
from deckwright.transport import particles, spec
from deckwright.transport.decks import physics, tallies, writing
from deckwright.transport.decks.bins import Bins
from deckwright.transport.decks.emission import Emission
from deckwright.transport.decks.layout import Layout
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.decks.quantities import Measure
from deckwright.transport.decks.regions import Crossing, Region
from deckwright.transport.decks.solids import Solid
from deckwright.transport.decks.species import Radiation
from deckwright.transport.edit import compositions, labels, naming, reading, volumes
from deckwright.transport.edit.bodies import Beam, Body, beam_of, boxes, origin, world
from deckwright.transport.edit.labels import Labels
from deckwright.transport.edit.step import Step, lines_after, tally_name

_BODY = "target"
_UNKNOWN_ENERGY = 1000.0  # MeV
_ALONG_Z = Beam(2, 1)
_KIND = re.compile(r"\[?\s*\bT ?- ?([a-z]+)\b\s*\]?(?: ?(?:tally|section))?", re.I)


@dataclass(frozen=True)
class _Turned(tallies.Tally):
    letters: str = "xyz"  # the deck's names for the stand-in's axes

    @property
    def axis(self) -> str:
        own = super().axis
        return (
            "".join(sorted(own.translate(str.maketrans("xyz", self.letters))))
            if set(own) <= {*"xyz"}
            else own
        )


@dataclass(frozen=True, kw_only=True)
class _Leaving(tallies.Tally):
    outside: Crossing

    def crossings(self, layout: Layout) -> list[Crossing]:
        return [self.outside]


def add(step: Step) -> None:
    words, name = _without_body(step)
    cells = naming.cells(step.naming(name), by_material=True)
    emission, found = _emission(step), Objections()
    for wanted in _observables(step, _without_kind(words), emission):
        _add(step, wanted, cells, emission, found)
    step.notes += found.notes


def _without_kind(words: str) -> str:
    """A tally's PHITS name stands for its usual quantity, unless the words give one."""
    if not (named := _KIND.search(words)):
        return words
    rest = f"{words[: named.start()]} {words[named.end() :]}"
    stated = any(
        term.kind == "tally" and str(term.value).startswith("T-") for term in naming.lexed(rest).terms
    )
    usual = vocabulary(reading.DOMAIN).own["usual_quantities"].get(named[1].lower(), named[0])
    return rest if stated or "current" in rest.lower() else words.replace(named[0], f" {usual} tally ")


def _require_meant(step: Step, tally: tallies.Tally) -> None:
    kind, words = tally.unit.tally, str(step.edit.value)
    if (named := _KIND.search(words)) and f"t-{named[1].lower()}" != kind.lower():
        raise UnclearError(f"That takes a [{kind}], not a {named[0].strip()}. Which is meant?")
    alike = [
        each
        for each in step.original.tallies
        if tally.axis in each.axes and (each.kind == kind or tally.axis != "reg")
    ]
    if alike and not step.edit.detail:
        raise step.reworded(
            f"{tally_name(alike[0])} is such a tally. Add another? To change it, name its bins or range.",
            " as well",
        )


def _without_body(step: Step) -> tuple[str, str]:
    """The words with "target" in place of the deck's own name for a body, and that name."""
    passage, deck = naming.lexed(str(step.edit.value)), step.original
    names = Labels(deck)
    known = " | ".join(
        f"{names.of_cell(cell)} | {names.of_material(cell.material)}" for cell in deck.cells.values()
    )

    def names_a_body(term: Term) -> bool:
        own = term.kind in ("unknown", "nuclide") and not vocabulary("transport").knows(str(term.value))
        kinds = ("body", "cell_ref", "mat_ref", "material", "ordinal", "each")
        return term.kind in kinds or (own and labels.has(known, passage.quote([term])))

    runs = [list(run) for is_name, run in groupby(passage.terms, names_a_body) if is_name]
    runs = [run for run in runs if {term.kind for term in run} - {"ordinal", "each"}]
    if runs[1:]:
        listed = " and ".join(f'"{passage.quote(run)}"' for run in runs)
        raise UnclearError(
            f'A new tally has one place, and this names {listed}. Add one for each, or say "cells 1 and 2".'
        )
    if not runs:
        return passage.text, ""
    text, run = passage.text, runs[0]
    return f"{text[: run[0].start]}{_BODY}{text[run[-1].end :]}", passage.quote(run)


def _emission(step: Step) -> Emission | None:
    """Of the most energetic source. Nothing if it is read from a file."""
    sources = [each for each in step.deck.sources if each.particle]
    source = max(sources, key=lambda each: (each.energies or (0, math.inf))[1], default=None)
    if not source or not (kind := source.particle):
        return None
    entries = catalog("transport/particles")["entries"]
    key = next((key for key, entry in entries.items() if particle(entry["phits"]) == kind), None)
    own = (
        particles.find(key)
        if key
        else particles.Particle(f"ion-{kind.nucleons}", kind.name, 1, kind.nucleons)
    )
    low, high = source.energies or (0, _UNKNOWN_ENERGY)
    return Emission(own, (high,) if low == high else (low, high)) if own and kind.kind != "other" else None


def _observables(step: Step, words: str, emission: Emission | None) -> list[spec.Observable]:
    from deckwright.transport import domain

    name = emission.particle.plural if emission and particles.find(emission.particle.name) else "protons"
    problem = f"A beam of 100 MeV {name} hits a target, which is a 1 m cube of water."
    planning = Planning(Study("edit"), Config.model_construct(), Path())
    alone, found = (
        ledger.read(problem, [Answer(text=f"Score {text}.")], "transport", domain.read)
        for text in ("the dose", words)
    )
    given = domain.resolve(alone, replace(planning, objections=Objections())).values
    values = domain.resolve(found, planning).values
    for reason in (*found.reasons, *planning.objections.reasons):
        raise RefusedError(reason.code, reason.text)
    for question in (*found.questions, *planning.objections.questions):
        raise UnclearError(
            question.text, *(each for each in question.choices if question.quote and _BODY not in each)
        )
    step.notes += found.notes
    if any(values.get(key) != given.get(key) for key in {*values, *given} - {"observables"}):
        raise UnclearError(
            "That says more than what to score. Make each other change in a sentence of its own."
        )
    return [spec.Observable.model_validate(each | {"bodies": [_BODY]}) for each in values["observables"]]


def _add(
    step: Step, wanted: spec.Observable, cells: list[int], emission: Emission | None, found: Objections
) -> None:
    deck, measure = step.deck, Measure(wanted)
    if not emission and not wanted.particles and measure.rule["particles"] != "all":
        raise UnclearError(
            f"The source is read from a file. Of which particles is the {measure.name} wanted?"
        )
    proton = particles.find("proton")
    assert proton
    emission = emission or Emission(proton, (0, _UNKNOWN_ENERGY))
    placed = bool(
        measure.space or wanted.face or wanted.distance_cm or wanted.within_cm or not measure.in_volume
    )
    placed |= wanted.depth_cm is not None
    beam = beam_of(deck) or _ALONG_Z
    letters = {2: "xyz", 1: "xzy", 0: "zyx"}[beam.axis]
    if beam.axis != 2 and any(axis.along in ("x", "y", "radius") for axis in wanted.by):
        raise RefusedError(
            "no_beam", "Bins across the beam need a beam along z. Ask for bins in depth, or for whole cells."
        )
    layout = _stand_in(deck, cells, beam, letters, placed)
    stand_in = layout.bodies[_BODY]
    assert stand_in.body
    stand_in.name = f"cell{'s' * (len(cells) > 1)} {' '.join(map(str, cells[:8]))}{' ...' * (len(cells) > 8)}"
    source = spec.Source(particle="proton", energy_mev=1)
    problem = spec.Spec.model_construct(
        output="edit", engine="phits", histories=10**9, source=source, bodies=[stand_in.body]
    )
    matter = [each for cell in deck.cells.values() if (each := compositions.substance(deck, cell))]
    tally = tallies.plan(wanted, problem, layout, Radiation(emission, matter), found)
    whole = tally.site.surface and tally.site.regions
    if (
        placed
        and not whole
        and (not beam_of(deck) or (beam != _ALONG_Z and (wanted.direction or not measure.in_volume)))
    ):
        raise RefusedError(
            "no_beam",
            "Depths and faces need a beam along an axis, and crossings one along +z. Ask for whole cells.",
        )
    if (
        len(layout.cells) != 2
        or tally.own_coefficients
        or physics.track_structure([tally])
        or wanted.quantity == "uncollided_fluence"
    ):
        raise RefusedError(
            "needs_more", f"This {measure.name} needs new cells or further sections. Add it by hand."
        )
    tally = _turned(tally, beam, letters)
    _require_meant(step, tally)
    rows = []
    if whole:
        tally = _Leaving(**vars(tally), outside=_outside(deck, cells, tally))
    elif tally.site.regions:
        regions = [Region(f"cell {cell}", replace(stand_in, number=cell), is_body=True) for cell in cells]
        tally = replace(tally, site=replace(tally.site, regions=regions))
        rows = _volume_rows(step, cells) if measure.density else []
    _write(step, tally, layout, rows)
    if tally.spectrum and emission.span == (0, _UNKNOWN_ENERGY):
        step.notes.append(
            f"The deck does not give the source's energies. The new bins end at {tally.spectrum.high:g}."
        )
    if any(each.settings.number("totfact") != 1 for each in deck.sources):
        step.notes.append("The source's totfact multiplies the new tally too, which its label does not say.")


def _stand_in(deck: Deck, cells: list[int], beam: Beam, letters: str, placed: bool) -> Layout:
    solid, start = Solid("box", (1, 1, 1)), (0.0, 0.0, -2.0)
    if placed:
        every = boxes(deck)
        box: Box = reduce(join, (every.get(cell, (math.inf,) * 6) for cell in cells))
        body = Body(deck, deck.cells[cells[0]].region, deck.surfaces)
        shape = next(iter(body.shapes - {"shell"}), None) if not cells[1:] else "box"
        if (
            not is_finite(box)
            or not shape
            or (shape == "cylinder" and body.round and body.round.axis != beam.axis)
        ):
            raise RefusedError(
                "no_grid",
                "A new mesh needs a box, a sphere or a cylinder along the beam. Ask for whole cells.",
            )
        a, b, c = ("xyz".index(letter) for letter in letters)
        half, centre, at = (
            [(box[k + 3] - box[k]) / 2 for k in range(3)],
            [(box[k + 3] + box[k]) / 2 for k in range(3)],
            origin(deck),
        )
        solid = Solid(shape, (half[a], half[b], half[c]), (centre[a], centre[b], beam.sense * centre[c]))  # type: ignore[arg-type]
        start = round(at[a], 1), round(at[b], 1), beam.sense * at[c]
    anywhere = spec.Place(relation="at", centre_cm=solid.centre)
    described = spec.Body(
        name=_BODY, shape="sphere", radius_cm=1, material=spec.Material(name="water"), place=anywhere
    )
    fillings = (compositions.substance(deck, deck.cells[cell]) for cell in cells)
    return Layout(start, [(described, solid, next(filter(None, fillings), None))], None)


def _turned(tally: tallies.Tally, beam: Beam, letters: str) -> tallies.Tally:
    if not (grid := tally.site.grid) or beam == _ALONG_Z:
        return tally
    if "r" in grid.bins and beam.axis != 2:
        raise RefusedError("no_grid", "PHITS has round meshes only along z. Ask for whole cells.")
    bins, z = dict(grid.bins), grid.bins["z"]
    if beam.sense < 0:
        bins["z"] = (
            Bins(-z.high, -z.low, z.count)
            if z.even and not z.listed
            else Bins.of([-edge for edge in z.edges[::-1]])
        )
    renamed = dict(sorted((key.translate(str.maketrans("xyz", letters)), each) for key, each in bins.items()))
    site = replace(
        tally.site, grid=replace(grid, bins=renamed), depth_origin=beam.sense * tally.site.depth_origin
    )
    return _Turned(**vars(replace(tally, site=site)), letters=letters)


def _outside(deck: Deck, cells: list[int], tally: tallies.Tally) -> Crossing:
    """From a body, with what lies in its holes, into every other cell."""
    bodies = {cell: Body(deck, deck.cells[cell].region, deck.surfaces) for cell in boxes(deck)}
    body, edge = bodies.get(cells[0]), world(deck, deck.surfaces)
    if not body or cells[1:] or not body.shapes or tally.wanted.direction or tally.output != "current":
        raise RefusedError(
            "needs_more", "Of a whole surface, I can add only the current that leaves one body."
        )
    if edge and edge.outer & body.outer:
        raise RefusedError(
            "needs_more", "The outer void begins at this surface. Put a void cell around it first."
        )
    within = [cells[0]]
    for cell in within:
        holes = {hole.number for hole in bodies[cell].holes}
        within += [other for other, each in bodies.items() if each.outer & holes and other not in within]
    others = [cell for cell in bodies if cell not in within and deck.cells[cell].material != OUTER_VOID]
    area = volumes.faces(deck, cells[0])[0 if "sphere" in body.shapes else -1]
    return Crossing(f"out of cell {cells[0]}", within, others, 1 if tally.unit.undivided else tidy(area, 7))


def _volume_rows(step: Step, cells: list[int]) -> list[str]:
    """In the tally itself, since an entry of [Volume] would change the other tallies."""
    rows = []
    for cell in cells:
        volume, exact = volumes.true(step.deck, cell)
        rows.append(f"{' ' * 12}{cell}   {volume:.{7 if exact else 4}g}")
        step.notes += [f"The volume of cell {cell} in the new tally is found by sampling."] * (not exact)
    return ["   volume                  $ [cm3]", f"{' ' * 12}reg   vol", *rows]


def _write(step: Step, tally: tallies.Tally, layout: Layout, volume: list[str]) -> None:
    deck = step.deck
    stem = "_".join([tally.wanted.quantity, *(axis.along for axis in tally.wanted.by)])
    taken = {subject for subject, _ in step.touched} | {
        f"tally {file.text}" for each in deck.tallies for file in each.files
    }
    names = (f"{stem}{f'_{n}' * (n > 1)}.out" for n in count(1))
    file = next(name for name in names if f"tally {name}" not in taken)
    text = writing.write_tally(tally, file, layout)
    lines = (re.sub(", with depth 0 at .*", "", text) if isinstance(tally, _Turned) else text).splitlines()
    at = next(
        (at for at, line in enumerate(lines) if line.split()[:1] in (["e-type"], ["l-type"], ["part"])), 0
    )
    lines[at:at] = volume
    # Before a header in the main file, so that no `off`, `qp:` or `q:` hides it.
    headers = [each for each in deck.sections[1:] if each.header.file is deck.files[0]]
    if headers[-1].name == "End" or any(
        line.strip().lower().startswith("q:") for line in deck.files[0].lines()
    ):
        above = Edit.insert_line(headers[-1].header, "")
        edit = replace(above, text="".join(line + above.text for line in [*lines, ""]))
    else:
        end = deck.files[0]
        edit = lines_after(
            replace(headers[-1].header, text="", start=len(end.text), origins=None), ["", *lines]
        )
    step.texts.append(edit)
    step.touched.add((f"tally {file}", ""))
    step.said.append(
        (edit, f"A new [{tally.unit.tally}] writes {file}. {tally.title}, in {tally.unit_label}.")
    )
    step.expected.append(
        lambda after: any(
            file in [name.text for name in each.files] and each.settings.choice("unit") == tally.unit.code
            for each in after.tallies
        )
    )
