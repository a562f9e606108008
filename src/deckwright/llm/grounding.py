"""A model's glosses, checked against the request. Each is adopted, offered to the user, or a wrong answer."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from deckwright.llm import evidence, gaps
from deckwright.llm.client import record
from deckwright.llm.conversation import WrongAnswerError
from deckwright.llm.gaps import Gap
from deckwright.request import words
from deckwright.request.ledger import Ledger
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD
from deckwright.request.tokens import tokenise
from deckwright.request.vocabulary import Vocabulary, vocabulary
from deckwright.request.words import Word
from deckwright.schema import Strict

_PLAIN_WORDS = re.compile(r"\w[\w +~/*()<>=.,'-]{0,79}", re.ASCII)


class Gloss(Strict):
    words: str
    kind: Literal["means", "irrelevant", "unsure"]
    meaning: str = ""


class Reply(Strict):
    glosses: list[Gloss]


def schema(labels: list[str]) -> dict[str, Any]:
    """Of a reply about these open words, in the subset of JSON Schema that every server enforces."""
    gloss = record(
        words={"type": "string", "enum": labels},
        kind={"type": "string", "enum": Gloss.model_json_schema()["properties"]["kind"]["enum"]},
        meaning={"type": "string"},
    )
    return record(glosses={"type": "array", "items": gloss, "minItems": len(labels), "maxItems": len(labels)})


@dataclass(frozen=True)
class Grounded:
    """Each maps open words to those that are read in their place, which are none if they are irrelevant."""

    reading: Ledger
    adopted: dict[Gap, str] = field(default_factory=dict)
    offered: dict[Gap, str] = field(default_factory=dict)


def ground(reading: Ledger, open_words: list[Gap], reply: Reply) -> Grounded:
    """All are adopted or none, since a question must quote the request as the user wrote it."""
    known = vocabulary(reading.domain)
    labels = gaps.labels(open_words)
    if sorted(gloss.words for gloss in reply.glosses) != sorted(labels):
        raise WrongAnswerError(
            f"Give one gloss for each of these, and for nothing else: {' | '.join(labels)}"
        )
    said = meanings_in(reply, open_words)
    seen = {gap: evidence.reading_of(gap, known) for gap in said}
    agreed = {gap: own for gap, own in seen.items() if own is not None and _agree(own, said[gap], known)}
    meanings = said | agreed
    if faults := [fault for gap in meanings if (fault := _fault(gap, meanings[gap], known))]:
        raise WrongAnswerError(" ".join(dict.fromkeys(faults)))
    glossed = gaps.filled(reading, meanings)
    _check_reading(reading, glossed, meanings)
    settled = len(agreed) == len(open_words) and not any(each.about == UNREAD for each in glossed.questions)
    if settled and not _stated(reading, known) - _stated(glossed, known):
        return Grounded(glossed, adopted=agreed)
    return Grounded(reading, offered=meanings)


def meanings_in(reply: Reply, open_words: list[Gap]) -> dict[Gap, str]:
    """What the reply puts in the place of each gap. To repeat the words, or give none, is to be unsure."""
    sure = {
        gloss.words: gloss.meaning.strip() if gloss.kind == "means" else ""
        for gloss in reply.glosses
        if gloss.kind == "irrelevant"
        or (gloss.kind == "means" and gloss.meaning.strip().lower() not in ("", gloss.words.lower()))
    }
    return {gap: sure[gap.label] for gap in open_words if gap.label in sure}


def _words(text: str, known: Vocabulary) -> list[Word]:
    return [word for sentence in words.sentences(Passage(text, known)) for each in sentence for word in each]


def _agree(own: str, said: str, known: Vocabulary) -> bool:
    if not (own and said and _PLAIN_WORDS.fullmatch(said)):
        return own == said
    ours, theirs = (
        [(term.kind, term.value) for term in known.terms(tokenise(text.lower()))] for text in (own, said)
    )
    return ours == theirs


def _fault(gap: Gap, meaning: str, known: Vocabulary) -> str | None:
    if meaning and not _PLAIN_WORDS.fullmatch(meaning):
        return f'The meaning of "{gap.label}" must be a few plain words.'
    new = _words(meaning, known)
    if all(word.weight in ("small", "ordinary") for word in new) and not evidence.may_be_irrelevant(gap):
        return f'"{gap.label}" may change the simulation, so it is not irrelevant.'
    if _fixed(new, known) != _fixed(gap.words, known):
        return f'The meaning of "{gap.label}" must not add or change a number, unit, negation or condition.'
    return None


def _fixed(run: list[Word], known: Vocabulary) -> list[Any]:
    """What only the user can say."""
    amounts = ("number", "unit", "path", "off", "known_energy", *known.base_units)
    return [
        (word.term.kind, word.term.value, word.term.unit_size) if word.term.kind in amounts else word.weight
        for word in run
        if word.term.kind in amounts or word.weight in ("denial", "condition")
    ]


def _check_reading(reading: Ledger, glossed: Ledger, meanings: dict[Gap, str]) -> None:
    if glossed.reasons:
        raise WrongAnswerError(f"That would be refused, so say unsure. {glossed.reasons[0].text}")
    claimed = {claim.field for claim in reading.claims}
    for question in glossed.questions:
        if question.about in claimed and question.about not in {each.about for each in reading.questions}:
            raise WrongAnswerError(f"That goes against what the user said. {question.text}")
    unknown = {word.text for gap in gaps.find(glossed) for word in gap.words if word.term.kind == "unknown"}
    for meaning in meanings.values():
        if unknown & {token.lower for token in tokenise(meaning)}:
            raise WrongAnswerError(
                f'The program does not know "{meaning}". Give the usual term, or say unsure.'
            )


def _stated(reading: Ledger, known: Vocabulary) -> Counter[tuple[str, Any]]:
    """The numbers, names and switches that code has claimed. A gloss may add to them, and no more."""
    grammar = {"filler", "article", *known.skippable, *known.separators}
    return Counter(
        atom
        for claim in reading.claims
        if any(term.kind not in grammar for term in known.terms(tokenise(claim.quote)))
        for atom in _atoms(claim.field, claim.value)
    )


def _atoms(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for key, part in value.items():
            # A flag here describes the wording, and a name that starts with a digit points into the text.
            if not (part is None or isinstance(part, bool) or (isinstance(part, str) and part[:1].isdigit())):
                yield from _atoms(f"{path}.{key}", part)
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _atoms(path, part)
    else:
        yield path, value
