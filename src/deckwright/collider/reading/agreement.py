"""Whether the words around a process say anything that it does not."""

from collections import Counter

from deckwright.collider.process import Process
from deckwright.collider.reading import composing, decays
from deckwright.collider.reading.composing import ANY_BEAM, UnclearError
from deckwright.collider.reading.mentions import RADIATION, Mention
from deckwright.collider.reading.stages import is_showered
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_SHOWERED = (*RADIATION, "bottom", "charm")
_PLOT = ("measured", "histograms")


def check_particles(
    passage: Passage, mentioned: list[Term], processes: list[Process], first_sentence: int
) -> None:
    """Every other particle that the words name must be in a process, as many times as they say."""
    defined = {claim.key: claim.value[0] for claim in passage.claims_on("multiparticles")}
    legs = [
        [defined.get(label, label) for step in each.steps() for label in step.final + step.required]
        for each in processes
    ]
    for term in mentioned:
        mention: Mention = term.value
        is_title = all(other.start > term.start for other in passage.unclaimed("syntax"))
        if _is_left_of_a_plot(passage, term, is_title):
            raise UnclearError(f'What should be plotted of "{passage.quote([term])}"? Name it in full.')
        present = max(sum(composing.is_covered(label, mention) for label in labels) for labels in legs)
        made = [sum(composing.is_covered(label, mention) for label in each.final) for each in processes]
        # As a title, "dijets" does not describe three jets.
        too_many = is_title and mention.number and not mention.qualified and min(made) > mention.number
        fits = (
            (present >= (mention.number or 1) and not (too_many and passage.unclaimed("syntax")))
            or mention.is_aside
            or _is_measured(passage, term)
            or _is_implied(passage, term, processes, is_title, term.sentence < first_sentence)
        )
        # After a written process, "plus a jet" may be the one that it has, or another.
        another = mention.extra and not passage.text[: term.start].lower().endswith("the ")
        further = not is_title and (another or passage.kind_before(term) == "plus")
        if further or not fits:
            raise UnclearError(
                f'"{passage.quote([term])}" does not fit the rest of the process. '
                "Please give the whole process in MadGraph syntax."
            )


def _is_measured(passage: Passage, term: Term) -> bool:
    """As the jets are in "plot the jet pT (all jets)". "With jets" may ask for more of them."""
    mention: Mention = term.value
    added = passage.kind_before(term) not in ("each", "of", "bracket")
    return not (added or mention.number or mention.heavy) and any(
        str(mention.pick) in claim.value["objects"]
        for claim in passage.claims
        if claim.field in ("cuts", "histograms") and mention.plural
    )


def _is_implied(
    passage: Passage, term: Term, processes: list[Process], is_title: bool, introduces: bool
) -> bool:
    """As a title, a Z or W is in Drell-Yan without being written. After the process, it would restrict it."""
    mention: Mention = term.value
    if mention.particle == "photon":  # "the photon-only contribution", with the Z excluded
        following = passage.following(term)
        alone = all("z" in each.excluded for each in processes) or any(
            word.kind == "exclude" for word in following
        )
        passage.mark([word for word in following[:1] if alone and word.kind == "diagrams"], "processes")
        return alone
    if not (is_title and (introduces or passage.unclaimed("syntax", "mechanism"))):
        return False
    held = [composing.may_hold(each, mention) for each in processes]
    return not mention.number and (any(held) if mention.pick.charge else all(held))


def _is_left_of_a_plot(passage: Passage, term: Term, is_title: bool) -> bool:
    """Whether it hangs on to the name of a plot, which was then read only in part."""
    before = [word for word in passage.preceding(term) if word.kind != "of"][-2:]
    behind, ahead = (
        [(word.kind, word.field) for word in side] for side in (before, passage.following(term)[:2])
    )
    glued = behind[-1:] == [_PLOT] and not passage.text[before[-1].end : term.start].strip()
    return glued or behind == [_PLOT, ("and", None)] or (ahead == [("plus", None), _PLOT] and not is_title)


def check_words(passage: Passage, terms: list[Term], processes: list[Process], has_decays: bool) -> None:
    """The words "stable", "both charges" and "decay" must hold too."""
    decayed = {step.initial[0] for process in processes for step in list(process.steps())[1:]}
    kinds = {term.kind for term in terms}
    for word in (term for term in terms if term.kind == "undecayed"):
        owner = decays.subject_of(passage, word)
        if decayed & set(owner.value.labels) if owner else decayed:
            raise UnclearError("Should the particles decay or not? Please give the whole process.")
    if "both_charges" in kinds and not composing.has_both_charges(processes):
        raise UnclearError("This process has one charge only. Please give the process for each charge.")
    if "decay" in kinds and not (decayed or has_decays):
        raise UnclearError("Into what should it decay? Please give the whole process with its decays.")


def without_titles(cores: list[Process]) -> list[Process]:
    """Beside a whole process, a bare final state only has to agree with it."""
    whole = [core for core in cores if core.initial != ANY_BEAM]
    legs = [Counter(label for step in core.steps() for label in step.final) for core in whole]
    bare = [Counter(core.final) for core in cores if core not in whole]
    if whole and bare and not any(state <= each for state in bare for each in legs):
        raise UnclearError("The final state does not fit the process. Which is meant?")
    return whole or cores


def is_absent(passage: Passage, mention: Mention, processes: list[Process]) -> bool:
    """Whether "no extra jets" or "not electrons" only confirms the process, and cannot be a veto."""
    steps = [step for process in processes for step in process.steps()]
    present = any(composing.overlaps(label, mention) for step in steps for label in step.final)
    if mention.extra:
        return not present or mention.particle == "jet"
    # A shower, or the decay of what is left undecayed, could make them after all.
    stable = not any(composing.is_heavy(label) for step in steps for label in composing.undecayed(step))
    showered = is_showered(passage)
    return not present and stable and not mention.heavy and not (showered and mention.particle in _SHOWERED)
