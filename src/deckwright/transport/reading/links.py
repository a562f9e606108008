"""Words that place one thing against another, claimed as subject, relation, distance and object."""

from typing import Any

from deckwright.request.passage import Match, Passage
from deckwright.request.vocabulary import Term
from deckwright.transport.reading.measures import values
from deckwright.transport.reading.mentions import SOURCE

_NOUNS = ("emitter", "body", "observable")
_DESCRIBING = ("size", "qualifier", "scored", "face", "uncollided", "curve", "surface", "ordinal", "number")
_BODY_FOLLOWS = "~(dimension|of|size|length|times)* ~(material|shape|role|outline)"
_PREPOSITIONS = {
    "in": "in",
    "onto": "onto",
    "to": "onto",
    "on": "onto",
    "at": "onto",
    "of": "of",
    "from": "of",
}


def fuse_distances(passage: Passage) -> None:
    """Before sizes are read, because "at 1 m" and "10 cm behind" measure no body."""
    for match in passage.find(
        f"at ~(dimension|away)? ~of? ~<places (number|length) ((comma|and){{1,2}} (number|length))* "
        f"(comma|and){{1,2}} length>"
        f"(?!{_BODY_FOLLOWS}|~(bins|relation))"
    ):
        listed = [term for term in match.groups["places"] if term.kind in ("number", "length")]
        if all(
            term.value == "depth" for term in passage.following(listed[-1])[:1] if term.kind == "dimension"
        ):
            passage.fuse(match.groups["places"], "length", values(listed))
    _fuse_depths(passage)
    for match in passage.find("(with|in) ~<reach length> ~(dimension|of|from|relation){1,2} ~on_axis"):
        passage.fuse(match.terms, "qualifier", {"within_cm": match["reach"].value})
    for match in passage.find("source_distance ~(of|equals)? ~length | at? length ~source_distance"):
        _link(passage, match, match.all("source_distance")[0].value)
    for match in passage.find("gap ~(of|equals)? ~length | (?<!dimension) ~length ~gap"):
        _link(passage, match, "gap")
    # "With its centre 12 cm from the source": no face is scored there.
    amount = "(~(body_centre|face|surface){1,2} ~equals?)? placed? at? (away ~(of|equals)?)? ~length ~away?"
    for match in passage.find(
        f"{amount} ~<how relation|from> ~<face (body_centre|face|surface){{1,2}} ~of?>?"
    ):
        if match.terms[0].kind in ("face", "surface") and _is_scored(passage, match.terms[0]):
            match = Match(
                [term for term in match.terms if term.kind not in ("face", "surface")], match.groups
            )
        how = match["how"].value or "from"
        sized = "away" not in {term.kind for term in match.terms} and _is_labelled(passage, match)
        measures = (sized and not match.all("at", "placed")) or (
            how != "from" and _is_thickness(passage, match)
        )
        if how in ("behind", "before", "from") and not measures:
            _link(passage, match, how)
    for pattern in (
        f"placed? at ~length (?!{_BODY_FOLLOWS}|~dimension) ~away?",
        "placed? at? (away ~(of|equals)? ~length | ~length ~away)",
    ):
        for match in passage.find(pattern):
            _link(passage, match, "from")


def _is_scored(passage: Passage, term: Term) -> bool:
    return any(other.kind in ("quantity", "spectrum") for other in passage.preceding(term)[-4:])


def _is_labelled(passage: Passage, match: Match) -> bool:
    """As in "of radius 5 cm behind the slab"."""
    before = [term.kind for term in passage.preceding(match.terms[0]) if term.kind not in ("of", "equals")]
    return before[-1:] == ["dimension"] and before[-2:-1] not in (["length"], ["size"])


def _is_thickness(passage: Passage, match: Match) -> bool:
    """As in "lead: 5 cm behind the water"."""
    before = passage.preceding(match.terms[0])
    return not match.all("at", "placed", "away") and [term.kind for term in before[-1:]] == ["equals"]


def _fuse_depths(passage: Passage) -> None:
    for match in passage.find(
        "(at|to|below) ~(dimension ~(of|equals)? ~length | length ~(in|of)? ~dimension)"
        "| length ~dimension (?=~(in|relation))"
        "| placed? at? length ~under ~(surface|face)"
    ):
        if {term.value for term in match.all("dimension")} <= {"depth"} and not (
            match.terms[0].kind != "length"
            and match.terms[-1].kind == "dimension"
            and _body_follows(passage, match)
        ):
            if match.terms[0].kind in ("to", "below"):
                reach = {"along": "depth", "low": None, "high": match.all("length")[0].value}
                passage.fuse(match.terms, "qualifier", {"ranges": [reach]})
            else:
                _link(passage, match, "depth")


def _body_follows(passage: Passage, match: Match) -> bool:
    return [term.kind for term in passage.following(match.terms[-1])[:1]] in (
        ["material"],
        ["role"],
        ["shape"],
    )


def _link(passage: Passage, match: Match, relation: str) -> None:
    stated = {
        "relation": relation,
        "distance": match.all("length")[0].value,
        "placed": bool(match.all("placed")) or not match.all("at"),
        "to": "centre" if match.all("body_centre") else "face",
    }
    stated["listed"] = [term.kind for term in passage.preceding(match.terms[0])[-1:]] in (
        ["comma"],
        ["then"],
        ["and"],
    )
    # Distances run to the near face or the centre. One to a far face stays open.
    if relation in ("behind", "depth") or all(term.value != "exit" for term in match.all("face")):
        passage.fuse(match.terms, "link", stated)


def read(passage: Passage) -> None:
    for match in passage.find("onto ~<how relation>"):  # a beam aimed at the centre does not start there
        if match["how"].value == "centre":
            passage.fuse(match.terms, "onto", None)
    for match in passage.find("(?<=body|size) ~per (?=~size* ~body)"):  # "3 cm water / 2 cm bone"
        passage.fuse(match.terms, "then", None)
    for term in passage.unclaimed("relation", "then"):
        passage.fuse([term], "link", {"relation": term.value or "then"})
    for term in passage.unclaimed("coordinates"):
        passage.fuse([term], "link", {"relation": "coordinates", "point": term.value})
    for term in list(passage.terms):
        target = _object(passage, term)
        if term.kind == "link" and not term.field:
            _claim(passage, term, term.value, target)
        elif term.kind in ("and", "comma", "plus") and target and target.kind == "body":
            _claim(passage, term, {"relation": "and"}, target)
        elif term.kind in (*_PREPOSITIONS, "with") and target and target.kind != "observable":
            _claim(
                passage, term, {"relation": _PREPOSITIONS.get(term.kind, "with"), "way": term.value}, target
            )
        elif term.kind == "body" and target and target.kind == "observable":  # "the NaI response"
            _record(passage, term, {"relation": "in", "subject": _key(target), "object": _key(term)})
        elif term.kind in ("face", "qualifier") and target and target.kind == "body":  # "leaving the slab"
            _claim(passage, term, {"relation": "of"}, target)


def _object(passage: Passage, term: Term) -> Term | None:
    describing = _DESCRIBING if term.kind != "body" else ("qualifier", "scored")
    for other in passage.following(term):
        if other.kind in _NOUNS:
            return other
        # Sizes may be listed before their noun: "behind a 5 cm thick, 20 cm wide slab".
        listed = other.kind in ("comma", "and") and passage.preceding(other)[-1].kind == "size"
        passes = other.kind in ("of", "each", "in", "total") and term.kind not in (
            "and",
            "comma",
            "plus",
            "body",
        )
        if (
            other.kind not in describing
            and not listed
            and not passes
            and not (other.kind == "of" and passage.preceding(other)[-1].kind == "size")
        ):
            return None
    return None


def _key(term: Term | None) -> str | None:
    return None if term is None else SOURCE if term.kind == "emitter" else str(term.value.key)


def _claim(passage: Passage, term: Term, stated: dict[str, Any], target: Term | None) -> None:
    before = [other for other in passage.preceding(term) if other.kind in _NOUNS]
    subject = before[-1] if before else None
    plain = stated["relation"] in ("and", "of", "with", "in", "onto")
    if subject is None and stated["relation"] not in ("then", "and", "first", "detector", "gap"):
        # It heads its sentence: "Behind the lead, score the dose".
        later = (other for other in passage.following(term) if other.kind in _NOUNS)
        subject = next((other for other in later if _key(other) != _key(target)), None)
    if subject is None and not plain:
        earlier = [other for other in passage.terms if other.start < term.start and other.kind in _NOUNS]
        subject = earlier[-1] if earlier else None
    if plain and (subject is None or _key(subject) == _key(target)):
        return
    observable = next((other for other in before[::-1] if other.kind == "observable"), None)
    _record(
        passage, term, stated | {"subject": _key(subject), "object": _key(target), "after": _key(observable)}
    )
    if not plain:
        passage.mark([term], "place")


def _record(passage: Passage, term: Term, link: dict[str, Any]) -> None:
    owner = term.field
    several = isinstance(link.get("distance"), list)
    for index, each in enumerate(
        [link | {"distance": one} for one in link["distance"]] if several else [link]
    ):
        passage.claim([term], "place", each, key=f"{passage.number}.{term.start}.{term.kind}.{index}")
    term.field = owner
