"""The repair of one deck: fault by fault, each is mended, answered or asked about."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from deckwright.errors import UsageError
from deckwright.phits import Deck, Finding, check
from deckwright.phits.checks import check_text
from deckwright.phits.syntax.text import Token
from deckwright.transport.outcome import Change, Outcome, Place, Question, Reason
from deckwright.transport.repair.answers import answered, question
from deckwright.transport.repair.choosing import Trial, choose, proposals
from deckwright.transport.repair.history import History
from deckwright.transport.repair.log import Log
from deckwright.transport.repair.mends import Mend, Needs, is_fault, whole_line
from deckwright.transport.repair.omissions import slot_of

KEEP = "keep"
_HEADER = re.compile(r"^ {0,4}\[(?! *e *n *d)", re.M | re.I)
_MOST_NOTES, _MOST_QUESTIONS = 5, 20
_MOST_TEXT = 30_000_000  # characters read again in trials, which take about a second for each 300,000
# One fault shows as many. Causes come before their effects, and what is absent comes last.
_ORDER = ("odd-", "bad-header", "unknown-section", "missing-header", "duplicate-section", "bad-directive")
_LAST = (
    "table-length",
    "bad-indent",
    "undefined-",
    "missing-keyword",
    "bad-mesh",
    "missing-section",
    "no-outer",
)


def repair(deck: Deck, log: str = "", answers: Mapping[str, str] | None = None) -> Outcome:
    """Mend what the deck itself settles, and ask about the rest. Nothing is written.

    `log` is what PHITS printed, or its summary. `answers` go by the keys of an earlier call's questions.
    Every place in the outcome is a line of the deck as it was given.
    """
    session = _Session(Outcome(deck, deck), History(deck, deck), Log.of(log, deck), dict(answers or {}))
    session.run()
    if log.strip() and not session.log.messages:
        session.outcome.notes.append("The log holds no error or warning of PHITS.")
    return session.outcome


@dataclass
class _Session:
    outcome: Outcome
    history: History
    log: Log
    answers: dict[str, str]
    kept: set[Place] = field(default_factory=set)
    seen: set[tuple[Place, str]] = field(default_factory=set)  # each fault, with its code
    certain: set[tuple[Place, str]] = field(default_factory=set)  # those that need no message
    spent: int = 0

    @property
    def deck(self) -> Deck:
        return self.history.deck

    def run(self) -> None:
        while True:
            while self.step(check_text(self.deck)):
                pass
            findings = check(self.deck)
            if not self.outcome.questions and self.step(findings):
                continue
            if self.outcome.questions or not self.follow_messages():
                break
        if self.answers:
            asked = ", ".join(question.key for question in self.outcome.questions) or "none"
            raise UsageError(
                f"No question has the key '{next(iter(self.answers))}'. Open questions: {asked}."
            )
        self.outcome.changes.sort(key=lambda change: (change.place.file, change.place.line))
        self.report(findings)

    def is_open(self, finding: Finding) -> bool:
        return is_fault(finding, self.deck) or self.log.reports(finding, self.history, self.certain)

    def step(self, findings: list[Finding]) -> bool:
        """Make one change, or list the questions that are left."""
        deck, place, self.outcome.questions = self.deck, self.history.place, []
        self.certain |= {(place(each.token), each.code) for each in findings if is_fault(each, deck)}
        faults = list(filter(self.is_open, findings))
        self.seen |= {(place(fault.token), fault.code) for fault in faults}
        faults = sorted((fault for fault in faults if place(fault.token) not in self.kept), key=_urgency)
        if not faults or self.mend_the_plain(faults):
            return bool(faults)
        total = sum(is_fault(finding, deck) for finding in check_text(deck))
        questions: dict[str, Question] = {}
        absent: set[str] = set()  # one definition may be missed in many places
        is_explained = False  # by one answer, so that the other faults are its effects
        for fault in faults:
            if self.answers and self.take_answer(question(fault, [], self.history), fault):
                return True
            if is_explained or fault.message in absent or len(questions) == _MOST_QUESTIONS:
                continue
            trial, offers = None, list[Trial]()
            if self.spent <= _MOST_TEXT:
                mends = proposals(fault, deck)
                self.spent += sum(len(file.text) for file in deck.files) * len(mends)
                trial, offers = choose(fault, mends, deck, total, self.log.names)
            if trial:
                self.change([trial.mend], trial.deck)
                return True
            asked = question(fault, [offer.mend for offer in offers], self.history)
            questions.setdefault(asked.key, asked)
            absent |= {fault.message} if fault.code.startswith("undefined-") else set()
            is_explained = total > 1 and any(not offer.faults for offer in offers)
        self.outcome.questions = list(questions.values())
        return False

    def mend_the_plain(self, faults: list[Finding]) -> bool:
        """Those with one certain mend go together, since an old deck may have thousands."""
        plain: dict[Place, Mend] = {}
        for fault in faults:
            mends, place = proposals(fault, self.deck) if fault.fix else [], self.history.place(fault.token)
            if len(mends) == 1 and mends[0].needs is Needs.NOTHING:
                plain.setdefault(place, mends[0])
        made = {(change.place, change.explanation) for change in self.outcome.changes[-10 * len(plain) :]}
        mends = [
            mend
            for place, mend in plain.items()
            if (place, mend.explanation) not in made and self.history.key(place) not in self.answers
        ]
        if mends:
            self.change(mends)
        return bool(mends)

    def change(self, mends: list[Mend], result: Deck | None = None) -> None:
        self.outcome.changes += [Change(self.history.place(m.edits[0]), m.explanation) for m in mends]
        self.history.change([edit for mend in mends for edit in mend.edits], result)
        self.outcome.deck = self.deck

    def take_answer(self, asked: Question, about: Finding | Token) -> bool:
        """A value answers the question's own key, and a whole line answers the line's number."""
        place = asked.places[0]
        line = self.history.key(place)
        key = next((key for key in (asked.key, line) if key in self.answers), None)
        if key is None:
            return False
        text = self.answers.pop(key)
        if text.strip().lower() == KEEP:
            self.kept.add(place)
            self.outcome.notes.append(f"{place} was kept as it is, as you answered.")
        else:
            slot = slot_of(about, self.deck) if isinstance(about, Finding) and key != line else None
            self.change([answered(text, about, slot, self.history)])
        return True

    def follow_messages(self) -> bool:
        """Ask about each line at which PHITS stopped though the checker sees nothing there."""
        for message in self.log.unexplained(self.seen):
            place = message.place
            if message.is_warning or not place or not (line := self.history.line(place)):
                continue
            text = f"PHITS stopped here, where no fault was found: '{message.text}' How should the line read?"
            asked = Question(text, whole_line(line).text.strip(), (place,), key=self.history.key(place))
            if self.take_answer(asked, line):
                self.seen.add((place, ""))
                return True
            self.outcome.questions.append(asked)
        return False

    def report(self, findings: list[Finding]) -> None:
        outcome = self.outcome
        for message in self.log.unexplained(self.seen):
            if message.place and not message.is_warning:
                continue
            advice = message.advice or "No fault was found that explains it. Is the log from this deck?"
            text = f"This message was not mended: '{message.text}' {advice}"
            if message.is_warning or outcome.changes:
                outcome.notes.append(text)
            else:
                outcome.failures.append(Reason("not-mended", text))
        if self.spent > _MOST_TEXT and outcome.questions:
            outcome.notes.append("Not every mend was tried: the deck is too large for so many faults.")
        end = self.deck.sections[-1]
        if end.name == "End" and _HEADER.search(end.header.file.text, end.header.end):
            outcome.notes.append(f"The sections below {self.history.place(end.header)}, [End], are not read.")
        left = [f for f in findings if f.severity != "note" and not self.is_open(f)]
        if not outcome.questions:
            outcome.notes += [
                f"Left as it is, {self.history.place(f.token)}: {f.message}" for f in left[:_MOST_NOTES]
            ]
            if left[_MOST_NOTES:]:
                outcome.notes.append(f"`deckwright check` lists {len(left) - _MOST_NOTES} more warnings.")


def _urgency(fault: Finding) -> int:
    order = (*_ORDER, "", *_LAST)
    return next((at for at, start in enumerate(order) if start and fault.code.startswith(start)), len(_ORDER))
