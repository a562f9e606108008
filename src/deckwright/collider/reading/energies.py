"""The energy of the collision, or of each beam. Any energy that is left by now is √s."""

import math

from deckwright.collider.reading.bounds import COMPARISONS
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_FIELDS = ("sqrt_s", "beam_energy")
_TWO = "<one (energy|number)> {} <other energy>"
_TWO_BEAMS = (
    f"beam at? {_TWO.format('(and|against|on)')}",
    f"{_TWO.format('(and|against|on|plus)')} beam",
    f"{_TWO.format('beam (and|against|on)')} beam?",
    _TWO.format("(against|on|plus)"),
)
_BOTH_BEAMS = (
    "<value energy> ~per_beam",
    "<value energy> ~each (?=~(stop|comma|and|at)|$)",
    "(beam|per_beam) variable? at? <value energy>",
    "~number <value energy> ~beam",
    "<value energy> ~beam",
)


def read(passage: Passage) -> None:
    for match in passage.find("<which beam_number> (variable|at)? <value (energy|number)>"):
        # `ebeam1 6500` is MadGraph's own setting, and that is in GeV.
        if match["value"].kind == "energy" or "ebeam" in passage.quote(match.terms).lower():
            passage.claim(match.terms, "beam_energy", match["value"].value, key=str(match["which"].value))
    for pattern in _TWO_BEAMS:
        for match in passage.find(pattern):
            one, other = match["one"], match["other"]
            first = one.value * (other.unit_size if one.kind == "number" else 1)
            if passage.quote(match.terms).replace(" ", "").lower().startswith(("2x", "2×")):
                first = other.value
            passage.claim(match.terms, "beam_energy", first, key="0")
            passage.claim(match.terms, "beam_energy", other.value, key="1")
    for pattern in ("sqrt_s at? <value energy> (?!~per_beam)", "<value energy> sqrt_s (?!at? energy)"):
        for match in passage.find(pattern):
            passage.claim(match.terms, "sqrt_s", match["value"].value)
    for pattern in _BOTH_BEAMS:
        for match in passage.find(pattern):
            if all(term.value in ("energy", 2) for term in match.all("variable", "number")):
                for key in ("0", "1"):
                    passage.claim(match.terms, "beam_energy", match["value"].value, key=key)
    _read_the_rest(passage)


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
        is_place = any(word.kind in ("at", "on") for word in passage.preceding(term)[-1:])
        seen = "peak" in passage.spelling(term) and not is_place
        if same or (stated and (seen or any(sweep.kind == "energy" for sweep in passage.sweeps))):
            passage.mark([term], "sqrt_s")
        else:
            passage.claim([term], "sqrt_s", float(term.value))
    for word in passage.unclaimed("variable"):
        near = [*passage.preceding(word)[-1:], *passage.following(word)[:3]]
        if word.value == "energy" and any(term.field == "sqrt_s" for term in near):
            passage.mark([word], "sqrt_s")
    passage.mark(passage.unclaimed("sqrt_s", "beam"), "beams")


def _is_of_something_else(passage: Passage, energy: Term) -> bool:
    """A bound that found no cut, or "100 GeV jets"; but not "at 13 TeV jets are cut" or "13 TeV dijets"."""
    before = next((term.kind for term in passage.preceding(energy)[-1:]), None)
    if before in (*COMPARISONS, "negation", "unknown"):
        return True
    return before != "at" and any(
        term.kind == "object" and not (term.after_filler or term.field or term.value.pair or term.value.heavy)
        for term in passage.following(energy)[:1]
    )
