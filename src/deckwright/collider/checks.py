"""What can be known to be wrong before anything runs."""

import re

from deckwright.collider import overlaps
from deckwright.collider.analysis import madanalysis, support
from deckwright.collider.model import shipped
from deckwright.collider.observables import Observable
from deckwright.collider.process import MOST_LEGS, Process
from deckwright.collider.spec import Spec
from deckwright.collider.theory import Theory
from deckwright.request.questions import Objections
from deckwright.schema import did_you_mean
from deckwright.study.config import Config

_PARTONS = {1, 2, 3, 4, 5, 21}
_LEPTON_FLAVOURS = ((11, 12), (13, 14), (15, 16))
_COLLIDERS = ({"p"}, {"p", "p~"}, {"e+", "e-"}, {"mu+", "mu-"})
_BOSONS_AND_TOPS = ("w", "z", "higgs", "top")
_WIDTHS_OFF_SHELL = 15  # MadGraph's `bwcutoff`
_HIGHEST_GEV = 1e6
_PDF_LOWEST_GEV = 10


def check_names(theory: Theory, objections: Objections) -> None:
    """This comes first: no other check means anything while a particle is unknown."""
    model, spec = theory.model, theory.spec
    known = [*model.particles, *theory.multiparticles, "p~"]
    used = [label for chain in spec.chains for label in chain.labels()]
    for label in dict.fromkeys(
        used + [each for name in spec.multiparticles for each in theory.multiparticles[name]]
    ):
        if label in known and (label in used or label in model.particles):
            continue
        if label in shipped("MSSM_SLHA2").particles and not spec.ufo:
            objections.ask(
                f"{model.name} has no particle '{label}', but the MSSM has. Use that model?",
                label,
                ["use the MSSM"],
            )
        else:
            hint = did_you_mean(label, known) or "For another model, give the path of its UFO folder."
            objections.ask(f"{model.name} has no particle '{label}'. {hint}", label)
    for label in spec.multiparticles.keys() & model.particles.keys():
        objections.refuse(
            "bad_definition", f"'{label}' is a particle of {model.name}. Give the multiparticle another name."
        )
    for step in (step for chain in spec.chains for step in chain.steps()):
        if len({re.split(r"[<=>]", order)[0] for order in step.orders}) < len(step.orders):
            objections.ask(f"'{step}' gives one coupling order twice. Which process is meant?", str(step))
        for order in step.orders:
            if re.split(r"\W", order)[0] not in [*model.orders, "WEIGHTED"]:
                objections.ask(
                    f"The coupling orders of {model.name} are {', '.join(model.orders)}. What is {order}?",
                    order,
                )


def check_processes(theory: Theory, config: Config, objections: Objections) -> None:
    spec = theory.spec
    _check_beams(spec, objections)
    if spec.events > config.limits.events:
        text = f"{spec.events:,} events are past the limit of {config.limits.events:,} for a study."
        objections.refuse("limit", f"{text} Ask for fewer, or raise limits.events in config/config.yaml.")
    if spec.delphes and not spec.pythia:
        objections.refuse("stages", "Delphes needs showered events. Run Pythia8 too, or leave Delphes out.")
    if spec.stream and not spec.delphes:
        objections.ask(
            "Streaming sends Pythia8's events straight into Delphes, which is not run here. Run it?",
            choices=["run Delphes", "no streaming"],
        )
    for chain in spec.chains:
        _check_initial_state(chain, theory, objections)
        for step in chain.steps():
            _check_step(step, theory, objections)
    if not objections:
        overlaps.check(theory, objections)


def _check_beams(spec: Spec, objections: Objections) -> None:
    beams = spec.beams
    if set(beams.particles) not in _COLLIDERS:
        objections.refuse(
            "other_beams",
            f"{' on '.join(beams.particles)} is not supported. The beams can be p p, p p~, e+ e- or mu+ mu-.",
        )
    if beams.sqrt_s > _HIGHEST_GEV:
        objections.refuse(
            "limit",
            f"√s = {beams.sqrt_s / 1e3:g} TeV is past the limit of {_HIGHEST_GEV / 1e3:g} TeV. "
            "Check the unit.",
        )
    if beams.hadronic and beams.sqrt_s < 2 * _PDF_LOWEST_GEV:
        objections.refuse(
            "threshold",
            f"√s = {beams.sqrt_s:g} GeV is too low for a hard process between hadrons. Check the unit.",
        )


def _check_initial_state(chain: Process, theory: Theory, objections: Objections) -> None:
    beams = theory.spec.beams
    if beams.hadronic:
        fits = all(
            {abs(particle.pdg) for particle in theory.members(label)} & _PARTONS for label in chain.initial
        )
    else:
        fits = chain.initial == beams.particles
    if not fits:
        text = (
            f"'{chain}' does not start from the beams, {' '.join(beams.particles)}. "
            "Which process and beams are meant?"
        )
        objections.ask(text, str(chain))
    elif not beams.hadronic and len(chain.final) == 1:
        _check_resonance(chain, theory, objections)
    elif (needed := theory.lightest(chain.final)) >= beams.sqrt_s:
        text = f"'{chain}' needs more than √s = {needed:g} GeV, and the beams give {beams.sqrt_s:g} GeV."
        objections.refuse("threshold", f"{text} Raise the energy.")


def _check_resonance(chain: Process, theory: Theory, objections: Objections) -> None:
    """Lepton beams have one exact energy, so a lone particle must decay, and be near its mass."""
    particle, sqrt_s = theory.members(chain.final[0])[0], theory.spec.beams.sqrt_s
    mass, width = theory.mass(particle), theory.value(particle.width)
    if not chain.decays or (width is not None and abs(sqrt_s - mass) > _WIDTHS_OFF_SHELL * width):
        products = " ".join(chain.decays[0].final) if chain.decays else "b b~"
        objections.refuse(
            "threshold",
            f"At √s = {sqrt_s:g} GeV, lepton beams cannot make a lone on-shell {chain.final[0]}. "
            f"Make it an intermediate particle: {' '.join(chain.initial)} > {chain.final[0]} > {products}",
        )


def _check_step(step: Process, theory: Theory, objections: Objections) -> None:
    def charges(labels: tuple[str, ...]) -> set[int]:
        sums = {0}
        for label in labels:
            sums = {total + particle.charge for total in sums for particle in theory.members(label)}
        return sums

    written = f"{' '.join(step.initial)} > {' '.join(step.final)}"
    if len(step.final) > MOST_LEGS:
        objections.refuse(
            "limit", f"'{written}' has more than {MOST_LEGS} particles. Write part of it as decays."
        )
    elif not charges(step.initial) & charges(step.final):
        objections.refuse("charge", f"'{written}' does not conserve electric charge. Check the signs.")
    elif not theory.spec.ufo and not _keeps_lepton_flavours(step, theory):
        objections.refuse("flavour", f"'{written}' does not conserve lepton flavour. Check the leptons.")
    for decay in step.decays:
        parents = theory.members(decay.initial[0])
        if not any(decay in theory.decays_of(step, label) for label in step.final):
            objections.ask(
                f"'{written}' makes no {decay.initial[0]}, so MadGraph would drop '{decay}'. What is meant?",
                str(decay),
            )
        elif all(theory.value(parent.width) == 0 for parent in parents):
            text = f"{decay.initial[0]} has no width in {theory.model.name}, so MadGraph cannot decay it."
            objections.refuse("stable", f"{text} Leave the decay to Pythia8.")
        elif theory.lightest(decay.final) >= max(map(theory.mass, parents)) > 0:
            text = (
                f"'{decay.initial[0]} > {' '.join(decay.final)}' is closed: "
                "the products are heavier than their parent."
            )
            objections.refuse(
                "threshold",
                f"{text} For an off-shell decay, name the final fermions, as in h > e+ e- mu+ mu-.",
            )


def _keeps_lepton_flavours(step: Process, theory: Theory) -> bool:
    """In the shipped models. A superpartner's PDG number ends in that of its lepton."""

    def numbers(labels: tuple[str, ...], flavour: tuple[int, int]) -> set[int]:
        sums = {0}
        for label in labels:
            ids = [particle.pdg for particle in theory.members(label)]
            own = {(abs(pdg) % 100 in flavour) * (1 if pdg > 0 else -1) for pdg in ids}
            sums = {total + number for total in sums for number in own}
        return sums

    return all(numbers(step.initial, each) & numbers(step.final, each) for each in _LEPTON_FLAVOURS)


def check_analysis(spec: Spec, config: Config, objections: Objections) -> None:
    if not spec.analysis:
        return
    if spec.analysis.backend == "madanalysis" and not madanalysis.find(config.engines.madanalysis):
        objections.ask(
            "MadAnalysis 5 is not installed. "
            "Use the built-in back end, which runs the same histograms and cuts? "
            "Or set engines.madanalysis in config/config.yaml.",
            "MadAnalysis",
            ["use the built-in back end"],
        )
        return
    for problem in support.problems(spec.analysis, spec.level):
        objections.refuse("analysis", problem)
    for definition in support.definitions(spec.analysis, spec.level):
        objections.note(definition)


def check_objects(theory: Theory, objections: Objections) -> None:
    """A plot of something that is never produced would run and stay empty."""
    analysis, showered = theory.spec.analysis, theory.spec.pythia
    if not analysis:
        return
    produced = set(map(abs, theory.masses))
    for observable in [*analysis.histograms, *analysis.cuts]:
        absent = [pick for pick in observable.picks if not produced & set(map(abs, pick.pdg_ids))]
        # A shower adds jets, and the products of whatever is left to decay.
        heavy = produced - {1, 2, 3, 4, 5, 11, 12, 13, 14, 15, 16, 21, 22}
        missing = [
            pick.noun for pick in absent if not showered or (pick.kind in _BOSONS_AND_TOPS and not heavy)
        ]
        if not showered and not absent and (needed := _shortage(observable, theory)):
            text = f"{observable.label} needs {needed}, and these events have fewer. Which process is meant?"
            objections.ask(text, observable.label)
        if observable.variable == "met" and not showered and not produced & set(analysis.invisible_ids):
            missing.append("neutrino")
        if missing and getattr(observable, "max", None) != 0:
            text = (
                f"{observable.label} needs a {missing[0]}, and these events have none. Name it in the process"
            )
            choices = [] if showered else ["run Pythia8"]
            objections.ask(f"{text}{'' if showered else ', or run Pythia8'}?", observable.label, choices)


def _shortage(observable: Observable, theory: Theory) -> str | None:
    """What it needs more of than the final state has, as "the third jet" does in a dijet event."""
    least = getattr(observable, "min", None) if observable.variable == "count" else None
    for pick in observable.picks:
        ids, needed = set(map(abs, pick.pdg_ids)), least or pick.rank or 0
        decayed = {
            abs(member.pdg)
            for chain in theory.spec.chains
            for step in list(chain.steps())[1:]
            for member in theory.members(step.initial[0])
        }
        most = max(sum(bool(leg.ids & ids) for leg in legs) for legs in theory.final_states)
        if most < needed and not ids & decayed:
            return f"{needed:g} of the kind {pick.noun}"
    return None
