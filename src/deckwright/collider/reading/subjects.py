"""Whom a cut is for, where its own words do not say."""

import re
from dataclasses import replace
from itertools import dropwhile, takewhile

from deckwright.collider.reading import limits, measurements, references
from deckwright.collider.reading.bounds import COMPARISONS
from deckwright.collider.reading.mentions import Mention, only_pair, qualify, subject
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_ONE = re.compile(r"\b(an?|some|any|the) (\w+ )?$", re.I)
_ANY = re.compile(r"\b(an?|some|any) (\w+ )?$", re.I)


def of_cut(passage: Passage, what: Term) -> list[Mention]:
    """Whom a bare "|η| < 2.5" is for: named just after it, or in the phrase before it."""
    before = [term for term in passage.preceding(what) if term.kind not in ("with", "bounds", "equals")]
    after = [
        term for term in passage.following(what) if term.kind not in ("bounds", "each", "measured", "cut")
    ]
    phrases = [term for term in before if term.kind == "measured" and term.value.mentions]
    owner = subject(passage, what)
    after = list(dropwhile(lambda term: term.kind == "and", after))
    if [term.kind for term in after[:2]] in (["of", "object"], ["on", "object"], ["between", "object"]):
        owners = [after[1], *_listed(after[2:])]
        passage.mark([term for term in after[:1] if term.kind == "between"], "cuts")
    elif phrases and before[-1].kind == "each":
        named = list(dict.fromkeys(mention for term in phrases for mention in term.value.mentions))
        both = references.whole_state(passage)
        # "A photon and a jet, photon pT > 50 GeV, both within |η| < 2.5".
        return both if both[1:] and not (named[1:] or named[0].plural or named[0].number) else named
    elif phrases and not (owner and owner.start > phrases[-1].start):
        return [mention if phrases[-1].field else mention.each() for mention in phrases[-1].value.mentions]
    elif owner:
        # In "a Z and two jets with...", what is counted or heavy stands apart.
        listed = _listed(passage.preceding(owner)[::-1])
        owners = [*(term for term in listed if not (term.value.heavy or term.value.number)), owner]
    else:
        return measurements.only_subject(passage, what)
    for term in owners:
        qualify(term)
    if [passage.quote([word]).lower() for word in passage.preceding(owners[0])[-1:]] in (
        ["cut"],
        ["cutting"],
    ):
        return []  # "cut jets below 30 GeV" may keep them or drop them
    return [
        term.value if what.value.variables[0] == "mass" else _each_or_one(passage, term, what)
        for term in owners
    ]


def _each_or_one(passage: Passage, owner: Term, what: Term) -> Mention:
    """A pT cut on "top pairs" binds each top; one on "a jet" needs only the hardest."""
    mention: Mention = owner.value
    if mention.whole:
        return mention
    counted = passage.kind_before(owner) in ("each", "exactly", *COMPARISONS)
    pair = only_pair(passage)
    # In "tau pairs, where the tau has ...", neither of the two is singled out.
    counted |= (
        bool(pair and pair.particle == mention.particle and not _ANY.search(passage.text, 0, owner.start))
        and not mention.count
    )
    # "Lepton cuts: pT > 20 GeV" names a kind, and "require lepton with pT > 20 GeV" one of them.
    demanded = limits.selects(passage, owner) and passage.kind_after(owner) == "with"
    counted |= not (mention.count or demanded or _ONE.search(passage.text, 0, owner.start))
    just_one = not (mention.plural or counted) and (mention.number or 1) == 1 and owner.start < what.start
    return replace(mention, rank=mention.rank or 1, lone=not mention.rank) if just_one else mention.each()


def _listed(terms: list[Term]) -> list[Term]:
    """The particles that carry a list on: "and jets"."""
    pairs = zip(terms[::2], terms[1::2], strict=False)
    return [
        term for _, term in takewhile(lambda pair: (pair[0].kind, pair[1].kind) == ("and", "object"), pairs)
    ]
