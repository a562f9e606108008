"""`edit` and `repair` with a model, for what code cannot do. All that the model changes is a guess."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path

from deckwright.llm.conversation import converse
from deckwright.llm.profiles import Profile
from deckwright.phits import Deck, Edit
from deckwright.phits.meaning import differences
from deckwright.request.questions import UNREAD
from deckwright.study.config import Config
from deckwright.study.domain import EDIT_DOMAIN
from deckwright.transport import edit, own_deck
from deckwright.transport.compose.briefing import Briefing
from deckwright.transport.compose.expected import has_unknown_words, knowledge
from deckwright.transport.compose.judging import Judge, Verdict, identity, unplaced
from deckwright.transport.compose.loop import Manager
from deckwright.transport.compose.outline import Outline
from deckwright.transport.compose.patching import Scope
from deckwright.transport.compose.trace import Composition, Fault
from deckwright.transport.outcome import Change, Outcome, Place, Question

_MARK = "$ a language model's guess"
_MOST_DIFFERENCES = 30
_MOST_QUOTED = 120  # characters; PHITS reads 200 of a line

# The outcome, and the trace if a model was asked.
Assisted = tuple[Outcome, Composition | None]


def edit_with_model(
    outcome: Outcome, instruction: str, profile: Profile, config: Config, trial_runs: bool = False
) -> Assisted:
    """Carry on from code's outcome. What is ambiguous, unsafe or past a limit stays as code left it."""
    if not _is_beyond_code(outcome, instruction):
        return outcome, None
    deck = outcome.original
    manager = _manager(instruction, deck, profile, config, trial_runs)
    manager.judge.tolerated = Counter(map(identity, _faults(deck, config)))
    scope, briefing = Scope(Outline(deck)), manager.briefing
    listing = scope.listing(briefing.room)
    prompt = briefing.prompt("editor", [instruction], scope.schema(), request=instruction, listing=listing)
    conversation = converse(profile, prompt, scope.apply)
    manager.exchanges += conversation.exchanges
    if not (first := conversation.value) or not differences(deck, first):
        manager.problem = "It changed nothing." if first else conversation.exchanges[-1].problem
        return _concluded(outcome, manager.result(None, None), None)
    best = manager.improve(manager.start(first, "editor"))
    if not differences(deck, best.deck):
        manager.problem = "Its repairs undid its change."
        return _concluded(outcome, manager.result(first, None), None)
    if best.sound:
        outcome = Outcome(deck, deck, notes=["Code cannot tell if this is all that was asked for."])
    return _concluded(outcome, manager.result(first, best), best)


def repair_with_model(
    outcome: Outcome, profile: Profile, config: Config, trial_runs: bool = False
) -> Assisted:
    """Have the open questions of a repair answered. A line that the user chose to keep is left alone."""
    if outcome.status != "clarify":
        return outcome, None
    faults = _faults(outcome.deck, config)
    # Where only PHITS's message shows a fault, nothing here could tell whether a guess mends it.
    if not all(any(_asks_about(each, fault) for fault in faults) for each in outcome.questions):
        note = "The model was not asked, since the checker could not judge its answer."
        return replace(outcome, notes=[*outcome.notes, note]), None
    asked = {
        identity(fault) for fault in faults if any(_asks_about(each, fault) for each in outcome.questions)
    }
    manager = _manager("", outcome.deck, profile, config, trial_runs)
    left_alone = (fault for fault in faults if identity(fault) not in asked and _may_stay(fault, outcome))
    manager.judge.tolerated = Counter(map(identity, left_alone))
    best = manager.improve(manager.start(outcome.deck))
    # A mere doubt is no longer one when PHITS has stopped at it.
    if left := [fault.text for fault in best.faults if fault.kind == "doubt" and identity(fault) in asked]:
        manager.problem = left[0]
    return _concluded(outcome, manager.result(outcome.deck, best), None if left else best)


def _asks_about(question: Question, fault: Fault) -> bool:
    return unplaced(question.text).startswith(unplaced(fault.text))


def _may_stay(fault: Fault, outcome: Outcome) -> bool:
    """Whether `repair` lets it pass, or the user has answered that its line is to be kept."""
    if fault.kind in ("unsafe", "doubt") or fault.code in knowledge("faults"):
        return True
    given, now = outcome.original.files[0], outcome.deck.files[0]
    notes = (re.match(rf"{re.escape(str(given.path))}:(\d+) was kept", note) for note in outcome.notes)
    return not {given.line(int(found[1])) for found in notes if found}.isdisjoint(map(now.line, fault.lines))


def _is_beyond_code(outcome: Outcome, instruction: str) -> bool:
    if outcome.status == "done" or any(
        each.code not in knowledge("beyond_edits") for each in outcome.refusals
    ):
        return False
    asked = edit.read(instruction).questions
    if asked:
        unread = all(question.about == UNREAD for question in asked)
        return unread and any(has_unknown_words(question.quote, EDIT_DOMAIN) for question in asked)
    return not outcome.questions


def _faults(deck: Deck, config: Config) -> list[Fault]:
    return Judge(config).inspect(Outline(deck))[0]


def _manager(request: str, deck: Deck, profile: Profile, config: Config, trial_runs: bool) -> Manager:
    judge, main = Judge(config, trial_runs), deck.files[0].path
    if trial_runs:
        beside = [file for file in deck.files[1:] if ".." not in _relative(file.path, main).parts]
        judge.attachments = (own_deck.gather(main, config) if main.is_file() else {}) | {
            _relative(file.path, main).as_posix(): file.to_bytes() for file in beside
        }
    return Manager(request, Briefing(profile, manual=config.manual), judge)


def _relative(path: Path, main: Path) -> Path:
    return Path(os.path.relpath(path, main.parent))


def _concluded(outcome: Outcome, trace: Composition, best: Verdict | None) -> Assisted:
    spent = f"The model took {trace.spent}."
    if not (best and best.sound):
        note = f"The model did not help. {trace.why_not} {spent}"
        return replace(outcome, notes=[*outcome.notes, note]), trace
    before, after = outcome.deck, _marked(outcome.deck, best.deck)
    found = differences(before, after)
    notes = [f"The model's guess changes {each}." for each in found[:_MOST_DIFFERENCES]]
    if more := found[_MOST_DIFFERENCES:]:
        notes.append(f"It changes {len(more)} more things.")
    notes += [*(f"Still in doubt: {fault}" for fault in best.faults), *best.remarks]
    notes += [f"Trial run: {best.trial}."] if best.trial else []
    changes = [*outcome.changes, *_guesses(outcome.original, before, best.deck)]
    return Outcome(outcome.original, after, changes, notes=[*outcome.notes, *notes, spent]), trace


def _hunks(before: Deck, after: Deck) -> Iterator[tuple[range, range]]:
    """The lines that differ, counted from zero."""
    matcher = SequenceMatcher(None, before.files[0].lines(), after.files[0].lines(), autojunk=False)
    return ((range(a, b), range(c, d)) for tag, a, b, c, d in matcher.get_opcodes() if tag != "equal")


def _guesses(original: Deck, before: Deck, after: Deck) -> Iterator[Change]:
    earlier = list(_hunks(original, before))
    for was, now in _hunks(before, after):
        shift = sum(len(given) - len(mended) for given, mended in earlier if mended.stop <= was.start)
        place = Place(original.files[0].path, max(1, was.start + shift + bool(was)))
        gone, come = _quoted(before, was), _quoted(after, now)
        did = f"changed {gone} to {come}" if was and now else f"added {come}" if now else f"removed {gone}"
        yield Change(place, f"The model {did}.", guess=True)


def _quoted(deck: Deck, lines: range) -> str:
    return "'" + " / ".join(" ".join(deck.files[0].line(at + 1).split()) for at in lines) + "'"


def _marked(before: Deck, after: Deck) -> Deck:
    """The deck says so itself, since it outlives the terminal."""
    file = after.files[0]
    lines = [at + 1 for _, now in _hunks(before, after) for at in now if file.line(at + 1).strip()]
    ends = (
        file.starts[at - 1] + len(file.line(at)) for at in lines if not file.line(at).rstrip().endswith("\\")
    )
    marks = [Edit(file, end, end, f"  {_MARK}") for end in ends]
    for was, now in _hunks(before, after):
        if not now:
            at, gone = file.starts[now.start], _quoted(before, was)[:_MOST_QUOTED]
            marks.append(Edit(file, at, at, f"{_MARK}: removed {gone}{file.newline}"))
    if differences(after, after.edited(*marks)):  # somewhere, a comment would be read as data
        marks = [mark for mark in marks if not differences(after, after.edited(mark))]
    return after.edited(*marks)
