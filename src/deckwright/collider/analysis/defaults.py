"""What a physicist would not spell out: which plots suit a final state, and their bins."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deckwright.collider.analysis.plan import Histogram
from deckwright.collider.observables import Cut, Level, Observable, Pick
from deckwright.resources import catalog

_MOST_PLOTS = 6
_MOST_BINS = 50
# Lighter particles than this set no scale and make no peak that a plot should be built around.
_HEAVY_GEV = 10
# The order in which kinds earn a plot. `pdg` stands for any particle without a kind of its own.
_INTEREST = ["pdg", "top", "higgs", "z", "w", "lepton", "electron", "muon", "tau", "photon", "bjet", "jet"]


def histogram(
    observable: Observable,
    sqrt_s_gev: float,
    final_state: Mapping[int, float],
    *,
    cuts: Sequence[Cut] = (),
    lepton_beams: bool = False,
) -> Histogram:
    """Bins for an observable. `final_state` has the mass of each particle of the process, by PDG number.

    `cuts`, the generator's and the analysis's, move the range to where the events are. With `lepton_beams`
    each collision has all of √s.
    """
    rule = catalog("collider/observables")["binning"][observable.variable]
    if "range" in rule:
        (low, high), bins = rule["range"], rule["bins"]
    else:
        # A little past the limit, as a 2 → 2 process at a lepton collider sits right on it.
        limit = 1.02 * rule["limit"] * sqrt_s_gev
        low, high = 0.0, limit if lepton_beams else rule["reach"] * _scale(final_state, cuts)
        if observable.variable == "mass":
            low, high = _mass_range(observable.picks, final_state, high)
        for cut in cuts:
            if cut.variable == observable.variable and _kinds(cut) == _kinds(observable):
                low, high = _window(cut, observable, low, high)
        high = min(high, limit)
        low, high, bins = _round_bins(low if low < high else 0, high)
    return Histogram(variable=observable.variable, objects=observable.objects, bins=bins, low=low, high=high)


def observables(particles: Sequence[int], level: Level) -> list[Observable]:
    """A handful of plots for the final legs of a process, given by their signed PDG numbers."""
    kinds = [_kind(number) for number in particles]
    if level != "parton":
        seen_as = catalog("collider/observables")["seen_as"]
        decays = [seen for kind in dict.fromkeys(map(_family, kinds)) for seen in seen_as.get(kind, [])]
        kinds = [kind for kind in kinds if _family(kind) not in seen_as] + decays
    if "lepton" in kinds or {"electron", "muon"} <= set(kinds):
        kinds = ["lepton" if kind in ("electron", "muon") else kind for kind in kinds]
    visible = sorted(
        dict.fromkeys(kind for kind in kinds if kind != "met"),
        key=lambda kind: _INTEREST.index(_family(kind)),
    )
    plots = [_of("met")] * ("met" in kinds)
    plots += [_of("pt", f"{kind}[1]") for kind in visible[:3]]
    plots += list(_pair_masses(visible, kinds, particles))[:1]
    if level != "parton":
        plots += [_of("count", "jet"), *[_of("count", "bjet")] * ("bjet" in kinds)]
        plots += [_of("pt", "jet[1]")] * ("jet" not in visible[:3])
    for kind in visible[:1]:
        # A lone particle has no pT at parton level, so no η either.
        if level == "parton" and len(particles) == 1:
            return [_of(variable, f"{kind}[1]") for variable in ("rapidity", "energy", "mass")]
        # No rank: where two legs tie in pT, the first in MadGraph's file favours one direction.
        plots.append(_of("eta", kind))
    return plots[:_MOST_PLOTS]


def _of(variable: Any, *objects: str) -> Observable:
    return Observable(variable=variable, objects=list(objects))


def _family(kind: str) -> str:
    return "pdg" if kind.startswith("pdg") else kind


def _kind(number: int) -> str:
    """The narrowest kind that holds a particle, or `met` for an invisible one."""
    known = catalog("collider/observables")
    if abs(number) in known["invisible"]:
        return "met"
    holders = [kind for kind in known["objects"] if number in Pick(kind).pdg_ids]
    return min(holders, key=lambda kind: len(Pick(kind).pdg_ids), default=f"pdg{abs(number)}")


def _pair_masses(visible: list[str], kinds: list[str], particles: Sequence[int]) -> Iterator[Observable]:
    """Two of a kind, by their charges where the process has both; else the two that there are."""
    for kind in visible:
        if kinds.count(kind) < 2:
            continue
        positive, negative = (set(Pick(kind, sign).pdg_ids) & set(particles) for sign in "+-")
        charged = "ids" not in catalog("collider/observables")["objects"].get(kind, {})
        opposite = charged and positive and negative
        yield _of("mass", *([f"{kind}+[1]", f"{kind}-[1]"] if opposite else [f"{kind}[1]", f"{kind}[2]"]))
    if len(particles) == len(visible) == len(kinds) == 2:
        yield _of("mass", *(f"{kind}[1]" for kind in visible))


def _kinds(observable: Observable) -> set[str]:
    return {"lepton" if pick.kind in ("electron", "muon") else pick.kind for pick in observable.picks}


def _scale(final_state: Mapping[int, float], cuts: Sequence[Cut]) -> float:
    """The energy that is typical of the process: its heaviest particle, or its hardest cut."""
    binning = catalog("collider/observables")["binning"]
    # A cut on a sum over two objects, whose limit is all of √s, asks half as much of each.
    floors = [cut.min * 0.6 / binning[cut.variable]["limit"] for cut in cuts if cut.min and cut.unit]
    return float(max([binning["least_scale_gev"], *map(abs, final_state.values()), *floors]))


def _mass_range(picks: list[Pick], final_state: Mapping[int, float], reach: float) -> tuple[float, float]:
    heavy = {number: abs(mass) for number, mass in final_state.items() if abs(mass) > _HEAVY_GEV}
    threshold = sum(max(heavy.get(number, 0) for number in Pick(pick.kind).pdg_ids) for pick in picks)
    if len(picks) == 1:
        return (0.8 * threshold, 1.2 * threshold) if threshold else (0, reach / 5)
    if threshold:
        return 0.9 * threshold, max(3.5 * threshold, reach)
    # A lone neutral resonance is what a pair of leptons or photons comes from.
    if len(picks) == 2 and len(heavy) == 1 and all(pick.kind not in ("jet", "bjet") for pick in picks):
        ((number, mass),) = heavy.items()
        if abs(number) != 24:
            return 0.6 * mass, 1.4 * mass
    return 0, reach * len(picks) / 2


def _window(cut: Cut, observable: Observable, low: float, high: float) -> tuple[float, float]:
    """Narrow a range to a cut on the same quantity."""
    same = cut.objects == observable.objects or not any(pick.rank for pick in cut.picks)
    if not same or len(cut.objects) != len(observable.objects) or cut.min == cut.max:
        return low, high
    low = low if cut.min is None else max(cut.min, 0)
    return low, max(high, 1.5 * low) if cut.max is None or cut.max <= 0 else cut.max


def _round_bins(low: float, high: float) -> tuple[float, float, int]:
    """Bins of a round width that cover the range."""
    least = (high - low) / _MOST_BINS
    decade = 10.0 ** math.floor(math.log10(least))
    width = next(step * decade for step in (1, 2, 2.5, 5, 10) if step * decade >= least * (1 - 1e-9))
    first, last = math.floor(low / width + 1e-9), math.ceil(high / width - 1e-9)
    return float(f"{first * width:.12g}"), float(f"{last * width:.12g}"), last - first
