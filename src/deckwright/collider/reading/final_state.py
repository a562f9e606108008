"""The processes of a request. Syntax is authoritative; words must agree with it, or stand in for it."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import takewhile

from deckwright.collider.process import Process
from deckwright.collider.reading import (
    agreement,
    beams,
    cascades,
    charges,
    composing,
    decays,
    production,
    restrictions,
)
from deckwright.collider.reading.composing import ANY_BEAM, UnclearError
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_THAT_IS = re.compile(r"\b(i\.e|that is|that's|written|namely|madgraph|mg5?|syntax|meaning)\b", re.I)
_COMPARED = re.compile(r"\b(compared|in comparison|relative) (with|to) (that of |the )?$", re.I)


def read(passage: Passage) -> None:
    restricted = restrictions.read(passage)
    restricting = restricted.terms
    declined = [
        match.terms
        for match in passage.find("~negation ~object (~or ~object)* (?=~(stop|comma|bracket|at|and)|$)")
    ]
    decays.fuse_one_and_other(passage)
    kinds = ("syntax", "object", "mechanism", "mode", "decay", "undecayed", "order", "both_charges")
    terms = [term for term in passage.unclaimed(*kinds) if not any(term in each for each in declined)]
    if not restricting and all(term.kind == "object" and term.value.is_aside for term in terms):
        passage.mark(terms, "cuts")
        return
    try:
        if any(_COMPARED.search(passage.text, 0, term.start) for term in terms[1:] if _is_made(term)):
            raise UnclearError("To compare processes, make a study of each. Which one is this?")
        processes = _after_introduction(passage, terms)
    except UnclearError as unclear:
        passage.ask(terms or restricting, str(unclear), unclear.choices, about="processes")
        return
    orders = [term.value for term in terms if term.kind == "order"]
    processes = [restricted.on(process, orders) for process in processes]
    if conjugating := passage.unclaimed("conjugated"):
        processes = charges.with_conjugates(processes)
        passage.mark(conjugating, "processes")
    passage.claim(terms + restricting, "processes", list(dict.fromkeys(map(str, processes))))
    for words in declined:
        if all(
            agreement.is_absent(passage, term.value, processes) for term in words if term.kind == "object"
        ):
            passage.mark(words, "processes")
    if fusion := [term for term in terms if term.kind == "mechanism" and term.value == "gluon_fusion"]:
        passage.claim(fusion, "gluon_fusion", True)


def _is_made(term: Term) -> bool:
    return term.kind == "syntax" or (term.kind == "object" and bool(term.value.heavy or term.value.pair))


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
    written = _without_restated(passage, [term for term in terms if term.kind == "syntax"])
    whole = [process for process in written if len(process.initial) == 2]
    cores = agreement.without_titles(
        [each for process in whole for each in charges.spelt_out(passage, process)]
    )
    titles = list(takewhile(lambda process: process not in whole, written)) if whole else []
    written = [each for each in written if not (each in titles and _names_leptons(passage, each, cores))]
    chains = [each for process in written if len(process.initial) == 1 for each in _apart(process)]
    mechanisms = {term.value for term in terms if term.kind == "mechanism"}
    if mechanisms - {"drell_yan"} and any(core.initial == ANY_BEAM for core in cores):
        raise UnclearError("Please give the whole process in MadGraph syntax, with its initial state.")
    in_words, mentioned = decays.read(passage, terms)
    if not cores:
        loose = [term for term in mentioned if term.sentence >= first_sentence]
        cores, produced = production.read(passage, loose, mechanisms, chains, in_words)
        mentioned = [term for term in mentioned if term not in produced]
        told = mechanisms or passage.earlier or passage.claims_on("model")
        if not told and [core.final for core in cores] == [("h",)] and not beams.are_leptons(passage):
            raise UnclearError("How is the Higgs boson made?", ["g g > h", "p p > z h", "p p > t t~ h"])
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
    agreement.check_particles(passage, mentioned, processes, first_sentence)
    agreement.check_words(passage, terms, processes, bool(in_words) or "drell_yan" in mechanisms)
    return processes


def _without_restated(passage: Passage, formulas: list[Term]) -> list[Process]:
    """In "pp → tt̄, that is p p > t t~, t > w+ b", what is typeset only names what MadGraph's syntax says."""
    typeset = list(takewhile(lambda term: ">" not in passage.quote([term]), formulas))
    exact = [term.value for term in formulas[len(typeset) :]]
    if typeset and exact and _THAT_IS.search(passage.text, typeset[-1].end, formulas[len(typeset)].start):
        labels = {label for process in exact for label in process.labels()}
        ways = [charges.spelt_out(passage, term.value) for term in typeset]
        if len(exact[0].initial) == 2 and all(
            any(set(way.labels()) <= labels for way in own) for own in ways
        ):
            return exact
    return [process for term in formulas for process in cascades.unfolded(passage, term)]


def _names_leptons(passage: Passage, title: Process, cores: list[Process]) -> bool:
    """As the title does in "Z → μμ: p p > mu+ mu-"."""
    return title.initial[0] in ("z", "w", "w+", "w-") and any(
        Counter(way.final) <= Counter(core.final) and not any(map(composing.is_heavy, core.final))
        for way in charges.spelt_out(passage, title)
        for core in cores
    )


def _apart(chain: Process) -> list[Process]:
    """ "Z → μμ, H → bb" is two decays side by side."""
    own = tuple(decay for decay in chain.decays if decay.initial[0] in chain.final)
    return [replace(chain, decays=own), *(decay for decay in chain.decays if decay not in own)]


def _with_chains(passage: Passage, cores: list[Process], chains: list[Process]) -> list[Process]:
    for chain in chains:
        ways = charges.spelt_out(passage, chain)
        extended = [reduce(Process.with_decay, ways, core) for core in cores]
        if extended == cores:  # "p p > z z with z > mu+ mu- and z > vl vl~"
            extended = [_with_second_decay(core, chain) for core in cores]
        if extended == cores and not any(chain in core.steps() for core in cores):
            raise UnclearError(f"Where does '{chain}' belong? No undecayed {chain.initial[0]} is produced.")
        cores = extended
    return cores


def _with_second_decay(core: Process, decay: Process) -> Process:
    own = [each for each in core.decays if each.initial == decay.initial]
    has_room = core.final.count(decay.initial[0]) > len(own) and decay not in own
    return replace(core, decays=(*core.decays, decay)) if has_room else core
