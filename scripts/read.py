"""Read a request into its ledger."""

from deckwright.study.requests import read
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    read(given.study, given.config)
