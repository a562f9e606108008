"""Where each body lies, from the links between mentions."""

import re
from typing import Any

from deckwright.request.ledger import Ledger
from deckwright.request.questions import Objections, rewording
from deckwright.transport.reading.links import PLAIN
from deckwright.transport.resolving import shapes
from deckwright.transport.resolving.sites import Sites
from deckwright.transport.resolving.things import Thing, Things, sizes
from deckwright.transport.resolving.wishes import Wishes
from deckwright.transport.spec import SOURCE

HOLLOW = ("shell", "casing", "tube")


class Places:
    def __init__(self, ledger: Ledger, things: Things, wishes: Wishes, objections: Objections) -> None:
        self.source_position: list[float] | None = None
        self._things, self._sites, self._objections = things, Sites(wishes, things), objections
        self._beam = is_a_beam(ledger)
        self.is_a_point = ledger.value("beam_shape") == "isotropic" or (
            not self._beam and bool(ledger.claims_on("named"))
        )
        self.radiates = self.is_a_point or (not self._beam and is_worded(ledger, "source"))
        self.follows: dict[Thing, Thing] = {}  # merely listed after
        self.comes_with: dict[Thing, tuple[Thing, str | None]] = {}
        self.in_the_way: set[Thing] = set()
        self.in_front: list[tuple[Thing, Thing, float | None]] = []
        self._placed_in: dict[Thing, int] = {}
        self.hit: list[Thing] = []  # said to be hit by the source
        # Observables come first, in the order of the text. A body's distance refines what other links say.
        claims = ledger.claims_on("place")
        for claim in sorted(claims, key=lambda c: (c.passage, *_turn(c.value, wishes))):
            self._quote, self._passage, link = claim.quote, claim.passage, claim.value
            if things.removed & {link["subject"], link["object"]}:
                self._close_up(link, bool(wishes.meant(link["subject"])))
                continue
            if link["relation"] in ("first", "detector"):  # these name both their ends
                understood = self._link(link)
            elif wish := wishes.meant(link["subject"]):
                understood = self._sites.place(wish, link)
            else:
                understood = (
                    link["subject"] == SOURCE and self._sites.through_source(link, not self.radiates)
                ) or self._link(link)
            if not understood and (
                link["relation"] not in PLAIN or (link.get("known") and link["relation"] == "in")
            ):
                text = f'I could not tell what "{claim.quote}" places, or against what. Name both.'
                objections.ask(text, claim.quote, [rewording(claim.quote)])

    @property
    def things(self) -> list[Thing]:
        return self._things.all

    @property
    def source_is_enclosed(self) -> bool:
        return any(t.place.get("relation") == "around" and t.place["of"] == SOURCE for t in self._things.all)

    @property
    def source_is_apart(self) -> bool:
        return any(t.place.get("of") == SOURCE and "distance_cm" in t.place for t in self._things.all)

    def _close_up(self, link: dict[str, Any], scored: bool) -> None:
        """What was listed after a body that is removed follows the one before that."""
        if scored or "distance" in link or link["relation"] not in (*PLAIN, "then"):
            text = f'"{self._quote}" refers to a body that was removed. What holds now?'
            self._objections.ask(text, self._quote, [rewording(self._quote)])
        for thing in self._things.meant(link["object"]):
            if isinstance(previous := self.before(thing), Thing):
                self.follows[thing] = previous

    def _link(self, link: dict[str, Any]) -> bool:
        relation, things = link["relation"], self._things.all
        subjects, objects = self._things.meant(link["subject"]), self._things.meant(link["object"])
        if relation in ("first", "detector"):
            meant = [thing for thing in things if relation == "first" or thing.detects][:1]
            return bool(meant) and self._beyond(meant[0], SOURCE, link)
        if relation == "gap":
            return self._gap(subjects, link)
        if relation == "coordinates":
            if link["subject"] == SOURCE:
                self.source_position = link["point"]
                return True
            return len(subjects) == 1 and self._put(subjects[0], relation="at", centre_cm=link["point"])
        if link["subject"] == SOURCE and link["object"] != SOURCE:
            return self._source_and(objects, link)
        if subjects and link["object"] == SOURCE:
            return self._against_source(subjects[0], link)
        if relation == "then" and not subjects:
            return (
                not objects
                or objects[0] is things[0]
                or self._beyond(objects[0], self.before(objects[0]), link)
            )
        if not subjects:
            return relation in ("then", "centre") and "distance" not in link and link["subject"] is None
        return self._between(subjects, objects, link) if objects else self._alone(subjects[0], link)

    def _source_and(self, objects: list[Thing], link: dict[str, Any]) -> bool:
        relation, things = link["relation"], self._things.all
        if "distance" in link:
            meant = objects or (things if len(things) == 1 else [thing for thing in things if thing.detects])
            unclear = (
                relation == "depth" or (relation == "behind" and link["after"]) or link["part"] == "exit"
            )
            return not unclear and bool(meant) and self._beyond(meant[0], SOURCE, link)
        if not (objects := objects or things[:1]):
            return relation in ("then", "centre")
        body = objects[0]
        # "Co-60 gammas in 10 cm of iron" enter it. "Co-60 in 10 cm of iron" sits there.
        sits = (
            self.radiates and not body.detects and not (link.get("of_particles") and shapes.is_a_wall(body))
        )
        if relation == "inside" and not self.radiates and self._quote.lower().startswith("inside"):
            return True  # particles with no source of their own go inside
        if relation == "wrapped" and (
            held := [t for t in things if t is not body and t.place.get("relation") == "around"]
        ):
            return self._put(body, relation="around", of=held[-1])  # what holds the source is wrapped
        if relation in ("centre", "inside", "wrapped") or (relation == "in" and sits):
            if self._beam and relation == "centre" and body.facts.get("shape", "slab") == "slab":
                return True
            return not self._beam and self._put(body, relation="around", of=SOURCE)
        if relation == "touching" or (
            self.radiates and (link.get("way") == "touching" or self._quote.lower().startswith("on top"))
        ):
            return self._beyond(body, SOURCE, {"distance": 0})
        if relation in ("shielded", "behind") or link.get("way") == "through":
            self.in_the_way.add(body)
        elif relation == "onto":
            self.hit.append(body)
        return relation in ("shielded", "behind", "before", "then") or (
            relation == "around" and not self.radiates
        )

    def _against_source(self, thing: Thing, link: dict[str, Any]) -> bool:
        if link["relation"] in ("around", "containing") or (
            link["relation"] == "with"
            and self.radiates
            and thing.facts.get("shape") in HOLLOW
            and not thing.place
        ):
            return self._put(thing, relation="around", of=SOURCE)
        if link["relation"] == "touching":
            return self._beyond(thing, SOURCE, {"distance": 0})
        # "The water facing the source", but a whole list may be "exposed to" it.
        singled_out = link.get("definite") or self._quote.lower() in ("facing", "towards", "toward")
        if link["relation"] == "onto" and not link["after"] and singled_out:
            self.hit.append(thing)
        if link["relation"] == "from" and self._sites.at_distance(link, thing):
            return True
        # "Behind the source" would be upstream of it.
        onward = link["relation"] == "behind" and not re.search(
            "behind|back|rear|side|neath", self._quote.lower()
        )
        return (onward or link["relation"] in ("from", "before")) and self._beyond(thing, SOURCE, link)

    def _between(self, subjects: list[Thing], objects: list[Thing], link: dict[str, Any]) -> bool:
        relation, one, other = link["relation"], subjects[0], objects[0]
        if relation == "depth" and other is one:
            return self._alone(one, link)
        if one in objects or other in subjects:
            return relation in ("then", "containing")
        if link.get("known") and "distance" not in link:
            # Words that say where to score may recall the arrangement, but never change it.
            later = self._things.all.index(one) > self._things.all.index(other)
            return relation == ("behind" if later else "before") or one.place.get("of") is other
        if (
            relation == "wrapped"
            and one.facts.get("shape") == "slab"
            and self._quote.lower().startswith("co")
        ):
            return False  # covered or coated, but on which side?
        if relation == "with":
            # It says where only through the noun: a window is in front, an insert inside.
            lies = "around" if other.facts.get("shape") in HOLLOW else other.facts.get("lies")
            self.comes_with[other] = (one, lies)
        elif relation == "onto" and link.get("way") == "through" and one not in self.in_the_way:
            self.in_front.append((other, one, None))  # "on a detector through 2 cm of air"
        elif relation in ("and", "onto"):
            self.follows.setdefault(other, subjects[-1])
        elif relation in ("then", "touching") or (relation == "from" and self.before(other) is one):
            if relation == "touching" and self._things.all.index(other) < self._things.all.index(one):
                one, other = other, one
            self.follows[other] = subjects[-1] if relation == "then" else one
            return "distance" not in link or self._beyond(other, one, link)
        elif relation in ("behind", "from"):
            if self._things.all.index(one) < self._things.all.index(other) and len(objects) == 1:
                self.in_front.append((other, one, link.get("distance")))
                return True
            return self._beyond(one, objects[-1], link)
        elif relation == "before":
            self.in_front.append((one, other, link.get("distance")))
        elif relation == "shielded":
            self.in_front.append((other, one, None))
        elif relation in ("around", "wrapped"):
            inner, outer = (objects[-1], one) if relation == "around" else (one, other)
            return self._put(outer, relation="around", of=inner)
        elif relation == "containing":
            return self._inside(other, one, link)
        elif relation in ("in", "inside", "centre", "depth"):
            return self._inside(one, other, link)
        return relation not in ("between",)

    def _alone(self, thing: Thing, link: dict[str, Any]) -> bool:
        """The other end of the link goes without saying: "behind it", "at 1 m", "in front"."""
        relation, previous = link["relation"], self.before(thing)
        if relation == "depth":
            held = [
                t for t in self._things.all if t.place.get("relation") == "inside" and t.place["of"] is thing
            ]
            if held and link.get("of_a_body"):  # "a bead in a cube, with its centre at 3 cm depth"
                return self._inside(held[-1], thing, link)
            host = thing.place["of"] if thing.place.get("relation") == "inside" else None
            host = host or (
                self.comes_with[thing][0] if thing in self.comes_with else self.follows.get(thing)
            )
            if not host and thing.facts.get("lies") == "inside" and isinstance(previous, Thing):
                host = previous
            if host and not link["after"]:
                return self._inside(thing, host, link)
            return self._sites.at_depth(link)
        if relation == "from":
            if link["part"] or thing.facts.get("another") or (link["from_it"] and previous != SOURCE):
                return False
            return self._sites.at_distance(link, thing) or self._beyond(thing, SOURCE, link)
        if relation == "between":
            self.in_the_way.add(thing)
            return True
        if relation == "then":
            return True
        if relation == "centre" and previous == SOURCE:
            return not self.radiates or self._put(thing, relation="around", of=SOURCE)
        if previous == SOURCE:
            return relation in ("before", "around") and self._against_source(thing, link)
        return isinstance(previous, Thing) and self._between([thing], [previous], link)

    def _gap(self, subjects: list[Thing], link: dict[str, Any]) -> bool:
        things = self._things.all
        if len(things) == 1 and self.is_a_point:
            return self._beyond(things[0], SOURCE, link)
        if len(things) == 2 and link["subject"] != SOURCE:
            return self._beyond(things[1], things[0], link)
        if link["listed"] and subjects and subjects[-1] is not things[-1]:
            return self._beyond(things[things.index(subjects[-1]) + 1], subjects[-1], link)
        return False

    def before(self, thing: Thing) -> Thing | str:
        index = self._things.all.index(thing)
        return self._things.all[index - 1] if index else SOURCE

    def _inside(self, inner: Thing, outer: Thing, link: dict[str, Any]) -> bool:
        # "In 1 mm of aluminium" is a casing, where the body could not fit in that.
        wall = shapes.is_a_wall(outer) and "shape" not in outer.facts and _extent(outer) < _extent(inner)
        if wall or outer.facts.get("shape") in HOLLOW or "inner_radius" in outer.facts:
            return self._put(outer, relation="around", of=inner)
        return self._put(inner, relation="inside", of=outer, **_distance(link))

    def _beyond(self, thing: Thing, other: Thing | str, link: dict[str, Any]) -> bool:
        if (
            other == SOURCE
            and thing.facts.get("shape") == "casing"
            and isinstance(core := self.before(thing), Thing)
        ):
            thing = core  # a casing goes where its core does
        return self._put(thing, relation="beyond", of=other, **_distance(link))

    def _put(self, thing: Thing, **place: Any) -> bool:
        if self._placed_in.get(thing, self._passage) < self._passage:
            thing.place = {}  # an answer moves it
        if any(thing.place.get(name, value) != value for name, value in place.items()):
            text = f'The request puts the {thing.name} in two places. Does "{self._quote}" hold?'
            self._objections.ask(text, self._quote, [f"the {thing.name} is ..."])
        thing.place |= place
        self._placed_in[thing] = self._passage
        return True


def is_a_beam(ledger: Ledger) -> bool:
    shape = ledger.value("beam_shape")
    return shape not in (None, "isotropic", "cone") or (
        shape is None and is_worded(ledger, "beam", "narrow", "parallel", "large")
    )


def is_worded(ledger: Ledger, *words: str) -> bool:
    return any(claim.key in words for claim in ledger.claims_on("wording"))


def _extent(thing: Thing) -> float:
    """Its smallest stated size."""
    stated = sizes(thing.facts)
    return float(
        min(
            [*stated.get("sides", []), *(size for size in stated.values() if isinstance(size, float))],
            default=0,
        )
    )


def _distance(link: dict[str, Any]) -> dict[str, Any]:
    return {"distance_cm": link["distance"], "to": link.get("to", "face")} if "distance" in link else {}


def _turn(link: dict[str, Any], wishes: Wishes) -> tuple[bool, bool]:
    of_a_body = not wishes.meant(link["subject"])
    return of_a_body, of_a_body and "distance" in link
