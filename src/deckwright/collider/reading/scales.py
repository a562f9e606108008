"""The renormalisation and factorisation scales."""

import math
import re

from deckwright.request.passage import Match, Passage
from deckwright.request.questions import UNREAD

_SCALE = re.compile(r"sc[al]|mu_?\{?[rf0]|[μµ]|renorm|factor", re.I)


def read(passage: Passage) -> None:
    _name_scales(passage)
    for match in passage.find(
        "(dynamic? scale ((and|equals|comma)? scale)* at?)? (scale_factor|times) at? "
        "<value (number|multiple)>"
    ):
        named = {term.value for term in match.all("scale")}
        if not _SCALE.search(passage.text) and not passage.number:
            continue  # "twice the default", of something else
        if (named or match.all("scale_factor")) and (not named or "both" in named or len(named) == 2):
            passage.claim(match.terms, "scale", match["value"].value, key="factor")
    # "A fixed scale of 173 GeV for both renormalisation and factorisation".
    for match in passage.find(
        "scale fixed? at? (energy|scale_choice) ~of ~each? ~<one scale> ~and ~<other scale>"
    ):
        if match["one"].value != match["other"].value:
            passage.absorb(match.terms[-3:], "scale")
    for match in passage.find("scale ~comma ~fixed (?=~(to|at) ~energy)"):  # "..., fixing it to 91 GeV"
        passage.absorb(match.all("comma"), "scale")
    scales = "(fixed|dynamic)? scale ((and|equals|comma)? scale)* (fixed|dynamic)?"
    factor = "<factor (~(multiple | number ~times?) ~of?)?>"
    mass = "(object variable|variable ~(of|bracket) ~object)"
    value = f"(<fixed energy>|{factor} {mass} (~slash ~<divisor number>)?|<choice (scale_choice|variable)>)"
    for match in passage.find(
        "scale ~equals (~dynamic ~comma (?=~(scale_choice|variable)) | ~fixed ~comma (?=~energy))"
    ):
        passage.absorb(match.all("comma"), "scale")
    for match in passage.find(f"{scales} at? {value}"):
        _claim_scale(passage, match)
    # "HT as the dynamic scale", "the top mass as a fixed scale".
    for match in passage.find(f"(?<!at) {value} {scales}"):
        if not match.all("energy") or " as " in passage.quote(match.terms) or match.all("fixed"):
            _claim_scale(passage, match)
    if passage.claims_on("scale"):
        _read_further(passage)
        _ask_if_both(passage)
    for match in passage.find("dynamic scale | scale dynamic"):
        near = [*passage.preceding(match.terms[0])[-3:], *passage.following(match.terms[-1])[:4]]
        if not any(term.value == "ht" or term.kind == "scale_choice" for term in near):
            passage.claim(match.terms, "scale", "default", key="dynamic")


def _name_scales(passage: Passage) -> None:
    """The μ in "μ = HT/2" is no muon, and "scale the plots to 139 fb^-1" names no scale."""
    for match in passage.find("~<symbol object> ~equals (~scale_choice | ~object ~variable | ~variable)"):
        is_scale = all(term.value in ("mass", "ht") for term in match.all("variable"))
        if is_scale and re.match(r"(\\?mu|[μµ]) ?=", passage.text[match["symbol"].start :]):
            match["symbol"].kind, match["symbol"].value = "scale", "both"
    for match in passage.find("~scale_choice ~bracket? ~scale_choice"):  # said in words, then in symbols
        if match.terms[0].value == match.terms[-1].value:
            passage.absorb(match.terms[1:], "scale")
    for match in passage.find(
        "~<verb scale> (plot|distribution|yields)? (?=~to (~yields ~(of|equals)?)? ~luminosity)"
    ):
        match["verb"].kind = "yields"


def _fixed_value(passage: Passage, match: Match) -> float | dict[str, str | float] | None:
    """An energy, or a multiple of a mass: "2 m_t", "half the top mass", "m_Z/2"."""
    if "fixed" in match:
        return float(match["fixed"].value)
    owner, divisor = match.all("object")[0].value, math.prod(each.value for each in match.groups["divisor"])
    of_system = owner.pair or owner.plural or "inv" in passage.quote(match.terms).lower()
    if of_system or not (divisor and owner.heavy) or match.all("variable")[0].value != "mass":
        return None
    factor = math.prod(term.value for term in match.groups["factor"] if term.kind in ("number", "multiple"))
    return {"mass_of": owner.labels[0], "times": (owner.count or 1) * factor / divisor}


def _claim_scale(passage: Passage, match: Match) -> None:
    which = {term.value for term in match.all("scale")} - {"both"} or {"renormalisation", "factorisation"}
    if "choice" in match:
        if len(which) == 2 and (match["choice"].kind == "scale_choice" or match["choice"].value == "ht"):
            passage.claim(match.terms, "scale", match["choice"].value, key="dynamic")
    elif not match.all("dynamic") and (setting := _fixed_value(passage, match)) is not None:
        for name in sorted(which):
            passage.claim(match.terms, "scale", setting, key=f"{name}_gev")


def _read_further(passage: Passage) -> None:
    """ "... the scale HT, multiplied by 2", "..., with the factorisation scale left dynamic"."""
    for match in passage.find("(?<=claimed) ~(comma|and|but)? ~times at? <value (number|multiple)>"):
        if passage.preceding(match.terms[0])[-1].field == "scale":
            passage.claim(match.terms, "scale", match["value"].value, key="factor")
    fixed = {claim.key for claim in passage.claims_on("scale")}
    for match in passage.find("<which scale> dynamic"):
        if match["which"].value != "both" and f"{match['which'].value}_gev" not in fixed:
            passage.mark(match.terms, "scale")


def _ask_if_both(passage: Passage) -> None:
    quotes = {claim.key: claim.quote for claim in passage.claims_on("scale")}
    if quotes.keys() >= {"dynamic", "renormalisation_gev", "factorisation_gev"}:
        fixed, dynamic = quotes["factorisation_gev"], quotes["dynamic"]
        text = f'The request says both "{fixed}" and "{dynamic}". Which one holds?'
        passage.objections.ask(text, dynamic, [f'ignore "{dynamic}"', f'ignore "{fixed}"'], UNREAD)
