"""What stands between a request and a run."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from deckwright.schema import Strict

# What a question is `about` when no field can settle it: only rewriting or ignoring the words does.
UNREAD = "unread"
ANSWER = "answer"  # likewise, where the words are a whole answer
BLANK = "..."  # in a choice, for the user to fill


def rewording(quote: str) -> str:
    """The choice that lets the user write these words anew."""
    return f'replace "{quote}" with "{BLANK}"'


def rewritings(said: str, wordings: Iterable[str]) -> list[str]:
    """The choices to replace these words with each wording, to ignore them, or to write them anew."""
    return [*(f'replace "{said}" with "{each}"' for each in wordings), f'ignore "{said}"', rewording(said)]


class Question(Strict):
    text: str
    quote: str = ""
    choices: list[str] = []
    about: str = ""  # the field that an answer must state to settle it


class Reason(Strict):
    code: str
    text: str


@dataclass
class Objections:
    """Questions and refusals stop a study. Notes only inform the person who approves it."""

    questions: list[Question] = field(default_factory=list)
    reasons: list[Reason] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def ask(self, text: str, quote: str = "", choices: list[str] | None = None, about: str = "") -> None:
        question = Question(text=text, quote=quote, choices=choices or [], about=about)
        if question not in self.questions:
            self.questions.append(question)

    def ask_unplaced(self, quote: str, hint: str = "") -> None:
        text = f'I could not place "{quote}". {hint or "Say it another way, or tell me to ignore it."}'
        self.ask(text, quote, [f'ignore "{quote}"', rewording(quote)], UNREAD)

    def refuse(self, code: str, text: str) -> None:
        if (reason := Reason(code=code, text=text)) not in self.reasons:
            self.reasons.append(reason)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def __bool__(self) -> bool:
        return bool(self.questions or self.reasons)
