"""Passages of the user's own copy of the manual, and searching any passages."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import zip_longest
from pathlib import Path

from deckwright.errors import UsageError

_PASSAGE, _FRAGMENT = 700, 3  # characters
_NEARLY_AS_GOOD = 0.5  # of the best score
_CONTENTS = re.compile(r"(?:\. ?){6}|(?:, [0-9–]+){2},?\s*$")  # a line of the contents or the index


class Index:
    def __init__(self, passages: Sequence[str]) -> None:
        import bm25s

        self.passages = passages
        self._ranker = bm25s.BM25()
        self._ranker.index([_words(passage) for passage in passages], show_progress=False)

    def search(self, queries: Iterable[str], most: int) -> list[str]:
        """The best passage of each query, then the second best of each, and so on."""
        ranks = zip_longest(*(self._ranked(query)[:most] for query in queries))
        return list(dict.fromkeys(passage for rank in ranks for passage in rank if passage))[:most]

    def _ranked(self, query: str) -> list[str]:
        if not (words := _words(query)):
            return []
        scores = self._ranker.get_scores(words)
        least = scores.max() * _NEARLY_AS_GOOD
        return [self.passages[at] for at in (-scores).argsort(kind="stable") if scores[at] > least]


def _words(text: str) -> list[str]:
    from bm25s.stopwords import STOPWORDS_EN

    # Both "t-dpa" and "dpa".
    found = re.findall(r"\b[a-z]-[a-z]+", text.lower()) + re.findall(r"[a-z][a-z0-9]+", text.lower())
    return [word.removesuffix("s") for word in found if word not in STOPWORDS_EN]


@cache
def load(path: Path) -> Index:
    import pypdfium2

    advice = "Set `manual` in config/config.yaml to the PDF of the PHITS manual, or to null."
    if not path.is_file():
        raise UsageError(f"There is no manual at {path}. {advice}")
    try:
        with pypdfium2.PdfDocument(path) as document:
            pages = [page.get_textpage().get_text_bounded() for page in document]
    except (pypdfium2.PdfiumError, OSError) as error:
        raise UsageError(f"{path} cannot be read as a PDF ({error}). {advice}") from error
    passages = [f"(Manual, PDF page {at}) {text}" for at, page in enumerate(pages, 1) for text in _cut(page)]
    if not passages:
        raise UsageError(f"{path} holds no text; it may be a scan. {advice}")
    return Index(passages)


def _cut(page: str) -> Iterator[str]:
    passage = ""
    for line in page.splitlines():
        # Formulas and the labels of figures come out as lines of a few characters.
        if len(line.strip()) > _FRAGMENT and not _CONTENTS.search(line):
            passage += "".join(filter(str.isprintable, " ".join(line.split()))) + "\n"
        if len(passage) > _PASSAGE:
            yield passage.rstrip()
            passage = ""
    if passage:
        yield passage.rstrip()
