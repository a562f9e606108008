"""The one tokeniser. However a thing was typed, its token points at the characters that the user wrote."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from deckwright.resources import catalog

Kind = Literal["word", "number", "path", "symbol", "hyphen", "line", "item"]

_PATH = re.compile(
    r"""(?P<quote>["'`“‘])(?P<quoted>(?:~|\.{1,2})?/[^"'`”’\n]+ |(?![\d.]+\ )[\w][\w .-]*/[\w ./-]+ )["'`”’]
      | (?<![^\s(=:"'`])(?P<bare>
            (?:~|\.{1,2})/[^\s"'`]* | /[\w.@+-]+/[^\s"'`]* | /[\w.-]{6,}
          | [\w./-]+\.(?:dat|tcl|slha|spc|txt|inp|lhe|hepmc|root|gz|yaml|C|cc|cpp|cxx|py|sh|exe|bat)\b
        )""",
    re.VERBOSE,
)
_TOKEN = re.compile(
    r"""(?P<line>\n\s*(?:(?P<item>[-*+•‣◦▪●·]|\d{1,2}[.)]|\((?:\d{1,2}|[a-h]|[ivx]{1,4})\)|[a-h]\)|[ivx]{1,4}\))[^\S\n]+)?)
      | (?P<number>(?:(?<![^\s(=:\[,<>])-)?
            (?:(?:\d+(?:\.\d+)?\s?[x×*]\s?)?10\^-?\d+
              |(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d{1,3}(?:[ ]\d{3})*[ ]000(?!\d)
                |\d+(?:_\d{3})*|(?<![\w.])(?=\.\d))
               (?:\.\d+)?(?:[eE][+-]?\d+)?))
      | (?P<word>[^\W\d]\w*(?:'(?:t|d|m|ll|ve|re|s)\b)?)
      | (?P<hyphen>(?<=\w)-(?=[^\W\d]\w*+(?![+~]|-(?!\w))))
      | (?P<symbol>[<>=]=|=>|\$\$|\$\(|&&|\|\||\.\.(?=\s?\d)|\S)""",
    re.VERBOSE,
)
_SPLIT_KINDS: tuple[Kind, ...] = ("item", "line", "number", "word", "hyphen", "symbol")
_WRAPPED_LINE = 55
_LABELLED = re.compile(r"\s*(?:[\w ]{1,30}[:=]|(?:set|define|generate|add|output|import|launch)\s)")


@dataclass(frozen=True, eq=False)
class Token:
    kind: Kind
    text: str
    start: int
    end: int
    glued: bool = False  # no space before it

    @cached_property
    def lower(self) -> str:
        return self.text.lower()


def tokenise(text: str) -> list[Token]:
    """Paths stay as they are; everything between them is respelt, then split."""
    tokens: list[Token] = []
    position = 0
    for match in _PATH.finditer(text):
        path = match["quoted"] or match["bare"].rstrip(".,;:!?)") or match["bare"]
        end = match.end() if match["quoted"] else match.start() + len(path)
        tokens += _split(text, position, match.start())
        tokens.append(Token("path", path, match.start(), end))
        position = end
    return [*tokens, *_split(text, position, len(text))]


def alone(word: str) -> list[Token]:
    """A single word as it stands, to be looked up."""
    return [Token("word", word, 0, len(word))]


def _split(text: str, start: int, end: int) -> Iterator[Token]:
    # A leading line break lets the first line be a list item too.
    lead = "\n" if start == 0 else ""
    places = [(0, 0)] * len(lead) + [(index, index + 1) for index in range(start, end)]
    plain, places = _respell(lead + text[start:end], places)
    previous_end = -1
    for match in _TOKEN.finditer(plain):
        kind = next(name for name in _SPLIT_KINDS if match[name])
        first, last = places[match.start()][0], places[match.end() - 1][1]
        if kind != "line" or not _is_wrap(text, first, last):
            yield Token(kind, match[0], first, last, match.start() == previous_end)
        previous_end = -1 if kind in ("line", "item") else match.end()


def _is_wrap(text: str, start: int, end: int) -> bool:
    """Whether a line break only wraps a long line of prose, as mail programs do."""
    line = text[text.rfind("\n", 0, start) + 1 : start]
    labelled = _LABELLED.match(line) or _LABELLED.match(text, end)
    return not line or (len(line) >= _WRAPPED_LINE and text.count("\n", start, end) == 1 and not labelled)


def _respell(text: str, places: list[tuple[int, int]]) -> tuple[str, list[tuple[int, int]]]:
    """Apply the catalog's spellings, carrying along where each character came from."""
    for pattern, replacement in _spellings():
        if not pattern.search(text):
            continue
        pieces, moved, position = [], [], 0
        for match in pattern.finditer(text):
            pieces.append(text[position : match.start()])
            moved += places[position : match.start()]
            whole = (places[match.start()][0], places[match.end() - 1][1])
            for index, part in enumerate(re.split(r"\\(\d)", replacement)):
                pieces.append(match[int(part)] if index % 2 else part)
                own = places[slice(*match.span(int(part)))] if index % 2 else [whole] * len(part)
                # What is written behind a group starts no earlier than the group's last character.
                whole = (own[-1][0], whole[1]) if index % 2 and own else whole
                moved += own
            position = match.end()
        text, places = "".join(pieces) + text[position:], moved + places[position:]
    return text, places


@cache
def _spellings() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in catalog("request/spellings")]
