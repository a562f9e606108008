"""Which mentions of a body are the same body. "A 30 cm water cube" and "the phantom" are one."""

from dataclasses import dataclass, field
from typing import Any

from deckwright.request.ledger import Ledger
from deckwright.request.passage import Claim
from deckwright.request.questions import Objections, rewording
from deckwright.request.sweeps import Sweep
from deckwright.resources import catalog
from deckwright.transport.reading.links import PLAIN
from deckwright.transport.spec import SOURCE

_NOUNS = ("material", "shape", "role")
_PICKING = ("ordinals", "another", "adjective")
_NOT_SIZES = {
    *_NOUNS,
    "density",
    "definite",
    "heading",
    "plural",
    "each",
    "lies",
    "count",
    "nameless",
    "removed",
    "sentence",
    *_PICKING,
}
_ANY_ROLE = "target"


def sizes(facts: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in facts.items() if name not in _NOT_SIZES}


@dataclass(eq=False)
class Thing:
    facts: dict[str, Any]
    quote: str
    passage: int
    name: str = ""
    place: dict[str, Any] = field(default_factory=dict)  # as in the spec, but `of` is a thing

    @property
    def detects(self) -> bool:
        role = self.facts.get("role", _ANY_ROLE)
        detecting = self.facts.get("material") in catalog("transport/vocabulary")["detecting"]
        return role == "detector" or (detecting and role == _ANY_ROLE)


class Things:
    def __init__(self, ledger: Ledger, objections: Objections) -> None:
        self.all: list[Thing] = []
        self.were_asked_for = False
        self._objections = objections
        self._links = [claim.value for claim in ledger.claims_on("place")]
        self._meant: dict[str, list[Thing]] = {}
        claims = ledger.claims_on("body")
        removals = [claim for claim in claims if claim.value.get("removed")]
        claims = [claim for claim in claims if claim not in removals]
        self._apart = {c.key for c in claims if c.value.get("each") or len(c.value.get("ordinals", ())) > 1}
        self._joins = [
            (claim.value["subject"], claim.value["object"])
            for claim in ledger.claims_on("place")
            if claim.value["relation"] == "then"
            or (claim.value["relation"] == "and" and claim.quote.lower() in ("and", "plus", "+"))
        ]
        self._described = {c.key for c in claims if sizes(c.value) and not c.value["definite"]}
        pointers = [claim for claim in claims if _only_points(claim.value)]
        for claim in claims:
            if claim not in pointers:
                self._add(claim)
        for claim in pointers:
            self._meant[claim.key] = self._pointed_at(claim)
        for claim in claims:
            self._check_count(claim)
            if claim.value.get("heading") and claim.value["plural"] and "shape" in claim.value:
                for thing in self.listed_from(claim.key):  # "spheres of water and iron"
                    thing.facts.setdefault("shape", claim.value["shape"])
        self.removed: set[str] = set()  # the mentions of bodies that an answer took away
        for claim in removals:
            self._remove(claim, ledger.sweeps)
        self._name()

    def meant(self, key: str | None) -> list[Thing]:
        return self._meant.get(key or "", [])

    def listed_from(self, key: str | None) -> list[Thing]:
        """The body, and those listed straight after it: "in 5 cm of lead and 10 cm of water"."""
        found = list(self.meant(key))
        for link in self._links if found else ():
            if link["subject"] == key and link["relation"] in ("and", "then") and self.meant(link["object"]):
                found += [thing for thing in self.meant(link["object"]) if thing not in found]
                key = link["object"]
        return found

    def are_apart(self, key: str | None) -> bool:
        """Whether bodies are spoken of one by one, as in "behind each layer", or as one stack."""
        return key in self._apart

    def _remove(self, claim: Claim, sweeps: list[Sweep]) -> None:
        """What is not there needs no removing. A scan loses a value when its list is written anew."""
        stated = {name: claim.value[name] for name in (*_NOUNS, *sizes(claim.value)) if name in claim.value}
        for sweep in sweeps:
            if stated.get("material") in sweep.values:
                others = " and ".join(str(value) for value in sweep.values if value != stated["material"])
                choice = f'replace "{sweep.quote}" with "{others}"'
                self._objections.ask(f"Should the scan run over {others} only?", sweep.quote, [choice])
                return
        earlier = [thing for thing in self.all if thing.passage < claim.passage]
        nouns = {"material": stated["material"]} if "material" in stated else stated
        found = _picked([thing for thing in earlier if nouns.items() <= thing.facts.items()], claim.value)
        if len(found) > 1:
            self._ask_which(claim, found)
        elif found:
            self.all.remove(found[0])
            self.removed |= {key for key, meant in self._meant.items() if meant == found}
            self._meant = {key: [t for t in meant if t is not found[0]] for key, meant in self._meant.items()}
        elif "material" not in stated:
            self._objections.ask(f'Which body is "{claim.quote}"? Name its material.', claim.quote)
        else:
            self._objections.note(f"There is no {claim.quote} to remove.")

    def _add(self, claim: Claim) -> None:
        facts = claim.value
        if shortened := self._shortened(claim):
            self._meant[claim.key] = shortened
            return
        possible = [thing for thing in self.all if self._may_be(thing, claim)]
        alike = [thing for thing in possible if _shares_a_noun(thing, facts)]
        same = alike or [thing for thing in possible if _completes(thing, facts)][-1:]
        if not same and facts.get("nameless") and claim.passage > 0:
            same = possible
        if len(same) > 1 and "ordinals" in facts:
            same = self._meant[claim.key] = _picked(same, facts)
            if len(same) > 1:
                return
        if len(same) > 1:
            same = [thing for thing in same if sizes(facts) and not sizes(thing.facts)][:1] or same
        if len(same) > 1 and not (facts.get("plural") and not sizes(facts)):
            self._ask_which(claim, same)
        elif len(same) == 1:
            self._merge(same[0], claim)
        elif not same:
            self._check_size(claim)
            self.all.append(thing := Thing(dict(facts), claim.quote, claim.passage))
            same = [thing]
        self._meant[claim.key] = same

    def _check_size(self, claim: Claim) -> None:
        """ "10 cm of lead" straight after "5 cm of lead" is a second thought, unless it is told apart."""
        facts, last = claim.value, self.all[-1].facts if self.all else {}
        alike = all(facts.get(name) == last.get(name) for name in ("material", "density"))
        placed = any(
            link["relation"] not in PLAIN and claim.key in (link["subject"], link["object"])
            for link in self._links
        )
        told_apart = placed or facts.keys() & set(_PICKING) or last.keys() & set(_PICKING)
        if alike and "material" in facts and sizes(facts) not in ({}, sizes(last)) and not told_apart:
            text = (
                f'The request gives two sizes for "{claim.quote}". Is that one body, or one behind another?'
            )
            self._objections.ask(text, claim.quote)

    def _shortened(self, claim: Claim) -> list[Thing]:
        """ "The glass", after "a sheet of lead glass"."""
        word = claim.quote.lower()
        if not claim.value["definite"] or sizes(claim.value) or "density" in claim.value:
            return []
        if any(thing.facts.get("material") == claim.value.get("material") for thing in self.all):
            return []
        found = [thing for thing in self.all if word in thing.quote.lower().split()]
        return found if len(found) == 1 else []

    def _may_be(self, thing: Thing, claim: Claim) -> bool:
        facts, known = claim.value, thing.facts
        for noun in _NOUNS:
            both = (facts.get(noun), known.get(noun))
            alike = _same_shape(*both) if noun == "shape" else both[0] == both[1]
            if None not in both and _ANY_ROLE not in both and not alike:
                return False
        own = {key for key, meant in self._meant.items() if thing in meant}
        placed_apart = any(
            link["relation"] not in PLAIN
            and claim.key in (ends := {link["subject"], link["object"]})
            and ends & own
            for link in self._links
        )
        if placed_apart or facts.get("another"):
            return False
        if not (sizes(facts) and sizes(known)) or claim.passage > thing.passage:
            return True
        agree = all(sizes(known).get(name, value) == value for name, value in sizes(facts).items())
        # "Is our 10 cm lead wall enough? Shoot photons at 10 cm of lead."
        listed = any(
            link["relation"] in ("and", "then") and link["object"] == claim.key and link["subject"] != SOURCE
            for link in self._links
        )
        again = (
            sizes(facts) == sizes(known) and self.all == [thing] and facts["sentence"] != known["sentence"]
        )
        if again and not listed and "ordinals" not in facts:
            return True
        return agree and (facts.get("definite") or "material" not in facts or "material" not in known)

    def _merge(self, thing: Thing, claim: Claim) -> None:
        facts = claim.value
        if claim.passage > thing.passage and sizes(facts):
            # An answer settles a size that had no word, and replaces the one that it names.
            rivals = {"radius": "diameter", "diameter": "radius", "bare": "thickness"}
            for name in sizes(facts):
                thing.facts.pop(rivals.get(name, name), None)
            if (
                thing.facts.get("shape") in ("sphere", "slab", "cube", "box", None)
                or thing.facts.get("bare") in sizes(facts).values()
            ):
                thing.facts.pop("bare", None)
        elif (
            thing.facts.get("density", facts.get("density"))
            != facts.get("density", thing.facts.get("density"))
            and claim.passage == thing.passage
        ):
            self._objections.ask(
                f"The request gives two densities for {thing.quote}. Which one holds?", claim.quote
            )
        if sizes(facts) and not sizes(thing.facts) and claim.passage == thing.passage:
            self.all.remove(thing)
            self.all.append(thing)  # bodies are in the order in which they are described
        kept = {
            noun: thing.facts[noun]
            for noun in ("role", "shape", "heading")
            if thing.facts.get(noun, _ANY_ROLE) != _ANY_ROLE
        }
        thing.facts |= facts | kept

    def _pointed_at(self, claim: Claim) -> list[Thing]:
        """What "the shield", "each layer" or "the second slab" refers to."""
        facts = claim.value
        role = facts.get("role")
        found = [thing for thing in self.all if role and thing.facts.get("role") == role]
        if len(found) == 1 and found[0].facts.get("heading"):
            key = next(key for key, meant in self._meant.items() if meant == found)
            return [thing for thing in self.listed_from(key) if thing.facts.get("role", role) == role]
        if not found and role in (None, _ANY_ROLE, "stack", "phantom", "shield", "detector", "moderator"):
            found = [
                thing
                for thing in self.all
                if (thing.detects == (role == "detector") or role in (None, _ANY_ROLE, "stack"))
                and _same_shape(facts.get("shape"), thing.facts.get("shape", "slab"))
                and (role in (None, _ANY_ROLE, "stack") or thing.facts.get("role", _ANY_ROLE) == _ANY_ROLE)
            ]
        found = [thing for thing in found if thing not in self._listed_beside(claim)]
        # "The wall" is the one that was called so.
        called = [thing for thing in found if claim.quote.lower() in thing.quote.lower().split()]
        found = called if len(called) == 1 and not facts.get("plural") and "ordinals" not in facts else found
        found = _picked(found, facts)
        if not found and not (role in (_ANY_ROLE, "stack") and not self.all):
            self.were_asked_for = True
            self._objections.ask(f"What is the {claim.quote} made of, and what size is it?", claim.quote)
        whole = (
            facts.get("plural")
            or role in (_ANY_ROLE, "stack", "phantom", "shield")
            or not facts.get("definite")
        )
        if len(found) > 1 and "ordinals" not in facts and (not whole or facts.get("adjective")):
            self._ask_which(claim, found)
        return found

    def _listed_beside(self, claim: Claim) -> list[Thing]:
        """In "through the door and 5 cm of lead", the door is not the lead."""
        facts = claim.value
        if facts.get("plural") or "ordinals" in facts or facts.get("role") in (_ANY_ROLE, "stack"):
            return []
        keys = [later for earlier, later in self._joins if earlier == claim.key]
        if claim.quote.lower() in catalog("transport/vocabulary")["glue"]["fittings"].split():
            keys += [earlier for earlier, later in self._joins if later == claim.key]
        beside = (thing for key in keys if key in self._described for thing in self.meant(key))
        return [thing for thing in beside if claim.quote.lower() not in thing.quote.lower()]

    def _ask_which(self, claim: Claim, things: list[Thing]) -> None:
        text = (
            f'Which body is "{claim.quote}"? There are {len(things)} that fit. '
            'Say "first", "second" or "last".'
        )
        self._objections.ask(text, claim.quote, [rewording(claim.quote)])

    def _check_count(self, claim: Claim) -> None:
        count, facts = claim.value.get("count", 1), claim.value
        described = (
            self.listed_from(claim.key)
            if facts.get("heading") or _only_points(facts)
            else self.meant(claim.key)
        )
        if count > 1 and len(described) != count:
            text = (
                f'The request speaks of {count} of "{claim.quote}". Describe each with its material and size.'
            )
            self._objections.ask(text, claim.quote)

    def _name(self) -> None:
        for thing in self.all:
            material = thing.facts.get("material", "body")
            label = material.get("", "mixture") if isinstance(material, dict) else material
            role = thing.facts.get("role", _ANY_ROLE)
            base = (
                f"{label[:40]} {role}"
                if role not in (_ANY_ROLE, "stack") and not thing.facts.get("heading")
                else label[:40]
            )
            twins = sum(other.name.rstrip(" 0123456789") == base for other in self.all)
            thing.name = f"{base} {twins + 1}" if twins else base


def _picked(things: list[Thing], facts: dict[str, Any]) -> list[Thing]:
    return (
        [thing for index in facts["ordinals"] for thing in things[index:][:1]]
        if "ordinals" in facts
        else things
    )


def _only_points(facts: dict[str, Any]) -> bool:
    if sizes(facts) or facts.keys() & {"material", "density"}:
        return False
    if facts.get("lies") == "before" and not (facts["definite"] or facts["plural"]):
        return False  # "a window" is none of the slabs
    return (
        "shape" not in facts
        or facts["definite"]
        or facts["plural"]
        or "ordinals" in facts
        or facts["shape"] == "slab"
    )


def _same_shape(one: str | None, other: str | None) -> bool:
    """Loosely, as people speak: a cube is a box, and a shell is a layer."""
    groups = (
        {"cube", "box", "block"},
        {"slab", "block"},
        {"cylinder", "disc"},
        {"cylinder", "block"},
        {"slab", "shell"},
    )
    return one is None or one == other or any({one, other} <= group for group in groups)


def _shares_a_noun(thing: Thing, facts: dict[str, Any]) -> bool:
    if facts.get("role") == "detector" and thing.detects:
        return True
    shared = [noun for noun in _NOUNS if noun in facts and facts[noun] == thing.facts.get(noun) != _ANY_ROLE]
    # "A lead slab" and "a 5 cm slab" may be one, but not on the strength of "slab" if both have a size.
    return bool(shared) and (
        shared != ["shape"] or not (sizes(facts) and sizes(thing.facts)) or facts["definite"]
    )


def _completes(thing: Thing, facts: dict[str, Any]) -> bool:
    """As the lines of a form do: "Material: water", "Shape: cube", "Side: 30 cm"."""
    known = thing.facts
    if "casing" in (facts.get("shape"), known.get("shape")) and not facts.get("nameless"):
        return False
    if (
        "detector" in (facts.get("role"), known.get("role"))
        and not Thing(facts | known | {"role": _ANY_ROLE}, "", 0).detects
    ):
        return bool(facts.get("nameless")) and not sizes(known)
    if facts.get("lies") == "before" and sizes(known) and not (facts["definite"] or "material" in facts):
        return False  # "a window"
    if "material" in facts:
        return "material" not in known and not (sizes(facts) and sizes(known))
    if facts.get("nameless") and not sizes(facts):
        return (
            "density" not in known and isinstance(known.get("material"), str | dict) and _lacks_density(known)
        )
    return not (sizes(facts) and sizes(known))


def _lacks_density(facts: dict[str, Any]) -> bool:
    return (
        isinstance(facts["material"], dict)
        or facts["material"] not in catalog("transport/materials")["entries"]
    )
