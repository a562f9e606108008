"""Histograms, and the other things that ask for an analysis."""

import re
from itertools import pairwise
from typing import Any

from deckwright.collider.observables import Observable
from deckwright.collider.reading import measurements, plotted, references
from deckwright.collider.reading.bounds import VALUE
from deckwright.collider.reading.measurements import OF_EVENT, OF_SYSTEM, Measured
from deckwright.collider.reading.mentions import Mention, between, referred_to
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.vocabulary import Term

_SOME_PLOTS = re.compile(r"\bthe (former|first( one| plot)?)( \w+){1,4} $", re.I)
# A scan draws its cross sections anyway.
_OF_A_SCAN = re.compile(
    r"[^.;\n]{0,60}?\b(how|cross[ -]sections?|xsecs?|sigma|rates?|curve|against|versus|vs|as a function)\b",
    re.I,
)


def read(passage: Passage) -> None:
    _read_settings(passage)
    for match in passage.find(
        "(?<=bounds) ~(comma|in|with){0,2} (~energy ~scanning | ~scanning ~(of|equals) ~energy)"
    ):
        if passage.spelling(word := match.all("scanning")[0]).startswith("step"):
            word.kind = "bins"
    for match in passage.find(f"<size {VALUE}> ~bins | ~bins ~(of|equals)? ~<after {VALUE}> (?!~(to|dash))"):
        size = match["size"] if "size" in match else match["after"]
        passage.fuse(match.terms, "binning", {"width" if size.kind == "energy" else "bins": size.value})
    _fuse_options(passage)
    _read_what_is_cut(passage)
    _read_the_same(passage)
    wanted = {
        term: plotted.options_of(passage, term)
        for term in passage.unclaimed("measured")
        if plotted.is_wanted(passage, term)
    }
    _spread_options(passage, wanted)
    # "Use 50 bins" and "both from 0 to 200 GeV" speak of every plot.
    owned = {option for options in wanted.values() for option in options}
    shared = [
        term
        for term in passage.unclaimed(*plotted.OPTIONS)
        if term not in owned and _is_shared(passage, term)
    ]
    for option in [*owned, *shared] if len(wanted) > 1 else ():
        if _SOME_PLOTS.search(passage.text, 0, option.start):
            passage.ask([option], "Which plot is this for? Write it right after that plot.", about=UNREAD)
    earlier: list[Measured] = []
    for term, options in wanted.items():
        earlier.append(_with_subject(passage, term, earlier))
        found = measurements.observables(earlier[-1], leading=True)
        if not found and _is_named_in_full(passage, term, list(wanted)) and not options:
            passage.mark([term], "histograms")
        elif not found:
            passage.ask([term], "Of which particles? Write it like: plot the dimuon mass", about=UNREAD)
        for observable in found or []:
            _claim(passage, observable, [term, *options], shared)
    _read_leftovers(passage)


def _is_named_in_full(passage: Passage, term: Term, wanted: list[Term]) -> bool:
    """As the mass is in "I want to see how wide the mass peak gets, so plot the dimuon mass"."""
    later = [each.value for each in wanted if each.start > term.start and each.value.mentions]
    listed = any(
        word.kind == "plot" and passage.spelling(word) not in plotted.SHOWING
        for word in passage.preceding(term)
    )
    return not (term.value.mentions or listed) and any(
        each.variables == term.value.variables for each in later
    )


def _fuse_options(passage: Passage) -> None:
    """ "A logarithmic y axis", "min = 0 GeV, max = 400 GeV"."""
    for match in passage.find("y_axis on? (log|linear) | (log|linear) on? y_axis"):
        passage.absorb(match.all("y_axis"), "histograms")
    for match in passage.find("~<low bounds> ~(comma|and)? ~<high bounds>"):
        low, high = match["low"].value, match["high"].value
        if (list(low.values), list(high.values)) == (["min"], ["max"]):
            passage.fuse(match.terms, "bounds", high._replace(values=low.values | high.values))


def _with_subject(passage: Passage, term: Term, earlier: list[Measured]) -> Measured:
    """A phrase that names no particle takes it from the plots before it, or from the process."""
    measured: Measured = term.value
    variable = measured.variables[0]
    if measured.mentions or variable in OF_EVENT:
        return measured
    same = [each for each in earlier if each.variables == measured.variables]
    if len(same) == 1 and re.match(r" (plot|histogram|one)\b", passage.text[term.end :]):
        return same[0]  # "the pT plot should be logarithmic"
    if variable in OF_SYSTEM:
        owner = referred_to(passage, term)
        pair = measurements.only_subject(passage, term)
        if variable != "mass" or passage.text[: term.start].lower().endswith("their "):
            pair = references.them(passage, [each.mentions for each in earlier]) or ([] if earlier else pair)
        return measured._replace(mentions=[owner] if owner and not (pair and earlier) else pair)
    if earlier:  # "the muon pT from 0 to 100 GeV and its η"
        last = earlier[-1]._replace(variables=measured.variables)
        apart = references.is_of_each(passage, term)
        return Measured(last.variables, [each.each() for each in last.mentions]) if apart else last
    if owner := referred_to(passage, term):
        return measured._replace(mentions=[owner])
    each = references.whole_state(passage) if references.is_of_each(passage, term) else []
    return measured._replace(
        mentions=[one.each() for one in each] or measurements.only_subject(passage, term)
    )


def _read_what_is_cut(passage: Passage) -> None:
    """ "Keep the dimuon mass above 200 GeV, and plot it." """
    for word in passage.unclaimed("plot") if not passage.unclaimed("measured") else ():
        cut = [term.value for term in passage.preceding(word) if term.kind == "measured"]
        refers = re.compile(r" (it|that)\b", re.I).match(passage.text, word.end)
        if refers and cut and (len(cut) == 1 or cut[-1].variables == ["mass"]):
            for observable in measurements.observables(cut[-1], leading=True) or []:
                _claim(passage, observable, [word, *plotted.options_of(passage, word)], [])


def _read_the_same(passage: Passage) -> None:
    """ "Keep MET above 40 GeV, and plot the same MET." """
    for match in passage.find("~plot ~<word unknown> ~<what measured>"):
        cut = [term.value for term in passage.claimed if term.kind == "measured"]
        if passage.spelling(match["word"]) == "same" and match["what"].value in cut:
            passage.absorb([match["word"]], "histograms")


def _spread_options(passage: Passage, wanted: dict[Term, list[Term]]) -> None:
    """In "HT and MET on a log scale" both are meant. A range fits one variable only."""
    for later, term in pairwise(reversed(list(wanted))):
        options = wanted[later]
        fits_all = all(each.kind != "bounds" and "width" not in (each.value or ()) for each in options)
        if fits_all and not wanted[term] and between(passage, term, later) <= {"and", "comma"}:
            wanted[term] = options


def _is_shared(passage: Passage, option: Term) -> bool:
    near = passage.preceding(option)[-3:] + passage.following(option)[:3]
    binned = any(
        word.kind == "binning" for word in passage.preceding(option)[-2:] + passage.following(option)[:2]
    )
    return option.kind != "bounds" or binned or any(word.kind == "each" for word in near)


def _claim(passage: Passage, observable: Observable, terms: list[Term], shared: list[Term]) -> None:
    options: dict[str, Any] = {}
    if {"log", "linear"} <= {word.kind for word in terms} or {"log", "linear"} <= {
        word.kind for word in shared
    }:
        passage.ask(terms + shared, "Should the axis be logarithmic or linear?", about=UNREAD)
        return
    for word in [*shared, *terms[1:]]:
        if word.kind == "bounds":
            options |= {
                {"min": "low", "max": "high"}[side]: value for side, value in word.value.values.items()
            }
        else:
            options |= word.value or {"log_y": word.kind == "log"}
        in_gev = (
            "width" in word.value
            if word.kind == "binning"
            else word.kind == "bounds" and word.value.dimension == "energy"
        )
        if (in_gev or word.kind == "bounds") and in_gev != bool(observable.unit):
            needs = "is an energy, so its range needs a unit" if observable.unit else "has no unit"
            passage.ask([terms[0], word], f"{observable.label} {needs}. Which range is meant?", about=UNREAD)
            return
    bins = options.get("bins", 1.0)
    if bins < 1 or not bins.is_integer() or options.get("width", 1) <= 0:
        passage.ask(
            terms + shared, "A plot needs a whole number of bins, one or more. How many?", about=UNREAD
        )
    elif {"low", "high"} <= options.keys() and options["low"] >= options["high"]:
        passage.ask(terms + shared, "This range ends before it starts. Which range is meant?", about=UNREAD)
    else:
        key = " ".join([observable.variable, *observable.objects])
        # A plot that is named twice, once with its bins, is one plot.
        for earlier in [claim for claim in passage.claims if (claim.field, claim.key) == ("histograms", key)]:
            if earlier.value == observable.model_dump() or not options:
                passage.claims.remove(earlier)
                options = earlier.value | options
        passage.claim(terms, "histograms", observable.model_dump() | options, key=key)
        passage.mark(shared, "histograms")


def _read_settings(passage: Passage) -> None:
    if luminosities := passage.unclaimed("luminosity"):
        for term in luminosities:
            passage.claim([term], "luminosity_ifb", term.value)
    elif words := passage.unclaimed("yields"):
        passage.ask(words[:1], "At which integrated luminosity?", ["139 fb^-1", "3 ab^-1"], "luminosity_ifb")
    passage.absorb(passage.unclaimed("yields"), "luminosity_ifb")
    for match in passage.find("jet_radius{1,2} object? jet_radius{0,2} <value number>"):
        if all(term.value.particle == "jet" for term in match.all("object")):
            passage.claim(match.terms, "jet_radius", match["value"].value)
    if passage.claims_on("jet_radius"):
        passage.mark(passage.unclaimed("jet_radius"), "jet_radius")
        said = {term.sentence for term in passage.claimed if term.field == "jet_radius"}
        jets = [term for term in passage.unclaimed("object") if term.value == Mention("jet", plural=True)]
        added = [term for term in jets if passage.kind_before(term) == "plus"]
        passage.mark([term for term in jets if term.sentence in said and term not in added], "jet_radius")


def _read_leftovers(passage: Passage) -> None:
    """Asking for "some plots", or to "analyse it", asks for the default plots."""
    named = bool(passage.claims_on("histograms"))
    cut = bool(passage.claims_on("cuts", "luminosity_ifb"))
    for term in passage.unclaimed("default_plots", "plot", "analysis", "distribution"):
        # "Show me the cross section" asks for no plot.
        shows = passage.quote([term]).lower() in plotted.SHOWING
        shows |= bool(passage.sweeps and _OF_A_SCAN.match(passage.text, term.end))
        if term.kind == "default_plots" or not (named or shows or (cut and term.kind == "analysis")):
            passage.claim([term], "default_plots", True)
        passage.absorb([term], "histograms")
