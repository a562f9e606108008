"""Record what a language model makes of the open words of a reading."""

from deckwright.llm.proposals import propose
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    propose(given.study, given.config)
