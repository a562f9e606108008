"""A transport spec as people read it, at approval and in the report."""

from collections.abc import Iterator

from deckwright.request.questions import Objections
from deckwright.study.domain import Row
from deckwright.study.engine_names import TITLES
from deckwright.transport.decks.bins import UNITS, Bins
from deckwright.transport.decks.emission import Emission
from deckwright.transport.decks.layout import Cell
from deckwright.transport.decks.problem import Problem, pose
from deckwright.transport.decks.tallies import Tally
from deckwright.transport.materials import Substance
from deckwright.transport.spec import LETTERS, Body, Source, Spec

_MOST_LINES = 6


def describe(spec: Spec) -> list[Row]:
    """While a question is open, only what was stated is shown, since nothing follows from it yet."""
    rows = [Row("deck", "Deck", spec.deck or "")]
    rows += [Row("edits", "Edit", edit.in_words) for edit in spec.edits]
    rows += [Row("seed", "Seed", str(spec.seed))] if spec.deck and spec.seed else []
    if spec.source:
        problem = pose(spec, Objections())
        rows += _source(spec.source, problem)
        rows += _derived(problem) if problem else _stated(spec)
        rows += [Row("histories", "Histories", f"{spec.histories:,}"), Row("seed", "Seed", str(spec.seed))]
    engine = TITLES[spec.engine] + ("" if spec.engine == "phits" else ", running the PHITS deck")
    rows += [Row("engine", "Engine", engine), Row("output", "Output name", spec.output)]
    return [row for row in rows if row.text]


def _source(source: Source, problem: Problem | None) -> Iterator[Row]:
    yield Row("source.particle", "Particle", source.particle)
    unit = "MeV per nucleon" if source.per_nucleon else "MeV"
    if source.named:
        yield Row("source.named", "Spectrum", source.named + (_emitted(problem.emission) if problem else ""))
    elif source.histogram:
        edges = source.histogram.edges_mev
        yield Row(
            "source.histogram", "Spectrum", f"{len(edges) - 1} bins, {edges[0]:g} to {edges[-1]:g} {unit}"
        )
    elif source.lines:
        total = sum(line.weight for line in source.lines)
        lines = [f"{line.energy_mev:g} {unit} ({100 * line.weight / total:.3g}%)" for line in source.lines]
        more = [f"and {len(lines) - _MOST_LINES} more"] if len(lines) > _MOST_LINES else []
        yield Row("source.lines", "Lines", ", ".join(lines[:_MOST_LINES] + more))
    else:
        text = f"{source.energy_mev:g} {unit}"
        if problem and problem.emission.particle.nucleons > 1 and not source.per_nucleon:
            text += f" in all, {problem.emission.energies[0]:g} MeV per nucleon"
        spread = f", Gaussian with FWHM {source.energy_fwhm_mev:g} {unit}" if source.energy_fwhm_mev else ""
        yield Row("source.energy_mev", "Energy", text + spread)
    yield Row("source.shape", "Beam" if source.shape != "isotropic" else "Source", _shape(source))
    if position := (problem.layout.start if problem else source.position_cm):
        yield Row("source.position_cm", "Starts at", f"{_position(position)} cm")
    emitted = f", so {problem.emission.per_second or 0:.4g} particles a second" if problem else ""
    if source.activity_bq:
        yield Row("source.activity_bq", "Activity", f"{source.activity_bq:g} Bq{emitted}")
    elif source.current_a:
        yield Row("source.current_a", "Current", f"{source.current_a:g} A{emitted}")
    elif source.particles_per_s:
        yield Row("source.particles_per_s", "Strength", f"{source.particles_per_s:g} particles a second")


def _emitted(emission: Emission) -> str:
    if emission.continuous:
        return ", Watt spectrum; a history is one neutron"
    low, high = (energy * emission.particle.nucleons for energy in emission.span)
    lines = f"{len(emission.energies)} lines from {low:.4g} to" if low < high else "a line at"
    return f", {lines} {high:.4g} MeV; a history is one of the {sum(emission.weights):.3g} emitted in a decay"


def _shape(source: Source) -> str:
    return {
        "pencil": "pencil, along +z",
        "disc": "disc of radius {radius_cm:g} cm, along +z",
        "rectangle": "rectangle of {width_cm:g} × {height_cm:g} cm, along +z",
        "gaussian": "Gaussian with FWHM {fwhm_cm:g} cm, along +z",
        "cone": "cone of half-angle {half_angle_deg:g}° from a point, about +z",
        "isotropic": "isotropic point",
    }[source.shape].format(**vars(source))


def _stated(spec: Spec) -> Iterator[Row]:
    for at, body in enumerate(spec.bodies):
        sizes = [
            f"{name[:-3].replace('_', ' ')} {size:g} cm"
            for name, size in body
            if name.endswith("_cm") and size
        ]
        yield Row(
            f"bodies.{at}", "Body", f"{body.name}: {body.material.name} {body.shape}, {', '.join(sizes)}"
        )
    yield Row("surroundings", "Surroundings", spec.surroundings.name)
    for at, observable in enumerate(spec.observables):
        by = " and ".join(axis.along for axis in observable.by)
        yield Row(f"observables.{at}", "Score", observable.quantity.replace("_", " ") + (by and f" by {by}"))


def _derived(problem: Problem) -> Iterator[Row]:
    layout = problem.layout
    for at, body in enumerate(problem.spec.bodies):
        yield Row(f"bodies.{at}", "Body", _body(body, layout.bodies[body.name]))
    edge = f"out to {layout.world.solid.radius:g} cm from the origin"
    yield Row("surroundings", "Surroundings", f"{_substance(layout.world.substance)}, {edge}")
    for at, tally in enumerate(problem.tallies):
        yield Row(f"observables.{at}", "Score", "\n".join(_tally(tally, problem)))


def _body(body: Body, cell: Cell) -> str:
    solid = cell.solid
    x, y, z = (2 * half for half in solid.half)
    size = {
        "box": f"{x:g} × {y:g} × {z:g} cm",
        "cylinder": f"radius {x / 2:g} cm, length {z:g} cm",
        "sphere": f"radius {x / 2:g} cm",
    }[solid.shape]
    if body.inner_radius_cm:
        size += f", inner radius {body.inner_radius_cm:g} cm"
    shape = f"casing of {body.thickness_cm:g} cm, outer" if body.shape == "casing" else f"{body.shape},"
    where = f"z = {round(solid.front, 10) + 0:g} to {round(solid.back, 10) + 0:g} cm"
    if any(solid.centre[:2]):
        where = f"centred at {_position(solid.centre)} cm"
    filling = _substance(cell.substance)
    name = "" if filling.startswith(f"{body.name} at") else f"{body.name}: "
    return f"{name}{filling}\n{shape} {size}; {where}"


def _substance(substance: Substance | None) -> str:
    if substance is None:
        return "vacuum"
    recipe = ""
    if substance.mixed:
        recipe = (
            f" ({', '.join(f'{100 * share:.3g}% {symbol}' for symbol, share in substance.amounts)} by mass)"
        )
    return f"{substance.name}{recipe} at {substance.density:g} g/cm³"


def _tally(tally: Tally, problem: Problem) -> Iterator[str]:
    site = tally.site
    yield f"{tally.title} [{tally.unit_label}]"
    for along in tally.measure.space:
        if found := (site.grid.bins[LETTERS[along]] if site.grid else site.radii):
            yield _bins(along, found, site.depth_origin if along == "depth" else 0)
    if tally.spectrum and (axis := tally.measure.spectrum):
        yield _bins(axis.along, tally.spectrum, 0)
    if blur := tally.wanted.resolution:
        yield f"resolution {blur.fwhm_percent:g}% FWHM at {blur.at_mev:g} MeV"
    if site.surface and not tally.wanted.direction:
        both = site.grid or all(each.leaves == each.enters for each in tally.crossings(problem.layout))
        yield "crossings in both directions" if both else "outward crossings only"
    if tally.wanted.quantity == "production":
        yield f"made in {tally.output} processes"


def _bins(along: str, bins: Bins, origin: float) -> str:
    unit, low, high = UNITS[along], round(bins.low - origin, 12) + 0, bins.high - origin
    kind = (
        "logarithmic bins"
        if bins.log
        else f"bins of {bins.edges[1] - bins.low if bins.listed else bins.width:g} {unit}"
    )
    return f"by {'LET' if along == 'let' else along}: {bins.count:,} {kind}, {low:g} to {high:g} {unit}"


def _position(position: tuple[float, float, float]) -> str:
    return f"({', '.join(f'{value + 0:g}' for value in position)})"
