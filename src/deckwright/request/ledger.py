"""The ledger: every span of a request is claimed by a field, is filler, is listed as unused, or is open."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, Literal

from deckwright.request import asides, insistence
from deckwright.request.answers import Answer, passages
from deckwright.request.passage import QUESTIONED, REFUSED, UNUSED, Claim, Passage
from deckwright.request.questions import UNREAD, Objections, Question, Reason, rewording
from deckwright.request.sweeps import SCAN, Choice, Sweep
from deckwright.request.vocabulary import Term, vocabulary
from deckwright.schema import Strict, did_you_mean

Role = Literal["claimed", "filler", "unused", "open", "refused"]
_MOST_HINTS = 10
_MOST_WORDS = 1000  # readers look back over the text, so their time grows faster than it does


class Span(Strict):
    start: int
    end: int
    text: str
    role: Role
    field: str = ""


class Entry(Strict):
    """The request, or an answer that adds to it. Its spans cover its text without gaps."""

    text: str
    spans: list[Span]


class Ledger(Strict):
    domain: str
    request: str = ""  # a hash of the files that were read
    entries: list[Entry] = []
    answers: list[Answer] = []
    claims: list[Claim] = []  # with each sweep at its first value
    sweeps: list[Sweep] = []
    questions: list[Question] = []
    reasons: list[Reason] = []
    notes: list[str] = []  # for the person who approves

    @property
    def unused(self) -> list[str]:
        """The words that were passed over, beyond plain filler."""
        return [span.text for entry in self.entries for span in entry.spans if span.role == "unused"]

    def claims_on(self, field: str) -> list[Claim]:
        return [claim for claim in self.claims if claim.field == field]

    def latest(self, *fields: str) -> list[Claim]:
        """The claims on these fields from the last passage that has any."""
        claims = [claim for claim in self.claims if claim.field in fields]
        return [claim for claim in claims if claim.passage == claims[-1].passage]

    def value(self, field: str, default: Any = None) -> Any:
        return next((claim.value for claim in self.claims_on(field)), default)

    def quote(self, field: str) -> str:
        return next((claim.quote for claim in self.claims_on(field)), "")


def read(
    text: str,
    answers: Sequence[Answer],
    domain: str,
    reader: Callable[[Passage], None],
    chosen: Mapping[str, Choice] | None = None,
) -> Ledger:
    """Read a request and its answers in turn. What an answer states replaces what was stated before."""
    entries: list[Entry] = []
    claims: list[Claim] = []
    sweeps: list[Sweep] = []
    objections = Objections()
    for part in passages(text, answers):
        passage = Passage(part, vocabulary(domain), claims)
        if (size := sum(token.kind in ("word", "number", "path") for token in passage.tokens)) > _MOST_WORDS:
            objections.refuse(
                "limit",
                f"The text has {size:,} words and numbers, and the limit is {_MOST_WORDS:,}. "
                "Keep only what describes the simulation.",
            )
            entries.append(Entry(text=part, spans=[Span(start=0, end=len(part), text=part, role="refused")]))
            continue
        passage.earlier_sweeps, passage.chosen = sweeps, chosen or {}
        asides.lift_frame(passage)
        reader(passage)
        insistence.check(passage)
        sweeps = sweeps + [sweep.model_copy(update={"entry": len(entries)}) for sweep in passage.sweeps]
        _ask_about_open_spans(passage)
        stated = {(claim.field, claim.key) for claim in passage.claims}
        settled = {name for field, key in stated for name in (field, f"{field}:{key}")}
        settled |= {SCAN} if passage.sweeps else set()
        claims = [claim for claim in claims if (claim.field, claim.key) not in stated] + passage.claims
        objections.questions = [
            question for question in objections.questions if question.about not in settled
        ]
        objections.questions += passage.objections.questions
        objections.reasons += passage.objections.reasons
        for note in passage.objections.notes:
            objections.note(note)
        for typed, meant in passage.slips:
            objections.note(f'"{typed}" was read as "{meant}".')
        entries.append(Entry(text=part, spans=list(_spans(passage))))
    _ask_about_conflicts(claims, objections)
    ledger = Ledger(
        domain=domain,
        entries=entries,
        answers=list(answers),
        claims=claims,
        sweeps=sweeps,
        questions=objections.questions,
        reasons=objections.reasons,
    )
    if unused := [f'"{" ".join(words.split())}"' for words in dict.fromkeys(ledger.unused)]:
        objections.note(f"Not used: {', '.join(unused)}.")
    return ledger.model_copy(update={"notes": objections.notes})


def _ask_about_open_spans(passage: Passage) -> None:
    def is_open(term: Term) -> bool:
        return not term.field and term.kind not in passage.vocabulary.separators

    hints = 0
    for unclaimed, run in groupby(passage.terms, is_open):
        terms = [term for term in run if term.kind not in passage.vocabulary.skippable]
        if not (unclaimed and terms):
            continue
        quote = passage.quote(terms)
        if [term.kind for term in terms] == ["number"]:
            text = f'What is "{quote}"? Give its unit, or say what it counts.'
            passage.objections.ask(text, quote, [f'ignore "{quote}"', rewording(quote)], UNREAD)
        else:
            # Searching for near words is slow, and helps only with the first few.
            hinted = hints < _MOST_HINTS and terms[0].kind == "unknown" and len(quote) > 4
            hints += hinted
            hint = did_you_mean(quote.lower(), passage.vocabulary.phrases.words(), 0.8) if hinted else ""
            passage.objections.ask_unplaced(quote, hint)
        passage.mark(terms, QUESTIONED)


def _ask_about_conflicts(claims: list[Claim], objections: Objections) -> None:
    versions: dict[tuple[str, str], dict[str, str]] = {}
    for claim in claims:
        versions.setdefault((claim.field, claim.key), {}).setdefault(repr(claim.value), claim.quote)
    for (field, _), quotes in versions.items():
        if len(quotes) > 1:
            listed = " and ".join(f'"{quote}"' for quote in quotes.values())
            choices = list(quotes.values())
            objections.ask(f"The request says both {listed}. Which one holds?", choices[-1], choices, field)


def _spans(passage: Passage) -> Iterator[Span]:
    owners: list[str | None] = [None] * len(passage.text)
    for term in passage.unused:
        owners[term.start : term.end] = [UNUSED] * (term.end - term.start)
    for term in sorted(passage.claimed, key=lambda term: term.field in (QUESTIONED, REFUSED)):
        owners[term.start : term.end] = [term.field] * (term.end - term.start)
    runs = [(owner, len(list(run))) for owner, run in groupby(owners)]
    position = 0
    for index, (owner, length) in enumerate(runs):
        # The spaces inside a phrase belong to it.
        inside = 0 < index < len(runs) - 1 and runs[index - 1][0] == runs[index + 1][0]
        if not owner and inside and not passage.text[position : position + length].strip(" -"):
            owners[position : position + length] = [runs[index - 1][0]] * length
        position += length
    roles: dict[str | None, Role] = {
        None: "filler",
        UNUSED: "unused",
        QUESTIONED: "open",
        REFUSED: "refused",
    }
    start = 0
    for owner, run in groupby(owners):
        end = start + len(list(run))
        field = "" if owner in roles else str(owner)
        yield Span(
            start=start, end=end, text=passage.text[start:end], role=roles.get(owner, "claimed"), field=field
        )
        start = end
