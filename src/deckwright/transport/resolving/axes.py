"""The axes of an observable, with the bins and ranges that a request gives them."""

from math import ceil, log10
from typing import Any

from deckwright.request.questions import Objections
from deckwright.resources import catalog
from deckwright.transport.spec import SPATIAL

_OWN_AXIS = {"pulse_height": "energy", "let_spectrum": "let"}
# How near the axis "on the axis" is, where the request does not say.
_ON_AXIS_CM = 1.0


def resolve(
    facts: dict[str, Any], quantity: str, radiates: bool, on_a_plane: bool, quote: str, objections: Objections
) -> dict[str, Any]:
    """The observable's `by`, and its energy window if it has one."""
    if facts.get("by_distance") and not (radiates or on_a_plane or "depth" in facts.get("axes", [])):
        facts = facts | {"axes": ["depth" if name == "radius" else name for name in facts.get("axes", [])]}
    axes: dict[str, dict[str, Any]] = {
        name: {"along": name} for name in _names(facts, quantity, radiates, on_a_plane)
    }
    found: dict[str, Any] = {}
    thermal = {
        "along": "energy",
        "low": None,
        "high": catalog("transport/vocabulary")["thermal"]["below_mev"],
    }
    for stated in [
        *([thermal] if facts.get("thermal") else []),
        *facts.get("ranges", []),
        *facts.get("binning", []),
    ]:
        along, settings = stated["along"], {k: v for k, v in stated.items() if k != "along" and v is not None}
        meant = [
            axis
            for name, axis in axes.items()
            if along in (None, name) or name in {"space": SPATIAL, "across": ("x", "y")}.get(along, ())
        ]
        if along == "radius" and not meant and settings.keys() == {"high"}:
            found["within_cm"] = stated["high"]
        elif along == "energy" and not meant and "energy_range_mev" not in found:
            found["energy_range_mev"] = [stated["low"] or 0, stated["high"]]
        elif not meant or not _apply(meant, settings):
            objections.ask(
                f'Which bins and range hold for "{quote}"? Give them once for each axis, by name.', quote
            )
    stepped = any(stated["along"] == "space" for stated in facts.get("binning", []))
    if stepped and on_a_plane and not facts.keys() & {"axes", "profile", "map"}:
        objections.ask(f'"{quote}" is wanted on one plane. What is it that goes in steps?', quote)
    for axis in axes.values():
        _count_decades(axis, quote, objections)
    if len(axes) > 2:
        objections.ask(f'"{quote}" can have two axes at most. Which of {", ".join(axes)}?', quote)
    if facts.get("on_axis") and "within_cm" not in facts | found and not (radiates or "radius" in axes):
        found["within_cm"] = _ON_AXIS_CM
        objections.note(
            f'"On the axis" is within {_ON_AXIS_CM:g} cm of it. Or say "within 5 mm of the axis".'
        )
    return found | ({"by": list(axes.values())} if axes else {})


def _names(facts: dict[str, Any], quantity: str, radiates: bool, on_a_plane: bool) -> list[str]:
    names = [name for name in facts.get("axes", []) if name != "region"]
    binned = [stated["along"] for stated in facts.get("binning", [])]
    ranged = [stated["along"] for stated in facts.get("ranges", []) if stated["along"] != "energy"]
    if own := _OWN_AXIS.get(quantity):
        names = [name for name in names if name != "energy"] + [own]
    elif facts.get("spectrum"):
        names.append("energy")
    names += [name for name in (*binned, *(() if names else ranged)) if name in (*SPATIAL, "energy")]
    spatial = [name for name in dict.fromkeys(names) if name in SPATIAL]
    if facts.get("map") and len(set(names)) < 2:
        across = ["x", "y"] if on_a_plane else ["x", "depth"]
        names = [*names, "depth"] if spatial and spatial != ["depth"] else [*across, *names]
    elif not spatial and ((facts.get("profile") and not names) or "space" in (*binned, *ranged)):
        names.append("x" if on_a_plane else "radius" if radiates else "depth")
    elif not names and binned:
        names.append(
            "energy"
            if any(stated.get("scale") == "log" for stated in facts["binning"])
            else "radius"
            if radiates
            else "depth"
        )
    return list(dict.fromkeys(names))


def _apply(axes: list[dict[str, Any]], settings: dict[str, Any]) -> bool:
    """One size or count serves every axis of a map; "50 x 100" gives each its own."""
    for name, value in settings.items():
        each = value if isinstance(value, list) else [value] * len(axes)
        if len(each) != len(axes) or (
            len(axes) > 1 and name in ("low", "high") and any(axis["along"] == "depth" for axis in axes)
        ):
            return False
        for axis, one in zip(axes, each, strict=True):
            if axis.setdefault(name, one) != one:
                return False
    return True


def _count_decades(axis: dict[str, Any], quote: str, objections: Objections) -> None:
    if not (per_decade := axis.pop("per_decade", None)):
        return
    if axis.get("low", 0) > 0 and axis.get("high", 0) > axis["low"]:
        axis |= {"scale": "log", "bins": ceil(round(per_decade * log10(axis["high"] / axis["low"]), 6))}
    else:
        objections.ask(
            "Bins per decade need a range. From which energy to which?", quote, ["from 1 keV to 20 MeV"]
        )
