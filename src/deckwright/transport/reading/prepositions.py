"""Small words of place, whose sense depends on their neighbours: "over the slab", "along the rod"."""

from deckwright.request.passage import Passage

_HOLLOW = ("casing", "shell", "tube", "hollow", "inner_radius", "inner_diameter")
_LONG = ("cylinder", "tube", "phantom", "stack", "target", "box", "block")


def settle(passage: Passage) -> None:
    _settle_aim(passage)
    _settle_walls(passage)
    _settle_centres(passage)
    _settle_places(passage)


def _settle_aim(passage: Passage) -> None:
    """A beam meets the middle of the front face, and runs along the axis, whether or not that is said."""
    for match in passage.find(
        "(?<=onto|on|at|to) ~<where (body_centre|relation) ~of? "
        "(~(face|surface){1,2} | (?=~(material|shape|role)))>"
    ):
        words = match.terms
        scored = any(term.kind in ("quantity", "spectrum") for term in passage.preceding(words[0]))
        radiates = passage.unclaimed("named") and not passage.unclaimed("beam")
        faced = match.all("face", "surface") or (words[0].kind == "body_centre" and not radiates)
        if faced and not scored and {term.value for term in words} <= {None, "centre", "entrance"}:
            passage.absorb(words, "place")
    for match in passage.find("versus ~(shape|role) ~axis_word"):
        passage.fuse(match.terms, "lengthwise", None)
    for match in passage.find(
        "~versus (?=~(length|dimension|comma|of)* ~material? ~<what shape|role|material>)"
    ):
        long = match["what"].kind == "material" or match["what"].value in _LONG
        if passage.spelling(match.terms[0]) == "along" and long:  # "along the rod"
            passage.fuse(match.terms, "lengthwise", None)
    for match in passage.find("(?<=onto|placed) ~(on|at|versus)? ~on_axis"):  # "hit on axis"
        if passage.preceding(match.terms[0])[-1].value != "stopping":
            passage.absorb(match.terms, "place")
    for match in passage.find("~relation (?=~length ~of? ~material? ~gap)"):  # "after a 10 cm gap"
        if match.terms[0].value == "behind":
            passage.fuse(match.terms, "comma", None)
    for match in passage.find("~flat (?=~(face|surface))"):
        passage.absorb(match.terms, "place")


def _settle_walls(passage: Passage) -> None:
    """In "a lead pot with 2 cm walls", the walls are the pot's own."""
    for match in passage.find(
        "(?<=length) ~dimension? ~shape (?!~of? ~material) | (?<!material) ~shape (?=~(of|equals)? ~length)"
    ):
        wall = match.terms[-1]
        hollow = any(term.value in _HOLLOW for term in passage.preceding(wall))
        own = not any(term.kind == "material" for term in passage.following(wall)[:3])
        if passage.spelling(wall) in ("wall", "walls") and hollow and own:
            if any(term.value == "thickness" for term in passage.following(wall)[:3]):
                passage.absorb([wall], "body")
            else:
                passage.fuse(match.terms, "dimension", "thickness")


def _settle_centres(passage: Passage) -> None:
    for match in passage.find("~<how relation|in|at> ~body_centre ~(of|in)"):
        if match["how"].value in (None, "inside"):
            passage.fuse(match.terms, "relation", "centre")
    # "A point source, centre of the sphere", "the source is put on its centre".
    for match in passage.find(
        "(?<=source|named|beam_shape|placed|equals|comma|claimed) ~(on|at)? ~body_centre "
        "(~of (?=~(length|dimension|of)* ~(material|shape|role) "
        "(?!~(material|shape|role|equals|at|placed)* ~length ~(from|away))) | (?=~stop|$))"
    ):
        near = passage.preceding(match.terms[0])[-5:]
        radiates = passage.unclaimed("named") or any(t.value in ("point", "isotropic") for t in near)
        if radiates and any(term.kind in ("source", "named", "beam_shape") for term in near):
            passage.fuse(match.terms, "relation", "centre")
    for match in passage.find("position ~equals ~body_centre (~of | (?=stop|comma|$))"):
        passage.fuse(match.terms, "relation", "centre")
    for match in passage.find(
        "~relation (?=~at? ~(length ~dimension | dimension ~of ~length) ~(in|relation))"
    ):
        if match.terms[0].value == "inside":  # "embedded 5 cm deep in"
            passage.absorb(match.terms, "place")
    for match in passage.find("~relation (?=~comma? ~relation)"):  # "inside, at the centre"
        after = next(term for term in passage.following(match.terms[0]) if term.kind == "relation")
        if (match.terms[0].value, after.value) == ("inside", "centre"):
            passage.absorb(match.terms, "place")


def _settle_places(passage: Passage) -> None:
    for match in passage.find(
        "(?<=length) ~over (?=~(length|number|times|dimension|of)* ~(material|shape|role))"
    ):
        if passage.spelling(match.terms[0]) == "above" and passage.unclaimed("source", "named"):
            passage.fuse(match.terms, "from", None)
    # "Averaged over the water" and "over the outer surface" say where.
    for match in passage.find(
        "~over (?=~(each|ordinal|total|length|dimension|of)* ~(material|shape|role|face|surface))"
    ):
        if passage.spelling(match.terms[0]) == "over":
            passage.fuse(match.terms, "in", None)
    for match in passage.find("~under (?=~length ~(dimension|of)* ~(material|shape|role|unknown))"):
        passage.fuse(match.terms, "relation", "behind")
    for match in passage.find("~under (?=~energy ~(particle|beam|source))"):  # "under a 60 keV beam"
        alone = len(passage.unclaimed("energy", "named")) == 1
        if alone or passage.text[match.terms[0].end :].lower().startswith((" a ", " an ", " the ")):
            passage.fuse(match.terms, "onto", "hitting")
    for match in passage.find(
        "(?<=material) ~outside (?=~(stop|comma|and)|$) | ~outside (?=~equals ~material)"
    ):
        passage.fuse(match.terms, "surroundings", None)
    # "Over the plate depth".
    for match in passage.find(
        "~(in|versus|onto) ~(material|shape|role){1,2} ~dimension (?!~(of|equals)? ~(length|number))"
    ):
        how, *_, word = match.terms
        scored = any(term.kind in ("quantity", "profile") for term in passage.preceding(how))
        if scored and (word.value == "depth" or (word.value == "thickness" and how.kind != "versus")):
            passage.fuse([how], "in", None)
            passage.fuse([word], "axis", "depth")
    for match in passage.find("~from ~material ~dimension (?!~(of|equals)? ~length)"):  # "from the gold side"
        if passage.spelling(match.terms[-1]) == "side" and not any(
            t.kind == "quantity" for t in passage.preceding(match.terms[0])
        ):
            passage.fuse(match.terms[:1], "onto", "hitting")
            passage.absorb(match.terms[-1:], "place")
    # A gap of vacuum is just a gap.
    for match in passage.find(
        "~material (?=~gap) | (?<=gap|length) ~bracket ~material ~bracket | (?<=gap) ~of ~material"
    ):
        if match.all("material")[0].value == "vacuum" and passage.unclaimed("gap"):
            passage.claim(match.terms, "surroundings", {"material": "vacuum", "density": None})
            passage.absorb(match.terms, "surroundings")
    for match in passage.find("(?<!length) ~dimension (?=~(each|material|shape|role))"):
        if passage.spelling(match.terms[0]) == "across":
            passage.fuse(match.terms, "in", None)
    for match in passage.find("~outside (?=~(length|dimension|of)* ~(material|shape|role))"):
        passage.fuse(match.terms, "face", "leaving")
    # The hollow of a shell is no body of its own.
    if any(
        term.value in ("shell", "hollow", "inner_radius", "inner_diameter")
        for term in passage.unclaimed("shape", "dimension")
    ):
        for match in passage.find("~(in|relation|at) ~<hollow role> ~body_centre?"):
            if passage.spelling(match["hollow"]) == "cavity" and match.terms[0].value in (
                None,
                "centre",
                "inside",
            ):
                passage.fuse(match.terms, "relation", "centre")
    for match in passage.find("~(shape|role) ~ordinal_label"):  # "slab 3" is the third slab
        noun, label = match.terms
        meaning = noun.kind, noun.value
        passage.fuse([noun], "ordinal", label.value)
        passage.fuse([label], *meaning)
    for match in passage.find(
        "~window_word ~(of|equals)? (?=~(from|between)? ~(number|energy|above|below|over|under))"
    ):
        passage.absorb(match.terms, "observables")
