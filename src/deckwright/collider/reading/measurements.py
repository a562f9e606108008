"""Phrases that name observables: "leading jet pT and η", "ΔR between the two leptons", "the MET"."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import ValidationError

from deckwright.collider.observables import Observable, Pick, ranked
from deckwright.collider.reading.bounds import COMPARISONS
from deckwright.collider.reading.mentions import Mention
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

OF_EVENT = ("met", "ht")
_OF_SYSTEM = ("mass", "delta_r", "delta_phi")


class Measured(NamedTuple):
    variables: list[str]
    mentions: list[Mention]  # empty if the phrase leaves its subject to the context


def fuse(passage: Passage) -> None:
    """Make one `measured` term of each phrase."""
    # "Transverse momentum (pT)" and "separated by ΔR" name one thing twice.
    for match in passage.find("~variable (~bracket ~variable ~bracket | ~variable)"):
        if len({term.value for term in match.all("variable")}) == 1:
            passage.fuse(match.terms, "variable", match.terms[0].value)
    for term in passage.unclaimed("variable"):
        if term.value in OF_EVENT:
            passage.fuse([term], "measured", Measured([term.value], []))
    link = "~(and|comma){1,2}"
    # A variable that has its own subject or bound ends a list: "muon pT and mass of the pair".
    further = f"({link} ~variable (?!~distribution? ~(of|bracket|between)? ~object))*"
    owner = "~object (?!~variable)"
    partner = f"(~(and|comma)? {owner})*"
    for pattern in (
        f"(?<!object) ~variable ({link} ~variable)* ~distribution? ~(of|between|bracket) ~each? "
        f"{owner} {partner}",
        f"~object (~and? ~object)? ~variable {further}",
        f"~variable ~object {partner}",
        "~variable",
    ):
        for match in passage.find(pattern):
            terms = _own_words(passage, match.terms)
            variables = [term.value for term in terms if term.kind == "variable"]
            if variables and not (
                variables == ["energy"] and len(terms) == 1 and _is_beam_energy(passage, terms[0])
            ):
                mentions = [term.value for term in terms if term.kind == "object"]
                passage.fuse(terms, "measured", Measured(variables, mentions))


def _own_words(passage: Passage, terms: list[Term]) -> list[Term]:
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
    bounded = any(term.kind in COMPARISONS for term in passage.following(word)[:1])
    return not bounded and all(term.kind != "plot" for term in passage.preceding(word))


def observables(measured: Measured, leading: bool) -> list[Observable] | None:
    """What a phrase measures, or None if it is incomplete. With `leading`, systems get ranks."""
    try:
        return [
            Observable.model_validate({"variable": variable, "objects": [str(pick) for pick in picks]})
            for variable in measured.variables
            for picks in _subjects(variable, measured.mentions, leading)
        ]
    except ValidationError:
        return None


def _subjects(variable: str, mentions: list[Mention], leading: bool) -> Iterator[list[Pick]]:
    if variable in _OF_SYSTEM or not mentions:
        picks = [pick for mention in mentions for pick in mention.picks]
        if len(picks) == 1 and (variable != "mass" or (mentions[0].plural and not mentions[0].heavy)):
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
