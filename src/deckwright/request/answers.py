"""Answers to questions. One either rewrites words of the request, or is read as a further statement."""

import re
from collections.abc import Sequence

from deckwright.errors import UsageError
from deckwright.request.quantities import Units, quantity_at, units
from deckwright.request.questions import BLANK, UNREAD, Question
from deckwright.request.sweeps import LIST, STEP
from deckwright.request.tokens import tokenise
from deckwright.request.vocabulary import Term, Vocabulary, vocabulary
from deckwright.schema import Strict

_REWRITE = re.compile(
    r'(?:ignore|replace)\s+["“](?P<old>.+?)["”](?:\s+(?:with|by)\s+["“](?P<new>.*)["”])?', re.I | re.S
)

_SMALL_WORDS = ("filler", "article", "in", "with", "of", "at", "equals", "stop", "comma", "on", "per_nucleon")
_AS_END = re.compile(r"\b(?:ends?|ending|stop|until|up|to|go)\b", re.I)
_SPACING = ("step", "every", "points", "ratio", "doubling", "per_decade", "log", "linear")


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
    if BLANK in reply and any(reply in question.choices for question in questions):
        raise UsageError(f'Put your own words in place of "{BLANK}" in: {reply}')
    reply = _offered_end(reply, questions, domain) or _filled_in(reply, questions, domain) or reply
    if rewrite := _REWRITE.fullmatch(reply):
        return [Answer(text=rewrite["new"] or "", replaces=rewrite["old"])]
    if re.fullmatch(r"ignore( it| that| them)?\.?", reply, re.I):
        unread = [
            Answer(text="", replaces=question.quote) for question in questions if question.about == UNREAD
        ]
        if not unread:
            raise UsageError('There are no unread words to ignore. Name the words: ignore "...".')
        return unread
    settled = _about_a_scan(reply, questions, domain) or _missing_unit(reply, questions, units(domain))
    return [settled or Answer(text=reply)]


def _offered_end(reply: str, questions: Sequence[Question], domain: str) -> str | None:
    """The choice that ends a range at this amount, which would otherwise pass for a step."""
    words = vocabulary(domain, scanning=True)
    said = [(term.kind, term.value) for term in _weighty(_AS_END.sub("", reply), words)]
    for choice in (choice for question in questions if question.about == STEP for choice in question.choices):
        if (rewrite := _REWRITE.fullmatch(choice)) and rewrite["new"]:
            end = _weighty(rewrite["new"], words)[-1]
            if said in ([(end.kind, end.value)], [("number", end.value / end.unit_size)]):
                return choice
    return None


def _filled_in(reply: str, questions: Sequence[Question], domain: str) -> str | None:
    """ "100" or "100 protons each" completes the only question's choice "... protons each"."""
    words = vocabulary(domain, scanning=True)
    for choice in questions[0].choices if len(questions) == 1 else ():
        if (rewrite := _REWRITE.fullmatch(choice)) and f"{BLANK} " in (form := rewrite["new"] or ""):
            offered = [(term.kind, term.value) for term in _weighty(f"{form} each, per point", words)]
            rest = [term for term in _weighty(reply, words) if (term.kind, term.value) not in offered]
            if [term.kind for term in rest] == ["number"]:
                filled = form.replace(BLANK, reply[rest[0].start : rest[0].end])
                return f'replace "{rewrite["old"]}" with "{filled}"'
    return None


def _weighty(text: str, words: Vocabulary) -> list[Term]:
    return [term for term in words.terms(tokenise(text)) if term.kind not in _SMALL_WORDS]


def _about_a_scan(reply: str, questions: Sequence[Question], domain: str) -> Answer | None:
    """ "500 GeV" or "9 points" spaces the range that was asked about, and "scan" makes one of the list."""
    words = vocabulary(domain, scanning=True)
    kinds = [term.kind for term in _weighty(reply, words)]
    amounts = [kind for kind in kinds if kind == "number" or kind in words.base_units]
    for question in questions:
        if question.about in (LIST, "energy") and question.quote and set(kinds) in ({"scan"}, {"in_turn"}):
            return Answer(text=f"each of {question.quote}", replaces=question.quote)
        if question.about == STEP and len(amounts) == 1 and set(kinds) <= {*amounts, *_SPACING}:
            spacing = f"in steps of {reply}" if kinds == amounts != ["number"] else reply
            # The question quotes either the range, or the spacing that did not do.
            is_range = not any(term.kind in _SPACING for term in words.terms(tokenise(question.quote)))
            text = f"{question.quote} {spacing}" if is_range else spacing
            return Answer(text=text.rstrip("."), replaces=question.quote) if kinds != ["number"] else None
    return None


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
