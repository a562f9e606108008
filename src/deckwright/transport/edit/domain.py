"""What planning needs of an instruction that comes with a deck: how to read it, and its part of the spec."""

from typing import Any

from deckwright.request.ledger import Ledger
from deckwright.study import specs
from deckwright.study.domain import Draft, Planning
from deckwright.study.paths import DECK
from deckwright.transport.edit import edits_in
from deckwright.transport.edit.reading import read

__all__ = ["read", "resolve"]


def resolve(ledger: Ledger, planning: Planning) -> Draft:
    values: dict[str, Any] = {
        "domain": "transport",
        "deck": planning.study.request(DECK).name,
        "edits": [edit.model_dump() for edit in edits_in(ledger)],
    }
    if not (values["edits"] or ledger.claims or planning.objections):
        planning.objections.ask("What should change in the deck?", choices=["set the beam energy to 100 MeV"])
    if ledger.sweeps:  # each point draws its own from this one
        values["seed"] = specs.seed(planning.study)
    return Draft(values, {"deck": "user", "edits": "user"})
