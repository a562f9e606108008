"""What a physics model offers: particles, parameters and coupling orders."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

from deckwright.collider.slha import Address
from deckwright.resources import catalog

HGG = "sm+hgg_plugin"
LAST_SM_PDG = 25
LIGHT_PARTONS = {1, 2, 3, 4, 21}
STRONG_COUPLING = ("sminputs", (3,))


class Particle(NamedTuple):
    pdg: int
    charge: int  # in thirds of the proton's
    mass: str  # names of parameters
    width: str


class Parameter(NamedTuple):
    block: str
    indices: tuple[int, ...]
    value: float

    @property
    def address(self) -> Address:
        return self.block, self.indices


@dataclass(frozen=True)
class Model:
    name: str
    particles: Mapping[str, Particle]  # antiparticles too
    parameters: Mapping[str, Parameter]  # those of the parameter card
    derived: Mapping[str, list[str]]  # masses that the model computes, and from which parameters
    orders: list[str]
    restricted: bool = True

    @classmethod
    def build(cls, name: str, data: Mapping[str, Any], restricted: bool = True) -> "Model":
        """From the layout of `catalog/collider/models.yaml`."""
        particles = {}
        for label, (anti, pdg, charge, mass, width) in data["particles"].items():
            particles[anti] = Particle(-pdg, -charge, mass, width)
            particles[label] = Particle(pdg, charge, mass, width)
        parameters = {
            key: Parameter(block, tuple(indices), float(value))
            for key, (block, indices, value) in data["parameters"].items()
        }
        return cls(name, particles, parameters, data["derived"], data["orders"], restricted)

    @cached_property
    def locked(self) -> dict[str, str | None]:
        """Parameters that a restriction takes out of the card: fixed (None), or tied to another one.

        MadGraph fixes those that are 0 or 1, and merges those of one block that are equal in size.
        """
        locked: dict[str, str | None] = {}
        first: dict[tuple[str, float], str] = {}
        for name, (block, _, value) in self.parameters.items() if self.restricted else ():
            if value in (0, 1):
                locked[name] = None
            elif block != "decay" and first.setdefault((block, abs(value)), name) != name:
                locked[name] = first[block, abs(value)]
        return locked

    @cached_property
    def multiparticles(self) -> dict[str, list[str]]:
        """MadGraph's own. A massless b quark is part of the proton and of a jet."""
        groups = dict(catalog("collider/models")["multiparticles"])
        if (bottom := self.particles.get("b")) and (bottom.mass == "ZERO" or bottom.mass in self.locked):
            groups |= {label: [*groups[label], "b", "b~"] for label in ("p", "j")}
        return {label: members for label, members in groups.items() if set(members) <= set(self.particles)}

    def parameter_named(self, word: str) -> str | None:
        """MadGraph ignores the case of a parameter's name."""
        return next(
            (name for name in [*self.parameters, *self.derived] if name.lower() == word.lower()), None
        )

    def parameter_at(self, block: str, *indices: int) -> str | None:
        return next(
            (name for name, entry in self.parameters.items() if entry.address == (block, indices)), None
        )

    def label(self, pdg: int) -> str | None:
        return next((label for label, particle in self.particles.items() if particle.pdg == pdg), None)


def shipped_names() -> list[str]:
    models = catalog("collider/models")["models"]
    return ["sm", HGG, "MSSM_SLHA2", *(f"sm-{name}" for name in models["sm"]["restrictions"])]


@cache
def shipped(name: str) -> Model:
    """One of `shipped_names()`."""
    models = catalog("collider/models")["models"]
    name_and_restriction, _, plugin = name.partition("+")
    base, _, restriction = name_and_restriction.partition("-")
    data = dict(models[base])
    values = data["restrictions"][restriction] if restriction else {}
    data["parameters"] = {
        key: [*entry[:2], values.get(key, entry[2])] for key, entry in data["parameters"].items()
    }
    for key, addition in models[plugin].items() if plugin else ():
        data[key] = data[key] + addition if isinstance(addition, list) else data[key] | addition
    return Model.build(name, data)
