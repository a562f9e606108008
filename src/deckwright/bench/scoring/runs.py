"""What a run left in its folder, whether PHITS was started by hand or Deckwright ran either engine."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from deckwright.bench.scoring.bins import Bins
from deckwright.errors import DeckwrightError, UsageError
from deckwright.phits import Limits, read_summary, read_tally
from deckwright.phits.output.numbers import OutputError
from deckwright.phits.output.tally import NEW_PAGE
from deckwright.phits.syntax.text import printable
from deckwright.study import files
from deckwright.transport.deck_files import beside
from deckwright.transport.engines import STAGE

_RECEIPT, _FAILURE, _SUMMARY = f"{STAGE}.json", "failure.json", "phits.out"
_HEAD = 10_000  # bytes that tell what a file is
_BANNER = re.compile(r"^ *\|.*Version = *[0-9]", re.M)
_TALLY = re.compile(r"(?:\s*#.*\n)*\s*\[ *T *-([^\]\n]*)\]", re.I)
_NOT_TABLES = ("dchain", "wwg", "wwbg", "4dtrack", "userdefined")
_RESULTS = re.compile(rf"{NEW_PAGE.pattern}|\n#-{{20}}|\n\[ *V *o *l *u *m *e *\]")


@dataclass
class Run:
    tallies: list[Bins] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)  # why, for each tally file that is
    failures: list[str] = field(default_factory=list)  # why it did not end normally
    errors: list[str] = field(default_factory=list)  # those that PHITS reported and survived
    attested: bool = False  # something in the folder says how it ended


def read_run(folder: Path, limits: Limits) -> Run:
    if not folder.is_dir():
        raise UsageError(
            printable(f"There is no folder {folder}. Give the folder that holds a run's output.")
        )
    names = {
        path.relative_to(folder).as_posix(): path
        for path in _own_files(folder)
        if not limits.includes_stay_in_folder or path.resolve().is_relative_to(folder.resolve())
    }
    run = Run(attested=_RECEIPT in names or _FAILURE in names)
    if _FAILURE in names:
        failure = files.read_json(names[_FAILURE])
        texts = [failure.get("text", ""), *(problem["text"] for problem in failure.get("problems", ()))]
        run.failures.append(printable(" ".join(filter(None, texts)) or "The run failed."))
    companions = {beside(name, "_err") for name in names}
    for name, path in names.items():
        with path.open("rb") as stream:
            head = stream.read(_HEAD).decode("utf-8-sig", "replace")
        if header := _TALLY.match(head):
            if name not in companions and "".join(header[1].lower().split()) not in _NOT_TABLES:
                _add_tally(run, name, path, limits)
        elif name == _SUMMARY or (_BANNER.search(head) and not name.endswith(".log")):
            _add_summary(run, name, path)
    # Geant4's tally files are written only once the run has ended well.
    engines = {(each.tally.engine or "").partition(" ")[0] for each in run.tallies}
    run.attested |= engines == {"Geant4"}
    return run


def _own_files(folder: Path) -> Iterator[Path]:
    """A folder below that holds a run of its own, such as a shard, is left out."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            apart = any((path / name).is_file() for name in (_RECEIPT, _FAILURE))
            # A deck may send its summary to the folder of its tallies.
            apart |= (path / _SUMMARY).is_file() and (folder / _SUMMARY).is_file()
            yield from () if apart else _own_files(path)


def _add_tally(run: Run, name: str, path: Path, limits: Limits) -> None:
    try:
        if (tally := read_tally(path, limits)).series:
            run.tallies.append(Bins(name, tally))
    except DeckwrightError as error:
        # Without any results, it is a part of a deck that starts with a tally.
        if _RESULTS.search(path.read_text(encoding="utf-8", errors="replace")):
            run.unreadable.append(printable(str(error)))


def _add_summary(run: Run, name: str, path: Path) -> None:
    run.attested = True
    try:
        summary = read_summary(path)
    except OutputError as error:
        run.failures.append(printable(str(error)))
        return
    said = f"{name} reports: {summary.errors[-1]}" if summary.errors else ""
    if summary.status == "failed":
        run.failures.append(printable(said or f"{name} reports {summary.lost_particles} lost particles."))
    elif not summary.ended:
        run.failures.append(printable(f"{name} breaks off after {summary.batches} batches."))
    elif said:
        run.errors.append(printable(said))
