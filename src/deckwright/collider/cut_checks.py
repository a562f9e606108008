"""Cuts that MadGraph would ignore, that nothing can pass, or without which a cross section is infinite."""

from collections.abc import Mapping
from itertools import product

from deckwright.collider import generator_cuts, poles
from deckwright.collider.observables import Cut
from deckwright.collider.theory import Theory
from deckwright.request.questions import Objections
from deckwright.resources import catalog

_SIGNED = ("eta", "rapidity", "phi")


def check(theory: Theory, objections: Objections) -> None:
    spec = theory.spec
    for cut in spec.cuts:
        _check_placement(cut, theory, objections)
    stated = generator_cuts.settings(theory)
    in_card = _as_cuts(stated)
    inherited = _as_cuts(
        {key: value for key, value in generator_cuts.defaults(theory).items() if key not in stated}
    )
    if inherited:
        objections.note(
            f"MadGraph's default cuts apply too: {'; '.join(cut.condition for cut in inherited)}."
        )
    for cut in inherited:
        if cut.variable == "pt" and cut.min and 2 * cut.min >= spec.beams.sqrt_s:
            text = (
                f"At this energy no event passes MadGraph's default cut {cut.condition}. "
                "Lift the default cuts?"
            )
            objections.ask(text, choices=["no default cuts"])
    analysed = spec.analysis.cuts if spec.analysis else []
    for cut in [*spec.cuts, *analysed]:
        _check_bounds(cut, spec.beams.sqrt_s, objections)

    # A shower moves particles across a generator cut, so only at parton level can the two levels clash.
    groups = [spec.cuts + analysed] if spec.level == "parton" else [spec.cuts, analysed]
    if clash := next(filter(None, map(find_clash, [*groups, in_card])), None):
        objections.refuse("cuts", f"Nothing can pass {clash}. Change one of the bounds.")
    elif clash := find_clash(in_card + inherited):
        text = (
            f"Nothing can pass {clash}, one of which is a default cut. "
            'State both bounds, or say "no default cuts".'
        )
        objections.refuse("cuts", text)
    for chain in spec.chains:
        if needed := poles.missing_cut(chain, theory, in_card + inherited):
            text = f"With these cuts, the cross section of '{chain}' is infinite."
            objections.refuse("cuts", f"{text} Set a lowest {needed}, or keep the default cuts.")


def _as_cuts(settings: Mapping[str, generator_cuts.Setting]) -> list[Cut]:
    acting = {key: value for key, value in settings.items() if isinstance(value, float) and value > 0}
    return [cut for key, value in acting.items() if (cut := generator_cuts.as_cut(key, value))]


def _check_placement(cut: Cut, theory: Theory, objections: Objections) -> None:
    placed = generator_cuts.place(cut, theory)
    if not placed:
        text = f"MadGraph cannot apply {cut.condition} to these processes, and would ignore it."
        objections.ask(
            f"{text} Should it be an analysis cut, or is a particle or decay missing?", cut.condition
        )
    elif placed.on_decay_products and not theory.spec.cut_decays:
        text = f"{cut.condition} concerns decay products, which MadGraph cuts only with cut_decays."
        objections.ask(f"{text} Turn that on?", cut.condition, ["cut_decays on"])


def _check_bounds(cut: Cut, sqrt_s: float, objections: Objections) -> None:
    empty = cut.max == 0 and cut.variable != "count"
    if cut.variable not in _SIGNED and (empty or min(cut.min or 0, cut.max or 0) < 0):
        objections.refuse(
            "cuts", f"{cut.label} is never negative, so {cut.condition} is a mistake. Check the sign."
        )
    share = catalog("collider/observables")["binning"][cut.variable].get("limit")
    if share and cut.min and cut.min >= share * sqrt_s:
        objections.refuse("cuts", f"No event at √s = {sqrt_s:g} GeV can pass {cut.condition}. Lower the cut.")


def find_clash(cuts: list[Cut]) -> str | None:
    """Two bounds on one quantity that leave nothing between them."""
    for lower, upper in product(cuts, repeat=2):
        same = (lower.variable, lower.objects) == (upper.variable, upper.objects)
        if not same or lower.min is None or upper.max is None:
            continue
        if lower.min > upper.max or (lower.min == upper.max and lower.variable != "count"):
            halves = (lower.model_copy(update={"max": None}), upper.model_copy(update={"min": None}))
            return " and ".join(half.condition for half in halves)
    return None
