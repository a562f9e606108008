"""Formulas that leave a charge open, as `pp → W±H` and `W → μν` do. They stand for every possible choice."""

from dataclasses import replace
from itertools import product

from deckwright.collider.model import shipped
from deckwright.collider.process import Process
from deckwright.collider.reading.composing import ANY_BEAM, charge, keeps_leptons, with_flavour
from deckwright.request.passage import Passage
from deckwright.resources import catalog

_MOST_OPEN = 6  # in one step


def spelt_out(passage: Passage, process: Process) -> list[Process]:
    """The process itself if it leaves nothing open, or if no choice is clear."""
    # A definition or the user's model may give such a label a meaning.
    defined = "multiparticles" in passage.earlier or any(
        (claim.field == "multiparticles" and claim.key in process.labels())
        or (claim.field == "model" and "/" in claim.value)
        for claim in passage.claims
    )
    return (not defined and _is_open(process) and _choices(process)) or [process]


def _options(label: str) -> list[str]:
    return list(catalog("collider/particles")["open_labels"].get(label, [label]))


def _is_open(process: Process) -> bool:
    opened = [step for step in process.steps() if any(_options(each) != [each] for each in _legs(step))]
    # In "t → W b" beside a top pair, the antitop may be meant too.
    return bool(opened) and not any(step.initial in (("t",), ("t~",)) for step in opened)


def _legs(step: Process) -> tuple[str, ...]:
    return (*step.initial, *step.required, *step.final)


def _choices(step: Process) -> list[Process]:
    if sum(len(_options(label)) > 1 for label in _legs(step)) > _MOST_OPEN:
        return []
    found: dict[object, Process] = {}
    sides = (product(*map(_options, side)) for side in (step.initial, step.required, step.final))
    for initial, required, chosen in product(*sides):
        final = with_flavour(list(chosen))
        hadronic = len(initial) == 2 and {"p", "p~", *ANY_BEAM} & set(initial)
        balanced = abs(charge(final)) <= 3 if hadronic else "j" in final or charge(final) == charge(initial)
        passes = not required or "j" in final or charge(required) == charge(final)
        if balanced and passes and keeps_leptons(final) and keeps_leptons(initial):
            ways = [[way for way in _choices(decay) if way.initial[0] in final] for decay in step.decays]
            if not all(ways) or any(len({way.initial for way in own}) < len(own) for own in ways):
                continue
            decays = tuple(way for own in ways for way in own)
            chosen_step = replace(step, initial=initial, required=required, final=final, decays=decays)
            found.setdefault((*map(frozenset, (initial, required)), *sorted(final)), chosen_step)
    return list(found.values())


def with_conjugates(processes: list[Process]) -> list[Process]:
    """ "... and its charge conjugate". One that is written out already is not added again."""
    found = {_unordered(process): process for process in processes}
    for process in map(_conjugate, processes):
        found.setdefault(_unordered(process), process)
    return list(found.values())


def _unordered(process: Process) -> object:
    return (
        tuple(sorted(process.initial)),
        tuple(sorted(process.final)),
        frozenset(map(_unordered, process.decays)),
    )


def _conjugate(step: Process) -> Process:
    model = shipped("MSSM_SLHA2")

    def opposite(label: str) -> str:
        if label in ("p", "p~"):
            return label
        if label[-1] in "+-~":
            return label[:-1] + {"+": "-", "-": "+", "~": ""}[label[-1]]
        return f"{label}~" if f"{label}~" in {*model.particles, *model.multiparticles} else label

    initial, required, final = (
        tuple(map(opposite, side)) for side in (step.initial, step.required, step.final)
    )
    return replace(
        step, initial=initial, required=required, final=final, decays=tuple(map(_conjugate, step.decays))
    )
