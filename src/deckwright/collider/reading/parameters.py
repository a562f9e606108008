"""The values of a model's parameters: masses, widths and couplings."""

import math
import re
from dataclasses import replace

from deckwright.collider.model import shipped
from deckwright.collider.reading import beams
from deckwright.collider.reading.energies import is_of_a_hadron_collider
from deckwright.collider.reading.mentions import Mention, qualify, subject
from deckwright.request.passage import Match, Passage
from deckwright.request.questions import UNREAD
from deckwright.request.vocabulary import Term

_BY = re.compile(r"\bby (about |roughly |some )?$", re.I)  # "raise the top mass by 2 GeV"
_RAISED = re.compile(
    r"\b(push|bump|nudg|bring|crank|turn|mov|rais|dial|put|set)\w* "
    r"(the|its) (\w+ )?(mass|width)( of the \w+)? $",
    re.I,
)
_COMPUTED = re.compile(r"\b(work out|compute|(re)?calculate|update|adjust) (the|its) $", re.I)
_AS_DEFAULT = re.compile(
    r",? \(?(which is |that is |i\.e\.,? |as in )?((the|its|madgraph.s) )?default( value| one)?"
    r"(\)|(?= *([,.;!\n]|$)))",
    re.I,
)


def read_card_settings(passage: Passage) -> None:
    """Parameters as MadGraph names them, and so in its units: `set mass 6 180`, `ymt = 170`."""
    for match in passage.find(
        "<block (variable|width|block|decay)> ~<pdg number> <value (number|energy|auto)>"
    ):
        block = match["block"].value or "decay"
        if block in ("mass", "decay", "yukawa") and match["pdg"].value.is_integer():
            _claim_parameter(passage, match, f"{block} {int(match['pdg'].value)}")
    # "The selectron mass (Msl1) at 300 GeV" says it twice.
    for match in passage.find(
        "(variable|width|block) ~(bracket|comma)? ~<name parameter> ~(bracket|comma)? at? <value energy>"
    ):
        _claim_parameter(passage, match, match["name"].value, [replace(match["name"])])
        passage.absorb([match["name"]], "parameters")
    for match in passage.find("<name (parameter ~at?|unknown)> <value (number|energy|auto)>"):
        match.groups["name"] = match.all("parameter", "unknown")
        name, written = match["name"], passage.text[match["name"].end : match["value"].start]
        known = name.kind == "unknown" and ":" in written and shipped("sm").parameter_named(name.value)
        assigned = "=" in written or known or _follows_set(passage, name)
        if name.kind == "parameter" or (assigned and name.value.isidentifier()):
            _claim_parameter(passage, match, name.value)


def _follows_set(passage: Passage, term: Term) -> bool:
    return bool(re.search(r"\bset\s+$", passage.text[max(term.start - 20, 0) : term.start], re.I))


def _claim_parameter(passage: Passage, match: Match, key: str, terms: list[Term] | None = None) -> None:
    value, terms = match["value"], terms or match.terms
    called_default = value.kind != "auto" and _AS_DEFAULT.match(passage.text, value.end)
    default = _default_of(key) if called_default else None
    if called_default and default is not None and not math.isclose(value.value, default, rel_tol=0.01):
        given, words = passage.quote([value]), passage.text[value.start : called_default.end()]
        meant = (given, f"{default:g}{' GeV' * (value.kind == 'energy')}")
        choices = [f'replace "{words}" with "{each}"' for each in meant]
        passage.ask(terms, f"The default is {meant[1]}, not {given}. Which one holds?", choices, UNREAD)
    else:
        passage.claim(terms, "parameters", "auto" if value.kind == "auto" else value.value, key=key)


def _default_of(key: str) -> float | None:
    """In the Standard Model, of "mass t", "decay 6" or "ymt"."""
    model, (block, _, owner) = shipped("sm"), key.partition(" ")
    if owner in model.particles:
        owner = str(abs(model.particles[owner].pdg))
    name = model.parameter_at(block, int(owner)) if owner.isdigit() else model.parameter_named(key)
    return model.parameters[name].value if name else None


def read(passage: Passage) -> None:
    """Read "a top mass of 175 GeV", "the width of the Z is 2.5 GeV", "a Higgs with mass 130 GeV"."""
    for match in passage.find("(?<=variable|width|object) ~<word below> (?=~energy)"):
        if passage.spelling(word := match["word"]) == "up to" and _RAISED.search(passage.text, 0, word.start):
            word.kind = "to"
    _read_several_masses(passage)
    what, value = (
        "<what (variable|width|block)>",
        "(fixed|dynamic)? at? <value (energy|number|auto)> (?!~(bins|to|dash))",
    )
    for pattern in (
        f"<owner object> ~{what} {value}",
        f"{what} ~(of|bracket) <owner object> ~comma? {value}",
        f"{what} {value}",
    ):
        for match in passage.find(pattern):
            if match.all("comma") and not any(each.start == match["value"].start for each in passage.sweeps):
                continue
            owner = match["owner"] if "owner" in match.groups else subject(passage, match["what"])
            owner = owner or _owner_of_its(passage, match["what"])
            block = match["what"].value or "decay"
            if (
                owner
                and block in ("mass", "decay", "yukawa")
                and not _is_measured(passage, match, owner.value)
            ):
                _read_parameter(passage, match, owner, block)
    _read_values_first(passage)


def _read_several_masses(passage: Passage) -> None:
    # "The top and Higgs masses to 172.5 and 125 GeV".
    for match in passage.find(
        "object ~and ~object ~<what variable> at? <one (energy|number)> ~and ~<other energy>"
    ):
        owners, one, other = match.all("object"), match["one"], match["other"]
        if match["what"].value == "mass" and all(each.value.heavy for each in owners):
            masses = one.value * (other.unit_size if one.kind == "number" else 1), other.value
            for owner, mass in zip(owners, masses, strict=True):
                passage.claim(match.terms, "parameters", mass, key=f"mass {owner.value.labels[0]}")
    # "m(x1+) = m(n2) = 400 GeV", "chargino and neutralino masses of 400 GeV".
    named = "(variable ~(of|bracket) ~object ~bracket? | object ~variable)"
    for match in passage.find(
        f"({named} ~equals)+ {named} ~equals ~energy | object ~and ~object ~variable at? energy"
    ):
        owners, words = match.all("object"), passage.quote(match.terms).lower()
        of_mass = {term.value for term in match.all("variable")} == {"mass"} and "inv" not in words
        apart = not match.all("and") or ("masses" in words and not match.all("at"))
        if of_mass and apart and all(each.value.heavy and not each.value.pair for each in owners):
            for owner in owners:
                key = f"mass {owner.value.labels[0]}"
                passage.claim(match.terms, "parameters", match.terms[-1].value, key=key)


def read_scanned(passage: Passage) -> None:
    """ "How does it depend on the top mass? Take 170, 173 and 176 GeV." """
    energies = passage.unclaimed("energy")
    swept = [term for term in energies if any(sweep.start == term.start for sweep in passage.sweeps)]
    named = [
        match
        for match in passage.find("~object ~(variable|width) | ~(variable|width) ~of ~object")
        if match.all("object")[0].value.heavy and not match.all("object")[0].value.pair
        if all(term.value == "mass" and "inv" not in passage.spelling(term) for term in match.all("variable"))
    ]
    if len(swept) != 1 or len(named) != 1 or named[0].terms[0].start > swept[0].start:
        return
    of_beams = any(term.kind in ("sqrt_s", "beam", "syntax") for term in passage.preceding(swept[0])[-3:])
    if not of_beams and any(term.value > swept[0].value for term in energies if term not in swept):
        key = f"{'decay' if named[0].all('width') else 'mass'} {named[0].all('object')[0].value.labels[0]}"
        passage.claim(swept, "parameters", swept[0].value, key=key)
        passage.mark(named[0].terms, "parameters")


def _read_values_first(passage: Passage) -> None:
    """ "Take 172 GeV for the top mass"."""
    for match in passage.find(
        "(?<!at|sqrt_s|equals|syntax) ~<value energy> ~of? "
        "(~object ~(variable|width) | ~(variable|width) ~of ~object) "
        "(?=~(stop|comma|and)|$)"
    ):
        owner, what = match.all("object")[0], match.all("variable", "width")[0]
        linked = re.match(r" (for|as) the ", passage.text[match["value"].end :])
        others = len(passage.unclaimed("energy")) > 1
        if linked and others and what.value in ("mass", None) and owner.value.heavy and not owner.value.pair:
            _claim_parameter(passage, match, f"{what.value or 'decay'} {owner.value.labels[0]}")


def _owner_of_its(passage: Passage, what: Term) -> Term | None:
    """ "Take a heavier Higgs. Set its mass to 150 GeV." """
    named = [term for term in passage.unclaimed("object") if term.start < what.start]
    owned = passage.text[: what.start].lower().endswith((" its ", " it "))
    owned |= passage.spelling(what) == "masses" and all(term.value.heavy for term in named)
    return named[-1] if owned and named and len({term.value.particle for term in named}) == 1 else None


def read_recomputing(passage: Passage) -> None:
    """A changed mass has its width recomputed anyway, so "recompute the width" only confirms that."""
    if any(claim.key.startswith("mass ") for claim in passage.claims):
        for match in passage.find("auto width auto? | width auto{1,2}"):
            passage.mark(match.terms, "parameters")
        widths = passage.unclaimed("width")
        passage.mark([each for each in widths if _COMPUTED.search(passage.text, 0, each.start)], "parameters")


def _is_measured(passage: Passage, match: Match, mention: Mention) -> bool:
    """In "plot the Z mass at 13 TeV" and "dimuon mass of 91 GeV", the mass is no parameter."""
    plotted = match.all("at") and any(term.kind == "plot" for term in passage.preceding(match.terms[0]))
    # "Gluino pairs with a mass of 1 TeV" gives the gluino's mass, but a top pair has a mass of its own.
    own = mention.pick.kind.startswith("pdg") or (
        mention.heavy and passage.spelling(match["what"]) == "masses"
    )
    of_pair = mention.pair and not (own and "owner" not in match.groups)
    return bool(plotted or mention.rank or of_pair or "invariant" in passage.quote([match["what"]]).lower())


def _read_parameter(passage: Passage, match: Match, owner: Term, block: str) -> None:
    key = f"{block} {owner.value.labels[0]}"
    if _BY.search(passage.text, 0, match["value"].start):
        passage.ask(match.terms, "What is the new value? Give it in full.", about=f"parameters:{key}")
        return
    # "A Higgs of mass 130 GeV" also names what is produced; "the Higgs mass" does not.
    named = "owner" in match.groups and not passage.text[owner.end :].lower().startswith(" whose")
    terms = match.terms if named else [term for term in match.terms if term is not owner]
    qualify(owner)
    as_in_card = re.fullmatch(r"(?i:M[THZWB] ?= ?\S+)|M[THZWB] \S+", passage.quote(match.terms))
    if match["value"].kind == "number" and not (as_in_card or _follows_set(passage, match.terms[0])):
        hint = " MadGraph states a Yukawa coupling as a mass." if block == "yukawa" else ""
        text = f"In which unit is {passage.quote([match['value']])}?{hint}"
        passage.ask(terms, text, [f"{passage.quote(terms)} GeV"], about=f"parameters:{key}")
    else:
        _claim_parameter(passage, match, key, terms)


def read_leading_masses(passage: Passage) -> None:
    """Tell apart "a 130 GeV Higgs", which gives a mass, and "13 TeV top pairs" a collision energy."""
    lepton_beams = beams.are_leptons(passage)
    only_energy = len(passage.unclaimed("energy", "known_energy")) == 1
    for match in passage.find("(?<!at|sqrt_s|equals|of) <value energy> ~<owner object>"):
        usual = is_of_a_hadron_collider(match["value"].value)
        adjacent = not match["owner"].after_filler
        if adjacent and match["owner"].value.heavy and not (only_energy and (usual or lepton_beams)):
            qualify(match["owner"])
            _claim_parameter(passage, match, f"mass {match['owner'].value.labels[0]}", [match["value"]])
    # "Make the stop 1 TeV", "a Higgs of 130 GeV".
    for match in passage.find(
        "~<owner object> ~(of|equals|at|to)? ~<value energy> (?!~(per_beam|sqrt_s|beam|collision_word))"
    ):
        owner, others = match["owner"].value, [term.value for term in passage.unclaimed("energy")]
        named = re.search(r"\b(the|a)\s+$", passage.text[: match["owner"].start], re.I)
        written = any(term.start < match["owner"].start for term in passage.unclaimed("syntax"))
        # "Higgs 125 GeV, 13 TeV".
        apart = len(match.terms) == 2 and is_of_a_hadron_collider(max(others))
        if (
            (named or written or (apart and match["value"].value < max(others) / 10))
            and owner.heavy
            and not (owner.number or owner.plural)
            and match["value"].value < max(others)
            and not (match.all("at", "to") and _may_be_sqrt_s(passage, match))
        ):
            qualify(match["owner"])
            _claim_parameter(passage, match, f"mass {owner.labels[0]}", [match["value"]])


def _may_be_sqrt_s(passage: Passage, match: Match) -> bool:
    """Compare "a Higgs at 8 TeV" with "gluino pairs at 13 TeV, with the gluino at 1.5 TeV"."""
    particle = match["owner"].value.particle
    made = any(
        term.start < match["owner"].start and (term.kind == "syntax" or term.value.particle == particle)
        for term in passage.unclaimed("object", "syntax")
    )
    return not made or is_of_a_hadron_collider(match["value"].value)
