"""Delphes: the detector's response to showered events, from a file or streamed from Pythia8."""

import re
import shutil
from pathlib import Path
from typing import Any

from deckwright.collider import verify
from deckwright.collider.engines import pythia
from deckwright.collider.engines.messages import explain
from deckwright.collider.outputs import DELPHES, EVENTS, PYTHIA
from deckwright.collider.spec import STOCK_DETECTORS, Spec
from deckwright.errors import EngineError
from deckwright.study import files, progress, shards
from deckwright.study.config import Config
from deckwright.study.environments import Environment
from deckwright.study.job import Job, stage
from deckwright.study.paths import Study

_STREAM = Path(__file__).with_name("stream.sh")
_PYTHIA_FAILED = 10


def program(environment: Environment) -> Path:
    """A build from source leaves its programs in the top folder."""
    in_source = environment.prefix / "DelphesHepMC2"
    return in_source if in_source.is_file() else environment.prefix / "bin" / "DelphesHepMC2"


def version(environment: Environment) -> str:
    return environment.version("delphes")


def run(study: Study, place: str, config: Config) -> None:
    with stage(study, place, "delphes", "Delphes", config) as job:
        environment = config.environment("delphes").ensure()
        card = Spec.model_validate(job.plan.spec).delphes
        if card in STOCK_DETECTORS:
            shutil.copy(environment.prefix / "cards" / f"delphes_card_{card}.tcl", job.scratch)
        streamed = shards.locate(place, "pythia")[1] not in job.point.stages
        with job.output(EVENTS["delphes"]) as path:
            command: list[str | Path] = [program(environment), f"./{DELPHES}", path]
            shower = (_stream if streamed else _from_file)(job, command, environment)
            events = verify.check_root(path, shower["events"])
        job.receipt = {
            "outcome": f"{events:,} events {'showered and ' * streamed}reconstructed",
            "engine": f"Delphes {version(environment)}",
            "seed": int(re.findall(r"^set RandomSeed (\d+)", (job.scratch / DELPHES).read_text(), re.M)[-1]),
            "events": events,
        } | ({"pythia": shower} if streamed else {})


def _from_file(job: Job, command: list[str | Path], environment: Environment) -> dict[str, Any]:
    shower = files.read_json(job.outputs / "pythia.json")
    progress.working(f"Delphes: simulating the detector for {shower['events']:,} events")
    if job.runner.run([*command, job.input(EVENTS["pythia"])], environment.variables).exit_status:
        raise EngineError(explain("delphes", job.runner.output()))
    return shower


def _stream(job: Job, command: list[str | Path], environment: Environment) -> dict[str, Any]:
    showering = job.config.environment("pythia").ensure()
    generated = files.read_json(job.outputs / "madgraph.json")["events"]
    job.input(EVENTS["madgraph"])
    # From an earlier plan. It would pass for the events that Delphes saw.
    for name in (EVENTS["pythia"], "pythia.json", "pythia.log"):
        (job.outputs / name).unlink(missing_ok=True)
    status = job.runner.run(
        ["bash", _STREAM, pythia.compiled(showering, job.runner), PYTHIA, *command],
        environment.variables | showering.variables,
        pythia.reporter(generated),
    ).exit_status
    log = job.runner.output()
    if status == _PYTHIA_FAILED:
        raise EngineError(f"Pythia8, which streams into it, stopped: {explain('pythia', log)}")
    if status:
        raise EngineError(explain("delphes", log))
    shower = pythia.receipt(showering, log)
    verify.check_shower(shower["events"], generated, "Pythia8's stream")
    return shower
