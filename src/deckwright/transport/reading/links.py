"""Words that place one thing against another, claimed as subject, relation, distance and object."""

import re
from typing import Any

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.transport.reading.mentions import NOUNS, has_size
from deckwright.transport.spec import SOURCE

# Relations that ordinary grammar is full of. They may place something, and need not.
PLAIN = ("and", "of", "with", "in", "onto")
_PREPOSITIONS = {"in": "in", "with": "with", "of": "of", "from": "of", "by": "of"} | dict.fromkeys(
    ("onto", "to", "on", "at"), "onto"
)
_LISTING = ("and", "comma", "plus")
_DESCRIBING = (
    "size",
    "qualifier",
    "scored",
    "uncollided",
    "curve",
    "surface",
    "ordinal",
    "number",
    "adjective",
    "another",
)


def read(passage: Passage) -> None:
    for match in passage.find("onto ~<how relation>"):  # a beam aimed at the centre does not start there
        if match["how"].value == "centre":
            passage.fuse(match.terms, "onto", None)
    for match in passage.find("(?<=body|size) ~per (?=~size* ~body)"):  # "3 cm water / 2 cm bone"
        passage.fuse(match.terms, "then", None)
    # In "through the foil and stop in the water", the foil is not what lies in the water.
    for match in passage.find("(?<=body|size) ~(and|comma|then|onto|placed){1,3} ~<word in>"):
        if match.all("onto"):
            passage.fuse([match["word"]], "onto", "stopping")
    for match in passage.find("(?<=observable|scored) ~to"):  # "the current into the iron"
        if passage.spelling(match.terms[0]) == "into":
            passage.fuse(match.terms, "onto", "hitting")
    for term in passage.unclaimed("relation", "then"):
        passage.fuse([term], "link", {"relation": term.value or "then"})
    for term in passage.unclaimed("coordinates"):
        passage.fuse([term], "link", {"relation": "coordinates", "point": term.value})
    for term in list(passage.terms):
        _read(passage, term, _object(passage, term))
    _read_lines(passage)


def _read(passage: Passage, term: Term, target: Term | None) -> None:
    kind = target.kind if target else None
    if term.kind == "link" and target and _points_back(passage, term):
        earlier = [other for other in passage.terms if other.start < term.start and other.kind in NOUNS]
        earlier = earlier[:-1] if earlier and _labels(passage, earlier[-1], term) else earlier
        ends = {"subject": _key(target), "object": _key(earlier[-1]) if earlier else None, "after": None}
        _record(passage, term, term.value | ends)
        passage.mark([term], "place")
    elif term.kind == "link" and not target and _names_something_else(passage, term):
        return
    elif term.kind == "link":
        of_a_face = term.value["relation"] == "face" or term.value.get("part") in ("exit", "outer")
        unrelated = kind == "observable" or (kind == "emitter" and of_a_face)
        _claim(passage, term, term.value, None if unrelated else target)
    elif term.kind in _LISTING and kind == "body":
        _claim(passage, term, {"relation": "and"}, target)
    elif term.kind in _PREPOSITIONS and kind in ("body", "emitter"):
        _claim(passage, term, {"relation": _PREPOSITIONS[term.kind], "way": term.value or term.kind}, target)
    elif term.kind == "body" and kind == "observable" and target:  # "the NaI response"
        _record(passage, term, {"relation": "in", "subject": _key(target), "object": _key(term)})
    elif term.kind == "observable" and target and _receives(passage, term, target):
        _record(passage, term, {"relation": "in", "subject": _key(term), "object": _key(target)})
    elif term.kind == "qualifier" and kind == "body":  # "along the axis of the cylinder"
        _claim(passage, term, {"relation": "of"}, target)


def _labels(passage: Passage, noun: Term, link: Term) -> bool:
    """In "second layer, behind it: 10 mm copper", "it" is the body before that label."""
    if noun.kind != "body" or noun.sentence != link.sentence or has_size(noun.value):
        return False
    facts, colon = noun.value.facts, passage.kind_after(link) == "equals"
    return colon and "material" not in facts and not facts["definite"] and facts.get("ordinals", [0]) != [0]


def _receives(passage: Passage, term: Term, target: Term) -> bool:
    """ "What dose does the silicon get?" """
    between = passage.text[term.end : target.start].lower()
    return target.kind == "body" and bool(re.search(r"\b(do|does|did|will|would|that|which) the\b", between))


def _names_something_else(passage: Passage, term: Term) -> bool:
    """ "Around the electronics" is not around the source, though no other noun is known."""
    unknown = all(other.after_filler for other in passage.following(term)[:1])
    named = re.match(r" (the|an?|my|our) (?!whole|entire|lot|full)", passage.text[term.end :])
    return bool(unknown and named) and term.value["relation"] in ("around", "inside", "wrapped")


def _points_back(passage: Passage, term: Term) -> bool:
    """In "and behind it 10 cm of water", the noun that follows is what is placed."""
    pronoun = re.match(
        r" (it|them|which|(that|this) (is|comes|sits|an?|\d))\b", passage.text[term.end : term.end + 16]
    )
    adverb = passage.quote([term]).lower().endswith(tuple(passage.vocabulary.own["adverbs"]))
    # "In its centre there is a source".
    leads = all(other.kind in ("comma", "and") for other in passage.preceding(term)[-1:])
    adverb |= leads and bool(re.search(r"(?i)\b(its|whose)\b", passage.quote([term])))
    # "A wall with a chip behind it: dose".
    placed = [other.kind for other in passage.preceding(term) if other.kind != "placed"][-1:] == ["body"]
    goes_on = passage.kind_after(term) in ("equals", "comma")
    return bool(pronoun or adverb) and "owner" not in term.value and not (placed and goes_on)


def _read_lines(passage: Passage) -> None:
    """Bodies on lines of their own, or between semicolons, are a list too."""
    lines: dict[int, list[Term]] = {}
    for term in passage.terms:
        lines.setdefault(term.sentence, []).append(term)
    previous = None
    for terms in lines.values():
        bodies = [term for term in terms if term.kind == "body"]
        alone = bodies and not any(term.kind in ("emitter", "observable", "link") for term in terms)
        on_a_new_line = previous and re.search("[\n;]", passage.text[previous.end : terms[0].start])
        if alone and previous and on_a_new_line and not bodies[0].value.facts["definite"]:
            link = {"relation": "and", "subject": _key(previous), "object": _key(bodies[0])}
            _record(passage, bodies[0], link, "line")
        previous = bodies[-1] if bodies else None


def _object(passage: Passage, term: Term) -> Term | None:
    """The noun that a word leads to."""
    following = passage.following(term)
    if term.kind == "body":
        return next(
            (other for other in following if other.kind not in ("qualifier", "scored", "equals")), None
        )
    passes = [] if term.kind in _LISTING else ["of", "each", "in", "total"]
    passes += ["from", "onto"] if term.kind == "link" and "owner" in term.value else []
    passes += ["equals", "comma"] if term.kind == "link" and _points_back(passage, term) else []
    for index, other in enumerate(following):
        before, after = (following[index - 1] if index else term).kind, following[index + 1 : index + 2]
        # "Behind a 5 cm thick, 20 cm wide slab", "the first and last layers", "in and behind the slab".
        listed = other.kind in ("comma", "and", "of") and before in ("size", "ordinal")
        shared = (
            index == 0
            and other.kind == "and"
            and term.kind in ("link", "in", "onto")
            and [t.kind for t in after] == ["link"]
        )
        if shared and "distance" not in after[0].value:
            return _object(passage, after[0])
        if other.kind in NOUNS:
            return other
        if other.kind not in (*_DESCRIBING, *passes) and not listed:
            return None
    return None


def _key(term: Term | None) -> str | None:
    return None if term is None else SOURCE if term.kind == "emitter" else str(term.value.key)


def _claim(passage: Passage, term: Term, stated: dict[str, Any], target: Term | None) -> None:
    relation, preceding = stated["relation"], passage.preceding(term)
    nouns = [other for other in preceding if other.kind in NOUNS]
    observable = next((other for other in nouns[::-1] if other.kind == "observable"), None)
    lead = next((o.kind for o in preceding[::-1] if o.kind not in ("at", "on", "verb", "placed")), None)
    describes = bool(target and target.kind == "body" and not _is_known(passage, target))
    # In "the dose in the lead and behind the water", the second place is the dose's too.
    also = relation != "and" and (
        lead in ("and", "plus") or (lead == "comma" and relation not in ("from", "depth") and not describes)
    )
    if "owner" not in stated and (wanted := _wanted_there(passage, term)):
        subjects, observable = [_key(wanted)], wanted
    elif stated.get("of_a_body") and (bodies := _bodies_before(passage, term, target)):
        subjects = [_key(bodies[-1])]
    elif "owner" in stated:
        subjects = [stated["owner"]]
    elif observable and (
        also or (relation == "and" and not describes and _is_a_place(passage, nouns, observable))
    ):
        subjects, also = [_key(observable)], True
    else:
        subjects = _subjects(passage, term, relation, nouns, target)
    for subject in subjects:
        if not (relation in PLAIN and subject in (None, _key(target))):
            link = {
                "subject": subject,
                "object": _key(target),
                "after": _key(observable),
                "also": also,
                "after_comma": lead == "comma",
                "definite": bool(nouns and nouns[-1].kind == "body" and nouns[-1].value.facts["definite"]),
                "of_particles": bool(nouns and nouns[-1].value == "particle"),
                "known": bool(observable and not describes and _is_a_place(passage, nouns, observable)),
            }
            _record(passage, term, stated | link, str(subject))
    if relation not in PLAIN:
        passage.mark([term], "place")


def _bodies_before(passage: Passage, link: Term, target: Term | None) -> list[Term]:
    """Those that could own a face, as in "a cube and a source, with the front face 5 cm away"."""
    earlier = (term for term in passage.terms if term.kind == "body" and term.start < link.start)
    return [term for term in earlier if _key(term) != _key(target)]


def _wanted_there(passage: Passage, link: Term) -> Term | None:
    """The observable that "the dose point is 2 m away" speaks of, wherever that is named."""
    lead = [o for o in passage.preceding(link) if o.kind not in ("equals", "at", "placed")][-1:]
    if link.kind != "link" or [(o.kind, o.value) for o in lead] != [("position", "scored")]:
        return None
    observables = [other for other in passage.terms if other.kind == "observable"]
    if observables:
        passage.mark(lead, "place")
    return min(observables, key=lambda other: abs(other.start - link.start), default=None)


def _is_known(passage: Passage, body: Term) -> bool:
    """ "The lead" is, and so is "lead" in "the dose in lead and water" if it has its size elsewhere."""
    mention, others = body.value, (term.value for term in passage.terms if term.kind == "body")
    bare = not (has_size(mention) or mention.facts.keys() & {"shape", "role"})
    listed = any(term.kind == "observable" for term in passage.preceding(body))
    sized = any(has_size(o) and o.facts.get("material") == mention.facts.get("material") for o in others)
    return mention.facts["definite"] or (bare and listed and sized)


def _is_a_place(passage: Passage, nouns: list[Term], observable: Term) -> bool:
    """Whether only bodies already known stand between the observable and here."""
    since = [noun for noun in nouns if noun.start > observable.start]
    return bool(since) and all(term.kind == "body" and _is_known(passage, term) for term in since)


def _subjects(
    passage: Passage, term: Term, relation: str, nouns: list[Term], target: Term | None
) -> list[str | None]:
    if nouns:
        return [_key(nouns[-1])]
    measures = relation == "of" and passage.kind_before(term) == "dimension"
    if relation not in ("then", "and", "first", "detector", "gap") and not measures:
        # It heads its sentence: "Behind the lead, score the dose and the spectrum".
        later = [o for o in passage.following(term) if o.kind in NOUNS and _key(o) != _key(target)]
        if later and later[0].kind == "observable":
            return list(dict.fromkeys(_key(other) for other in later if other.kind == "observable"))
        if later:
            return [_key(later[0])]
    earlier = [other for other in passage.terms if other.start < term.start and other.kind in NOUNS]
    if relation == "from":  # nothing lies at a distance from itself
        wanted = [other for other in passage.terms if other.kind == "observable"][:1]
        earlier = [other for other in earlier if _key(other) != _key(target)] or wanted or earlier
    return [_key(earlier[-1]) if earlier and relation not in PLAIN else None]


def _record(passage: Passage, term: Term, link: dict[str, Any], label: str = "") -> None:
    owner, distance = term.field, link.get("distance")
    links = [link]
    if isinstance(distance, list):
        links = [link | {"distance": one, "repeats": index > 0} for index, one in enumerate(distance)]
    for index, each in enumerate(links):
        passage.claim([term], "place", each, key=f"{passage.number}.{term.start}.{term.kind}.{label}.{index}")
    term.field = owner
