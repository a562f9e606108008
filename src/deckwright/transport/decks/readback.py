"""A written deck, read back and compared with its spec.

It shares no table with the writer: meanings come from the PHITS catalog, and places from the parsed cells.
"""

import math
import re
from collections.abc import Iterator

import numpy as np

from deckwright.phits import Deck, Geometry
from deckwright.phits.model.particles import particle
from deckwright.phits.model.tallies import TallySpec
from deckwright.transport import particles
from deckwright.transport.spec import LETTERS, Axis, Observable, Source, Spec

_FLUENCES = {("T-Track", None), ("T-Cross", "flux")}
_TALLIES: dict[str, set[tuple[str, str | None]]] = {
    "fluence": _FLUENCES,
    "uncollided_fluence": _FLUENCES,
    "ambient_dose": _FLUENCES,
    "effective_dose": _FLUENCES,
    "track_length": {("T-Track", None)},
    "surface_flux": {("T-Cross", "flux")},
    "surface_current": {("T-Cross", output) for output in ("current", "f-curr", "b-curr")},
    "energy_deposit": {("T-Deposit", "dose")},
    "dose": {("T-Deposit", "dose")},
    "pulse_height": {("T-Deposit", "deposit")},
    "let_spectrum": {("T-LET", None)},
    "production": {("T-Product", output) for output in ("nuclear", "atomic", "decay")},
}
# What the catalog's description of the unit must say.
_UNITS = {"dose": "^Gy$", "energy_deposit": "^MeV", "track_length": "^cm$", "fluence": "^1/cm²"}
_LET_FORMS = {
    "per_bin": "in each bin",
    "per_kev_um": "(per|and) LET",
    "per_log": "ln LET",
    "normalised": "^L·",
}
_COEFFICIENTS = {
    ("ambient_dose", None): -200,
    ("effective_dose", "AP"): -202,
    ("effective_dose", "ISO"): -203,
}

Claims = Iterator[tuple[bool, str]]


def differences(deck: Deck, spec: Spec) -> list[str]:
    if len(deck.tallies) != len(spec.observables) or len(deck.sources) != 1 or not spec.source:
        return ["it does not have one source, and one tally for each observable."]
    geometry = Geometry(deck)
    found = [
        what for holds, what in (*_run(deck, spec, spec.source), *_bodies(deck, spec, geometry)) if not holds
    ]
    for tally, wanted in zip(deck.tallies, spec.observables, strict=True):
        claims = (
            *_quantity(tally, wanted, deck),
            *_unit(tally, wanted),
            *_place(tally, wanted, spec, geometry),
        )
        found += [f"{what} of the {wanted.quantity.replace('_', ' ')}" for holds, what in claims if not holds]
    return [f"the {what} is not what the spec says." for what in found]


def _close(found: float | None, wanted: float | None, scale: float = 0) -> bool:
    """A value that the spec leaves open is always right."""
    return wanted is None or (
        found is not None and math.isclose(found, wanted, rel_tol=2e-6, abs_tol=1e-9 * scale)
    )


def _kinds(names: list[str]) -> list[tuple[str, int] | None]:
    return [(found.kind, found.nucleons) if (found := particle(name)) else None for name in names]


def _in_phits(names: list[str]) -> list[str]:
    return list(dict.fromkeys(found.phits for name in names if (found := particles.find(name))))


def _run(deck: Deck, spec: Spec, source: Source) -> Claims:
    number, written = deck.parameters.number, deck.sources[0]
    yield (number("maxcas") or 0) * (number("maxbch") or 0) == spec.histories, "number of histories"
    yield number("rseed") == spec.seed, "seed"
    kind = written.particle
    yield _kinds([kind.name if kind else ""]) == _kinds(_in_phits([source.particle])), "source particle"
    stated = [line.energy_mev for line in source.lines or ()] or (
        source.histogram and source.histogram.edges_mev
    )
    if kind and not source.named:
        whole = 1 if source.per_nucleon else kind.nucleons
        low, high = (energy * whole for energy in written.energies or (0, 0))
        yield (
            _close((low + high) / 2, (min(stated) + max(stated)) / 2 if stated else source.energy_mev),
            "energy",
        )
    rate = written.settings.number("totfact")
    is_rate = source.activity_bq or source.current_a or source.particles_per_s
    yield _close(rate, source.particles_per_s if is_rate else 1), "source strength"
    yield not is_rate or written.settings.get("totfact") is not None, "source strength"
    yield (
        (written.settings.choice("dir") == "all") == (source.shape == "isotropic"),
        "direction of the source",
    )


def _bodies(deck: Deck, spec: Spec, geometry: Geometry) -> Claims:
    for number, body in enumerate(spec.bodies, 1):
        low, high = np.reshape(geometry.solids[number].box, (2, 3))
        across = body.radius_cm and 2 * body.radius_cm
        length = None if body.shape == "casing" else body.thickness_cm or body.length_cm or across
        wanted = (body.width_cm or across, body.height_cm or across, length)
        scale = float(np.abs([low, high]).max()) / 100
        yield all(map(_close, high - low, wanted, [scale] * 3)), f"size of {body.name}"
        yield (
            _close(-(deck.cells[number].density or 0), body.material.density_g_cm3),
            f"density of {body.name}",
        )


def _quantity(tally: TallySpec, wanted: Observable, deck: Deck) -> Claims:
    settings = tally.settings
    output = given.word if (given := settings.get("output")) else None
    if wanted.quantity == "interactions":
        # PHITS names a kind by the first letters of its words, and counts nuclear reactions if none is named.
        stems = re.findall(r"ion(?=i[sz])|exc|\b(?!and)[a-z]{3}", (wanted.interaction or "all").lower())
        named = any(stem in (output or "") for stem in stems[:1]) and ("exc" in stems) == (
            "exc" in (output or "")
        )
        yield tally.kind == "T-Interact" and named, "tally or output"
    else:
        yield (tally.kind, output) in _TALLIES[wanted.quantity], "tally or output"
    if wanted.quantity == "surface_current" and settings.choice("mesh") != "reg":
        yield (output or " ")[0] == (wanted.direction or "c")[0], "direction"
    apart = [group.members[0] for group in tally.particles if len(group.members) == 1]
    emitted = [found.name] if (found := deck.sources[0].particle) else []
    asked = _kinds(_in_phits(wanted.particles))
    # What a source's particles deposit through others is theirs too.
    through_others = tally.kind in ("T-Deposit", "T-LET") and apart == ["all"] and asked == _kinds(emitted)
    yield not asked or asked == _kinds(apart) or through_others, "choice of particles"
    counts = any(re.search(r"coll|nucl", line.text) for each in deck.named("Counter") for line in each.lines)
    uncollided = counts and settings.get("ctmax(1)") is not None and settings.number("ctmax(1)") == 0
    yield uncollided == (wanted.quantity == "uncollided_fluence"), "collision counter"
    text = "\n".join(line.text for line in settings.section.lines)
    sets = {int(number) for number in re.findall(r"all\s+\(\s*\S+\s+(-[0-9]+)\s*\)", text)}
    irradiation = wanted.irradiation or ("AP" if wanted.quantity == "effective_dose" else None)
    built_in = _COEFFICIENTS.get((wanted.quantity, irradiation))
    own = bool(sets) and not sets & set(_COEFFICIENTS.values()) and bool(deck.named("Multiplier"))
    yield own if irradiation == "PA" else sets == {built_in} - {None}, "set of dose coefficients"
    blur = wanted.resolution
    fwhm = 235.482 * math.sqrt((settings.number("dfano") or 0) / (blur.at_mev if blur else 1))
    yield _close(fwhm, blur.fwhm_percent if blur else 0), "resolution"


def _unit(tally: TallySpec, wanted: Observable) -> Claims:
    if (unit := tally.unit) is None:
        yield False, "unit"
        return
    yield bool(re.search(_UNITS.get(wanted.quantity, ""), unit.unit)) and "/ns" not in unit.unit, "unit"
    yield unit.unit.endswith("/MeV") == (wanted.per == "MeV"), "unit per energy"
    yield ("lethargy" in unit.quantity) == (wanted.per == "lethargy"), "unit per lethargy"
    if wanted.quantity == "let_spectrum":
        yield bool(re.search("energy|dose", unit.quantity)) == (wanted.let_weight == "dose"), "weighting"
        yield bool(re.search(_LET_FORMS[wanted.let_form or "per_bin"], unit.quantity)), "form"
    if wanted.density is not None:
        rows = reg.rows[1:] if (reg := tally.settings.get("reg")) and tally.kind == "T-Cross" else []
        unit_areas = bool(rows) and all(row.words()[-1].text == "1" for row in rows)
        undone = tally.settings.get("factor") is not None or bool(tally.volumes) or unit_areas
        divided = (unit.per_volume or tally.kind == "T-Cross") and not undone
        yield divided == wanted.density, "division by volume or area"


def _place(tally: TallySpec, wanted: Observable, spec: Spec, geometry: Geometry) -> Claims:
    numbers = [n for n, body in enumerate(spec.bodies, 1) if body.name in (wanted.bodies or [body.name])]
    boxes = [geometry.solids[number].box for number in numbers]
    start = geometry.deck.sources[0].settings.number("z0") or 0
    front, back = min((box[2] for box in boxes), default=start), max((box[5] for box in boxes), default=start)
    scale, z = max(abs(front), abs(back), abs(start)), tally.meshes.get("z")
    cells = {number for numbered, _ in tally.cells for number in numbered}
    radii = [(box[3] - box[0]) / 2 for box in (geometry.solids[n].box for n in cells if n in geometry.solids)]
    for axis in wanted.by:
        if mesh := tally.meshes.get(LETTERS[axis.along]):
            edges = mesh.edges - (front if axis.along == "depth" else 0)
            yield _fits(edges, axis, scale if axis.along == "depth" else 0), f"binning in {axis.along}"
        else:
            shells = axis.along == "radius" and len(radii) >= (axis.bins or 1)
            reached = axis.high is None or np.isclose(radii, axis.high, rtol=1e-6, atol=0).any()
            yield shells and bool(reached), f"binning in {axis.along}"
    if spectra := [axis for axis in wanted.by if axis.along in ("energy", "let")]:
        yield tally.axes == [{"energy": "eng", "let": "let"}[spectra[0].along]], "axis"
    elif z and wanted.by and not {"eng", "let"} & set(tally.axes):
        yield sorted("".join(tally.axes)) == sorted(LETTERS[axis.along] for axis in wanted.by), "axis"
    if wanted.energy_range_mev:
        mesh, (low, high) = tally.meshes.get("e"), wanted.energy_range_mev
        yield mesh is not None and _close(mesh.low, low) and _close(mesh.high, high), "energy window"
    planes = {"entrance": front, "exit": back, "outer": back, None: start if wanted.distance_cm else front}
    if z and (wanted.face or wanted.distance_cm or wanted.depth_cm is not None):
        at = planes[wanted.face] + (wanted.distance_cm or wanted.depth_cm or 0)
        yield z.low - 1e-9 * scale <= at <= z.high + 1e-9 * scale, "position"
    elif wanted.distance_cm:
        radius = planes[wanted.face] + wanted.distance_cm - start
        yield math.isclose(min(radii, default=0), radius, rel_tol=0.011), "position"
    elif not z and "radius" not in [axis.along for axis in wanted.by]:
        yield bool(cells & set(numbers)) and (not wanted.bodies or cells >= set(numbers)), "choice of bodies"
    if (
        wanted.within_cm
        and (radial := tally.meshes.get("r"))
        and not any(a.along == "radius" for a in wanted.by)
    ):
        yield _close(radial.high, wanted.within_cm), "radius about the axis"


def _fits(edges: np.ndarray, axis: Axis, scale: float) -> bool:
    if len(edges) < 2:
        return False
    scale, widths = max(scale, float(np.abs(edges).max())), np.diff(edges)
    rule = np.diff(np.log(edges.clip(1e-300))) if axis.scale == "log" else widths
    return (
        _close(edges[0], axis.low, scale)
        and _close(edges[-1], axis.high, scale)
        and _close(len(widths), axis.bins)
        and _close(widths[0], axis.width, scale)
        and (axis.scale is None or bool(np.allclose(rule[:-1], rule[0], rtol=1e-4)))
    )
