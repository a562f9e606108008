"""Answers to questions. One either rewrites words of the request, or is read as a further statement."""

import re
from collections.abc import Sequence

from deckwright.errors import UsageError
from deckwright.request import scan_replies
from deckwright.request.quantities import Units, quantity_at, units
from deckwright.request.questions import ANSWER, BLANK, UNREAD, Question
from deckwright.request.scan_replies import amounts_in, weighty
from deckwright.request.sweeps import LIST, STEP, Sweep
from deckwright.request.tokens import tokenise
from deckwright.request.vocabulary import vocabulary
from deckwright.schema import Strict

_REWRITE = re.compile(
    r'(?:ignore|replace)\s+["“](?P<old>.+?)["”](?:\s+(?:with|by)\s+["“](?P<new>.*)["”])?', re.I | re.S
)

_BEFORE_A_UNIT = re.compile(r"^(?:(?:they are|they're|it is|it's|all|both) )*in (?=\D)", re.I)
_AS_END = re.compile(r"\b(?:ends?|ending|stop|until|up|to|go)\b", re.I)


class Answer(Strict):
    text: str
    replaces: str = ""
    joined: bool = False  # it came in one reply with the answer before


def interpret(
    reply: str,
    questions: Sequence[Question],
    domain: str,
    sweeps: Sequence[Sweep] = (),
    quotes: Sequence[str] = (),
) -> list[Answer]:
    """What a reply means, given the open questions, and the sweeps and the words that were read so far."""
    reply = reply.strip()
    if not reply:
        raise UsageError("The answer is empty.")
    first_choice = questions[0].choices[0] if len(questions) == 1 and len(questions[0].choices) == 1 else None
    if first_choice and reply.lower().rstrip(".!") in ("yes", "y", "ok"):
        reply = first_choice
    if BLANK in reply and any(reply in question.choices for question in questions):
        raise UsageError(f'Put your own words in place of "{BLANK}" in: {reply}')
    reply = _offered_end(reply, questions, domain) or _filled_in(reply, questions, domain) or reply
    reply = scan_replies.counted(reply, questions) or reply
    if rewrite := _REWRITE.fullmatch(reply):
        return [Answer(text=rewrite["new"] or "", replaces=rewrite["old"])]
    if re.fullmatch(r"ignore( it| that| them)?\.?", reply, re.I):
        unread = [
            Answer(text="", replaces=question.quote)
            for question in questions
            if question.about in (UNREAD, ANSWER)
        ]
        if not unread:
            raise UsageError('There are no unread words to ignore. Name the words: ignore "...".')
        return unread
    words = vocabulary(domain, scanning=True)
    rewrites = scan_replies.spacings(reply, questions, sweeps, words)
    rewrites = rewrites or scan_replies.exchanged(reply, sweeps, quotes, words)
    if rewrites := rewrites or scan_replies.moved_end(reply, sweeps, quotes, words):
        return [Answer(text=new, replaces=old) for old, new in rewrites]
    settled = (
        _as_a_scan(reply, questions, domain)
        or _said_anew(reply, questions, domain)
        or _missing_unit(reply, questions, units(domain))
    )
    return [settled or Answer(text=reply)]


def _offered_end(reply: str, questions: Sequence[Question], domain: str) -> str | None:
    """The choice that ends a range at this amount, which would otherwise pass for a step."""
    words = vocabulary(domain, scanning=True)
    said = [(term.kind, term.value) for term in weighty(_AS_END.sub("", reply), words)]
    for choice in (choice for question in questions if question.about == STEP for choice in question.choices):
        if (rewrite := _REWRITE.fullmatch(choice)) and rewrite["new"]:
            end = weighty(rewrite["new"], words)[-1]
            if said in ([(end.kind, end.value)], [("number", end.value / end.unit_size)]):
                return choice
    return None


def _filled_in(reply: str, questions: Sequence[Question], domain: str) -> str | None:
    """ "100" or "100 protons each" completes the only question's choice "... protons each"."""
    words = vocabulary(domain, scanning=True)
    for choice in questions[0].choices if len(questions) == 1 else ():
        if (rewrite := _REWRITE.fullmatch(choice)) and f"{BLANK} " in (form := rewrite["new"] or ""):
            offered = [(term.kind, term.value) for term in weighty(f"{form} each, per point", words)]
            rest = [term for term in weighty(reply, words) if (term.kind, term.value) not in offered]
            if [term.kind for term in rest] == ["number"]:
                filled = form.replace(BLANK, reply[rest[0].start : rest[0].end])
                return f'replace "{rewrite["old"]}" with "{filled}"'
    return None


def _as_a_scan(reply: str, questions: Sequence[Question], domain: str) -> Answer | None:
    """ "Scan" makes one of the list that was asked about."""
    kinds = {term.kind for term in weighty(reply, vocabulary(domain, scanning=True))}
    for question in questions:
        if question.about in (LIST, "energy") and question.quote and kinds in ({"scan"}, {"in_turn"}):
            return Answer(text=f"each of {question.quote}", replaces=question.quote)
    return None


def _said_anew(reply: str, questions: Sequence[Question], domain: str) -> Answer | None:
    """A reply that repeats the amounts of an answer which was asked about takes the place of that answer."""
    words = vocabulary(domain, scanning=True)

    def values(text: str) -> set[object]:
        return {term.value for term in amounts_in(text, words) or weighty(text, words)} - {None}

    for question in questions:
        if question.about == ANSWER and (old := values(question.quote)) and old <= values(reply):
            return Answer(text=reply, replaces=question.quote)
    return None


def _missing_unit(reply: str, questions: Sequence[Question], known: Units) -> Answer | None:
    """After "top mass 175", the reply "GeV" or "175 GeV" completes that number; it is no collision energy."""
    reply = _BEFORE_A_UNIT.sub("", reply.rstrip("."))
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
        if answer.replaces in texts[1:]:  # a whole answer is meant, though the request may have its words too
            texts[1:] = [answer.text if text == answer.replaces else text for text in texts[1:]]
            continue
        words = re.compile(rf"(?<!\w)(?<!\d[.,]){re.escape(answer.replaces)}(?!\w|[.,]\d)")
        texts = [words.sub(answer.text.replace("\\", "\\\\"), text) for text in texts]
    return texts
