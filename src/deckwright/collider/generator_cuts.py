"""Cuts as MadGraph's run card states them. It has a fixed menu, and ignores a cut that matches nothing."""

from collections.abc import Mapping
from typing import NamedTuple

from deckwright.collider.model import LIGHT_PARTONS
from deckwright.collider.observables import Cut, Pick
from deckwright.collider.theory import Leg, Theory
from deckwright.resources import catalog

Setting = float | dict[int, float]
_HEAVY_GEV = 20  # MadGraph's classes leave out anything heavier


class Placed(NamedTuple):
    settings: Mapping[str, Setting]
    on_decay_products: bool


def place(cut: Cut, theory: Theory) -> Placed | None:
    """The run-card settings that mean exactly this cut, if there are any."""
    card = catalog("collider/run_card")
    if cut.variable == "met":
        return (
            Placed(_bounds(cut, card["cuts"]["met"][""]), False) if _only_neutrinos_escape(theory) else None
        )
    picks = cut.picks
    matched = [[leg for leg in legs if any(_is(leg, pick) for pick in picks)] for legs in theory.final_states]
    if not (
        picks and any(_all_present(picks, legs) for legs in matched) and _means_every_one(picks, matched)
    ):
        return None
    on_decay_products = any(leg.from_decay for legs in matched for leg in legs)
    classes = [_class_of(pick, theory) for pick in picks]
    if all(classes):
        keys = card["cuts"].get(cut.variable, {}).get("".join(sorted(map(str, classes))))
        # The card's lepton-pair mass covers only pairs of one flavour, and W decays make others.
        if not keys or (keys[0] == "mmll" and _has_neutrinos(theory)):
            return None
        return Placed(_bounds(cut, keys), on_decay_products)
    ids = {number for legs in matched for leg in legs for number in leg.ids}
    keys = card["heavy_cuts"].get(cut.variable)
    heavy = all(theory.mass(leg.particles[0]) > _HEAVY_GEV for legs in matched for leg in legs)
    if not (keys and heavy and len(ids) == 1 and len(picks) == (2 if cut.variable == "mass" else 1)):
        return None
    bounds = _bounds(cut, keys)
    return (
        Placed({key: {min(ids): value} for key, value in bounds.items()}, on_decay_products)
        if all(bounds)
        else None
    )


def defaults(theory: Theory) -> dict[str, float]:
    """MadGraph's default cuts that act on something in these processes."""
    card = catalog("collider/run_card")
    acting: dict[str, float] = {}
    for legs in theory.final_states:
        cuttable = [leg for leg in legs if theory.spec.cut_decays or not leg.from_decay]
        counts = {
            name: sum(bool(leg.ids & ids) for leg in cuttable) for name, ids in _class_ids(theory).items()
        }
        for table in card["cuts"].values():
            for classes, keys in table.items():
                if all(counts[name] >= classes.count(name) for name in classes):
                    acting |= {
                        key: float(card["default_cuts"][key]) for key in keys if key in card["default_cuts"]
                    }
    return acting


def settings(theory: Theory) -> dict[str, Setting]:
    """What has to be set: the spec's cuts, and the lifting of default ones."""
    lifted = {} if theory.spec.default_cuts else defaults(theory)
    stated: dict[str, Setting] = {}
    for placed in filter(None, (place(cut, theory) for cut in theory.spec.cuts)):
        for key, value in placed.settings.items():
            # Two cuts on one key both hold, so the tighter one counts.
            tighter = max if "_min_" in key or ((cut := as_cut(key, 0)) and cut.min is not None) else min
            earlier = stated.get(key, value)
            if isinstance(earlier, dict) and isinstance(value, dict):
                stated[key] = earlier | {
                    pdg: tighter(new, earlier.get(pdg, new)) for pdg, new in value.items()
                }
            elif isinstance(earlier, float) and isinstance(value, float):
                stated[key] = tighter(earlier, value)
    return {key: -1.0 if key.startswith("eta") else 0.0 for key in lifted} | stated


def as_cut(key: str, value: float) -> Cut | None:
    """The meaning of a run-card setting, or None if the key is no cut."""
    card = catalog("collider/run_card")
    for variable, table in card["cuts"].items():
        for classes, keys in table.items():
            if key in keys:
                objects = [card["classes"][name]["object"] for name in classes]
                return Cut.model_validate(
                    {"variable": variable, "objects": objects, ("min", "max")[keys.index(key)]: value}
                )
    return None


def _bounds(cut: Cut, keys: list[str]) -> dict[str, float]:
    return {key: value for key, value in zip(keys, (cut.min, cut.max), strict=True) if value is not None}


def _ids(pick: Pick) -> set[int]:
    card = catalog("collider/run_card")["classes"]
    return next(
        (set(entry["ids"]) for entry in card.values() if entry["object"] == pick.kind),
        set(map(abs, pick.pdg_ids)),
    )


def _is(leg: Leg, pick: Pick) -> bool:
    return bool(leg.ids & _ids(pick))


def _all_present(picks: list[Pick], legs: list[Leg]) -> bool:
    return len(legs) >= len(picks) and all(any(_is(leg, pick) for leg in legs) for pick in picks)


def _means_every_one(picks: list[Pick], matched: list[list[Leg]]) -> bool:
    """The card cannot single out the leading jet or one charge, unless that is all there is."""
    return not any(pick.rank or pick.charge for pick in picks) or (
        all(len(legs) == len(picks) for legs in matched)
        and all(pick.rank in (None, *range(1, len(picks) + 1)) for pick in picks)
        and (len(picks) == 2 or not picks[0].charge)
    )


def has_b_in_jets(theory: Theory) -> bool:
    """Whether b quarks come in from the beams, or share a label with light partons."""
    incoming = [leg for chain in theory.spec.chains for leg in theory.legs(chain.initial)]
    outgoing = [leg for legs in theory.final_states for leg in legs if leg.ids & LIGHT_PARTONS]
    return any(5 in leg.ids for leg in incoming + outgoing)


def _class_ids(theory: Theory) -> dict[str, set[int]]:
    ids = {name: set(entry["ids"]) for name, entry in catalog("collider/run_card")["classes"].items()}
    return ids | {"j": ids["j"] | {5}, "b": set()} if has_b_in_jets(theory) else ids


def _class_of(pick: Pick, theory: Theory) -> str | None:
    """A cut on muons is the card's cut on leptons only if muons are the only leptons there are."""
    for name, ids in _class_ids(theory).items():
        present = {number for legs in theory.final_states for leg in legs for number in leg.ids & ids}
        if present and (present <= _ids(pick) or (name == "j" and pick.kind == "jet")):
            return name
    return None


def _has_neutrinos(theory: Theory) -> bool:
    neutrinos = set(catalog("collider/run_card")["neutrinos"])
    return any(leg.ids & neutrinos for legs in theory.final_states for leg in legs)


def _only_neutrinos_escape(theory: Theory) -> bool:
    """The card's missing energy adds up neutrinos alone, and passes every event that has none."""
    card = catalog("collider/run_card")
    light = {number for entry in card["classes"].values() for number in entry["ids"]} | set(card["neutrinos"])
    return all(
        any(leg.ids & set(card["neutrinos"]) for leg in legs) and all(leg.ids <= light for leg in legs)
        for legs in theory.final_states
    )
