"""From particles named in words to processes. Charges that the words leave open are all included."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from deckwright.collider.model import shipped
from deckwright.collider.process import MOST_LEGS, Process
from deckwright.collider.reading.mentions import Mention
from deckwright.resources import catalog

# Stands for the beams until they are known; an answer may still change them.
ANY_BEAM = ("beam", "beam")
_WHICH_DECAY = "I cannot tell how each particle decays. Please write the decay chain in MadGraph syntax."


class UnclearError(Exception):
    """The words do not settle the process."""

    def __init__(self, question: str, choices: list[str] | None = None) -> None:
        super().__init__(question.replace(" ".join(ANY_BEAM), "..."))
        self.choices = choices or []


def productions(mentions: list[Mention], mechanisms: set[str]) -> list[Process]:
    if len(mechanisms) > 1:
        raise UnclearError(
            "Several production mechanisms are named. Please write each process in MadGraph syntax."
        )
    if "drell_yan" in mechanisms:
        mentions = [mention for mention in mentions if mention.particle != "z" or len(mentions) == 1]
        # "Drell-Yan in the muon channel".
        if len(mentions) == 1 and is_light_fermion(mentions[0]) and mentions[0].count is None:
            mentions = [replace(mentions[0], plural=True)]
        if not mentions or sum(mention.number or 1 for mention in mentions if is_light_fermion(mention)) > 2:
            raise UnclearError(
                "Drell-Yan into which leptons?", ["p p > e+ e-", "p p > mu+ mu-", "p p > l+ l-"]
            )
    if not mentions:
        raise UnclearError("Which process should be simulated?")
    for mention in mentions:
        if mention.plural and not mention.number and mention.particle in ("jet", "photon", "gluon"):
            raise UnclearError(
                f"How many {mention.particle}s? Please give the process with that number of them."
            )
    states = [state for state in _states(mentions) if abs(charge(state)) <= 3]
    if sorted(each.pick.kind for each in mentions) == ["top", "w"] and not states:  # from a b in the beam
        states = [
            state for quarks in (1, -1) for state in _states(mentions, quarks) if abs(charge(state)) < 3
        ]
    if not states:
        raise UnclearError("Which process is this? Please write it in MadGraph syntax, such as p p > t j.")
    return [made_by(mechanisms, state) for state in states]


def made_by(mechanisms: set[str], state: tuple[str, ...]) -> Process:
    if "boson_fusion" in mechanisms:
        final = (*state, *"j" * (2 - state.count("j")))
        return Process(ANY_BEAM, final, not_s_channel=("w+", "w-", "z"), orders=("QCD=0",))
    return Process(("g", "g") if mechanisms == {"gluon_fusion"} and "j" not in state else ANY_BEAM, state)


def fits_mechanism(process: Process, mechanism: str) -> bool:
    if mechanism == "drell_yan":
        return any(label in ("z", "w+", "w-") or _lepton_number(label) for label in process.final)
    if mechanism == "boson_fusion":
        from_leptons = _lepton_number(process.initial[0])
        return sum(bool(_lepton_number(each)) if from_leptons else each == "j" for each in process.final) >= 2
    return process.initial in (("g", "g"), ("p", "p"), ANY_BEAM)


def may_hold(process: Process, boson: Mention) -> bool:
    """Whether the leptons of a process can come from this Z or W."""
    leptons = tuple(label for label in process.final if _lepton_number(label))
    if boson.particle == "z":
        return bool(leptons) and not charge(leptons)
    return (
        boson.pick.kind == "w"
        and len(leptons) == 2
        and charge(leptons) in (charge((each,)) for each in boson.labels)
    )


def is_complete(parent: Mention, products: list[Mention]) -> bool:
    return any(_decays(label, products) for label in parent.labels)


def is_light_fermion(mention: Mention) -> bool:
    return not mention.heavy and len(mention.labels) == 2 and not mention.qualified


def is_covered(label: str, mention: Mention) -> bool:
    """Whether the words cover a leg of a process. "Muons" do not cover `l+`: they would narrow it."""
    jets = mention.particle == "jet" and label in ("b", "b~", "quark")
    return jets or _members(label) <= _members(*mention.labels)


def overlaps(label: str, mention: Mention) -> bool:
    return is_covered(label, mention) or not _members(label).isdisjoint(_members(*mention.labels))


def _members(*labels: str) -> set[str]:
    return {member for label in labels for member in shipped("sm").multiparticles.get(label, [label])}


def is_heavy(label: str) -> bool:
    words = catalog("collider/particles")["words"].values()
    return any(word.get("heavy") and label in word["labels"] for word in words)


def has_both_charges(processes: list[Process]) -> bool:
    return {charge(process.final) for process in processes} >= {-3, 3}


def decayed(
    processes: list[Process], parent: Mention | None, products: list[Mention], mode: str
) -> list[Process]:
    """The processes with this decay added to each particle that it speaks of."""
    result = []
    for process in processes:
        legs = [label for step in process.steps() for label in undecayed(step)]
        if parent and parent.pick.kind == "w" and not set(legs) & set(parent.labels):
            # "Top pairs with the Ws decaying to muons".
            legs = [label for label in legs if {"t": "w+", "t~": "w-"}.get(label) in parent.labels]
        elif parent:
            legs = [label for label in legs if label in parent.labels]
        else:
            legs = [label for label in legs if (_by_mode(label, "hadronic") if mode else is_heavy(label))]
        if not legs and _is_written(process, parent, products, mode):
            result.append(process)
            continue
        if not legs and process.decays and mode:
            raise UnclearError(f"'{process}' has its decays already. Should the word '{mode}' be ignored?")
        if not legs:
            raise UnclearError(f"Which particle of '{process}' decays that way? Please use MadGraph syntax.")
        for choice in _assignments(legs, parent, products, mode):
            extended = process
            for decay in choice:
                extended = extended.with_decay(decay)
            result.append(extended)
    return result


def _is_written(process: Process, parent: Mention | None, products: list[Mention], mode: str) -> bool:
    """Whether the words only name the decays that the process has, as a title does."""
    steps = [
        step
        for step in list(process.steps())[1:]
        if not parent or step.initial[0] in parent.labels or (parent.particle == "top" and mode)
    ]
    ends = [step.final for step in steps if not step.decays]
    if not steps and parent and (parent.labels[0] in process.required or may_hold(process, parent)):
        ends = [tuple(label for label in process.final if label != "j")]
    if not mode:
        return bool(ends) and all(
            all(any(is_covered(label, each) for each in products) or label[0] == "v" for label in end)
            and all(any(is_covered(label, each) for label in end) for each in products)
            for end in ends
        )
    found = {_mode_of(end) for end in ends if parent or set(end) != {"b", "b~"}}
    return found == ({"leptonic", "hadronic"} if mode == "semileptonic" else {mode})


def _mode_of(products: tuple[str, ...]) -> str:
    leptons = [label for label in products if _lepton_number(label)]
    if leptons:
        return "invisible" if all(label[0] == "v" for label in leptons) else "leptonic"
    return "hadronic" if _members(*products) <= _members("j", "b", "b~") else ""


def shared_out(processes: list[Process], *both: tuple[Mention | None, list[Mention], str]) -> list[Process]:
    """One of a pair decays the first way, and the other the second."""
    parent, result = both[0][0], []
    for process in processes:
        legs = [label for label in undecayed(process) if parent and label in parent.labels]
        for order in [legs, legs[::-1]][: len(set(legs))] or [legs]:
            ways = [
                _by_mode(label, mode) if mode else _decays(label, products)
                for label, (_, products, mode) in zip(order, both, strict=False)
            ]
            if len(legs) != 2 or any(len(way) != 1 for way in ways):
                raise UnclearError(_WHICH_DECAY)
            chosen = sorted(dict.fromkeys(way[0] for way in ways), key=lambda way: legs.index(way.initial[0]))
            result.append(replace(process, decays=(*process.decays, *chosen)))
    return result


def undecayed(step: Process) -> list[str]:
    return [label for label in step.final if all(decay.initial != (label,) for decay in step.decays)]


def _are_all_leptons(legs: list[str], products: list[Mention]) -> bool:
    """As in "WZ → 3ℓν" and "WW to two leptons and two neutrinos"."""
    ws, zs = sum(leg in ("w+", "w-", "t", "t~") for leg in legs), legs.count("z")
    return (
        bool(ws and legs[1:] and products)
        and products[0].particle in ("lepton", "electron", "muon")
        and (products[0].number, len(legs)) == (ws + 2 * zs, ws + zs)
        and all(each.particle == "neutrino" and each.number in (None, ws) for each in products[1:])
    )


def _assignments(
    legs: list[str], parent: Mention | None, products: list[Mention], mode: str
) -> Iterator[list[Process]]:
    unclear, labels, count = UnclearError(_WHICH_DECAY), list(dict.fromkeys(legs)), len(legs)
    if _are_all_leptons(legs, products):
        products = [Mention(products[0].particle, plural=True)]
    if parent and parent.count and parent.count < count:
        raise unclear
    if mode == "semileptonic" and len(labels) != 2:
        raise unclear
    # Counted products may be each parent's or all of theirs. Only "ZZ to four leptons" is plain.
    has_own = any(each.particle == "neutralino" and not each.number and not each.plural for each in products)
    if count > 1 and not has_own and any(product.count for product in products):
        if len(products) > 1 or products[0].number != 2 * count:
            raise unclear
        products = [replace(products[0], count=2, pair=False)]
    for modes in (
        [("leptonic", "hadronic"), ("hadronic", "leptonic")]
        if mode == "semileptonic"
        else [(mode,) * len(labels)]
    ):
        options = [
            _by_mode(label, own) if mode else _decays(label, products)
            for label, own in zip(labels, modes, strict=True)
        ]
        if not all(len(option) == 1 for option in options):
            raise unclear
        yield [option[0] for option in options]


def _by_mode(label: str, mode: str) -> list[Process]:
    particles = catalog("collider/particles")
    if label in particles["first_steps"]:
        step = Process.parse(particles["first_steps"][label])
        return [step.with_decay(decay) for decay in _by_mode(step.final[0], mode)]
    return [Process.parse(text) for text in [particles["modes"][mode].get(label)] if text]


def _decays(label: str, products: list[Mention]) -> list[Process]:
    first_step = catalog("collider/particles")["first_steps"].get(label)
    of_w = [each for each in products if each.pick.kind != "bjet"]
    if first_step and of_w and all(each.pick.kind not in ("w", "z", "higgs", "photon") for each in of_w):
        step = Process.parse(first_step)  # "the top decays to b μ ν", through its W
        return [step.with_decay(decay) for decay in _decays(step.final[0], of_w)]
    # "W to muon neutrino" names two particles, and "W to muons" leaves the neutrino unsaid.
    if label in ("w+", "w-") and len(products) == 1 and products[0].particle.endswith("_neutrino"):
        products = [Mention(products[0].particle.removesuffix("_neutrino"))]
    if (
        label in ("w+", "w-")
        and len(products) == 1
        and _lepton_number(products[0].labels[0])
        and not products[0].number
    ):
        products = [replace(products[0], plural=False), Mention("neutrino")]
    products = [replace(one, count=2) if one.plural and not one.number else one for one in products]
    of_slepton = label.startswith(("el", "er", "mul", "mur", "ta1", "ta2"))
    states = [state for state in _states(products, _quark_number(label), of_slepton) if len(state) > 1]
    return [Process((label,), state) for state in states if "j" in state or charge(state) == charge((label,))]


def _states(mentions: list[Mention], quarks: int = 0, of_slepton: bool = False) -> list[tuple[str, ...]]:
    """Each way to give the particles charges that conserves lepton and quark number."""
    if sum(mention.number or 1 for mention in mentions) > MOST_LEGS:
        raise UnclearError(f"That is more than {MOST_LEGS} particles. Which process is meant?")
    states: dict[tuple[str, ...], tuple[str, ...]] = {}
    for groups in product(*map(_legs, mentions)):
        state = with_flavour([label for group in groups for label in group])
        if (of_slepton or keeps_leptons(state)) and state and sum(map(_quark_number, state)) == quarks:
            states.setdefault(tuple(sorted(state)), state)
    return list(states.values())


def keeps_leptons(state: tuple[str, ...]) -> bool:
    return all(sum(_lepton_number(label, flavour) for label in state) == 0 for flavour in "emtl")


def _legs(mention: Mention) -> list[list[str]]:
    labels = mention.labels
    # Muons and tops come in pairs; "W bosons" and "Z bosons" are single ones, event by event.
    in_pairs = mention.plural and len(labels) == 2 and mention.particle != "w"
    number = (2 if in_pairs else 1) if mention.number is None else mention.number
    if len(labels) == 1:
        return [labels * number]
    return [labels * (number // 2) + odd for odd in ([[label] for label in labels] if number % 2 else [[]])]


def with_flavour(state: list[str]) -> tuple[str, ...]:
    """A lone neutrino takes the flavour of the charged lepton beside it."""
    partners = catalog("collider/particles")["neutrinos"]
    charged = [label for label in state if label in partners]
    neutrinos = [label for label in state if label in ("vl", "vl~")]
    if len(charged) == len(neutrinos) == 1:
        return tuple(partners[charged[0]] if label in neutrinos else label for label in state)
    return tuple(state)


def charge(state: tuple[str, ...]) -> int:
    sm, mssm = shipped("sm"), shipped("MSSM_SLHA2")
    members = (sm.multiparticles.get(label, [label])[0] for label in state)
    return sum(mssm.particles[label].charge for label in members if label in mssm.particles)


def _lepton_number(label: str, flavours: str = "emtl") -> int:
    for charged, neutrino in catalog("collider/particles")["neutrinos"].items():
        if label in (charged, neutrino) and charged[0] in flavours:
            return (1 if charged.endswith("-") else -1) * (1 if label == charged else -1)
    return 0


def _quark_number(label: str) -> int:
    return (label.rstrip("~") in ("t", "b", "c", "t1", "t2", "b1", "b2")) * (-1 if label.endswith("~") else 1)
