"""Changing a user's own deck as an instruction says, and nothing else in it."""

from deckwright.phits import Deck
from deckwright.request import ledger
from deckwright.request.ledger import Ledger
from deckwright.transport.edit import reading
from deckwright.transport.edit.applying import apply
from deckwright.transport.outcome import Outcome, Question, Reason
from deckwright.transport.spec import DeckEdit

__all__ = ["apply", "edit", "edits_in", "read"]


def edit(deck: Deck, text: str) -> Outcome:
    """Nothing is changed unless all of the instruction can be carried out. No file is written."""
    found = read(text)
    stopped = Outcome(
        deck,
        deck,
        questions=[Question(each.text, each.quote, choices=tuple(each.choices)) for each in found.questions],
        notes=found.notes,
        refusals=[Reason(each.code, each.text) for each in found.reasons],
    )
    edits, seed = edits_in(found), found.value("seed")
    if found.sweeps:
        advice = 'A scan is many decks. Run it with `deckwright run --file DECK "..."`, or give one value.'
        stopped.refusals.append(Reason("scan", f'"{found.sweeps[0].quote}": {advice}'))
    elif not (edits or seed or found.questions or found.reasons):
        stopped.questions.append(Question("What should change?", choices=("set the beam energy to 100 MeV",)))
    if stopped.status != "done":
        return stopped
    outcome = apply(deck, edits, seed)
    outcome.notes[:0] = found.notes
    return outcome


def read(text: str) -> Ledger:
    return ledger.read(text, (), reading.DOMAIN, reading.read)


def edits_in(found: Ledger) -> list[DeckEdit]:
    claims = found.claims_on(reading.FIELD)
    return [DeckEdit.model_validate(claim.value | {"quote": claim.quote}) for claim in claims]
