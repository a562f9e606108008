"""The processes of a request. Syntax is authoritative; words must agree with it, or stand in for it."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from deckwright.collider.process import Process
from deckwright.collider.reading import charges, composing, decays
from deckwright.collider.reading.composing import ANY_BEAM, UnclearError
from deckwright.collider.reading.mentions import LINKS, Mention, between
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_PARTNERS = ({"top_only", "antitop"}, {"w_plus", "w_minus"})
_KNOWN = re.compile(r"(\b(the|both|each|one)|[(:])\s*$", re.I)
_RADIATION = ("jet", "photon", "gluon")
_SHOWERED = (*_RADIATION, "bottom", "charm")


def read(passage: Passage) -> None:
    restricting, excluded, required = _read_restrictions(passage)
    declined = [
        match.terms
        for match in passage.find("~negation ~object (~or ~object)* (?=~(stop|comma|bracket|at|and)|$)")
    ]
    decays.fuse_one_and_other(passage)
    kinds = ("syntax", "object", "mechanism", "mode", "decay", "undecayed", "order", "both_charges")
    terms = [term for term in passage.unclaimed(*kinds) if not any(term in each for each in declined)]
    if not restricting and all(term.kind == "object" and _is_aside(term.value) for term in terms):
        passage.mark(terms, "cuts")
        return
    try:
        processes = _after_introduction(passage, terms)
    except UnclearError as unclear:
        passage.ask(terms or restricting, str(unclear), unclear.choices, about="processes")
        return
    orders = [term.value for term in terms if term.kind == "order"]
    processes = [
        replace(
            process,
            orders=(*process.orders, *orders),
            excluded=tuple(dict.fromkeys([*process.excluded, *excluded])),
            required=tuple(dict.fromkeys([*process.required, *required])),
        )
        for process in processes
    ]
    passage.claim(terms + restricting, "processes", list(dict.fromkeys(map(str, processes))))
    for words in declined:
        if all(_is_absent(passage, term.value, processes) for term in words if term.kind == "object"):
            passage.mark(words, "processes")
    if fusion := [term for term in terms if term.kind == "mechanism" and term.value == "gluon_fusion"]:
        passage.claim(fusion, "gluon_fusion", True)


def _is_absent(passage: Passage, mention: Mention, processes: list[Process]) -> bool:
    """Whether "no extra jets" or "not electrons" only confirms the process, and cannot be a veto."""
    steps = [step for process in processes for step in process.steps()]
    present = any(composing.overlaps(label, mention) for step in steps for label in step.final)
    if mention.extra:
        return not present or mention.particle == "jet"
    # A shower, or the decay of what is left undecayed, could make them after all.
    stable = not any(composing.is_heavy(label) for step in steps for label in composing.undecayed(step))
    showered = any(claim.field in ("pythia", "delphes") and claim.value for claim in passage.claims)
    return not present and stable and not mention.heavy and not (showered and mention.particle in _SHOWERED)


def _read_restrictions(passage: Passage) -> tuple[list[Term], list[str], list[str]]:
    """Read "excluding the photon", "without Z exchange" and "through an s-channel Z"."""
    terms, excluded, required = [], [], []
    for match in passage.find("exclude diagrams? object diagrams? | negation object diagrams"):
        terms += match.terms
        excluded += match.all("object")[0].value.labels
    for match in passage.find("(?<!negation|exclude) s_channel <particle object> diagrams?"):
        if len(match["particle"].value.labels) == 1:
            terms += match.terms
            required += match["particle"].value.labels
    passage.mark(terms, "processes")
    return terms, excluded, required


def _after_introduction(passage: Passage, terms: list[Term]) -> list[Process]:
    """In "We need muons. Generate 500 Z to muons", the first mention need only agree with the process."""
    try:
        return _processes(passage, terms, 0)
    except UnclearError as unclear:
        firm = [term.sentence for term in passage.claimed if term.field in ("events", "sqrt_s")]
        first = min(firm, default=0)
        if any(term.kind == "object" and term.sentence == first for term in terms):
            with suppress(UnclearError):
                return _processes(passage, terms, first)
        raise unclear


def _processes(passage: Passage, terms: list[Term], first_sentence: int) -> list[Process]:
    written = [term.value for term in terms if term.kind == "syntax"]
    cores = [
        each
        for process in written
        if len(process.initial) == 2
        for each in charges.spelt_out(passage, process)
    ]
    chains = [each for process in written if len(process.initial) == 1 for each in _apart(process)]
    mechanisms = {term.value for term in terms if term.kind == "mechanism"}
    if mechanisms - {"drell_yan"} and any(core.initial == ANY_BEAM for core in cores):
        raise UnclearError("Please give the whole process in MadGraph syntax, with its initial state.")
    in_words, mentioned = decays.read(passage, terms)
    if not cores:
        produced = _produced(passage, [term for term in mentioned if term.sentence >= first_sentence])
        if "drell_yan" in mechanisms and not produced:
            produced = [
                term for term in mentioned if composing.is_light_fermion(replace(term.value, qualified=False))
            ]
        if chains and all(_is_named_again(passage, term, chains) for term in produced):
            produced = []
        # An answer that only adds decays or restrictions builds on the process before it.
        earlier = [Process.parse(text) for text in passage.earlier.get("processes", [])]
        parents = [decay.parent.particle for decay in in_words if decay.parent]
        if (
            earlier
            and not mechanisms
            and all(term.value.particle in parents and not term.value.pair for term in produced)
        ):
            cores = earlier
        elif earlier and not mechanisms and len(produced) == 1 and produced[0].value.particle in _RADIATION:
            raise UnclearError("Please give the whole process, with this particle in it.")
        elif (
            chains
            and produced
            and all(
                term.value.particle in _RADIATION and "plus" in [w.kind for w in passage.preceding(term)[-1:]]
                for term in produced
            )
        ):
            extra = composing.productions([term.value for term in produced], set())[0].final
            cores = [
                Process(ANY_BEAM, (*each.initial, *extra)) for each in charges.spelt_out(passage, chains[0])
            ]
            mentioned = [term for term in mentioned if term not in produced]
        elif chains and not produced:
            cores = [Process(ANY_BEAM, each.initial) for each in charges.spelt_out(passage, chains[0])]
        else:
            cores = composing.productions([term.value for term in produced], mechanisms)
            mentioned = [term for term in mentioned if term not in produced]
    for mechanism in mechanisms:
        if not any(composing.fits_mechanism(core, mechanism) for core in cores):
            name = mechanism.replace("_", " ")
            raise UnclearError(f"That final state is not made by {name}. Which process is meant?")

    processes = _with_chains(passage, cores, chains)
    if len(in_words) == 2 and decays.are_one_and_other(*in_words):
        processes = composing.shared_out(processes, *in_words)
    else:
        for decay in in_words:
            processes = composing.decayed(processes, *decay)
    _check_agreement(passage, mentioned, processes)
    decayed = {step.initial[0] for process in processes for step in list(process.steps())[1:]}
    for word in (term for term in terms if term.kind == "undecayed"):
        owner = decays.subject_of(passage, word)
        if decayed & set(owner.value.labels) if owner else decayed:
            raise UnclearError("Should the particles decay or not? Please give the whole process.")
    if any(term.kind == "both_charges" for term in terms) and not composing.has_both_charges(processes):
        raise UnclearError("This process has one charge only. Please give the process for each charge.")
    if (
        any(term.kind == "decay" for term in terms)
        and not decayed
        and "drell_yan" not in mechanisms
        and not in_words
    ):
        raise UnclearError("Into what should it decay? Please give the whole process with its decays.")
    return processes


def _apart(chain: Process) -> list[Process]:
    """ "Z → μμ, H → bb" is two decays side by side."""
    own = tuple(decay for decay in chain.decays if decay.initial[0] in chain.final)
    return [replace(chain, decays=own), *(decay for decay in chain.decays if decay not in own)]


def _is_named_again(passage: Passage, term: Term, chains: list[Process]) -> bool:
    """As the taus are in "Z → ττ. The taus stay undecayed."."""
    first = passage.unclaimed("syntax")[0]
    products = [label for chain in chains for label in chain.final]
    in_chain = any(composing.is_covered(label, term.value) for label in products)
    return in_chain and term.sentence > first.sentence and not term.value.number


def _is_aside(mention: Mention) -> bool:
    """In "jets with pT above 30 GeV", the jets are what is cut, not what is produced."""
    return mention.qualified and not mention.number and (mention.plural or not mention.heavy)


def _produced(passage: Passage, loose: list[Term]) -> list[Term]:
    """The particles that are produced together, as opposed to those that are merely mentioned again."""
    produced: list[Term] = []
    for term in loose:
        mention: Mention = term.value
        if mention.rank or (_is_aside(mention) and mention.plural and not mention.heavy):
            continue
        if not produced:
            produced.append(term)
            continue
        previous = next((other for other in passage.preceding(term)[::-1] if other.kind == "object"), None)
        gap = between(passage, previous, term) - {"mode", "decay", "mechanism"} if previous else {"stop"}
        decaying = any(word.kind in ("decay", "to", "mode") for word in passage.following(term)[:1])
        # "ZH with the Z decaying" and "top pairs with both Ws decaying" name nothing new.
        again = mention.heavy and any(set(mention.labels) <= set(other.value.labels) for other in produced)
        # But "Z H H" and "ZZ plus a Z" list one more.
        known = _KNOWN.search(passage.text, 0, term.start) or mention.qualified or mention.other
        again = again and not (
            previous in produced and gap <= {"and", "plus"} and not (known or decaying or term.after_filler)
        )
        if again or (decaying and mention.particle == "w" and ("with" in gap or previous not in produced)):
            continue
        # "At 13 TeV with one jet" adds to the process, however far away it is.
        added = "plus" in gap or ("with" in gap and mention.particle in _RADIATION and mention.count)
        if added or (gap <= LINKS and (previous in produced or previous not in loose)):
            if "and" in gap and _may_be_a_sum(passage, produced[-1], term):
                raise UnclearError(
                    "Are these produced together, or two processes? Please use MadGraph syntax."
                )
            produced.append(term)
    return produced


def _may_be_a_sum(passage: Passage, first: Term, second: Term) -> bool:
    """Compare "a W and a Z", which is one process, with "W and Z production" or "electrons and muons"."""

    def is_whole(mention: Mention) -> bool:
        return mention.pair or mention.heavy or (mention.plural and composing.is_light_fermion(mention))

    counted = second.value.count or passage.text[: second.start].lower().split()[-1] in ("a", "an", "boson")
    partners = {first.value.particle, second.value.particle} in _PARTNERS or "higgs" in (
        first.value.particle,
        second.value.particle,
    )
    return is_whole(first.value) and is_whole(second.value) and not counted and not partners


def _with_chains(passage: Passage, cores: list[Process], chains: list[Process]) -> list[Process]:
    for chain in chains:
        ways = charges.spelt_out(passage, chain)
        extended = [reduce(Process.with_decay, ways, core) for core in cores]
        if extended == cores and not any(chain in core.steps() for core in cores):
            raise UnclearError(f"Where does '{chain}' belong? No undecayed {chain.initial[0]} is produced.")
        cores = extended
    return cores


def _check_agreement(passage: Passage, mentioned: list[Term], processes: list[Process]) -> None:
    """Every other particle that the words name must be in a process, as many times as they say."""
    legs = [[label for step in each.steps() for label in step.final + step.required] for each in processes]
    for term in mentioned:
        mention: Mention = term.value
        present = max(sum(composing.is_covered(label, mention) for label in labels) for labels in legs)
        # As a title, a Z or W is in Drell-Yan without being written. After the process, it would restrict it.
        is_title = all(other.start > term.start for other in passage.unclaimed("syntax"))
        named = bool(passage.unclaimed("syntax", "mechanism"))
        implied = (
            is_title
            and named
            and not mention.number
            and all(composing.may_hold(each, mention) for each in processes)
        ) or (is_title and named and mention.pair and mention.particle == "neutralino" and "n2" in legs[0])
        implied |= mention.particle == "photon" and any(
            word.kind == "exclude" for word in passage.following(term)
        )
        before = [word for word in passage.preceding(term) if word.kind != "of"][-2:]
        after = [(word.kind, word.field) for word in passage.following(term)[:2]]
        plot = ("measured", "histograms")
        if [(word.kind, word.field) for word in before] == [plot, ("and", None)] or (
            after == [("plus", None), plot] and not is_title
        ):
            raise UnclearError(f'What should be plotted of "{passage.quote([term])}"? Name it in full.')
        # After a written process, "plus a jet" may be the one that it has, or another.
        further = not is_title and (mention.extra or "plus" in [w.kind for w in passage.preceding(term)[-1:]])
        if further or (present < (mention.number or 1) and not implied and not _is_aside(mention)):
            raise UnclearError(
                f'"{passage.quote([term])}" does not fit the rest of the process. '
                "Please give the whole process in MadGraph syntax."
            )
