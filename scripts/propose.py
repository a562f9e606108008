"""Record what a language model adds to a reading."""

from deckwright.study.requests import propose
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    propose(given.study)
