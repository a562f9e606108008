"""Words that only describe what the rest of a request spells out: "high-mass Drell-Yan" beside a mass cut."""

from deckwright.collider.model import shipped
from deckwright.collider.process import Process
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term


def read_titles(passage: Passage) -> None:
    """In "s-channel single top: p p > t b~", the syntax says all that the words before it do."""
    written = passage.unclaimed("syntax")
    for term in passage.unclaimed("nickname", "s_channel", "collision_word"):
        if written and term.start < written[0].start and _is_title(passage, term, written[0].value):
            passage.absorb([term], "processes")


def _is_title(passage: Passage, term: Term, process: Process) -> bool:
    labels = [label for step in process.steps() for label in step.final]
    near = [*passage.preceding(term)[-1:], *passage.following(term)[:1]]
    particles = [word.value.particle for word in near if word.kind == "object"]
    if term.kind == "collision_word":  # "WW scattering"
        return bool(particles) and set(particles) <= {"w", "z"}
    if term.kind == "s_channel":
        return particles == ["top"]
    if term.value == "same_sign":
        return any(label.endswith(("+", "-")) and labels.count(label) > 1 for label in labels)
    if term.value == "superpartner":
        return any(
            label in shipped("MSSM_SLHA2").particles.keys() - shipped("sm").particles for label in labels
        )
    return bool(term.value == "process")


def read_the_rest(passage: Passage) -> None:
    """This comes last, when the cuts and the scan are known."""
    cuts = [claim.value for claim in passage.claims if claim.field == "cuts"]
    for term in passage.unclaimed("nickname"):
        owners = [word.value.pick.kind for word in passage.following(term)[:1] if word.kind == "object"]
        if (term.value == "mass" and passage.sweeps) or any(
            cut["variable"] == term.value
            and (
                term.value == "mass"
                or all(any(name.startswith(owner) for name in cut["objects"]) for owner in owners)
            )
            for cut in cuts
        ):
            passage.mark([term], "cuts")
    if passage.sweeps:
        # "How does it depend on the mass?" is what the scan answers.
        trends = passage.unclaimed("trend")
        passage.mark(trends, "scan")
        scanned = {
            "energy" if claim.field in ("sqrt_s", "beam_energy") else claim.key.partition(" ")[0]
            for claim in passage.claims
            if any(sweep.quote in claim.quote for sweep in passage.sweeps)
        }
        for term in passage.unclaimed("variable", "measured"):
            names = [term.value] if term.kind == "variable" else term.value.variables
            follows = any(word.kind in ("trend", "with") for word in passage.preceding(term)[-2:])
            if follows and set(names) <= scanned:
                passage.mark([term], "scan")
