"""A last check on what was passed over: a story that insists on a thing has asked for it."""

import re

from deckwright.request import words
from deckwright.request.passage import QUESTIONED, Passage
from deckwright.request.questions import UNREAD, rewording
from deckwright.resources import catalog


def check(passage: Passage) -> None:
    """ "My professor said that the walls must be in the model", "our shield has a duct"."""
    found = [
        (match, weights.split())
        for weights, patterns in catalog("request/lexicon")["insistence"].items()
        for pattern in patterns
        for match in re.finditer(pattern, passage.text, re.I)
    ]
    if not (found and passage.unused):
        return
    every = words.between(passage.as_written(), 0, len(passage.text))
    idle = {place for term in passage.unused for place in range(term.start, term.end)}
    read = {(word.term.kind, repr(word.term.value)) for word in every if word.term.start not in idle}
    for match, weights in found:
        start, end = match.span("thing")
        lost = [
            word.term
            for word in every
            if start <= word.term.start < end and word.weight in weights and word.term.start in idle
            if (word.term.kind, repr(word.term.value)) not in read
        ]
        if lost:
            quote = passage.quote(lost)
            text = f'Is "{quote}" meant to be simulated? Say it another way, or tell me to ignore it.'
            passage.ask(lost, text, [f'ignore "{quote}"', rewording(quote)], UNREAD)
            passage.absorb(lost, QUESTIONED)
