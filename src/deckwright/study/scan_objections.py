"""What was said about the points of a scan, each thing once and with the points that it concerns."""

import re
from collections.abc import Iterator, Mapping
from typing import TypeVar

from deckwright.request.questions import Objections, Question, Reason

T = TypeVar("T", Question, Reason, str)
_MOST_NAMED = 3


def gather(found: Mapping[str, Objections], into: Objections) -> None:
    """`found` has an entry for every point, under the words that name it."""
    for question, text in _once({point: each.questions for point, each in found.items()}):
        into.ask(text, question.quote, question.choices, question.about)
    for reason, text in _once({point: each.reasons for point, each in found.items()}):
        into.refuse(reason.code, text)
    for _, text in _once({point: each.notes for point, each in found.items()}):
        into.note(text)


def _once(said: Mapping[str, list[T]]) -> Iterator[tuple[T, str]]:
    """Remarks of different points that differ only in their numbers are one, shown for the first point."""
    alike: dict[tuple[str, int], dict[str, tuple[T, str]]] = {}
    for point, remarks in said.items():
        forms: list[str] = []
        for remark in remarks:
            text = remark if isinstance(remark, str) else remark.text
            forms.append(re.sub(r"\d[\d.,]*(e[+-]?\d+)?", "#", text))
            alike.setdefault((forms[-1], forms.count(forms[-1])), {})[point] = remark, text
    for group in alike.values():
        (first, (remark, text)), *others = group.items()
        if any(other != text for _, (_, other) in others):
            yield remark, f"At {first}: {text} Likewise at {_listed([point for point, _ in others])}."
        else:
            yield remark, text if len(group) == len(said) else f"At {_listed(list(group))}: {text}"


def _listed(points: list[str]) -> str:
    more = len(points) - _MOST_NAMED
    return "; ".join(points) if more < 2 else f"{'; '.join(points[:_MOST_NAMED])} and {more} more points"
