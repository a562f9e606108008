"""What collides, and at what energy."""

from dataclasses import replace

from deckwright.collider.reading.mentions import Mention
from deckwright.request.ledger import UNREAD
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_BEAM_OF = {
    "proton": "p",
    "antiproton": "p~",
    "electron": "e-",
    "e_minus": "e-",
    "e_plus": "e+",
    "muon": "mu-",
    "mu_minus": "mu-",
    "mu_plus": "mu+",
}
_NOT_BEFORE_ENERGY = ("above", "over", "below", "under", "negation", "unknown")
_PARTNERS = {"p": "p p", "e-": "e+ e-", "mu-": "mu+ mu-"}


def read_particles(passage: Passage) -> None:
    _read_each_beam(passage)
    for match in passage.find("<one object> (and|against|on)? <other object>"):
        beams = _beams(match["one"], match["other"])
        following = passage.following(match["other"])
        if beams and (
            "p" in "".join(beams) or (following and following[0].kind in ("collision_word", "beam"))
        ):
            passage.claim(match.terms, "beams", _ordered(beams))
    for match in passage.find("~<one object> ~<next (collision_word|beam)>"):
        _claim_symmetric(passage, match["one"])
    for match in passage.find("~collision_word ~of? ~<one object>"):
        if _is_verb(passage, match.terms[0]):
            _claim_symmetric(passage, match["one"])
    # "e+e- to muons" and "ZH in e+e-": leptons neither decay nor contain things.
    for pattern in (
        "<one object> (at energy)? (~to|~decay) to? (object|syntax)",
        "object ~(in|from) ~<one object>",
    ):
        for match in passage.find(pattern):
            if match["one"].value.pair and not (
                match.terms[0].kind == "object" and _is_decay(match.terms[0], match["one"])
            ):
                _claim_symmetric(passage, match["one"])
    for match in passage.find("~<energy energy> ~<beam object> (?!~collision_word)"):
        if match["beam"].value.particle == "proton" and match["beam"].value.plural:  # "6.5 TeV protons"
            passage.fuse([match["beam"]], "beam", None)
            passage.claim([replace(match["beam"])], "beams", "p p")
    for term in passage.unclaimed("object"):
        if term.value.particle == "proton":
            _claim_symmetric(passage, term)
    for match in passage.find("~object{1,2} ~(collision_word|beam)"):
        passage.ask(
            match.terms, "The beams can be p p, p p~, e+ e- or mu+ mu-. Which are meant?", about=UNREAD
        )
    for term in passage.unclaimed("collider"):
        passage.claim([term], "beams", term.value)


def _is_verb(passage: Passage, word: Term) -> bool:
    return (
        passage.quote([word]).lower() in ("collide", "colliding") or passage.following(word)[0].kind == "of"
    )


def _is_decay(first: Term, pair: Term) -> bool:
    """The phrase "Z in the dimuon channel" says how the Z is seen, not what collides."""
    return first is not pair and pair.value.particle == "muon"


def _claim_symmetric(passage: Passage, term: Term) -> None:
    if beams := _PARTNERS.get(_BEAM_OF.get(term.value.particle, "")):
        passage.claim([term], "beams", beams)
        passage.absorb([term], "beams")


def _beams(*terms: Term) -> list[str]:
    mentions: list[Mention] = [term.value for term in terms]
    beams = [_BEAM_OF.get(mention.particle, "") for mention in mentions if not mention.pair]
    return beams if len(beams) == len(terms) and all(beams) else []


def _ordered(beams: list[str]) -> str:
    return " ".join(sorted(beams))


def _read_each_beam(passage: Passage) -> None:
    """Read "a 7 GeV electron beam on a 4 GeV positron beam"."""
    side = "<energy_{0} energy> <beam_{0} object> beam?"
    reverse = "<beam_{0} object> beam? at? <energy_{0} energy>"
    for form in (side, reverse):
        for match in passage.find(f"{form.format('a')} (against|on|and|with|comma) {form.format('b')}"):
            if beams := _beams(match["beam_a"], match["beam_b"]):
                passage.claim(match.terms, "beams", _ordered(beams))
                for index, (beam, part) in enumerate(zip(beams, ("energy_a", "energy_b"), strict=True)):
                    key = str(index) if beams[0] == beams[1] else beam
                    passage.claim(match.terms, "beam_energy", match[part].value, key=key)


def read_energies(passage: Passage) -> None:
    for match in passage.find("<which beam_number> (variable|at)? <value (energy|number)>"):
        # `ebeam1 6500` is MadGraph's own setting, and that is in GeV.
        if match["value"].kind == "energy" or passage.quote([match["which"]]).lower().startswith("ebeam"):
            passage.claim(match.terms, "beam_energy", match["value"].value, key=str(match["which"].value))
    two = "<one (energy|number)> {} <other energy>"
    for pattern in (
        f"beam at? {two.format('(and|against|on)')}",
        f"{two.format('(and|against|on)')} beam",
        two.format("beam (and|against|on)") + " beam?",
        two.format("(against|on)"),
    ):
        for match in passage.find(pattern):
            one, other = match["one"], match["other"]
            first = one.value * (other.unit_size if one.kind == "number" else 1)
            passage.claim(match.terms, "beam_energy", first, key="0")
            passage.claim(match.terms, "beam_energy", other.value, key="1")
    for pattern in ("sqrt_s at? <value energy>", "<value energy> sqrt_s (?!at? energy)"):
        for match in passage.find(f"{pattern} (?!~(per_beam|each))"):
            passage.claim(match.terms, "sqrt_s", match["value"].value)
    each = (
        "<value energy> ~(per_beam|each)",
        "(beam|per_beam) variable? at? <value energy>",
        "<value energy> ~beam",
    )
    for pattern in each:
        for match in passage.find(pattern):
            if all(term.value == "energy" for term in match.all("variable")):
                for key in ("0", "1"):
                    passage.claim(match.terms, "beam_energy", match["value"].value, key=key)
    _read_collision_energy(passage)


def _read_collision_energy(passage: Passage) -> None:
    for match in passage.find("(sqrt_s|beam|per_beam|beam_number|at) at? <value number>"):
        number = passage.quote([match["value"]])
        passage.ask(match.terms, f"Is {number} in GeV or in TeV?", ["GeV", "TeV"], about="sqrt_s")
    for term in passage.unclaimed("energy"):
        before = passage.preceding(term)[-1:]
        # A bound that found no cut is still not the collision energy.
        if not _describes_particle(passage, term) and not any(
            word.kind in _NOT_BEFORE_ENERGY for word in before
        ):
            passage.claim([term], "sqrt_s", term.value)
    for term in passage.unclaimed("known_energy"):
        passage.claim([term], "sqrt_s", float(term.value))
    energy_words = [term for term in passage.unclaimed("variable") if term.value == "energy"]
    if any(claim.field in ("sqrt_s", "beam_energy") for claim in passage.claims):
        passage.mark([term for term in energy_words if _beside_an_energy(passage, term)], "sqrt_s")
    passage.mark(passage.unclaimed("sqrt_s", "beam"), "beams")


def _describes_particle(passage: Passage, energy: Term) -> bool:
    """As in "100 GeV jets", but not in "at 13 TeV jets are..." or "13 TeV dijets"."""
    before, after = passage.preceding(energy)[-1:], passage.following(energy)[:1]
    if (
        [word.kind for word in after] != ["object"]
        or after[0].after_filler
        or (before and before[0].kind == "at")
    ):
        return False
    return not (after[0].field or after[0].value.pair or after[0].value.heavy)


def _beside_an_energy(passage: Passage, word: Term) -> bool:
    return any(
        term.field == "sqrt_s" for term in [*passage.preceding(word)[-1:], *passage.following(word)[:2]]
    )
