"""The transport domain, as the shared stages see it. See `deckwright.study.domain.Domain`."""

from typing import Any

from deckwright.phits import catalog
from deckwright.resources import compile_templates
from deckwright.study import files, specs
from deckwright.study.config import Config
from deckwright.study.domain import Draft, Planning
from deckwright.study.engine_names import TITLES
from deckwright.study.paths import Study
from deckwright.study.plan import Plan
from deckwright.transport.describe import describe
from deckwright.transport.engines import chosen
from deckwright.transport.engines import install as install_engine
from deckwright.transport.engines import survey as engines
from deckwright.transport.point import prepare
from deckwright.transport.reading import read
from deckwright.transport.resolving import resolve
from deckwright.transport.results import plot, tables
from deckwright.transport.scanned_density import check_scan
from deckwright.transport.scans import axis_title, figures, overlay
from deckwright.transport.spec import Spec
from deckwright.transport.verify import run as verify

__all__ = [
    "COUNTED",
    "SELF_TEST",
    "Spec",
    "axis_title",
    "check_scan",
    "defaults",
    "describe",
    "engines",
    "figures",
    "install",
    "overlay",
    "plot",
    "prepare",
    "read",
    "resolve",
    "tables",
    "verify",
]

_POINT_SOURCE_FACTOR = 50
COUNTED = "histories"
SELF_TEST = "100 MeV protons into a 10 cm water cube on Geant4. Depth dose, 1000 protons, seed 1."


def defaults(draft: Draft, planning: Planning) -> dict[str, Any]:
    found: dict[str, Any] = {} if "engine" in draft.values else {"engine": _engine(planning)}
    if draft.values.get("deck"):
        return found
    return found | {"seed": specs.seed(planning.study), "histories": _histories(draft, planning)}


def install(study: Study, config: Config) -> None:
    plan = Plan.of(study)
    for engine in TITLES:
        if any(plan.spec_of(point).get("engine") == engine for point in plan.points):
            install_engine(engine, study.install_log, config)


def warm_up() -> None:
    catalog.sections()
    compile_templates("transport")


def _histories(draft: Draft, planning: Planning) -> int:
    """Few photons from a point reach a detector or a spot behind a shield, and the others cost little."""
    source, limit = draft.values.get("source"), planning.config.limits.histories
    few_arrive = isinstance(source, dict) and (source.get("particle"), source.get("shape")) == (
        "photon",
        "isotropic",
    )
    return min(planning.config.default_histories * (_POINT_SOURCE_FACTOR if few_arrive else 1), limit)


def _engine(planning: Planning) -> str:
    """PHITS where it is installed. Chosen once, so that a study keeps its engine on another machine."""
    path = planning.study.state / "engine.json"
    if not path.is_file():
        files.write_json(path, {"engine": chosen(None, planning.config)})
    return str(files.read_json(path)["engine"])
