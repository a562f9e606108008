"""PHITS, started as its manual says (sections 2.3.2 and 11.2), and judged by what it writes."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath

from deckwright.errors import DeckwrightError, EngineError
from deckwright.phits.deck import Deck
from deckwright.phits.findings import Findings, quoted
from deckwright.phits.output.summary import Summary, read_summary
from deckwright.phits.syntax.text import NEWLINE, Edit, File, Token, apply, printable
from deckwright.request.questions import Objections
from deckwright.study import files, progress
from deckwright.study.config import Config
from deckwright.study.programs import Runner
from deckwright.transport import deck_files
from deckwright.transport.engines.installation import ABSENT, Installation, below_root, find
from deckwright.transport.engines.outcome import Outcome

_ABSENT = f"{ABSENT} Or plan the study again with `--engine geant4`."
_PARALLEL = re.compile(r"^[ \t]*\$(?:OMP|MPI)[ \t]*=.*$", re.I | re.M)
_MOST_QUOTED = 8


def check(
    deck: Deck, inputs: Collection[str], config: Config, findings: Findings, objections: Objections
) -> None:
    """Say before approval how the run will differ from the deck."""
    if not (installation := find(config)):
        objections.note(f"This study will fail if it is run here: {_ABSENT}")
    for token, below in _foreign_paths(deck, inputs):
        if below is None:
            message = (
                f"{quoted(token)} is neither on this computer nor a part of a PHITS installation. "
                "Give its full path here, or remove the line to use the installed data."
            )
            findings.error("foreign-path", token, message)
        else:
            local = installation.root / below if installation else "the same place in the local PHITS"
            findings.note("foreign-path", token, f"In the run's copy, {quoted(token)} becomes {local}.")
    if (restart := deck.parameters.get("istdev")) and (restart.number or 0) < 0:
        message = "The run starts in a clean folder, so it starts anew and adds to no earlier tally."
        findings.note("restart", restart.key, message)


def require(config: Config) -> Installation:
    if not (installation := find(config)):
        raise EngineError(_ABSENT)
    return installation


def run(deck: Deck, inputs: Collection[str], runner: Runner, installation: Installation) -> Outcome:
    """Run the deck, which lies in the runner's folder and is rewritten there."""
    given = os.environ.get("OMP_NUM_THREADS", "")
    threads = max(1, int(given)) if given.isdecimal() else 1
    name = deck.files[0].path.name
    _localise(deck, inputs, installation, threads)
    for _, output in deck_files.written(deck):
        (runner.folder / output.text).parent.mkdir(parents=True, exist_ok=True)
    variables = {
        "OMP_STACKSIZE": "1G",
        **os.environ,
        "PHITSPATH": str(installation.root),
        "OMP_NUM_THREADS": str(threads),
    }

    def report(line: str) -> None:
        if batch := re.match(r"\s*bat\[\s*(\d+)\]", line):
            progress.working(f"PHITS: batch {batch[1]} of {deck.parameters.number('maxbch'):.0f}")

    progress.working("PHITS: starting")
    if installation.has_launcher:
        runner.run([installation.program, name], variables, report)
    else:
        # Named this way, and not piped in, a deck may include other files (manual 12.2, Q2.3).
        files.write(pointer := runner.folder / "phits.in", f"file = {name}\n")
        runner.run([installation.program], variables, report, stdin=pointer)
    summary = _judged(runner.folder / deck_files.summary_file(deck), runner)
    warnings = list(dict.fromkeys(map(printable, summary.errors + summary.warnings)))[:_MOST_QUOTED]
    overridden = deck.parameters.get("bitrseed") or deck.parameters.number("itimrand")
    given_seed = 0 if overridden else deck.parameters.number("rseed")
    seed = f"{given_seed:.15g}" if given_seed else summary.seed or "unknown"
    engine = f"PHITS {summary.version or installation.version}"
    return Outcome(engine, int(summary.histories), seed, summary.lost_particles, warnings)


def _foreign_paths(deck: Deck, inputs: Collection[str]) -> Iterator[tuple[Token, str | None]]:
    """Install paths that lead nowhere here, each with its place below the install folder if it has one."""
    root = deck.parameters.get("file(1)")
    for setting in deck.parameters.entries:
        text = setting.value.text
        if setting.name in deck_files.INSTALLED and str(PurePosixPath(text)) not in inputs:
            # Some name only the start of a file's name, so it is enough that their folder is there.
            here = Path(text) if setting is root else Path(text).parent
            if not (here.is_absolute() and os.access(here, os.F_OK)):
                yield setting.value, below_root(text, root.value.text if root else "")


def _localise(deck: Deck, inputs: Collection[str], installation: Installation, threads: int) -> None:
    edits = [
        # PHITS needs the last slash of some folders.
        Edit.replace(token, f"{installation.root / below}{'/' * token.text.endswith(('/', chr(92)))}")
        for token, below in _foreign_paths(deck, inputs)
        if below is not None
    ]
    # Above the first section, `file =` would send PHITS to another deck than the approved one.
    edits += [
        Edit.replace(line, "$") for line in deck.sections[0].lines if re.match(r"(?i)\s*file\s*=", line.text)
    ]
    for file in deck.files:
        edited = apply(file, dict.fromkeys(edit for edit in edits if edit.file is file))
        # On Linux PHITS may stumble on the line ends of Windows (manual 12.2, Q2.4).
        text = NEWLINE.sub("\n", edited.text).removeprefix("\ufeff")
        if file is deck.files[0]:
            text = _with_threads(text, threads if installation.has_launcher else 1)
        files.write(file.path, File(file.path, text).to_bytes())


def _with_threads(text: str, threads: int) -> str:
    """The launcher takes its threads from the deck. Lines keep their numbers where they can."""
    directive = f"$OMP={threads}" if threads > 1 else "$"
    text, replaced = _PARALLEL.subn(directive, text)
    return text if replaced or threads == 1 else f"{directive}\n{text}"


def _judged(path: Path, runner: Runner) -> Summary:
    """The exit status says nothing: the manual defines none, and the launcher has its own."""
    lines = [printable(line.strip()) for line in runner.output().splitlines() if line.strip()]
    said = "\n".join(["Its last words were:", *lines[-_MOST_QUOTED:]]) if lines else "It printed nothing."
    try:
        summary = read_summary(path)
    except (OSError, DeckwrightError) as error:
        raise EngineError(f"it left no usable {path.name}, so it stopped before it began. {said}") from error
    if summary.status == "failed":
        causes = summary.errors[-_MOST_QUOTED:] or [f"It lost {summary.lost_particles} particles."]
        advice = "Mend the deck; `deckwright check` may show where."
        raise EngineError("\n".join([f"{path.name} reports an error.", *map(printable, causes), advice]))
    if not summary.ended:
        raise EngineError(
            f"{path.name} breaks off after {summary.batches} of {summary.planned_batches or 'its'} batches, "
            f"so PHITS crashed or was killed. {said}"
        )
    return summary
