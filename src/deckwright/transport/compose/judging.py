"""The manager's look at one deck: the checker, the request, a trial run and its tallies."""

import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from deckwright.phits import Deck, Finding, check
from deckwright.phits.findings import Findings, quoted
from deckwright.phits.syntax.text import printable
from deckwright.study import files
from deckwright.study.config import Config
from deckwright.study.engine_names import EngineName
from deckwright.transport import deck_files, trial
from deckwright.transport.compose import comparing
from deckwright.transport.compose.expected import Expected, knowledge
from deckwright.transport.compose.outline import Outline
from deckwright.transport.compose.trace import Fault, Kind
from deckwright.transport.repair.log import Log
from deckwright.transport.repair.mends import is_fault

_OF_SPACE = ("overlap", "undefined-space", "source-outside")  # these show only once the text can be read
_CONCLUSIVE = ("done", "failed")


@dataclass(frozen=True)
class Verdict:
    deck: Deck
    faults: list[Fault]
    remarks: list[str]
    ending: str = ""  # the status of its trial, if it had one
    trial: str = ""

    @property
    def sound(self) -> bool:
        return all(fault.kind == "doubt" for fault in self.faults)

    def _weight(self, kind: Kind) -> int:
        return sum(fault.weight for fault in self.faults if fault.kind == kind)

    def no_better_than(self, other: "Verdict") -> str:
        """Why this deck must not take the other's place; empty if it may."""
        known = set(map(identity, other.faults))
        new = " ".join([fault.text for fault in self.faults if identity(fault) not in known][:3])
        if self._weight("request") > other._weight("request"):
            return f"It moves the deck further from the request. {new}"
        if other.ending in _CONCLUSIVE and self.ending and self.ending not in _CONCLUSIVE:
            return "The deck could then no longer be tried."
        own, others = ([verdict._weight(kind) for kind in get_args(Kind)] for verdict in (self, other))
        return "" if own < others else f"It makes the deck no better. {new}".strip()


def identity(fault: Fault) -> tuple[str, str]:
    """What stays the same when lines move."""
    return fault.code, unplaced(fault.text)


def unplaced(text: str) -> str:
    return re.sub(r"[Ll]ine \d+:? ?", "", text)


@dataclass
class Judge:
    config: Config
    trial_runs: bool = False
    engine: EngineName | None = None
    expected: Expected | None = None  # none for a user's deck
    tolerated: Counter[tuple[str, str]] = field(default_factory=Counter)  # the user's own business
    attachments: Mapping[str, bytes] = field(default_factory=dict)

    def __call__(self, deck: Deck) -> Verdict:
        outline = Outline(deck)
        faults, remarks = self.inspect(outline)
        verdict = Verdict(deck, faults, remarks)
        return self._tried(verdict, outline) if self.trial_runs and verdict.sound else verdict

    def inspect(self, outline: Outline) -> tuple[list[Fault], list[str]]:
        """All that needs no run."""
        faults = [_of_finding("unsafe", finding, outline) for finding in self._forbidden(outline.deck)]
        remarks: list[str] = []
        for finding in check(outline.deck):
            if is_fault(finding, outline.deck) or finding.code in knowledge("faults"):
                faults.append(
                    _of_finding("geometry" if finding.code in _OF_SPACE else "text", finding, outline)
                )
            elif finding.severity == "warning" and finding.code in knowledge("doubts"):
                faults.append(_of_finding("doubt", finding, outline))
        if self.expected:
            faults += comparing.faults(outline, self.expected)
            remarks += dict.fromkeys(comparing.unasked(outline.deck, self.expected))
            if "observable" in self.expected.unsettled:
                differences = comparing.tally_faults(outline, self.expected)
                remarks += [f"If code read the request right: {fault.text}" for fault in differences]
        left = Counter(self.tolerated)
        return [fault for fault in faults if not _spend(left, identity(fault))], remarks

    def _forbidden(self, deck: Deck) -> list[Finding]:
        findings = Findings()
        deck_files.check_writing(deck, [deck.files[0].path.name], findings)
        named = [token or deck.parameters.start for token, _, _ in deck_files.readings(deck)]
        named += [entry.value for entry in deck.parameters.entries if entry.name in deck_files.INSTALLED]
        named += [line for line in deck.sections[0].lines if "file" in line.text.lower()]
        # In a table of fields, any word could be a file; only one that looks like it is taken for one.
        tables = {line for name in knowledge("tables_of_files") for line in Outline(deck).named(name)}
        for token in {token.start: token for token in (*named, *deck.included)}.values():
            if token.line not in tables or re.search(r"[./\\~]", token.text):
                findings.error(
                    "reads-file", token, f"A model may name no file to read. Remove {quoted(token)}."
                )
        if (count := deck_files.histories(deck)) > (limit := self.config.limits.histories):
            given = deck.parameters.get("maxcas") or deck.parameters.get("maxbch")
            message = f"maxcas × maxbch is {count:,}, and the limit is {limit:,}."
            findings.error("limit", given.key if given else deck.parameters.start, message)
        return findings.found

    def _tried(self, verdict: Verdict, outline: Outline) -> Verdict:
        deck, main = verdict.deck, verdict.deck.files[0].path
        own = {main.name: deck.to_bytes()}
        with tempfile.TemporaryDirectory(prefix="deckwright-") as scratch:
            given, folder = Path(scratch, "given"), Path(scratch, "run")
            for name, content in {**self.attachments, **own}.items():
                files.write(given / name, content)
            ran = trial.run(given / main.name, folder, self.config, self.engine)
        faults, remarks = list(verdict.faults), list(verdict.remarks)
        for problem in ran.problems:
            text = problem.text.replace(f"{folder}/", "").replace(f"{given}/", "")
            # Mending what an engine lacks would mean dropping part of the problem.
            if ran.status not in _CONCLUSIVE:
                remarks.append(f"The trial run on {ran.engine} gave no result: {text}")
            elif problem.severity != "error" and not self.expected:  # no reason to change a user's deck
                remarks += [f"In a trial run: {text}"] if problem.code in knowledge("doubts") else []
            elif problem.severity == "error" or problem.code in knowledge("doubts"):
                kind: Kind = "run" if problem.severity == "error" else "doubt"
                lines = sorted(set(_lines_of(problem, outline)))
                faults.append(
                    Fault(kind=kind, code=problem.code, text=f"In a trial run: {text}", lines=lines)
                )
        scored = "".join(
            f"; {each.file} scored in {each.nonzero:,} of {each.bins:,} bins" for each in ran.tallies
        )
        told = f"{ran.histories:,} histories on {ran.engine}{scored}" if ran.status == "done" else ran.status
        return Verdict(deck, faults, remarks, ran.status, told)


def _spend(left: Counter[tuple[str, str]], key: tuple[str, str]) -> bool:
    left[key] -= 1
    return left[key] >= 0


def _lines_of(problem: trial.Problem, outline: Outline) -> Iterator[int]:
    if problem.file == outline.file.path.name:
        yield from problem.lines
    if problem.code == "empty":  # most often, the beam misses
        yield from outline.named("Source")
    elif problem.code == "lost_particles":
        yield from outline.named("Cell")
    elif problem.code == "engine_failed":
        places = (each.place for each in Log.of(problem.text.partition(": ")[2], outline.deck).messages)
        yield from (place.line for place in places if place and place.file == outline.file.path)


def _of_finding(kind: Kind, finding: Finding, outline: Outline) -> Fault:
    concerns, code = knowledge("concerns"), finding.code
    lines, additions, weight = outline.statement(finding.token), concerns["additions"].get(code, []), 1
    if code == "missing-section":
        lines, weight = [], comparing.ABSENT
        additions = re.findall(r"\[(\w+)\]", finding.message)
    elif lines and code in concerns["section"]:
        lines = outline.section(outline.owner(finding.line)) or lines
    elif lines and code in concerns["cells"]:
        named = re.search(r"[Cc]ells? (\d+)(?: and (\d+))?", finding.message)
        lines += outline.cells(int(number) for number in (named.groups() if named else ()) if number)
    elif not lines:  # it stands in an included file
        additions = []
    place = f"Line {finding.line}: " if lines else ""
    text = printable(place + finding.message)
    return Fault(
        kind=kind, code=code, text=text, lines=sorted(set(lines)), additions=additions, weight=weight
    )
