"""Cuts that count objects: "at least two jets", "veto leptons"."""

import re

from deckwright.collider.observables import Observable
from deckwright.collider.reading import limits
from deckwright.collider.reading.bounds import SIDE, Bounds, compared
from deckwright.collider.reading.mentions import RADIATION
from deckwright.collider.reading.stages import is_showered
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_EVENTS_WITH = re.compile(
    r"(\b(keep|only|for|in|take|use|consider|at)( the)?|[,.;:]) events "
    r"(with|having|containing|(that|which) (have|contain)) $",
    re.I,
)
_DROPS_EVENTS = re.compile(
    r"(discard|throw|remov|drop|exclud|ignor)[\w ]{0,16} events? "
    r"(with|having|containing|(that|which) (ha|contain))",
    re.I,
)


def read(passage: Passage) -> None:
    def count(terms: list[Term], owner: Term, bounds: Bounds) -> None:
        picks = [owner.value.pick._replace(rank=None)]
        if owner.value.opposite:
            if bounds.strict or set(bounds.values.values()) != {2} or "min" not in bounds.values:
                return
            picks = [picks[0]._replace(charge=sign) for sign in "+-"]
            bounds = Bounds(dict.fromkeys(bounds.values, 1))
        if not limits.asked_about_plots(passage, terms):
            for pick in picks:
                observable = Observable(variable="count", objects=[str(pick)])
                limits.claim(passage, terms, observable, bounds, "analysis")

    # "At least four jets, of which two or more are b-tagged".
    for match in passage.find("~of ~<count number> ~<side (or_more|or_less)> ~equals ~<owner object>"):
        if match["owner"].value.particle == "bottom":
            end = "min" if match["side"].kind == "or_more" else "max"
            count(match.terms, match["owner"], Bounds({end: match["count"].value}))
    for match in passage.find("~between? ~<low number> ~(and|to|dash) ~<owner object>"):
        low, high = match["low"].value, match["owner"].value.count
        if high and low < high and low.is_integer() and _is_counted(passage, match.terms[0], match["owner"]):
            count(match.terms, match["owner"], Bounds({"min": low, "max": high}))
    for match in passage.find(f"~<side ({SIDE}|exactly)> ~<owner object> (~and ~<next object>)?"):
        side, owner = match["side"], match["owner"]
        terms = [side, owner]
        if owner.value.number is not None and (
            side.kind != "exactly" or _picks_events(passage, side) or _stands_apart(passage, side, owner)
        ):
            count(terms, owner, compared(passage, side, owner.value.number))
            # "At least 4 jets and 2 b jets".
            for further in (term for term in match.groups["next"] if _is_bare_count(passage, term)):
                count([further], further, compared(passage, side, further.value.number))
        elif side.kind == "exactly" and not is_showered(passage):
            passage.absorb([side], "processes")  # "a Z with exactly one jet"
    sides = {"or_more": ["min"], "or_less": ["max"], "exactly": ["min", "max"]}
    for match in passage.find("~<count number> ~<side (or_more|or_less)> ~<owner object>"):
        count(
            match.terms,
            match["owner"],
            Bounds(dict.fromkeys(sides[match["side"].kind], match["count"].value)),
        )
    for match in passage.find(
        "~<owner object> ~<side (or_more|or_less|exactly)> (?=~(stop|comma|and|with|bracket|measured)|$)"
    ):
        if number := match["owner"].value.count:
            count(match.terms, match["owner"], Bounds(dict.fromkeys(sides[match["side"].kind], number)))
    for term in passage.unclaimed("object"):
        if term.value.count == 0 and (_picks_events(passage, term) or _is_counted(passage, term, term)):
            count([term], term, Bounds({"max": 0}))
    # "Throw out any event that has a lepton".
    for match in passage.find("<verb (discard|negation|exclude)> ~with? ~object (?=~(stop|comma|and|but)|$)"):
        if _DROPS_EVENTS.match(passage.text, match["verb"].start):
            match["verb"].kind = "veto"
    for pattern in (
        "veto on? <owner object>",
        "<owner object> ~equals? ~veto",
        "<no negation> ~<owner object>",
    ):
        for match in passage.find(pattern):
            owner = match["owner"]
            # With "veto jets above 30 GeV", the cut would also redefine every other jet in the analysis.
            plain = owner.value.count is None and not owner.value.qualified
            if plain and ("no" not in match.groups or _picks_events(passage, match["no"])):
                count(match.terms, owner, Bounds({"max": 0}))
    for term in passage.unclaimed("object"):
        known = passage.text[: term.start].lower().endswith("the ")  # "the two photons" counts nothing
        if (
            (term.value.count or term.value.opposite)
            and limits.selects(passage, term)
            and not term.value.rank
            and not known
        ):
            number, words = term.value.number, passage.quote([term])
            choices = [f'replace "{words}" with "{how} {words}"' for how in ("at least", "exactly")]
            passage.ask([term], f'Does "{words}" mean at least {number}, or exactly {number}?', choices)


def _picks_events(passage: Passage, term: Term) -> bool:
    """Whether the count that starts here selects events, and does not say what is produced."""
    of_events = _EVENTS_WITH.search(passage.text, 0, term.start) and _follows_process(passage, term)
    return limits.selects(passage, term) or _is_among_cuts(passage, term) or bool(of_events)


def _is_bare_count(passage: Passage, term: Term) -> bool:
    bounded = passage.kind_after(term) in ("or_more", "or_less", "exactly")
    return bool(term.value.count) and not (
        bounded or term.after_filler or term.value.heavy or term.value.rank
    )


def _is_counted(passage: Passage, first: Term, owner: Term) -> bool:
    return limits.selects(passage, owner) or (is_showered(passage) and _stands_apart(passage, first, owner))


def _stands_apart(passage: Passage, side: Term, owner: Term) -> bool:
    """As the last item does in "top pairs, Delphes, exactly one lepton"."""
    opens = all(word.kind in ("comma", "and") for word in passage.preceding(side)[-1:])
    made = owner.value.particle in RADIATION and not passage.unclaimed("syntax")
    return opens and _follows_process(passage, side) and not (made or owner.value.heavy)


def _follows_process(passage: Passage, term: Term) -> bool:
    named = [
        *passage.unclaimed("syntax"),
        *(each for each in passage.unclaimed("object") if each.value.heavy),
    ]
    is_whole = bool(passage.unclaimed("syntax")) or is_showered(passage)
    return is_whole and any(each.start < term.start for each in named)


def _is_among_cuts(passage: Passage, term: Term) -> bool:
    """Whether it stands in a list of cuts, with no process that it could belong to."""
    others = [*passage.preceding(term), *passage.following(term)]
    start = passage.text.rfind("\n", 0, term.start)
    end = (passage.text + "\n").find("\n", term.end)
    line = [word for word in others if start < word.start < end]
    process = any(
        word.kind in ("syntax", "mechanism")
        or (word.kind == "object" and (word.value.heavy or word.value.pair))
        for word in line
    )
    cut = any(word.field == "cuts" for word in line)
    return (
        cut
        and not process
        and bool(passage.unclaimed("syntax") or any(word.value.heavy for word in passage.unclaimed("object")))
    )
