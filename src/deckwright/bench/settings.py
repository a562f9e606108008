"""What a grid holds. Config has it under `bench`, so this module stays light."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from deckwright.bench.weights import Track
from deckwright.schema import Strict
from deckwright.study.paths import Name

Method = Literal["alone", "manual", "catalog", "loop", "agent", "typed", "native", "unchecked"]
_Name = Annotated[Name, BeforeValidator(str)]  # YAML reads 2024 as a number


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
    engine: Literal["phits", "geant4"] | None = None
    run_seconds: float = Field(default=600, gt=0)
    agent_seconds: float = Field(default=1800, gt=0)
