"""Which noun a size or a qualifier describes: the one it leads into, or else the last that can have it."""

from collections.abc import Iterable
from typing import Any

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.transport.reading import mentions
from deckwright.transport.reading.mentions import Mention

_BEAM_SIZES = {"radius", "diameter", "width", "height", "fwhm", "sigma", "half_angle", "full_angle", "side"}
_OF_BEAMS_ALONE = {"fwhm", "sigma", "half_angle", "full_angle"}
_NOUNS = ("emitter", "body", "observable")
_QUALIFIERS = ("qualifier", "scored", "face", "uncollided", "curve", "surface", "total", "only")


def attach(passage: Passage, found: list[Mention]) -> None:
    for term in passage.unclaimed("size"):
        _attach_size(passage, term, found)
    for match in passage.find("(?<=emitter|size) ~(onto|on|to) ~<where (face|surface){1,2}> (?=~of)"):
        scored = any(other.kind == "observable" for other in passage.preceding(match.terms[0]))
        if all(term.value != "exit" for term in match.terms) and (
            match.terms[0].kind == "onto" or not scored
        ):
            passage.absorb(match.groups["where"], "place")  # where the beam enters anyway
    for match in passage.find("(?<=scored) ~equals? ~<word produced>"):
        passage.fuse([match["word"]], "qualifier", {"produced": True})
    for term in passage.unclaimed(*_QUALIFIERS):
        _attach_qualifier(passage, term, found)
    _share(passage)
    for match in passage.find("<which ordinal> ~size* ~<what body>"):
        match["what"].value.state(passage, match["which"], {"ordinal": match["which"].value})
    for match in passage.find("<count number> ~(size|times)* ~<what body>"):
        if match["count"].value.is_integer() and (
            match["count"].value == 1 or "shape" in match["what"].value.facts
        ):
            match["what"].value.state(passage, match["count"], {"count": int(match["count"].value)})
    for match in passage.find("(?<=body) ~(mixture|dimension) | mixture (?=~(of|equals)? ~body)"):
        passage.mark([term for term in match.terms if term.value in (None, "thickness", "size")], "body")


def _first(terms: Iterable[Term], across: tuple[str, ...]) -> Term | None:
    return next((term for term in terms if term.kind not in across), None)


def _leads_into(passage: Passage, term: Term, across: tuple[str, ...]) -> Term | None:
    """The noun that follows with nothing but these kinds of term before it."""
    for other in passage.following(term):
        if other.after_filler or other.kind not in across:
            return other if other.kind in _NOUNS and not other.after_filler else None
    return None


def _takes(noun: Term | None, size: dict[str, Any]) -> bool:
    if noun is None or noun.kind not in ("emitter", "body"):
        return False
    if noun.kind == "body":
        return not size.keys() & _OF_BEAMS_ALONE
    return size.keys() <= _BEAM_SIZES or len(size.get("sides", ())) == 2


def _attach_size(passage: Passage, term: Term, found: list[Mention]) -> None:
    size, before = term.value, passage.preceding(term)[::-1]
    ahead = _leads_into(passage, term, ("size", "of", "ordinal", "coordinates"))
    behind = _first(before, ("size", "of", "with", "equals", "bracket"))
    loosely_behind = _first(before, ("size", "of", "with", "equals", "bracket", "comma", "and"))
    if not ahead and not _takes(loosely_behind, size):  # "5 cm thick, 20 cm wide slab"
        ahead = _leads_into(passage, term, ("size", "of", "comma", "and", "times", "by"))
    # In "lead 5 cm water 10 cm" and "a slab of 5 cm lead" the noun before it is still waiting for a size.
    waiting = behind and behind.kind == "body" and not _has_size(behind.value) and before[0].kind != "with"
    if waiting and ahead and ahead.kind == "body" and _takes(behind, size):
        owner = behind
    elif _takes(ahead, size) or (ahead and ahead.kind == "emitter" and not _takes(behind, size)):
        owner = ahead
    else:
        earlier = [other for other in passage.terms if other.start < term.start][::-1]
        # A particle is a beam with a size only when that is said at once: "protons of radius 1 cm".
        nouns = (
            o for o in earlier if o.kind == "body" or o.value != "particle" or o.sentence == term.sentence
        )
        owner = next((other for other in nouns if _takes(other, size)), None)
        owner = owner or next((other for other in passage.following(term) if _takes(other, size)), None)
    awaited = passage.earlier.get("beam_shape") in ("disc", "rectangle", "square", "gaussian", "cone")
    if owner and owner.kind == "body":
        owner.value.state(passage, term, size)
    elif owner or size.keys() & _OF_BEAMS_ALONE or (awaited and "beam_size" not in passage.earlier):
        for name, value in size.items():
            passage.claim([term], "beam_size", value, key=name)
    else:
        _nameless(passage, "body", term, found).state(passage, term, size)


def _has_size(mention: Mention) -> bool:
    return any(term.kind == "size" and "density" not in term.value for term in mention.terms)


def _nameless(passage: Passage, kind: str, term: Term, found: list[Mention]) -> Mention:
    """The answer "5 cm thick" has no noun of its own."""
    if not (
        mention := next((each for each in found if each.kind == kind and "nameless" in each.facts), None)
    ):
        found.append(mention := mentions.new(passage, kind, term))
        mention.facts["nameless"] = True
    return mention


def _attach_qualifier(passage: Passage, term: Term, found: list[Mention]) -> None:
    ahead = _leads_into(passage, term, (*_QUALIFIERS, "of", "only"))
    if not ahead and term.kind == "scored":  # "neutron and photon fluence"
        behind = _first(passage.preceding(term)[::-1], (*_QUALIFIERS, "and", "comma", "plus"))
        if not (behind and behind.kind in ("of", "from", "by")):
            ahead = _leads_into(passage, term, (*_QUALIFIERS, "and", "comma", "plus", "per"))
    beside = [other.kind for other in (*passage.preceding(term)[-1:], *passage.following(term)[:1])]
    if (term.kind == "total" and not (ahead and ahead.kind == "observable")) or (
        term.kind == "only" and "scored" not in beside
    ):
        return
    earlier = [other for other in passage.terms if other.start < term.start][::-1]
    nouns = [
        other
        for other in (
            *([ahead] if ahead else []),
            *passage.preceding(term)[::-1],
            *passage.following(term),
            *earlier,
        )
        if other.kind == "observable"
    ] or passage.unclaimed("observable")
    facts = term.value if isinstance(term.value, dict) else {term.kind: term.value or True}
    facts = {} if term.kind == "curve" else facts
    if (
        term.kind in ("face", "surface")
        and nouns
        and nouns[0].sentence != term.sentence
        and not _stands_alone(passage, term)
    ):
        return  # it speaks of a body or the beam, and stays open
    owner = nouns[0].value if nouns else _nameless(passage, "observable", term, found)
    owner.state(passage, term, facts)


def _stands_alone(passage: Passage, term: Term) -> bool:
    return not any(other.kind in ("emitter", "size") for other in passage.preceding(term))


def _share(passage: Passage) -> None:
    """In "dose and fluence against depth", what follows the last observable holds for the bare ones too."""
    for match in passage.find("observable (~(comma|and){1,2} ~scored* ~observable)+"):
        *others, last = dict.fromkeys(term.value for term in match.all("observable"))
        trailing = [
            term for term in last.terms if term.kind == "qualifier" and term.start > match.terms[-1].start
        ]
        for other in others:
            other.facts["with"] = last.key
            if not other.facts.keys() & {"axes", "spectrum", "total", "map"}:
                for term in trailing:
                    other.state(
                        passage,
                        term,
                        {k: v for k, v in term.value.items() if k in ("axes", "binning", "ranges")},
                    )
