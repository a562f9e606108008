"""Words that announce a setting which the request gives elsewhere: "with fixed scales ... muR = 91 GeV"."""

import re
from itertools import takewhile

from deckwright.collider.model import shipped
from deckwright.collider.observables import Pick
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_WERE = re.compile(
    r" the (\w+ ){1,3}(were|was|had been|got|gets) (much |a bit |a lot )?(heavier|lighter)\b", re.I
)


def read(passage: Passage) -> None:
    keys = {(claim.field, claim.key) for claim in passage.claims}
    fields = {field for field, _ in keys}
    if "seed" in fields:
        passage.mark([term for match in passage.find("~fixed? ~seed") for term in match.terms], "seed")
    if "scale" in fields:
        is_fixed = any(key.endswith("_gev") for _, key in keys)
        for match in passage.find("~(fixed|dynamic)? ~scale"):
            fits = not match.all("dynamic" if is_fixed else "fixed")
            if fits and match.terms[-1].value == "both" and _announces(passage, match.terms[-1], "scale"):
                passage.mark(match.terms, "scale")
    passage.mark([term for term in passage.unclaimed("measured") if _is_settled(passage, term)], "cuts")
    if "parameters" in fields:
        named = [term for term in passage.unclaimed("width", "block", "measured") if _is_set(passage, term)]
        passage.mark(named, "parameters")
        supposing = [term for term in passage.unclaimed("unknown") if _supposes(passage, term)]
        passage.mark(supposing, "parameters")


def _announces(passage: Passage, word: Term, field: str) -> bool:
    """After the setting, the word may ask for something more."""
    stating = [term for term in passage.claimed if term.field == field and term.kind != "companion"]
    return all(word.start < term.start for term in stating)


def _is_set(passage: Passage, word: Term) -> bool:
    """Whether "the Z width", "the top Yukawa" or "the Higgs mass" is given a value, under any name."""
    if word.kind == "measured":
        block, owners = word.value.variables[0], word.value.mentions
    else:
        near = [*passage.preceding(word)[-1:], *passage.following(word)[:2]]
        block, owners = word.value or "decay", [term.value for term in near if term.kind == "object"][:1]
    if passage.text[: word.start].lower().endswith(("the default ", "its default ")):
        return False
    if len(owners) != 1 or owners[0].pair or not _announces(passage, word, "parameters"):
        return False
    label, model = owners[0].labels[0], shipped("sm")
    names = {f"{block} {label}"}
    if particle := model.particles.get(label):
        own = {"mass": particle.mass, "decay": particle.width}.get(block)
        names.add((own or model.parameter_at(block, abs(particle.pdg)) or "").lower())
    return any(claim.key.lower() in names for claim in passage.claims_on("parameters"))


def _supposes(passage: Passage, word: Term) -> bool:
    """As the "if" does in "the cross section if the top weighed 165 GeV"."""
    rest = [term for term in passage.following(word) if term.kind not in ("equals", "of", "with")]
    sets = [term.field for term in takewhile(lambda term: term.kind not in ("comma", "stop", "and"), rest)]
    asks = any(term.field == "generator" and term.sentence == word.sentence for term in passage.claimed)
    if passage.spelling(word) == "if" and _WERE.match(passage.text, word.end):
        return True
    return passage.spelling(word) == "if" and asks and "parameters" in sets[:2] and all(sets)


def _is_settled(passage: Passage, phrase: Term) -> bool:
    """Whether "a cut on the jet pT" or "the mass" only speaks of what a cut or a plot has in full."""
    near = [*passage.preceding(phrase), *passage.following(phrase)]
    if any(term.kind == "negation" for term in near) or any(
        term.kind in ("bounds", "energy", "number")
        for term in passage.following(phrase)[:2]
        if not term.field
    ):
        return False
    cuts = any(
        term.kind in ("cut", "cut_level") and term.sentence == phrase.sentence for term in passage.claimed
    )
    kinds = {mention.pick.kind for mention in phrase.value.mentions}
    stated = [
        (
            claim.value["variable"].removeprefix("abs_"),
            {Pick.parse(each).kind for each in claim.value["objects"]},
        )
        for claim in passage.claims
        if claim.field == "cuts" or (claim.field == "histograms" and not cuts)
        if passage.text.rfind(claim.quote) > phrase.start
    ]
    return all(
        any(variable.removeprefix("abs_") == name and kinds in (set(), owners) for name, owners in stated)
        for variable in phrase.value.variables
    )
