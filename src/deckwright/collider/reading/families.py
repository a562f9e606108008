"""Words for several particles, such as "slepton" and "neutralino". A formula says which one is meant."""

import re

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term
from deckwright.resources import catalog


def narrow(passage: Passage) -> None:
    """Where the formula has several, the word can only be a title."""
    particles = catalog("collider/particles")
    written = {label for term in passage.unclaimed("syntax") for label in term.value.labels()}
    written |= {"h"} if "h01" in written else set()
    for term in passage.unclaimed("particle", "nickname"):
        family = particles["families"].get(_name(passage, term), [])
        members = [name for name in family if written.intersection(particles["words"][name]["labels"])]
        if members[1:]:
            term.kind, term.value = "nickname", "superpartner"
        elif members:
            term.kind, term.value = "particle", members[0]
    for match in passage.find("~nickname ~pair"):
        if match.terms[0].value == "superpartner":
            passage.fuse(match.terms, "nickname", "superpartner")


def _name(passage: Passage, term: Term) -> str:
    return re.sub(r"(?<!higg)(?<!s)s$| (boson|squark|quark)s?$", "", passage.spelling(term))
