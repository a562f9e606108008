"""Which observable a qualifier describes: the one that it leads into, or else the nearest."""

from typing import Any

from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD, rewording
from deckwright.request.vocabulary import Term
from deckwright.transport.reading import mentions
from deckwright.transport.reading.mentions import Mention, leads_into

_QUALIFIERS = ("qualifier", "scored", "face", "uncollided", "curve", "surface", "total", "only")
_AND = ("and", "comma", "plus", "per")


def attach(passage: Passage, found: list[Mention]) -> None:
    for match in passage.find(
        "(~onto ~(on|to|at|onto)? | (?<=emitter|size|placed) ~(on|to|at)) "
        "~<where (face|surface){1,2}> (?=~of | ~stop | $)"
    ):
        scored = any(other.kind == "observable" for other in passage.preceding(match.terms[0]))
        enters = all(term.value in (None, "entrance") for term in match.groups["where"])
        ends = passage.kind_after(match.terms[-1]) != "of"
        if (
            enters
            and not (ends and match.terms[0].value != "hitting")
            and (
                not scored
                or (
                    match.terms[0].value == "hitting"
                    and passage.preceding(match.terms[0])[-1].kind == "emitter"
                )
            )
        ):
            match.terms[0].value = match.terms[0].value or "touching"
            passage.absorb(match.groups["where"], "place")  # where the beam enters anyway
    for match in passage.find("(?<=scored) ~equals? ~<word produced>"):
        passage.fuse([match["word"]], "qualifier", {"produced": True})
    for match in passage.find("~<word produced> (?=~scored)"):
        if not passage.unclaimed("face"):
            passage.fuse([match["word"]], "qualifier", {"produced": True})
    for match in passage.find("(at|in) ~<what observable>"):
        if match["what"].value.facts.get("figure"):
            text = "Where is that? Give it in numbers, as a depth or a range of energy."
            passage.ask(match.terms, text, [rewording(passage.quote(match.terms))], UNREAD)
    _attach_variants(passage)
    _attach_views(passage)
    for term in passage.unclaimed(*_QUALIFIERS):
        _attach(passage, term, found)
    _share(passage)


def _facts(term: Term) -> dict[str, Any]:
    return term.value if isinstance(term.value, dict) else {} if term.kind == "curve" else {term.kind: True}


def _attach_variants(passage: Passage) -> None:
    """ "Total and uncollided fluence" and "thermal and total neutron flux" each ask for two results."""
    part = "(qualifier|scored|uncollided|~total)"
    for match in passage.find(f"(~{part}{{1,3}} ~(and|comma|plus|per){{1,2}})+ ~{part}{{1,3}} ~observable"):
        groups: list[list[Term]] = [[]]
        for term in match.terms[:-1]:
            groups += [[]] if term.kind in _AND else []
            groups[-1] += [] if term.kind in _AND else [term]
        groups = [group for group in groups if group]
        # What follows a noun or a preposition belongs to that: "dose vs depth and uncollided fluence".
        if passage.kind_before(match.terms[0]) not in (None, *_AND, "verb", "equals", "then", "curve"):
            continue
        if any(not _distinguishes(term) for group in groups[:-1] for term in group):
            continue
        if (
            all(term.kind == "scored" for group in groups[:-1] for term in group)
            and groups[-1][0].kind == "scored"
        ):
            continue  # "neutron and photon fluence" is one tally of two particles
        # After the word that tells the last one apart, the rest describe them all.
        groups[-1] = groups[-1][:1]
        variants = [
            {name: value for term in group for name, value in _facts(term).items()} for group in groups
        ]
        mention = match.terms[-1].value
        mention.facts["variants"] = variants
        passage.absorb([term for group in groups for term in group], "observable")
    for match in passage.find("~total ~(and|comma|plus) ~uncollided | ~uncollided ~(and|comma|plus) ~total"):
        earlier = [t for t in passage.terms if t.kind == "observable" and t.start < match.terms[0].start]
        if earlier:  # "the fluence, both total and uncollided"
            earlier[-1].value.facts["variants"] = [_facts(term) for term in match.terms[::2]]
            passage.absorb(match.terms, "observable")


def _attach_views(passage: Passage) -> None:
    """ "The flux against depth and against energy" is two curves, and "total and by depth" two results."""
    for match in passage.find(
        "observable ~comma? ~<one qualifier|total> ~and ~<other qualifier|total> (?!~observable)"
    ):
        views: list[dict[str, Any]] = [
            {"axes": []} if term.kind == "total" else term.value for term in (match["one"], match["other"])
        ]
        mapped = "map" in match.terms[0].value.facts
        if (
            all(view.keys() - {"sideways", "by_distance"} == {"axes"} for view in views)
            and not mapped
            and not leads_into(passage, match["other"], _QUALIFIERS)
        ):
            match.terms[0].value.facts["variants"] = views
            passage.absorb([match["one"], match["other"]], "observable")


def _distinguishes(term: Term) -> bool:
    """Whether it picks some of the particles, or one direction, as opposed to bins or a unit."""
    return term.kind != "qualifier" or term.value.keys() <= {
        "thermal",
        "axes",
        "sideways",
        "by_distance",
        "let_weight",
        "irradiation",
    }


def _attach(passage: Passage, term: Term, found: list[Mention]) -> None:
    ahead = leads_into(passage, term, (*_QUALIFIERS, "link", "of"))
    if not ahead and term.kind in ("scored", "face"):  # "neutron and photon fluence"
        before = [o.kind for o in passage.preceding(term) if o.kind not in (*_QUALIFIERS, *_AND, "link")]
        counted = passage.kind_before(term) == "observable"
        if not counted and before[-1:] not in (["of"], ["from"], ["by"], ["at"], ["on"]):
            ahead = leads_into(passage, term, (*_QUALIFIERS, *_AND))
    ahead = ahead if ahead and ahead.kind == "observable" else None
    beside = [other.kind for other in (*passage.preceding(term)[-1:], *passage.following(term)[:1])]
    if (term.kind == "total" and not ahead) or (term.kind == "only" and "scored" not in beside):
        return
    near = [ahead, *passage.preceding(term)[::-1], *passage.following(term)]
    earlier = [other for other in passage.terms if other.start < term.start][::-1]
    nouns = [o for o in (*near, *earlier, *passage.unclaimed("observable")) if o and o.kind == "observable"]
    speaks_of_a_body = any(other.kind in ("emitter", "size") for other in passage.preceding(term))
    if term.kind in ("face", "surface") and speaks_of_a_body and nouns and nouns[0].sentence != term.sentence:
        return
    # "Protons along the x axis" and "the source is off axis" are not about a result.
    sideways = term.kind == "qualifier" and {"x", "y"} & set(term.value.get("axes", []))
    kinds = {other.kind for other in passage.preceding(term)}
    if sideways and not ahead and "observable" not in kinds and kinds & {"emitter", "body"}:
        return
    owner = nouns[0].value if nouns else mentions.nameless(passage, "observable", term, found)
    if term.kind == "face":
        owner.facts["on_a_face"] = True
        passage.fuse(
            [term], "link", {"relation": "face", "face": term.value, "owner": owner.key, "trails": not ahead}
        )
    else:
        owner.state(passage, term, _facts(term))
        if not nouns and term.kind == "scored":  # in "neutrons produced in the lead", they are the noun
            passage.fuse([term], "observable", owner)


def _share(passage: Passage) -> None:
    """In "dose and fluence against depth", what follows the last observable holds for the bare ones too."""
    for match in passage.find(
        "observable (~(comma|and){1,2} ~(scored|qualifier|total|uncollided)* ~observable)+"
    ):
        *others, last = dict.fromkeys(term.value for term in match.all("observable"))
        trailing = [t for t in last.terms if t.kind == "qualifier" and t.start > match.terms[-1].start]
        for other in others:
            other.facts["with"] = last.key
            # Beside "uncollided", "total" is no sum over the bins.
            whole = "total" in other.facts and "uncollided" not in last.facts
            if not (whole or other.facts.keys() & {"axes", "spectrum", "map", "profile"}):
                for term in trailing:
                    shared = {
                        name: term.value[name] for name in term.value.keys() & {"axes", "binning", "ranges"}
                    }
                    other.state(passage, term, shared)
