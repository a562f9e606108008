"""The labels of a list's items, in any style that counts up from one: "[1]", "B.", "III.", "Two:", "C4:"."""

import re
from collections.abc import Iterator
from itertools import groupby

from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_SERIES = [
    series.split()
    for series in (
        " ".join(map(str, range(1, 21))),
        "a b c d e f g h i j",
        "i ii iii iv v vi vii viii ix x",
        "one two three four five six seven eight",
        "first second third fourth fifth sixth",
    )
]
_LABEL = re.compile(
    r"(?P<line>\A|\n\s*|(?<=[.;:,]) +(?:and )?(?=[(\[]))(?P<open>[(\[#]|(?:C|Q|Cut|Step|Item|No\.) ?)?"
    r"(?P<index>\d{1,2}|[a-z]{1,6})(?P<close>[.:)\]/]|\.\)| -) +(?=\S)",
    re.I,
)


def lift(passage: Passage) -> None:
    known = {token.end for token in passage.tokens if token.kind == "item"}
    labels = [each for each in _labels(passage.text) if each.end() not in known]
    passage.take_verbatim(
        [Term("item" if each["line"][:1] != " " else "comma", None, *each.span()) for each in labels]
    )


def _labels(text: str) -> Iterator[re.Match[str]]:
    def style(label: re.Match[str]) -> tuple[str, str]:
        return label["open"] or "", label["close"]

    for _, alike in groupby(sorted(_LABEL.finditer(text), key=style), style):
        labels = list(alike)
        for series in _SERIES:
            own = [each for each in labels if each["index"].lower() in series]
            if own[1:] and [each["index"].lower() for each in own] == series[: len(own)]:
                yield from own
