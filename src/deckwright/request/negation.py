"""Which things a "no" or an "off" applies to."""

from collections.abc import Iterator
from itertools import pairwise

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term


def negated(passage: Passage, *kinds: str) -> Iterator[tuple[Term, list[Term]]]:
    """Each negated term of these kinds, with the words that say so.

    A negation reaches along a bare list ("no Pythia or Delphes") and stops at a verb ("skip Delphes and run
    Pythia"). One that reaches nothing stays unclaimed, and so becomes a question.
    """
    thing = f"({'|'.join(kinds)})"
    for match in passage.find(f"{thing} negation (?=stop|comma|$)"):
        yield match.all(*kinds)[0], match.terms
    for match in passage.find(f"negation {thing} ((comma|and|or){{1,2}} {thing})*"):
        yield from _scope(passage, match.terms, kinds)
    for match in passage.find(f"({thing} (comma|and){{1,2}})* {thing} off"):
        yield from _scope(passage, match.terms[::-1], kinds)
    for match in passage.find(f"off {thing}"):
        yield match.terms[-1], match.terms


def _scope(passage: Passage, terms: list[Term], kinds: tuple[str, ...]) -> Iterator[tuple[Term, list[Term]]]:
    """`terms` runs away from the negation, forwards or backwards in the text."""
    places = [index for index, term in enumerate(terms) if term.kind in kinds]
    reach, links = places[:1], []
    for near, far in pairwise(places):
        between = sorted(terms[near : far + 1], key=lambda term: term.start)[1:]
        link = {term.kind for term in between[:-1]}
        if "or" not in link and (link - {"and", "comma"} or any(term.after_filler for term in between)):
            break
        reach.append(far)
        links.append(link)
    forwards = terms[0].start < terms[-1].start
    if links and links[0] == {"comma"} and not (forwards and "or" in links[-1]):
        if forwards and "and" in links[-1]:
            passage.ask(terms[: reach[-1] + 1], "Which of these are left out? Say so for each one.")
            return
        reach = reach[:1]
    for place in reach:
        yield terms[place], terms[: reach[-1] + 1]
