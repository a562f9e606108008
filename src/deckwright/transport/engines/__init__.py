"""Running an approved deck on the engine that its plan names."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, assert_never

from deckwright.resources import ROOT
from deckwright.study import files, programs
from deckwright.study.config import Config
from deckwright.study.domain import Engine
from deckwright.study.engine_names import TITLES, EngineName
from deckwright.transport.engines.installation import find

# Every start of the workflow loads this module, so what is slow to import waits until it is used.
if TYPE_CHECKING:
    from deckwright.phits.deck import Deck
    from deckwright.request.questions import Objections

STAGE = "transport"
ENGINE_FILE = "engine.json"
_MOST_THREADS = 64
_GEANT4_SOURCES = (
    Path(__file__).parents[1] / "geant4",
    ROOT / "catalog" / "transport" / "geant4.yaml",
    ROOT / "catalog" / "transport" / "geant4_tallies.yaml",
    ROOT / "catalog" / "transport" / "dose_coefficients.yaml",
)


def chosen(engine: EngineName | None, config: Config) -> EngineName:
    """Left open, it is PHITS where that is installed."""
    return engine or ("phits" if find(config) else "geant4")


def translate(engine: EngineName, deck: "Deck", objections: "Objections") -> Any:
    """What the engine reads in place of the deck, if anything. Objects to all that it would leave out."""
    match engine:
        case "phits":
            return None
        case "geant4":
            from deckwright.transport.geant4 import model

            return model.translate(deck, objections)
        case _:
            assert_never(engine)


def threads(engine: EngineName) -> int:
    """The most that a whole run can use."""
    match engine:
        case "phits":
            return _MOST_THREADS
        case "geant4":
            return 1
        case _:
            assert_never(engine)


def merged_from_files(engine: EngineName) -> bool:
    """Whether its shards leave tally files, which not every tally can be merged from, or raw sums."""
    match engine:
        case "phits":
            return True
        case "geant4":
            return False
        case _:
            assert_never(engine)


def identity(engine: EngineName, config: Config) -> Any:
    """Changes whenever the same deck could give other numbers."""
    match engine:
        case "phits":
            installation = find(config)
            return installation and installation.identity
        case "geant4":
            environment = config.environment("geant4")
            # Our own environment is named after its pinned recipe, before and after it is installed.
            version = _geant4(config).version if environment.own else None
            return [environment.identity, version, files.digest_files(*_GEANT4_SOURCES)]
        case _:
            assert_never(engine)


def machine(config: Config) -> Any:
    return [identity(engine, config) for engine in TITLES]


def survey(config: Config) -> list[Engine]:
    return [_state(engine, config) for engine in TITLES]


def _state(engine: EngineName, config: Config) -> Engine:
    match engine:
        case "phits":
            return _phits(config)
        case "geant4":
            return _geant4(config)
        case _:
            assert_never(engine)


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


def install(engine: EngineName, log: Path, config: Config) -> None:
    match engine:
        case "phits":
            pass  # it needs a licence, so the user installs it
        case "geant4":
            from deckwright.transport.geant4 import build

            environment = config.environment("geant4").ensure()
            with programs.scratch(log, config.timeout_minutes) as runner:
                build.compiled(environment, runner)
        case _:
            assert_never(engine)
