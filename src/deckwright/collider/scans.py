"""What is particular to a scan of collider runs: the names of its axes."""

from typing import Any

from deckwright.request.sweeps import Sweep
from deckwright.study.scan import column, get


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
