"""The typed spec of a transport study. It names physics; the catalog picks the PHITS keywords.

The beam runs along +z. Sizes and places are relative, and a value left out follows from the others, so that
changing one thickness moves what lies behind it and stretches the tallies in it.
"""

from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_serializer, model_validator

from deckwright.request.common import LARGEST_SEED
from deckwright.schema import Strict
from deckwright.study.engine_names import EngineName
from deckwright.study.paths import Name
from deckwright.study.scan import Scan

SOURCE = "source"  # what a place may refer to besides a body
VACUUM = "vacuum"

# Labels reach comments in a deck, so they hold nothing that PHITS would read as syntax.
Label = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9 ()_.+-]{0,59}$")]
Position = tuple[float, float, float]
Quantity = Literal[
    "fluence",
    "track_length",
    "uncollided_fluence",
    "surface_current",
    "surface_flux",
    "energy_deposit",
    "dose",
    "ambient_dose",
    "effective_dose",
    "pulse_height",
    "let_spectrum",
    "production",
    "interactions",
]
IN_MATTER = ("dose", "energy_deposit", "pulse_height")  # the quantities that are a deposit


def _needs(part: Strict, what: str, needed: set[str], optional: set[str], among: set[str]) -> None:
    """Of the fields `among`, the `needed` must be given, and none but them and the `optional` may be."""
    given = {name for name in among if getattr(part, name) is not None}
    if missing := needed - given:
        raise ValueError(f"{what} needs {' and '.join(sorted(missing))}")
    if surplus := given - needed - optional:
        raise ValueError(f"{what} has no {' or '.join(sorted(surplus))}")


class Line(Strict):
    energy_mev: PositiveFloat
    weight: PositiveFloat = 1


class Histogram(Strict):
    """Each weight is the share of particles in its bin, within which the spectrum is flat."""

    edges_mev: list[NonNegativeFloat]
    weights: list[NonNegativeFloat]

    @model_validator(mode="after")
    def _is_a_spectrum(self) -> Self:
        if len(self.edges_mev) != len(self.weights) + 1 or not any(self.weights):
            raise ValueError("a histogram has one more edge than weights, and a weight above zero")
        if any(low >= high for low, high in pairwise(self.edges_mev)):
            raise ValueError("the edges of a histogram must rise")
        return self


_BEAM_SIZES = {
    "disc": {"radius_cm"},
    "rectangle": {"width_cm", "height_cm"},
    "gaussian": {"fwhm_cm"},
    "cone": {"half_angle_deg"},
}


class Source(Strict):
    particle: Label  # a name in catalog/transport/particles.yaml, or an ion such as C-12

    # Exactly one of these four. Energies are kinetic.
    energy_mev: PositiveFloat | None = None
    lines: Annotated[list[Line], Field(min_length=1)] | None = None
    histogram: Histogram | None = None
    named: Label | None = None  # in catalog/transport/sources.yaml
    energy_fwhm_mev: PositiveFloat | None = None  # a Gaussian spread of `energy_mev`
    per_nucleon: bool = False  # whether the source's energies are per nucleon or those of the whole ion

    shape: Literal["pencil", "disc", "rectangle", "gaussian", "cone", "isotropic"] = "pencil"
    radius_cm: PositiveFloat | None = None
    width_cm: PositiveFloat | None = None
    height_cm: PositiveFloat | None = None
    fwhm_cm: PositiveFloat | None = None
    half_angle_deg: Annotated[float, Field(gt=0, le=180)] | None = None
    # Left out, a beam meets the first body at z = 0, and any other source is at the origin.
    position_cm: Position | None = None

    # At most one. With none, results are per source particle; with one, they are rates.
    activity_bq: PositiveFloat | None = None
    current_a: PositiveFloat | None = None
    particles_per_s: PositiveFloat | None = None

    @model_validator(mode="after")
    def _is_one_source(self) -> Self:
        if sum(form is not None for form in (self.energy_mev, self.lines, self.histogram, self.named)) != 1:
            raise ValueError("give exactly one of energy_mev, lines, histogram and named")
        if self.energy_fwhm_mev and not self.energy_mev:
            raise ValueError("energy_fwhm_mev needs energy_mev")
        if sum(rate is not None for rate in (self.activity_bq, self.current_a, self.particles_per_s)) > 1:
            raise ValueError("give at most one of activity_bq, current_a and particles_per_s")
        sizes = set().union(*_BEAM_SIZES.values())
        _needs(self, f"a {self.shape} source", _BEAM_SIZES.get(self.shape, set()), set(), sizes)
        return self


class Material(Strict):
    name: Label  # in catalog/transport/materials.yaml, a chemical formula, or the label of a mixture
    density_g_cm3: PositiveFloat | None = None  # left out, the catalog's
    mass_fractions: dict[Label, PositiveFloat] | None = None  # of catalog materials or formulas


class Place(Strict):
    """Where a body is, relative to the source or to a body listed before it. All lie on the beam axis.

    beyond: downstream of `of`. `distance_cm` runs from the source, or from that body's exit face.
    inside: within the body `of`: centred, or `distance_cm` deep below its entrance face.
    around: centred on `of`, which keeps its own material.
    at:     centred on `centre_cm`, anywhere. It may lie wholly inside another body.
    """

    relation: Literal["beyond", "inside", "around", "at"] = "beyond"
    of: Label = SOURCE
    distance_cm: NonNegativeFloat | None = None  # left out: touching a body, or 1 cm from the source
    to: Literal["face", "centre"] = "face"  # where on this body the distance ends
    centre_cm: Position | None = None

    @model_validator(mode="after")
    def _is_one_place(self) -> Self:
        needed = {"centre_cm"} if self.relation == "at" else set()
        optional = {"distance_cm"} if self.relation in ("beyond", "inside") else set()
        _needs(self, f"the place '{self.relation}'", needed, optional, {"centre_cm", "distance_cm"})
        return self


# For each shape, the sizes that it needs and those that it may have.
_BODY_SIZES: dict[str, tuple[set[str], set[str]]] = {
    "slab": ({"thickness_cm"}, {"width_cm", "height_cm"}),  # left out, far wider than the beam spreads
    "box": ({"width_cm", "height_cm", "length_cm"}, set()),  # along x, y and z
    "cylinder": ({"radius_cm", "length_cm"}, {"inner_radius_cm"}),  # along z
    "sphere": ({"radius_cm"}, {"inner_radius_cm"}),  # a hollow holds the surroundings
    "casing": ({"thickness_cm"}, set()),  # a wall on every side of the body that it is around
}


class Body(Strict):
    name: Label
    shape: Literal["slab", "box", "cylinder", "sphere", "casing"]
    material: Material
    thickness_cm: PositiveFloat | None = None
    width_cm: PositiveFloat | None = None
    height_cm: PositiveFloat | None = None
    length_cm: PositiveFloat | None = None
    radius_cm: PositiveFloat | None = None
    inner_radius_cm: PositiveFloat | None = None
    place: Place = Place()

    @model_validator(mode="after")
    def _has_its_sizes(self) -> Self:
        sizes = {name for name in type(self).model_fields if name.endswith("_cm")}
        _needs(self, f"a {self.shape}", *_BODY_SIZES[self.shape], sizes)
        return self


SPATIAL = ("depth", "x", "y", "radius")
# The PHITS mesh of each axis.
LETTERS = {"depth": "z", "x": "x", "y": "y", "radius": "r", "energy": "e", "let": "l"}


class Axis(Strict):
    """In cm, MeV or keV/µm. Depth counts from the entrance face; radius from the beam axis, or from the
    centre of a sphere or of an isotropic source."""

    along: Literal["depth", "x", "y", "radius", "energy", "let"]
    low: float | None = None
    high: float | None = None
    bins: PositiveInt | None = None
    width: PositiveFloat | None = None
    scale: Literal["linear", "log"] | None = None


class Resolution(Strict):
    """The width of a peak, which grows with the root of its energy."""

    fwhm_percent: Annotated[float, Field(gt=0, lt=100)]
    at_mev: PositiveFloat


class Observable(Strict):
    quantity: Quantity
    particles: list[Label] = []  # each is scored apart; with none, the quantity's usual choice

    # Where: in or on `bodies`, or else at `distance_cm` from the source. With neither, in all bodies.
    bodies: list[Label] = []
    # Just at that face of the bodies. `outer` is the whole outside, for what leaks out.
    face: Literal["entrance", "exit", "outer"] | None = None
    direction: Literal["forward", "backward"] | None = None  # of a current, along z; left out, both
    distance_cm: PositiveFloat | None = None  # with the exit face, that far behind it
    depth_cm: NonNegativeFloat | None = None  # at this depth only, as for a lateral profile
    within_cm: PositiveFloat | None = None  # only this near the beam axis, as for a central-axis curve

    by: Annotated[list[Axis], Field(max_length=2)] = []  # with none, by region; with two, a map
    # A window, where `by` has no energy. It may be open above.
    energy_range_mev: tuple[NonNegativeFloat, PositiveFloat | None] | None = None

    per: Literal["bin", "MeV", "lethargy"] | None = None  # of a spectrum
    # Whether it is divided by the volume or area: MeV/cm³ or MeV, counts/cm² or counts.
    density: bool | None = None
    resolution: Resolution | None = None  # of a pulse-height spectrum
    let_weight: Literal["track", "dose"] | None = None
    # `normalised` is L f(L) or L d(L).
    let_form: Literal["per_bin", "per_kev_um", "per_log", "normalised"] | None = None
    interaction: Label | None = None  # a kind in catalog/transport/observables.yaml
    irradiation: Literal["AP", "PA", "ISO"] | None = None  # of an effective dose


Edited = Literal[
    "energy", "spread", "particle", "nuclide", "isotropic", "direction", "fwhm",
    "material", "density",
    "thickness", "wall", "length", "width", "height", "size", "position",
    "radius", "diameter", "inner_radius", "inner_diameter",
    "bins", "bin_width", "range", "low", "high", "scale", "new_tally",
    "tallies", "headroom", "cover", "volume", "binning",
    "histories", "batches", "batch_size", "seed", "keyword",
]  # fmt: skip


class DeckEdit(Strict):
    """One change to a user's own deck. Amounts are in cm, MeV and g/cm³."""

    what: Edited
    part: Literal["source", "body", "tally"] | None = None  # left out, whichever has such a thing
    of: str = ""  # words that tell which: "lead slab", "cell 3", "dose.out"
    axis: Literal["x", "y", "z", "r", "e", "t", "beam", "each", "space"] | None = None
    how: Literal["to", "plus", "times", "keep"] = "to"
    value: float | tuple[float, float] | str | None = None
    was: float | tuple[float, float] | None = None  # what the deck must have now
    sense: Literal[-1, 1] | None = None  # whether the value must fall or rise
    per_nucleon: bool | None = None
    detail: str = ""  # such as the keyword, the `front` or `centre` of a position, or `single` for one energy
    quote: str = ""

    @property
    def in_words(self) -> str:
        ends = self.value if isinstance(self.value, tuple) else [] if self.value is None else [self.value]
        value = " to ".join(each if isinstance(each, str) else f"{each:.12g}" for each in ends)
        what = self.detail if self.what == "keyword" else self.what.replace("_", " ")
        whose = "".join(f" {link} {name}" for link, name in (("of", self.of), ("along", self.axis)) if name)
        kept = "following " if self.what in ("headroom", "cover", "volume") else "as before"
        how = {"to": "", "keep": kept}.get(self.how, f"{self.how} ")
        return f"{what}{whose}: {how}{value}" + f', from "{self.quote}"' * bool(self.quote)

    @model_serializer(mode="wrap")
    def _briefly(self, dump: Any) -> dict[str, Any]:
        return {key: value for key, value in dump(self).items() if value not in (None, "")}

    @model_validator(mode="after")
    def _has_its_value(self) -> Self:
        worded = self.what in (
            "particle",
            "nuclide",
            "isotropic",
            "direction",
            "material",
            "scale",
            "new_tally",
        )
        kind, named = (
            (str, "words")
            if worded
            else (tuple, "two numbers")
            if self.what == "range"
            else (float, "a number")
        )
        if self.how != "keep" and not isinstance(self.value, kind):
            raise ValueError(f"the value of {self.what} is {named}")
        if self.how in ("plus", "times") and kind is not float:
            raise ValueError(f"{self.what} cannot be changed by '{self.how}'")
        return self


class Spec(Strict):
    domain: Literal["transport"] = "transport"
    output: Name
    engine: EngineName
    # A user's own deck says all the rest itself.
    deck: str | None = None
    edits: list[DeckEdit] = []

    seed: Annotated[int, Field(ge=1, le=LARGEST_SEED)] | None = None
    histories: PositiveInt | None = None
    source: Source | None = None
    bodies: list[Body] = []
    surroundings: Material = Material(name=VACUUM)
    observables: list[Observable] = []
    scan: Scan | None = None

    @model_validator(mode="after")
    def _is_a_deck_or_a_problem(self) -> Self:
        stated = {name: getattr(self, name) for name in ("seed", "histories", "source", "observables")}
        described = self.histories or self.source or self.observables or self.bodies
        if self.deck and (described or self.surroundings.name != VACUUM):
            raise ValueError("a study of a deck takes its problem from the deck; change that under `edits`")
        if self.edits and not self.deck:
            raise ValueError("edits need a deck. Change the other fields instead")
        if not self.deck and (missing := [name for name, value in stated.items() if not value]):
            raise ValueError(f"{' and '.join(missing)} must be given")
        return self
