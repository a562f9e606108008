"""The open words of a reading, which are all that a model may speak about."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from deckwright.request import words
from deckwright.request.ledger import Entry, Ledger
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.vocabulary import vocabulary
from deckwright.request.words import Clause, Word
from deckwright.study import requests


@dataclass(frozen=True, eq=False)
class Gap:
    entry: int
    start: int
    end: int
    text: str
    words: list[Word]
    sentence: list[Clause]

    @property
    def label(self) -> str:
        """How the model cites it. Some servers allow no quotation mark or line break in a schema."""
        return " ".join(re.sub(r'["\\|]', " ", self.text).split())


def find(reading: Ledger) -> list[Gap]:
    """The unknown words. Known ones are often open only because of those, so they wait their turn."""
    unread = {question.quote for question in reading.questions if question.about == UNREAD}
    unknown, unplaced = [], []
    for number, entry in enumerate(reading.entries):
        opened = {at for span in entry.spans if span.role == "open" for at in range(span.start, span.end)}
        passage = Passage(entry.text, vocabulary(reading.domain)) if opened else None
        for sentence in words.sentences(passage) if passage else ():
            every = [word for clause in sentence for word in clause]
            unknown += [_gap(number, entry, run, sentence) for run in _unknown(every, opened)]
            unplaced += [_gap(number, entry, run, sentence) for run in _quoted(entry, every, unread, opened)]
    # An answer can have settled the question about an open span.
    asked = [gap for gap in unknown if any(gap.text in question.quote for question in reading.questions)]
    return [gap for gap in asked or unplaced if gap.label]


def labels(open_words: list[Gap]) -> list[str]:
    return list(dict.fromkeys(gap.label for gap in open_words))


def _unknown(every: list[Word], opened: set[int]) -> Iterator[list[Word]]:
    runs = groupby(every, lambda word: word.term.kind == "unknown" and word.term.start in opened)
    return (list(run) for is_gap, run in runs if is_gap)


def _quoted(entry: Entry, every: list[Word], quotes: set[str], opened: set[int]) -> Iterator[list[Word]]:
    reached = 0
    for start in (word.term.start for word in every):
        found = [quote for quote in quotes if quote and entry.text.startswith(quote, start)]
        if found and start >= reached and start in opened:
            reached = start + max(map(len, found))
            yield [word for word in every if start <= word.term.start < reached]


def _gap(number: int, entry: Entry, run: list[Word], sentence: list[Clause]) -> Gap:
    start, end = run[0].term.start, run[-1].term.end
    return Gap(number, start, end, entry.text[start:end], run, sentence)


def filled(reading: Ledger, meanings: Mapping[Gap, str]) -> Ledger:
    """The request as code reads it with these words in place of the open ones."""
    texts = [entry.text for entry in reading.entries]
    for gap in sorted(meanings, key=lambda gap: -gap.start):
        texts[gap.entry] = texts[gap.entry][: gap.start] + meanings[gap] + texts[gap.entry][gap.end :]
    entries = [Entry(text=text, spans=[]) for text in texts]
    return requests.read_again(reading.model_copy(update={"entries": entries}), {})
