"""From the ledger's claims to a spec: derive what follows, default the harmless, ask for the rest."""

import math
import re
from dataclasses import replace
from typing import Any, get_args

from pydantic import ValidationError

from deckwright.collider import checks, resolve_analysis, theory
from deckwright.collider.model import HGG, Model
from deckwright.collider.process import Process
from deckwright.collider.reading.composing import ANY_BEAM
from deckwright.collider.spec import Beam, Spec
from deckwright.collider.theory import Theory
from deckwright.request.ledger import Ledger
from deckwright.resources import catalog
from deckwright.study.domain import Draft, Origin, Planning


class _Resolver:
    def __init__(self, ledger: Ledger, planning: Planning) -> None:
        self.ledger, self.planning, self.objections = ledger, planning, planning.objections
        self.values: dict[str, Any] = {}
        self.origins: dict[str, Origin] = {}

    def put(self, field: str, value: Any, origin: Origin = "user") -> None:
        *groups, key = field.split(".")
        target = self.values.setdefault(groups[0], {}) if groups else self.values
        target[key], self.origins[field] = value, origin

    def ask_for(self, field: str, text: str, choices: list[str]) -> None:
        """Ask for an essential, unless the reader already has."""
        if all(question.about != field for question in self.objections.questions):
            self.objections.ask(text, choices=choices, about=field)

    def model(self) -> Model:
        name = self.ledger.value("model")
        if name:
            self.put("model", str(self.planning.locate(name)) if "/" in name else name)
        elif any(
            re.match(r"g g > h(?:,| >|$)", text)
            or (self.ledger.value("gluon_fusion") and "h" in text.split())
            for text in self.ledger.value("processes", [])
        ):
            self.put("model", HGG, "derived")
        if card := self.ledger.value("param_card"):
            self.put("param_card", str(self.planning.locate(card)))
        return theory.load_model(self.values.get("model", "sm"), self.planning)

    def processes(self, model: Model) -> tuple[str, ...]:
        """Returns the beams, which the words and the processes settle together."""
        stated = tuple(self.ledger.value("beams", "").split())
        chains = [Process.parse(text) for text in self.ledger.value("processes", [])]
        if not chains:
            self.ask_for("processes", "Which process should be simulated?", ["p p > t t~", "p p > e+ e-"])
        written = next((chain.initial for chain in chains if set(chain.initial) <= set(get_args(Beam))), None)
        # `p p` is how MadGraph writes proton-antiproton collisions too.
        beams = stated if stated and (not written or written == ("p", "p")) else written or ("p", "p")
        if stated and sorted(stated) != sorted(beams):
            text = (
                f"The request has {' '.join(stated)} beams, but the process starts from {' '.join(beams)}. "
                "Which is meant?"
            )
            self.objections.ask(text, self.ledger.quote("beams"), about="beams")
        beams = self._with_beam_types(beams, stated)
        if stated or written or beams != ("p", "p"):
            self.put("beams.particles", list(beams))

        # The MSSM's Higgs is h01. A model that has an `h` of its own keeps it.
        higgs = "h" if "h" in model.particles else model.label(25) or "h"
        texts = [
            str(replace(chain, initial=beams) if chain.initial == ANY_BEAM else chain) for chain in chains
        ]
        self.put("processes", [re.sub(r"(?<![\w])h(?![\w+-])", higgs, text) for text in texts])
        used = {label for chain in chains for label in chain.labels()}
        for label, members in catalog("collider/particles")["multiparticles"].items():
            if label in used:
                self.put(f"multiparticles.{label}", members, "derived")
        for claim in self.ledger.claims_on("multiparticles"):
            self.put(f"multiparticles.{claim.key}", claim.value)
        return beams

    def _with_beam_types(self, beams: tuple[str, ...], stated: tuple[str, ...]) -> tuple[str, ...]:
        """A script tells protons from antiprotons by `lpp1` and `lpp2`."""
        found = list(beams)
        for claim in self.ledger.claims_on("beam_type"):
            if found[index := int(claim.key)] == "p" and claim.value == -1 and not stated:
                found[index] = "p~"
            elif catalog("collider/run_card")["beams"][found[index]] != claim.value:
                text = f'"{claim.quote}" does not fit {" ".join(beams)} beams. Which are meant?'
                self.objections.ask(text, claim.quote, [f'ignore "{claim.quote}"'])
        return tuple(found)

    def energies(self, beams: tuple[str, ...]) -> None:
        # Whichever was said in the latest passage holds; said together, they must agree.
        claims = self.ledger.latest("sqrt_s", "beam_energy")
        sqrt_s = next((claim.value for claim in claims if claim.field == "sqrt_s"), None)
        per_beam = [claim for claim in claims if claim.field == "beam_energy"]
        each = {claim.key: claim.value for claim in self.ledger.claims_on("beam_energy")} if per_beam else {}
        energies = [each.get(particle, each.get(str(index))) for index, particle in enumerate(beams)]
        if sqrt_s and set(energies) <= {None, sqrt_s / 2}:
            self.put("beams.energies_gev", [sqrt_s / 2] * 2)
        elif not (sqrt_s or each):
            self.ask_for(
                "sqrt_s",
                "At which collision energy?",
                ["13.6 TeV", "13 TeV"] if "p" in beams else ["250 GeV", "3 TeV"],
            )
        elif None in energies:
            self.objections.ask(
                "What is the energy of the other beam?", per_beam[0].quote, about="beam_energy"
            )
        elif sqrt_s and not math.isclose(4 * math.prod(filter(None, energies)), sqrt_s**2, rel_tol=0.01):
            quotes = [per_beam[0].quote, self.ledger.quote("sqrt_s")]
            self.objections.ask(
                f'"{quotes[0]}" and "{quotes[1]}" give different collision energies. Which one holds?',
                quotes[1],
                quotes,
            )
        else:
            self.put("beams.energies_gev", energies)

    def stages(self) -> None:
        for field in ("events", "shard_events", "pythia", "default_cuts", "cut_decays"):
            if self.ledger.claims_on(field):
                self.put(field, self.ledger.value(field))
        if self.ledger.value("delphes"):
            card = self.ledger.value("detector", "CMS")
            self.put("delphes", str(self.planning.locate(card)) if "/" in card else card)
            if not self.ledger.claims_on("detector"):
                self.objections.note("No detector was named, so Delphes uses its CMS card.")
            if "pythia" not in self.values:
                self.put("pythia", True, "derived")
        elif self.ledger.claims_on("delphes"):
            self.put("delphes", None)
        if self.ledger.claims_on("stream") and (self.ledger.value("stream") or self.ledger.value("delphes")):
            self.put("stream", self.ledger.value("stream"))

    def parameters(self, model: Model) -> None:
        for claim in self.ledger.claims_on("parameters"):
            block, _, owner = claim.key.partition(" ")
            name = _parameter_of(model, block, owner) if owner else model.parameter_named(block) or block
            if not name:
                self.objections.refuse(
                    "locked_parameter", f'"{claim.quote}": {model.name} has no such parameter to set.'
                )
            elif self.values.get("parameters", {}).get(name, claim.value) != claim.value:
                self.objections.ask(f"{name} is given two values. Which one holds?", claim.quote)
            else:
                self.put(f"parameters.{name}", claim.value)

    def scale(self, physics: Theory) -> None:
        for claim in self.ledger.claims_on("scale"):
            if claim.key.endswith("_gev") and isinstance(claim.value, dict):  # "the scale at the Z mass"
                members = physics.members(claim.value["mass_of"])
                mass = physics.mass(members[0]) if members else 0
                self.put(f"scale.{claim.key}", claim.value["times"] * mass, "derived")
            else:
                self.put(f"scale.{claim.key}", claim.value)


def resolve(ledger: Ledger, planning: Planning) -> Draft:
    resolver = _Resolver(ledger, planning)
    model = resolver.model()
    resolver.energies(resolver.processes(model))
    resolver.stages()
    resolver.parameters(model)
    draft = Draft(resolver.values, resolver.origins)
    if planning.objections:
        return draft
    try:
        spec = Spec.model_validate({"output": "draft", "seed": 1, "events": 1, **draft.values})
    except ValidationError:
        return draft  # reported when the whole spec is validated
    physics = theory.load(spec, planning)
    checks.check_names(physics, planning.objections)
    if not planning.objections:
        resolver.scale(physics)
        for field, (value, origin) in resolve_analysis.fields(ledger, physics, planning.objections).items():
            resolver.put(field, value, origin)
    return draft


def _parameter_of(model: Model, block: str, owner: str) -> str | None:
    """The mass, width or Yukawa coupling of a particle given by its label or its PDG number."""
    label = model.label(int(owner)) if owner.isdigit() else model.label(25) if owner == "h" else owner
    if not (particle := model.particles.get(label or "")):
        return None
    name = {"mass": particle.mass, "decay": particle.width}.get(block) or model.parameter_at(
        block, abs(particle.pdg)
    )
    return None if name == "ZERO" else name
