"""From a study's spec to the spec of each of its points, within the study's limits."""

from typing import Any

from deckwright.errors import RefusedError
from deckwright.schema import Strict
from deckwright.study import domain, specs
from deckwright.study.domain import Planning
from deckwright.study.scan import NOMINAL, Coordinates, Scan, get

_ONLY_DRAWN = "analysis.histograms."


def expand(spec: Any, planning: Planning) -> tuple[dict[str, Coordinates], dict[str, Strict]]:
    """The scanned values and the spec of each point, by its name."""
    if not (scan := spec.scan):
        return {NOMINAL: {}}, {NOMINAL: spec}
    document, grid = spec.model_dump(mode="json"), scan.grid(planning.config.limits.points)
    planning.titles = {name: scan.written(values) for name, values in grid.items()}
    _check_follows(scan, document, grid, planning)
    points = planning.each(
        grid, lambda _, values, __: specs.validate(scan.applied(document, values), "The scanned spec")
    )
    counted = domain.load(spec.domain).COUNTED
    total, limit = (
        sum(getattr(each, counted) or 0 for each in points.values()),
        getattr(planning.config.limits, counted),
    )
    if total > limit:
        raise RefusedError(
            "limit",
            f"The {len(points):,} points have {total:,} {counted} in all, and the limit is "
            f"{limit:,}. Ask for fewer at each point, or raise limits.{counted} in config/config.yaml.",
        )
    return grid, points


def _check_follows(
    scan: Scan, document: dict[str, Any], grid: dict[str, Coordinates], planning: Planning
) -> None:
    """An edit to a field that each point overrides would have no effect."""
    scanned = {path for axis in scan.axes for path in axis.field}
    for path, by_point in scan.follows.items():
        if path in scanned:
            continue
        if (value := get(document, path)) not in by_point.values():
            raise RefusedError(
                "bad_spec",
                f"{path} is {value}, but scan.follows gives each point another value. "
                "Delete that entry of scan.follows to use one value at all points.",
            )
        if not (added := [name for name in grid if name not in by_point]):
            continue
        if path.startswith(_ONLY_DRAWN):
            planning.objections.note(f"{path} is {value} at the points that scan.follows does not list.")
        else:
            planning.objections.ask(
                f"{path} differs from point to point. What is it at {added[0]}? Add that point to its entry "
                "in scan.follows, or delete the entry to use one value at all points."
            )
