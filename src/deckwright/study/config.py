"""Settings. `config/config.yaml` lists them with their defaults; a working folder may override any."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt, ValidationError

from deckwright.errors import UsageError
from deckwright.llm.profiles import NONE, SHIPPED, Profile, with_shipped
from deckwright.resources import CONFIG_FILE
from deckwright.schema import Strict, complaints
from deckwright.study import files
from deckwright.study.bench_config import Bench, Weights
from deckwright.study.environments import Environment
from deckwright.study.paths import Name

_Place = Annotated[Path, AfterValidator(lambda path: path.expanduser())] | None


class Limits(Strict):
    request_bytes: PositiveInt = 20_000
    points: PositiveInt = 500
    events: PositiveInt = 1_000_000
    histories: PositiveInt = 1_000_000_000
    deck_bytes: PositiveInt = 100_000_000
    include_depth: PositiveInt = 8
    tally_bins: PositiveInt = 10_000_000


class TrialLimits(Strict):
    histories: int = Field(default=1000, ge=100)  # a deck that states no number has 100
    seconds: float = Field(default=60, gt=0)


class Engines(Strict):
    madgraph: _Place = None
    pythia: _Place = None
    delphes: _Place = None
    madanalysis: _Place = None
    phits: _Place = None
    geant4: _Place = None


class Config(Strict):
    format: Literal[1] = 1
    # Snakemake reads `--config study=2024` as a number.
    study: Annotated[Name, BeforeValidator(str)] | None = None
    approve: bool = False
    confine_paths: bool = False
    default_events: PositiveInt = 10_000
    default_histories: PositiveInt = 10_000
    diagram_check: Literal["before_approval", "first_job"] = "before_approval"
    timeout_minutes: float = Field(default=720, gt=0)
    local_seconds: float = Field(default=10, ge=0)
    limits: Limits = Limits()
    trial: TrialLimits = TrialLimits()
    score: Weights = Weights()
    bench: Bench = Bench()
    engines: Engines = Engines()
    compose: bool = False
    trial_runs: bool = False
    manual: _Place = None
    llm: str = NONE
    llm_profiles: Annotated[dict[str, Profile], BeforeValidator(with_shipped)] = SHIPPED

    def profile(self, name: str | None = None) -> Profile | None:
        """The language model of this name, else the default one."""
        if (name := self.llm if name is None else name) != NONE and name not in self.llm_profiles:
            raise UsageError(
                f"There is no language-model profile '{name}'. Choose from {NONE}, "
                f"{', '.join(self.llm_profiles)}, or add it to llm_profiles in {CONFIG_FILE}."
            )
        return self.llm_profiles.get(name)

    def environment(self, engine: str) -> Environment:
        return Environment(engine, getattr(self.engines, engine))


def load(folder: Path, overrides: dict[str, Any] | None = None) -> Config:
    """The defaults, then the working folder's file, then `--config`."""
    path = folder / CONFIG_FILE
    document = files.read_yaml(path) if path.is_file() else {}
    for key, value in (overrides or {}).items():
        both_nested = isinstance(value, dict) and isinstance(document.get(key), dict)
        document[key] = document[key] | value if both_nested else value
    try:
        # A section whose lines are all commented out is empty, not wrong.
        config = Config.model_validate(
            {k: v for k, v in document.items() if v is not None or k not in Config.model_fields}
        )
    except ValidationError as error:
        raise UsageError(f"Bad config ({path} or --config): {'; '.join(complaints(error))}") from error
    places = {name: place and folder.absolute() / place for name, place in config.engines}
    profiles = {name: profile.within(folder.absolute()) for name, profile in config.llm_profiles.items()}
    config.profile()  # a misspelt default is an error before any job starts
    manual = config.manual and folder.absolute() / config.manual
    placed = {"engines": Engines(**places), "llm_profiles": profiles, "manual": manual}
    # As a job would be handed it: a default of 120 becomes 120.0, which has another digest.
    return Config.model_validate_json(config.model_copy(update=placed).model_dump_json())
