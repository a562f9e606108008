"""Delphes: the detector's response to showered events."""

import shutil
from pathlib import Path

from deckwright.collider import decks, verify
from deckwright.collider.engines.messages import explain
from deckwright.collider.outputs import EVENTS
from deckwright.collider.spec import STOCK_DETECTORS, Spec
from deckwright.errors import EngineError
from deckwright.study import files, progress
from deckwright.study.config import Config
from deckwright.study.environments import Environment
from deckwright.study.job import stage
from deckwright.study.paths import Study


def program(environment: Environment) -> Path:
    """A build from source leaves its programs in the top folder."""
    in_source = environment.prefix / "DelphesHepMC2"
    return in_source if in_source.is_file() else environment.prefix / "bin" / "DelphesHepMC2"


def version(environment: Environment) -> str:
    return environment.version("delphes")


def run(study: Study, point: str, config: Config) -> None:
    with stage(study, point, "delphes", "Delphes", config) as job:
        environment = config.environment("delphes").ensure()
        spec = Spec.model_validate(job.plan.spec)
        if spec.delphes in STOCK_DETECTORS:
            shutil.copy(environment.prefix / "cards" / f"delphes_card_{spec.delphes}.tcl", job.scratch)
        showered = files.read_json(study.receipt(point, "pythia"))["events"]
        progress.working(f"Delphes: simulating the detector for {showered:,} events")
        with job.output(EVENTS["delphes"]) as path:
            command: list[str | Path] = [
                program(environment),
                f"./{decks.DELPHES}",
                path,
                job.input(EVENTS["pythia"]),
            ]
            if job.runner.run(command, environment.variables).exit_status:
                raise EngineError(explain("delphes", job.runner.output()))
            events = verify.check_root(path, showered)
        job.receipt = {
            "outcome": f"{events:,} events reconstructed",
            "engine": f"Delphes {version(environment)}",
            "seed": spec.seed,
            "events": events,
        }
