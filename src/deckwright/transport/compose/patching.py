"""A model's changes to a deck, and the bounds on them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal

from deckwright.errors import RefusedError
from deckwright.llm.client import record
from deckwright.llm.conversation import WrongAnswerError
from deckwright.phits import Deck, Edit, catalog
from deckwright.phits.meaning import Difference, differences
from deckwright.phits.syntax.text import File, printable
from deckwright.schema import Strict
from deckwright.transport.compose.expected import knowledge
from deckwright.transport.compose.outline import ANY_TALLY, Outline
from deckwright.transport.compose.trace import Fault

_INCLUDE = re.compile(r"infl\s*:", re.I)
_CAUSES = {"Source": "source", "Material": "material", "Parameters": "parameters"}
_CAUSES |= dict.fromkeys(("Surface", "Cell", "Transform", "Volume"), "geometry")
_MOST_LISTED = 250  # lines in a schema; OpenAI limits the size of an enum
_CONTEXT = 3  # lines


class Change(Strict):
    line: int
    action: Literal["replace", "insert_after", "delete"]
    text: str = ""


class Patch(Strict):
    edits: list[Change]


@dataclass(frozen=True)
class Scope:
    """Where a patch may act. Without `faults`, that is anywhere in the main file."""

    outline: Outline
    faults: Sequence[Fault] = ()

    @property
    def lines(self) -> set[int]:
        every = set(range(1, len(self.outline.file.starts)))
        return {line for fault in self.faults for line in fault.lines} & every if self.faults else every

    @property
    def openings(self) -> set[int]:
        """Where lines may only be added: in a section that lacks something."""
        outline = self.outline
        lacking = (line for fault in self.faults if fault.code == "missing-keyword" for line in fault.lines)
        found = {line for at in lacking for line in outline.section(outline.owner(at))}
        return found.union(*(outline.named(name) or [outline.last] for name in self._additions)) - self.lines

    @property
    def _additions(self) -> set[str]:
        return {name for fault in self.faults for name in fault.additions}

    def schema(self) -> dict[str, Any]:
        allowed = sorted(self.lines | self.openings)
        fields = {
            "line": {"type": "integer"} | ({"enum": allowed} if len(allowed) <= _MOST_LISTED else {}),
            "action": {"type": "string", "enum": ["replace", "insert_after", "delete"]},
            "text": {"type": "string"},
        }
        return record(edits={"type": "array", "items": record(**fields)})

    def listing(self, room: int) -> str:
        """The deck with its lines numbered; of a long one, the headers and what is near the scope."""
        text = [printable(line).rstrip() for line in self.outline.file.lines()]
        shown = {at for at, line in enumerate(text, 1) if line}
        if sum(len(line) + 5 for line in text) > room:
            near = {at + step for at in self.lines | self.openings for step in range(-_CONTEXT, _CONTEXT + 1)}
            shown &= near | {at for at in shown if text[at - 1].lstrip().startswith("[")}
        return "\n".join(f"{at}| {text[at - 1]}" for at in sorted(shown))

    def apply(self, reply: str) -> Deck:
        """The patched deck; the same one if the reply has no edits."""
        deck, edits = self.outline.deck, Patch.model_validate_json(unfenced(reply)).edits
        if not edits:
            return deck
        lines, places = self.lines, self.lines | self.openings
        for edit in edits:
            if edit.line not in (places if edit.action == "insert_after" else lines):
                raise WrongAnswerError(f"Line {edit.line} is not among those that may change.")
            refuse_includes(edit.text)
        changed = [edit.line for edit in edits if edit.action != "insert_after"]
        if len(set(changed)) < len(changed):
            raise WrongAnswerError("It changes one line twice.")
        try:
            patched = deck.edited(*(_as_edit(edit, self.outline.file) for edit in edits))
        except RefusedError as refusal:
            raise WrongAnswerError("The deck could then not be read.") from refusal
        if self.faults:
            self._check_meaning(patched)
        return patched

    def _check_meaning(self, patched: Deck) -> None:
        """A new line can reach far: `[End]`, a `set:` or another section, say."""
        deck = self.outline.deck
        for part in ("sources", "tallies"):
            if len(getattr(patched, part)) < len(getattr(deck, part)):
                raise WrongAnswerError(f"It drops one of the {part}.")
        if not any(fault.code in knowledge("concerns")["reading"] for fault in self.faults):
            for difference in differences(deck, patched):
                if not self._concerns(difference):
                    raise WrongAnswerError(f"It changes what no fault concerns ({str(difference)[:200]}).")

    def _concerns(self, difference: Difference) -> bool:
        owners = [self.outline.owner(line) for line in self.lines]
        names = {section.name for section in owners} | self._additions
        if difference.cause == "tally settings":
            own = [tally for tally in self.outline.deck.tallies if tally.settings.section in owners]
            is_new = not difference.name and difference.before is None
            if is_new:
                return bool(own) or any(name == ANY_TALLY or name.startswith("T-") for name in names)
            subjects = (" ".join(name.text for name in tally.files) or tally.kind for tally in own)
            # A tally that had no file is named after its kind.
            return difference.subject.removeprefix("tally ") in subjects
        if difference.subject.startswith("["):
            return catalog.squeezed(difference.subject[1:-1]) in map(catalog.squeezed, names)
        if difference.subject.startswith("cell "):
            return "Cell" in names or "Transform" in names
        return difference.cause in {_CAUSES.get(name) for name in names}


def _as_edit(change: Change, file: File) -> Edit:
    start, end = file.starts[change.line - 1], file.starts[change.line]
    text = "".join(printable(line) + file.newline for line in change.text.splitlines())
    if change.action == "insert_after":
        return Edit(file, end, end, text if file.text[:end].endswith(("\n", "\r")) else file.newline + text)
    return Edit(file, start, end, text if change.action == "replace" else "")


def refuse_includes(text: str) -> None:
    """Before a deck is parsed, since parsing would read the file."""
    if _INCLUDE.search(text):
        raise WrongAnswerError("A model may name no file to read. Write no infl: line.")


def unfenced(reply: str) -> str:
    """The longest block of Markdown code, if there is one."""
    return max(re.findall(r"```[^\n]*\n(.*?)(?:```|\Z)", reply, re.S), key=len, default=reply)


def in_ranges(lines: Iterable[int]) -> str:
    runs = ([line for _, line in run] for _, run in groupby(enumerate(sorted(lines)), lambda p: p[1] - p[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
