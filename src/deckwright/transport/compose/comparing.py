"""Where a deck differs from what code read of the request. What the request leaves open is always right."""

import math
import re
from collections.abc import Iterator
from typing import Any

from deckwright import resources
from deckwright.phits import Deck, catalog
from deckwright.phits.model.meshes import Mesh
from deckwright.phits.model.particles import nuclide, particle
from deckwright.phits.model.tallies import TallySpec
from deckwright.transport import deck_files, materials, particles
from deckwright.transport.compose.expected import Expected, knowledge
from deckwright.transport.compose.outline import ANY_TALLY, Outline
from deckwright.transport.compose.trace import Fault
from deckwright.transport.decks.quantities import interaction
from deckwright.transport.materials import Substance
from deckwright.transport.spec import LETTERS, Axis, Observable

# A part that is absent weighs more than any that is merely wrong, so that adding it is progress.
ABSENT = 20
_MAIN_SHARE = 0.05  # by mass; lesser elements may be left out
_STATED, _TYPICAL = 0.01, 0.15  # how near a value must be
_UNITS = {"dose": "Gy", "energy_deposit": "MeV", "track_length": "cm", "fluence": "1/cm²"}
_AVOGADRO, _DEUTERIUM = 0.602214, 2.014  # in 10²⁴ a mole, and g a mole

# What is wrong, and the keywords that it concerns.
Wrong = Iterator[tuple[str, tuple[str, ...]]]


def faults(outline: Outline, expected: Expected) -> list[Fault]:
    found = [*_run(outline, expected), *_source(outline, expected), *_features(outline, expected)]
    for substance, stated in expected.substances:
        found += _matter(outline, substance, stated)
    return found + ([] if "observable" in expected.unsettled else tally_faults(outline, expected))


def unasked(deck: Deck, expected: Expected) -> Iterator[str]:
    """What changes every result, and only words that code did not read can have asked for."""
    for block in (each.settings for each in (*deck.sources, *deck.tallies)):  # type: ignore[attr-defined]
        for name in ("totfact", "wgt", "factor"):
            if (given := block.get(name)) and given.number != 1:
                yield f"The deck scales results by {name} = {given.value.text}. Was that asked for?"
    for source in deck.sources if deck.sources[1:] else ():
        if source.particle and expected.particle and not _is(source.particle.name, expected.particle.phits):
            yield f"A further source emits {source.particle.name}. Was that asked for?"


def _fault(code: str, text: str, lines: list[int], *additions: str, weight: int = 1) -> Fault:
    return Fault(kind="request", code=code, text=text, lines=lines, additions=list(additions), weight=weight)


def _run(outline: Outline, expected: Expected) -> Iterator[Fault]:
    deck = outline.deck
    if deck.icntl:
        text = f"With icntl = {deck.icntl} the run is not the plain transport that was asked for. Use 0."
        yield _fault("mode", text, outline.keywords(deck.parameters, "icntl"))
    if expected.histories and deck_files.histories(deck) != expected.histories:
        text = f"The request has {expected.histories} histories, which maxcas × maxbch must equal."
        yield _fault("histories", text, outline.keywords(deck.parameters, "maxcas", "maxbch"), "Parameters")
    if not deck_files.tally_files(deck):
        yield _fault("no-tally", "The deck scores nothing. Add a tally.", [], ANY_TALLY, weight=ABSENT)


def _is(word: str, wanted: str) -> bool:
    one, other = particle(word), particle(wanted)
    same_nucleus = nuclide(word) == nuclide(wanted) or word.isdecimal()
    alike = one and other and (one.kind, one.nucleons) == (other.kind, other.nucleons)
    return bool(one and alike and (one.kind != "nucleus" or same_nucleus))


def _source(outline: Outline, expected: Expected) -> Iterator[Fault]:
    if not (wanted := expected.particle):
        return
    every = outline.deck.sources
    if not every:
        yield _fault("source", f"No source emits {wanted.plural}.", [], "Source", weight=ABSENT)
        return
    own = [source for source in every if source.particle and _is(source.particle.name, wanted.phits)]
    if not own:
        lines = outline.keywords(every[0].settings, "proj")
        yield _fault("source", f"The request has {wanted.plural}: proj = {wanted.phits}.", lines)
    if not (emission := expected.emission):
        return
    strongest = max(zip(emission.weights, emission.energies, strict=False))[1]
    spans = [source.energies for source in own or every]
    # A spectrum that the deck does not spell out, such as a nuclide's, cannot be compared.
    unspelt = any(not each.energies and each.settings.get("e-type") for each in own or every)
    if not (unspelt or any(s and s[0] * (1 - _STATED) <= strongest <= s[1] * (1 + _STATED) for s in spans)):
        unit = "MeV per nucleon" if wanted.nucleons > 1 else "MeV"
        lines = outline.keywords((own or every)[0].settings, "e0", "e-type", "ne")
        yield _fault("energy", f"The source must emit at {strongest:.6g} {unit}.", lines)


def needs(code: str, words: str) -> list[Any]:
    """What a deck must hold for the words of this refusal."""
    return [
        need for need in knowledge("beyond")[code].get("needs", ()) if re.search(need["words"], words, re.I)
    ]


def _features(outline: Outline, expected: Expected) -> Iterator[Fault]:
    deck = outline.deck
    needed = {str(need): (need, words) for code, words in expected.beyond for need in needs(code, words)}
    for need, words in needed.values():
        lines: list[int] = []
        if names := need.get("sections"):
            held, additions = any(map(deck.named, names)), names
        elif names := need.get("surfaces"):
            # The sphere around the world is no body's shape.
            bodies = [number for number, cell in deck.cells.items() if (cell.material or 0) > 0]
            held = any(surface.symbol in names for surface in outline.surfaces(bodies))
            lines, additions = outline.cells(bodies), ["Surface"]
        else:
            names, additions = need["keywords"], [ANY_TALLY]
            held = any(tally.settings.get(name) for tally in deck.tallies for name in names)
            lines = [line for tally in deck.tallies for line in outline.section(tally.settings.section)]
        if not held:
            text = f'For "{words}" the deck needs {" or ".join(names)}.'
            yield _fault("feature", text, lines, *additions, weight=ABSENT)


def _matter(outline: Outline, substance: Substance, stated: bool) -> Iterator[Fault]:
    deck = outline.deck
    shares = {(nuclide(materials.nuclide(s)) or (0, 0))[0]: w for s, w in substance.mass_fractions.items()}
    main = {z for z, share in shares.items() if share > _MAIN_SHARE}
    made = {n for n, each in deck.materials.items() if main <= {part.z for part in each.components}}
    filled = [cell for cell in deck.cells.values() if (cell.material or 0) > 0]
    cells = [cell for cell in filled if cell.material in made]
    lines = [line for cell in cells or filled for line in outline.statement(cell.token)]
    if not cells:
        text = f"No cell is filled with {substance.name} ({composition(substance)})."
        yield _fault("material", text, lines + outline.named("Material"), "Material", "Cell", weight=2)
        return
    weights = {
        each.get("symbol"): each.get("weight")
        for each in resources.catalog("transport/materials")["entries"].values()
    }
    weights["D"] = _DEUTERIUM
    moles = sum(share / weights[symbol] for symbol, share in substance.mass_fractions.items())
    atoms = _AVOGADRO * substance.density * moles
    ratios = [d / (atoms if d > 0 else -substance.density) for cell in cells if (d := cell.density)]
    if not any(abs(ratio - 1) <= (_STATED if stated else _TYPICAL) for ratio in ratios):
        yield _fault("density", f"The density of {substance.name} is {-substance.density:g} (g/cm3).", lines)


def composition(substance: Substance) -> str:
    """As on a material's card."""
    sign = -1 if substance.by_mass else 1
    return " ".join(f"{materials.nuclide(symbol)} {sign * share:.6g}" for symbol, share in substance.amounts)


def rule(wanted: Observable) -> Any:
    return resources.catalog("transport/observables")["quantities"][wanted.quantity]


def tally_faults(outline: Outline, expected: Expected) -> list[Fault]:
    """Each observable is compared with the tally that comes nearest."""
    tallies = [tally for tally in outline.deck.tallies if not tally.is_drawing]
    nearest = {
        at: min(((list(_wrong(t, wanted, outline.deck)), t) for t in alike), key=lambda pair: len(pair[0]))
        for at, wanted in enumerate(expected.observables)
        if (alike := [t for t in tallies if t.kind in knowledge("scored_by")[wanted.quantity]])
    }
    spare = [tally for tally in tallies if not any(tally is taken for _, taken in nearest.values())]
    found = []
    for at, wanted in enumerate(expected.observables):
        title = rule(wanted).get("noun", rule(wanted)["title"].lower())
        if at not in nearest:
            kinds = " or ".join(f"[{kind}]" for kind in knowledge("scored_by")[wanted.quantity])
            lines = [line for tally in spare for line in outline.section(tally.settings.section)]
            found.append(_fault("tally", f"No {kinds} scores the {title}.", lines, ANY_TALLY, weight=ABSENT))
            continue
        wrong, tally = nearest[at]
        found += [
            _fault(
                "tally",
                f"For the {title}, [{tally.kind}] needs {what}.",
                outline.keywords(tally.settings, *keys),
            )
            for what, keys in wrong
        ]
    return found


def _wrong(tally: TallySpec, wanted: Observable, deck: Deck) -> Wrong:
    settings = tally.settings
    cells = [cell for cell in deck.cells.values() if any(cell.number in listed for listed, _ in tally.cells)]
    if rule(wanted).get("matter") and cells and not any((c.material or 0) > 0 or c.filled for c in cells):
        yield "a cell that holds matter", ("reg",)
    outputs = knowledge("scored_by")[wanted.quantity][tally.kind]
    if wanted.direction and settings.choice("mesh") != "reg":
        outputs = [output for output in outputs if f"{wanted.direction[0]}-" in output]
    if wanted.interaction and tally.kind == "T-Interact":
        outputs = [interaction(wanted)[key] for key in ("output", "ions") if key in interaction(wanted)]
    if outputs and settings.choice("output") not in outputs:
        yield f"output = {outputs[0]}", ("output", "unit")
    if (codes := fitting_units(tally.kind, wanted)) and settings.choice("unit") not in codes:
        yield f"unit = {codes[0]} ({settings.type.units[codes[0]].unit})", ("unit",)
    apart = [group.members[0] for group in tally.particles if len(group.members) == 1 and not group.excluded]
    if wanted.quantity in ("ambient_dose", "effective_dose"):
        if not settings.get("multiplier"):
            yield "a multiplier with dose coefficients", ("multiplier",)
    elif tally.kind != "T-Yield":
        names = [found.phits for name in wanted.particles if (found := particles.find(name))]
        if not all(any(_is(word, name) for word in apart) for name in names):
            yield f"part = {' '.join(names)}", ("part",)
    if wanted.quantity == "uncollided_fluence" and not any(
        s.name.startswith("ctmax") for s in settings.entries
    ):
        yield "a [Counter] of collisions, and ctmax(1) = 0", ("ctmax(1)",)
    for axis in wanted.by:
        yield from _binning(tally, axis)
    if window := wanted.energy_range_mev:
        mesh = tally.meshes.get("e")
        if not (mesh and _near(mesh.low, window[0] or None) and _near(mesh.high, window[1])):
            yield f"energies from {window[0]:g}" + (f" to {window[1]:g}" if window[1] else ""), ("e-type",)


def fitting_units(kind: str, wanted: Observable) -> list[int]:
    """The codes that agree with all that the request says of the unit."""
    if wanted.quantity == "let_spectrum":
        tables = rule(wanted)["volume"]["units"].values()
        stated = {wanted.let_weight, wanted.let_form} - {None}
        return [code for table in tables for key, (code, _) in table.items() if stated <= set(key.split())]
    has_totals = kind in ("T-Deposit", "T-Product", "T-Yield")
    return [
        code
        for code, unit in catalog.sections()[kind.lower()].units.items()
        if unit.unit.startswith(_UNITS.get(wanted.quantity, ""))
        and (unit.output == "deposit") == (wanted.quantity == "pulse_height")
        and (not wanted.per or unit.output or ("/MeV" in unit.unit) == (wanted.per == "MeV"))
        and (not wanted.per or unit.output or ("lethargy" in unit.quantity) == (wanted.per == "lethargy"))
        and (wanted.density is None or not has_totals or unit.per_volume == wanted.density)
    ]


def _binning(tally: TallySpec, axis: Axis) -> Wrong:
    spectral, letter = axis.along in ("energy", "let"), LETTERS[axis.along]
    if spectral:
        name = {"energy": "eng", "let": "let"}[axis.along]
        if not any(name in each for each in tally.axes):
            yield f"axis = {name}", ("axis",)
        letters = [letter]
    elif axis.along == "radius" and tally.settings.choice("mesh") == "reg":
        return  # spherical shells are cells
    else:
        # A model lays out the problem as it likes, so depth may run along any axis.
        shown = "".join(each for each in tally.axes if re.fullmatch("[xyzr]{1,2}", each))
        letters = [each for each in "xyzr" if each in shown and each in tally.meshes]
        if not letters:
            yield f"bins in {axis.along}, with mesh = r-z or xyz and axis = {letter}", ("mesh", "reg", "axis")
            return
    if not any(each in tally.meshes and _fits(tally.meshes[each], axis) for each in letters):
        stated = axis.model_dump(exclude={"along"}, exclude_none=True)
        values = ", ".join(f"{key} {value}" for key, value in stated.items())
        yield (
            f"bins in {axis.along}{' with ' * bool(values)}{values}",
            tuple(f"{each}-type" for each in letters),
        )


def _near(found: float, wanted: float | None) -> bool:
    return wanted is None or math.isclose(found, wanted, rel_tol=1e-4, abs_tol=1e-12)


def _fits(mesh: Mesh, axis: Axis) -> bool:
    origin = mesh.low - (axis.low or 0) if axis.along == "depth" else 0
    spaced = mesh.listed or not axis.scale or mesh.logarithmic == (axis.scale == "log")
    return (
        bool(spaced)
        and _near(mesh.low - origin, axis.low)
        and _near(mesh.high - origin, axis.high)
        and _near(mesh.bins, axis.bins)
        and _near((mesh.high - mesh.low) / max(1, mesh.bins), axis.width)
    )
