"""A spec's processes seen through its model: which particles its labels stand for, and their masses."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

from deckwright.collider import ufo
from deckwright.collider.model import Model, Particle, shipped, shipped_names
from deckwright.collider.process import Process
from deckwright.collider.slha import Card
from deckwright.collider.spec import Spec
from deckwright.errors import RefusedError, UsageError
from deckwright.resources import catalog
from deckwright.schema import did_you_mean
from deckwright.study import files
from deckwright.study.domain import Planning

LARGEST_CARD_BYTES = 5_000_000
_MOST_ENDINGS = 32  # of one chain; it bounds the cost of the checks


class Leg(NamedTuple):
    """A particle at the end of a decay chain."""

    particles: list[Particle]
    from_decay: bool

    @property
    def ids(self) -> set[int]:
        return {abs(particle.pdg) for particle in self.particles}


@dataclass(frozen=True)
class Theory:
    spec: Spec
    model: Model
    card: Card | None = None

    @cached_property
    def multiparticles(self) -> dict[str, list[str]]:
        """Each label with its particles; one definition may use those before it."""
        groups = dict(self.model.multiparticles)
        for label, members in self.spec.multiparticles.items():
            groups[label] = list(
                dict.fromkeys(each for member in members for each in groups.get(member, [member]))
            )
        return groups

    def members(self, label: str) -> list[Particle]:
        names = self.multiparticles.get("p" if label == "p~" else label, [label])
        return [self.model.particles[name] for name in names if name in self.model.particles]

    def legs(self, labels: tuple[str, ...]) -> list[Leg]:
        """One side of the hard process, before any decay."""
        return [Leg(self.members(label), False) for label in labels]

    def value(self, name: str) -> float | None:
        """A parameter as the run will have it, if that is known beforehand."""
        name = self.model.locked.get(name) or name
        if not (parameter := self.model.parameters.get(name)):
            return 0.0 if name == "ZERO" else None
        from_card = (
            self.card.values.get(parameter.address) if self.card and name not in self.model.locked else None
        )
        value = self.spec.parameters.get(name, parameter.value if from_card is None else from_card)
        return None if value == "auto" else abs(value)

    def mass(self, particle: Particle) -> float:
        value = self.value(particle.mass)
        return (
            catalog("collider/models")["usual_masses"].get(abs(particle.pdg), 0.0) if value is None else value
        )

    def lightest(self, labels: tuple[str, ...]) -> float:
        return sum(min(map(self.mass, self.members(label))) for label in labels)

    def decays_of(self, step: Process, label: str) -> list[Process]:
        members = set(self.members(label))
        return [decay for decay in step.decays if members & set(self.members(decay.initial[0]))]

    def branches(self, step: Process) -> list[tuple[str, list[Process]]]:
        """Each final particle with its decays. As in MadGraph, n decays of n copies go one to each."""
        found = []
        for index, label in enumerate(step.final):
            decays = self.decays_of(step, label)
            one_each = len(decays) == step.final.count(label)
            found.append((label, [decays[step.final[:index].count(label)]] if one_each else decays))
        return found

    def endings(self, step: Process, from_decay: bool = False) -> list[list[Leg]]:
        """The final states in which a chain can end."""
        options = [
            [ending for decay in decays for ending in self.endings(decay, True)]
            or [[Leg(self.members(label), from_decay)]]
            for label, decays in self.branches(step)
        ]
        return [
            [leg for legs in choice for leg in legs] for choice in islice(product(*options), _MOST_ENDINGS)
        ]

    @cached_property
    def final_states(self) -> list[list[Leg]]:
        return [ending for chain in self.spec.chains for ending in self.endings(chain)]

    @cached_property
    def masses(self) -> dict[int, float]:
        """Of every particle produced on the way, by PDG number."""
        labels = [
            label
            for chain in self.spec.chains
            for step in chain.steps()
            for label in step.final + step.required
        ]
        return {particle.pdg: self.mass(particle) for label in labels for particle in self.members(label)}


def load_model(name: str, planning: Planning) -> Model:
    if "/" in name:
        folder = planning.locate(name)
        planning.sources.append(folder / "particles.py")
        planning.sources += ufo.model_files(folder)
        return ufo.read_model(folder)
    if name not in shipped_names():
        raise RefusedError(
            "other_model",
            f"There is no shipped model '{name}'. {did_you_mean(name, shipped_names())} They are "
            f"{', '.join(shipped_names())}. "
            "For your own, give the path of its UFO folder, such as ./my_model.",
        )
    return shipped(name)


def read_card(written: str, planning: Planning) -> str:
    """The text of a user's parameter card or detector card."""
    path = planning.locate(written)
    if path.is_file() and path.stat().st_size > LARGEST_CARD_BYTES:
        raise RefusedError(
            "limit", f"{path} is larger than {LARGEST_CARD_BYTES // 10**6} MB, so it is not a card."
        )
    planning.sources.append(path)
    if not path.is_file():
        raise RefusedError("missing_file", f"There is no file {path}. Check the path.")
    try:
        return files.read_text(path)
    except UsageError as error:
        raise RefusedError("bad_card", str(error)) from error


def load(spec: Spec, planning: Planning) -> Theory:
    model = load_model(spec.model, planning)
    try:
        return Theory(
            spec, model, Card.parse(read_card(spec.param_card, planning)) if spec.param_card else None
        )
    except ValueError as error:
        raise RefusedError("bad_card", f"{spec.param_card} is not an SLHA card: {error}") from error
