"""The processes of a request. Syntax is authoritative; words must agree with it, or stand in for it."""

from collections import Counter
from dataclasses import dataclass, field, replace

from deckwright.collider.process import Process
from deckwright.collider.reading import composing
from deckwright.collider.reading.composing import ANY_BEAM, UnclearError
from deckwright.collider.reading.mentions import Mention
from deckwright.request.passage import Passage
from deckwright.request.vocabulary import Term

_LINKS = {"and", "plus", "with", "comma"}


@dataclass
class _Decay:
    parent: Term | None  # None: whatever can decay that way
    products: list[Mention] = field(default_factory=list)
    mode: str = ""


def read(passage: Passage) -> None:
    restrictions = _read_restrictions(passage)
    terms = passage.unclaimed("syntax", "object", "mechanism", "mode", "decay", "undecayed", "order")
    if not any(term.kind in ("syntax", "object", "mechanism") for term in terms):
        return
    written = [term.value for term in terms if term.kind == "syntax"]
    cores = [process for process in written if len(process.initial) == 2]
    chains = [process for process in written if len(process.initial) == 1]
    mechanisms = {term.value for term in terms if term.kind == "mechanism"}
    try:
        decays, loose = _read_decays(passage, terms, "drell_yan" in mechanisms)
        produced, mentioned = ([], loose) if cores else _production(passage, loose)
        if cores:
            _check_mechanisms(mechanisms, cores)
        elif chains and not produced:
            cores = [Process(ANY_BEAM, chains[0].initial)]
        elif produced or mechanisms:
            cores = composing.productions([term.value for term in produced], mechanisms)
        else:
            passage.mark(terms, "cuts")
            return
        processes = _with_chains(cores, chains)
        for decay in decays:
            parent = decay.parent.value if decay.parent else None
            processes = composing.decayed(processes, parent, decay.products, decay.mode)
        _check_agreement(passage, mentioned, processes)
        if any(term.kind == "undecayed" for term in terms) and any(process.decays for process in processes):
            raise UnclearError("Should the particles decay or not?")
    except UnclearError as unclear:
        passage.ask(terms, str(unclear), unclear.choices, about="processes")
        return
    orders = tuple(term.value for term in terms if term.kind == "order")
    processes = [replace(process, orders=(*process.orders, *orders), **restrictions) for process in processes]
    passage.claim(terms, "processes", list(dict.fromkeys(map(str, processes))))
    if "gluon_fusion" in mechanisms:
        passage.claim([term for term in terms if term.kind == "mechanism"], "gluon_fusion", True)


def _read_restrictions(passage: Passage) -> dict[str, tuple[str, ...]]:
    """ "Excluding the photon", "without Z exchange", "through an s-channel Z"."""
    if any(term.value.excluded or term.value.required for term in passage.unclaimed("syntax")):
        return {}
    found: dict[str, tuple[str, ...]] = {}
    patterns = {
        "excluded": "(exclude diagrams? object diagrams? | negation object diagrams)",
        "required": "(?<!negation|exclude) s_channel object diagrams?",
    }
    for name, pattern in patterns.items():
        for match in passage.find(pattern):
            if len(labels := match.all("object")[0].value.labels) == 1 or name == "excluded":
                found[name] = (*found.get(name, ()), *labels)
                passage.mark(match.terms, "processes")
    if found and not passage.unclaimed("syntax", "object"):
        raise_question = [term for term in passage.terms if term.field == "processes"]
        passage.ask(
            raise_question, "Please give the whole process, with this restriction.", about="processes"
        )
    return found


def _between(passage: Passage, first: Term, second: Term) -> set[str]:
    """The kinds of term between two, leaving out the cuts and masses attached to a particle."""
    if first.sentence != second.sentence:
        return {"stop"}
    terms = [
        term for term in passage.following(first) if term.start < second.start or term.end <= second.start
    ]
    terms = terms[: terms.index(second)] if second in terms else terms
    return {term.kind for term in terms if term.field not in ("cuts", "parameters")} - {
        "bracket",
        "each",
        "equals",
    }


def _read_decays(passage: Passage, terms: list[Term], drell_yan: bool) -> tuple[list[_Decay], list[Term]]:
    """The decays stated in words, and the particles that are not their products."""
    objects = [term for term in terms if term.kind == "object"]
    gaps = [_between(passage, first, second) for first, second in zip(objects, objects[1:], strict=False)]
    starts_decay = [
        term.value.heavy and "to" in gap and gap <= {"to", "decay", "comma", "with"}
        for term, gap in zip(objects, gaps, strict=False)
    ] + [False]
    decays, loose, index = [], [], 0
    while index < len(objects):
        parent = objects[index]
        loose.append(parent)
        index += 1
        if starts_decay[index - 1]:
            products = [objects[index].value]
            while not composing.is_complete(parent.value, products) and index + 1 < len(objects):
                if (
                    (starts_decay[index + 1]
                    and not objects[index + 1].value.heavy)
                    or not gaps[index] <= _LINKS
                ):
                    break
                index += 1
                products.append(objects[index].value)
            decays.append(_Decay(parent, products))
            # A product may decay in its turn; otherwise it is used up.
            index += not starts_decay[index]
            following = objects[index] if index < len(objects) else None
            if following and gaps[index - 1] <= _LINKS and composing.is_light_fermion(following.value):
                raise UnclearError(
                    "Which of these are decay products? Please write the process in MadGraph syntax."
                )
    for mode in (term for term in terms if term.kind == "mode"):
        decays.append(_Decay(_mode_subject(passage, mode), mode=mode.value))
    if any(term.kind == "decay" for term in terms) and not decays and not _has_written_decay(terms):
        if not (
            drell_yan
            or (any(claim.field == "beams" for claim in passage.claims)
            and "annihilat" in passage.text)
        ):
            raise UnclearError("Into what should it decay?", ["leptonically", "hadronically"])
    return decays, loose


def _has_written_decay(terms: list[Term]) -> bool:
    return any(term.value.decays or len(term.value.initial) == 1 for term in terms if term.kind == "syntax")


def _mode_subject(passage: Passage, mode: Term) -> Term | None:
    """The particle in "a leptonic Z" or "the W decaying hadronically"."""
    adverb = passage.quote([mode]).lower().endswith("ly")
    before = [term for term in passage.preceding(mode) if term.kind not in ("decay", "each", "equals")][-1:]
    after = [term for term in passage.following(mode) if term.kind not in ("decay", "of", "each")][:1]
    return next(
        (term for term in (before + after if adverb else after + before) if term.kind == "object"), None
    )


def _production(passage: Passage, loose: list[Term]) -> tuple[list[Term], list[Term]]:
    """The particles that are produced together, and those that are merely mentioned again."""

    # "Jets with pT above 30 GeV" describes a cut. It names the process only if nothing else does.
    def is_aside(term: Term) -> bool:
        return bool(
            term.value.qualified and not term.value.heavy and not term.value.number and term.value.plural
        )

    candidates = [term for term in loose if not is_aside(term) and not term.value.rank]
    produced: list[Term] = candidates[:1]
    for term in loose[loose.index(produced[0]) + 1 :] if produced else []:
        previous = next(
            other for other in reversed(passage.terms[: passage.terms.index(term)]) if other.kind == "object"
        )
        gap = _between(passage, previous, term) - {"mode", "decay", "mechanism", "undecayed"}
        repeated = any(other.value.particle == term.value.particle for other in produced)
        decaying = any(word.kind in ("decay", "to") for word in passage.following(term)[:1])
        joined = gap <= _LINKS and term in candidates and not (repeated and (decaying or term.value.heavy))
        # "At 13 TeV with one jet" adds to the process; "and plot the jets" does not.
        added = "plus" in gap or (
            "with" in gap and term.value.particle in ("jet", "photon") and term.value.count
        )
        if (joined and not (decaying and "with" in gap and term.value.particle == "w")) or (
            added and "stop" not in gap
        ):
            if "and" in gap and term.value.pair and previous.value.pair:
                raise UnclearError(
                    "Are these produced together, or two processes? Please use MadGraph syntax."
                )
            produced.append(term)
    return produced, [term for term in loose if term not in produced]


def _with_chains(cores: list[Process], chains: list[Process]) -> list[Process]:
    for chain in chains:
        extended = [core.with_decay(chain) for core in cores]
        if extended == cores and not any(chain in core.steps() for core in cores):
            raise UnclearError(f"Where does '{chain}' belong? No undecayed {chain.initial[0]} is produced.")
        cores = extended
    return cores


def _check_mechanisms(mechanisms: set[str], cores: list[Process]) -> None:
    for mechanism in mechanisms:
        if not any(composing.fits_mechanism(core, mechanism) for core in cores):
            raise UnclearError(f"'{cores[0]}' is not {mechanism.replace('_', ' ')}. Which process is meant?")


def _check_agreement(passage: Passage, mentioned: list[Term], processes: list[Process]) -> None:
    """Every other particle that the words name must be in a process, as many times as they say."""
    legs = [
        Counter(label for step in process.steps() for label in step.final + step.required)
        for process in processes
    ]
    for term in mentioned:
        mention: Mention = term.value
        if mention.qualified and not mention.number:
            continue
        present = max(
            sum(count for label, count in found.items() if composing.may_be(label, mention)) for found in legs
        )
        # A Z is in Drell-Yan without being written.
        implied = mention.particle == "z" and any(
            composing.fits_mechanism(process, "drell_yan") for process in processes
        )
        if present < (mention.number or 1) and not implied:
            words = passage.quote([term])
            text = f"\"{words}\" does not fit the process '{processes[0]}'. Please give the whole process in MadGraph syntax."
            raise UnclearError(text)
