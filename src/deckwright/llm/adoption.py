"""What planning makes of a stored proposal, and how the model's part in a study is shown."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from deckwright.llm import gaps, grounding
from deckwright.llm.conversation import WrongAnswerError
from deckwright.llm.gaps import Gap
from deckwright.llm.grounding import Grounded
from deckwright.llm.proposals import Proposal, askable
from deckwright.request.ledger import Entry, Ledger, Span
from deckwright.request.questions import Question
from deckwright.study import specs
from deckwright.study.paths import Study
from deckwright.study.requests import stored_reading

MODEL = "model"  # the field of a span that a model glossed


def adopt(study: Study) -> tuple[Ledger, Grounded]:
    """The reader's own ledger, and the one to plan from. A stored reply is checked as a new one is."""
    reading, proposal = stored_reading(study), Proposal.of(study)
    grounded, problem = Grounded(reading), proposal.problem
    if not proposal.is_about(reading):
        return reading, grounded
    try:
        if proposal.reply:
            grounded = grounding.ground(reading, askable(reading), proposal.reply)
    except WrongAnswerError as error:
        problem = str(error)
    notes = [f"The language model ({proposal.profile}) did not help. {problem}"] if problem else []
    notes += [
        f'The language model read "{gap.label}" as "{meaning}".'
        if meaning
        else f'Not used, since the language model calls it irrelevant: "{gap.label}".'
        for gap, meaning in grounded.adopted.items()
    ]
    questions = [_with_offers(question, grounded.offered) for question in grounded.reading.questions]
    told = grounded.reading.model_copy(
        update={"notes": notes + grounded.reading.notes, "questions": questions}
    )
    return reading, Grounded(told, grounded.adopted, grounded.offered)


def _with_offers(question: Question, offered: dict[Gap, str]) -> Question:
    text, choices = question.text, question.choices
    for words, meaning in {gap.text: meaning for gap, meaning in offered.items()}.items():
        if words in question.quote:
            guess = f'means "{meaning}"' if meaning else "is irrelevant"
            text += f' The language model guesses that "{words}" {guess}.'
            choice = f'replace "{words}" with "{meaning}"' if meaning else f'ignore "{words}"'
            choices = list(dict.fromkeys([choice, *choices]))
    return question.model_copy(update={"text": text, "choices": choices})


def sources(
    reading: Ledger, grounded: Grounded, resolve: Callable[[Ledger], dict[str, Any]]
) -> dict[str, list[str]]:
    """The user's words behind each value of the spec that would be missing or different without a gloss."""
    found: dict[str, list[str]] = {}
    for gap in (gap for gap, meaning in grounded.adopted.items() if meaning):
        others = {other: meaning for other, meaning in grounded.adopted.items() if other is not gap}
        for path in _added(resolve(grounded.reading), resolve(gaps.filled(reading, others))):
            found.setdefault(path, []).append(gap.label)
    return found


def _added(after: dict[str, Any], before: dict[str, Any]) -> Iterator[str]:
    earlier = dict(specs.leaves(before))
    for path, value in specs.leaves(after):
        if isinstance(value, list) and all(isinstance(item, dict) for item in value):
            yield from (f"{path}.{at}" for at, item in enumerate(value) if item not in earlier.get(path, []))
        elif value != earlier.get(path):
            yield path


def shown(study: Study) -> Ledger:
    """The request in the user's words, with those that the model settled no longer open."""
    reading, grounded = adopt(study)
    if not grounded.adopted:
        return reading
    entries = [
        Entry(text=entry.text, spans=list(_spans(number, entry, glossed, grounded.adopted)))
        for number, (entry, glossed) in enumerate(zip(reading.entries, grounded.reading.entries, strict=True))
    ]
    return reading.model_copy(update={"entries": entries})


def _spans(number: int, entry: Entry, glossed: Entry, adopted: dict[Gap, str]) -> Iterator[Span]:
    roles = [(span.role, span.field) for span in glossed.spans for _ in span.text]
    for gap in sorted((gap for gap in adopted if gap.entry == number), key=lambda gap: gap.start):
        place = slice(gap.start, gap.start + len(adopted[gap]))
        roles[place] = [("claimed", MODEL) if adopted[gap] else ("unused", "")] * len(gap.text)
    end = 0
    for (role, field), run in groupby(roles):
        start, end = end, end + len(list(run))
        yield Span(start=start, end=end, text=entry.text[start:end], role=role, field=field)
