"""The figures that a tally gives. Each is derived only where source, matter and tally give it a meaning."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from deckwright.phits.model.transforms import Array
from deckwright.phits.output.axes import Series
from deckwright.phits.output.words import in_words
from deckwright.transport.results import curves
from deckwright.transport.results.curves import Curve, Estimate
from deckwright.transport.results.scene import NOTHING, Beam, Scene
from deckwright.transport.results.scores import Score

MOST_VALUES = 12  # a tally with no more bins than this is given in full
_HEAVY = ("proton", "deuteron", "triton", "3he", "alpha", "nucleus", "muon-", "muon+", "pion-", "pion+")
_MOST_PEAKS = 4
_WEAKEST_LINE = 0.1  # of the strongest


class Figure(NamedTuple):
    name: str  # its column in summary.csv
    label: str
    value: float
    error: float
    unit: str
    tally: str
    at: float | None = None  # where it lies on the axis of the tally's plot


def derive(score: Score, scene: Scene, histories: int) -> list[Figure]:
    found = list(_values(score))
    series, kind = _main_series(score, scene), score.asked.kind
    if series is None or not series.values.any() or scene.deck.icntl != 0:
        return found
    axis, output = series.axes[0].name, score.asked.settings.choice("output")
    if kind == "T-Deposit" and output == "deposit" and axis == "eng" and scene.particle == "photon":
        found += _photopeaks(score, series, scene)
    elif kind == "T-Track" and axis == "r" and score.radii is not None:
        found += _age(score, series, scene, score.radii)
    elif scene.beam and axis == "xyz"[scene.beam.axis] and _is_on_axis(score, scene.beam):
        found += _along_beam(score, series, scene, scene.beam, histories)
    return found


def _values(score: Score) -> Iterator[Figure]:
    every = score.tally.series
    if sum(series.values.size for series in every) > MOST_VALUES:
        return
    rate = score.unit.split(",")[0].endswith(("Sv/h", "Gy/h", "Sv/s", "Gy/s", "Gy/min"))
    name = "dose_rate" if rate else "value"
    for series in every:
        for index in np.ndindex(series.values.shape):
            own = [axis.at(at) for axis, at in zip(series.axes, index, strict=True) if len(axis) > 1]
            shared = {in_words(axis) for axis in every[0].fixed} & {
                in_words(axis) for axis in every[-1].fixed
            }
            places = [place for place in map(in_words, [*own, *series.fixed]) if place not in shared]
            particle = [series.particle] if len({each.particle for each in every}) > 1 else []
            label = f"{score.title}: {', '.join(particle + places)}".removesuffix(": ")
            value, error = float(series.values[index]), float(np.nan_to_num(series.errors[index]))
            yield Figure(name, label, value, abs(value) * error, score.unit, score.file)


def _main_series(score: Score, scene: Scene) -> Series | None:
    """The one curve of all particles, or else of the source's. A tally of many pages has none."""
    for particle in ("all", scene.particle):
        if found := [series for series in score.tally.series if series.particle == particle]:
            single = len(found) == 1 and len(found[0].axes) == 1 and len(found[0].values) > 1
            return found[0] if single and found[0].axes[0].low is not None else None
    return None


def _curve(series: Series, per_width: bool) -> Curve:
    (axis,) = series.axes
    assert axis.low is not None and axis.high is not None
    widths = axis.high - axis.low
    y = series.values / widths if per_width and widths.all() else series.values
    return Curve((axis.low + axis.high) / 2, widths, y, np.abs(y) * np.nan_to_num(series.errors))


def _is_on_axis(score: Score, beam: Beam) -> bool:
    settings, meshes = score.asked.settings, score.asked.meshes
    if settings.get("trcl") or settings.get("*trcl"):
        return False
    if "r" in meshes:
        offset = np.hypot(*(beam.start[:2] - [settings.number("x0") or 0, settings.number("y0") or 0]))
        return bool(meshes["r"].low == 0 and offset <= meshes["r"].high)
    across = [(meshes.get(letter), beam.start[at]) for at, letter in enumerate("xyz") if at != beam.axis]
    return all(mesh and mesh.low <= place <= mesh.high for mesh, place in across)


def _along_beam(score: Score, series: Series, scene: Scene, beam: Beam, histories: int) -> Iterator[Figure]:
    asked = score.asked
    curve = _curve(series, asked.kind != "T-Cross" and not (asked.unit and asked.unit.per_volume))
    curve = curve.part(slice(None, None, beam.sense))
    # A bin that holds a boundary belongs to neither side. A plane on one belongs to both.
    reach = np.maximum(0.499 * curve.widths, 0) - 1e-5 * (curve.widths == 0)
    front, back = (scene.matter_along(beam, curve.x + side * beam.sense * reach) for side in (-1, 1))
    matter = np.where((front == back) | (curve.widths == 0), np.where(front, front, back), NOTHING)
    if not matter.any():
        return
    first = int(np.flatnonzero(matter)[0])
    origin = score.depth_origin
    if origin is None:
        origin = scene.entrance(beam, float(curve.x[first] + beam.sense * 1e-5))
    curve = curve._replace(x=beam.sense * (curve.x - origin))
    # Within one material, so that the edge of a body is never taken for the end of a range.
    cuts = [0, *(np.flatnonzero(np.diff(matter)) + 1), len(matter)]
    layers = [curve.part(slice(start, end)) for start, end in pairwise(cuts) if matter[start] != NOTHING]
    since = f" (from {'xyz'[beam.axis]} = {origin:g} cm)" if origin and score.depth_origin is None else ""

    def depth(name: str, label: str, found: Estimate | None) -> list[Figure]:
        at = found and (found.value if score.depth_origin is not None else origin + beam.sense * found.value)
        return [Figure(name, label + since, *found, "cm", score.file, at)] if found else []

    if asked.kind == "T-Deposit" and asked.settings.choice("output") != "deposit":
        layer = max(layers, key=lambda layer: layer.y.max())
        yield from depth("peak_depth_cm", "Depth of the dose peak", curves.peak(layer))
        if scene.particle in _HEAVY:
            yield from depth("distal_80_cm", "Distal 80% range", curves.distal_range(layer))
        elif scene.particle in ("electron", "positron") and len(layers) == 1:
            yield from depth("practical_range_cm", "Practical range", curves.practical_range(layer))
    elif _is_attenuation(score, series, scene, beam):
        for layer in layers[:MOST_VALUES]:
            if found := curves.attenuation(layer, histories):
                low, high = layer.x[0] - layer.widths[0] / 2, layer.x[-1] + layer.widths[-1] / 2
                where = f", depth {round(low, 6) + 0:g} to {high:g} cm" if len(layers) > 1 else ""
                yield Figure(
                    "attenuation_per_cm", f"Attenuation coefficient{where}", *found, "1/cm", score.file
                )


def _is_attenuation(score: Score, series: Series, scene: Scene, beam: Beam) -> bool:
    """Scattered particles flatten the fall, a diverging beam steepens it, and a spectrum hardens."""
    return (
        score.asked.kind in ("T-Track", "T-Cross")
        and scene.particle in ("photon", "neutron")
        and series.particle == scene.particle
        and len({energy for energy, _ in scene.lines}) == 1
        and beam.parallel
        and scene.is_uncollided(score.asked)
    )


def _photopeaks(score: Score, series: Series, scene: Scene) -> Iterator[Figure]:
    strongest = sorted(scene.lines, key=lambda line: -line[1])[:_MOST_PEAKS]
    curve, seen = _curve(series, per_width=True), set()
    for energy in sorted(energy for energy, weight in strongest if weight >= _WEAKEST_LINE * strongest[0][1]):
        if (found := curves.photopeak(curve, energy)) and found not in seen:
            seen.add(found)
            yield Figure("photopeak_mev", "Photopeak", *found, "MeV", score.file, found.value)


def _age(score: Score, series: Series, scene: Scene, radii: Array) -> Iterator[Figure]:
    """The Fermi age: of neutrons from a point, slowed to a narrow window in one large moderator."""
    asked = score.asked
    window, cells = asked.meshes.get("e"), [cell for cells, _ in asked.cells for cell in cells]
    shells = scene.shells(cells)
    if not (series.particle == scene.particle == "neutron" and window and shells and scene.point is not None):
        return
    slowed = window.bins == 1 and 0 < window.high <= min(3 * window.low, 0.01) and window.low > 3e-7
    uniform = len(matter := {scene.matter(cell) for cell in cells}) == 1 and NOTHING not in matter
    if not (slowed and uniform and np.allclose(shells[0], scene.point)) or asked.settings.get("multiplier"):
        return
    # What PHITS divided by, which is 1 cm³ unless the deck gives a volume.
    stated = [asked.volumes.get(cell) or scene.deck.volumes.get(cell) for cell in cells]
    volumes = [
        (given and given[0]) or scene.deck.cells[cell].option("vol") or 1.0
        for given, cell in zip(stated, cells, strict=True)
    ]
    lengths = series.values * (volumes if asked.unit and asked.unit.per_volume else 1)
    if found := curves.age(radii, lengths, lengths * np.nan_to_num(series.errors)):
        label = f"Neutron age to {1e6 * np.sqrt(window.low * window.high):.3g} eV"
        yield Figure("neutron_age_cm2", label, *found, "cm²", score.file)
