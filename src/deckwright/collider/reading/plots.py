"""Histograms, and the other things that ask for an analysis."""

import re
from itertools import pairwise
from typing import Any

from deckwright.collider.observables import Observable
from deckwright.collider.reading import measurements
from deckwright.collider.reading.bounds import VALUE
from deckwright.collider.reading.measurements import OF_EVENT, Measured
from deckwright.collider.reading.mentions import Mention, between, referred_to
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.vocabulary import Term

_LOOKING = re.compile(
    r"\b(see|look(ing)? at|(peek|glance) at|eyeball|view|inspect|examine|(observable|variable)s? ?[:=])", re.I
)
_WISHED = re.compile(r"\b(give me|give us|want|like|need|get|provide|report|record|know)( \w+)? the $", re.I)
_LOOKED_AT = re.compile(r"\b(see|look at) the $", re.I)
_SHOWING = ("show", "display")
_OPTIONS = ("bounds", "binning", "log", "linear")


def has_range(passage: Passage, what: Term) -> bool:
    """Whether the bounds after a phrase are the range of its plot, rather than a cut."""
    before, after = passage.preceding(what), passage.following(what)
    ahead = [word.kind for word in after if word.kind not in ("comma", "in", "with", "bracket")]
    if ahead[:3] == ["bounds", "number", "bins"] and "<" not in passage.quote(after[:1]):
        return True
    if (
        ahead[:2] == ["bounds", "plot"]
        and ahead[2:3] in ([], ["stop"])
        and "<" not in passage.quote(after[:1])
    ):
        return True
    if any(
        word.field == "generator" and word.sentence == what.sentence for word in _since_plot(passage, what)
    ):
        return False  # "show the cross section for jets above 30 GeV"
    if _LOOKED_AT.search(passage.text, 0, what.start):
        return (
            ahead[:1] == ["bounds"] and len(after[0].value.values if after[0].kind == "bounds" else ()) == 2
        )
    verbs = [word.kind for word in before if word.kind in ("plot", "cut", "cut_level", "with", "of")]
    if verbs[-1:] != ["plot"] and verbs[-2:] != ["plot", "of"]:
        return False
    # Further down a list of plots, "lepton pT > 25 GeV" is a cut again.
    first = all(word.kind != "measured" for word in before)
    as_formula = any(sign in passage.quote(after[:1]) for sign in "<>≥≤") if after else False
    return first or not (as_formula or verbs[-1] == "of")


def _since_plot(passage: Passage, what: Term) -> list[Term]:
    shows = [word for word in passage.preceding(what) if word.kind == "plot"][-1:]
    return [
        word
        for word in passage.claimed
        for show in shows
        if show.end <= word.start < what.start and passage.spelling(show) in _SHOWING
    ]


def read(passage: Passage) -> None:
    _read_settings(passage)
    # "Keep the dimuon mass above 200 GeV, and plot it."
    for word in passage.unclaimed("plot"):
        cut = [term.value for term in passage.preceding(word) if term.kind == "measured"][-1:]
        if re.match(r" (it|that)\b", passage.text[word.end :], re.I) and [each.variables for each in cut] == [
            ["mass"]
        ]:
            for observable in measurements.observables(cut[0], leading=True) or []:
                if not passage.unclaimed("measured"):
                    _claim(passage, observable, [word, *_own_options(passage, word)], [])
    for match in passage.find(f"<size {VALUE}> ~bins | ~bins ~(of|equals) ~<after {VALUE}>"):
        size = match["size"] if "size" in match else match["after"]
        passage.fuse(match.terms, "binning", {"width" if size.kind == "energy" else "bins": size.value})
    wanted = {
        term: _own_options(passage, term)
        for term in passage.unclaimed("measured")
        if _is_wanted(passage, term)
    }
    _spread_options(passage, wanted)
    # "Use 50 bins" and "both from 0 to 200 GeV" speak of every plot.
    owned = {option for options in wanted.values() for option in options}
    shared = [
        term for term in passage.unclaimed(*_OPTIONS) if term not in owned and _is_shared(passage, term)
    ]
    earlier: Measured | None = None
    for term, options in wanted.items():
        measured: Measured = term.value
        # "The muon pT from 0 to 100 GeV and its η".
        if not measured.mentions and earlier and measured.variables[0] not in (*OF_EVENT, "mass"):
            measured = earlier._replace(variables=measured.variables)
        elif not measured.mentions and (owner := referred_to(passage, term)):
            measured = Measured(measured.variables, [owner])
        elif not measured.mentions:
            measured = Measured(measured.variables, measurements.only_subject(passage, term))
        found = measurements.observables(earlier := measured, leading=True)
        if not found:
            passage.ask([term], "Of which particles? Write it like: plot the dimuon mass", about=UNREAD)
        for observable in found or []:
            _claim(passage, observable, [term, *options], shared)
    _read_leftovers(passage)


def _spread_options(passage: Passage, wanted: dict[Term, list[Term]]) -> None:
    """In "HT and MET on a log scale" both are meant. A range fits one variable only."""
    for later, term in pairwise(reversed(list(wanted))):
        options = wanted[later]
        fits_all = all(each.kind != "bounds" and "width" not in (each.value or ()) for each in options)
        if fits_all and not wanted[term] and between(passage, term, later) <= {"and", "comma"}:
            wanted[term] = options


def _is_wanted(passage: Passage, term: Term) -> bool:
    before = passage.preceding(term)
    if any(word.kind == "negation" and not word.field for word in before):
        return False
    if passage.sweeps and any(word.kind == "trend" for word in before[-2:]):
        return False  # "show how it grows with energy"
    near = [*before, *passage.following(term)]
    if any(word.kind in ("plot", "distribution") and word.field != "analysis" for word in near):
        return True
    if any(word.kind in ("binning", "log") for word in _own_options(passage, term)):
        return True
    return _is_looked_at(passage, term) or _is_named_alone(passage, term)


def _is_named_alone(passage: Passage, term: Term) -> bool:
    """ "Count the b jets", "give me the top pT", and the MET in "plots: HT; MET" can only be plots."""
    near = [*passage.preceding(term), *passage.following(term)]
    of_one = term.value.variables == ["mass"] and sum(len(each.picks) for each in term.value.mentions) < 2
    if of_one or any(word.kind in ("bounds", "cut", "cut_level", "trend") for word in near):
        return False
    counts = passage.spelling(term).startswith(("count ", "how many"))
    earlier = [word for word in passage.terms if word.kind == "plot" and word.start < term.start]
    listed = earlier and all(word.kind in ("measured", "comma", "and", "stop", *_OPTIONS) for word in near)
    between = [word for word in passage.claimed if earlier and earlier[-1].end < word.start < term.start]
    ends = all(word.kind in ("comma", "and", "stop", "in", "of") for word in passage.following(term)[:1])
    item = (
        ends and [word.kind for word in passage.preceding(term)[-1:]] == ["comma"] and not term.after_filler
    )
    wished = ends and _WISHED.search(passage.text, 0, term.start)
    return bool(counts or (listed and not between) or wished or (item and _is_plain(passage, term)))


def _is_plain(passage: Passage, term: Term) -> bool:
    """Whether it is the last item of a terse request, where no value can be missing by a slip."""
    return not passage.following(term)[1:] and all(word.field != "cuts" for word in passage.claimed)


def _is_looked_at(passage: Passage, term: Term) -> bool:
    """ "I would like to see the Higgs pT", "observables: MET"."""
    stops = [word.end for word in passage.terms if word.kind == "stop" and word.sentence == term.sentence - 1]
    looks = re.compile(r"\s+looks?\b", re.I).match(passage.text, term.end)
    return bool(looks or _LOOKING.search(passage.text, max(stops, default=0), term.start))


def _own_options(passage: Passage, term: Term) -> list[Term]:
    options: list[Term] = []
    passing = {"distribution", "plot", "comma", "and", "on", *passage.vocabulary.skippable} - {"each"}
    for word in passage.following(term):
        if word.kind in _OPTIONS and not word.field and all(word.kind != other.kind for other in options):
            options.append(word)
        elif word.kind not in passing:
            break
    return options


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
    if any(claim.field == "jet_radius" for claim in passage.claims):
        for match in passage.find("~object? ~equals? ~jet_radius ~object?"):
            jets = [term for term in match.all("object") if term.value == Mention("jet", plural=True)]
            passage.mark(jets + match.all("jet_radius"), "jet_radius")


def _read_leftovers(passage: Passage) -> None:
    """Asking for "some plots", or to "analyse it", asks for the default plots."""
    named = any(claim.field == "histograms" for claim in passage.claims)
    cut = any(claim.field in ("cuts", "luminosity_ifb") for claim in passage.claims)
    for term in passage.unclaimed("default_plots", "plot", "analysis", "distribution"):
        # "Show me the cross section" asks for no plot.
        shows = passage.quote([term]).lower() in _SHOWING
        if term.kind == "default_plots" or not (named or shows or (cut and term.kind == "analysis")):
            passage.claim([term], "default_plots", True)
        passage.absorb([term], "histograms")
