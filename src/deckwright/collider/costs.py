"""Rough estimates of each stage's time and disk, for the approval and for a cluster's limits."""

from deckwright.collider.spec import Spec
from deckwright.resources import catalog
from deckwright.study.domain import Cost

_ANALYSIS_START_SECONDS = {"builtin": 2, "madanalysis": 15}


def of(kind: str, events: int) -> Cost:
    start, seconds, size = catalog("collider/costs")["stages"][kind]
    return Cost(start + seconds * events, size * events)


def madgraph(spec: Spec, events: int) -> Cost:
    table, simplest = catalog("collider/costs"), of("madgraph", events)
    growth = sum(
        table["per_leg"] ** max(len(chain.final) - 2, 0) * table["per_decay"] ** (len([*chain.steps()]) - 1)
        for chain in spec.chains
    )
    return simplest._replace(seconds=simplest.seconds * growth)


def stream(events: int, bulky_branches: list[str]) -> Cost:
    slim, sizes = of("stream", events), catalog("collider/costs")["branch_bytes"]
    return Cost(slim.seconds, slim.bytes + events * sum(sizes[name] for name in bulky_branches), threads=2)


def analyse(spec: Spec, backend: str, events: int) -> Cost:
    return Cost(_ANALYSIS_START_SECONDS[backend] + events * catalog("collider/costs")["analyse"][spec.level])


def verify(spec: Spec, keeps_hepmc: bool) -> Cost:
    return Cost(1 + spec.events * catalog("collider/costs")["verify"]["hadron" if keeps_hepmc else "parton"])
