"""Which particles are emitted and which are scored, and the shape of the source."""

import re

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.transport.reading.mentions import RESULTS

# Words that speak of the source, and need nothing more once they are known to.
_WORDS = ("beam", "source", "energised", "broad", "lines", "histogram", "named_word")
_OF_SOURCE = "(energised|named|beam|source|beam_shape|lines|flat|histogram)"
_BESIDE_A_POINT = (*_WORDS, "named", "beam_shape", "particle", "emitted")
_SCORE = f"({'|'.join(RESULTS)})"
_OF_SCORING = ("quantity", "figure", "spectrum", "number_of", "face", "verb", "only")
_LIST = "~particle (~(comma|and|plus|per){1,2} ~(of|by|from|secondary|face){0,2} ~particle)*"


def read(passage: Passage) -> None:
    _read_sign(passage)
    _fuse_emitted(passage)
    _fuse_scored(passage)
    _read_shape(passage)
    for match in passage.find("~only (?=~energised) | (?<=energised) ~(emitted|lines)? ~only"):
        passage.claim(match.all("only"), "wording", True, key="only")
    signed = any(term.value in ("muon-", "muon+") for term in passage.unclaimed("particle", "emitted"))
    for term in passage.unclaimed("particle", "emitted"):
        if signed and term.value == "muon":
            passage.fuse([term], "emitter", "particle")
            continue
        _claim(passage, term, "particle")
    for term in passage.unclaimed("named"):
        _claim(passage, term, "named")
    for term in passage.unclaimed(*_WORDS):
        if term.kind in ("beam", "source", "broad"):
            passage.claim([term], "wording", True, key=term.value or term.kind)
        elif term.kind in ("lines", "histogram") and not any(
            claim.field == "energy" and (term.kind == "lines" or "histogram" in claim.value)
            for claim in passage.claims
        ):
            continue
        term.field = None
        passage.fuse([term], "emitter", term.kind)


def _claim(passage: Passage, term: Term, field: str) -> None:
    passage.claim([term], field, term.value)
    term.field = None
    passage.fuse([term], "emitter", field)


def _fuse_emitted(passage: Passage) -> None:
    # "Scored particle: neutron" is no line about the source.
    for match in passage.find(
        "~<key (verb|curve|secondary|produced) ~histories | histories ~(verb|produced|to ~verb) | secondary> "
        f"~equals {_LIST}"
    ):
        passage.absorb(match.groups["key"], "observables")
        _scored(passage, match.all("particle"))
    # "A beam of protons", "1 MeV photons", "photon spectrum: flat", "proton beam", "particle: proton".
    for pattern in (
        f"{_OF_SOURCE} ~(of|equals|bracket|size){{0,2}} ~<what particle> (?!~(axis|face)* ~{_SCORE})",
        "energised ~<what particle>",
        "<what particle> (?=~spectrum ~(comma|bracket|equals|with)* ~(histogram|lines|flat|energised))",
        f"<what particle> (?=~(outline|size|broad)* ~{_OF_SOURCE} "
        "| ~(of|at|with|equals|bracket|from){1,3} ~(energised|named))",
        "histories ~equals ~<what particle>",
    ):
        for match in passage.find(pattern):
            passage.mark(match.all("histories"), "particle")
            passage.fuse([match["what"]], "emitted", match["what"].value)
    # "With a Cf-252 spectrum" describes the source, unless nothing else is asked for.
    for match in passage.find(
        "(?<=energised|named|lines|flat|histogram|source) ~emitted? ~<word spectrum> "
        "| (?<!quantity) ~<also spectrum> (?=~(comma|bracket|equals|with)* ~(histogram|lines|flat|energised) "
        f"| ~equals ~(claimed|number|equal_weights){{0,2}} ~{_OF_SOURCE})"
    ):
        word = match.all("spectrum")[0]
        if len(passage.unclaimed("quantity", "figure", "spectrum")) > 1 and passage.kind_after(word) not in (
            "quantity",
            "figure",
        ):
            energies = [claim.value for claim in passage.claims_on("energy")]
            if any("energy_mev" in energy for energy in energies) and not passage.unclaimed("named"):
                text = (
                    "A spectrum has more than one energy. Give lines or a histogram, or leave this word out."
                )
                passage.ask([word], text, [f'ignore "{passage.quote([word])}"'], "energy")
            else:
                passage.fuse([word], "lines" if energies else "named_word", None)
    _fuse_own_spectrum(passage)


def _fuse_own_spectrum(passage: Passage) -> None:
    """In a sentence that gives lines or a histogram and names no result, "spectrum" is the source's."""
    several = any("energy_mev" not in claim.value for claim in passage.claims_on("energy"))
    for word in passage.unclaimed("spectrum") if several else ():
        kinds = {term.kind for term in (*passage.preceding(word), *passage.following(word))}
        elsewhere = any(
            term.sentence != word.sentence for term in passage.unclaimed("quantity", "figure", "spectrum")
        )
        if (
            "energised" in kinds
            and elsewhere
            and kinds.isdisjoint((*_OF_SCORING, "material", "link", "qualifier"))
        ):
            passage.fuse([word], "lines", None)


def _fuse_scored(passage: Passage) -> None:
    for match in passage.find(f"(?<!{_OF_SOURCE}) ~<what product> (?!~spectrum? ~{_OF_SOURCE})"):
        if any(
            term.kind in ("quantity", "spectrum")
            for term in passage.preceding(match["what"]) + passage.following(match["what"])
        ):
            _scored(passage, [match["what"]])
    # To include a particle is not to score it alone, so those words stay open.
    for match in passage.find("including (?!~(secondary|particle|scored|uncollided|thermal|size|material))"):
        passage.absorb(match.terms, "observables")
    for match in passage.find(
        f"{_LIST} (?=(~and ~total)? ~(axis|face|uncollided|qualifier){{0,4}} ~{_SCORE})"
    ):
        particles = match.all("particle")
        # In "for protons, neutron spectrum" only the singular describes what follows.
        start = max((index + 1 for index, term in enumerate(particles[:-1]) if term.plural), default=0)
        _scored(passage, particles[start:])
    for match in passage.find(
        f"{_SCORE} ~(curve|axis|profile|map|qualifier){{0,3}} (of|from|by|bracket) "
        f"~(secondary|face|uncollided|qualifier|produced){{0,3}} {_LIST}"
    ):
        _scored(passage, match.all("particle"))
    if passage.unclaimed("emitted", "named") or "particle" in passage.earlier or "named" in passage.earlier:
        for match in passage.find(
            f"(?<!with|secondary) (~(of|secondary|face|uncollided|only)|~verb) {_LIST} "
            f"| {_LIST} ~(face|only|equals? produced)"
        ):
            if passage.number or not _is_a_case(passage, match.all("particle")[0]):
                _scored(passage, match.all("particle"))
    emitted = {term.value for term in passage.unclaimed("emitted")}
    for match in passage.find("secondary ~<what scored>"):
        # The source's own kind of particle is scored whatever its origin.
        if match["what"].value["particles"][0] not in emitted:
            passage.absorb(match.terms[:1], "observables")


def _is_a_case(passage: Passage, particle: Term) -> bool:
    """ "Do it for protons", with no result in its sentence, speaks of the source."""
    before = passage.preceding(particle)
    results = any(term.kind in _OF_SCORING for term in (*before, *passage.following(particle)))
    return not results and [passage.spelling(term) for term in before[-1:]] == ["for"]


def _scored(passage: Passage, particles: list[Term]) -> None:
    for term in particles:
        # "The dose from carbon ions", of a carbon beam, leaves out that from their fragments.
        alone = passage.kind_before(term) in ("from", "by") and bool(passage.unclaimed("emitted"))
        passage.fuse([term], "scored", {"particles": [term.value]} | ({"only": True} if alone else {}))


def _read_shape(passage: Passage) -> None:
    for pattern in (
        "(?<!material) ~<what outline> (?=~(size|energised|emitted|broad|beam_shape)* ~(beam|source))",
        "(beam|source) ~(equals|comma|bracket|with|of|size|emitted|particle|energised){0,6} "
        "~<what outline> (?!~(of|size)* ~(material|role|shape))",
    ):
        for match in passage.find(pattern):
            passage.fuse([match["what"]], "beam_shape", match["what"].value)
    # An outline among words of the source alone is the source's.
    for term in passage.unclaimed("outline"):
        kinds = {other.kind for other in (*passage.preceding(term), *passage.following(term))}
        if kinds & {"beam", "emitted"} and not kinds & {
            "material",
            "role",
            "shape",
            "onto",
            "on",
            "to",
            "at",
        }:
            passage.fuse([term], "beam_shape", term.value)
    shapes = [term for term in passage.unclaimed("beam_shape") if not _is_another_point(passage, term)]
    for term in shapes:
        # A Gaussian pencil beam is Gaussian, and a point source may shine into a cone.
        if term.value in ("pencil", "point") and any(other.value in ("gaussian", "cone") for other in shapes):
            term.value = next(other.value for other in shapes if other.value in ("gaussian", "cone"))
    for term in shapes:
        only_a_beam = passage.unclaimed("beam") and not passage.unclaimed("source", "named")
        if term.value == "point" and (only_a_beam or any(other.value == "pencil" for other in shapes)):
            term.value = "pencil"
        term.value = "isotropic" if term.value == "point" else term.value
        _claim(passage, term, "beam_shape")


def _is_another_point(passage: Passage, term: Term) -> bool:
    """As in "the point is" and "point the beam at it". The verb needs nothing more."""
    if (passage.spelling(term), term.value) != ("point", "point"):
        return False
    if re.match(r"(?i) (an?|the|it|them)\b", passage.text[term.end :]):
        passage.absorb([term], "source")
        return True
    near = (*passage.preceding(term)[-3:], *passage.following(term)[:3])
    labelled = passage.kind_before(term) == "equals"
    return not labelled and not any(other.kind in _BESIDE_A_POINT for other in near)


def _read_sign(passage: Passage) -> None:
    """ "Muons, the positive kind"."""
    signs, muons = passage.unclaimed("sign"), [t for t in passage.unclaimed("particle") if t.value == "muon"]
    if len(signs) == 1 and muons:
        muons[0].value += signs[0].value
        passage.absorb(signs, "particle")
