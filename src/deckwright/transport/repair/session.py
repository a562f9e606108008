"""The repair of one deck: fault by fault, each is mended, answered or asked about."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from deckwright.errors import UsageError
from deckwright.phits import Deck, Edit, Finding, check
from deckwright.phits.checks import check_text
from deckwright.phits.syntax.text import Token, apply
from deckwright.transport.outcome import Change, Outcome, Place, Question, Reason
from deckwright.transport.repair.choosing import choose, proposals
from deckwright.transport.repair.log import Message, read_messages
from deckwright.transport.repair.mends import Mend, Needs, is_fault, section_at, whole_line
from deckwright.transport.repair.omissions import slot_of

KEEP = "keep"
_MOST_CHOICES, _MOST_NOTES, _MOST_QUESTIONS = 6, 5, 20
_MOST_TEXT = 30_000_000  # characters read again in trials, which take about a second for each 300,000
# One fault shows as many. Causes come before their effects, and what is absent comes last.
_ORDER = ("odd-", "bad-header", "unknown-section", "missing-header", "duplicate-section", "bad-directive")
_LAST = ("table-length", "bad-indent", "undefined-", "missing-keyword", "missing-section", "no-outer")


def repair(deck: Deck, log: str = "", answers: Mapping[str, str] | None = None) -> Outcome:
    """Mend what the deck itself settles, and ask about the rest. Nothing is written.

    `log` is what PHITS printed, or its summary. `answers` go by the keys of an earlier call's questions.
    Every place in the outcome is a line of the deck as it was given.
    """
    session = _Session(Outcome(deck, deck), read_messages(log, deck), dict(answers or {}))
    session.run()
    if log.strip() and not session.messages:
        session.outcome.notes.append("The log holds no error or warning of PHITS.")
    return session.outcome


@dataclass
class _Session:
    outcome: Outcome
    messages: list[Message]
    answers: dict[str, str]
    history: list[list[Edit]] = field(default_factory=list)
    kept: set[Place] = field(default_factory=set)
    seen: list[tuple[Place, str]] = field(default_factory=list)  # each fault, with its code
    spent: int = 0

    @property
    def deck(self) -> Deck:
        return self.outcome.deck

    def run(self) -> None:
        while True:
            while self.step(check_text(self.deck)):
                pass
            findings = check(self.deck)
            if self.outcome.questions or not self.step(findings):
                if self.outcome.questions or not self.follow_messages():
                    break
        if self.answers:
            asked = ", ".join(question.key for question in self.outcome.questions) or "none"
            raise UsageError(
                f"No question has the key '{next(iter(self.answers))}'. Open questions: {asked}."
            )
        self.outcome.changes.sort(key=lambda change: (change.place.file, change.place.line))
        self.report(findings)

    def step(self, findings: list[Finding]) -> bool:
        """Make one change, or list the questions that are left."""
        deck, self.outcome.questions = self.deck, []
        total = sum(is_fault(finding, deck) for finding in findings)
        faults = [f for f in findings if is_fault(f, deck) or self.is_reported(f)]
        self.seen += [(self.place(fault.token), fault.code) for fault in faults]
        faults = sorted((f for f in faults if self.place(f.token) not in self.kept), key=_urgency)
        if self.mend_the_plain(faults):
            return True
        questions: dict[str, Question] = {}
        for fault in faults:
            if len(questions) == _MOST_QUESTIONS:
                break
            mends = proposals(fault, deck)
            self.spent += sum(len(file.text) for file in deck.files) * sum(
                m.needs is not Needs.CONSENT for m in mends
            )
            trial, offers = None, mends
            question = self.question(fault, [])
            if self.take_answer(question, fault):
                return True
            if self.spent <= _MOST_TEXT and is_fault(fault, deck):
                trial, offers = choose(fault, mends, deck, total, self.is_named)
            if trial:
                self.change([trial.mend], trial.deck)
                return True
            if all(other.text != question.text for other in questions.values()):
                questions.setdefault(question.key, self.question(fault, offers))
        self.outcome.questions = list(questions.values())
        return False

    def mend_the_plain(self, faults: list[Finding]) -> bool:
        """Those with one certain mend go together, since an old deck may have thousands."""
        plain: dict[Place, Mend] = {}
        for fault in faults:
            mends = proposals(fault, self.deck) if fault.fix else []
            if len(mends) == 1 and mends[0].needs is Needs.NOTHING and not self.answers:
                plain.setdefault(self.place(fault.token), mends[0])
        made = {(change.place, change.explanation) for change in self.outcome.changes[-10 * len(plain) :]}
        mends = [mend for place, mend in plain.items() if (place, mend.explanation) not in made]
        if mends:
            self.change(mends)
        return bool(mends)

    def change(self, mends: list[Mend], result: Deck | None = None) -> None:
        edits = [edit for mend in mends for edit in mend.edits]
        self.outcome.changes += [Change(self.place(mend.edits[0]), mend.explanation) for mend in mends]
        self.outcome.deck = result or self.deck.edited(*edits)
        self.history.append(sorted(edits, key=lambda edit: (edit.start, edit.end)))

    def place(self, where: Token | Edit) -> Place:
        """The line in the deck as it was given."""
        at, path = where.start, where.file.path
        for edits in reversed(self.history):
            for edit in (edit for edit in edits if edit.file.path == path and edit.start < at):
                at = max(edit.start, at - len(edit.text) + edit.end - edit.start)
        given = next((file for file in self.outcome.original.files if file.path == path), where.file)
        return Place.of(Token("", given, at))

    def key(self, place: Place) -> str:
        return f"{place.file.name}:" * (place.file != self.deck.files[0].path) + str(place.line)

    def question(self, fault: Finding, offers: list[Mend]) -> Question:
        place, slot = self.place(fault.token), slot_of(fault, self.deck)
        line = whole_line(fault.token)
        choices = [_as_answer(mend, fault.token, slot is not None) for mend in offers]
        ask = f"What is '{slot.name}'?" if slot else "How should the line read?"
        header = section_at(fault.token, self.deck).header
        others = (self.place(edit) for mend in offers for edit in mend.edits)
        places = (place, *others, *([self.place(header)] if fault.lacking else []))
        return Question(
            f"{fault.message} {ask}",
            line.text.strip()[:200],
            tuple(dict.fromkeys(places)),
            tuple(dict.fromkeys(filter(None, choices)))[:_MOST_CHOICES],
            self.key(place) + (f".{slot.name}" if slot else ""),
        )

    def take_answer(self, question: Question, fault: Finding | Token) -> bool:
        """A value answers the question's own key, and a whole line answers any line that it concerns."""
        token = fault.token if isinstance(fault, Finding) else fault
        place = question.places[0]
        key = next((key for key in (question.key, self.key(place)) if key in self.answers), None)
        if key is None:
            return False
        text = self.answers.pop(key)
        if text.strip().lower() == KEEP:
            self.kept.add(place)
            self.outcome.notes.append(f"{place} was kept as it is, as you answered.")
            return True
        slot = slot_of(fault, self.deck) if isinstance(fault, Finding) and key != self.key(place) else None
        line = whole_line(token)
        ending = Edit.insert_line(token, "").text
        if slot:
            edit, did = slot.filled(text.strip()), f"{slot.name} was set to {text.strip()}"
        elif text.strip():
            edit, did = (
                Edit.replace(line.stripped(), text.strip().replace("\\n", ending)),
                "The line was rewritten",
            )
        else:
            edit, did = Edit.delete_line(token), "The line was removed"
        self.change([Mend((edit,), f"{did}, as you answered.")])
        return True

    def is_reported(self, finding: Finding) -> bool:
        """Whether PHITS's message makes a fault of a warning."""
        return finding.severity == "warning" and any(
            finding.code in message.codes or (message.place and message.place == self.place(finding.token))
            for message in self.messages
            if not message.is_warning
        )

    def is_named(self, mend: Mend) -> bool:
        """Whether a message has the mend's new word, other than in its quotation of the deck."""
        edit = mend.edits[0]
        word = re.escape(edit.text.strip("[] \r\n"))
        pattern = re.compile(rf"(?<![\w-]){word}(?![\w-])", re.I)
        quoted = edit.file.line(Place.of(edit).line)
        is_word = len(word) > 1 and word[0].isalpha() and not pattern.search(quoted)
        return is_word and any(pattern.search(message.text) for message in self.messages)

    def unexplained(self) -> list[Message]:
        codes = {code for _, code in self.seen}
        found = []
        for message in self.messages:
            if message.advice or message.codes:
                explained = not codes.isdisjoint(message.codes)
            elif token := self.given_line(message):
                original = self.outcome.original
                lines = (
                    self.given_line(Message("", place, False)) for place in {place for place, _ in self.seen}
                )
                section = section_at(token, original)
                explained = any(
                    line and (section_at(line, original) is section or abs(line.line - token.line) < 3)
                    for line in lines
                )
            else:
                explained = bool(codes)
            found += [] if explained else [message]
        return found

    def given_line(self, message: Message) -> Token | None:
        for file in self.outcome.original.files:
            if (
                message.place
                and file.path == message.place.file
                and 0 < message.place.line < len(file.starts)
            ):
                return Token("", file, file.starts[message.place.line - 1])
        return None

    def follow_messages(self) -> bool:
        """Ask about each line at which PHITS stopped though the checker sees nothing there."""
        for message in self.unexplained():
            if not (given := self.given_line(message)) or message.is_warning or not message.place:
                continue
            text = f"PHITS stopped here, where no fault was found: '{message.text}' How should the line read?"
            question = Question(
                text, whole_line(given).text.strip(), (message.place,), key=self.key(message.place)
            )
            file = next(file for file in self.deck.files if file.path == given.file.path)
            lines = (Token("", file, start) for start in file.starts[:-1])
            token = next((line for line in lines if self.place(line) == message.place), None)
            if token and self.take_answer(question, token):
                self.seen.append((message.place, ""))
                return True
            self.outcome.questions.append(question)
        return False

    def report(self, findings: list[Finding]) -> None:
        outcome = self.outcome
        for message in self.unexplained():
            if self.given_line(message) and not message.is_warning:
                continue
            advice = message.advice or "No fault was found that explains it. Is the log from this deck?"
            text = f"This message was not mended: '{message.text}' {advice}"
            if message.is_warning or outcome.changes:
                outcome.notes.append(text)
            else:
                outcome.failures.append(Reason("not-mended", text))
        if self.spent > _MOST_TEXT and outcome.questions:
            outcome.notes.append("Not every mend was tried: the deck is too large for so many faults.")
        left = [
            f
            for f in findings
            if f.severity != "note" and not (is_fault(f, self.deck) or self.is_reported(f))
        ]
        if not outcome.questions:
            outcome.notes += [
                f"Left as it is, {self.place(f.token)}: {f.message}" for f in left[:_MOST_NOTES]
            ]
            if left[_MOST_NOTES:]:
                outcome.notes.append(f"`deckwright check` lists {len(left) - _MOST_NOTES} more warnings.")


def _urgency(fault: Finding) -> int:
    order = (*_ORDER, "", *_LAST)
    return next((at for at, start in enumerate(order) if start and fault.code.startswith(start)), len(_ORDER))


def _as_answer(mend: Mend, token: Token, has_slot: bool) -> str | None:
    """What to answer for this mend: a value, or the whole line."""
    edit = mend.edits[0]
    if mend.answer or len(mend.edits) > 1 or Place.of(edit) != Place.of(token):
        return mend.answer
    if has_slot:
        return edit.text if (edit.start, edit.end) == (token.start, token.end) else None
    line = whole_line(token)
    text = apply(edit.file, [edit]).text[line.start : line.end + len(edit.text) - (edit.end - edit.start)]
    return "\\n".join(part.strip() for part in text.splitlines())
