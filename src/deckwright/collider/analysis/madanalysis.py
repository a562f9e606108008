"""The MadAnalysis 5 back end, on the user's own installation."""

import os
import re
import shutil
import site
from pathlib import Path

from deckwright.collider.analysis import eventfiles, saf, tables
from deckwright.collider.analysis.installation import find
from deckwright.collider.analysis.ma5script import EVENTS, JOB, MODES, script
from deckwright.collider.analysis.plan import Analysis
from deckwright.collider.observables import Level
from deckwright.errors import EngineError
from deckwright.study import progress
from deckwright.study.environments import Environment
from deckwright.study.programs import Runner

__all__ = ["count", "find", "script", "version"]

_RESULTS = "Output/SAF/_sample/MadAnalysis5job_0"
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_LIFTED_LINES = 6
# What MadAnalysis prints, and what that means to the person who waits.
_STAGES = {
    "Building SampleAnalyzer libraries": "MadAnalysis is building its libraries, which takes minutes",
    "Compiling 'SampleAnalyzer'": "MadAnalysis is compiling the analysis",
    "Running 'SampleAnalyzer'": "MadAnalysis is reading the events",
}


def version(program: Path) -> str:
    """The release, read from the launcher's text so that planning starts no program."""
    match = re.search(rb"""^version\s*=\s*["']([\w.-]+)["']""", program.read_bytes(), re.MULTILINE)
    return match[1].decode() if match else "unknown"


def count(
    analysis: Analysis,
    script: Path,
    events: Path,
    level: Level,
    program: Path,
    runner: Runner,
    delphes: Environment,
    keep: Path,
) -> tables.Sums:
    """Run the approved script in the runner's folder, and copy MadAnalysis's own output to `keep`."""
    total = eventfiles.count(events, level)
    _provide(events.absolute(), level, runner, delphes)
    # The script may be this very file already.
    (runner.folder / "analysis.ma5").write_bytes(script.read_bytes())
    progress.working("Starting MadAnalysis")
    earlier = len(runner.output()) if runner.commands else 0
    command = runner.run([program, MODES[level], "-s", "-f", "analysis.ma5"], _variables(), _report)
    output = runner.folder / JOB / "Output"
    shutil.rmtree(keep, ignore_errors=True)
    if output.is_dir():
        shutil.copytree(output, keep)

    said = [line.strip() for line in _COLOUR.sub("", runner.output()[earlier:]).splitlines() if line.strip()]
    # It skips a command that it does not understand, and still ends with "Well done" and status 0.
    if errors := [line for line in said if "MA5-ERROR" in line]:
        raise _failure("reported an error", runner, errors[:_LIFTED_LINES])
    if command.exit_status:
        raise _failure(f"ended with status {command.exit_status}", runner, said[-_LIFTED_LINES:])
    try:
        return _read(runner.folder / JOB / _RESULTS, analysis, total)
    except ValueError as error:
        raise _failure(f"gave an incomplete result ({error})", runner, said[-_LIFTED_LINES:]) from error


def _provide(events: Path, level: Level, runner: Runner, delphes: Environment) -> None:
    """Put the events where the script looks, in a form that needs neither ROOT nor zlib."""
    target = runner.folder / EVENTS[level]
    if level == "detector":
        progress.working("Converting Delphes's output to LHCO for MadAnalysis")
        (runner.folder / "events.root").symlink_to(events)
        converter = delphes.ensure().prefix / "bin" / "root2lhco"
        command = runner.run([converter, "events.root", target.name], delphes.variables)
        if command.exit_status or not target.is_file():
            said = "\n".join(runner.output().strip().splitlines()[-_LIFTED_LINES:])
            raise EngineError(
                f"root2lhco could not convert {events} for MadAnalysis:\n{said}\n"
                "It needs the branches Track, Tower, Photon, Electron, Muon, Jet and MissingET. Add them to "
                "the TreeWriter module of the Delphes card, or use the built-in analysis."
            )
    elif events.suffix == ".gz":
        with eventfiles.open_text(events) as packed, target.open("wb") as plain:
            shutil.copyfileobj(packed, plain)
    else:
        target.symlink_to(events)


def _variables() -> dict[str, str]:
    """The user's environment: with another Python or compiler, MadAnalysis would rebuild its installation."""
    # The job has its own HOME, but MadAnalysis may need what `pip install --user` put in the real one.
    return {"PYTHONUSERBASE": site.getuserbase(), **os.environ, "PYTHONUNBUFFERED": "1"}


def _report(line: str) -> None:
    for mark, text in _STAGES.items():
        if mark in line:
            progress.working(text)


def _read(folder: Path, analysis: Analysis, total: int) -> tables.Sums:
    """The cut flow and histograms. A ValueError says how they fall short of the plan."""
    flows = list(folder.glob("Cutflows/*.saf"))
    if len(flows) != 1:
        raise ValueError("no cut flow")
    tallies = saf.tallies(flows[0])
    if len(tallies) != 1 + len(analysis.event_cuts):
        raise ValueError(f"{max(len(tallies) - 1, 0)} of {len(analysis.event_cuts)} cuts")
    if tallies[0].events != total:
        raise ValueError(f"{tallies[0].events} of {total} events")
    source = folder / "Histograms" / "histos.saf"
    filled = saf.histograms(source) if source.is_file() else []
    if len(filled) != len(analysis.histograms):
        raise ValueError(f"{len(filled)} of {len(analysis.histograms)} histograms")
    for sums, histogram in zip(filled, analysis.histograms, strict=True):
        if len(sums.weights) != histogram.bins + 2:
            raise ValueError(f"{len(sums.weights) - 2} of {histogram.bins} bins for {histogram.label}")
    return tables.Sums(tallies, filled)


def _failure(what: str, runner: Runner, lines: list[str]) -> EngineError:
    advice = f"Its log is {runner.log}. Check that `ma5` runs by itself, or use the built-in analysis."
    return EngineError("\n".join([f"MadAnalysis {what}:", *lines, advice]))
