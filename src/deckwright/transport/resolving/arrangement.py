"""The bodies in the spec's form. One that the request does not place lies where a colleague would put it."""

from typing import Any

from deckwright.request.questions import Objections
from deckwright.transport.resolving import shapes
from deckwright.transport.resolving.places import HOLLOW, Places
from deckwright.transport.resolving.things import Thing
from deckwright.transport.spec import SOURCE


class Arrangement:
    def __init__(self, things: list[Thing], places: Places, objections: Objections) -> None:
        self._things, self._places, self._objections = things, places, objections

    def bodies(self) -> list[dict[str, Any]]:
        """Each comes after the one that it is placed against."""
        for front, back, gap in self._places.in_front:
            self._put_in_front(front, back, gap)
        for thing, (host, lies) in self._places.comes_with.items():
            if lies and not thing.place and thing not in self._places.in_the_way:
                self._put_with(thing, host, lies)
        for thing in self._things:
            if not thing.place:
                self._place_by_default(thing)
        ordered: list[Thing] = []
        waiting = sorted(
            self._things,
            key=lambda t: t.place.get("distance_cm", 0) if t.place.get("of") == SOURCE else 0,
        )
        while ready := [
            t for t in waiting if not isinstance(t.place.get("of"), Thing) or t.place["of"] in ordered
        ]:
            ordered.append(ready[0])
            waiting.remove(ready[0])
        self._check_order()
        if waiting:
            self._objections.ask(
                "The bodies are each placed against another. Which comes first along the beam?"
            )
        if (
            self._places.source_position
            and any(self._places.source_position)
            and not all(
                t.place.get("relation") in ("at", "around", "inside") or "distance_cm" in t.place
                for t in ordered[:1]
            )
        ):
            self._objections.ask(
                f"How far from the source is the {ordered[0].name}?",
                choices=[f"the {ordered[0].name} is 10 cm from the source"],
            )
        return [body for thing in ordered if (body := self._body(thing))]

    def _check_order(self) -> None:
        """Bodies that are only listed lie in that order, so the beam must not be said to hit a later one."""
        for thing in self._places.hit:
            before = self._places.follows.get(thing)
            if before and thing.place.get("of") is before and before not in self._places.in_the_way:
                self._objections.ask(
                    "In which order does the beam meet the bodies? List them so.", thing.quote
                )

    def _put_with(self, thing: Thing, host: Thing, lies: str) -> None:
        if lies == "before":
            self._put_in_front(thing, host, None)
        else:
            thing.place = {"relation": lies, "of": host}

    def _put_in_front(self, front: Thing, back: Thing, gap: float | None) -> None:
        if back.place.get("of") == SOURCE and "distance_cm" in back.place and not front.place:
            # The distance stays that of the body behind, so the one in front is nearer by its thickness.
            thickness = (
                front.facts.get("thickness", front.facts.get("bare")) if shapes.is_a_wall(front) else None
            )
            distance = back.place["distance_cm"] - (thickness or 0) - (gap or 0)
            if thickness and distance >= 0 and back.place.get("to") == "face":
                front.place = {"relation": "beyond", "of": SOURCE, "distance_cm": round(distance, 9)}
                return
        if (back.place and back.place.get("of") is not front) or (
            "distance_cm" in back.place and gap is not None
        ):
            self._objections.ask(f"How far from the source is the {front.name}?", front.quote)
            return
        earlier = self._places.before(back)
        back.place = (
            {"relation": "beyond", "of": front} | back.place | ({} if gap is None else {"distance_cm": gap})
        )
        if not front.place:
            front.place = {
                "relation": "beyond",
                "of": self._places.before(front) if earlier is front else earlier,
            }

    def _place_by_default(self, thing: Thing) -> None:
        others = self._things[: self._things.index(thing)]
        # What lies inside another body is not what the next layer follows.
        others = [
            other
            for other in others
            if other.place.get("relation") != "inside" and not self._rests_on(other, thing)
        ]
        previous = others[-1] if others else None
        shape, listed = thing.facts.get("shape"), thing in self._places.follows
        listed |= thing.facts.get("ordinals") == [self._things.index(thing)]
        hollow = shape in HOLLOW or "inner_radius" in thing.facts
        blocks = thing in self._places.in_the_way or thing.facts.get("lies") == "before"
        blocks |= thing.facts.get("role") == "shield" and previous is not None and previous.detects
        if previous is None:
            encloses = hollow and self._places.radiates
            thing.place = {"relation": "around" if encloses else "beyond", "of": SOURCE}
            aside = thing.detects or thing in self._places.hit or encloses
            if shape == "sphere" and self._places.is_a_point and not aside:
                choices = [
                    f"the source is {at} the {thing.name}" for at in ("at the centre of", "10 cm from")
                ]
                self._objections.ask(f"Is the source inside the {thing.name}?", thing.quote, choices)
            if not encloses and self._places.radiates and thing.facts.get("material") in ("air", "vacuum"):
                thing.place["distance_cm"] = 0  # it is the way from the source
        elif hollow or (
            listed and (shapes.is_a_wall(thing) or shape == "sphere") and self._holds_source(previous)
        ):
            thing.place = {"relation": "around", "of": previous}
        elif blocks and previous.detects and previous.place.get("of") == SOURCE:
            thing.place = {"relation": "beyond", "of": SOURCE}
            if "distance_cm" not in previous.place:
                previous.place["of"] = thing
        elif (
            blocks
            and not listed
            and len(others) == 1
            and previous.place == {"relation": "beyond", "of": SOURCE}
        ):
            thing.place, previous.place["of"] = dict(previous.place), thing
        elif listed and "sphere" not in (shape, previous.facts.get("shape")):
            thing.place = {"relation": "beyond", "of": previous}
        else:
            choices = [
                f"the {thing.name} is {word} the {previous.name}"
                for word in ("behind", "in front of", "inside")
            ]
            self._objections.ask(f"Where is the {thing.name}?", thing.quote, choices)

    def _holds_source(self, thing: Thing) -> bool:
        for _ in self._things:
            if thing.place.get("relation") != "around" or (of := thing.place["of"]) == SOURCE:
                break
            thing = of
        return thing.place.get("relation") == "around" and thing.place["of"] == SOURCE

    def _rests_on(self, thing: Thing, base: Thing) -> bool:
        for _ in self._things:
            if not isinstance(of := thing.place.get("of"), Thing):
                return False
            if (thing := of) is base:
                return True
        return False

    def _body(self, thing: Thing) -> dict[str, Any] | None:
        if "material" not in thing.facts:
            self._objections.ask(f"What is the {thing.quote} made of?", thing.quote)
            return None
        if not (shape := shapes.shape(thing, self._objections)):
            return None
        place = dict(thing.place)
        vague = thing.facts.get("shape") == "slab" or thing.facts.get("role") == "phantom"
        if place == {"relation": "around", "of": SOURCE} and vague and shape["shape"] in ("slab", "casing"):
            self._objections.ask(f"What shape and size is the {thing.quote} around the source?", thing.quote)
        if isinstance(place.get("of"), Thing):
            place["of"] = place["of"].name
        elif shape["shape"] == "casing" and place.get("relation") == "around":
            shape = {"shape": "sphere", "radius_cm": shape["thickness_cm"]}
            self._objections.note(
                f"The {thing.name} around the source is a sphere, with its thickness as radius."
            )
        return {"name": thing.name, "material": shapes.material(thing.facts), **shape, "place": place}
