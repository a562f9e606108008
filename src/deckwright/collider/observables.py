"""What can be measured in an event. Generator cuts, analysis cuts and histograms all speak of these."""

import re
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from deckwright.resources import catalog
from deckwright.schema import Strict, did_you_mean

Variable = Literal[
    "pt", "eta", "abs_eta", "rapidity", "phi", "energy", "mass", "delta_r", "delta_phi", "count", "met", "ht"
]
# The most detailed output that a run has: LHE, HepMC or Delphes ROOT.
Level = Literal["parton", "hadron", "detector"]

_OBJECT = re.compile(r"(?P<kind>[a-z]+|pdg[1-9][0-9]{0,8})(?P<charge>[+-])?(\[(?P<rank>[1-9])\])?")


class Pick(NamedTuple):
    """Objects of one kind, written `muon`, `muon+` for one charge, or `muon[2]` for the second in pT."""

    kind: str
    charge: str = ""
    rank: int | None = None

    @classmethod
    def parse(cls, text: str) -> "Pick":
        if not (match := _OBJECT.fullmatch(text)):
            raise ValueError(f"{text!r} is not an object. Write it like jet, jet[1], muon+ or pdg1000024.")
        kinds = catalog("collider/observables")["objects"]
        kind = match["kind"]
        if kind not in kinds and not re.fullmatch(r"pdg\d+", kind):
            raise ValueError(
                f"unknown object '{kind}'. {did_you_mean(kind, kinds)} Valid: {', '.join(kinds)}."
            )
        pick = cls(kind, match["charge"] or "", int(match["rank"]) if match["rank"] else None)
        if pick.charge and not kinds.get(kind, {"positive": True}).get("positive"):
            raise ValueError(f"a {pick.noun} has no charge to select by")
        return pick

    def __str__(self) -> str:
        return f"{self.kind}{self.charge}" + (f"[{self.rank}]" if self.rank else "")

    @property
    def pdg_ids(self) -> list[int]:
        """Signed PDG numbers. For `pdgN`, `+` is the particle and `-` its antiparticle."""
        entry = catalog("collider/observables")["objects"].get(self.kind)
        positive: list[int] = entry.get("positive", entry.get("ids")) if entry else [int(self.kind[3:])]
        signs = {"+": [1], "-": [-1], "": [1, -1]}[self.charge]
        return [sign * number for number in positive for sign in signs]

    @property
    def noun(self) -> str:
        entry = catalog("collider/observables")["objects"].get(self.kind)
        return str(entry["noun"]) if entry else f"PDG {self.kind[3:]}"

    @property
    def label(self) -> str:
        ranks = {None: "", 1: "leading ", 2: "second ", 3: "third "}
        return f"{ranks.get(self.rank, f'{self.rank}th ')}{self.noun}{self.charge}"


def ranked(picks: list[Pick]) -> list[Pick]:
    """A system of unranked objects is made of the leading ones."""
    if len(picks) == 1:
        return picks
    return [
        pick._replace(rank=(pick.rank or 1) + picks[:index].count(pick)) for index, pick in enumerate(picks)
    ]


class Observable(Strict):
    """A variable of some objects.

    One object without a rank stands for each object of its kind. Several objects are one system, their
    four-momenta added, except for the two-object distances.
    """

    variable: Variable
    objects: list[Annotated[str, AfterValidator(lambda text: str(Pick.parse(text)))]] = Field(
        [], max_length=6
    )

    @model_validator(mode="after")
    def _objects_fit_the_variable(self) -> Self:
        fewest, most = catalog("collider/observables")["variables"][self.variable]["objects"]
        if not fewest <= len(self.objects) <= most:
            expected = fewest if fewest == most else f"{fewest} to {most}"
            raise ValueError(f"{self.variable} takes {expected} objects, not {len(self.objects)}")
        if self.variable == "count" and self.picks[0].rank:
            raise ValueError("a count is of all objects of a kind, so it takes no rank")
        return self

    @property
    def picks(self) -> list[Pick]:
        return [Pick.parse(text) for text in self.objects]

    @property
    def unit(self) -> str:
        return str(catalog("collider/observables")["variables"][self.variable]["unit"])

    @property
    def label(self) -> str:
        symbol = catalog("collider/observables")["variables"][self.variable]["symbol"]
        return f"{symbol}({', '.join(pick.label for pick in self.picks)})" if self.objects else str(symbol)


class Cut(Observable):
    """Keep what lies between `min` and `max`, both included. Energies are in GeV."""

    min: float | None = None
    max: float | None = None

    @model_validator(mode="after")
    def _has_a_bound(self) -> Self:
        if self.min is None and self.max is None:
            raise ValueError("a cut needs `min` or `max`")
        return self

    @property
    def condition(self) -> str:
        if self.min is None:
            text = f"{self.label} ≤ {self.max:g}"
        elif self.max is None:
            text = f"{self.label} ≥ {self.min:g}"
        elif self.min == self.max:
            text = f"{self.label} = {self.min:g}"
        else:
            text = f"{self.min:g} ≤ {self.label} ≤ {self.max:g}"
        return f"{text} {self.unit}".strip()
