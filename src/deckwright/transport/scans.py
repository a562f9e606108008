"""What is particular to a scan of transport runs: the names of its axes."""

from typing import Any

from deckwright.request.sweeps import Sweep
from deckwright.study.scan import column


def axis_title(
    spec: dict[str, Any], main: str, fields: list[str], factor: float, sweep: Sweep
) -> tuple[str, str]:
    if sweep.term_kinds:
        return "source" if main == "source.named" else sweep.kind, ""
    if main == "source.energy_mev":
        return column(main), "MeV/u" if spec["source"]["per_nucleon"] else sweep.unit
    if main.endswith("radius_cm") and factor == 0.5:
        return column(main).replace("radius", "diameter"), sweep.unit
    if factor != 1:  # the values are not the field's, so they do not take its name
        return f"scanned_{sweep.kind}", sweep.unit
    return "size_cm" if sweep.kind == "length" and fields[1:] else column(main), sweep.unit
