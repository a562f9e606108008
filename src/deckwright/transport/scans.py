"""What is particular to a scan of transport runs: the names of its axes, its figures and its overlays."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from deckwright.report.scans import evenly
from deckwright.request.sweeps import Sweep
from deckwright.study.domain import Figure, Run
from deckwright.study.paths import Study
from deckwright.study.scan import column
from deckwright.study.status import verified
from deckwright.transport import results

_MOST_MAPPED = 6  # points


def axis_title(
    spec: dict[str, Any], main: str, fields: list[str], factor: float, sweep: Sweep
) -> tuple[str, str]:
    if main.startswith("edits."):
        return _edited_title(spec["edits"][int(main.split(".")[1])], sweep)
    if sweep.term_kinds:
        return "source" if main == "source.named" else sweep.kind, ""
    if main == "source.energy_mev":
        return column(main), "MeV/u" if spec["source"]["per_nucleon"] else sweep.unit
    if main.endswith("radius_cm") and factor == 0.5:
        return column(main).replace("radius", "diameter"), sweep.unit
    # These values are not the field's, so they do not take its name.
    if factor != 1 or sweep.kind == "mass_thickness":
        return f"scanned_{sweep.kind}", sweep.unit
    return "size_cm" if sweep.kind == "length" and fields[1:] else column(main), sweep.unit


def _edited_title(edit: dict[str, Any], sweep: Sweep) -> tuple[str, str]:
    what = edit["detail"] if edit["what"] == "keyword" else edit["what"]
    what = edit["axis"] if what == "position" and edit.get("axis") in ("x", "y", "z") else what
    words = [what, {"plus": "change", "times": "factor"}.get(edit["how"], ""), sweep.unit.lower()]
    unit = "MeV/u" if edit.get("per_nucleon") and sweep.unit == "MeV" else sweep.unit
    return "_".join(re.findall(r"[a-z0-9]+", " ".join(words))), unit


def figures(study: Study, point: str) -> list[Figure]:
    found = verified(study, point)["figures"]
    return [Figure(*(each[key] for key in Figure._fields)) for each in found]


def overlay(runs: Sequence[Run], folder: Path) -> list[Path]:
    """Maps cannot be laid over each other, so a few points show their own."""
    drawn = results.overlay(runs, folder)
    of_one_scan = len({run.study for run in runs}) == 1
    for study, name, spec, _ in evenly(runs, _MOST_MAPPED) if of_one_scan else ():
        if maps := tuple(f"{at}_" for at, each in enumerate(spec.observables, 1) if len(each.by) == 2):
            with tempfile.TemporaryDirectory(dir=folder) as own:
                plots = [
                    path for path in results.plot(study, spec, name, Path(own)) if path.name.startswith(maps)
                ]
                drawn += [path.replace(folder / f"{name}_{path.name}") for path in plots]
    return drawn
