"""A scan runs every combination of its values. Words that pair them, or count other runs, are asked about."""

import math

from deckwright.request import ranges
from deckwright.request.passage import QUESTIONED
from deckwright.request.questions import UNREAD
from deckwright.request.scanning.search import Search, wording
from deckwright.request.sweeps import SCAN


def read(search: Search) -> None:
    passage, view = search.passage, search.view
    sweeps = [*passage.earlier_sweeps, *passage.sweeps]
    sizes = [ranges.size(sweep.values) for sweep in sweeps if sweep.effect == "new"]
    pairings = [(term.start, term.end) for term in view.unclaimed("paired") if sizes[1:]]
    if len(set(sizes)) < len(sizes):
        pairings += [match.span() for match in wording("pairing").finditer(view.text)]
    for start, end in pairings:
        quote = view.text[start:end]
        text = f'A scan runs every combination of its values, so "{quote}" cannot hold. Ignore it?'
        _ask(search, start, end, f"{text} If not, make a request for each pair.", f'ignore "{quote}"')
    # An answer may add values or replace them, and a range may yet lack its step.
    if not (passage.earlier_sweeps or any(sweep.question for sweep in sweeps)):
        _check_number_of_runs(search, sizes)


def _check_number_of_runs(search: Search, sizes: list[int]) -> None:
    view, runs = search.view, math.prod(sizes)
    for count in view.unclaimed("number"):
        noun = wording("all_runs").match(view.text, count.end)
        if not noun or count.value == runs or search.is_taken(count):
            continue
        quote = view.text[count.start : noun.end()]
        if sizes[1:]:
            text = (
                f'A scan runs every combination of its values, which makes {runs} runs and not "{quote}". '
                "Run them all? If not, make a request for each pair."
            )
            _ask(search, count.start, noun.end(), text, f'replace "{quote}" with "all combinations"')
        elif sizes:
            text = f'The scan has {runs} points, and not "{quote}". Run these {runs}?'
            _ask(search, count.start, noun.end(), text, f'replace "{quote}" with "separate runs"')
        elif not search.markers:
            text = (
                f'"{quote}" asks for several runs, but the rest describes one. Make a request for each, or '
                'list what differs, with "each of" before it. Or is one run meant?'
            )
            is_sentence = not view.preceding(count) and view.text.startswith(".", noun.end())
            _ask(search, count.start, noun.end(), text, f'ignore "{quote}{"." * is_sentence}"', SCAN)


def _ask(search: Search, start: int, end: int, text: str, choice: str, about: str = UNREAD) -> None:
    search.passage.objections.ask(text, search.view.text[start:end], [choice], about)
    search.aside |= {term: QUESTIONED for term in search.view.terms if start <= term.start < end}
