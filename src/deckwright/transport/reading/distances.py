"""Lengths that place something and measure no body. Each phrase becomes a `link` with a distance."""

import re
from itertools import takewhile

from deckwright.request.passage import Match, Passage
from deckwright.request.shared_units import values
from deckwright.request.vocabulary import Term
from deckwright.transport.reading.mentions import RESULTS

_BODY_FOLLOWS = "~(dimension|of|size|length|times)* ~(material|shape|role|outline)"
_PART = "(body_centre|face|surface){1,2}"


def fuse(passage: Passage) -> None:
    _read_coordinates(passage)
    _read_centres(passage)
    _fuse_lists(passage)
    _fuse_reaches(passage)
    _fuse_depths(passage)
    for match in passage.find("source_distance ~(of|equals)? ~length | at? length ~source_distance"):
        _link(passage, match, match.all("source_distance")[0].value)
    for match in passage.find("(?<!material) ~gap ~(of|equals)? ~length | (?<!dimension) ~length ~gap"):
        _link(passage, match, "gap")
    # "10 cm behind", "at a distance of 1 m from", "with its centre 12 cm from the surface of".
    for match in passage.find(
        f"(~<own {_PART}> ~equals?)? placed? at? (away ~(of|equals)?)? ~length ~away? "
        f"~<how relation|from> (~<part {_PART}> ~of?)?"
    ):
        if "own" in match and _is_scored(passage, match.terms[0]):
            match = Match(match.terms[match.terms.index(match["own"]) + 1 :], match.groups | {"own": []})
        if passage.spelling(match.terms[-1]) == "for":
            match = Match(match.terms[:-1], match.groups)
        how = match["how"].value or "from"
        faces = [term.value for term in match.groups["part"] if term.kind == "face"]
        if how == "behind" and faces == ["entrance"]:
            _link(passage, match, "depth")
        elif how in ("behind", "before", "from") and not _measures_a_body(passage, match, how):
            _link(passage, match, how)
    # "Its front face at 10 cm", "whose centre is 50 cm away".
    for match in passage.find(
        f"~<own {_PART}> ~(equals|placed){{0,2}} ~at? ~(away (of|equals)?)? ~length "
        f"(?!{_BODY_FOLLOWS}|~dimension|~in ~dimension) ~away?"
    ):
        if match.all("at", "away") and not _is_scored(passage, match.terms[0]):
            _link(passage, match, "from")
    for pattern in (
        f"placed? at ~length (?!{_BODY_FOLLOWS}|~dimension) ~away?",
        "placed? at? (away ~(of|equals)? ~length | ~length ~of? ~away)",
    ):
        for match in passage.find(pattern):
            # "At 5 mm of it" is a thickness.
            if not re.match(r"(?i) of (it|that|this|them|the stuff)\b", passage.text[match.terms[-1].end :]):
                _link(passage, match, "from")
    # "Cs-137, 1 MBq, 30 cm, air": with no body, the one length is how far away.
    matter = passage.unclaimed("material", "shape", "role", "outline", "link", "beam")
    for match in passage.find("(?<=comma|stop) ~(dimension equals)? ~length (?=~(comma|stop)|$)"):
        alone = len(passage.unclaimed("length")) == 1 and passage.unclaimed("dimension") == match.all(
            "dimension"
        )
        named = all(passage.spelling(word) == "r" for word in match.all("dimension"))
        if alone and named and not matter and passage.unclaimed("named"):
            _link(passage, match, "from")
    # "Dose point: 2 m", "it views the source from 20 cm".
    for match in passage.find(
        "(~position ~(equals|of) | (?<=source|named) ~from) ~length (?=~(stop|comma)|$)"
    ):
        if match.terms[0].value != "any":
            _link(passage, Match(match.terms[1:] if match.all("position") else match.terms, {}), "from")
    for match in passage.find("~<what quantity> ~measure* ~comma? ~length (?=~(stop|comma|in)|$)"):
        if match["what"].value in ("ambient_dose", "effective_dose") and passage.unclaimed("named"):
            _link(passage, Match(match.terms[-1:], {}), "from")  # "Co-60, H*(10) rate 1 m"


def _read_coordinates(passage: Passage) -> None:
    """ "At z = 10 cm" is a depth of what is scored, and "at r = 2 m" a distance."""
    for match in passage.find("(?<=at) ~<letter z|dimension|unknown> ~equals (?=~length)"):
        letter = passage.spelling(match["letter"])
        scored = any(term.kind in RESULTS for term in passage.preceding(match["letter"]))
        beam = not passage.unclaimed("named") and not any(
            t.value in ("isotropic", "point", "cone") for t in passage.unclaimed("beam_shape")
        )
        if letter == "z" and scored and beam:
            passage.fuse([match["letter"]], "dimension", "depth")
        elif letter in ("r", "d") and not beam:
            passage.fuse([match["letter"]], "away", None)
            passage.fuse([match.terms[-1]], "of", None)


def _read_centres(passage: Passage) -> None:
    """ "The centre of the crystal is 20 cm from" becomes "the crystal, centre 20 cm from"."""
    for match in passage.find(
        f"~<part {_PART}> ~of ~(material|shape|role){{1,3}} ~(equals|placed){{0,2}} "
        "~at? ~length ~away? ~<how from|relation>"
    ):
        part = match.groups["part"]
        values = {term.value for term in part}
        placed = match["how"].value in (None, "behind") and values <= {None, "entrance"}
        led = passage.kind_before(part[0]) in ("at", "on", "in", "from")
        if placed and not led and not _is_scored(passage, part[0]):
            length = match.all("length")[0]
            words = Match(match.terms[match.terms.index(length) :], {"own": part})
            relation = match["how"].value or "from"
            _link(passage, words, relation)
            passage.absorb([*part, match.terms[len(part)]], "place")


def _fuse_lists(passage: Passage) -> None:
    """ "At 50, 100 and 200 cm" is one length with several values."""
    for match in passage.find(
        "at ~(dimension|away)? ~of? ~<places (number|length) ((comma|and){1,2} at? (number|length))* "
        f"(comma|and){{1,2}} at? length> (?!{_BODY_FOLLOWS}|~bins)"
    ):
        listed = [term for term in match.groups["places"] if term.kind in ("number", "length")]
        if all(
            term.value == "depth" for term in passage.following(listed[-1])[:1] if term.kind == "dimension"
        ):
            passage.fuse(match.groups["places"], "length", values(listed))


def _fuse_reaches(passage: Passage) -> None:
    """How far from the axis, or how deep, an observable is scored."""
    for match in passage.find("(with|in) ~<reach length> ~(dimension|of|from|relation){1,2} ~on_axis"):
        passage.fuse(match.terms, "qualifier", {"within_cm": match["reach"].value})
    for match in passage.find(
        "(?<=on_axis) ~(bracket|comma|with|in) "
        "~(dimension ~(of|equals|below|under)? ~length | length ~dimension) "
        f"(?!{_BODY_FOLLOWS}|~(beam|source))"
    ):
        if match.all("dimension")[0].value == "radius" and _is_scored(passage, match.terms[0]):
            passage.fuse(match.terms, "qualifier", {"within_cm": match.all("length")[0].value})
    for match in passage.find(
        "(~with|verb|curve) ~(dimension ~(of|equals)? ~length | length ~dimension) "
        f"(?!{_BODY_FOLLOWS}|~(beam|source))"
    ):
        scoring = passage.quote(match.terms[:1]).lower() in ("within", "scoring")
        if scoring and match.all("dimension")[0].value == "radius":
            passage.fuse(match.terms, "qualifier", {"within_cm": match.all("length")[0].value})
    for match in passage.find(
        f"(in|over) ~ordinal ~length (?!{_BODY_FOLLOWS}) | ~ordinal ~length (?=~of ~length)"
    ):
        if match.all("ordinal")[0].value == 0:
            _down_to(passage, match)


def _fuse_depths(passage: Passage) -> None:
    # "Scoring depth: 5 cm".
    for match in passage.find("~(curve|verb) ~dimension ~(equals|of) ~length (?!~bins)"):
        if match.terms[1].value == "depth" and passage.spelling(match.terms[0]) not in (
            "mesh",
            "grid",
            "binned",
        ):
            _link(passage, match, "depth")
    for match in passage.find("~on ~dimension ~(of|equals)? ~length (?!~bins)"):  # "on the depth 5 cm"
        if match.terms[1].value == "depth" and _is_scored(passage, match.terms[0]):
            passage.fuse(match.terms[:1], "at", None)
    for match in passage.find(
        "~<own face|body_centre> ~(equals|placed){0,2} ~at? ~(length ~dimension | dimension ~of ~length)"
    ):
        depth = match.all("dimension")[0].value == "depth" and match["own"].value in (None, "entrance")
        if depth and not _is_scored(passage, match["own"]):
            _link(passage, match, "depth")
    for match in passage.find(
        "<own body_centre|relation>? ~equals? ~(at|to|below) "
        "~(dimension ~(of|equals)? ~length | length ~(in|of)? ~dimension (?!~(material|role|shape)))"
        "| body_centre? ~equals? length ~dimension (?=~(in|relation))"
        "| placed? at? length ~under ~(surface|face){1,2}"
    ):
        if "own" in match and match["own"].value not in (None, "centre"):
            match = Match(match.terms[1:], {})
        if {term.value for term in match.all("dimension")} <= {"depth"}:
            if match.all("to", "below"):
                _down_to(passage, match)
            else:
                _link(passage, match, "depth")


def _down_to(passage: Passage, match: Match) -> None:
    reach = {"along": "depth", "low": None, "high": match.all("length")[0].value}
    passage.fuse(match.terms, "qualifier", {"ranges": [reach]})


def _is_scored(passage: Passage, term: Term) -> bool:
    near = takewhile(lambda other: other.kind != "with", passage.preceding(term)[:-5:-1])
    return any(other.kind in RESULTS for other in near)


def _measures_a_body(passage: Passage, match: Match, how: str) -> bool:
    """As in "of radius 5 cm behind the slab" and "lead: 5 cm behind the water"."""
    if match.all("at", "placed", "away"):
        return False
    kinds = [term.kind for term in passage.preceding(match.terms[0])]
    words = [kind for kind in kinds if kind not in ("of", "equals")]
    labelled = words[-1:] == ["dimension"] and words[-2:-1] not in (["length"], ["size"])
    keyed = kinds[-1:] == ["equals"] and passage.text[: match.terms[0].start].rstrip().endswith((":", "="))
    return labelled or (how != "from" and keyed and words[-1:] in (["material"], ["shape"], ["role"]))


def _link(passage: Passage, match: Match, relation: str) -> None:
    own, part = match.groups.get("own", []), match.groups.get("part", [])
    stated = {
        "relation": relation,
        "distance": match.all("length")[0].value,
        "placed": bool(match.all("placed")) or not match.all("at"),
        "to": "centre"
        if match.all("body_centre") or any(t.kind == "body_centre" or t.value == "centre" for t in own)
        else "face",
        # The part of the other end that the distance runs from.
        "part": next((term.value or term.kind for term in part), None),
        "from_it": bool(re.match(r" (it|that|there)\b", passage.text[match.terms[-1].end :][:7])),
        "of_a_body": bool(own) or None,
        "listed": passage.kind_before(match.terms[0]) in ("comma", "then", "and"),
    }
    # A distance to a body's own far face stays open.
    if all(term.value in (None, "entrance", "centre") for term in own):
        passage.fuse(match.terms, "link", stated)
