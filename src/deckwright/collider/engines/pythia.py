"""Pythia8: shower and hadronisation, through a small program that is compiled once."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from filelock import FileLock

from deckwright.collider import verify
from deckwright.collider.engines.messages import explain
from deckwright.collider.outputs import EVENTS, PYTHIA
from deckwright.errors import EngineError
from deckwright.study import environments, files, progress
from deckwright.study.config import Config
from deckwright.study.environments import Environment
from deckwright.study.job import stage
from deckwright.study.paths import Study
from deckwright.study.programs import Runner

_SOURCE = Path(__file__).with_name("shower.cc")


def program(environment: Environment) -> Path:
    return environment.prefix / "include" / "Pythia8" / "Pythia.h"


def version(environment: Environment) -> str:
    header = program(environment)
    found = re.search(r"#define PYTHIA_VERSION (\S+)", header.read_text()) if header.is_file() else None
    return found[1] if found else "unknown"


def run(study: Study, place: str, config: Config) -> None:
    with stage(study, place, "pythia", "Pythia8", config) as job:
        environment = config.environment("pythia").ensure()
        shower = compiled(environment, job.runner)
        generated = files.read_json(study.receipt(place, "madgraph"))["events"]
        job.input(EVENTS["madgraph"])
        with job.output(EVENTS["pythia"]) as path:
            if job.runner.run([shower, PYTHIA, path], environment.variables, reporter(generated)).exit_status:
                raise EngineError(explain("pythia", job.runner.output()))
            events = verify.check_hepmc(path, generated)
        job.receipt = receipt(environment, job.runner.output()) | {"outcome": f"{events:,} events showered"}


def reporter(generated: int) -> Callable[[str], None]:
    def report(line: str) -> None:
        if line.startswith("showered "):
            progress.working(f"Pythia8: {line.strip()} of {generated} events")

    return report


def receipt(environment: Environment, log: str) -> dict[str, Any]:
    """What a finished shower says of itself."""
    seeds, counts = re.findall(r"Random:seed +\| +(\d+)", log), re.findall(r"Events written: (\d+)", log)
    if not (seeds and counts):
        raise EngineError(f"Pythia8 did not finish: {explain('pythia', log)}")
    return {"engine": f"Pythia {version(environment)}", "seed": int(seeds[-1]), "events": int(counts[-1])}


def compiled(environment: Environment, runner: Runner) -> Path:
    prefix = environment.prefix
    key = files.digest(files.sha256(_SOURCE), str(prefix), version(environment))
    path = environments.home() / "programs" / f"shower-{key}"
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{path}.lock"):
        if not path.is_file():
            progress.working("Pythia8: compiling the shower program (first use only)")
            compiler = shutil.which("g++", path=environment.variables["PATH"]) or "c++"
            places = [f"-I{prefix}/include", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib"]
            with files.replacing(path) as partial:
                command: list[str | Path] = [compiler, "-O1", "-std=c++17", _SOURCE, "-o", partial, *places]
                if runner.run(
                    [*command, "-lpythia8", "-lHepMC3", "-lz", "-ldl", "-pthread"], environment.variables
                ).exit_status:
                    raise EngineError(explain("pythia", runner.output()))
    return path
