"""Running a model on Geant4."""

import json
import re
import secrets
from pathlib import Path
from typing import Any

from deckwright.errors import EngineError
from deckwright.phits.deck import Deck
from deckwright.study import progress
from deckwright.study.config import Config
from deckwright.study.environments import Environment
from deckwright.study.programs import Runner
from deckwright.transport.engines.outcome import Outcome
from deckwright.transport.geant4 import build, output
from deckwright.transport.geant4.geometry import written

_MODEL, _REPORT = "model.json", "driver-report.json"
_EXCEPTION = re.compile(
    r"\*\*\* G4Exception : (\S+)\s+issued by : [^\n]*\n(.*?)\n\*\*\* (?:This is|Fatal|Run|Event)", re.S
)
_MISHAPS = {
    "lost": "{count:,} particles were lost in space that no cell holds, the first at {first}.",
    "stuck": "{count:,} particles were given up after too many steps, the first at {first}.",
    "misplaced": "{count:,} source particles started in the outer void, the first at {first}.",
}


def program(environment: Environment) -> Path:
    """The file that proves an installation."""
    return environment.prefix / "bin" / "geant4-config"


def version(environment: Environment) -> str:
    header = environment.prefix / "include" / "Geant4" / "G4Version.hh"
    found = re.search(r"#\s*define G4VERSION_NUMBER (\d+)", header.read_text()) if header.is_file() else None
    return _dotted(int(found[1])) if found else "unknown"


def run(deck: Deck, model: dict[str, Any], runner: Runner, config: Config) -> Outcome:
    """Leaves the deck's tally files in the runner's folder."""
    outcome = simulate(model, runner, config)
    doubts = output.write(deck, model, runner.folder, outcome.engine)
    return outcome._replace(warnings=outcome.warnings + doubts)


def simulate(model: dict[str, Any], runner: Runner, config: Config) -> Outcome:
    """Leaves only the raw sums."""
    environment = config.environment("geant4").ensure()
    driver = build.compiled(environment, runner)
    if model["seed"] is None:
        model = model | {"seed": secrets.randbits(48)}
    (runner.folder / _MODEL).write_text(json.dumps(model), encoding="utf-8")
    (report_file := runner.folder / _REPORT).unlink(missing_ok=True)

    def follow(line: str) -> None:
        if done := re.fullmatch(r"histories (\d+)\n", line):
            progress.working(f"Geant4: {int(done[1]):,} of {model['histories']:,} histories")

    status = runner.run([driver, _MODEL, _REPORT], environment.variables, follow).exit_status
    log = runner.output()
    complaints = {code: f"{' '.join(text.split())[:300]} ({code})" for code, text in _EXCEPTION.findall(log)}
    if status or not report_file.is_file():
        causes = re.findall(r"^driver error: (.*)", log, re.M) or list(complaints.values())
        raise EngineError(
            f"Geant4 stopped: {causes[-1] if causes else f'exit status {status}'}. See {runner.log}."
        )
    report = json.loads(report_file.read_text(encoding="utf-8"))
    if report["histories"] != model["histories"]:
        raise EngineError(
            f"Geant4 ran {report['histories']:,} of {model['histories']:,} histories. See {runner.log}."
        )
    if report["misplaced"]["count"] == report["histories"]:
        first = written(report["misplaced"]["first"])
        raise EngineError(
            f"Every source particle started in the outer void, the first at {first}. "
            "Move the source or enlarge the world."
        )
    engine = f"Geant4 {_dotted(report['version'])}"
    warnings = [
        text.format(count=report[kind]["count"], first=written(report[kind]["first"]))
        for kind, text in _MISHAPS.items()
        if report[kind]["count"]
    ]
    warnings += [f"Geant4 warned: {text}" for text in complaints.values()]
    lost = report["lost"]["count"] + report["stuck"]["count"]
    return Outcome(engine, report["histories"], str(report["seed"]), lost, warnings)


def _dotted(number: int) -> str:
    return f"{number // 100}.{number // 10 % 10}.{number % 10}"
