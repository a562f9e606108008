"""Reading a transport request.

Numbers are first joined to the words that say what they measure. The nouns then become mentions of the
source, a body or an observable, and each measure goes to the mention that it describes. `resolving` works out
which mentions are one thing, and where each lies.
"""

from deckwright.request import common
from deckwright.request.passage import Passage
from deckwright.transport.reading import (
    attributes,
    binning,
    links,
    measures,
    mentions,
    mixtures,
    scoring,
    settings,
    source,
    spectra,
    substances,
)


def read(passage: Passage) -> None:
    common.lift_names(passage)
    substances.lift(passage)
    common.lift_people(passage)
    common.read_common(passage)
    common.read_refusals(passage)
    settings.read_engine(passage)
    substances.fuse(passage)
    measures.fuse_numbers(passage)
    mixtures.fuse(passage)
    settings.read_strength(passage)
    settings.read_histories(passage)
    binning.fuse(passage)
    spectra.read(passage)
    settings.read_surroundings(passage)
    links.fuse_distances(passage)
    measures.fuse_sizes(passage)
    scoring.fuse(passage)
    source.read(passage)
    found = mentions.gather(passage)
    attributes.attach(passage, found)
    links.read(passage)
    mentions.claim(passage, found)
