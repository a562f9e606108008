"""One result said twice: "How many come back? I'm after the backward current at the entrance face"."""

import re
from typing import Any

from deckwright.request.questions import UNREAD, Objections
from deckwright.transport.resolving.wishes import Wish

Scored = tuple[Wish, dict[str, Any]]

_DOSES = {"dose", "ambient_dose", "effective_dose"}
_FLOWS = {"surface_current", "surface_flux", "fluence", "uncollided_fluence", "production", "track_length"}
_FAMILIES = (_FLOWS, _DOSES, {"dose", "energy_deposit", "pulse_height"})
_PLACE = ("face", "distance_cm", "depth_cm", "bodies")


def sharpen(wishes: list[Wish]) -> None:
    """The "dose" or "spectrum" of a question is of the kind that is ordered for the same place."""
    for loose in (wish for wish in wishes if wish.facts.get("wonders")):
        for order in (wish for wish in wishes if _may_repeat(loose, wish) and not wish.facts.get("wonders")):
            dose = loose.quantity == "some_dose" and order.quantity in _DOSES
            spectra = loose.facts.get("spectrum") and _is_spectral(order) and not loose.quantity
            unplaced = all(site.is_open for site in loose.sites)
            if (dose or spectra) and order.quantity and (unplaced or _spots(loose) == _spots(order)):
                loose.facts["quantity"], loose.sites = order.quantity, order.sites


def merge(found: list[Scored], primary: str | None, objections: Objections) -> list[Scored]:
    """A loose mention joins the order that says the same. If that only may be so, it is asked about."""
    found = [each for each in found if not any(_announces(*each, *other) for other in found)]
    kept = list(found)
    for entry in found:
        loose, spec = entry
        others = [
            (wish, other)
            for wish, other in kept
            if _may_repeat(loose, wish) and (_is_loose(loose, spec) or _restates(wish, loose))
        ]
        same = [other for _, other in others if _says_the_same(loose, spec, other, primary)]
        for other in same:
            other.update({name: spec[name] for name in spec.keys() - other.keys() - {"density"}})
        for wish, other in others:
            # The count that was asked for stays one, unless the order has a unit of its own.
            if other in same and "density" in spec and not {"area", "volume"} & _measures(wish):
                other.setdefault("density", spec["density"])
        orders = [
            wish
            for wish, other in others
            if wish.facts.get("statement") != loose.facts.get("statement")
            and not wish.facts.get("wonders")
            and _may_answer(spec, other)
        ]
        if same:
            kept = [each for each in kept if each is not entry]
        elif orders and loose.facts.get("wonders") and "total" not in loose.facts:
            question = loose.facts["wonders"]
            text = f'Is "{question}" a result of its own, or does "{orders[0].quote}" answer it?'
            choices = [f'replace "{question}" with "also {question}"', f'ignore "{question}"']
            objections.ask(text, question, choices, UNREAD)
    return kept


def _announces(wish: Wish, spec: dict[str, Any], other: Wish, fuller: dict[str, Any]) -> bool:
    """Whether another mention has the same result in more detail: "the depth dose", then "in 1 mm bins"."""
    if wish is other or spec == fuller or other.facts.get("adds") or wish.passage != other.passage:
        return False
    agrees = all(fuller.get(name) == value for name, value in spec.items() if name != "by")
    if _has_axes_of(fuller, spec) and fuller.keys() - spec.keys() <= {"per", "density", "resolution"}:
        return agrees
    # "I need the dose from 12 MeV electrons in water. Make it a depth dose."
    opens = wish.facts.get("opens") or (wish.facts.get("early") and not other.facts.get("early"))
    leads = opens and wish.facts["sentence"] < other.facts.get("sentence", 0)
    bare = not spec.get("by") and not wish.facts.keys() & {"total", "axes"}
    return bool(agrees and leads and bare and fuller.keys() - spec.keys() <= {"by", "within_cm", "per"})


def _has_axes_of(fuller: dict[str, Any], spec: dict[str, Any]) -> bool:
    """Whether it has the same axes, perhaps in more detail."""
    axes, full_axes = spec.get("by", []), fuller.get("by", [])
    return len(axes) == len(full_axes) and all(
        one.items() <= full.items() for one, full in zip(axes, full_axes, strict=True)
    )


def _measures(wish: Wish) -> set[str]:
    return set(wish.facts.get("measures", []))


def _spots(wish: Wish) -> list[tuple[Any, ...]]:
    return [
        (site.face, site.distance_cm, site.depth_cm, [] if site.face else site.bodies) for site in wish.sites
    ]


def _is_spectral(wish: Wish) -> bool:
    return bool(wish.facts.get("spectrum")) or "energy" in wish.facts.get("axes", [])


def _is_loose(wish: Wish, spec: dict[str, Any]) -> bool:
    counts = spec.get("density") is False and "by" not in spec
    in_passing = wish.facts.get("wonders") or wish.facts.get("told")
    return bool(in_passing or counts) and not wish.facts.keys() & {"binning", "variants"}


def _restates(wish: Wish, earlier: Wish) -> bool:
    return bool(wish.facts.get("restates")) and wish.facts["sentence"] == earlier.facts["sentence"] + 1


def _may_repeat(loose: Wish, other: Wish) -> bool:
    """Not where the wording sets them side by side, with "also" or in one list."""
    if loose is other or loose.passage != other.passage:
        return False
    glossed = loose.facts.get("density") is False and not (
        loose.facts.get("joined") or other.facts.get("joined")
    )
    one_list = loose.facts.get("statement") == other.facts.get("statement") and not glossed
    return not (one_list or loose.facts.get("further") or other.facts.get("further"))


def _says_the_same(loose: Wish, spec: dict[str, Any], order: dict[str, Any], primary: str | None) -> bool:
    axes, ordered = spec.get("by", []), order.get("by", [])
    same_axes = _has_axes_of(order, spec)
    # "How is the dose distributed?" names no axis.
    shaped = loose.facts.get("profile") or re.search(r"(?i)\blooks? like", loose.facts.get("wonders", ""))
    any_axes = bool(shaped and ordered and not loose.facts.keys() & {"axes", "ranges", "spectrum"})
    placed = [spec.get(name) == order.get(name) for name in _PLACE]
    agrees = all(
        order.get(name, value) == value for name, value in spec.items() if name not in ("by", "density")
    )
    # A bare "how many" is about the source's particles, and a bare dose is that of all.
    particles = "particles" in spec or order.get("particles") in (None, [primary]) or _is_spectral(loose)
    # "What is the neutron dose? Score the dose" may want the whole beside the part.
    narrower = "particles" in spec.keys() - order.keys() and spec["quantity"] not in _FLOWS
    narrower |= "energy_range_mev" in order.keys() - spec.keys() and not axes
    unplaced = all(site.is_open for site in loose.sites) and "total" not in loose.facts
    return (same_axes or any_axes) and (all(placed) or unplaced) and agrees and particles and not narrower


def _may_answer(spec: dict[str, Any], order: dict[str, Any]) -> bool:
    if any(spec[name] != order[name] for name in spec.keys() & order.keys() & {*_PLACE, "direction"}):
        return False
    if "particles" in spec.keys() & order.keys() and not {*spec["particles"]} & {*order["particles"]}:
        return False
    quantities = {spec["quantity"], order["quantity"]}
    gets_through = spec["quantity"] in _FLOWS and "face" in spec and order["quantity"] in _DOSES - {"dose"}
    return len(quantities) == 1 or gets_through or any(quantities <= family for family in _FAMILIES)
