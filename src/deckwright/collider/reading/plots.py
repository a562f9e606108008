"""Histograms, and the other things that ask for an analysis."""

from typing import Any

from deckwright.collider.reading import measurements
from deckwright.collider.reading.measurements import Measured
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term


def read(passage: Passage) -> None:
    _read_settings(passage)
    for match in passage.find("(<size (number|energy)> ~bins | ~bins ~(of|equals) ~<after (number|energy)>)"):
        size = match["size"] if "size" in match else match["after"]
        passage.fuse(match.terms, "binning", {"width" if size.kind == "energy" else "bins": size.value})
    earlier: Measured | None = None
    for term in passage.unclaimed("measured"):
        if _is_wanted(passage, term):
            own: Measured = term.value
            # "The muon pT from 0 to 100 GeV and its η".
            if not own.mentions and earlier and own.variables[0] not in ("met", "ht", "mass"):
                own = Measured(own.variables, earlier.mentions)
            _read_plot(passage, term, own)
            earlier = own
    _read_leftovers(passage)


def _is_wanted(passage: Passage, term: Term) -> bool:
    before = passage.preceding(term)
    if any(word.kind == "negation" and not word.field for word in before):
        return False
    near = [*before, *passage.following(term)]
    return any(word.kind in ("plot", "distribution") and word.field != "analysis" for word in near)


def _read_plot(passage: Passage, term: Term, measured: Measured) -> None:
    found = measurements.observables(measured, leading=True)
    if not found:
        text = "Of which particles should this be plotted? Write it like: plot the dimuon mass"
        passage.ask([term], text, about="unread")
        return
    terms, options, dimensions = [term], dict[str, Any](), set()
    for word in passage.following(term):
        if word.kind == "bounds" and len(word.value.values) == 2 and not word.field:
            more = {"low": word.value.values["min"], "high": word.value.values["max"]}
            dimensions.add(word.value.dimension)
        elif word.kind in ("binning", "log"):
            more = word.value or {"log_y": True}
        elif word.kind in ("distribution", "plot", "comma", "and", "on", *passage.vocabulary.skippable):
            continue
        else:
            break
        if more.keys() & options.keys():
            break
        terms, options = [*terms, word], options | more
    dimensions |= {"energy"} if "width" in options else set()
    for observable in found:
        if dimensions - {"energy" if observable.unit else "number"}:
            needs = "is in GeV or TeV, so its range needs a unit" if observable.unit else "has no unit"
            passage.ask(terms, f"{observable.label} {needs}. Which range is meant?", about="unread")
        else:
            key = " ".join([observable.variable, *observable.objects])
            passage.claim(terms, "histograms", observable.model_dump() | options, key=key)


def _read_settings(passage: Passage) -> None:
    for term in passage.unclaimed("luminosity"):
        passage.claim([term], "luminosity_ifb", term.value)
    if not any(claim.field == "luminosity_ifb" for claim in passage.claims) and (
        words := passage.unclaimed("yields")
    ):
        passage.ask(
            words[:1], "At which integrated luminosity?", ["139 fb^-1", "3 ab^-1"], about="luminosity_ifb"
        )
    passage.absorb(passage.unclaimed("yields"), "luminosity_ifb")
    for match in passage.find("jet_radius object? jet_radius? <value number>"):
        if all(term.value.particle == "jet" for term in match.all("object")):
            passage.claim(match.terms, "jet_radius", match["value"].value)


def _read_leftovers(passage: Passage) -> None:
    """ "Make some plots" and "analyse it" ask for the default plots; so does "plot" with nothing to plot."""
    named = any(claim.field == "histograms" for claim in passage.claims)
    cut = any(claim.field in ("cuts", "luminosity_ifb") for claim in passage.claims)
    for term in passage.unclaimed("default_plots", "plot", "analysis", "distribution"):
        # "Show me the cross section" asks for no plot.
        shows = passage.quote([term]).lower() in ("show", "display")
        if term.kind == "default_plots" or not (named or shows or (cut and term.kind == "analysis")):
            passage.claim([term], "default_plots", True)
        passage.absorb([term], "histograms")
