"""Where each observable is scored. One that is wanted in two places has two sites."""

from dataclasses import replace
from typing import Any

from deckwright.transport.resolving.things import Thing, Things
from deckwright.transport.resolving.wishes import Site, Wish, Wishes
from deckwright.transport.spec import IN_MATTER, SOURCE

_AT_A_POINT = ("some_dose", "ambient_dose", "effective_dose", "fluence", "uncollided_fluence", None)
_CROSSING = ("fluence", "uncollided_fluence", "surface_current", "surface_flux", None)
_FACES = {
    "leaving": ("exit", "outward"),
    "forward": ("exit", "forward"),
    "incident": ("entrance", "forward"),
    "backward": ("entrance", "backward"),
}
# Two words for one face: "leaving the outer surface", "leaving the front face".
_TOGETHER = {
    frozenset(("exit", "outer")): ("outer", None),
    frozenset(("exit", "entrance")): ("entrance", "backward"),
}


class Sites:
    """Each method says whether it understood the link."""

    def __init__(self, wishes: Wishes, things: Things) -> None:
        self._wishes, self._things = wishes, things

    def place(self, wish: Wish, link: dict[str, Any]) -> bool:
        wish.of_source |= link["object"] == SOURCE and link["relation"] == "of"
        sharing = [other for other in self._wishes.listed_with(wish) if _shares(other, wish, link)]
        wish.shared_with += [other for other in sharing if other not in wish.shared_with]
        return all(self._place(each, link) for each in (wish, *sharing))

    def through_source(self, link: dict[str, Any], is_beam: bool) -> bool:
        """In "the dose from Cs-137 behind 5 cm of lead", the place after the source is the dose's."""
        relation, wish = link["relation"], self._wishes.meant(link["after"])
        if "distance" in link and link["object"] is None:
            return self.at_depth(link) if relation == "depth" else self.at_distance(link, None)
        if wish and relation == "depth" and is_beam:  # which cannot start at a depth
            return self._place(wish, link)
        cannot_be_its = is_beam and relation == "behind"
        if wish and (wish.of_source or cannot_be_its) and wish.sites[-1].is_open and "distance" not in link:
            if relation in ("behind", "shielded") and wish.quantity not in IN_MATTER:
                self._place(wish, link | {"relation": "behind"})
            elif (relation in ("in", "inside") and not wish.is_a_dose_equivalent) or (
                wish.quantity is None and link.get("way") == "through"
            ):
                self._place(wish, link)
        return False

    def at_depth(self, link: dict[str, Any]) -> bool:
        wish = self._wishes.meant(link["after"]) or self._wishes.only
        return wish is not None and self._place(wish, link | {"object": None})

    def at_distance(self, link: dict[str, Any], thing: Thing | None) -> bool:
        """Whether a bare "at 1 m" after the source or a shield is where a point quantity is wanted."""
        wish = self._wishes.meant(link["after"]) or (None if self._things.all else self._wishes.only)
        if not wish or wish.quantity not in _AT_A_POINT or link["relation"] != "from":
            return False
        site = wish.sites[-1]
        scored_in = bool(site.bodies) and not site.face
        encloses = thing is not None and thing.place.get("relation") == "around"
        shields = thing is not None and thing in site.bodies and not link["placed"]
        # In "behind the wall, with the source 2 m away", the distance is the wall's.
        if thing is None and self._things.all and not wish.of_source and not site.is_open:
            return False
        if not link.get("repeats") and (
            site.distance_cm is not None or (not encloses and (scored_in or (thing and not shields)))
        ):
            return False
        return self._place(wish, link | {"object": SOURCE, "part": None})

    def _place(self, wish: Wish, link: dict[str, Any]) -> bool:
        relation, things = link["relation"], self._things.listed_from(link["object"])
        if relation == "and" and link.get("also") and wish.last_link:  # "behind the lead and the water"
            link = wish.last_link | {"object": link["object"], "also": True}
            relation = link["relation"]
        if relation in ("and", "with", "then") or (link["object"] == SOURCE and "distance" not in link):
            return relation in ("and", "with", "then", "of", "in", "onto") or (
                relation == "around" and "axes" in wish.facts
            )
        wish.last_link = link
        site = _site_for(wish, link, things)
        understood = self._fill(wish, site, link, things)
        if site.face in ("exit", "entrance") and len(things) > 1:
            apart = self._things.are_apart(link["object"])
            site.bodies = things[:1] if apart or site.face == "entrance" else things[-1:]
            wish.sites += [replace(site, bodies=[thing]) for thing in things[1:] if apart]
        return understood

    def _fill(self, wish: Wish, site: Site, link: dict[str, Any], things: list[Thing]) -> bool:
        relation = link["relation"]
        if relation == "from" and not things and not link["part"]:
            site.or_depth = link["object"] is None
            # "Behind the shield, at 1 m" is one place.
            if wish.quantity in _AT_A_POINT and site.face in (None, "exit"):
                site.face, site.bodies, site.from_source = None, [], True
            site.distance_cm = link["distance"]
            return True
        if site.from_source and "distance" not in link and relation in ("behind", "face"):
            return link.get("face", "exit") in ("exit", "forward", "leaving", "outer")
        if relation == "inside" and not things:
            things = site.bodies or self._things.all
        site.bodies += [thing for thing in things if thing not in site.bodies]
        for other in wish.sites:  # "at the entrance and the exit of the lead"
            other.bodies = other.bodies or (list(things) if other.face and not other.distance_cm else [])
        if relation == "depth":
            site.depth_cm = link["distance"]
            return True
        if relation == "face":
            return _set_face(site, link["face"])
        if relation in ("behind", "from"):
            site.distance_cm = link.get("distance", site.distance_cm)
            measurable = link.get("part") in (None, "exit", "outer", "surface") and link["object"] != SOURCE
            return measurable and _set_face(site, "exit")
        if relation == "before":
            return "distance" not in link and _set_face(site, "entrance")
        if wish.is_a_dose_equivalent and link.get("way") == "at" and not site.face:
            site.bodies = []  # at which of its faces?
        if wish.quantity in _CROSSING and not site.face and "axes" not in wish.facts and things:
            if link.get("way") == "hitting":
                _set_face(site, "incident")
            elif link.get("way") == "through" and wish.quantity is None and not things[0].detects:
                _set_face(site, "forward")
        return relation in ("in", "of", "onto", "inside")


def _site_for(wish: Wish, link: dict[str, Any], things: list[Thing]) -> Site:
    last = wish.sites[-1]
    by_region = link["relation"] in ("in", "of", "onto") and not (
        last.face or last.distance_cm or last.depth_cm
    )
    measured = last.depth_cm if link["relation"] == "depth" else last.distance_cm
    if (
        last.from_source
        and link["relation"] == "behind"
        and link.get("after_comma")
        and "distance" not in link
    ):
        return last  # "at 1 m from the source, behind the lead" is one place
    if link["relation"] == "face" and link.get("after_comma") and link["face"] == last.face:
        return last  # "forward current, exit face"
    if link.get("repeats") or ("distance" in link and measured is not None and not things):
        wish.sites.append(replace(last, bodies=list(last.bodies)))
    elif link.get("also") and not last.is_open and not (by_region and link.get("way") != "hitting"):
        wish.sites.append(Site(bodies=[] if things or link["relation"] == "from" else list(last.bodies)))
    return wish.sites[-1]


def _set_face(site: Site, word: str) -> bool:
    face, direction = _FACES.get(word, (word, None))
    if site.face and site.face != face:
        ways = {site.direction, direction}
        opposed = "entrance" in (site.face, face) and ("forward" in ways or ways == {"backward", None})
        if opposed or not (both := _TOGETHER.get(frozenset((site.face, face)))):
            return False
        site.face, site.direction = both
    else:
        # "Leaving the back face" is no longer every way out.
        both_words = (
            site.face == "exit" and "outward" in (site.direction, direction) and site.direction != direction
        )
        site.face, site.direction = face, "forward" if both_words else direction or site.direction
    return True


def _shares(other: Wish, wish: Wish, link: dict[str, Any]) -> bool:
    """ "Dose and fluence in the lead" places both. A depth dose is not placed at a depth or on a face."""
    unplaced = other in wish.shared_with or (other.sites[-1].is_open and not other.facts.get("on_a_face"))
    trails = link["relation"] != "face" or link["trails"]
    return unplaced and trails and (link["relation"] in ("in", "of") or "axes" not in other.facts)
