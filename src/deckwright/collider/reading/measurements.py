"""Phrases that name observables: "leading jet pT and η", "ΔR between the two leptons", "the MET"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pydantic import ValidationError

from deckwright.collider.observables import Observable, Pick, ranked
from deckwright.collider.reading import references
from deckwright.collider.reading.bounds import COMPARISONS, SIDE
from deckwright.collider.reading.mentions import Mention, between, only_pair, qualify
from deckwright.collider.reading.stages import is_showered
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog

OF_EVENT = ("met", "ht")
OF_SYSTEM = ("mass", "delta_r", "delta_phi")
_ANGLES = ("eta", "abs_eta", "rapidity", "phi")
_OVERLAYING = ("overlay", "overlaying", "superimpose", "overplot")
_SUMMED = re.compile(r"\b(total|net|overall) $", re.I)
_THEM = re.compile(r"\s+(them|the two|both|these|those)\b", re.I)


class Measured(NamedTuple):
    variables: list[str]
    mentions: list[Mention]  # empty if the phrase leaves its subject to the context
    together: bool = False  # they are one system, whatever the variable


def fuse(passage: Passage) -> None:
    """Make one `measured` term of each phrase."""
    _name_words(passage)
    for match in passage.find("~<what variable> ~<link from> ~object (?!~(to|dash))"):
        if match["what"].value not in (*OF_SYSTEM[1:], *OF_EVENT):
            match["link"].kind = "of"
    # "Transverse momentum (pT)" and "separated by ΔR" name one thing twice.
    for match in passage.find("~variable (~bracket ~variable ~bracket | ~(in|equals)? ~variable)"):
        first, last = match.all("variable")
        apart = passage.spelling(first) in ("separated", "separation") and last.value == "delta_phi"
        if first.value == last.value or apart:
            passage.fuse(match.terms, "variable", last.value)
    for match in passage.find(f"~variable ~{SIDE} ~number ~in ~variable"):
        if match.terms[0].value == "delta_r" and match.terms[-1].value in OF_SYSTEM[1:]:
            match.terms[0].value = match.terms[-1].value  # "separated by at least 0.7 in ΔR"
            passage.absorb(match.terms[-2:], "cuts")
    # "pT + η" can be no sum, as "HT + MET" can.
    for match in passage.find(f"~variable ~<link plus> (?=~variable (?!~{SIDE}))"):
        names = {match.terms[0].value, passage.following(match["link"])[0].value}
        if len(names) == 2 and not names.isdisjoint(_ANGLES):
            match["link"].kind = "and"
        elif names == set(OF_EVENT):
            text = 'A sum of HT and MET cannot be plotted. For a plot of each, write "and" between them.'
            passage.ask([match["link"]], text, about=UNREAD)
    _fuse_apart(passage)
    for match in passage.find("~<what variable> ~<link between> ~number? (?!~(object|number|energy))"):
        if _THEM.match(passage.text, match["link"].end):
            passage.fuse(match.terms, "measured", Measured([match["what"].value], []))
    for term in passage.unclaimed("variable"):
        if term.value in OF_EVENT:
            passage.fuse([term], "measured", Measured([term.value], []))
    for match in passage.find("~<what variable> ~of ~whole | ~whole ~variable"):
        variables = [term.value for term in match.all("variable")]
        passage.fuse(match.terms, "measured", Measured(variables, references.whole_state(passage), True))
    _fuse_systems(passage)
    # "How the Z is distributed in rapidity", "where the Higgs goes in η".
    for match in passage.find("~object ~equals? (~distribution ~in | ~decay ~to) ~variable"):
        passage.absorb(match.all("equals", "in", "decay", "to"), "histograms")
        if shape := match.all("distribution"):
            variable = match.terms[-1]
            shape[0].kind, shape[0].value, variable.kind = "variable", variable.value, "distribution"
    link = "~(and|comma|slash){1,2}"
    # A variable that has its own subject or bound ends a list: "muon pT and mass of the pair".
    further = f"({link} ~variable (?!~distribution? ~(of|bracket|between)? ~object))*"
    owner = "~object (?!~variable)"
    partner = f"((~and ~of | ~(and|comma)?) {owner})*"
    for pattern in (
        f"(?<!object) ~variable ({link} ~variable)* ~distribution? ~(of|between|bracket) ~each? "
        f"{owner} {partner}",
        f"(?<=plot) ~equals? ~object (~comma ~object)+ ~comma? ~and ~object ~variable {further}",
        f"~object (~and? ~object)? ~variable {further}",
        f"~variable ~object {partner}",
        "~variable",
    ):
        for match in passage.find(pattern):
            terms = _own_words(match.terms)
            variables = [term.value for term in terms if term.kind == "variable"]
            if variables and not (
                variables == ["energy"] and len(terms) == 1 and _is_beam_energy(passage, terms[0])
            ):
                mentions = [term.value for term in terms if term.kind == "object"]
                summed = _SUMMED.search(passage.text, 0, terms[0].start) and terms[0].kind == "variable"
                together = bool(summed) and sum(each.number or 1 for each in mentions) > 1
                passage.fuse(terms, "measured", Measured(variables, mentions, together))


def _name_words(passage: Passage) -> None:
    """The y in "top y" is no axis, and "bin the mass" or "overlay the mass" in a scan asks for its plot."""
    for match in passage.find("(?<=object|plot|and|comma) ~<word y_axis> (?!on? (log|linear))"):
        of_object = "object" in [term.kind for term in passage.preceding(match["word"])[-4:]] or [
            term.kind for term in passage.following(match["word"])[:2]
        ] == ["of", "object"]
        if of_object and passage.spelling(match["word"]) == "y":
            match["word"].kind, match["word"].value = "variable", "rapidity"
    for match in passage.find("(?<!number|energy) ~<verb (bins|unknown)> (?=~object? ~variable)"):
        if passage.spelling(match["verb"]) in ("bin", "share", *(_OVERLAYING if passage.sweeps else ())):
            match["verb"].kind = "plot"


def _fuse_apart(passage: Passage) -> None:
    """ "Jets at least 0.4 apart", "the photon at least 0.7 in ΔR away from the leptons"."""
    side = f"~{SIDE}"
    for match in passage.find(f"(?<!variable) {side} ~number (~in ~variable)? ~<word apart>"):
        if not match.all("variable"):
            match["word"].kind, match["word"].value = "variable", "delta_r"
    passage.absorb(
        [each for each in passage.unclaimed("apart") if _speaks_of_distance(passage, each)], "cuts"
    )
    for match in passage.find(
        f"~<one object> ~equals? (~variable {side} ~number | {side} ~number ~in? ~variable) ~from ~each? "
        "~<other object> | "
        "~<first object> ~equals? ~<name variable> ~from ~each? ~<second object>"
    ):
        variable = match.all("variable")[0]
        if variable.value in OF_SYSTEM[1:]:
            both = match.all("object")
            qualify(both[0])
            passage.absorb([both[1], *match.all("from")], "cuts")
            mentions = [replace(term.value, count=None, pair=False, plural=False) for term in both]
            variable.kind, variable.value = "measured", Measured([variable.value], mentions)


def _speaks_of_distance(passage: Passage, word: Term) -> bool:
    near = [*passage.preceding(word)[-3:], *passage.following(word)[:2]]
    return any(term.kind == "variable" and term.value in OF_SYSTEM[1:] for term in near)


def _fuse_systems(passage: Passage) -> None:
    """ "The ZH mass", "the pT of the Z-jet system". But in "Z + jet pT > 50 GeV" the cut is on the jet."""
    members = "~object (~plus? ~object)+ ~system?"
    for pattern in (f"~variable ~(of|bracket) {members} (?!~variable)", f"{members} ~variable"):
        for match in passage.find(pattern):
            objects, variable = match.all("object"), match.all("variable")[0]
            plotted = any(word.kind == "plot" for word in passage.preceding(match.terms[0]))
            is_name = match.all("plus") and len({term.start for term in objects}) == 1
            measured = plotted or variable is match.terms[0] or variable.value == "mass"
            if measured and (match.all("system") or is_name or (match.all("plus") and plotted)):
                mentions = [term.value for term in objects]
                passage.fuse(match.terms, "measured", Measured([variable.value], mentions, together=True))
    passage.absorb(passage.unclaimed("system"), "processes")


def _own_words(terms: list[Term]) -> list[Term]:
    """A verb ends the phrase: "top pairs and keep jet pT above 30 GeV" is not about the tops."""
    verbs = [index for index, term in enumerate(terms) if index and term.after_filler]
    if terms[0].kind == "object":
        first_variable = next(index for index, term in enumerate(terms) if term.kind == "variable")
        start = max((index for index in verbs if index <= first_variable), default=0)
        terms, verbs = terms[start:], [index - start for index in verbs if index > first_variable]
    terms = terms[: verbs[0]] if verbs else terms
    while terms[-1].kind not in ("variable", "object"):
        terms = terms[:-1]
    return terms


def _is_beam_energy(passage: Passage, word: Term) -> bool:
    """A bare "energy" is the collider's, unless a bound or a plot says otherwise."""
    bounded = passage.kind_after(word) in COMPARISONS
    return not bounded and all(term.kind != "plot" for term in passage.preceding(word))


def only_subject(passage: Passage, term: Term) -> list[Mention]:
    """Whom a bare "pT" or "invariant mass" is of, where the request leaves no choice."""
    variable, chains = term.value.variables[0], [each.value for each in passage.unclaimed("syntax")]
    labels = {label for chain in chains for step in chain.steps() for label in step.final}
    words = catalog("collider/particles")["words"]
    fitting = [name for name, word in words.items() if labels and labels <= set(word["labels"])]
    if variable in OF_SYSTEM:
        two = fitting and all(len(chain.final) == 2 for chain in chains)
        named = passage.unclaimed("object")
        decayed = len(named) == 2 and named[0].value.heavy and not named[0].value.number
        decayed = decayed and "to" in between(passage, *named) <= {"to", "decay"}  # "Z to electrons"
        in_words = not chains and (len(named) == 1 or decayed)
        pair = only_pair(passage) if in_words or two or "inv" in passage.spelling(term) else None
        return [pair] if pair and (not pair.heavy or "inv" in passage.spelling(term)) else []
    showered = is_showered(passage)
    return [Mention(fitting[0])] if fitting and not showered and variable not in (*OF_EVENT, "count") else []


def observables(measured: Measured, leading: bool) -> list[Observable] | None:
    """What a phrase measures, or None if it is incomplete. With `leading`, systems get ranks."""
    try:
        return [
            Observable.model_validate({"variable": variable, "objects": [str(pick) for pick in picks]})
            for variable in measured.variables
            for picks in _subjects(variable, measured, leading)
        ]
    except ValidationError:
        return None


def _subjects(variable: str, measured: Measured, leading: bool) -> Iterator[list[Pick]]:
    mentions = measured.mentions
    if variable in OF_SYSTEM or measured.together or not mentions:
        picks = [pick for mention in mentions for pick in mention.picks]
        if len(picks) == 1 and (variable != "mass" or _has_no_mass_alone(mentions[0])):
            picks *= 2
        yield ranked(picks) if leading else picks
        return
    for mention in mentions:
        if mention.pair:
            yield mention.picks
        elif mention.rank:
            yield from ([pick] for pick in mention.picks)
        else:
            yield [mention.pick]


def _has_no_mass_alone(mention: Mention) -> bool:
    """The mass of "the muons", or in "lepton pT > 25 GeV, mass > 60 GeV", is that of a pair."""
    massless = mention.particle in ("lepton", "electron", "muon", "photon") and not mention.rank
    return massless or (mention.plural and not mention.heavy)
