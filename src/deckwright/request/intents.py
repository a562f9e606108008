"""What an answer wants done with a value that it states: to add it, or to run it alone."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from deckwright.request.tokens import tokenise
from deckwright.request.vocabulary import Term, Vocabulary
from deckwright.resources import catalog


def wording(name: str) -> re.Pattern[str]:
    return re.compile(catalog("request/answer_wording")[name], re.I | re.X)


def terms_of(text: str, words: Vocabulary) -> list[Term]:
    return list(words.terms(tokenise(text)))


def outline(text: str, values: Sequence[Term]) -> str:
    """The text with "@" for each of these terms."""
    for term in reversed(values):
        text = f"{text[: term.start]}@{text[term.end :]}"
    return text.strip()


class Mention(NamedTuple):
    """A value in the text of an answer, or the first value of a list or range there."""

    text: str
    start: int
    end: int
    kind: str
    value: float | str
    is_sweep: bool = False

    @property
    def quote(self) -> str:
        return self.text[self.start : self.end]

    @property
    def adds(self) -> bool:
        return bool(wording("adding").search(self.clause) and not wording("setting").search(self.clause))

    @property
    def extends(self) -> bool:
        goes_on = self.is_sweep and wording("going_on").match(self.text)
        return bool(goes_on or wording("extending").search(self.clause))

    @property
    def is_an_end(self) -> bool:
        before = self.text[: self.start]
        ends = (match.end() for name in ("start", "end") for match in wording(name).finditer(before))
        return self.start in ends

    @property
    def is_alone(self) -> bool:
        """As in "just 13 TeV"."""
        form = self.clause.replace(self.quote, "@", 1).strip()
        said = wording("alone").search(form) or wording("unscanned").search(self.text)
        return bool(said) and not (self.adds or self.extends or self.is_an_end)

    def reworded(self, words: str) -> str:
        """The text with these words in its place."""
        return self.text[: self.start] + words + self.text[self.end :]

    @property
    def clause(self) -> str:
        before = wording("clause_end").split(self.text[: self.start])[-1]
        return before + self.quote + wording("clause_end").split(self.text[self.end :])[0]
