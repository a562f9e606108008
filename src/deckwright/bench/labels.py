"""Whether a ready plan means what its label says, however either is spelt."""

import json
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any

from pydantic import ValidationError

from deckwright.collider import spec as collider
from deckwright.collider.observables import Cut, Observable
from deckwright.collider.process import Process
from deckwright.phits import meaning
from deckwright.request.questions import Objections
from deckwright.schema import complaints
from deckwright.study.config import Config
from deckwright.study.plan import Plan
from deckwright.transport import decks
from deckwright.transport import spec as transport
from deckwright.transport.spec import VACUUM

Document = dict[str, Any]
_SETTINGS = ("output", "seed", "events", "histories", "engine")
_LEPTONS = {"l+": ["e+", "mu+"], "l-": ["e-", "mu-"], "vl": ["ve", "vm", "vt"], "vl~": ["ve~", "vm~", "vt~"]}
_FLAVOURS = {"e": "electron", "mu": "muon"}
_PARTONS = {"p~": ["p"]}  # the beams tell them apart


def differences(label: Document, axes: Sequence[Sequence[float | str]], plan: Plan) -> list[str]:
    if plan.domain != ("collider" if "processes" in label else "transport"):
        return [f"domain: {plan.domain}"]
    whole, first = plan.spec or {}, plan.spec_of(plan.points[0])
    if label.get("analysis") == {} and plan.origin("analysis.histograms") == "derived":  # the default plots
        first = first | {"analysis": first["analysis"] | {"histograms": []}}
    # Settings that the label leaves out may have any default, but must not be taken from the text.
    stated = {key: whole[key] for key in _SETTINGS if key in whole and plan.origin(key) in ("user", "model")}
    expected = {key: label[key] for key in _SETTINGS if key in label}
    filled = {key: first[key] for key in _SETTINGS if key in first}
    found = stated | {key: whole[key] for key in expected}
    expected["scan"] = _grid(axes)
    found["scan"] = _grid(axis.points for axis in (plan.scan.axes if plan.scan else []))
    try:
        if plan.domain == "transport":
            return _unequal(found, expected) + _between_decks(first, label | filled)
        return _unequal(found | _collider(first, label), expected | _collider(label | filled, label))
    except ValidationError as error:
        return [f"the label is no spec: {'; '.join(complaints(error))}"]


def _unequal(found: Document, expected: Document) -> list[str]:
    pairs = ((key, found.get(key), expected.get(key)) for key in expected | found)
    return [f"{key}: {_beside(a, b)}, not {_beside(b, a)}" for key, a, b in pairs if a != b]


def _beside(value: Any, other: Any) -> Any:
    """Of two lists, only what the other lacks."""
    both = isinstance(value, list) and isinstance(other, list)
    return [each for each in value if each not in other] if both else value


def _rounded(value: Any) -> Any:
    return json.loads(json.dumps(value), parse_float=lambda text: float(f"{float(text):.5g}"))


def _grid(axes: Iterable[Sequence[float | str]]) -> list[Any]:
    """Names have many spellings, so only their number counts; the first is compared in the spec."""
    return sorted(
        [len(axis)] if isinstance(axis[0], str) else sorted(_rounded([*map(float, axis)])) for axis in axes
    )


def _collider(document: Document, label: Document) -> Document:
    wished = (label.get("analysis") or {}).get("histograms", [])
    analysis = document.get("analysis") or {}
    histograms = analysis.get("histograms", [])
    spec = collider.Spec.model_validate(document | {"analysis": analysis | {"histograms": []}})
    assert spec.analysis
    groups = _LEPTONS | _PARTONS | spec.multiparticles
    channels = {each for chain in spec.chains for each in _channels(chain, groups)}
    flavours = _flavours(channels, spec.pythia)
    # Bins and ranges count where the label gives them.
    binning = {_observable(each, flavours): each.keys() - {"variable", "objects"} for each in wished}
    names = [_observable(each, flavours) for each in histograms]
    found = spec.model_dump(mode="json", exclude={*_SETTINGS, "multiparticles", "cut_decays", "scan"})
    found |= {
        "processes": sorted(channels),
        "beams": sorted(zip(spec.beams.particles, spec.beams.energies_gev, strict=True)),
        "parameters": {name.lower(): value for name, value in spec.parameters.items()},
        "cuts": _bounds([*spec.cuts, *spec.analysis.cuts], flavours),
        "analysis": spec.analysis.model_dump(exclude={"cuts", "histograms"}),
        "histograms": sorted(
            [name, *((key, each[key]) for key in sorted(binning.get(name, ())))]
            for name, each in zip(names, histograms, strict=True)
        ),
    }
    return dict(_rounded(found))


def _channels(process: Process, groups: dict[str, list[str]]) -> set[str]:
    """Each final state that it stands for, with the particles in order."""
    limits = (process.required, process.excluded, process.not_on_shell, process.not_s_channel, process.orders)
    found = set()
    sides = (
        product(*(groups.get(each, [each]) for each in side)) for side in (process.initial, process.final)
    )
    for initial, final in product(*sides):
        decays = [
            sorted(each for each in _channels(decay, groups) if each.split()[0] in final)
            for decay in process.decays
        ]
        step = " ".join(
            [*sorted(initial), ">", *sorted(final), *(f"{sorted(each)}" for each in limits if each)]
        )
        found |= {
            "".join([step, *sorted(f", ({decay})" for decay in chosen)])
            for chosen in product(*filter(None, decays))
        }
    return found


def _flavours(channels: set[str], showered: bool) -> list[str]:
    """What `lepton` can stand for. Without a shower, that is only what the process makes."""
    made = {word.strip("(),+-") for each in channels for word in each.partition(">")[2].split()}
    if showered or "ta" in made:  # a generator cut on leptons holds for taus too
        return [*_FLAVOURS.values()]
    return [kind for name, kind in _FLAVOURS.items() if name in made]


def _observable(document: Document, flavours: Sequence[str]) -> str:
    """A pair is the same whether its members are told apart by charge or by rank."""
    observable = Observable(variable=document["variable"], objects=document.get("objects", []))
    alone = {"lepton": flavours[0]} if len(flavours) == 1 else {}
    picks = [pick._replace(kind=alone.get(pick.kind, pick.kind)) for pick in observable.picks]
    paired = len(picks) > 1 and all((pick.rank or 1) <= len(picks) for pick in picks)
    return f"{observable.variable}({', '.join(sorted(pick.kind if paired else str(pick) for pick in picks))})"


def _bounds(cuts: list[Cut], flavours: Sequence[str]) -> list[str]:
    return sorted(
        {
            f"{_observable(cut.model_dump(), flavours)} {sign} {bound:.5g}"
            for cut in cuts
            for sign, bound in ((">=", cut.min), ("<=", cut.max))
            if bound is not None and (cut.variable, sign, bound) != ("count", ">=", 0)
        }
    )


def _transport(document: Document) -> transport.Spec:
    """Nothing comes back out of a vacuum, so a current that leaves the last body is a forward one."""
    spec = transport.Spec.model_validate(_rounded(document) | {"scan": None})

    def leaves(each: transport.Observable) -> bool:
        last = not each.bodies or spec.bodies[-1].name in each.bodies
        return last and (each.face, each.direction, spec.surroundings.name) == ("exit", "forward", VACUUM)

    plain = [
        each.model_copy(update={"direction": None}) if leaves(each) else each for each in spec.observables
    ]
    # Several particles give a curve each, in one tally or in several.
    apart = [
        each.model_copy(update={"particles": alone})
        for each in plain
        for alone in [[name] for name in each.particles] or [each.particles]
    ]
    return spec.model_copy(update={"observables": apart})


def _between_decks(found: Document, expected: Document) -> list[str]:
    """Many specs give the same simulation, so their decks are compared."""
    objections = Objections()
    ours, theirs = (decks.checked(_transport(each), Config(), objections) for each in (found, expected))
    if not (ours and theirs):
        said = [each.text for each in objections.questions] + [each.text for each in objections.reasons]
        return [f"the label gives no deck: {text}" for text in said]
    return [
        f"from the label to the plan, {each}"
        for each in meaning.differences(theirs, ours)
        if each.name != "file"
    ]
