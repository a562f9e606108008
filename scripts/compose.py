"""Have a language model write the deck of a request that is beyond the typed spec."""

from deckwright.study.script import arguments
from deckwright.transport.compose import stage

with arguments(__doc__) as given:
    stage.run(given.study, given.config)
