"""What an observable measures, by the catalog: its tally and its unit."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from deckwright import resources
from deckwright.transport.decks.objecting import UnclearError
from deckwright.transport.spec import SPATIAL, Axis, Observable

# What only some quantities take, in words.
_OPTIONAL = {
    "energy": "bins in energy",
    "let": "bins in LET",
    "energy_range_mev": "an energy window",
    "per": "a unit per energy",
    "direction": "a direction of crossing",
    "resolution": "a detector's resolution",
    "let_weight": "a weighting by track or dose",
    "let_form": "the form of an LET distribution",
    "interaction": "a kind of interaction",
    "irradiation": "a direction of irradiation",
}
_OTHERWISE = {
    "fluence": "Undivided by the volume, it is a track length.",
    "track_length": "Divided by the volume, it is a fluence.",
    "dose": "Undivided by the mass, it is an energy deposit.",
}


@dataclass(frozen=True)
class Unit:
    tally: str
    output: str | None
    code: int
    label: str  # for one source particle
    undivided: bool  # the deck must undo PHITS's division by volume or area


@dataclass(frozen=True)
class Measure:
    wanted: Observable
    open_faces: bool = False  # a narrow beam crosses slabs whose area is only a default

    def __post_init__(self) -> None:
        wanted, along = self.wanted, [axis.along for axis in self.wanted.by]
        if len(set(along)) < len(along):
            raise UnclearError(f"The {self.name} is binned twice in {along[0]}. Which bins are wanted?")
        for field, words in _OPTIONAL.items():
            given = field in along or getattr(wanted, field, None) not in (None, "bin")
            if given and field not in self.rule["takes"]:
                raise UnclearError(
                    f"The {self.name} cannot have {words}. Drop that, or name another quantity."
                )
        if wanted.energy_range_mev and "energy" in along:
            raise UnclearError(f"The {self.name} has both bins and a window in energy. Which range holds?")

    @cached_property
    def rule(self) -> dict[str, Any]:
        return dict(resources.catalog("transport/observables")["quantities"][self.wanted.quantity])

    @property
    def name(self) -> str:
        title: str = self.rule["title"]
        return str(self.rule.get("noun", title.lower()))

    @property
    def space(self) -> dict[str, Axis]:
        return {axis.along: axis for axis in self.wanted.by if axis.along in SPATIAL}

    @property
    def spectrum(self) -> Axis | None:
        """The axis in energy or LET, which some quantities and units imply."""
        wanted = self.wanted
        if stated := next((axis for axis in wanted.by if axis.along not in SPATIAL), None):
            return stated
        if wanted.quantity == "let_spectrum":
            return Axis(along="let")
        if wanted.quantity == "pulse_height" or (
            wanted.per not in (None, "bin") and not wanted.energy_range_mev
        ):
            return Axis(along="energy")
        return None

    @property
    def density(self) -> bool:
        """Whether it is divided by the volume, mass or area."""
        if self.wanted.density is not None:
            return self.wanted.density
        if self.wanted.quantity == "surface_current" and self.open_faces:
            return bool(self.space.keys() - {"depth"} or self.wanted.within_cm or self.wanted.distance_cm)
        if self.rule["usually"] == "by_bins":
            return "radius" in self.space or len(self.space) > 1
        return bool(self.rule["usually"] == "density")

    @property
    def in_volume(self) -> bool:
        return "volume" in self.rule

    @property
    def on_surface(self) -> bool:
        return "surface" in self.rule

    @property
    def prefers_surface(self) -> bool:
        """On a plane that is no face, a thin layer gives a steadier fluence than 1/cos θ, but no count."""
        return self.on_surface and not (self.in_volume and self.density)

    @property
    def needs_matter(self) -> bool:
        return bool(self.rule.get("matter"))

    def unit(self, surface: bool) -> Unit:
        wanted, form = self.wanted, self.rule["surface" if surface else "volume"]
        per = wanted.per or "bin"
        key: str = per
        if wanted.quantity == "let_spectrum":
            key = f"{wanted.let_weight or 'track'} {wanted.let_form or 'per_bin'}"
        units = form["units"].get("density" if self.density else "total")
        if units is None or (key not in units and key != per):
            how = "per volume or area" if self.density else "as a total"
            hint = _OTHERWISE.get(wanted.quantity, "Drop that, or name another quantity.")
            raise UnclearError(f"This {self.name} cannot be given {how}. {hint}")
        if key not in units:
            offered = [f"per {each}" for each in units]
            raise UnclearError(f"The {self.name} cannot be given per {per}. Which unit is wanted?", *offered)
        undivided = bool(form.get("undivided")) and not self.density
        code, label = units[key]
        return Unit(form["tally"], form.get("output"), code, label, undivided)


def interaction(wanted: Observable) -> dict[str, Any]:
    kinds = resources.catalog("transport/observables")["interactions"]
    name = wanted.interaction or "all"
    if name in kinds:
        return dict(kinds[name])
    raise UnclearError(f"'{name}' is not a kind of interaction that can be counted. Which is meant?", *kinds)
