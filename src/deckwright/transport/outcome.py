"""What came of changing a deck, whether by an edit, a repair or a model."""

import difflib
import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import Any, Literal

from deckwright.errors import UsageError
from deckwright.phits import Deck, Edit
from deckwright.phits.syntax.text import File, Token, apply, printable
from deckwright.study import files

Status = Literal["done", "clarify", "refused", "failed"]
EXIT_STATUS: dict[Status, int] = {"done": 0, "failed": 1, "clarify": 3, "refused": 4}
_CONTEXT = 2
_MOST_LINES_EXACT = 5_000  # the exact comparison takes quadratic time


@dataclass(frozen=True)
class Place:
    """A line of the deck as it was given, or of a file that it includes."""

    file: Path
    line: int

    @classmethod
    def of(cls, where: Token | Edit) -> "Place":
        return cls(where.file.path, Token("", where.file, where.start).line)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    def as_json(self) -> dict[str, Any]:
        return {"file": printable(str(self.file.absolute())), "line": self.line}


@dataclass(frozen=True)
class Change:
    place: Place
    explanation: str
    guess: bool = False  # a model's, which neither the deck nor the user confirms


@dataclass(frozen=True)
class Question:
    text: str
    quote: str = ""  # the words of the instruction or of the deck that it is about
    places: tuple[Place, ...] = ()
    choices: tuple[str, ...] = ()
    key: str = ""  # the name under which it is answered, where answers have names


@dataclass(frozen=True)
class Reason:
    code: str
    text: str


@dataclass
class Outcome:
    """`deck` holds the changes made so far. It is written only when nothing is left open."""

    original: Deck
    deck: Deck
    changes: list[Change] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    refusals: list[Reason] = field(default_factory=list)
    failures: list[Reason] = field(default_factory=list)

    @property
    def status(self) -> Status:
        if self.refusals:
            return "refused"
        return "clarify" if self.questions else "failed" if self.failures else "done"

    @property
    def changed(self) -> list[tuple[File, File]]:
        """Each file that differs, before and after."""
        before = {file.path: file for file in self.original.files}
        pairs = ((before.get(file.path) or File(file.path, ""), file) for file in self.deck.files)
        return [(old, new) for old, new in pairs if old.text != new.text]

    def diff(self, out: Path | None = None) -> str:
        """For reading: it shows no line ends or control characters. `out` is where the deck was written."""
        names = {file.path: path for path, file in self._files_at(out).items()} if out else {}
        found: list[str] = []
        for old, new in self.changed:
            name = names.get(new.path, f"{new.path} (changed)")
            found += [f"--- {old.path}", f"+++ {name}", *_hunks(old.lines(), new.lines())]
        return "".join(printable(line) + "\n" for line in found)

    def as_json(self, out: Path | None = None) -> dict[str, Any]:
        return {
            "status": self.status,
            "changes": [
                {
                    **change.place.as_json(),
                    "explanation": printable(change.explanation),
                    "guess": change.guess,
                }
                for change in self.changes
            ],
            "questions": [
                {
                    "text": printable(question.text),
                    "quote": printable(question.quote),
                    "key": printable(question.key),
                    "choices": [printable(choice) for choice in question.choices],
                    "lines": [place.as_json() for place in question.places],
                }
                for question in self.questions
            ],
            "reasons": [asdict(reason) for reason in (*self.refusals, *self.failures)],
            "notes": [printable(note) for note in self.notes],
            "diff": self.diff(out),
        }

    def write(self, out: Path, also_read: tuple[Path, ...] = ()) -> list[Path]:
        """Write the deck as `out`, with the includes that it needs there. No input is ever written over."""
        planned = self._files_at(out)
        inputs = [*also_read, *(file.path for file in (*self.original.files, *self.deck.files))]
        for path in planned:
            refuse_to_overwrite(path, inputs)
        for path, file in reversed(planned.items()):  # the deck last, so that it never lacks an include
            files.write(path, file.to_bytes())
        return list(planned)

    def _files_at(self, out: Path) -> dict[Path, File]:
        """A changed include gets a name of its own, which changes the file that names it in turn."""
        main, *includes = self.deck.files
        source = main.path.parent
        targets = [(name, source / name.text.replace("\\", "/")) for name in self.deck.included]
        altered = {new.path for _, new in self.changed}
        while more := {name.file.path for name, path in targets if path in altered} - altered:
            altered |= more
        names = {
            file.path: f"{out.stem}-{at}-{file.path.name}"
            for at, file in enumerate(includes, 1)
            if file.path in altered
        }

        def renaming(file: File) -> File:
            own = {name.start: (name, path) for name, path in targets if name.file is file and path in names}
            return apply(file, (Edit.replace(name, names[path]) for name, path in own.values()))

        planned = {out: renaming(main)}
        for file in includes:
            if file.path in names:
                planned[out.parent / names[file.path]] = renaming(file)
        for name, path in targets:
            file = next((file for file in includes if file.path == path), main)
            copy = out.parent / name.text.replace("\\", "/")
            if file is main or path in names or (copy.is_file() and copy.read_bytes() == file.to_bytes()):
                continue
            if os.path.lexists(copy) or not copy.resolve().is_relative_to(out.parent.resolve()):
                raise UsageError(
                    f"From {out.parent}, the include '{printable(name.text)}' would be another file. "
                    "Give -o a name beside the deck."
                )
            planned[copy] = file
        return planned


def _hunks(old: list[str], new: list[str]) -> Iterator[str]:
    """`difflib.unified_diff` goes astray among repeated lines, such as those of like tallies."""
    same = len(list(takewhile(bool, map(eq, old, new))))
    tail = len(list(takewhile(bool, map(eq, reversed(old[same:]), reversed(new[same:])))))
    head, tail = max(0, same - _CONTEXT), max(0, tail - _CONTEXT)
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    matcher = difflib.SequenceMatcher(None, old, new, autojunk=len(old) > _MOST_LINES_EXACT)
    for group in matcher.get_grouped_opcodes(_CONTEXT):
        (_, top, _, new_top, _), (_, _, end, _, new_end) = group[0], group[-1]
        yield f"@@ -{head + top + 1},{end - top} +{head + new_top + 1},{new_end - new_top} @@"
        for tag, start, stop, new_start, new_stop in group:
            yield from ((" " if tag == "equal" else "-") + line for line in old[start:stop])
            yield from ("+" + line for line in new[new_start:new_stop] if tag != "equal")


def refuse_to_overwrite(path: Path, inputs: list[Path]) -> None:
    if path.is_dir():
        raise UsageError(f"{path} is a folder. Give -o the name of a file.")
    if path.exists() and any(given.exists() and path.samefile(given) for given in inputs):
        raise UsageError(f"{path} is an input, which is never changed. Give -o another name.")
    if path.exists() and not path.is_file():
        raise UsageError(f"{path} is not an ordinary file. Give -o another name.")
