"""Answers are kept with the request, so that a study reproduces from its files."""

from collections.abc import Sequence

from deckwright.errors import UsageError
from deckwright.request.answers import interpret, passages
from deckwright.request.ledger import Ledger
from deckwright.request.questions import Question
from deckwright.request.sweeps import SCAN
from deckwright.study import lock, requests, specs
from deckwright.study.config import Config
from deckwright.study.domain import EDIT_DOMAIN
from deckwright.study.paths import SPEC, Study
from deckwright.study.requests import Options

UNDO = "undo"


def takes_answers(study: Study, questions: Sequence[Question]) -> bool:
    """A spec or a bare deck has no words to add to, so it is mended in its file."""
    return _is_conflict(questions) or bool(requests.stored_reading(study).entries)


def answer(study: Study, text: str, questions: Sequence[Question], config: Config) -> None:
    """Store a reply to these questions. The study must be planned again afterwards."""
    requests.check_size(len(text.encode(errors="replace")), config)
    with lock.acquire(study):
        options = Options.of(study)
        if _is_conflict(questions):
            specs.settle_conflict(study, text)
            return
        if text.strip(" .!").lower() == UNDO:
            if not options.answers:
                raise UsageError(f"'{study.name}' has no answer to take back.")
            last = max((place for place, each in enumerate(options.answers) if not each.joined), default=0)
            answers = options.answers[:last]
        else:
            reading = requests.stored_reading(study)
            _check_has_words(study, reading)
            text = _chosen(text, questions) if reading.domain == EDIT_DOMAIN else text
            quotes = [
                span.text for entry in reading.entries for span in entry.spans if span.field not in ("", SCAN)
            ]
            added = interpret(text, questions, reading.domain, reading.sweeps, quotes)
            said = [entry.text for entry in reading.entries]
            if all(passages(part, added) == [part] for part in said):
                raise UsageError(
                    f'The request does not contain "{added[-1].replaces}". Quote its words exactly.'
                )
            answers = [
                *options.answers,
                added[0],
                *(each.model_copy(update={"joined": True}) for each in added[1:]),
            ]
        options.model_copy(update={"answers": answers}).save(study)


def _chosen(reply: str, questions: Sequence[Question]) -> str:
    """ "cell 2" stands for the one choice that puts those words into the instruction."""
    words = reply.strip(" .").lower()
    choices = {
        choice for question in questions for choice in question.choices if choice.startswith("replace")
    }
    found = [choice for choice in choices if choice.lower().endswith((f'"{words}"', f' {words}"'))]
    return found[0] if len(found) == 1 else reply


def _is_conflict(questions: Sequence[Question]) -> bool:
    return any(question.about == specs.CONFLICT for question in questions)


def _check_has_words(study: Study, reading: Ledger) -> None:
    if reading.entries:
        return
    if reading.reasons:
        raise UsageError(reading.reasons[0].text)
    if requests.request_file(study).suffix == SPEC:
        raise UsageError(f"'{study.name}' was given as a spec. Make the change in {study.spec}.")
    raise UsageError(f"'{study.name}' was given as a deck. Change the deck, and give it again.")
