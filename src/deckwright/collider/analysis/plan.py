"""The analysis as the spec states it. Both back ends execute exactly this."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from deckwright.collider.observables import Cut, Level, Observable, Pick
from deckwright.resources import catalog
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
    # PDG numbers of further particles that count as missing energy, such as a user's dark matter.
    invisible: list[Annotated[int, Field(gt=0, lt=10**9)]] = Field([], max_length=50)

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

    @property
    def variables(self) -> set[str]:
        return {observable.variable for observable in [*self.cuts, *self.histograms]}

    @property
    def kinds(self) -> list[str]:
        """The kinds of object that the analysis needs, in the order of their first use."""
        used = [pick.kind for observable in [*self.cuts, *self.histograms] for pick in observable.picks]
        return list(dict.fromkeys(used + ["jet"] * ("ht" in self.variables)))

    @property
    def invisible_ids(self) -> list[int]:
        """The unsigned PDG numbers of all that counts as missing energy."""
        return sorted({*catalog("collider/observables")["invisible"], *self.invisible})

    def hadron_level_pt(self, kind: Literal["jet", "photon"]) -> float:
        """The least pT of jets or photons in a showered event. It never overrules a softer cut."""
        asked = [
            cut.min
            for cut in self.object_cuts
            if cut.variable == "pt" and cut.min is not None and overlap(cut.picks[0], Pick(kind), "hadron")
        ]
        return float(max(0, min([catalog("collider/observables")["hadron_level_pt"][kind], *asked])))


def from_generator(kind: str, level: Level) -> bool:
    """Whether objects of a kind are particles of the generator's record, rather than built from the event."""
    if level == "parton" or (level, kind) == ("hadron", "tau"):
        return True
    return kind.startswith("pdg") or kind in catalog("collider/observables")["generator_level"]


def overlap(one: Pick, other: Pick, level: Level) -> bool:
    """Whether one object can be of both kinds, as a b jet is also a jet."""
    if level == "detector" and {one.kind, other.kind} in ({"tau", "jet"}, {"tau", "bjet"}):
        return True
    same_source = from_generator(one.kind, level) == from_generator(other.kind, level)
    return same_source and not set(one.pdg_ids).isdisjoint(other.pdg_ids)


def _selects_objects(cut: Cut) -> bool:
    return len(cut.picks) == 1 and cut.picks[0].rank is None and cut.variable != "count"
