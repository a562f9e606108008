"""The tallies of a run, with what people need to read them: a title, the true unit, and named regions."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from deckwright.phits import Limits, Tally, read_tally
from deckwright.phits.model.sources import Source
from deckwright.phits.model.tallies import TallySpec
from deckwright.phits.model.transforms import Array
from deckwright.phits.output.axes import Axis, Series
from deckwright.phits.syntax.expressions import number
from deckwright.phits.syntax.text import printable
from deckwright.transport import deck_files, decks
from deckwright.transport.decks.tallies import MICROSIEVERT_PER_HOUR
from deckwright.transport.results.scene import Scene
from deckwright.transport.spec import Spec

# Their files are input for other programs, in forms of their own.
_NOT_TABLES = ("T-Dchain", "T-WWG", "T-WWBG", "T-4Dtrack")
_DOSES = {-200: "Ambient dose equivalent H*(10)"} | dict.fromkeys((-201, -202, -203), "Effective dose")
_NAMES = {"ambient_dose": _DOSES[-200], "effective_dose": _DOSES[-202], "let_spectrum": "LET spectrum"}
_MULTIPLIER = re.compile(r"\(\s*(\S+)\s+(-\d+)\s*\)")
_CAPTION = re.compile(r"(\S.*?) *\[([^\[\]]+)\]")


@dataclass(frozen=True)
class Score:
    file: str
    tally: Tally
    asked: TallySpec  # as the deck has it
    title: str
    quantity: str
    unit: str
    depth_origin: float | None = None  # where a request has defined it
    radii: Array | None = None  # if its regions are spherical shells

    @property
    def shown(self) -> Tally:
        """Against depth, where that is what was asked for."""

        def from_entrance(axis: Axis) -> Axis:
            if axis.name != "z" or self.depth_origin is None or axis.low is None or axis.high is None:
                return axis
            return Axis("depth", axis.low - self.depth_origin, axis.high - self.depth_origin)

        return _with_axes(self.tally, from_entrance)


def expected(scene: Scene) -> dict[str, TallySpec]:
    """The files of a run that hold numbers."""
    if scene.deck.icntl in (8, 10):
        return {}
    found = deck_files.tally_files(scene.deck).items()
    return {name: tally for name, tally in found if not tally.is_drawing and tally.kind not in _NOT_TABLES}


def load(scene: Scene, spec: Spec, folder: Path, limits: Limits) -> list[Score]:
    requested = {each.file: each for each in decks.scored(spec)}
    scores = []
    for name, asked in expected(scene).items():
        tally, known = read_tally(folder / name, limits), requested.get(name)
        scores.append(_from_request(known, tally, asked) if known else _from_deck(name, tally, asked, scene))
    return scores


def _from_request(known: decks.Scored, tally: Tally, asked: TallySpec) -> Score:
    name = known.observable.quantity
    quantity = _NAMES.get(name, name.replace("_", " ").capitalize())
    radii = np.array(known.radii_cm) if known.radii_cm else None
    regions = Axis("reg", labels=tuple(known.regions)) if radii is None else Axis("r", radii[:-1], radii[1:])
    tally = _with_regions(tally, regions)
    origin = known.depth_origin_cm if any(axis.along == "depth" for axis in known.observable.by) else None
    return Score(known.file, tally, asked, known.title, quantity, known.unit, origin, radii)


def _from_deck(name: str, tally: Tally, asked: TallySpec, scene: Scene) -> Score:
    title = given.value.text if (given := asked.settings.get("title")) else ""
    cells = [cell for cells, _ in asked.cells for cell in cells[:100_000]] if asked.kind != "T-Cross" else []
    radii = (
        shells[1] if (shells := scene.shells(cells)) and _regions(tally) == list(map(str, cells)) else None
    )
    if radii is not None:
        tally = _with_regions(tally, Axis("r", radii[:-1], radii[1:]))
    quantity, unit = _measure(tally, asked, scene)
    return Score(name, tally, asked, printable(title or f"[{asked.kind}]"), quantity, unit, None, radii)


def _measure(tally: Tally, asked: TallySpec, scene: Scene) -> tuple[str, str]:
    """A deck does not say what its factors stand for, so without a label of its own they are shown."""
    caption = asked.settings.get("z-txt" if any(len(each.axes) == 2 for each in tally.series) else "y-txt")
    if caption and (own := _CAPTION.fullmatch(printable(caption.value.text))):
        return own[1], own[2]
    quantity, unit = (tally.spec.unit.quantity if tally.spec.unit else "value"), tally.unit
    total, per = _normalisation(scene.deck.sources)
    unit, factor = unit.replace("/source", f"/{per}"), total * (asked.settings.number("factor") or 1)
    if factor < 0:
        return quantity.capitalize(), f"scaled to a maximum of {-(asked.settings.number('factor') or 0):g}"
    if multipliers := asked.settings.all("multiplier"):
        rows = [row for each in multipliers for part in (each, *each.children.values()) for row in part.rows]
        terms = {
            (number(row.part(*term.span(1))), _DOSES.get(int(term[2])))
            for row in rows
            for term in _MULTIPLIER.finditer(row.text)
        }
        constant, dose = terms.pop() if len(terms) == 1 else (None, None)
        if not (constant and dose and asked.settings.choice("unit") == 1):
            quantity = f"{quantity} × multiplier"
        elif per == "s" and np.isclose(constant, MICROSIEVERT_PER_HOUR):
            quantity, unit = dose, "µSv/h"
        elif factor != 1 and np.isclose(constant, MICROSIEVERT_PER_HOUR):
            return dose, f"µSv/h, for {factor:g} source particles a second"
        else:
            quantity, unit, factor = dose, f"pSv/{per}", factor * constant
    return quantity[0].upper() + quantity[1:], unit if factor == 1 else f"{unit}, times {factor:g}"


def _normalisation(sources: list[Source]) -> tuple[float, str]:
    """The sources' factor on every result, and whether a result is per `source` particle or per `s`."""
    every = [source.settings for source in sources]
    # Wherever `totfact` stands, it is the whole deck's.
    totals = [settings.number("totfact") for settings in every if settings.get("totfact")]
    total = abs(totals[-1] or 1) if totals else 1.0
    if len(every) == 1:
        total *= every[0].number("factor") or 1
    active = [settings.choice("e-type") in (28, 29) and not settings.number("norm") for settings in every]
    # Activities add up only if `totfact` is the number of sources (manual 5.3.19.7).
    if every and all(active) and len({settings.number("<source>") for settings in every}) == 1:
        total /= len(every)
    return total, "s" if any(active) else "source"


def _regions(tally: Tally) -> list[str]:
    axes = (axis for series in tally.series for axis in (*series.axes, *series.fixed) if axis.name == "reg")
    return list(dict.fromkeys(label for axis in axes for label in axis.labels))


def _with_regions(tally: Tally, named: Axis) -> Tally:
    """With the regions, in their order, replaced by the bins of this axis."""
    order = {label: at for at, label in enumerate(_regions(tally))}
    if len(order) != len(named):
        return tally

    def renamed(axis: Axis) -> Axis:
        if axis.name != "reg":
            return axis
        return named if len(axis) == len(named) else named.at(order[axis.labels[0]])

    return _with_axes(tally, renamed)


def _with_axes(tally: Tally, change: Callable[[Axis], Axis]) -> Tally:
    def changed(series: Series) -> Series:
        return replace(series, axes=tuple(map(change, series.axes)), fixed=tuple(map(change, series.fixed)))

    return replace(tally, series=list(map(changed, tally.series)))
