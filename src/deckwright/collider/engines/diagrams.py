"""MadGraph's search for diagrams, before approval. A process that the cache knows needs none."""

import re

from deckwright.collider import decks, processes
from deckwright.collider.engines import compiling
from deckwright.collider.engines.messages import explain
from deckwright.collider.outputs import PROCESS
from deckwright.collider.theory import Theory
from deckwright.errors import EngineError
from deckwright.study import files, programs, progress
from deckwright.study.domain import Planning

_MOST_MINUTES = 10


def find(physics: Theory, planning: Planning) -> None:
    environment = planning.config.environment("madgraph").ensure()
    contents = decks.process(physics, planning)
    source, script = processes.source(files.hashes(contents)), contents[PROCESS].decode()
    entry = compiling.entry(source, script, environment)
    if not (facts := entry.facts):
        progress.working("MadGraph: looking for diagrams")
        minutes = min(planning.config.timeout_minutes, _MOST_MINUTES)
        with programs.scratch(planning.study.state / "diagrams.log", minutes) as runner:
            (runner.folder / PROCESS).write_bytes(decks.diagram_script(physics))
            command = [*compiling.python(environment), compiling.program(environment), PROCESS]
            failed = runner.run(command, environment.variables).exit_status
            log = runner.output()
        found = len(re.findall(r"^Total: \d+ processes", log, re.M))
        if failed or found < len(physics.spec.processes):
            _object(physics, found, log, planning)
            return
        entry.remember(facts := compiling.facts(script, log, environment))
    planning.objections.note(
        "MadGraph finds {diagrams} diagrams in {subprocesses} subprocesses.".format(**facts)
    )
    marker = processes.marker(planning.study, source)
    if entry.archive.is_file():
        files.write(marker, "")
    else:
        marker.unlink(missing_ok=True)


def _object(physics: Theory, found: int, log: str, planning: Planning) -> None:
    """To the first process without diagrams, which follows the `found` ones that have some."""
    objections = planning.objections
    if not re.search("NoDiagramException|InvalidCmd", log):
        raise EngineError(f"MadGraph could not look for diagrams: {explain('madgraph', log)}")
    chain = physics.spec.chains[found]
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
