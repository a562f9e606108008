"""The analysis as the spec states it. Both back ends execute exactly this."""

from typing import Literal, Self

from pydantic import Field, model_validator

from deckwright.collider.observables import Cut, Observable
from deckwright.schema import Strict


class Histogram(Observable):
    bins: int = Field(ge=1, le=10_000)
    low: float
    high: float
    log_y: bool = False

    @model_validator(mode="after")
    def _has_a_range(self) -> Self:
        if self.low >= self.high:
            raise ValueError(f"the range of {self.label} runs from {self.low:g} down to {self.high:g}")
        return self


class Analysis(Strict):
    """Objects are selected first, then events in the order of the cuts; histograms show what is left."""

    backend: Literal["builtin", "madanalysis"] = "builtin"
    cuts: list[Cut] = Field([], max_length=50)
    histograms: list[Histogram] = Field([], max_length=50)
    luminosity_ifb: float | None = Field(None, gt=0)
    jet_radius: float = Field(0.4, gt=0, le=1.5)

    @model_validator(mode="after")
    def _systems_name_their_members(self) -> Self:
        for observable in [*self.cuts, *self.histograms]:
            picks = observable.picks
            if len(picks) > 1 and (len(set(picks)) < len(picks) or not all(pick.rank for pick in picks)):
                raise ValueError(
                    f"{observable.label} needs distinct ranked objects, such as jet[1] and jet[2]"
                )
        return self

    @property
    def object_cuts(self) -> list[Cut]:
        """Cuts on each object of a kind: they drop objects, not events."""
        return [cut for cut in self.cuts if _selects_objects(cut)]

    @property
    def event_cuts(self) -> list[Cut]:
        """The rows of the cut flow. An event that lacks a named object fails."""
        return [cut for cut in self.cuts if not _selects_objects(cut)]


def _selects_objects(cut: Cut) -> bool:
    return len(cut.picks) == 1 and cut.picks[0].rank is None and cut.variable != "count"
