"""From an axis, of which any part may be left out, to bins."""

import math
from dataclasses import dataclass, replace

import numpy as np

from deckwright.errors import RefusedError
from deckwright.request.questions import Objections
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.spec import Axis

UNITS = {"depth": "cm", "x": "cm", "y": "cm", "radius": "cm", "energy": "MeV", "let": "keV/µm"}
_MAGNITUDES = {"cm": (1e-8, 1e6), "MeV": (1e-14, 1e9), "keV/µm": (1e-12, 1e9)}
_MOST_BINS = 2**31 - 1  # that PHITS can count
_PER_DECADE = 10
MOST_LISTED = 10_000  # edges that a deck spells out


@dataclass(frozen=True)
class Bins:
    low: float
    high: float
    count: int = 1
    log: bool = False
    listed: tuple[float, ...] = ()  # the edges, where they follow no rule

    @classmethod
    def of(cls, edges: list[float], log: bool = False) -> "Bins":
        return cls(edges[0], edges[-1], len(edges) - 1, log, tuple(edges))

    @property
    def edges(self) -> list[float]:
        spaced = np.geomspace if self.log else np.linspace
        return list(self.listed or spaced(self.low, self.high, self.count + 1).tolist())

    @property
    def even(self) -> bool:
        return self.count <= 1 or not (self.log or self.listed)

    @property
    def width(self) -> float:
        return (self.high - self.low) / max(1, self.count)

    def shifted(self, by: float) -> "Bins":
        if self.even and not self.listed:
            return Bins(self.low + by, self.high + by, self.count)
        if by and self.count > MOST_LISTED:
            raise RefusedError("limit", f"Ask for at most {MOST_LISTED:,} logarithmic bins in depth.")
        return Bins.of([edge + by for edge in self.edges], self.log) if by else self


@dataclass(frozen=True)
class Usual:
    """What an axis has unless it says otherwise. An `elastic` range may grow to hold whole bins."""

    low: float
    high: float | None
    count: int = 100
    log: bool = False
    log_low: float | None = None
    elastic: bool = False


def round_up(value: float, steps: tuple[float, ...] = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)) -> float:
    power = math.floor(math.log10(value))
    return next(up for step in steps if (up := float(f"{step}e{power}")) >= value * (1 - 1e-9))


def resolve(axis: Axis, usual: Usual, objections: Objections) -> Bins:
    _check_magnitudes(axis)
    log = axis.scale == "log" or (axis.scale is None and usual.log and not axis.width and axis.low != 0)
    if log and axis.width:
        raise UnclearError(f"Logarithmic bins in {axis.along} have no one width. How many bins are wanted?")
    low, high = _range(axis, usual, log)
    if log:
        return Bins(low, high, axis.bins or max(1, round(_PER_DECADE * math.log10(high / low))), log=True)
    if axis.bins:
        if axis.width and not math.isclose(axis.bins * axis.width, high - low, rel_tol=1e-6):
            raise UnclearError(
                f"{axis.bins} bins of {axis.width:g} {UNITS[axis.along]} do not span "
                f"{_span(axis, low, high)}. Which of the three should give way?"
            )
        return Bins(low, high, axis.bins)
    if axis.width:
        return _by_width(axis, usual, Bins(low, high), objections)
    count = (high - low) / round_up((high - low) / (1.5 * usual.count), (1, 2, 2.5, 5, 10))
    if usual.elastic and axis.high is None:
        return _by_width(
            axis.model_copy(update={"width": (high - low) / count}), usual, Bins(low, high), objections
        )
    return Bins(low, high, round(count) if _is_whole(count) else usual.count)


def _check_magnitudes(axis: Axis) -> None:
    least, most = _MAGNITUDES[UNITS[axis.along]]
    if (axis.bins or 0) > _MOST_BINS:
        raise RefusedError("limit", f"No tally holds so many bins in {axis.along}. Ask for fewer.")
    for value in (axis.low, axis.high, axis.width):
        if value and not least <= abs(value) <= most:
            raise RefusedError(
                "limit",
                f"{value:g} {UNITS[axis.along]} is outside what can be binned, {least:g} to {most:g}. "
                "Check its unit.",
            )


def _range(axis: Axis, usual: Usual, log: bool) -> tuple[float, float]:
    low, high, lateral = axis.low, axis.high, axis.along in ("x", "y")
    if lateral and log:
        raise UnclearError(
            f"Bins in {axis.along} run through zero and cannot be logarithmic. Use the radius?"
        )
    if high is None and axis.bins and axis.width:
        span = axis.bins * axis.width
        low = low if low is not None else -span / 2 if lateral else usual.low
        high = low + span
    high = high if high is not None else usual.high
    if high is None:
        raise UnclearError(f"Up to what {axis.along} should the bins run?")
    if low is None and lateral and axis.high is not None:
        low = -high
    elif low is None:
        low = usual.low or (min(usual.log_low or high / 1000, high / 10) if log else 0)
    if log and low <= 0:
        raise UnclearError(f"Logarithmic bins in {axis.along} cannot start at {low:g}. Where should they?")
    if high <= low or (low < 0 and axis.along in ("radius", "energy", "let")):
        raise UnclearError(
            f"Bins in {axis.along} cannot run from {_span(axis, low, high)}. What is the range?"
        )
    return low, high


def _by_width(axis: Axis, usual: Usual, whole: Bins, objections: Objections) -> Bins:
    low, high, width, unit = whole.low, whole.high, axis.width or 0, UNITS[axis.along]
    count = min((high - low) / width, 1e18)
    if _is_whole(count):
        return replace(whole, count=round(count))
    if count < 1:
        raise UnclearError(f"A bin of {width:g} {unit} is wider than the range, {_span(axis, low, high)}.")
    if axis.high is None and usual.elastic:
        return Bins(low, low + math.ceil(count) * width, math.ceil(count))
    if axis.high is None and axis.low is None and axis.along in ("x", "y"):
        spare = (count % 1) * width / 2
        return Bins(low + spare, high - spare, math.floor(count))
    if count > MOST_LISTED:
        raise UnclearError(f"Bins of {width:g} {unit} do not divide {_span(axis, low, high)}. Change either.")
    objections.note(
        f"Bins of {width:g} {unit} do not divide the {axis.along} range, {_span(axis, low, high)}, "
        f"so the last is {(count % 1) * width:.4g} {unit} wide."
    )
    return Bins.of([low + width * step for step in range(math.ceil(count))] + [high])


def _is_whole(count: float) -> bool:
    return count > 0.5 and abs(count - round(count)) < 1e-6


def _span(axis: Axis, low: float, high: float) -> str:
    return f"{low:g} to {high:g} {UNITS[axis.along]}"
