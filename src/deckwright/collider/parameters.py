"""Changed parameters and those linked to them. MadGraph itself leaves a width or a Yukawa coupling stale."""

import math

from deckwright.collider.model import LAST_SM_PDG, STRONG_COUPLING, Parameter
from deckwright.collider.slha import Value
from deckwright.collider.theory import Theory
from deckwright.request.questions import Objections
from deckwright.schema import did_you_mean


def check(theory: Theory, objections: Objections) -> None:
    model = theory.model
    for name, value in theory.spec.parameters.items():
        parameter = model.parameters.get(name)
        if name in model.derived:
            text = (
                f"{model.name} computes {name} from {', '.join(model.derived[name])}, "
                "and MadGraph would reset it."
            )
            objections.refuse("derived_parameter", f"{text} Set one of those instead.")
        elif not parameter:
            hint = did_you_mean(name, model.parameters)
            objections.ask(f"{model.name} has no parameter '{name}'. {hint or 'What is meant?'}", name)
        elif name in model.locked:
            how = (
                f"ties {name} to {other}; set that one"
                if (other := model.locked[name])
                else f"fixes {name} at {parameter.value:g}"
            )
            objections.refuse(
                "locked_parameter", f"The restriction of {model.name} {how}. MadGraph would ignore a change."
            )
        elif parameter.address == STRONG_COUPLING and theory.spec.beams.hadronic:
            objections.refuse(
                "locked_parameter", "With hadron beams, αs comes from the parton densities. Leave it out."
            )
        elif value == "auto" and parameter.block != "decay":
            objections.refuse("bad_parameter", f"Only a width can be computed; {name} needs a number.")
        elif value != "auto" and not _may_be(parameter, value):
            objections.refuse("bad_parameter", f"{name} must be above zero, not {value:g}.")
    if theory.card:
        _check_card(theory, objections)


def _may_be(parameter: Parameter, value: float) -> bool:
    # SLHA puts a fermion's phase into the sign of its mass.
    signed = parameter.block == "mass" and parameter.indices[0] > LAST_SM_PDG
    return value > 0 or (signed and value < 0) or parameter.block not in ("mass", "decay", "sminputs")


def _check_card(theory: Theory, objections: Objections) -> None:
    model, values = theory.model, theory.card.values if theory.card else {}
    free = {name: entry for name, entry in model.parameters.items() if name not in model.locked}
    if missing := [name for name, entry in free.items() if entry.address not in values]:
        where = [
            f"{name} ({free[name].block} {' '.join(map(str, free[name].indices))})" for name in missing[:5]
        ]
        objections.refuse(
            "bad_card",
            f"The parameter card lacks {len(missing)} parameters of {model.name}, "
            f"such as {', '.join(where)}. "
            "Start from the param_card.dat that MadGraph writes for this model, "
            "or name the model that the card is for.",
        )
    for name, tied_to in model.locked.items():
        given, used = values.get(model.parameters[name].address), theory.value(tied_to or name)
        if isinstance(given, float) and used is not None and not math.isclose(abs(given), used, rel_tol=1e-4):
            objections.note(
                f"The card's {name} = {given:g} is not used: "
                f"the restriction of {model.name} makes it {used:g}."
            )
    for particle in model.particles.values():
        if particle.mass in model.derived and ("mass", (particle.pdg,)) in values:
            objections.note(
                f"The card's {particle.mass} is not used: "
                f"{model.name} computes it from {', '.join(model.derived[particle.mass])}."
            )
        yukawa = model.parameter_at("yukawa", particle.pdg)
        if (
            yukawa
            and theory.value(yukawa) != theory.value(particle.mass)
            and particle.mass not in theory.spec.parameters
        ):
            objections.note(f"In the card, {yukawa} differs from {particle.mass}. Both are used as they are.")


def changes(theory: Theory, objections: Objections) -> dict[str, Value]:
    """The spec's parameters, then those that follow them. Each link is noted for the approval."""
    model, stated = theory.model, theory.spec.parameters
    changed = {
        name
        for name, value in stated.items()
        if model.parameters[name].block != "decay" and (theory.card or value != model.parameters[name].value)
    }
    found: dict[str, Value] = dict(stated)

    def link(name: str | None, value: Value, why: str) -> None:
        if name and name in model.parameters and name not in model.locked and name not in found:
            found[name] = value
            objections.note(f"Linked parameter: {name} {why}")

    for name, other in model.locked.items():
        if other in changed:
            objections.note(
                f"Linked parameter: {name} follows {other}, to which the model's restriction ties it."
            )
    decayed = {
        p
        for chain in theory.spec.chains
        for step in chain.steps()
        if step is not chain
        for p in theory.members(step.initial[0])
    }
    for particle in model.particles.values():
        mass = model.locked.get(particle.mass) or particle.mass
        if mass in changed and particle.pdg > 0:
            link(
                model.parameter_at("yukawa", particle.pdg),
                stated[mass],
                f"= {stated[mass]:g} GeV, following {mass}.",
            )
        if inputs := sorted(changed & set(model.derived.get(mass, ()))):
            objections.note(
                f"Linked parameter: {mass} changes, as the model computes it from {', '.join(inputs)}."
            )
        # The width of whatever decays in a chain sets its branching ratio, so any change can make it stale.
        if mass in changed or inputs or (changed and particle in decayed):
            link(
                particle.width,
                "auto",
                "is recomputed by MadGraph, at tree level, for the changed parameters.",
            )
    if changed and model.name.startswith("MSSM"):
        objections.note(
            "The other masses and the mixing matrices keep their values. "
            "For a consistent spectrum, give an SLHA card."
        )
    return found
