"""The trial itself. Whatever the deck does wrong is a result; only an absent engine is an error."""

import re
import shutil
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal, assert_never

from deckwright.errors import EngineError, TimeLimitError, UsageError
from deckwright.phits import Deck, Edit, check, read_deck
from deckwright.phits.findings import Findings, quoted
from deckwright.phits.syntax.includes import DeckRefusedError
from deckwright.phits.syntax.text import File, printable
from deckwright.request.questions import Objections, Reason
from deckwright.study import files
from deckwright.study.config import Config
from deckwright.study.engine_names import TITLES, EngineName
from deckwright.study.programs import Runner
from deckwright.transport import deck_files, effort, engines
from deckwright.transport.engines import STAGE, phits
from deckwright.transport.engines.installation import Installation
from deckwright.transport.engines.outcome import Outcome
from deckwright.transport.trial import confinement
from deckwright.transport.trial.inspection import Inspected, inspect
from deckwright.transport.trial.problems import Problem, name_of

Status = Literal["done", "failed", "timed_out", "unsupported", "refused"]
_BATCHES = 10  # PHITS's default for `maxbch`, and for `maxcas`
_PLACE = re.compile(r"(.+?), line (\d+): (.*)", re.S)


@dataclass(frozen=True)
class Trial:
    """`problems` includes those of the tallies. `seconds` is the engine's own time."""

    status: Status
    engine: str
    folder: Path
    histories: int = 0
    seconds: float = 0.0
    problems: list[Problem] = field(default_factory=list)
    tallies: list[Inspected] = field(default_factory=list)

    @property
    def sound(self) -> bool:
        return self.status == "done" and all(problem.severity != "error" for problem in self.problems)

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {
            "sound": self.sound,
            "folder": printable(str(self.folder)),
            "problems": [problem.as_json() for problem in self.problems],
            "tallies": [tally.as_json() for tally in self.tallies],
        }


class _StoppedError(Exception):
    def __init__(self, status: Status, problems: list[Problem]) -> None:
        self.status, self.problems = status, problems


def run(deck: Path, folder: Path, config: Config, engine: EngineName | None = None) -> Trial:
    """Copy the deck and its files into `folder`, which is new or empty, and run it there.

    Without an `engine`, it is PHITS where that is installed. Consent is the caller's to get.
    """
    engine = engines.chosen(engine, config)
    if engine not in TITLES:
        raise UsageError(f"There is no engine '{printable(engine)}'. Choose {' or '.join(TITLES)}.")
    if not deck.is_file():
        raise UsageError(printable(f"There is no file {deck}."))
    if (folder := folder.absolute()).exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(printable(f"{folder} is in use. A trial needs a new or empty folder."))
    try:
        trial = _attempt(deck, folder, config, engine)
    except _StoppedError as stop:
        seconds = config.trial.seconds if stop.status == "timed_out" else 0.0
        trial = Trial(stop.status, TITLES[engine], folder, seconds=seconds, problems=stop.problems)
    # Under the names that a study's run uses, so that either kind of folder can be scored.
    record = trial.as_json() | {"files": [each.file for each in trial.tallies]}
    files.write_json(folder / (f"{STAGE}.json" if trial.status == "done" else "failure.json"), record)
    return trial


def _attempt(path: Path, folder: Path, config: Config, engine: EngineName) -> Trial:
    local = phits.require(config) if engine == "phits" else None
    deck, inputs = _admitted(path, config, local)
    short = _shortened(deck, config.trial.histories)
    runner = Runner(folder, folder / f"{STAGE}.log", config.trial.seconds / 60)
    model = _model(short, engine)
    copy = _laid_out(short, inputs, folder)
    match engine:
        case "phits":
            assert local
            simulate = partial(phits.run, read_deck(copy, deck.limits), inputs, runner, local)
        case "geant4":
            from deckwright.transport.geant4 import build, driver

            # The first use installs and compiles, which is neither the deck's time nor its fault.
            patient = Runner(folder, runner.log, config.timeout_minutes)
            build.compiled(config.environment("geant4").ensure(), patient)
            simulate = partial(driver.run, short, model, runner, config)
        case _:
            assert_never(engine)
    try:
        outcome = simulate()
    except TimeLimitError:
        text = (
            f"{deck_files.histories(short):,} histories did not end in {config.trial.seconds:g} s. The deck "
            "may be sound: lower trial.histories or raise trial.seconds in config/config.yaml."
        )
        raise _StoppedError("timed_out", [Problem("timed_out", text)]) from None
    except EngineError as error:
        text = f"The run failed: {printable(str(error))}"
        raise _StoppedError("failed", [Problem("engine_failed", text)]) from None
    tallies = inspect(deck, folder)
    problems = [*_of_run(outcome, tallies), *(problem for each in tallies for problem in each.problems)]
    seconds = sum(command.seconds for command in runner.commands)
    return Trial("done", outcome.engine, folder, outcome.histories, seconds, problems, tallies)


def _admitted(path: Path, config: Config, local: Installation | None) -> tuple[Deck, dict[str, Path]]:
    """The deck and the files that it reads, if it is safe and the checker finds no error."""
    try:
        deck = read_deck(path, replace(deck_files.limits(config), includes_stay_in_folder=True))
    except DeckRefusedError as refusal:
        raise _StoppedError("refused", [Problem.of_finding(refusal.finding, File(path, ""))]) from None
    findings = Findings()

    def stop_at_errors(status: Status) -> None:
        found = (Problem.of_finding(finding, deck.files[0]) for finding in findings.found)
        if errors := [problem for problem in dict.fromkeys(found) if problem.severity == "error"]:
            raise _StoppedError(status, errors)

    inputs = confinement.inputs(deck, local, findings)
    stop_at_errors("refused")
    deck_files.check_writing(deck, [*_names(deck), *inputs], findings)
    _check_size(deck, inputs, config, findings)
    stop_at_errors("refused")
    findings.found += check(deck)
    if local:
        phits.check(deck, inputs, config, findings, Objections())
    for token, needed, _ in deck_files.readings(deck):
        if any(str(Path(name)) not in inputs for name in needed):
            token = token or deck.parameters.start
            message = f"The input file {quoted(token)} is missing. Put it beside the deck."
            findings.error("missing-file", token, message)
    stop_at_errors("failed")
    return deck, inputs


def _check_size(deck: Deck, inputs: dict[str, Path], config: Config, findings: Findings) -> None:
    size = sum(path.stat().st_size for path in inputs.values())
    asked = [(deck.parameters.start, size, "bytes of input", "deck_bytes")]
    asked += [
        (t.settings.start, effort.bins(t), "bins", "tally_bins") for t in deck.tallies if not t.is_drawing
    ]
    for token, count, what, key in asked:
        if count > (limit := getattr(config.limits, key)):
            message = f"This has {count:,} {what}, past the {limit:,} of limits.{key} in config/config.yaml."
            findings.error("limit", token, message)


def _shortened(deck: Deck, most: int) -> Deck:
    """Only values change, so every line keeps its number."""
    if deck_files.histories(deck) <= most:
        return deck
    sizes, counts = deck.parameters.all("maxcas"), deck.parameters.all("maxbch")
    batches = min(int(deck.parameters.number("maxbch") or 1), _BATCHES) if sizes else most // _BATCHES
    return deck.edited(
        *{
            (setting.key.file, setting.key.start): Edit.replace(setting.expression, str(value))
            for settings, value in ((sizes, most // batches), (counts, batches))
            for setting in settings
        }.values()
    )


def _model(deck: Deck, engine: EngineName) -> Any:
    model = engines.translate(engine, deck, objections := Objections())
    if objections:
        # Beside what the engine lacks, such as a mode that only draws, its other objections prove little.
        lacking = any(reason.code in ("unsupported", "limit") for reason in objections.reasons)
        problems = [_placed(reason, deck) for reason in objections.reasons]
        raise _StoppedError("unsupported" if lacking else "failed", problems)
    return model


def _placed(reason: Reason, deck: Deck) -> Problem:
    found = _PLACE.match(reason.text)
    named = [file for file in deck.files if found and file.path.name == found[1]]
    if not found or len(named) != 1:
        return Problem(reason.code, reason.text)
    line = int(found[2])
    return Problem(reason.code, found[3], "error", name_of(named[0], deck.files[0]), range(line, line + 1))


def _names(deck: Deck) -> list[str]:
    """Those of the deck's files in the trial's folder. The first reaches PHITS's launcher, a shell script."""
    main, *includes = (name_of(file, deck.files[0]) for file in deck.files)
    return [main if deck_files.is_plain(main) else f"deck-{files.digest(main)[:6]}.inp", *includes]


def _laid_out(deck: Deck, inputs: dict[str, Path], folder: Path) -> Path:
    for name, path in inputs.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)
    # PHITS on Linux does not take a backslash for a slash.
    slashed = {(name.file, name.start): name for name in deck.included if "\\" in name.text}.values()
    if slashed:
        deck = deck.edited(*(Edit.replace(name, name.text.replace("\\", "/")) for name in slashed))
    names = _names(deck)
    for name, file in zip(names, deck.files, strict=True):
        files.write(folder / name, file.to_bytes())
    return folder / names[0]


def _of_run(outcome: Outcome, tallies: list[Inspected]) -> list[Problem]:
    found = [Problem("engine_warning", printable(text), "warning") for text in outcome.warnings]
    if outcome.lost_particles:
        text = (
            f"{outcome.lost_particles:,} particles were lost in {outcome.histories:,} histories. "
            "Look for gaps or overlaps between cells."
        )
        found.append(Problem("lost_particles", text, "warning"))
    if not tallies:
        found.append(Problem("no_tally", "The deck has no tally that writes numbers. Add one.", "warning"))
    return found
