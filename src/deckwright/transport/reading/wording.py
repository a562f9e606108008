"""Words that mean nothing in one place and much in another. What is not settled here stays open."""

from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD

_SCORE = "(quantity|spectrum|transmission)"


def settle(passage: Passage) -> None:
    # "The incident spectrum" is scored at the entrance, but "incident protons" are just the beam.
    for match in passage.find(f"incident (?=~(and|face|particle){{0,3}} ~{_SCORE})"):
        passage.fuse(match.terms, "face", "incident")
    passage.absorb(passage.unclaimed("incident"), "source")
    for term in passage.unclaimed("aimed"):
        passage.claim([term], "wording", True, key="narrow")
    passage.absorb([term for term in passage.terms if term.kind == "aimed"], "source")
    for match in passage.find("(material|role|shape) ~of ~named"):
        if not any(
            term.kind in ("quantity", "spectrum", "figure") for term in passage.preceding(match.terms[0])
        ):
            passage.refuse(match.terms, "other_source")
    # A solid lead sphere is lead, but solid water is a plastic.
    for match in passage.find("solid (?=~(length|dimension|of)* ~<what material|shape|role>)"):
        if match["what"].value not in passage.vocabulary.own["fluids"]:
            passage.absorb(match.terms, "body")
    for match in passage.find(
        "bare (?=~(activity|energy|length|number|times)* ~(named|source|beam_shape|material))"
    ):
        passage.absorb(match.terms, "source")
    for match in passage.find(
        "adjective (?=~(energy|particle|outline|size|length|dimension)* ~(beam|source))"
    ):
        if match.terms[0].value == "large":
            passage.fuse(match.terms, "broad", "large")
        else:
            passage.absorb(match.terms, "source")
    for match in passage.find(f"(?<=particle) ~per (?=~particle ~{_SCORE})"):  # "neutron/gamma dose"
        passage.fuse(match.terms, "and", None)
    for match in passage.find("face (?=~(material|role|shape))"):  # "the front detector"
        place = {"front": 0, "rear": -1, "the back": -1}.get(passage.quote(match.terms).lower())
        if place is not None:
            passage.fuse(match.terms, "ordinal", place)
    # A slab is perpendicular to the beam anyway. A cylinder would lie on its side.
    if not any(term.value in ("cylinder", "tube") for term in passage.unclaimed("shape")):
        passage.absorb(passage.unclaimed("square_on"), "place")
    for match in passage.find("(?<!quantity|spectrum|profile|map) ~there"):
        passage.absorb(match.terms, "place")
    for match in passage.find(
        "(spectrum ~of ~source | source ~spectrum | (by|versus) ~source) (?=stop|comma|and|$)"
    ):
        passage.ask(match.terms, "Which particles should be scored, and where?", about=UNREAD)
    for match in passage.find(f"{_SCORE} ~deposit? ~by ~<count number> ~(energy|particle|histories)"):
        text = (
            f"Results are per source particle. Is {match['count'].value:g} the number of histories? "
            "Say so apart."
        )
        passage.ask([match["count"]], text, about="histories")
    # In "the flux at 1 MeV" and "how many 662 keV photons get through", the energy picks what is scored.
    energies = passage.unclaimed("energy", "named")
    for match in passage.find(
        f"({_SCORE}|number_of) ~(at|of)? ~<which energy> (?!~(bins|dimension|to|dash|resolution))"
    ):
        if energies[0].start < match.terms[0].start:
            text = "Which range of energy should be scored? Give both ends, as in: between 650 and 670 keV."
            passage.ask([match["which"]], text, about=UNREAD)
