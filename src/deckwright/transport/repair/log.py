"""PHITS's messages: which line each names, and whether a change to the deck can answer it."""

import re
from dataclasses import dataclass

from deckwright.phits import Deck
from deckwright.phits.output.summary import own_words
from deckwright.transport.outcome import Place
from deckwright.transport.repair.mends import knowledge

_MOST_MESSAGES, _MOST_LINES = 50, 5
_START = re.compile(
    r"[ *]*(?:(?:fatal )?errors?\b|warning\b|there is no cross section|forrtl|fortran runtime error"
    r"|program received signal|stop number|number of lost particles *= *[1-9]|lost particle)|.*\berror *[:=] *\D",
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


def read_messages(log: str, deck: Deck) -> list[Message]:
    """From a summary, from what PHITS printed, or from a message copied out of either."""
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
    unique = list(dict.fromkeys("\n".join(lines) for lines in groups))
    return [_message(text, deck) for text in unique[:_MOST_MESSAGES]]


def _message(text: str, deck: Deck) -> Message:
    file = next((file for file in reversed(deck.files) if file.path.name in text), deck.files[0])
    numbered = _LINE.search(_OWN_SOURCE.sub("", text))
    place = Place(file.path, int(numbered[1] or numbered[2])) if numbered else None
    kinds = (kind for kind in knowledge("messages") if re.search(kind["pattern"], text, re.I))
    # A message that quotes a line of the deck may hold any word.
    kind = next((kind for kind in kinds if not (place and "advice" in kind)), {})
    is_warning = text.lstrip(" *").lower().startswith("warning")
    return Message(
        " ".join(text.split()), place, is_warning, tuple(kind.get("codes", ())), kind.get("advice", "")
    )
