"""MadGraph: the search for diagrams before approval, and event generation after it."""

import re
import shutil
import sys
from pathlib import Path

from deckwright.collider import decks, verify
from deckwright.collider.engines.messages import explain
from deckwright.collider.outputs import EVENTS
from deckwright.collider.theory import Theory
from deckwright.errors import EngineError
from deckwright.study import files, programs, progress
from deckwright.study.config import Config
from deckwright.study.domain import Planning
from deckwright.study.environments import Environment
from deckwright.study.job import stage
from deckwright.study.paths import Study

_STEPS = {
    "generate ": "finding the diagrams",
    "output ": "writing the matrix elements",
    "compute_widths": "computing widths",
    "survey ": "compiling",
    "Running Survey": "surveying the phase space",
    "refine ": "generating events",
    "Combining Events": "unweighting events",
}
_DIAGRAM_MINUTES = 10


def program(environment: Environment) -> Path:
    return environment.prefix / "bin" / "mg5_aMC"


def version(environment: Environment) -> str:
    path = program(environment).resolve().parents[1] / "VERSION"
    found = re.search(r"version\s*=\s*(\S+)", path.read_text()) if path.is_file() else None
    return found[1] if found else "unknown"


def _command(environment: Environment) -> list[str | Path]:
    """Without -O, MadGraph restarts itself and drops its exit status."""
    python = shutil.which("python3", path=environment.variables["PATH"]) or sys.executable
    return [python, "-O", program(environment), decks.MADGRAPH]


def find_diagrams(physics: Theory, planning: Planning) -> None:
    config, objections = planning.config, planning.objections
    environment = config.environment("madgraph").ensure()
    progress.working("MadGraph: looking for diagrams")
    with programs.scratch(
        planning.study.state / "diagrams.log", min(config.timeout_minutes, _DIAGRAM_MINUTES)
    ) as runner:
        (runner.folder / decks.MADGRAPH).write_bytes(decks.diagram_script(physics))
        failed = runner.run(_command(environment), environment.variables).exit_status
        log = runner.output()
    totals = re.findall(r"^Total: (\d+) processes with (\d+) diagrams", log, re.M)
    if len(totals) == len(physics.spec.processes) and not failed:
        objections.note("MadGraph finds {1} diagrams in {0} subprocesses.".format(*totals[-1]))
        return
    if not re.search("NoDiagramException|InvalidCmd", log):
        raise EngineError(f"MadGraph could not look for diagrams: {explain('madgraph', log)}")
    chain = physics.spec.chains[len(totals)]
    text = f"MadGraph finds no tree-level diagram for '{chain}' in {physics.model.name}."
    if "InvalidCmd" in log:
        objections.refuse("bad_process", f"MadGraph rejects '{chain}': {explain('madgraph', log)}")
    elif physics.spec.model == "sm" and "h" in chain.labels() and {"p", "g", "a"} & set(chain.labels()):
        offer = (
            "The Higgs reaches gluons and photons only through loops. "
            "Use the effective Higgs-gluon coupling (hgg_plugin)?"
        )
        objections.ask(f"{text} {offer}", str(chain), ["use the effective coupling"])
    else:
        objections.refuse(
            "no_diagrams", f"{text} Check the particles, their flavours and the coupling orders."
        )


def run(study: Study, point: str, config: Config) -> None:
    with stage(study, point, "madgraph", "MadGraph", config) as job:
        environment = config.environment("madgraph").ensure()
        command = job.runner.run(_command(environment), environment.variables, _report)
        made = job.scratch / "process" / "Events" / "run_01" / "unweighted_events.lhe.gz"
        if command.exit_status or not made.is_file():
            raise EngineError(explain("madgraph", job.runner.output()))
        sample = verify.check_lhe(made, files.read_json(job.scratch / decks.EXPECTED))
        with job.output(EVENTS["madgraph"]) as path:
            shutil.copyfile(made, path)
        job.receipt = {
            "outcome": (
                f"{sample.events:,} events, "
                f"σ = {sample.cross_section_pb:.5g} ± {sample.cross_section_error_pb:.2g} pb"
            ),
            "engine": f"MadGraph5_aMC@NLO {version(environment)}",
            "seed": sample.seed,
            "events": sample.events,
            "cross_section_pb": sample.cross_section_pb,
        }


def _report(line: str) -> None:
    if estimate := re.search(r"estimate of cross-section: (\S+)", line):
        progress.working(f"MadGraph: generating events, σ ≈ {estimate[1]} pb")
    for start, step in _STEPS.items():
        if line.removeprefix("INFO: ").startswith(start):
            progress.working(f"MadGraph: {step}")
