"""Which mentions of an observable are the same one. "The depth dose" and "the Bragg peak" are."""

from dataclasses import dataclass, field
from typing import Any

from deckwright.request.ledger import Ledger
from deckwright.request.passage import Claim
from deckwright.request.questions import Objections
from deckwright.transport.resolving.things import Thing
from deckwright.transport.spec import SOURCE

_DOSES = ("some_dose", "dose", "ambient_dose", "effective_dose")
_DEPOSITS = ("some_dose", "dose", "energy_deposit")
_SPECTRAL = ("production", "fluence", "surface_current", "surface_flux", "track_length")
_OWN_SPECTRA = ("pulse_height", "let_spectrum")  # quantities that are spectra in themselves
_KEPT_OF_AN_ANNOUNCEMENT = (
    "binning",
    "ranges",
    "measures",
    "unit_words",
    "resolution",
    "on_axis",
    "within_cm",
    "particles",
    "thermal",
    "uncollided",
)
_INHERITED = ("quantity", "particles", "uncollided")
_OF_THE_WORDING = (
    *("definite", "figure", "sentence", "opens", "early", "adds"),
    *("joined", "restates", "throughout", "its", "told", "wonders", "further", "statement"),
)


@dataclass
class Site:
    """As in the spec."""

    bodies: list[Thing] = field(default_factory=list)
    face: str | None = None
    direction: str | None = None
    distance_cm: float | None = None
    depth_cm: float | None = None
    from_source: bool = False
    or_depth: bool = False  # "at 2 cm" did not say from what

    @property
    def is_open(self) -> bool:
        return self == Site()


@dataclass(eq=False)
class Wish:
    facts: dict[str, Any]
    quote: str
    passage: int
    sites: list[Site] = field(default_factory=lambda: [Site()])
    of_source: bool = False  # as in "the spectrum of Cs-137 in NaI", where what follows places the observable
    last_link: dict[str, Any] = field(default_factory=dict)
    shared_with: list["Wish"] = field(default_factory=list)

    @property
    def quantity(self) -> str | None:
        return self.facts.get("quantity")

    @property
    def is_a_dose_equivalent(self) -> bool:
        return self.quantity in ("ambient_dose", "effective_dose")


class Wishes:
    def __init__(self, ledger: Ledger, objections: Objections) -> None:
        self._objections = objections
        self.all: list[Wish] = []
        self._meant: dict[str, Wish] = {}
        claims = ledger.claims_on("observable")
        links = [claim.value for claim in ledger.claims_on("place")]
        self._placed = {
            link["subject"] for link in links if link["relation"] != "and" and link["object"] != SOURCE
        }
        self._announced = {
            claim.key: other.key
            for index, claim in enumerate(claims)
            for other in claims[:index:-1]
            if claim.passage == other.passage
            and _announces(claim.value, other.value, claim.key in self._placed)
        }
        for claim in sorted(claims, key=self._turn):
            self._add(claim)

    def _turn(self, claim: Claim) -> tuple[int, bool, bool]:
        """What only points at a result comes after the results."""
        heads = _is_a_heading(claim.value) or claim.key in self._announced
        return claim.passage, heads, bool(claim.value.get("figure"))

    def meant(self, key: str | None) -> Wish | None:
        return self._meant.get(key or "")

    def listed_with(self, wish: Wish) -> list[Wish]:
        return [
            other for other in self.all if other is not wish and self.meant(other.facts.get("with")) is wish
        ]

    @property
    def only(self) -> Wish | None:
        return self.all[0] if len(self.all) == 1 else None

    @property
    def at_a_distance(self) -> bool:
        return any(site.from_source for wish in self.all for site in wish.sites)

    def asked_for(self) -> list[Wish]:
        """Without those that only the reason for the request names. Another quantity there is asked about."""
        explicit = [wish for wish in self.all if not wish.facts.get("told")]
        if not explicit or any(wish.facts.get("adds") and not wish.passage for wish in self.all):
            return self.all
        passing = [wish for wish in self.all if wish not in explicit and _is_bare(wish)]
        for wish in passing:
            if not any(_makes_precise(other, wish) for other in explicit):
                text = f'Is "{wish.quote}" to be scored too, or is it only the reason for the request?'
                self._objections.ask(
                    text, wish.quote, [f"also score the {wish.quote}", f'ignore "{wish.quote}"']
                )
        return [wish for wish in self.all if wish not in passing]

    def implied_particle(self, in_the_open: bool, primaries: tuple[str, ...]) -> str | None:
        """ "Proton depth dose" names the beam. "Neutron spectrum" does only where none can be produced."""
        named = {
            name
            for wish in self.all
            for name in wish.facts.get("particles", [])
            if in_the_open
            or wish.quantity in (*_DEPOSITS, "uncollided_fluence")
            or (name in primaries and wish.quantity != "production" and not wish.facts.get("produced"))
        }
        return named.pop() if len(named) == 1 else None

    def _add(self, claim: Claim) -> None:
        facts = dict(claim.value)
        if facts.pop("sideways", False) and {"y", "radius"} & {*facts.get("axes", [])}:
            facts["axes"] = list(facts["axes"])
            facts["axes"].remove("x")  # "the lateral profile along y"
        if self.all and _is_a_view(facts, self.all[-1]):
            self.all[-1].facts["variants"] = [{}, facts]
            self._meant[claim.key] = self.all[-1]
            return
        same = [wish for wish in self.all if _refines(facts, wish, claim.passage > wish.passage)]
        if announced := self.meant(self._announced.get(claim.key)):
            same = [announced]
            facts = {name: value for name, value in facts.items() if name in _KEPT_OF_AN_ANNOUNCEMENT}
        elif _is_a_heading(facts) and not same:
            same = [wish for wish in self.all if wish.facts.keys() & {"axes", "spectrum", "binning", "map"}][
                :1
            ]
            facts = {} if same else facts
        if facts.get("figure") and facts["quantity"] != "pulse_height":
            same = [wish for wish in same if "depth" in wish.facts.get("axes", [])]
            if claim.quote.lower().startswith(("how", "where")):  # any curve against depth answers that
                same = same or [wish for wish in self.all if "depth" in wish.facts.get("axes", [])][:1]
            if claim.quote.lower() == "attenuation" and not facts.keys() & {"axes", "profile", "binning"}:
                same = same or [wish for wish in self.all if wish.quantity not in _DEPOSITS][:1]  # the topic
            facts["axes"] = [] if same else ["depth", *facts.get("axes", [])]
        if not same and self.all and _gives_its_form(facts, self.all[-1]):
            placed = {self.meant(key) for key in self._placed}
            same = [] if claim.key in self._placed and self.all[-1] in placed else self.all[-1:]
        # In "the depth dose and a lateral profile", the profile is one of dose.
        if (
            self.all
            and not same
            and facts.keys() & {"profile", "map"}
            and not facts.keys() & {"quantity", "spectrum"}
        ):
            facts = {name: value for name, value in self.all[-1].facts.items() if name in _INHERITED} | facts
        # "The number of neutrons produced, and the number escaping".
        if self.all and facts.get("joined") and claim.quote.lower() in ("number", "how many", "fraction"):
            facts = {"particles": self.all[-1].facts.get("particles", [])} | facts
        if not same:
            self.all.append(wish := Wish(facts, claim.quote, claim.passage))
            same = [wish]
        elif facts.get("nameless") and len(same) > 1:
            self._objections.ask(f'Which observable is "{claim.quote}" for? Name it too.', claim.quote)
        else:
            _merge(same[0], facts, claim.passage)
        self._meant[claim.key] = same[0]


def _is_a_spectrum(facts: dict[str, Any]) -> bool:
    by_energy = bool(facts.get("spectrum")) or "energy" in facts.get("axes", [])
    return by_energy or facts.get("quantity") in _OWN_SPECTRA


def _may_be_one(quantities: set[str | None]) -> bool:
    """A bare "dose" may be any of the doses."""
    return len(quantities) == 1 or ("some_dose" in quantities and quantities <= set(_DOSES))


def _is_bare(wish: Wish) -> bool:
    unplaced = all(site == Site(bodies=site.bodies) for site in wish.sites)
    return unplaced and wish.facts.keys() <= {"quantity", "spectrum", "particles", "with", *_OF_THE_WORDING}


def _makes_precise(wish: Wish, bare: Wish) -> bool:
    quantities = {wish.quantity, bare.quantity}
    alike = _may_be_one(quantities)
    if bare.facts.get("spectrum"):
        alike = _is_a_spectrum(wish.facts) and (alike or None in quantities)
    named, scored = ({body for site in each.sites for body in site.bodies} for each in (bare, wish))
    particles = {*bare.facts.get("particles", [])} <= {*wish.facts.get("particles", [])}
    within = any(not (site.face or site.distance_cm) for site in wish.sites) and (
        not scored or named <= scored
    )
    return alike and particles and (within or not named)


def _is_a_view(facts: dict[str, Any], wish: Wish) -> bool:
    """In "the neutron yield and its spectrum", the spectrum is one of the yield."""
    bare = "spectrum" in facts and not facts.keys() & {"quantity", "particles", "on_a_face"}
    follows = facts.get("its") or (
        wish.quantity == "production" and facts.get("sentence") == wish.facts.get("sentence")
    )
    return bool(
        bare and follows and wish.quantity in _SPECTRAL and not wish.facts.keys() & {"variants", "spectrum"}
    )


def _announces(facts: dict[str, Any], later: dict[str, Any], placed: bool) -> bool:
    """ "The lateral spread: fluence against x", "What dose? ... H*(10) at 1 m"."""
    quantity, full = facts.get("quantity"), later.get("quantity")
    if not full or later.get("adds") or facts.get("adds") or facts.get("nameless"):
        return False
    if "axes" in facts:
        return not facts.keys() & {"quantity", "spectrum"} and facts["axes"] == later.get("axes")
    vague = (quantity == "some_dose" and full in _DOSES[1:]) or (
        not quantity and facts.get("spectrum") and _is_a_spectrum(later)
    )
    if later.get("restates") and not later.get("joined"):
        return bool(vague or (quantity == "surface_current" and full in _SPECTRAL))
    return bool(vague and facts.get("early") and not (later.get("early") or placed))


def _gives_its_form(facts: dict[str, Any], wish: Wish) -> bool:
    """ "Where is the heat deposited? An r-z map would do." """
    form = facts.keys() & {"profile", "map"} or ("spectrum" in facts and wish.quantity in _SPECTRAL)
    bare = form and "quantity" not in facts and facts.get("particles") in (None, wish.facts.get("particles"))
    formless = not wish.facts.keys() & {"axes", "spectrum", "binning", "map", "total"}
    apart = facts.get("adds") or facts.get("joined")
    return bool(bare and formless and not apart and wish.quantity not in _OWN_SPECTRA)


def _is_a_heading(facts: dict[str, Any]) -> bool:
    """ "A reference curve" says nothing of what it shows, so it is one that is asked for elsewhere."""
    return "profile" in facts and facts.keys() <= {"profile", "distribution", *_OF_THE_WORDING}


def _merge(wish: Wish, facts: dict[str, Any], passage: int) -> None:
    known = wish.facts
    if (facts.get("figure") or facts.get("quantity") == "some_dose") and wish.quantity not in (
        None,
        "some_dose",
    ):
        facts["quantity"] = wish.quantity
    if passage > wish.passage:
        _withdraw(known, facts)
    for name, value in facts.items():
        known[name] = [*known.get(name, []), *value] if isinstance(value, list) else value
    known.pop("nameless", None)


def _refines(facts: dict[str, Any], wish: Wish, answers: bool) -> bool:
    """Whether a mention says more of this wish, and asks for nothing new."""
    quantities = {facts.get("quantity"), wish.quantity}
    if facts.get("nameless") or (answers and wish.facts.get("nameless")):
        return True
    if facts.get("figure"):
        family = {"dose": _DEPOSITS, "pulse_height": ("pulse_height", None)}.get(
            facts["quantity"], (facts["quantity"],)
        )
        return wish.quantity in family or (
            facts["quantity"] == "uncollided_fluence" and bool(wish.facts.get("uncollided"))
        )
    if answers and not wish.facts.keys() & {"quantity", "spectrum"}:
        return True
    if answers and _may_be_one(quantities):
        return all(
            facts.get(name, value) == value
            for name in ("axes", "particles")
            if (value := wish.facts.get(name))
        )
    # "Plot the spectrum in 2 keV bins" goes on about the spectrum just asked for.
    spectral = wish.facts.get("spectrum") or wish.quantity in _OWN_SPECTRA
    bare = not facts.keys() & {"quantity", "particles", "on_a_face", "map", "axes"} and facts["definite"]
    return bool(bare and (spectral if "spectrum" in facts else "axes" in wish.facts))


def _withdraw(known: dict[str, Any], answer: dict[str, Any]) -> None:
    """Drop what an answer states anew."""
    for name in ("axes", "particles", "measures", "unit_words"):
        if answer.get(name):
            known.pop(name, None)
    for name in ("binning", "ranges"):
        axes = {stated["along"] for stated in answer.get(name, [])}
        if axes:
            known[name] = [
                old for old in known.get(name, []) if not (None in axes or old["along"] in (None, *axes))
            ]
