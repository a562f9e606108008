"""Install the engines that a study needs, and compile our programs for them."""

from deckwright.study.cluster import install
from deckwright.study.script import arguments

with arguments(__doc__) as given:
    install(given.study, given.config)
