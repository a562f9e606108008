"""Everyday words that ask for nothing beside a cut, a plot or a setting, and are asked about without one."""

import re

from deckwright.request.passage import QUESTIONED, Passage
from deckwright.resources import catalog

_THE_DEFAULT = re.compile(
    r" (the|its|their) (default|usual|standard|nominal|normal)( (value|one|choice|setting)s?)?"
    r"\s*([,.;)\n]|$)",
    re.I,
)


def lift(passage: Passage) -> None:
    """They are taken out of the way, so that the words around them are read as one phrase."""
    table = catalog("collider/vocabulary")["companions"]
    for term in passage.unclaimed("unknown"):
        if fields := [field for field, words in table.items() if passage.spelling(term) in words.split()]:
            term.kind, term.value = "companion", fields
            passage.absorb([term], fields[0])
    for term in passage.unclaimed("negation"):
        if passage.spelling(term) in ("instead of", "rather than") and _THE_DEFAULT.match(
            passage.text, term.end
        ):
            passage.absorb([term], "parameters")


def asks_for_efficiency(passage: Passage) -> bool:
    """Only a cut in the analysis has one."""
    return any(term.kind == "companion" and "cut_flow" in term.value for term in passage.claimed)


def check(passage: Passage) -> None:
    stated = {claim.field for claim in passage.claims if claim.value}
    stated |= {"cut_flow"} if "cuts" in stated else set()
    stated |= {"pythia"} if "delphes" in stated else set()
    stated |= {"formula"} if any(term.kind == "syntax" for term in passage.claimed) else set()
    for term in passage.claimed:
        if term.kind == "companion" and stated.isdisjoint(term.value):
            passage.objections.ask_unplaced(passage.quote([term]))
            passage.mark([term], QUESTIONED)
