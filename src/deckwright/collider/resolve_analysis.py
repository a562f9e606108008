"""The cuts and plots of a request, once its processes are known."""

from collections.abc import Callable
from functools import partial
from typing import Any

from deckwright.collider import cut_checks, generator_cuts
from deckwright.collider.analysis import defaults
from deckwright.collider.analysis.plan import Histogram
from deckwright.collider.model import LAST_SM_PDG
from deckwright.collider.observables import Cut, Observable, Pick, ranked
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
    binned = partial(
        defaults.histogram,
        sqrt_s_gev=theory.spec.beams.sqrt_s,
        final_state=theory.masses,
        cuts=in_generator + in_analysis,
        lepton_beams=not theory.spec.beams.hadronic,
    )
    claims = [_with_visible_z(claim, theory, objections) for claim in ledger.claims_on("histograms")]
    histograms = [_histogram(claim, binned, objections) for claim in claims]
    backend = ledger.value("backend")
    if ledger.value("default_plots") or (backend == "madanalysis" and not histograms):
        legs = [leg.particles[0].pdg for leg in theory.final_states[0]]
        chosen = [binned(each).model_dump() for each in defaults.observables(legs, theory.spec.level)]
        named = [(each["variable"], each["objects"]) for each in histograms]
        histograms += [each for each in chosen if (each["variable"], each["objects"]) not in named]
    if histograms:
        analysis["histograms"] = histograms, "user" if ledger.claims_on("histograms") else "derived"
    if analysis and theory.spec.ufo and (unseen := _escaping(theory)):
        analysis["invisible"] = unseen, "derived"
    if analysis and backend:
        analysis["backend"] = backend, "user"
    if analysis and ledger.value("analysis") is False:
        declined = ledger.quote("analysis")
        text = (
            f'The request says "{declined}", but also asks for something that needs the analysis. '
            "Which holds?"
        )
        objections.ask(text, declined, [f'ignore "{declined}"'])
    return found | {f"analysis.{field}": entry for field, entry in analysis.items()}


def _escaping(theory: Theory) -> list[int]:
    """The new particles of a model that are neutral and stable, and so are missing energy."""
    new = (particle for particle in theory.model.particles.values() if particle.pdg > LAST_SM_PDG)
    return sorted(each.pdg for each in new if not each.charge and theory.value(each.width) == 0)


def _with_visible_z(claim: Claim, theory: Theory, objections: Objections) -> Claim:
    """In Drell-Yan, "the Z" is the lepton pair: the events hold a Z only when it happens to be on shell."""
    leptons = set(map(abs, Pick("lepton").pdg_ids))
    is_drell_yan = all(sum(leg.ids <= leptons for leg in legs) == 2 for legs in theory.final_states)
    written = any("z" in step.final for chain in theory.spec.chains for step in chain.steps())
    if claim.value["objects"] not in (["z"], ["z[1]"]) or written or not is_drell_yan:
        return claim
    objections.note("The Z is taken to be the pair of leading leptons.")
    return claim.model_copy(update={"value": claim.value | {"objects": ["lepton[1]", "lepton[2]"]}})


def _split_cuts(ledger: Ledger, theory: Theory, objections: Objections) -> tuple[list[Cut], list[Cut]]:
    """A cut goes to the generator if MadGraph can apply exactly that cut, unless the words place it."""
    windows: dict[str, dict[str, Any]] = {}
    for claim in (_with_visible_z(claim, theory, objections) for claim in ledger.claims_on("cuts")):
        windows.setdefault(repr([claim.value[key] for key in ("variable", "objects", "level")]), {}).update(
            claim.value
        )
    in_generator, in_analysis, unplaced = [], [], []
    for window in windows.values():
        level, lone = window.pop("level"), window.pop("lone", False)
        cut = Cut.model_validate(window)
        if lone and level != "analysis":
            cut = _without_rank(cut, theory)
        if level == "generator" or (not level and generator_cuts.place(cut, theory)):
            in_generator.append(cut)
            unplaced += [] if level else [cut]
            continue
        if len(cut.objects) > 1:
            cut = cut.model_copy(update={"objects": [str(pick) for pick in ranked(cut.picks)]})
        if not level:
            objections.note(
                f"MadGraph cannot apply {cut.condition}, so the analysis does: "
                "see the cut flow, not the total cross section."
            )
        in_analysis.append(cut)
    # A shower can carry a particle across a generator cut, but nobody counts on that without saying so.
    if theory.spec.pythia and (clash := cut_checks.find_clash(unplaced + in_analysis)):
        objections.ask(f"The request has {clash}, which exclude each other. Which holds?")
    return in_generator, in_analysis


def _without_rank(cut: Cut, theory: Theory) -> Cut:
    """Where the process has one jet, a generator cut on "the jet" is one on every jet."""
    if len(cut.picks) != 1:
        return cut
    ids = set(map(abs, cut.picks[0].pdg_ids))
    plain = cut.model_copy(update={"objects": [str(cut.picks[0]._replace(rank=None))]})
    alone = all(sum(bool(leg.ids & ids) for leg in legs) == 1 for legs in theory.final_states)
    return plain if alone and generator_cuts.place(plain, theory) else cut


def _histogram(
    claim: Claim, binned: Callable[[Observable], Histogram], objections: Objections
) -> dict[str, Any]:
    stated = dict(claim.value)
    width = stated.pop("width", None)
    histogram = (
        binned(Observable(variable=stated["variable"], objects=stated["objects"])).model_dump() | stated
    )
    if (
        histogram["low"] >= histogram["high"]
    ):  # one end was stated, and it lies beyond the default of the other
        histogram |= (
            {"low": min(0, 2 * stated["high"])} if "high" in stated else {"high": 3 * abs(stated["low"])}
        )
    if width:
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
