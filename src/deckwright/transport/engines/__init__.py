"""Running an approved deck on the engine that its plan names."""

from pathlib import Path
from typing import Any

from deckwright.resources import ROOT
from deckwright.study import files, programs
from deckwright.study.config import Config
from deckwright.study.domain import Engine
from deckwright.transport.engines.installation import find

STAGE = "transport"
ENGINE_FILE = "engine.json"
TITLES = {"phits": "PHITS", "geant4": "Geant4"}
_GEANT4_SOURCES = (
    Path(__file__).parents[1] / "geant4",
    ROOT / "catalog" / "transport" / "geant4.yaml",
    ROOT / "catalog" / "transport" / "geant4_tallies.yaml",
    ROOT / "catalog" / "transport" / "dose_coefficients.yaml",
)


def chosen(engine: str | None, config: Config) -> str:
    """Left open, it is PHITS where that is installed."""
    return engine or ("phits" if find(config) else "geant4")


def identity(engine: str, config: Config) -> Any:
    """Changes whenever the same deck could give other numbers."""
    if engine == "phits":
        installation = find(config)
        return installation and installation.identity
    environment = config.environment("geant4")
    # Our own environment is named after its pinned recipe, before and after it is installed.
    version = _geant4(config).version if environment.own else None
    return [environment.identity, version, files.digest_files(*_GEANT4_SOURCES)]


def machine(config: Config) -> Any:
    return [identity(engine, config) for engine in TITLES]


def survey(config: Config) -> list[Engine]:
    return [_phits(config), _geant4(config)]


def _phits(config: Config) -> Engine:
    if installation := find(config):
        return Engine("phits", "ready", installation.version, str(installation.program))
    if configured := config.engines.phits:
        return Engine("phits", "broken: there is no phits.sh or executable", "", str(configured), True)
    return Engine("phits", "not installed (optional; needs a licence)")


def _geant4(config: Config) -> Engine:
    from deckwright.transport.geant4 import driver

    environment = config.environment("geant4")
    return Engine.of(environment, driver.program(environment), driver.version)


def install_geant4(log: Path, config: Config) -> None:
    from deckwright.transport.geant4 import build

    environment = config.environment("geant4").ensure()
    with programs.scratch(log, config.timeout_minutes) as runner:
        build.compiled(environment, runner)
