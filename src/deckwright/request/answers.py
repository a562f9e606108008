"""Answers to questions. One either rewrites words of the request, or is read as a further statement."""

import re
from collections.abc import Sequence

from deckwright.errors import UsageError
from deckwright.request.quantities import Units, quantity_at, units
from deckwright.request.questions import UNREAD, Question
from deckwright.request.tokens import tokenise
from deckwright.schema import Strict

_REWRITE = re.compile(
    r'(?:ignore|replace)\s+["“](?P<old>.+?)["”](?:\s+(?:with|by)\s+["“](?P<new>.*)["”])?', re.I | re.S
)


class Answer(Strict):
    text: str
    replaces: str = ""


def interpret(reply: str, questions: Sequence[Question], domain: str) -> list[Answer]:
    """What a reply means, given the questions that are open."""
    reply = reply.strip()
    if not reply:
        raise UsageError("The answer is empty.")
    first_choice = questions[0].choices[0] if len(questions) == 1 and len(questions[0].choices) == 1 else None
    if first_choice and reply.lower().rstrip(".!") in ("yes", "y", "ok"):
        reply = first_choice
    if rewrite := _REWRITE.fullmatch(reply):
        return [Answer(text=rewrite["new"] or "", replaces=rewrite["old"])]
    if re.fullmatch(r"ignore( it| that| them)?\.?", reply, re.I):
        unread = [
            Answer(text="", replaces=question.quote) for question in questions if question.about == UNREAD
        ]
        if not unread:
            raise UsageError('There are no unread words to ignore. Name the words: ignore "...".')
        return unread
    return [_missing_unit(reply, questions, units(domain)) or Answer(text=reply)]


def _missing_unit(reply: str, questions: Sequence[Question], known: Units) -> Answer | None:
    """After "top mass 175", the reply "GeV" or "175 GeV" completes that number; it is no collision energy."""
    tokens = tokenise(reply)
    quantity, unit = quantity_at(tokens, 0, known), known.at(tokens, 0, plurals=False)
    if (quantity.end if quantity else unit.end if unit else 0) != len(tokens):
        return None
    for question in questions:
        quoted = tokenise(question.quote)
        if quoted and quoted[-1].kind == "number" and (unit or quoted[-1].text == tokens[0].text):
            kept = question.quote[: quoted[-1].start] if quantity else f"{question.quote} "
            return Answer(text=kept + reply, replaces=question.quote)
    return None


def passages(request: str, answers: Sequence[Answer]) -> list[str]:
    """The request and each further statement, with the rewrites made."""
    texts = [request]
    for answer in answers:
        if not answer.replaces:
            texts.append(answer.text)
            continue
        words = re.compile(rf"(?<!\w)(?<!\d[.,]){re.escape(answer.replaces)}(?!\w|[.,]\d)")
        texts = [words.sub(answer.text.replace("\\", "\\\\"), text) for text in texts]
    return texts
