"""Reading a transport request.

Numbers are first joined to the words that say what they measure. The nouns then become mentions of the
source, a body or an observable, and each measure goes to the mention that it describes. `resolving` works out
which mentions are one thing, and where each lies.
"""

from deckwright.request import asides, common, naming
from deckwright.request.passage import REFUSED, Passage
from deckwright.transport.reading import (
    attributes,
    background,
    binning,
    distances,
    glue,
    homonyms,
    layout,
    links,
    measures,
    mentions,
    mixtures,
    phrasings,
    qualifiers,
    reasons,
    restatements,
    scans,
    scoring,
    settings,
    source,
    spectra,
    substances,
    symbols,
    wording,
)


def read(passage: Passage) -> None:
    naming.lift(passage)
    phrasings.lift(passage)
    substances.lift(passage)
    symbols.lift(passage)
    layout.lift(passage)
    homonyms.lift(passage)
    background.lift(passage)
    glue.lift(passage)
    asides.lift(passage)
    scans.read(passage)
    common.read_common(passage)
    common.read_refusals(passage)
    settings.read_engine(passage)
    substances.fuse(passage)
    wording.settle(passage)
    measures.fuse_numbers(passage)
    mixtures.fuse(passage)
    settings.read_strength(passage)
    settings.read_histories(passage)
    binning.fuse(passage)
    spectra.read(passage)
    settings.read_surroundings(passage)
    distances.fuse(passage)
    measures.fuse_sizes(passage)
    scoring.fuse(passage)
    source.read(passage)
    found = mentions.gather(passage)
    if len(found) > mentions.MOST:
        text = (
            f"The request mentions bodies and observables more than {mentions.MOST} times. Give it as a spec."
        )
        passage.objections.refuse("limit", text)
        passage.mark(passage.terms, REFUSED)
        return
    attributes.attach(passage, found)
    attributes.read_removals(passage)
    qualifiers.attach(passage, found)
    reasons.read(passage, found)
    links.read(passage)
    restatements.read(passage, found)
    mentions.claim(passage, found)
