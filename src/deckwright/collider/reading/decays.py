"""Decays stated in words: "the Z decaying to muons", "semileptonic top pairs"."""

import re
from dataclasses import replace
from typing import NamedTuple

from deckwright.collider.reading import composing
from deckwright.collider.reading.composing import UnclearError
from deckwright.collider.reading.mentions import LINKS, Mention, between
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_ALL_OF_THEM = re.compile(r"\b(both|them|they|each|all)\b", re.I)
_JUST_ONE = re.compile(r"\b(a|only( the)?)\s+$", re.I)


class Decay(NamedTuple):
    parent: Mention | None  # None: whatever can decay that way
    products: list[Mention]
    mode: str = ""


def read(passage: Passage, terms: list[Term]) -> tuple[list[Decay], list[Term]]:
    """The decays among these terms, and the particles that are not their products."""
    pending = [term for term in terms if term.kind == "object"]
    decays: list[Decay] = []
    loose: list[Term] = []
    used: list[Term] = []
    while pending:
        term = pending.pop(0)
        if term not in used:
            loose.append(term)
        if pending and _decays_into(passage, term, pending[0]):
            products = _products(passage, term, pending)
            words = passage.text[term.end : products[0].start]
            parent = None if _ALL_OF_THEM.search(words) else _counted(passage, term)
            decays.append(Decay(parent, [product.value for product in products]))
            used += products
    for mode in (term for term in terms if term.kind == "mode"):
        owner = subject_of(passage, mode)
        if not owner and any(word.kind in ("of", "on") for word in passage.preceding(mode)[-1:]):
            raise UnclearError(
                f'Does "{passage.quote([mode])}" ask for a decay? Please give the whole process.'
            )
        decays.append(Decay(_counted(passage, owner) if owner else None, [], mode.value))
    return decays, loose


def _counted(passage: Passage, parent: Term) -> Mention:
    """In "ZZ, and a Z decays to muons" or "only the top decays", one of several is meant."""
    mention: Mention = parent.value
    just_one = _JUST_ONE.search(passage.text[max(parent.start - 20, 0) : parent.start])
    return replace(mention, count=1) if just_one and not (mention.number or mention.plural) else mention


def _decays_into(passage: Passage, parent: Term, product: Term) -> bool:
    gap = between(passage, parent, product)
    # The verb reaches back over anything understood: "a Higgs at 13 TeV, decaying to photons".
    reach = {"comma", "with", "at", "in", "from", "and", "mechanism", "claimed"} if "decay" in gap else set()
    return bool(parent.value.heavy and "to" in gap and gap <= {"to", "decay", *reach})


def _products(passage: Passage, parent: Term, following: list[Term]) -> list[Term]:
    """The shortest list that is a whole decay. In "Z to muons plus a jet", the jet is produced with the Z."""
    products = following[:1]
    for term in following[1:]:
        if not between(passage, products[-1], term) <= LINKS:
            break
        mentions = [product.value for product in products]
        if term.value.particle != "neutrino" and composing.is_complete(parent.value, mentions):
            if composing.is_light_fermion(term.value):
                raise UnclearError("Which of these are decay products? Please use MadGraph syntax.")
            break
        products.append(term)
    return products


def subject_of(passage: Passage, mode: Term) -> Term | None:
    """The particle in "a leptonic Z" or "the W decaying hadronically"."""
    before = [term for term in passage.preceding(mode) if term.kind not in ("decay", "each", "equals")][-1:]
    after = [term for term in passage.following(mode) if term.kind not in ("decay", "of", "each")][:1]
    near = before + after if passage.quote([mode]).lower().endswith("ly") else after + before
    return next((term for term in near if term.kind == "object"), None)
