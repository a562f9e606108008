"""Which noun a size describes: the one that it leads into, or else the last that can have it."""

from collections.abc import Iterable
from typing import Any

from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog
from deckwright.transport.reading import mentions
from deckwright.transport.reading.mentions import NOUNS, Mention, has_size, leads_into

_OF_BEAMS_ALONE = {"fwhm", "sigma", "half_angle", "full_angle"}
_BEAM_SIZES = {"radius", "diameter", "width", "height", "side", *_OF_BEAMS_ALONE}
_EXTENTS = ("bare", "thickness", "length", "radius", "side")
_GLUE = ("size", "of", "with", "equals", "bracket")


def attach(passage: Passage, found: list[Mention]) -> None:
    for term in passage.unclaimed("size"):
        _attach_size(passage, term, found)
    for match in passage.find(
        "(~ordinal|~another|~adjective) (~(and|comma) ~ordinal)* ~equals? (~size+ ~of?)? ~adjective* ~body"
    ):
        body = match.terms[-1].value
        for term in match.all("ordinal", "another", "adjective"):
            body.state(
                passage, term, {"ordinals": [term.value]} if term.kind == "ordinal" else {term.kind: True}
            )
    for match in passage.find("<count number> ~(size|times)* ~<what body>"):
        count, body = match["count"].value, match["what"].value
        if count == 1 or (
            count.is_integer() and ("shape" in body.facts or body.facts.get("role") == "detector")
        ):
            body.state(passage, match["count"], {"count": int(count)})
    for match in passage.find("(?<=body) ~(mixture|dimension) | mixture (?=~(of|equals)? ~body)"):
        # A tungsten alloy is not tungsten.
        material = next(
            (
                o.value.facts.get("material")
                for o in passage.preceding(match.terms[0])[-1:]
                if o.kind == "body"
            ),
            None,
        )
        if not (
            match.all("mixture")
            and isinstance(material, str)
            and "symbol" in catalog("transport/materials")["entries"].get(material, {})
        ):
            passage.mark([term for term in match.terms if term.value in (None, "thickness", "size")], "body")
    for match in passage.find("~ordinal ~observable"):
        if not match.terms[0].after_filler and match.terms[1].value.facts.get("quantity") == "interactions":
            passage.ask(
                match.terms[:1], "Every interaction is counted, and not only the first.", about=UNREAD
            )
    _check_order(passage)
    for match in passage.find("but ~(in|of|size)* ~body"):
        if passage.quote(match.terms[:1]).lower() == "but":
            passage.ask(
                match.terms[:1], "Name the bodies that are meant, and not those left out.", about=UNREAD
            )


def read_removals(passage: Passage) -> None:
    """An answer may take a body away: "remove the iron", "without the 2 mm window"."""
    for match in passage.find("~negation ~(size|of|ordinal)* ~<what body>") if passage.number else ():
        match["what"].value.facts["removed"] = True
        passage.mark(match.terms[:1], "body")


def _check_order(passage: Passage) -> None:
    """ "Lead first, water second" may repeat the order of the list, but not change it."""
    sized = list(dict.fromkeys(t.value for t in passage.terms if t.kind == "body" and has_size(t.value)))
    for match in passage.find("<what body> ~<place ordinal> (?=stop|comma|and|then|$)"):
        place = match["place"]
        if sized[place.value :][:1] != [match["what"].value]:
            passage.ask([place], "In which order does the beam meet the bodies? List them so.", about=UNREAD)


def _first(terms: Iterable[Term], across: tuple[str, ...]) -> Term | None:
    return next((term for term in terms if term.kind not in across), None)


def _takes(noun: Term | None, size: dict[str, Any]) -> bool:
    if noun is None or noun.kind not in ("emitter", "body"):
        return False
    if noun.kind == "body":
        return not size.keys() & _OF_BEAMS_ALONE
    return size.keys() <= _BEAM_SIZES or len(size.get("sides", ())) == 2


def _attach_size(passage: Passage, term: Term, found: list[Mention]) -> None:
    size, owners = term.value, _owners(passage, term)
    awaited = passage.earlier.get("beam_shape") in ("disc", "rectangle", "square", "gaussian", "cone")
    if owners is None:
        _take_as_bins(passage, term, found)
        return
    if owners and owners[0].kind == "body":
        for owner in owners:
            owner.value.state(passage, term, size)
    elif owners or size.keys() & _OF_BEAMS_ALONE or (awaited and "beam_size" not in passage.earlier):
        for name, value in size.items():
            passage.claim([term], "beam_size", value, key=name)
    else:
        mentions.nameless(passage, "body", term, found).state(passage, term, size)


def _take_as_bins(passage: Passage, term: Term, found: list[Mention]) -> None:
    """In "20 cm of water, depth dose, 1 mm", so small a length after a curve is its step."""
    before = passage.preceding(term)[::-1]
    curve = _first(before, ("comma", "bracket", "observable"))
    before_curve = [
        other for other in passage.terms if other.start < term.start and other.kind == "qualifier"
    ]
    spatial = any(other.value.get("axes", ["energy"]) != ["energy"] for other in before_curve[-1:])
    lengths = [size for each in found for name, size in each.facts.items() if name in _EXTENTS]
    step = term.value.get("bare")
    if step and curve in before_curve[-1:] and spatial and 10 * step <= max(lengths, default=0):
        passage.fuse([term], "qualifier", {"binning": [{"along": "space", "width": step}]})


def _owners(passage: Passage, term: Term) -> list[Term] | None:
    """None where it could be one noun's or another's, which leaves it open."""
    size, before = term.value, passage.preceding(term)[::-1]
    ahead = leads_into(passage, term, ("size", "of", "ordinal", "coordinates", "adjective"))
    behind, loosely_behind = _first(before, _GLUE), _first(before, (*_GLUE, "comma", "and", "adjective"))
    if not ahead and not _takes(loosely_behind, size):  # "5 cm thick, 20 cm wide slab"
        ahead = leads_into(passage, term, ("size", "of", "comma", "and", "times", "by"))
    # In "lead 5 cm water 10 cm" and "a slab of 5 cm lead" the noun before it is still waiting for a size.
    waiting = behind and behind.kind == "body" and not has_size(behind.value) and before[0].kind != "with"
    if behind and waiting and ahead and ahead.kind == "body" and _takes(behind, size):
        return [behind]
    if ahead and ahead.value == "named" and loosely_behind and loosely_behind.kind == "body":
        return [loosely_behind]  # "a crystal 5 cm in diameter for Co-60"
    of_a_beam = not (_takes(behind, size) or size.keys() & {"thickness", "depth", "length", "density"})
    if ahead and (_takes(ahead, size) or (ahead.kind == "emitter" and of_a_beam)):
        return [ahead]
    if behind and (_takes(behind, size) or behind.value == "beam"):
        return [behind]
    return _distant_owners(passage, term, before, behind)


def _distant_owners(
    passage: Passage, term: Term, before: list[Term], behind: Term | None
) -> list[Term] | None:
    size, nouns = term.value, [other for other in before if other.kind in NOUNS]
    bodies = list({id(noun.value): noun for noun in nouns if noun.kind == "body"}.values())
    if nouns and nouns[0].kind == "observable":
        return None  # "a dose map, 10 x 10 cm" does not resize the phantom
    if (
        nouns
        and nouns[0].kind == "body"
        and "sides" in size
        and {"bare", "role"} <= nouns[0].value.facts.keys()
    ):
        return None  # "a 30 cm phantom, 10 x 10 cm" may give the field
    earlier = [other for other in passage.terms if other.start < term.start and other.kind in NOUNS][::-1]
    if behind and behind.kind == "each":  # "both 50 cm wide"
        listed = bodies or [
            noun for noun in earlier if noun.kind == "body" and noun.sentence == earlier[0].sentence
        ]
        return list({id(noun.value): noun for noun in listed}.values()) or None
    if len(bodies) > 1 and nouns[0].kind == "body" and has_size(nouns[0].value):
        introduced = _first(before[before.index(nouns[0]) :], ("body", *_GLUE))
        if introduced and introduced.kind == "relation" and introduced.value in ("behind", "before"):
            return None  # in "concrete behind 2 cm of lead, density 2.3 g/cm3", whose?
    # A particle is a beam with a size only when that is said at once: "protons of radius 1 cm".
    candidates = [noun for noun in earlier if noun.value != "particle" or noun.sentence == term.sentence]
    candidates = [noun for noun in candidates if not _is_a_landmark(passage, noun)]
    # A nuclide has no radius, where a body still lacks one.
    if any(noun.kind == "body" and not has_size(noun.value) for noun in candidates) and not any(
        other.value in ("beam", "broad") for other in passage.terms if other.kind == "emitter"
    ):
        candidates = [noun for noun in candidates if noun.value not in ("named", "source")]
    if not nouns and any(other.kind in NOUNS for other in passage.following(term)):
        later = next(other for other in passage.following(term) if other.kind in NOUNS)
        unsized = [noun for noun in earlier[:1] if noun.kind == "body" and not has_size(noun.value)]
        return [later] if _takes(later, size) else unsized or None
    return [noun for noun in candidates if _takes(noun, size)][:1]


def _is_a_landmark(passage: Passage, noun: Term) -> bool:
    """As the source is in "a sphere around the source, radius 50 cm"."""
    placing = passage.kind_before(noun) in ("relation", "link")
    return placing and noun.value in ("source", "named")
