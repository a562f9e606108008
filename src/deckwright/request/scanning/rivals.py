"""Alternatives that no scan holds: "compare 2 cm of lead and 5 cm of iron", "with and without Pythia".

The domain would read them as layers, or as the processes of one sample, so they are asked about.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from deckwright.request.passage import QUESTIONED
from deckwright.request.questions import UNREAD, rewording
from deckwright.request.scanning.search import GLUE, Search, wording
from deckwright.request.vocabulary import Term

_PROCESSES = ("syntax", "mechanism", "mode", "nickname", "model")
_SIZES = ("length", "mass_thickness")
_DESCRIBING = (*_SIZES, "of", "dimension", "shape", "role", "pair", "density", "density_word", "bracket")
_ADVICE = "Make a request for each"
_UNLESS = ', unless only the material differs, as in "5 cm of lead and iron in turn"'


def read(search: Search) -> None:
    _ask_about_both_ways(search)
    for one, other in _rivals(search):
        if sign := _comparing(search, one, other) or _parting(search, other) or _opposing(search, one, other):
            _ask(search, sign, one, other)
            return


def _ask_about_both_ways(search: Search) -> None:
    view = search.view
    found = {match: list(filter(None, match.groups())) for match in wording("both_ways").finditer(view.text)}
    for match in () if found else wording("both_ways_around").finditer(view.text):
        found[match] = [f"with {match['thing']}", f"without {match['thing']}"]
    for match, ways in found.items():
        if words := [term for term in view.terms if match.start() <= term.start < match.end()]:
            text = f'"{match[0]}" asks for two runs that differ in more than a value. {_ADVICE}. Which now?'
            # A stage is declined with "without", and not with "before".
            choices = [f'replace "{match[0]}" with "{"without" if way == "before" else way}"' for way in ways]
            search.passage.objections.ask(text, match[0], choices, UNREAD)
            search.aside |= {term: QUESTIONED for term in words if not search.is_taken(term)}


def _rivals(search: Search) -> Iterator[tuple[Term, Term]]:
    """Two things of one sort that are listed, and would both be in every run."""
    view = search.view

    def sort_of(term: Term) -> str | None:
        return "process" if term.kind in _PROCESSES else search.grammar.sort_of(term)

    sorts = {term: sort for term in view.terms if (sort := sort_of(term))}
    for sort in dict.fromkeys(sorts.values()):
        for one, other in pairwise(term for term in sorts if sorts[term] == sort):
            if one.sentence != other.sentence or view.quote([one]).lower() == view.quote([other]).lower():
                continue
            between = [term for term in view.following(one) if term.end <= other.start]
            naming = ("particle",) if sort == "process" else ()
            links = [term for term in between if term.kind not in (*_DESCRIBING, *naming)]
            listed = wording("rivalry").fullmatch("".join(f"{view.spelling(term)} " for term in links))
            if listed and not search.is_taken(other) and _can_be_compared(search, sort, one, other):
                yield one, other


def _can_be_compared(search: Search, sort: str, one: Term, other: Term) -> bool:
    """Materials without a size are places, and particles beside a result are what it scores."""
    view = search.view
    before, after = view.preceding(one), view.following(other)
    if wording("sharing").search(view.quote([*before, *after, one, other])):
        return False
    if sort == "material":
        near = [term for term in view.following(one) if term.start < other.start] + after[:2]
        return any(term.kind in _SIZES for term in near)
    if sort == "particle":
        measuring = (*search.grammar.results, "cut", "veto")
        scored = any(term.kind in measuring for term in (*before, *after[:2]))
        collide = view.kind_after(other) in ("collision_word", "collider")
        # "Top pairs with a Higgs" and "Z to muons" are one process, unlike "top pairs with Z production".
        joined = re.search(r"\b(?:with|to|on|for)\b|,", view.text[one.end : other.start])
        return not (scored or collide) and (not joined or view.text.startswith(" production", other.end))
    return True


def _comparing(search: Search, one: Term, other: Term) -> str | None:
    """A word such as "compare", unless the values of a sweep are what it compares."""
    view = search.view
    for marker in search.markers:
        near = marker.sentence == one.sentence or not _shares_a_sentence_with_a_sweep(search, marker)
        compares = near and wording("comparing").search(view.spelling(marker))
        if compares and (_leads_to(search, marker, one, other) or not _is_of_a_sweep(search, marker, one)):
            return view.quote([marker])
    return None


def _leads_to(search: Search, marker: Term, one: Term, other: Term) -> bool:
    """In "compare 1, 2 and 3 cm of lead and 5 cm of iron", the sweep is only a part of what is compared."""
    view, sizing = search.view, (*_DESCRIBING, "number", "comma", "and", "material")
    between = [term for term in view.following(marker) if term.start < other.start]
    direct = one in between and all(term.kind in sizing for term in between)
    return direct and " and " in view.text[one.end : other.start]


def _shares_a_sentence_with_a_sweep(search: Search, marker: Term) -> bool:
    return any(_is_swept(search, term) for term in search.view.following(marker))


def _is_swept(search: Search, term: Term) -> bool:
    return any(each.start <= term.start < each.end for each in search.stand_ins)


def _is_of_a_sweep(search: Search, marker: Term, rival: Term) -> bool:
    """As in "compare 5 cm of lead and iron", "1 and 2 MeV in separate runs" and "compare the energies"."""
    view = search.view
    if re.search(r"\b(?:energy|mass|value|point|distance|cut)\b", view.spelling(marker)):
        return True
    leading = (*GLUE, *_SIZES, "energy", *search.grammar.headings)
    after = view.following(marker)
    for term in after:
        if _is_swept(search, term):
            return True
        if term.kind not in leading or term.kind == "material":
            break
    before = [term for term in view.preceding(marker) if term.kind not in (*GLUE, "comma", "particle")]
    may_trail = not (view.spelling(marker).startswith("compar") or rival.kind in _PROCESSES)
    trails = may_trail and before and _is_swept(search, before[-1]) and view.kind_after(marker) != "of"
    return bool(trails or (after and view.spelling(after[0]) in ("energies", "masses", "distances")))


def _parting(search: Search, other: Term) -> str | None:
    """A word such as "separately". After the name of a result, it parts that: "dose in each separately"."""
    view = search.view
    for match in wording("apart").finditer(view.text):
        start, end = sorted((match.start(), other.end))
        between = [term for term in view.terms if start <= term.start < end]
        if any(term.kind == "stop" for term in between) and match.start() > other.end:
            later = (term for term in view.terms if term.start >= match.end())
            between += takewhile(lambda term: term.kind != "stop", later)  # "Score separately the dose"
        of_a_result = any(term.kind in search.grammar.results for term in between)
        if of_a_result or any(_is_swept(search, term) for term in between):
            continue
        spent = any(match.start() <= term.start < match.end() for term in search.aside)
        crossed = match[0].lower() == "in turn" and wording("crossing").search(view.text)
        if not (spent or crossed):
            return match[0]
    return None


def _opposing(search: Search, one: Term, other: Term) -> str | None:
    """A word such as "versus". Particles that are set against each other collide."""
    word = wording("opposing").search(search.view.text, one.end, other.start)
    return word[0] if word and one.kind != "particle" else None


def _ask(search: Search, sign: str, one: Term, other: Term) -> None:
    view = search.view
    lead = [term for term in view.preceding(one)[-2:] if term.kind in _SIZES]
    quote = view.quote([*lead, one, other])
    unless = _UNLESS if one.kind == "material" else ""
    text = (
        f'"{sign}" asks for several runs, but "{quote}" would be in one. {_ADVICE}{unless}. '
        "Or do they belong together?"
    )
    words = [term for term in view.terms if view.quote([term]) == sign]
    if wording("opposing").fullmatch(sign):
        as_one = f'replace "{quote}" with "{quote.replace(sign, "and")}"'
    elif search.passage.sweeps and set(words) & set(search.markers):
        as_one = f'replace "{sign}" with "scan"'  # the sweeps may be sweeps only by that word
    else:
        as_one = f'ignore "{sign}"'
    search.passage.objections.ask(text, sign, [as_one, rewording(quote)], UNREAD)
    search.aside |= dict.fromkeys(words, QUESTIONED)
