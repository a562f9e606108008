"""Whether the depths that a request bins fit the bodies that it describes."""

from math import isclose
from typing import Any

from deckwright.request.questions import Objections
from deckwright.transport.resolving.wishes import Wish

_ROUNDING = 1e-6


def check(values: dict[str, Any], wishes: list[Wish], objections: Objections) -> None:
    """A spec may bin the vacuum behind a body, or only a part of one. A request that does is seldom meant."""
    throughout = [wish.quote for wish in wishes if wish.facts.get("throughout")]
    for observable in values["observables"]:
        length = _length(values["bodies"], observable.get("bodies"))
        for axis in observable.get("by", []):
            if not (axis["along"] == "depth" and length and (reach := _reach(axis))):
                continue
            fits = isclose(reach, length, rel_tol=_ROUNDING)
            beyond = reach > length and "surroundings" not in values
            if not fits and (beyond or (throughout and len(wishes) == 1)):
                text = f"The bins end at {reach:g} cm depth, but the bodies at {length:g} cm. Which holds?"
                objections.ask(text, next(iter(throughout), ""), [f"depth from 0 to {length:g} cm"])


def _reach(axis: dict[str, Any]) -> float | None:
    if "high" not in axis and axis.keys() >= {"bins", "width"}:
        return float(axis.get("low", 0) + axis["bins"] * axis["width"])
    return axis.get("high")


def _length(bodies: list[dict[str, Any]], scored: list[str] | None) -> float | None:
    """Of bodies that lie in a row, with the gaps between them."""
    row = [body for body in bodies if not scored or body["name"] in scored]
    lengths = [body.get("thickness_cm", body.get("length_cm", 0)) for body in row]
    places = [body["place"] for body in row[1:]]
    names = [body["name"] for body in row]
    in_a_row = all(
        place.get("relation") == "beyond" and place.get("of") == before and place.get("to") != "centre"
        for place, before in zip(places, names, strict=False)
    )
    if not all(lengths) or not in_a_row or any(body["shape"] == "casing" for body in bodies):
        return None
    return float(sum(lengths) + sum(place.get("distance_cm", 0) for place in places))
