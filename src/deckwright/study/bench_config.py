"""The config's sections `score` and `bench`: the weights of the score, and what a grid holds."""

import math
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeFloat, model_validator

from deckwright.schema import Strict
from deckwright.study.engine_names import EngineName
from deckwright.study.paths import Name

Track = Literal["edit", "repair", "reproduce"]
Method = Literal["alone", "manual", "catalog", "loop", "agent", "typed", "native", "unchecked"]
_Name = Annotated[Name, BeforeValidator(str)]  # YAML reads 2024 as a number


class _Shares(Strict):
    @model_validator(mode="after")
    def _whole(self) -> Self:
        if not math.isclose(total := sum(share for _, share in self), 1):
            raise ValueError(f"the weights add up to {total:g}. Make them add up to 1")
        return self


class Composite(_Shares):
    ex: NonNegativeFloat
    pf: NonNegativeFloat

    def of(self, ex: int, pf: float) -> float:
        # Rounded, so that a score which is exactly at the threshold is not put below it.
        return round(self.ex * ex + self.pf * pf, 12)


class Fidelity(_Shares):
    shape: NonNegativeFloat
    integral: NonNegativeFloat
    peak: NonNegativeFloat


class Weights(Strict):
    solved: float = Field(default=0.95, gt=0, le=1)
    edit: Composite = Composite(ex=0.2, pf=0.8)
    repair: Composite = Composite(ex=0.3, pf=0.7)
    reproduce: Composite = Composite(ex=0.5, pf=0.5)
    many_from: int = Field(default=10, ge=2)
    many_bins: Fidelity = Fidelity(shape=0.5, integral=0.3, peak=0.2)
    few_bins: Fidelity = Fidelity(shape=0.3, integral=0.5, peak=0.2)
    one_bin: Fidelity = Fidelity(shape=0, integral=1, peak=0)

    def for_bins(self, count: int) -> Fidelity:
        return self.many_bins if count >= self.many_from else self.few_bins if count > 1 else self.one_bin


class Bench(Strict):
    name: _Name = "grid"
    tasks: Path | None = None
    requests: Path | None = None
    tracks: list[Track | Literal["requests"]] = Field(default=["edit", "repair", "reproduce"], min_length=1)
    only: list[str] = []
    methods: list[Method] = Field(default=["typed"], min_length=1)
    models: list[_Name] = Field(default=["none"], min_length=1)
    agents: dict[_Name, Annotated[list[str], Field(min_length=1)]] = {}
    repeats: int = Field(default=1, ge=1, le=100)
    engine: EngineName | None = None
    run_seconds: float = Field(default=600, gt=0)
    agent_seconds: float = Field(default=1800, gt=0)
