"""The state of each collider engine, and installing those that a study needs."""

from deckwright.collider.analysis import madanalysis
from deckwright.collider.engines import compiling, delphes, pythia
from deckwright.study import programs, shards
from deckwright.study.config import Config
from deckwright.study.domain import Engine
from deckwright.study.paths import Study
from deckwright.study.plan import Plan

_ENGINES = {"madgraph": compiling, "pythia": pythia, "delphes": delphes}


def survey(config: Config) -> list[Engine]:
    found = []
    for name, module in _ENGINES.items():
        environment = config.environment(name)
        found.append(Engine.of(environment, module.program(environment), module.version))
    configured = config.engines.madanalysis
    if program := madanalysis.find(configured):
        return [*found, Engine("madanalysis", "ready", madanalysis.version(program), str(program))]
    state = "broken: there is no bin/ma5" if configured else "not installed (optional)"
    return [*found, Engine("madanalysis", state, "", str(configured or ""), bool(configured))]


def install(study: Study, config: Config) -> None:
    stages = {shards.kind(stage) for point in Plan.of(study).points for stage in point.stages}
    if "delphes" in stages:
        stages.add("pythia")  # a streamed shower has no stage of its own
    environments = {name: config.environment(name).ensure() for name in _ENGINES if name in stages}
    if "pythia" in environments:
        with programs.scratch(study.install_log, config.timeout_minutes) as runner:
            pythia.compiled(environments["pythia"], runner)
