"""What is particular to a scan of collider runs: the names of its axes, its figures and its overlays."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from deckwright.collider.analysis.tables import Distribution
from deckwright.collider.results import analysed
from deckwright.report.scans import MOST_CURVES, evenly
from deckwright.request.sweeps import Sweep
from deckwright.study.domain import Figure, Run
from deckwright.study.paths import Study
from deckwright.study.plan import Plan
from deckwright.study.scan import column, get
from deckwright.study.status import verified


def axis_title(
    spec: dict[str, Any], main: str, fields: list[str], factor: float, sweep: Sweep
) -> tuple[str, str]:
    owner, _, last = main.rpartition(".")
    if owner == "beams.energies_gev":
        which = "sqrt_s" if factor != 1 else "beam_energy" if fields[1:] else f"beam{int(last) + 1}_energy"
        return f"{which}_gev", sweep.unit
    if owner == "processes":
        return "process", ""
    if last in ("min", "max"):
        return f"{get(spec, owner)['variable']}_{last}{'_gev' if sweep.unit else ''}", sweep.unit
    if owner == "scale":
        return "scale_gev" if fields[1:] else f"scale_{last}", sweep.unit
    return column(main), sweep.unit


def figures(study: Study, point: str) -> list[Figure]:
    results = verified(study, point)
    total = results["cross_section_pb"], results["cross_section_error_pb"]
    found = [Figure("cross_section_pb", "Cross section", *total, "pb")]
    if "analyse" in Plan.of_point(study, point).points[0].stages:
        for row in analysed(study, point).cut_flow[1:][-1:]:
            # A cut flow's error is that of the efficiency alone, which is 0 where every event passes.
            selected = row.cross_section_pb, math.hypot(row.cross_section_error_pb, row.efficiency * total[1])
            found.append(Figure("selected_pb", "Cross section after the analysis cuts", *selected, "pb"))
    return found


def overlay(runs: Sequence[Run], folder: Path) -> list[Path]:
    """Each histogram with a line for each point. They are densities, since bins may differ."""
    from deckwright.report.scan_plots import colours, is_wide, picture

    shown = evenly([run for run in runs if run.spec.analysis], MOST_CURVES)
    panels: dict[str, dict[str, Distribution]] = {}
    logarithmic = set()
    for study, point, spec, legend in shown:
        for result, wanted in zip(analysed(study, point).histograms, spec.analysis.histograms, strict=True):
            panels.setdefault(result.name, {})[legend] = result
            logarithmic |= {result.name} if wanted.log_y else set()
    if len({run.study for run in runs}) > 1:
        panels = {
            name: lines
            for name, lines in panels.items()
            if len(lines) > 1 and len({(each.label, each.unit) for each in lines.values()}) == 1
        }
    for name, lines in panels.items():
        with picture(folder / f"overlay_{name}.png") as plot:
            peaks = []
            for (legend, result), colour in zip(lines.items(), colours(len(lines)), strict=True):
                densities = [value / (result.edges[1] - result.edges[0]) for value in result.values]
                plot.stairs(densities, result.edges, color=colour, label=legend, linewidth=1.4)
                peaks += [max(densities)] if max(densities) > 0 else []
            if peaks and (name in logarithmic or is_wide(peaks)):
                plot.set_yscale("log")
            plot.set_xlabel(f"{result.label} [{result.unit}]" if result.unit else result.label)
            plot.set_ylabel(f"Differential cross section [pb{result.unit and '/'}{result.unit}]")
            some = f"{len(shown)} of {len(runs)} points" if len(shown) < len(runs) else None
            plot.legend(title=some, fontsize=9, loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    return [folder / f"overlay_{name}.png" for name in panels]
