"""Which mentions of an observable are the same one, and where each is to be scored."""

from dataclasses import dataclass, field
from typing import Any

from deckwright.request.ledger import Ledger
from deckwright.request.passage import Claim
from deckwright.request.questions import Objections
from deckwright.transport.resolving.things import Thing, Things
from deckwright.transport.spec import SOURCE

_DOSES = ("some_dose", "dose", "ambient_dose", "effective_dose")
_DEPOSITS = ("some_dose", "dose", "energy_deposit")
_AT_A_POINT = ("some_dose", "ambient_dose", "effective_dose", "fluence", "uncollided_fluence", None)


@dataclass(eq=False)
class Wish:
    facts: dict[str, Any]
    quote: str
    passage: int
    bodies: list[Thing] = field(default_factory=list)
    of_source: bool = False  # as in "the spectrum of Cs-137 in NaI", where what follows places the observable

    @property
    def quantity(self) -> str | None:
        return self.facts.get("quantity")


class Wishes:
    def __init__(self, ledger: Ledger, things: Things, objections: Objections) -> None:
        self._things, self._objections = things, objections
        self.all: list[Wish] = []
        self._meant: dict[str, Wish] = {}
        for claim in sorted(
            ledger.claims_on("observable"), key=lambda c: (c.passage, bool(c.value.get("figure")))
        ):
            self._add(claim)

    @property
    def at_a_distance(self) -> bool:
        return any("distance_cm" in wish.facts and "face" not in wish.facts for wish in self.all)

    @property
    def implied_particle(self) -> str | None:
        """ "Proton depth dose" names the beam. "Neutron spectrum" does not."""
        named = {
            name
            for wish in self.all
            if wish.quantity in (*_DEPOSITS, "uncollided_fluence")
            for name in wish.facts.get("particles", [])
        }
        return named.pop() if len(named) == 1 else None

    def _add(self, claim: Claim) -> None:
        facts = dict(claim.value)
        same = [wish for wish in self.all if _refines(facts, wish, claim.passage > wish.passage)]
        if facts.get("figure") and facts["quantity"] != "pulse_height":
            same = [
                wish
                for wish in same
                if "depth" in wish.facts.get("axes", ["depth"]) and "face" not in wish.facts
            ]
            facts["axes"] = [] if same and "axes" in same[0].facts else ["depth"]
        if not same:
            self.all.append(wish := Wish(facts, claim.quote, claim.passage))
            same = [wish]
        elif facts.get("nameless") and len(same) > 1:
            self._objections.ask(f'Which observable is "{claim.quote}" for? Name it too.', claim.quote)
        else:
            known = same[0].facts
            if facts.get("figure") or facts.get("quantity") == "some_dose":
                facts["quantity"] = (
                    known.get("quantity") if known.get("quantity") != "some_dose" else facts["quantity"]
                )
            if claim.passage > same[0].passage:
                _withdraw(known, facts)
            for name, value in facts.items():
                known[name] = [*known.get(name, []), *value] if isinstance(value, list) else value
            known.pop("nameless", None)
        self._meant[claim.key] = same[0]

    def link(self, link: dict[str, Any]) -> bool:
        """Take a link if it says where an observable is scored."""
        relation, chained = link["relation"], self._meant.get(link.get("after") or "")
        if wish := self._meant.get(link["subject"] or ""):
            wish.of_source |= link["object"] == SOURCE
            sharing = [
                other
                for other in self.all
                if self._meant.get(other.facts.get("with", "")) is wish
                and not other.bodies
                and "face" not in other.facts
                and (relation in ("in", "of") or "axes" not in other.facts)
            ]
            return all(self._place(each, link) for each in (wish, *sharing))
        if link["subject"] == SOURCE and "distance" in link and link["object"] is None:
            return self.at_depth(link) if relation == "depth" else self.at_distance(link, None)
        if link["subject"] == SOURCE and chained and chained.of_source and not chained.bodies:
            behind = (
                relation in ("behind", "shielded")
                and "distance" not in link
                and chained.quantity not in ("dose", "energy_deposit", "pulse_height")
            )
            if chained.quantity is None and link.get("way") == "through":
                self._place(chained, link)
            elif behind or (relation == "in" and chained.quantity not in ("ambient_dose", "effective_dose")):
                self._place(chained, link | {"relation": "behind" if behind else "in"})
        return False

    def _place(self, wish: Wish, link: dict[str, Any]) -> bool:
        relation, things = link["relation"], self._things.listed_from(link["object"])
        if relation in ("and", "with", "then") or (link["object"] == SOURCE and "distance" not in link):
            return relation in ("and", "with", "then", "of", "in", "onto") or (
                relation == "around" and "axes" in wish.facts
            )
        if relation == "depth":
            wish.bodies = wish.bodies or things
            return self._state(wish, "depth_cm", link["distance"])
        if relation == "from" and not things:
            wish.facts["or_depth"] = link["object"] is None
            return self._from_source(wish, link["distance"])
        if relation in ("behind", "from", "before"):
            wish.bodies = things[:1] if relation == "before" else things[-1:]
            if "distance" in link and (
                relation == "before" or not self._state(wish, "distance_cm", link["distance"])
            ):
                return False
            if wish.facts.get("from_source"):
                wish.bodies = []
                return True
            return self._state(wish, "face", "entrance" if relation == "before" else "exit")
        if (
            wish.quantity is None
            and link.get("way") in ("through", "hitting")
            and things
            and not things[0].detects
        ):
            wish.facts.setdefault("face", "exit" if link["way"] == "through" else "entrance")
        wish.bodies += [thing for thing in things if thing not in wish.bodies]
        return relation in ("in", "of", "onto", "inside")

    def _from_source(self, wish: Wish, distance: float) -> bool:
        """ "Behind the shield, at 1 m" is one place."""
        if wish.facts.get("face") == "exit" and "distance_cm" not in wish.facts:
            del wish.facts["face"]
        if wish.quantity in _AT_A_POINT and "face" not in wish.facts:
            wish.bodies, wish.facts["from_source"] = [], True
        return self._state(wish, "distance_cm", distance)

    def _state(self, wish: Wish, name: str, value: Any) -> bool:
        """The same observable at a second depth or distance is a second observable."""
        if wish.facts.setdefault(name, value) == value:
            return True
        if name == "face":
            return {value, wish.facts[name]} == {"exit", "outer"}
        self.all.append(Wish(wish.facts | {name: value}, wish.quote, wish.passage, list(wish.bodies)))
        return True

    def at_depth(self, link: dict[str, Any]) -> bool:
        wish = self._meant.get(link.get("after") or "") or (self.all[0] if len(self.all) == 1 else None)
        return wish is not None and self._state(wish, "depth_cm", link["distance"])

    def at_distance(self, link: dict[str, Any], thing: Thing | None) -> bool:
        """Whether a bare "at 1 m" after the source or a shield is where a point quantity is wanted."""
        wish = self._meant.get(link.get("after") or "")
        if not wish and thing is None and not self._things.all and len(self.all) == 1:
            wish = self.all[0]
        if not wish or wish.quantity not in _AT_A_POINT or "distance_cm" in wish.facts:
            return False
        scored_in = bool(wish.bodies) and "face" not in wish.facts
        encloses = thing is not None and thing.place.get("relation") == "around"
        if thing and not encloses and (scored_in or link["placed"] or thing not in wish.bodies):
            return False
        return (encloses or not scored_in) and self._from_source(wish, link["distance"])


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
    if answers and (len(quantities) == 1 or ("some_dose" in quantities and quantities <= set(_DOSES))):
        return all(
            facts.get(name, value) == value
            for name in ("axes", "particles")
            if (value := wish.facts.get(name))
        )
    # "Plot the spectrum in 2 keV bins" goes on about the spectrum just asked for.
    spectral = wish.facts.get("spectrum") or wish.quantity in ("pulse_height", "let_spectrum")
    return (
        bool(spectral)
        and "quantity" not in facts
        and not facts.keys() & {"particles", "face"}
        and bool(facts.get("definite"))
    )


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
