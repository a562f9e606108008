"""The energy of the collision, or of each beam. Any energy that is left by now is √s."""

import math
import re

from deckwright.collider.reading.bounds import COMPARISONS
from deckwright.request.passage import Match, Passage
from deckwright.request.questions import UNREAD
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog

_FIELDS = ("sqrt_s", "beam_energy")
_IN_TOTAL = re.compile(r",? \(?(in )?(total|combined|altogether)\b", re.I)
_EACH = re.compile(r" (on |in |for )?each\b", re.I)
_EACH_WITH = re.compile(
    r",? (each|every|both)( one)? (with|of|at|having|carrying)( an?| the)?( energy( of)?)? ", re.I
)
_HAVING = re.compile(
    r" (of|have|carry|carrying|having|(are )?(accelerated|boosted|ramped)( up)? to)( an energy of)? ", re.I
)
_PROTONS_AT = re.compile(r"\bprotons (at|with) $", re.I)
_AT_THAT = re.compile(r"\bat (that|this) $", re.I)
_TWO = "<one (energy|number)> {} <other energy>"
_TWO_BEAMS = (
    f"beam at? {_TWO.format('(and|against|on)')}",
    f"{_TWO.format('(and|against|on|plus)')} beam",
    f"{_TWO.format('beam (and|against|on)')} beam?",
    _TWO.format("(against|on|plus)"),
)
_BOTH_BEAMS = (
    "<value energy> ~bracket? ~per_beam",
    "<value energy> ~bracket ~(beam|each) ~bracket",
    "<value energy> ~(of|in|equals) ~beam (?!at? energy)",
    "<value energy> ~each (?=~(stop|comma|and|at)|$)",
    "(beam|per_beam ~beam?) variable? at? <value energy>",
    "~number <value energy> ~beam",
    "<value energy> ~beam",
)


def read(passage: Passage) -> None:
    # "One beam has 7 TeV and the other 4 TeV".
    for match in passage.find(
        "(<count number> beam|beam_number) at? <one energy> (and|comma|but){1,2} "
        "(other|rank|beam_number) beam? at? <other energy>"
    ):
        firsts = [term.value for term in match.terms if term.start < match["one"].start and term.kind != "of"]
        if firsts[0] == (1 if "count" in match else 0):
            passage.claim(match.terms, "beam_energy", match["one"].value, key="0")
            passage.claim(match.terms, "beam_energy", match["other"].value, key="1")
    for match in passage.find("<which beam_number> (variable|at)? <value (energy|number)>"):
        # `ebeam1 6500` is MadGraph's own setting, and that is in GeV.
        if match["value"].kind == "energy" or "ebeam" in passage.quote(match.terms).lower():
            passage.claim(match.terms, "beam_energy", match["value"].value, key=str(match["which"].value))
    for match in passage.find("~<word beam> ~equals ~(energy|number) ~<link comma> ~energy"):
        if passage.spelling(match["word"]).endswith("energies"):
            match["link"].kind = "and"
    for pattern in _TWO_BEAMS:
        for match in passage.find(pattern):
            one, other = match["one"], match["other"]
            first = one.value * (other.unit_size if one.kind == "number" else 1)
            if passage.quote(match.terms).replace(" ", "").lower().startswith(("2x", "2×")):
                first = other.value
            passage.claim(match.terms, "beam_energy", first, key="0")
            passage.claim(match.terms, "beam_energy", other.value, key="1")
    for pattern in (
        "sqrt_s at? <value energy> (?!~bracket? ~per_beam)",
        "<value energy> sqrt_s (?!at? energy)",
    ):
        for match in passage.find(pattern):
            passage.claim(match.terms, "sqrt_s", match["value"].value)
    for pattern in _BOTH_BEAMS:
        for match in passage.find(pattern):
            if all(term.value in ("energy", 2) for term in match.all("variable", "number")):
                _read_per_beam(passage, match)
    for energy in passage.unclaimed("energy"):
        if _is_of_particles(passage, energy):
            _claim_both(passage, [energy], energy)
        elif energy.value in catalog("collider/particles")["beam_energies_gev"] and _PROTONS_AT.search(
            passage.text, 0, energy.start
        ):
            _ask_whose(passage, [energy], energy)
    _read_the_rest(passage)


def is_of_a_hadron_collider(gev: float) -> bool:
    return gev in catalog("collider/particles")["hadron_collider_energies_gev"]


def _claim_both(passage: Passage, terms: list[Term], energy: Term) -> None:
    for key in ("0", "1"):
        passage.claim(terms, "beam_energy", energy.value, key=key)


def _read_per_beam(passage: Passage, match: Match) -> None:
    """The word "beam" near an energy need not make it a beam's."""
    energy, words = match["value"], passage.quote(match.terms)
    named = any(match.terms[0].start < term.start < energy.start for term in passage.claimed)
    doubtful = "hadron_collider_energies_gev" if match.all("at") else "only_collision_energies_gev"
    if _IN_TOTAL.match(passage.text, energy.end):
        return
    if match.all("each", "per_beam", "variable") or "energ" in words.lower():
        _claim_both(passage, match.terms, energy)
    elif match.all("collision_word") or (match.all("at") and (named or _names_its_particles(passage, match))):
        return  # "beams colliding at 13 TeV", "beams: e+ e- at 250 GeV"
    elif energy.value in catalog("collider/particles")[doubtful]:
        if "beam" not in words.lower():
            return  # "13 TeV protons"
        _ask_whose(passage, match.terms, energy)
    else:
        _claim_both(passage, match.terms, energy)


def _is_of_particles(passage: Passage, energy: Term) -> bool:
    """ "980 GeV protons and antiprotons", "muons of 5 TeV", "muons and antimuons, each with 5 TeV"."""
    beams = [term for term in passage.claimed if term.field == "beams" and term.sentence == energy.sentence]
    for term in beams:
        plural = passage.quote([term]).lower().endswith("ons") and term.kind != "collision_word"
        before, after = passage.text[term.end : energy.start], passage.text[energy.end : term.start]
        plural &= energy.value not in catalog("collider/particles")["only_collision_energies_gev"]
        if (plural and (_HAVING.fullmatch(before) or after == " ")) or (
            _EACH_WITH.fullmatch(before) and not passage.sweeps
        ):
            return True
    return bool(beams and not passage.sweeps and _EACH.match(passage.text, energy.end))


def _read_the_rest(passage: Passage) -> None:
    for match in passage.find("(sqrt_s|beam|per_beam|beam_number|at) at? <value number>"):
        number = passage.quote([match["value"]])
        passage.ask(match.terms, f"Is {number} in GeV or in TeV?", ["GeV", "TeV"], about="sqrt_s")
    for term in passage.unclaimed("energy"):
        if not _is_of_something_else(passage, term):
            passage.claim([term], "sqrt_s", term.value)
    stated = [
        claim.value * (1 if claim.field == "sqrt_s" else 2)
        for claim in passage.claims
        if claim.field in _FIELDS
    ]
    for term in passage.unclaimed("known_energy"):
        # "On the Z peak at 91.2 GeV" gives one energy, and a scan may pass through a named one.
        same = any(math.isclose(value, float(term.value), rel_tol=0.005) for value in stated)
        is_place = passage.kind_before(term) in ("at", "on")
        seen = "peak" in passage.spelling(term) and not is_place
        if same or (stated and (seen or any(sweep.kind == "energy" for sweep in passage.sweeps))):
            passage.mark([term], "sqrt_s")
        else:
            passage.claim([term], "sqrt_s", float(term.value))
    for word in passage.unclaimed("variable"):
        near = [*passage.preceding(word)[-1:], *passage.following(word)[:3]]
        recalled = stated and _AT_THAT.search(passage.text, 0, word.start)
        if word.value == "energy" and (recalled or any(term.field in _FIELDS for term in near)):
            passage.mark([word], "sqrt_s")
    passage.mark(passage.unclaimed("sqrt_s", "beam"), "beams")


def _is_of_something_else(passage: Passage, energy: Term) -> bool:
    """A bound that found no cut, or "100 GeV jets"; but not "at 13 TeV jets are cut" or "13 TeV dijets"."""
    before = passage.kind_before(energy)
    if before in (*COMPARISONS, "negation", "unknown"):
        return True
    return before != "at" and any(
        term.kind == "object" and not (term.after_filler or term.field or term.value.pair or term.value.heavy)
        for term in passage.following(energy)[:1]
    )


def _names_its_particles(passage: Passage, match: Match) -> bool:
    """ "With proton beams at 13 TeV" tells what collides, at an energy that only a collision has had."""
    only = match["value"].value in catalog("collider/particles")["only_collision_energies_gev"]
    return only and bool(re.search(r"\bproton\s+$", passage.text[: match.terms[0].start], re.I))


def _ask_whose(passage: Passage, terms: list[Term], energy: Term) -> None:
    words, amount = passage.quote(terms), passage.quote([energy])
    choices = [f'replace "{words}" with "{amount} {meant}"' for meant in ("in total", "per beam")]
    passage.ask(terms, f"Is {amount} the energy of each beam, or of the collision?", choices, UNREAD)
