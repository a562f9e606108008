"""Words that only describe what the rest of a request spells out: "high-mass Drell-Yan" beside a mass cut."""

from deckwright.collider.model import shipped
from deckwright.collider.process import Process
from deckwright.request.passage import Claim, Passage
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
    if term.value == "triple":
        return sum(label in ("w+", "w-", "z", "a", "h") for label in process.final) == 3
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
        if field := _confirms(passage, term):
            passage.mark([term], field)
        owners = [word.value.pick.kind for word in passage.following(term)[:1] if word.kind == "object"]
        if (term.value == "mass" and passage.sweeps) or any(
            cut["variable"].removeprefix("abs_") == term.value.removeprefix("abs_")
            and (
                term.value == "mass"
                or all(any(name.startswith(owner) for name in cut["objects"]) for owner in owners)
            )
            for cut in cuts
        ):
            passage.mark([term], "cuts")
    if any(claim.field == "histograms" and claim.key.startswith("mass") for claim in passage.claims):
        peaks = [term for term in passage.unclaimed("trend") if passage.spelling(term) in ("peak", "bump")]
        passage.mark([term for term in peaks if term.start < _first_plot(passage)], "histograms")
    for term in passage.unclaimed("dynamic", "scanning"):
        if passage.spelling(term) in ("running", "point", "step") and not _is_beside_an_amount(passage, term):
            passage.mark([term], "generator")
    if passage.sweeps:
        idle = [
            term
            for term in passage.unclaimed("cut", "over")
            if passage.spelling(term) in ("threshold", "over")
        ]
        passage.mark(idle, "scan")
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
            owners = [each for each in term.value.mentions if each.heavy] if term.kind == "measured" else []
            keys = {claim.key for claim in passage.claims}
            fits = names != ["mass"] or all(
                f"mass {each.labels[0]}" in keys and not each.pair for each in owners
            )
            follows = any(word.kind in ("trend", "with") for word in passage.preceding(term)[-3:])
            if (follows or term.start < passage.sweeps[0].start) and fits and set(names) <= scanned:
                passage.mark([term], "scan")


def _confirms(passage: Passage, term: Term) -> str | None:
    """The field whose value says in figures what this word says."""
    values: dict[str, list[Claim]] = {}
    for claim in passage.claims:
        values.setdefault(claim.field, []).append(claim)
    if term.value == "heavier" and any(
        claim.key.startswith("mass ") for claim in values.get("parameters", [])
    ):
        return "parameters"
    if term.value == "asymmetric" and len({claim.value for claim in values.get("beam_energy", [])}) == 2:
        return "beam_energy"
    if term.value == "shared" and any(claim.value[1:] for claim in values.get("processes", [])):
        return "processes"
    if term.value == "shared" and passage.spelling(term) == "together" and not passage.sweeps:
        return "processes"
    first = next((claim for claim in passage.claims if claim.field in ("sqrt_s", "beam_energy")), None)
    return (
        "sqrt_s" if term.value == "energy" and first and passage.text.find(first.quote) > term.start else None
    )


def _first_plot(passage: Passage) -> int:
    return min(
        term.start for term in passage.claimed if (term.kind, term.field) == ("measured", "histograms")
    )


def _is_beside_an_amount(passage: Passage, term: Term) -> bool:
    near = [*passage.preceding(term)[-1:], *passage.following(term)[:2]]
    return any(
        word.kind in ("number", "parameter", "scale", "variable", "measured") and not word.field
        for word in near
    ) or any(word.field in ("parameters", "scale") for word in near)
