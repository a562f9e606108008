"""What collides. The same words name beams and products, so only their setting tells them apart."""

import re
from dataclasses import replace

from deckwright.collider.reading.bounds import COMPARISONS
from deckwright.collider.reading.composing import ANY_BEAM, is_covered, overlaps
from deckwright.collider.reading.energies import is_of_a_hadron_collider
from deckwright.collider.reading.mentions import Mention, between
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog

_MAKING = re.compile(
    r"( at [\d.]+ ?[GT]eV( each| per beam| in total)?)?,? "
    r"(to )?(mak|produc|giv|creat|yield|form)(e|es|ing|s)?\b",
    re.I,
)


def read(passage: Passage) -> None:
    for match in passage.find("~<one object> ~beam"):
        if match["one"].value.particle == "proton" and match["one"].value.count == 1:  # "one proton beam"
            passage.claim([replace(match["one"])], "beams", "p p")
            match["one"].kind, match["one"].value = "number", 1.0
    _read_each_with_its_energy(passage)
    _read_numbered(passage)
    for match in passage.find("~<one object> ~beam ~(and|against|on|with) ~<other object> ~beam"):
        if beams := _beams(match["one"], match["other"]):
            passage.claim(match.terms[:-1], "beams", " ".join(sorted(beams)))
    # "Proton-antiproton", "electron and positron beams".
    for match in passage.find(
        "~<one object> (?=<link (and|against|on|comma|plus)?> <other object> <word ~(collision_word|beam)?>)"
    ):
        terms = [match["one"], *match.groups["link"], *match.groups["other"]]
        beams = [] if match["one"].field else _beams(match["one"], match["other"])
        if not between(passage, match["one"], match["other"]) <= {
            "and",
            "against",
            "on",
            "with",
            "comma",
            "plus",
        }:
            continue  # "muons from proton collisions"
        listed = any(term.kind in ("comma", "plus") for term in terms)
        if listed and sorted(beams) not in (["p", "p~"], ["e+", "e-"], ["mu+", "mu-"]):
            continue
        if beams and ("word" in match or {"p", "p~"} & set(beams) or _are_collided(passage, terms)):
            passage.claim([match["one"], match["other"]], "beams", " ".join(sorted(beams)))
            passage.mark([term for term in terms if term.kind == "against"], "beams")
            passage.mark(
                [term for term in passage.following(match["other"])[:1] if term.kind == "decay"], "beams"
            )
    for match in passage.find("~collision_word ~<word between> ~claimed"):
        passage.absorb([match["word"]], "beams")
    for match in passage.find("~number ~beam (?=~of)"):
        if match.terms[0].value == 2:
            passage.absorb(match.terms[:1], "beams")
    # "Muon collider", "collisions of protons", "e+e- to muons", "ZH in e+e-".
    for pattern in (
        "~<one object> ~(collision_word|beam)",
        "~(collision_word|beam) ~(of|equals) <one object>",
    ):
        for match in passage.find(pattern):
            _claim_symmetric(passage, match["one"])
    for pattern in (
        "<one object> (at energy)? (~to|~decay) to? (object|syntax)",
        "object (~at ~energy)? ~(in|from) ~<one object>",
    ):
        for match in passage.find(pattern):
            if _is_initial_state(passage, match["one"]):
                _claim_symmetric(passage, match["one"])
    # "e+e- at 365 GeV making top pairs", "electron-positron in two muons".
    for match in passage.find(
        "(?<!to|decay|with|plus|and|object) ~<one object> ~(at|comma)? ~<value energy>"
    ):
        usual = is_of_a_hadron_collider(match["value"].value)
        if not usual and may_be_beams(passage.quote([match["one"]])) and not _are_settled(passage):
            _claim_symmetric(passage, match["one"])
    for match in passage.find("~<one object> ~in ~<made object> ~object* (?!~(collision_word|beam|object))"):
        made = match["made"].value.heavy or len(match.terms) == 3
        if (
            made
            and may_be_beams(passage.quote([match["one"]]))
            and not may_be_beams(passage.quote([match["made"]]))
        ):
            _claim_symmetric(passage, match["one"])
    # "ZH at 250 GeV, e+e-".
    for match in passage.find("~<value energy> ~(comma|in)? ~<one object> (?=~(stop|comma)|$)"):
        usual = is_of_a_hadron_collider(match["value"].value)
        made = any(term.kind == "object" and term.value.heavy for term in passage.preceding(match["value"]))
        if made and not usual and may_be_beams(passage.quote([match["one"]])) and not _are_settled(passage):
            _claim_symmetric(passage, match["one"])
    # "A linear collider (e+e-)".
    for match in passage.find("~(collider|collision_word) ~bracket ~<one object> ~bracket"):
        if _is_initial_state(passage, match["one"]):
            _claim_symmetric(passage, match["one"])
    # "6.5 TeV protons" are beams of that energy.
    for match in passage.find("~energy ~<one object>"):
        if match["one"].value.particle == "proton" and match["one"].value.plural:
            passage.claim([replace(passage.fuse([match["one"]], "beam", None))], "beams", "p p")
    for term in passage.unclaimed("object"):
        if term.value.particle == "proton":
            _claim_symmetric(passage, term)
    _read_named_again(passage)
    for term in passage.unclaimed("collider"):
        passage.claim([term], "beams", term.value)
    for match in passage.find("~object{1,2} ~(collision_word|beam)"):
        if _only_describe(passage, match.all("object")):
            passage.absorb(match.all("object"), "beams")
        elif not passage.text[match.terms[-2].end : match.terms[-1].start].strip(" -"):
            text = "The beams can be p p, p p~, e+ e- or mu+ mu-. Which are meant?"
            passage.ask(match.terms, text, about=UNREAD)


def _only_describe(passage: Passage, terms: list[Term]) -> bool:
    """As "a lepton collider" does, if other words say which leptons."""
    known = [term.value.initial for term in passage.unclaimed("syntax") if len(term.value.initial) == 2]
    known += [claim.value.split() for claim in passage.claims_on("beams")]
    return bool(known) and all(
        any(is_covered(label, term.value) for term in terms) for beams in known for label in beams
    )


def _are_collided(passage: Passage, terms: list[Term]) -> bool:
    """ "Electrons on positrons", "annihilation of an electron and a positron", "... going to muons"."""
    before = [
        term.kind for term in passage.preceding(terms[0]) if term.kind not in ("of", "equals", "between")
    ]
    after = [term.kind for term in passage.following(terms[-1]) if term.kind != "decay"]
    opposite = terms[0].value.particle != terms[-1].value.particle
    return opposite and (
        any(term.kind in ("on", "against") for term in terms)
        or before[-1:] in (["collision_word"], ["beam"])
        or ("object" not in before and after[:2] == ["to", "object"])
        or bool(_MAKING.match(passage.text, terms[-1].end))
    )


def _are_settled(passage: Passage) -> bool:
    """Whether other words have settled the beams."""
    initials = [term.value.initial for term in passage.unclaimed("syntax")]
    written = any(len(initial) == 2 and initial != ANY_BEAM for initial in initials)
    return written or bool(passage.unclaimed("collider", "mechanism")) or bool(passage.claims_on("beams"))


def are_leptons(passage: Passage) -> bool:
    return any("p" not in claim.value for claim in passage.claims_on("beams"))


def may_be_beams(words: str) -> bool:
    """Whether a lepton pair is written as beams are: "e+e-", but not "dielectron" or "muon pair"."""
    return bool(re.fullmatch(r"(?i)\$?(e|\\?mu|[μµ])\W*(e|\\?mu|[μµ])\W*|electron\W+positrons?", words))


def _is_initial_state(passage: Passage, term: Term) -> bool:
    """In "ZH in the dielectron channel", the pair is how the Z is seen."""
    named_as_products = re.compile(r"\s*(channel|final state|mode)", re.I).match(passage.text, term.end)
    words = passage.quote([term]).lower()
    return bool(term.value.pair and not (named_as_products or words.startswith("di") or "pair" in words))


def _claim_symmetric(passage: Passage, term: Term) -> None:
    beam = catalog("collider/particles")["beams"].get(term.value.particle)
    if beams := catalog("collider/particles")["colliders"].get(beam):
        passage.claim([term], "beams", beams)
        passage.absorb([term], "beams")


def _beams(*terms: Term) -> list[str]:
    known = catalog("collider/particles")["beams"]
    beams = [
        known[term.value.particle] for term in terms if term.value.particle in known and not term.value.pair
    ]
    return beams if len(beams) == len(terms) else []


def _read_numbered(passage: Passage) -> None:
    """Read "beam 1: protons, 6500 GeV" and its like for beam 2."""
    for match in passage.find("beam_number <what unknown>"):
        if match["what"].value == "p":
            match["what"].kind, match["what"].value = "object", Mention("proton")
    found = list(passage.find("<which beam_number> <what object> ((comma|at)? <value energy>)?"))
    beams = _beams(*(match["what"] for match in found))
    if [match["which"].value for match in found] == [0, 1] and beams:
        passage.claim([match["what"] for match in found], "beams", " ".join(sorted(beams)))
        keys = ["0", "1"] if beams[0] == beams[1] else beams
        for key, match in zip(keys, found, strict=True):
            if "value" in match:
                passage.claim(match.terms, "beam_energy", match["value"].value, key=key)
            passage.mark(match.terms, "beams")


def _read_each_with_its_energy(passage: Passage) -> None:
    """Read "a 7 GeV electron beam on a 4 GeV positron beam"."""
    for side in ("energy object beam?", "object beam? at? energy"):
        for match in passage.find(f"{side} (against|on|and|with|comma) {side}"):
            if beams := _beams(*match.all("object")):
                passage.claim(match.terms, "beams", " ".join(sorted(beams)))
                keys = ["0", "1"] if beams[0] == beams[1] else beams
                for key, energy in zip(keys, match.all("energy"), strict=True):
                    passage.claim(match.terms, "beam_energy", energy.value, key=key)


def _read_named_again(passage: Passage) -> None:
    """Beside `e+ e- > z h`, "125 GeV electrons and positrons" can only be the beams."""
    written = [term.value for term in passage.unclaimed("syntax")]
    for match in passage.find("~energy ~object (~(and|on|against) ~object)? (?!~variable)"):
        named = match.all("object")
        if (
            written
            and all(
                any(is_covered(label, term.value) for label in written[0].initial)
                and not any(
                    overlaps(label, term.value)
                    for each in written
                    for step in each.steps()
                    for label in step.final
                )
                and term.value.plural
                for term in named
            )
            and not any(
                term.kind in (*COMPARISONS, "cut", "cut_level", "veto")
                for term in passage.preceding(named[0])
            )
        ):
            passage.mark(named, "beams")
