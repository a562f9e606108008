""" "The muons from the Z" are just "the muons", provided that the process has no others."""

from deckwright.collider.process import Process
from deckwright.collider.reading import composing
from deckwright.collider.reading.mentions import Mention
from deckwright.request.passage import Passage
from deckwright.request.questions import UNREAD


def lift(passage: Passage) -> None:
    """Take the origin out of a cut or a plot. Before those, it may say what is produced."""
    for match in passage.find(
        "~<child object> ~<link from> ~decay? ~of? ~<parent object> ~decay? (?!~decay? ~to ~object)"
    ):
        child, parent = match["child"], match["parent"].value
        near = [*passage.preceding(child), *passage.following(match.terms[-1])[:3]]
        named = passage.unclaimed("syntax", "object")[0] is not child
        if named and parent.heavy and not child.value.heavy and any(w.kind == "variable" for w in near):
            passage.absorb([passage.fuse(match.terms[1:], "origin", (child.value, parent))], "processes")


def check(passage: Passage) -> None:
    stated = [claim.value for claim in passage.claims_on("processes")]
    processes = [Process.parse(text) for texts in stated for text in texts]
    for term in (term for term in passage.claimed if term.kind == "origin"):
        if not (processes and all(_is_only_source(each, *term.value) for each in processes)):
            text = f'Cuts and plots cannot single out those "{passage.quote([term])}". Are all of them meant?'
            passage.ask([term], text, [f'ignore "{passage.quote([term])}"'], UNREAD)


def _is_only_source(process: Process, child: Mention, parent: Mention) -> bool:
    sources = [step for step in process.steps() if any(composing.overlaps(leg, child) for leg in step.final)]
    if child.particle == "jet" or not sources:  # a shower adds jets
        return False
    return all(
        step.initial[0] in parent.labels or (step is process and composing.may_hold(process, parent))
        for step in sources
    )
