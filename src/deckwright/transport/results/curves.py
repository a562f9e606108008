"""The arithmetic of figures that are read off a curve. Each gives None where the curve does not show it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from deckwright.phits.model.transforms import Array

_SIGMAS = 3  # by which a feature must stand out of the noise
_REPLICAS = 64


class Curve(NamedTuple):
    """Values at the rising centres `x` of bins, with absolute errors."""

    x: Array
    widths: Array
    y: Array
    errors: Array

    def part(self, chosen: slice) -> "Curve":
        return Curve(*(column[chosen] for column in self))


class Estimate(NamedTuple):
    value: float
    error: float


def peak(curve: Curve) -> Estimate | None:
    """Where the curve is highest, if it is clearly lower at both ends."""
    top, (_, _, y, errors) = int(curve.y.argmax()), curve
    # The highest of many noisy bins stands out by chance, so its neighbours must stand out with it.
    level = max(np.median(y[max(0, top - 1) : top + 2]), y[top] - 2 * _SIGMAS * errors[top])
    if any(level - y[end] <= _SIGMAS * np.hypot(errors[top], errors[end]) for end in (0, -1)):
        return None
    return _estimate(curve, lambda y: float(curve.x[y.argmax()]))


def distal_range(curve: Curve) -> Estimate | None:
    """Where it has fallen to 80% behind its peak."""
    if peak(curve) is None or _fall(curve.x, curve.y, 0.5) is None:
        return None
    return _estimate(curve, lambda y: _fall(curve.x, y, 0.8))


def practical_range(curve: Curve) -> Estimate | None:
    """Where the line through the fall from 70% to 30% meets the bremsstrahlung tail."""

    def of(y: Array) -> float | None:
        upper, lower = _fall(curve.x, y, 0.7), _fall(curve.x, y, 0.3)
        if upper is None or lower is None or (falling := (curve.x >= upper) & (curve.x <= lower)).sum() < 3:
            return None
        slope, height = np.polyfit(curve.x[falling], y[falling], 1)
        foot = -height / slope
        tail = y[(curve.x > 1.15 * foot) & (curve.x < 1.5 * foot)]
        if slope >= 0 or not len(tail) or tail.mean() > 0.2 * y.max():
            return None
        return float((tail.mean() - height) / slope)

    return _estimate(curve, of)


def attenuation(curve: Curve, histories: float) -> Estimate | None:
    """Particles removed for each unit of track length, which is the most likely μ of an exponential.

    A line through the logarithms would treat the bins as independent, but they hold the same particles.
    """
    x, widths, y, errors = curve.part(slice(int(np.append(curve.y > 0, False).argmin())))
    if len(x) < 2 or y[0] <= y[-1] or not np.allclose(widths, widths[0]):
        return None
    steps = np.log(y[:-1] / y[1:])
    means = np.divide(y[:-1] - y[1:], steps, out=y[1:].copy(), where=steps != 0)
    coefficient = (y[0] - y[-1]) / (means * np.diff(x)).sum()
    entered = 1 / ((errors[0] / y[0]) ** 2 + 1 / histories)
    removed = entered * (1 - y[-1] / y[0])
    return Estimate(coefficient, coefficient / np.sqrt(removed)) if removed > _SIGMAS**2 else None


def photopeak(curve: Curve, line: float) -> Estimate | None:
    """The centre of the peak near a source line, if it stands above the valley behind the Compton edge."""
    x, widths, y, errors = curve
    edge = line * (1 - 1 / (1 + 2 * line / 0.511))
    near = np.flatnonzero(np.abs(x - line) <= np.maximum(widths, min(0.05 * line, (line - edge) / 3)))
    if not len(near):
        return None
    top = near[y[near].argmax()]
    below = np.flatnonzero((x < x[top]) & (x >= edge - widths))
    if not len(below) or y[top] - y[below].min() <= max(_SIGMAS * errors[top], y[top] / 2):
        return None
    low = np.flatnonzero(y < y[top] / 2)
    bins = slice(low[low < top].max(initial=-1) + 1, low[low > top].min(initial=len(y)))
    centre = float(np.average(x[bins], weights=y[bins]))
    spread = np.linalg.norm((x[bins] - centre) * errors[bins]) / y[bins].sum()
    return Estimate(centre, float(np.hypot(spread, widths[top] / np.sqrt(12))))


def age(radii: Array, lengths: Array, errors: Array) -> Estimate | None:
    """A sixth of the mean square radius of track lengths in shells, if the outermost hold next to none."""
    squares = 0.6 * np.diff(radii**5) / np.diff(radii**3)
    moments = squares * lengths
    if (
        radii[0] > 0
        or not lengths.any()
        or moments[radii[1:] > 0.85 * radii[-1]].sum() > 0.03 * moments.sum()
    ):
        return None
    mean = moments.sum() / lengths.sum()
    return Estimate(mean / 6, float(np.linalg.norm((squares - mean) * errors) / lengths.sum() / 6))


def _fall(x: Array, y: Array, share: float) -> float | None:
    top = int(y.argmax())
    if not len(below := top + np.flatnonzero(y[top:] < share * y[top])):
        return None
    pair = [below[0], below[0] - 1]
    return float(np.interp(share * y[top], y[pair], x[pair]))


def _estimate(curve: Curve, place: Callable[[Array], float | None]) -> Estimate | None:
    """The error joins the spread over curves redrawn within their errors, and the width of a bin."""
    if not curve.y.any() or (value := place(curve.y)) is None:
        return None
    random = np.random.default_rng(0)
    redrawn = (place(random.normal(curve.y, curve.errors)) for _ in range(_REPLICAS))
    spread = np.std([value, *(each for each in redrawn if each is not None)])
    width = curve.widths[np.abs(curve.x - value).argmin()]
    return Estimate(value, float(np.hypot(spread, width / np.sqrt(12))))
