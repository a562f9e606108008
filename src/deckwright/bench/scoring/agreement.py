"""How well two arrays of bins agree. The candidate comes first, and the reference second."""

from typing import NamedTuple

import numpy as np

from deckwright.phits.model.transforms import Array
from deckwright.study.bench_config import Fidelity

_LEAST_ERROR = 1e-4  # a tally file shows no smaller relative error, and its values have five digits


class Agreement(NamedTuple):
    shape: float
    integral: float
    peak: float

    def weighed(self, weights: Fidelity) -> float:
        return round(
            weights.shape * self.shape + weights.integral * self.integral + weights.peak * self.peak, 12
        )


NONE = Agreement(0.0, 0.0, 0.0)


def agreement(candidate: Array, reference: Array) -> Agreement:
    if not np.isfinite(candidate).all() or candidate.any() != reference.any():
        return NONE
    integral = _integral(float(candidate.sum()), float(reference.sum()))
    if len(candidate) != len(reference):
        return Agreement(0.0, integral, 0.0)
    if not reference.any():
        return Agreement(1.0, 1.0, 1.0)
    ours, theirs = (values / np.abs(values).sum() for values in (candidate, reference))
    shape = max(0.0, 1 - float(np.linalg.norm(ours - theirs) / np.linalg.norm(theirs)))
    distance = abs(int(candidate.argmax()) - int(reference.argmax()))
    return Agreement(shape, integral, 1 - distance / len(reference))


def _integral(one: float, other: float) -> float:
    smaller, larger = sorted((one, other), key=abs)
    return max(0.0, smaller / larger) if larger else 1.0


def chi_square(
    candidate: Array, candidate_errors: Array, reference: Array, reference_errors: Array
) -> tuple[float | None, int]:
    """The sum and its number of terms, one for each bin in which either scored. Errors are relative."""
    if len(candidate) != len(reference):
        return None, 0
    scored = (candidate != 0) | (reference != 0)
    with np.errstate(invalid="ignore"):
        ours, theirs = (
            np.where(values != 0, values * np.maximum(errors, _LEAST_ERROR), 0)[scored]
            for values, errors in ((candidate, candidate_errors), (reference, reference_errors))
        )
        total = float((((candidate - reference)[scored] / np.hypot(ours, theirs)) ** 2).sum())
    return (total, int(scored.sum())) if np.isfinite(total) else (None, 0)
