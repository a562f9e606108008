"""Generating and compiling a MadGraph process once, and giving each job its own copy."""

import os
import re
import shutil
import sys
import tarfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from deckwright.collider import processes
from deckwright.collider.engines import tuning
from deckwright.collider.engines.messages import explain
from deckwright.collider.outputs import PROCESS
from deckwright.errors import EngineError
from deckwright.study import approval, files, programs, progress
from deckwright.study.config import Config
from deckwright.study.environments import Environment
from deckwright.study.job import Job, copy_decks
from deckwright.study.paths import Study
from deckwright.study.plan import Plan
from deckwright.study.programs import Runner

FOLDER = "process"  # within a job's scratch folder
_PRECOMPILE = Path(__file__).with_name("precompile.py")
# The time of every cached file. `make` then takes new cards for newer, whatever the clocks of a cluster say.
_LONG_AGO = 1_600_000_000
# Whatever holds a value from a card, and what MadGraph never reads again.
_LEFT_OUT = re.compile(
    r".*/((run|param)_card\.inc|(setrun|rw_para|symmetry)\.o|P\d[^/]*/(madevent|gensym)|madevent\.tar\.gz|RunWeb)"
)


def program(environment: Environment) -> Path:
    return environment.prefix / "bin" / "mg5_aMC"


def version(environment: Environment) -> str:
    path = _installation(environment) / "VERSION"
    found = re.search(r"version\s*=\s*(\S+)", path.read_text()) if path.is_file() else None
    return found[1] if found else "unknown"


def python(environment: Environment) -> list[str | Path]:
    """Without -O, MadGraph restarts itself and drops its exit status."""
    return [shutil.which("python3", path=environment.variables["PATH"]) or sys.executable, "-O"]


def entry(source: str, script: str, environment: Environment) -> processes.Entry:
    """The place in the cache of a process, made by this engine from its own models as they are now."""
    models = _installation(environment) / "models"
    shipped = [
        path
        for name in re.findall(r"^(?:import|add) model (\w+)", script, re.M)
        for suffix in ("py", "dat")
        for path in sorted((models / name).glob(f"*.{suffix}"))
    ]
    engine = str(environment.prefix), version(environment)
    made_with = files.digest_files(Path(tuning.__file__), _PRECOMPILE, *shipped)
    return processes.Entry(files.digest(source, engine, made_with))


def facts(script: str, log: str, environment: Environment) -> dict[str, Any]:
    totals = re.findall(r"^Total: (\d+) processes with (\d+) diagrams", log, re.M)
    subprocesses, diagrams = map(int, totals[-1] if totals else (0, 0))
    return {
        "model": "+".join(re.findall(r"^(?:import|add) model (\S+)", script, re.M)),
        "processes": re.findall(r"^(?:generate|add process) (.*)", script, re.M),
        "engine": f"MadGraph5_aMC@NLO {version(environment)}",
        "subprocesses": subprocesses,
        "diagrams": diagrams,
    }


def run(study: Study, source: str, config: Config) -> None:
    """Fill the cache on all cores before the jobs that need it start."""
    plan = Plan.of(study)
    point = next((point for point in plan.points if processes.source(point.files) == source), None)
    if point and approval.is_approved(study, plan):
        log = study.state / f"compile-{source}.log"
        # After a failure each point tries for itself, and so has the reason in its own log.
        with suppress(EngineError, OSError), programs.scratch(log, config.timeout_minutes) as runner:
            copy_decks(job := Job(study, plan, point, config, runner))
            _ensure(job, config.environment("madgraph").ensure())
    files.write(processes.marker(study, source), "")


def unpack(job: Job, environment: Environment) -> None:
    """Put the compiled process into the job's folder. The job that compiles it takes the same way."""
    for _ in range(3):
        archive = _ensure(job, environment).archive
        with suppress(FileNotFoundError):  # the cache was cleared just now
            if not job.runner.run(["tar", "-xf", "-"], environment.variables, stdin=archive).exit_status:
                return
        shutil.rmtree(job.scratch / FOLDER, ignore_errors=True)
        if "No space left" in job.runner.output():
            break
        archive.unlink(missing_ok=True)  # damaged
    raise EngineError(f"the compiled process cannot be unpacked: {explain('madgraph', job.runner.output())}")


def _ensure(job: Job, environment: Environment) -> processes.Entry:
    script = (job.scratch / PROCESS).read_text()
    found = entry(processes.source(job.point.files), script, environment)
    if not found.archive.is_file():
        found.archive.parent.mkdir(parents=True, exist_ok=True)
        with found.lock:
            if not found.archive.is_file():
                found.discard_partial()
                _compile(job.runner, environment, job.threads)
                found.remember(facts(script, job.runner.output(), environment))
                with files.replacing(found.archive) as partial, tarfile.open(partial, "w") as archive:
                    archive.add(job.scratch / FOLDER, FOLDER, filter=_cached)
                shutil.rmtree(job.scratch / FOLDER)
                progress.finished("MadGraph: compiled the process, for this and later studies")
    return found


def _compile(runner: Runner, environment: Environment, cores: int) -> None:
    """No events are made, and nothing of a point's cards is seen, so no point can leave a trace."""
    folder = runner.folder / FOLDER
    # MadGraph packs a copy of the folder, which nothing reads.
    variables = environment.variables | {"TAR_OPTIONS": "--exclude=*"}

    def step(doing: str, *command: str | Path) -> None:
        progress.working(f"MadGraph: {doing} (once for this process)")
        if runner.run(command, variables).exit_status or not folder.is_dir():
            raise EngineError(explain("madgraph", runner.output()))

    step("writing the matrix elements", *python(environment), program(environment), PROCESS)
    tuning.tune(folder)
    # Python's byte code holds the time of its source.
    for path in (folder / "bin").rglob("*.py"):
        os.utime(path, (_LONG_AGO, _LONG_AGO))
    cards = {path: path.read_bytes() for path in (folder / "Cards").glob("*_card.dat")}
    step("compiling", *python(environment), _PRECOMPILE, folder, str(cores))
    for path, content in cards.items():
        path.write_bytes(content)


def _cached(member: tarfile.TarInfo) -> tarfile.TarInfo | None:
    member.mtime = _LONG_AGO
    return None if _LEFT_OUT.fullmatch(member.name) else member


def _installation(environment: Environment) -> Path:
    return program(environment).resolve().parents[1]
