"""A collider spec as people read it, at approval and in the report."""

from collections.abc import Iterator

from deckwright.collider.analysis.plan import Analysis
from deckwright.collider.spec import Scale, Spec
from deckwright.study.domain import Row

_DYNAMIC = {
    "default": "MadGraph's dynamical scale",
    "transverse_energy": "the total transverse energy",
    "ht": "HT",
    "half_ht": "HT/2",
    "sqrt_shat": "√ŝ",
}


def describe(spec: Spec) -> list[Row]:
    energies = " on ".join(f"{energy:g}" for energy in spec.beams.energies_gev)
    split = spec.events > spec.shard_events
    rows = [
        Row("processes", "Process", "\n".join(spec.processes)),
        *(
            Row(f"multiparticles.{label}", "Define", f"{label} = {' '.join(members)}")
            for label, members in spec.multiparticles.items()
        ),
        Row("model", "Model", spec.model),
        Row("param_card", "Parameter card", spec.param_card or ""),
        *(
            Row(f"parameters.{name}", "Parameter", f"{name} = {value}")
            for name, value in spec.parameters.items()
        ),
        Row("beams.particles", "Beams", " ".join(spec.beams.particles)),
        Row("beams.energies_gev", "Energy", f"√s = {spec.beams.written} ({energies} GeV)"),
        Row("events", "Events", f"{spec.events:,}"),
        Row("seed", "Seed", str(spec.seed)),
        Row("cuts", "Generator cuts", "\n".join(cut.condition for cut in spec.cuts)),
        Row("default_cuts", "Default cuts", "" if spec.default_cuts else "off"),
        Row("cut_decays", "Cut decay products", "yes" if spec.cut_decays else ""),
        Row("scale", "Scale", _scale(spec.scale)),
        Row("pythia", "Shower", "Pythia8" if spec.pythia else "none (parton level)"),
        Row("delphes", "Detector", f"Delphes, {spec.delphes} card" if spec.delphes else "none"),
        Row("stream", "Streaming", "" if spec.stream is None else "on" if spec.stream else "off"),
        Row("shard_events", "Events a shard", f"{spec.shard_events:,} at most" if split else ""),
        *(_analysis(spec.analysis) if spec.analysis else ()),
        Row("output", "Output name", spec.output),
    ]
    return [row for row in rows if row.text]


def _scale(scale: Scale) -> str:
    dynamic = _DYNAMIC[scale.dynamic] + (f" × {scale.factor:g}" if scale.factor != 1 else "")
    mu_r, mu_f = (
        f"{fixed:g} GeV" if fixed else dynamic
        for fixed in (scale.renormalisation_gev, scale.factorisation_gev)
    )
    return mu_r if mu_r == mu_f else f"μR: {mu_r}; μF: {mu_f}"


def _analysis(analysis: Analysis) -> Iterator[Row]:
    yield Row(
        "analysis.backend", "Analysis", "MadAnalysis 5" if analysis.backend == "madanalysis" else "built in"
    )
    yield Row("analysis.cuts", "Analysis cuts", "\n".join(cut.condition for cut in analysis.cuts))
    lines = (
        f"{each.label}: {each.bins} bins, {each.low:g} to {each.high:g} {each.unit}".strip()
        + (", log scale" if each.log_y else "")
        for each in analysis.histograms
    )
    yield Row("analysis.histograms", "Histograms", "\n".join(lines))
    yield Row(
        "analysis.luminosity_ifb",
        "Luminosity",
        f"{analysis.luminosity_ifb:g} fb⁻¹" if analysis.luminosity_ifb else "",
    )
