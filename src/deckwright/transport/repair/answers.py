"""The question that a fault raises, and the change that an answer to it makes."""

import re

from deckwright.errors import UsageError
from deckwright.phits import Edit, Finding
from deckwright.phits.syntax.text import Token, apply
from deckwright.transport.outcome import Place, Question
from deckwright.transport.repair.history import History
from deckwright.transport.repair.mends import Mend, addition, home_of, section_at, whole_line
from deckwright.transport.repair.omissions import Slot, slot_of

_MOST_CHOICES = 6
_ELSEWHERE = re.compile(r"(?:line ([0-9]{1,9})|add):(.*)", re.I | re.S)
_BREAK = re.compile(r"(\b[a-z]:\\\S*)|\\n", re.I)  # but not within a Windows path


def question(fault: Finding, offers: list[Mend], history: History) -> Question:
    deck = history.deck
    place, slot = history.place(fault.token), slot_of(fault, deck)
    ask = f"What is '{slot.name}'?" if slot else "How should the line read?"
    if home_of(fault, deck):
        ask = "How should the line read? Or answer 'add: ' and the line that is missing."
    header = [history.place(section_at(fault.token, deck).header)] if fault.lacking else []
    others = (history.place(edit) for mend in offers for edit in mend.edits)
    choices = (_as_answer(mend, fault.token, slot, history) for mend in offers)
    return Question(
        f"{fault.message} {ask}",
        whole_line(fault.token).text.strip()[:200],
        tuple(dict.fromkeys((place, *others, *header))),
        tuple(dict.fromkeys(filter(None, choices)))[:_MOST_CHOICES],
        history.key(place) + (f".{slot.name}" if slot else ""),
    )


def answered(text: str, about: Finding | Token, slot: Slot | None, history: History) -> Mend:
    """A value if there is a slot for one, and otherwise the whole line."""
    token, text = about.token if isinstance(about, Finding) else about, text.strip()
    if elsewhere := _ELSEWHERE.fullmatch(text):
        text, slot = elsewhere[2].strip(), None
        if not elsewhere[1]:
            home = home_of(about, history.deck) if isinstance(about, Finding) else None
            edit = (
                addition(_lines(text, token), home) if home else Edit.insert_line(token, _lines(text, token))
            )
            return Mend((edit,), f"'{text}' was added, as you answered.")
        if not (other := history.line(Place(token.file.path, int(elsewhere[1])))):
            raise UsageError(
                f"{token.file.path} has no line {elsewhere[1]}. Mend the answer '{elsewhere[0]}'."
            )
        token = other
    if slot:
        return Mend((slot.filled(text),), f"{slot.name} was set to {text}, as you answered.")
    if not text:
        return Mend((Edit.delete_line(token),), "The line was removed, as you answered.")
    edit = Edit.replace(whole_line(token).stripped(), _lines(text, token))
    return Mend((edit,), "The line was rewritten, as you answered.")


def _lines(text: str, beside: Token) -> str:
    ending = Edit.insert_line(beside, "").text
    return _BREAK.sub(lambda match: match[1] or ending, text)


def _as_answer(mend: Mend, token: Token, slot: Slot | None, history: History) -> str | None:
    """What to answer for this mend, if one answer makes it."""
    first = mend.edits[0]
    if mend.answer or first.file is not token.file or len(set(map(Place.of, mend.edits))) > 1:
        return mend.answer
    if slot and mend.edits == (slot.filled(first.text),):
        return first.text
    line = whole_line(Token("", first.file, first.start))
    growth = sum(len(edit.text) - (edit.end - edit.start) for edit in mend.edits)
    parts = apply(first.file, mend.edits).text[line.start : line.end + growth].splitlines()
    text = "\\n".join(part.strip() for part in parts)
    return text if line.line == token.line and not slot else f"line {history.place(line).line}: {text}"
