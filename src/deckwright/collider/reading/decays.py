"""Decays stated in words: "the Z decaying to muons", "semileptonic top pairs"."""

import re
from dataclasses import replace
from typing import NamedTuple

from deckwright.collider.reading import composing
from deckwright.collider.reading.composing import UnclearError
from deckwright.collider.reading.mentions import LINKS, Mention, between
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog

_ALL_OF_THEM = re.compile(r"\b(both|them|they|each|all)\b", re.I)
_JUST_ONE = re.compile(r"\b(a|the|only)\s+$", re.I)
_CHANNEL = re.compile(r"\s+(decay )?(channel|mode)", re.I)
_PLURAL_VERB = re.compile(r"( bosons?)?,? ((should |must |to )?(both|each)|decay|go)\b", re.I)
_RELATIVE = re.compile(r"\b(that|which|latter)\b", re.I)
_GOING = re.compile(r"\b(go|goes|going)\b", re.I)
_WHICH_OF_TWO = "Which of the two decays that way? Say so for each, as in: the Z decays to muons"
_OF_A_PAIR: tuple[set[str], ...] = (set(), {"w"}, {"top"})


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
    # "pp → ZZ → 4 leptons".
    for match in passage.find("~syntax ~to ~<what object>"):
        if match["what"] in pending and match["what"].value.count:
            products = _listed(passage, pending[pending.index(match["what"]) :])
            if not all(each.value.particle == "neutrino" for each in products[1:]):
                products = products[:1]
            decays.append(Decay(None, [each.value for each in products]))
            used += products
    while pending:
        term = pending.pop(0)
        if term not in used:
            loose.append(term)
        partners = _rivals(passage, term, loose, pending[0]) if pending else []
        if partners:
            products = _listed(passage, pending)
            decays += _of_partners([each.value for each in partners], [each.value for each in products])
            used += products
        elif _are_shared_out(passage, term, pending[:2]) or _is_mixed_channel(passage, term, pending[:2]):
            one = replace(term.value, count=1, pair=False, plural=False)
            decays += [Decay(one, [pending[0].value]), Decay(replace(one, other=True), [pending[1].value])]
            used += pending[:2]
        elif pending and (
            _decays_into(passage, term, pending[0]) or _does_likewise(passage, term, pending, used)
        ):
            products = _products(passage, term, pending)
            words = passage.text[term.end : products[0].start]
            parent = None if _ALL_OF_THEM.search(words) else _counted(passage, term)
            mentions = [product.value for product in products]
            if _CHANNEL.match(passage.text, products[-1].end) and len(mentions) == 1:
                mentions = [replace(mentions[0], plural=True)]
            decays += [Decay(each.value, mentions) for each in _fellows(passage, term, used) if parent]
            decays.append(Decay(parent, mentions))
            used += products
    for mode in (term for term in terms if term.kind == "mode"):
        owner = subject_of(passage, mode)
        if not owner and passage.kind_before(mode) in ("of", "on"):
            raise UnclearError(
                f'Does "{passage.quote([mode])}" ask for a decay? Please give the whole process.'
            )
        # "The leptonic top pair channel" has no one top in mind, but "top decays leptonically" may have.
        is_verb = owner and owner.end <= mode.start and passage.quote([mode]).lower().endswith("ly")
        parent = _counted(passage, owner, bool(is_verb)) if owner else None
        parents = _with_partner(passage, owner, parent) if owner and parent else [parent]
        if owner and owner.end <= mode.start:
            parents[:0] = [each.value for each in _fellows(passage, owner, used)]
        decays += [Decay(each, [], mode.value) for each in parents]
    # "Semileptonic" may only sum up the decays that are spelt out.
    return sorted(decays, key=lambda decay: decay.mode == "semileptonic"), loose


def _rivals(passage: Passage, parent: Term, loose: list[Term], product: Term) -> list[Term]:
    """The two that may be meant in "ZH to muons", or in "a Z with a Higgs at 13 TeV, decaying to taus"."""
    words = passage.text[parent.end : product.start]
    if not _decays_into(passage, parent, product) or _ALL_OF_THEM.search(words):
        return []
    heavy = [each for each in loose if each.value.heavy]
    if len(one_word := [each for each in heavy if each.start == parent.start]) == 2:
        return one_word
    if len(heavy) != 2 or heavy[1] is not parent or heavy[0].value.pick.kind == parent.value.pick.kind:
        return []
    detached = not between(passage, parent, product) <= {"to", "decay"} and not _RELATIVE.search(words)
    listed = between(passage, *heavy) == {"and"} and words.split()[-2:-1] == ["decaying"]
    listed |= passage.text[heavy[0].end : parent.start].strip() == "+" and _can_give(
        parent.value, [product.value]
    )
    able = heavy[0].value.pick.kind != "top" and _can_give(heavy[0].value, [product.value])
    return heavy if able and (detached or listed) and not passage.unclaimed("syntax") else []


def _with_partner(passage: Passage, owner: Term, parent: Mention) -> list[Mention | None]:
    """ "Leptonic WZ" speaks of both, and "leptonic ZH" of the Z. "Leptonic ttZ" could mean either."""
    named = [term.value for term in passage.unclaimed("object") if term.start == owner.start]
    able = [each for each in named if each.pick.kind in ("w", "z", "top")]
    if len(able) > 1 and any(each.pick.kind == "top" for each in able):
        raise UnclearError(_WHICH_OF_TWO)
    return able if len(named) > 1 and able else [parent]


def _fellows(passage: Passage, parent: Term, used: list[Term]) -> list[Term]:
    """The W in "the W and the Z decay leptonically". In "a W and a Z that decays", it is only produced."""
    before = passage.preceding(parent)[-2:]
    if [term.kind for term in before] != ["object", "and"] or not before[0].value.heavy or before[0] in used:
        return []
    is_plural = _PLURAL_VERB.match(passage.text, parent.end)
    is_known = all(passage.text[: term.start].lower().endswith("the ") for term in (before[0], parent))
    is_own = passage.kind_before(before[0]) in ("mode", "undecayed")
    first = passage.unclaimed("syntax", "object")[0] is before[0]
    return before[:1] if not is_own and (is_plural or (is_known and not first)) else []


def _does_likewise(passage: Passage, parent: Term, following: list[Term], used: list[Term]) -> bool:
    """The verb is left out in "the Higgs decays in b quarks, the Z in muons"."""
    after_decay = any(term in used for term in passage.preceding(parent)[-3:])
    return parent.value.heavy and after_decay and between(passage, parent, following[0]) == {"in"}


def fuse_one_and_other(passage: Passage) -> None:
    """ "One W decays leptonically and the other hadronically" is the semileptonic mode."""
    for match in passage.find(
        "(<count number>|<one object>) decay? mode (and|comma|but)* "
        "(other object?|<second number>|<again object>) decay? mode"
    ):
        counts = [term.value.count if term.kind == "object" else term.value for term in match.terms[:1]]
        counts += [term.value for term in match.groups["second"][-1:]]
        counts += [term.value.count for term in match.groups["again"][-1:]]
        particles = {term.value.particle for term in match.all("object")}
        modes = {term.value for term in match.all("mode")}
        if set(counts) == {1} and modes == {"leptonic", "hadronic"} and particles in _OF_A_PAIR:
            passage.fuse(match.terms, "mode", "semileptonic")
    for match in passage.find("other object? (?=decay|to|mode)"):
        ones = [
            term for term in passage.preceding(match.terms[0]) if term.kind == "object" and term.value.heavy
        ]
        named = {term.value.particle for term in match.all("object")}
        if ones and ones[-1].value.count == 1 and named <= {ones[-1].value.particle}:
            passage.fuse(match.terms, "object", replace(ones[-1].value, other=True))


def are_one_and_other(first: Decay, second: Decay) -> bool:
    return bool(first.parent and second.parent == replace(first.parent, other=True))


def _counted(passage: Passage, parent: Term, is_subject: bool = False) -> Mention:
    """In "ZZ, and a Z decays to muons" or "top pairs, the top decays", one of several is meant."""
    mention: Mention = parent.value
    lead = passage.text[max(parent.start - 20, 0) : parent.start]
    just_one = _JUST_ONE.search(lead) or (is_subject and not _ALL_OF_THEM.search(lead[-6:]))
    return replace(mention, count=1) if just_one and not (mention.number or mention.plural) else mention


def _decays_into(passage: Passage, parent: Term, product: Term) -> bool:
    gap = between(passage, parent, product)
    # The verb reaches back over anything understood: "a Higgs at 13 TeV, decaying to photons".
    reach = {"comma", "with", "at", "in", "from", "and", "mechanism", "both_charges", "claimed", "but"}
    if _GOING.search(passage.text, parent.end, product.start) and "to" in gap:
        gap.add("decay")
    if gap == {"decay"} and passage.text[parent.end : product.start].rstrip().endswith((":", "=")):
        gap.add("to")
    if passage.text[parent.end : product.start] == "(":  # "Z(ee)"
        gap = {"to"}
    if _is_channel(passage, parent, product):
        gap |= {"to", "decay"}
    return bool(
        parent.value.heavy and "to" in gap and gap <= {"to", "decay", *(reach if "decay" in gap else ())}
    )


def _are_shared_out(passage: Passage, parent: Term, products: list[Term]) -> bool:
    """In "ZZ to two electrons and two muons", each Z makes one of the pairs."""
    pairs = [each for each in products if each.value.number == 2 and not each.value.heavy]
    return (
        (parent.value.particle, parent.value.number, len(pairs)) in (("z", 2, 2), ("higgs", 2, 2))
        and _decays_into(passage, parent, pairs[0])
        and between(passage, *pairs) <= {"and", "plus"}
        and all(each.value.particle != "jet" for each in pairs)
    )


def _is_mixed_channel(passage: Passage, parent: Term, products: list[Term]) -> bool:
    """ "Top pairs in the eμ channel"."""
    return (
        (parent.value.particle, parent.value.number) in (("top", 2), ("w", 2))
        and {each.value.particle for each in products if not each.value.number} == {"electron", "muon"}
        and not passage.unclaimed("syntax")
        and bool(_CHANNEL.match(passage.text, products[-1].end))
    )


def _listed(passage: Passage, following: list[Term]) -> list[Term]:
    """The light particles at the head of these that make one list."""
    products = following[:1]
    for term in following[1:]:
        if term.value.heavy or not between(passage, products[-1], term) <= {"and", "plus"}:
            break
        products.append(term)
    return products


def _of_partners(parents: list[Mention], products: list[Mention]) -> list[Decay]:
    """In "ZH → μμ bb" the decays are in order. "WH → bb" is the Higgs's, but "ZH → μμ" may be either's."""
    for cut in range(1, len(products)):
        shares = list(zip(parents, (products[:cut], products[cut:]), strict=True))
        if all(_can_give(*share) and composing.is_complete(*share) and not share[0].pair for share in shares):
            return [Decay(*share) for share in shares]
    if {parent.pick.kind for parent in parents} == {"w", "z"} and products[0].number == 3:
        return [Decay(None, products)]
    able = [parent for parent in parents if _can_give(parent, products)]
    if len(able) != 1 or not composing.is_complete(able[0], products):
        raise UnclearError(_WHICH_OF_TWO)
    return [Decay(able[0], products)]


def _can_give(parent: Mention, products: list[Mention]) -> bool:
    usual = catalog("collider/particles")["products"].get(parent.pick.kind, [])
    return all(each.pick.kind in usual for each in products)


def _is_channel(passage: Passage, parent: Term, product: Term) -> bool:
    """ "Z production in the muon channel", where nothing else could decay."""
    if not _CHANNEL.match(passage.text, product.end):
        return False
    heavy = {term.value.particle for term in passage.unclaimed("object") if term.value.heavy}
    lone_boson = heavy in ({"z"}, {"w"}) and not parent.value.number
    return lone_boson and not passage.unclaimed("syntax")


def _products(passage: Passage, parent: Term, following: list[Term]) -> list[Term]:
    """The shortest list that is a whole decay. In "Z to muons plus a jet", the jet is produced with the Z."""
    products = following[:1]
    for term in following[1:]:
        if (
            not between(passage, products[-1], term) <= LINKS
            or ")" in passage.text[products[-1].end : term.start]
        ):
            break
        mentions = [product.value for product in products]
        if not term.value.particle.endswith("neutrino") and composing.is_complete(parent.value, mentions):
            # In "ZZ → ll jj" the jets may come from the other Z.
            of_other = parent.value.pair and between(passage, products[-1], term) <= {"and"}
            if composing.is_light_fermion(term.value) or of_other:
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
