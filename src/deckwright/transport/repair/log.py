"""PHITS's messages: which line each names, and whether a change to the deck can answer it."""

import re
from dataclasses import dataclass
from typing import Any

from deckwright.phits import Deck, Finding
from deckwright.phits.output.summary import own_words
from deckwright.phits.syntax.text import Token
from deckwright.transport.outcome import Place
from deckwright.transport.repair.history import History
from deckwright.transport.repair.mends import Mend, knowledge, section_at

_MOST_MESSAGES, _MOST_LINES = 50, 5
_START = re.compile(
    r"[ *]*(?:(?:fatal )?errors?\b|warning\b|there is no cross section|forrtl|fortran runtime error"
    r"|program received signal|stop number|number of lost particles *= *[1-9]|lost particle)"
    r"|.*\berror *[:=] *\D",
    re.I,
)
# With `ierrout`, PHITS also names a line of its own source, such as L:22332/R:read02/F:read02.f.
_OWN_SOURCE = re.compile(r"\bL:\s*[0-9]+\S*|at line [0-9]+ of file \S+", re.I)
_LINE = re.compile(
    r"\bline(?: no\.?| number)?\s*[=:]?\s*([0-9]{1,9})\b|(?:^|\.[a-z]+\s*:)\s*([0-9]{1,9})\s*(?::|$)",
    re.I | re.M,
)


@dataclass(frozen=True)
class Message:
    text: str
    place: Place | None
    is_warning: bool
    codes: tuple[str, ...] = ()  # the findings that would explain it
    advice: str = ""  # for one that no change to the deck's text mends


@dataclass(frozen=True)
class Log:
    deck: Deck  # as it was given
    messages: list[Message]

    @classmethod
    def of(cls, text: str, deck: Deck) -> "Log":
        """From a summary, from what PHITS printed, or from a message copied out of either."""
        return cls(deck, [_message(each, deck) for each in _split(text)[:_MOST_MESSAGES]])

    def reports(self, finding: Finding, history: History, faults: set[tuple[Place, str]]) -> bool:
        """Whether an error of PHITS that none of the faults explains makes a fault of this warning."""
        if finding.severity != "warning" or not self.messages:
            return False
        errors = [message for message in self.unexplained(faults) if not message.is_warning]
        place = history.place(finding.token)
        return any(
            finding.code in error.codes
            or error.place == place
            or (any(_has(name, error.text) for name in finding.lacking) and self._is_near(error, place))
            for error in errors
        )

    def names(self, mend: Mend) -> bool:
        """Whether a message has the mend's new word, other than in its quotation of the deck."""
        edit = mend.edits[0]
        word, quoted = edit.text.strip("[] \r\n"), edit.file.line(Place.of(edit).line)
        is_word = len(word) > 1 and word[0].isalpha() and not _has(word, quoted)
        return is_word and any(_has(word, message.text) for message in self.messages)

    def unexplained(self, faults: set[tuple[Place, str]]) -> list[Message]:
        """The messages that none of these faults, each a place and a code, accounts for."""
        return [
            message
            for message in self.messages
            if not any(
                code in message.codes if message.advice or message.codes else self._is_near(message, place)
                for place, code in faults
            )
        ]

    def _is_near(self, message: Message, place: Place) -> bool:
        """PHITS may notice a fault anywhere in its section, or just after it."""
        if not message.place:
            return True
        named, other = (_line(each, self.deck) for each in (message.place, place))
        if not named or not other:
            return False
        is_close = named.file is other.file and abs(named.line - other.line) < 3
        return is_close or section_at(named, self.deck) is section_at(other, self.deck)


def _has(word: str, text: str) -> bool:
    return re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text, re.I) is not None


def _line(place: Place, deck: Deck) -> Token | None:
    files = (file for file in deck.files if file.path == place.file and 0 < place.line < len(file.starts))
    return next((Token("", file, file.starts[place.line - 1]) for file in files), None)


def _split(log: str) -> list[str]:
    groups: list[list[str]] = []
    is_open = False
    for line in own_words("\n".join(log.replace("\0", "").splitlines())).splitlines():
        line = line[:300]
        # The reason follows the heading and the quoted line, and may itself start with `error =`.
        reason = is_open and "from input file" in groups[-1][0].lower() and not line.lstrip().startswith("*")
        if _START.match(line) and not reason:
            groups.append([line])
            is_open = True
        elif is_open and line.strip() and len(groups[-1]) < _MOST_LINES and not line.startswith("bat["):
            groups[-1].append(line)
        elif is_open and (line.strip() or not reason):
            is_open = False
    return list(dict.fromkeys("\n".join(lines) for lines in groups))


def _message(text: str, deck: Deck) -> Message:
    file = next((file for file in reversed(deck.files) if file.path.name in text), deck.files[0])
    numbered = _LINE.search(_OWN_SOURCE.sub("", text))
    place = Place(file.path, int(numbered[1] or numbered[2])) if numbered else None
    place = place if place and _line(place, deck) else None
    kinds = (kind for kind in knowledge("messages") if re.search(kind["pattern"], text, re.I))
    # A message that quotes a line of the deck may hold any word.
    kind: dict[str, Any] = next((kind for kind in kinds if not (place and "advice" in kind)), {})
    is_warning = text.lstrip(" *").lower().startswith("warning")
    return Message(
        " ".join(text.split()), place, is_warning, tuple(kind.get("codes", ())), kind.get("advice", "")
    )
