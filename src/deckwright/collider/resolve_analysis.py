"""The cuts and plots of a request, once its processes are known."""

from typing import Any

from deckwright.collider import generator_cuts
from deckwright.collider.analysis import defaults
from deckwright.collider.observables import Cut, Observable, ranked
from deckwright.collider.theory import Theory
from deckwright.request.ledger import Ledger
from deckwright.request.passage import Claim
from deckwright.request.questions import Objections
from deckwright.study.domain import Origin

Fields = dict[str, tuple[Any, Origin]]


def fields(ledger: Ledger, theory: Theory, objections: Objections) -> Fields:
    found: Fields = {}
    in_generator, in_analysis = _split_cuts(ledger, theory, objections)
    if in_generator:
        found["cuts"] = [cut.model_dump() for cut in in_generator], "user"
        placed = filter(None, (generator_cuts.place(cut, theory) for cut in in_generator))
        if not ledger.claims_on("cut_decays") and any(cut.on_decay_products for cut in placed):
            found["cut_decays"] = True, "derived"

    analysis: Fields = {
        field: (ledger.value(field), "user")
        for field in ("luminosity_ifb", "jet_radius")
        if ledger.claims_on(field)
    }
    if in_analysis:
        analysis["cuts"] = [cut.model_dump() for cut in in_analysis], "user"
    if "jet_radius" in analysis and theory.spec.level != "hadron":
        text = (
            "A jet radius applies only to Pythia8 events without Delphes, whose card sets its own. Ignore it?"
        )
        objections.ask(text, quote := ledger.quote("jet_radius"), [f'ignore "{quote}"'])
    histograms = [_histogram(claim, theory, objections) for claim in ledger.claims_on("histograms")]
    backend = ledger.value("backend")
    if ledger.value("default_plots") or (backend == "madanalysis" and not histograms):
        legs = [leg.particles[0].pdg for leg in theory.final_states[0]]
        chosen = [_binned(each, theory) for each in defaults.observables(legs, theory.spec.level)]
        named = [(each["variable"], each["objects"]) for each in histograms]
        histograms += [each for each in chosen if (each["variable"], each["objects"]) not in named]
    if histograms:
        analysis["histograms"] = histograms, "user" if ledger.claims_on("histograms") else "derived"
    if analysis and backend:
        analysis["backend"] = backend, "user"
    if analysis and ledger.value("analysis") is False:
        declined = ledger.quote("analysis")
        text = f'The request says "{declined}", but also asks for something that needs the analysis. Which holds?'
        objections.ask(text, declined, [f'ignore "{declined}"'])
    return found | {f"analysis.{field}": entry for field, entry in analysis.items()}


def _split_cuts(ledger: Ledger, theory: Theory, objections: Objections) -> tuple[list[Cut], list[Cut]]:
    """A cut goes to the generator if MadGraph can apply exactly that cut, unless the words place it."""
    windows: dict[str, dict[str, Any]] = {}
    for claim in ledger.claims_on("cuts"):
        windows.setdefault(repr([claim.value[key] for key in ("variable", "objects", "level")]), {}).update(
            claim.value
        )
    in_generator, in_analysis = [], []
    for window in windows.values():
        level = window.pop("level")
        cut = Cut.model_validate(window)
        if level == "generator" or (not level and generator_cuts.place(cut, theory)):
            in_generator.append(cut)
            continue
        if len(cut.objects) > 1:
            cut = cut.model_copy(update={"objects": [str(pick) for pick in ranked(cut.picks)]})
        if not level:
            objections.note(
                f"MadGraph cannot apply {cut.condition}, so the analysis does: see the cut flow, not the total cross section."
            )
        in_analysis.append(cut)
    return in_generator, in_analysis


def _binned(observable: Observable, theory: Theory) -> dict[str, Any]:
    return defaults.histogram(observable, theory.spec.beams.sqrt_s, theory.masses).model_dump()


def _histogram(claim: Claim, theory: Theory, objections: Objections) -> dict[str, Any]:
    stated = dict(claim.value)
    width = stated.pop("width", None)
    histogram = _binned(Observable(variable=stated["variable"], objects=stated["objects"]), theory) | stated
    if width and width > 0:
        bins = (histogram["high"] - histogram["low"]) / width
        histogram["bins"] = max(round(bins), 1)
        if "high" not in stated:
            histogram["high"] = histogram["low"] + histogram["bins"] * width
        elif (
            abs(bins - histogram["bins"]) > 1e-6 or stated.get("bins", histogram["bins"]) != histogram["bins"]
        ):
            objections.ask(
                f"Bins of {width:g} GeV do not fit that range. How should it be binned?", claim.quote
            )
    return histogram
