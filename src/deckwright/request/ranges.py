"""A range of values to scan. Its size is known without building it."""

import math
from decimal import Decimal
from typing import Annotated, Self

from pydantic import Field, PositiveFloat, model_validator

from deckwright.schema import Strict

_LOG_DIGITS = 6  # so that a value has a short name, and is the same in every range that holds it


def tidy(value: float, digits: int = 12) -> float:
    """Without the noise that arithmetic leaves in the last digits."""
    return float(f"{value:.{digits}g}") + 0


class Range(Strict):
    """Both ends are points. With `log`, the points have equal ratios, and a `step` is that ratio."""

    start: float
    stop: float
    step: PositiveFloat | None = None
    count: Annotated[int, Field(ge=2)] | None = None
    log: bool = False

    @model_validator(mode="after")
    def _is_a_grid(self) -> Self:
        if (self.step is None) == (self.count is None):
            raise ValueError("a range needs either a step or a count")
        if self.start == self.stop:
            raise ValueError("a range needs two different ends")
        if self.log and (min(self.start, self.stop) <= 0 or (self.step or 2) <= 1):
            raise ValueError("a logarithmic range needs ends above 0, and a ratio above 1 as its step")
        if self.step and not reaches(self.start, self.stop, self.step, self.log):
            raise ValueError(f"steps of {self.step:g} from {self.start:g} do not reach {self.stop:g}")
        return self

    @property
    def size(self) -> int:
        return self.count or round(steps(self.start, self.stop, self.step or 1, self.log)) + 1

    def __getitem__(self, index: int) -> float:
        share = index / (self.size - 1)
        if self.log and 0 < share < 1:
            return tidy(self.start * (self.stop / self.start) ** share, _LOG_DIGITS)
        start, stop = Decimal(repr(self.start)), Decimal(repr(self.stop))
        return tidy(float(start + (stop - start) * index / (self.size - 1)))


def steps(start: float, stop: float, step: float, log: bool) -> float:
    found = abs(math.log(stop / start) / math.log(step) if log else (stop - start) / step)
    return min(found, 1e300)


def reaches(start: float, stop: float, step: float, log: bool) -> bool:
    taken = steps(start, stop, step, log)
    return taken > 0.5 and math.isclose(taken, round(taken), rel_tol=1e-9)


Value = float | str
Values = list[Value | Range]


def size(values: Values) -> int:
    """At most: a value that is given twice counts twice."""
    return sum(each.size if isinstance(each, Range) else 1 for each in values)


def spelt_out(values: Values) -> list[Value]:
    """Each value once, in the order given."""
    found: list[Value] = []
    for each in values:
        if isinstance(each, Range):
            found += (each[index] for index in range(each.size))
        else:
            found.append(each if isinstance(each, str) else tidy(each))
    return list(dict.fromkeys(found))
