"""Words that mean nothing in one place and much in another. What is not settled here stays open."""

import re
from itertools import takewhile

from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.vocabulary import Term
from deckwright.transport.reading import phrasings, prepositions

_SCORE = "(quantity|spectrum|transmission)"


def settle(passage: Passage) -> None:
    _settle_words(passage)
    phrasings.settle_senses(passage)
    _settle_qualities(passage)
    prepositions.settle(passage)
    _ask_what_is_scored(passage)


def _settle_words(passage: Passage) -> None:
    for match in passage.find("~material ~equivalent (?=~(shape|role)* ~(of|bracket) ~material)"):
        passage.absorb(match.terms, "body")  # what it stands for, before what it is
    # "The photons emitted from the back face" are scored, and no source.
    for match in passage.find(
        "(?<=particle) ~equals? ~<word source> (?=~(from|onto|in)? ~<where face|material|shape|role>)"
    ):
        word = match["word"]
        scored = any(term.kind in ("quantity", "spectrum", "number_of") for term in passage.preceding(word))
        if scored and passage.spelling(word) in ("emitted", "radiated"):
            passage.fuse([word], *(("of", None) if match["where"].kind == "face" else ("face", "leaving")))
    # "Iso" is the source's, and "front to back" the order of a stack, unless a person is irradiated so.
    if not any(term.value == "effective_dose" for term in passage.terms):
        for term in passage.unclaimed("irradiation"):
            if passage.spelling(term) == "iso":
                passage.fuse([term], "beam_shape", "isotropic")
            elif passage.spelling(term) == "front to back":
                passage.absorb([term], "place")
    # "The photon production against the photon energy".
    for match in passage.find("(?<=versus|by|in) ~particle (?=~energy_word (?!~(of|equals)? ~energy))"):
        results = passage.find(
            "~particle ~(quantity|spectrum) | ~(quantity|spectrum|number_of) ~of? ~particle"
        )
        if any(each.all("particle")[0].value == match.terms[0].value for each in results):
            passage.absorb(match.terms, "observables")
    # "What gets through if I use 511 keV?" supposes, and sets no condition.
    for term in passage.unclaimed("unknown"):
        if passage.spelling(term) == "if" and _only_supposes(passage, term):
            passage.absorb([term], "source")
    for match in passage.find("~adjective ~<size dimension>"):
        if passage.spelling(match.terms[0]) == "inner" and match["size"].value in ("radius", "diameter"):
            passage.fuse(match.terms, "dimension", f"inner_{match['size'].value}")
    for match in passage.find("(?<=beam|particle) ~equals ~deposit (?=~in)"):  # "the beam is lost in it"
        counted = any(t.kind in ("energy_word", "number_of") for t in passage.preceding(match.terms[0]))
        if not counted and passage.spelling(match.terms[1]) in ("lost", "dumped", "absorbed"):
            passage.fuse(match.terms, "onto", "stopping")
    for match in passage.find("~<noun shape> ~in ~material"):  # "a screen in lead"
        named = passage.kind_before(match["noun"]) == "material"
        fills = match.terms[-1].value in (*passage.vocabulary.own["fluids"], "vacuum")
        if match["noun"].value == "slab" and not (named or fills):
            passage.fuse(match.terms[1:2], "of", None)


def _settle_qualities(passage: Passage) -> None:
    # "A Gaussian profile" is the beam's.
    for match in passage.find(
        "(?<=beam_shape|outline) ~axis? ~profile | (?<=beam) ~profile (?=~equals) "
        "| (?<=beam_shape beam) ~profile (?=~(comma|of|with|bracket)? ~(length|dimension))"
    ):
        passage.absorb(match.terms, "source")
    # "The incident spectrum" is scored at the entrance, but "incident protons" are just the beam.
    for match in passage.find(f"incident (?=~(and|face|particle){{0,3}} ~{_SCORE})"):
        passage.fuse(match.terms, "face", "incident")
    passage.absorb(passage.unclaimed("incident"), "source")
    for term in passage.unclaimed("aimed"):
        passage.claim([term], "wording", True, key="narrow")
    passage.absorb([term for term in passage.terms if term.kind == "aimed"], "source")
    for match in passage.find("(material|role|shape) ~of ~named"):
        if passage.spelling(match.terms[-2]) == "of" and not any(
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
        if passage.spelling(match.terms[0]) in ("bare", "naked"):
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


def _only_supposes(passage: Passage, word: Term) -> bool:
    sentence = [*passage.preceding(word), word, *passage.following(word)]
    clause = {term.kind for term in takewhile(lambda term: term.kind != "comma", passage.following(word))}
    text = passage.text[max(sentence[0].start - 20, 0) : sentence[-1].end]
    asks = bool(re.search(r"\b(what|how)\b", text, re.I))
    scored = any(term.kind in ("quantity", "spectrum") for term in passage.preceding(word))
    asks = asks or (scored and "equals" in clause and "unknown" not in clause)
    sets = clause & {"energy", "length", "named"}
    return bool(asks and sets) and not clause & {"quantity", "spectrum", "above", "over", "below", "under"}


def _ask_what_is_scored(passage: Passage) -> None:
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
