"""Processes that would count the same events twice. MadGraph adds them without a word."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import TypeVar

from deckwright.collider.model import LIGHT_PARTONS
from deckwright.collider.process import Process
from deckwright.collider.theory import Leg, Theory
from deckwright.request.questions import Objections

T = TypeVar("T")


def check(theory: Theory, objections: Objections) -> None:
    for one, other in combinations(theory.spec.chains, 2):
        if _same_diagrams(one, other, theory):
            text = f"'{one}' and '{other}' overlap, so their common part would be counted twice."
            objections.refuse("overlap", f"{text} Keep one of them.")
        elif not _differ_by_jets(one, other, theory):
            continue
        elif theory.spec.pythia:
            objections.refuse(
                "matching",
                f"Showering both '{one}' and '{other}' counts jets twice without matching, which is not "
                "supported yet. Shower one multiplicity, or stay at parton level.",
            )
        else:
            objections.note(
                "Jet multiplicities are added without matching, so the sum is no inclusive cross section."
            )


def _same_diagrams(one: Process, other: Process, theory: Theory) -> bool:
    def restrictions(step: Process) -> list[set[str]]:
        return [*map(set, (step.orders, step.required, step.excluded, step.not_on_shell, step.not_s_channel))]

    def alike(label: str, partner: str) -> bool:
        return not set(theory.members(label)).isdisjoint(theory.members(partner))

    def same_leg(first: tuple[str, list[Process]], second: tuple[str, list[Process]]) -> bool:
        # An undecayed particle includes all of its decays.
        either_whole = not (first[1] and second[1])
        return alike(first[0], second[0]) and (
            either_whole or any(_same_diagrams(a, b, theory) for a in first[1] for b in second[1])
        )

    if restrictions(one) != restrictions(other) or not _pair_up(one.initial, other.initial, alike):
        return False
    if bool(one.decays) != bool(other.decays) and len(one.final) != len(other.final):
        # `p p > e+ e-` holds `p p > z, z > e+ e-`.
        return any(_pair_up(a, b, _alike) for a in theory.endings(one) for b in theory.endings(other))
    return _pair_up(theory.branches(one), theory.branches(other), same_leg)


def _differ_by_jets(one: Process, other: Process, theory: Theory) -> bool:
    """Such processes overlap once a shower adds jets of its own."""

    def views(chain: Process) -> list[list[Leg]]:
        return [theory.legs(chain.final), *theory.endings(chain)]

    def hard(legs: list[Leg]) -> list[Leg]:
        return [leg for leg in legs if leg.from_decay or not leg.ids & LIGHT_PARTONS]

    return any(
        len(a) != len(b) and _pair_up(hard(a), hard(b), _alike) for a in views(one) for b in views(other)
    )


def _alike(one: Leg, other: Leg) -> bool:
    return not set(one.particles).isdisjoint(other.particles)


def _pair_up(these: Sequence[T], those: Sequence[T], fit: Callable[[T, T], bool]) -> bool:
    """Whether each of these has a partner of its own among those (Kuhn's matching)."""
    partners: dict[int, int] = {}

    def place(index: int, tried: set[int]) -> bool:
        for spot, candidate in enumerate(those):
            if spot not in tried and fit(these[index], candidate):
                tried.add(spot)
                if spot not in partners or place(partners[spot], tried):
                    partners[spot] = index
                    return True
        return False

    return len(these) == len(those) and all(place(index, set()) for index in range(len(these)))
