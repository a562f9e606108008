"""The files that the engines read, rendered from validated fields alone."""

import json
import re
from dataclasses import replace
from typing import Any

from deckwright.collider import generator_cuts, theory, ufo
from deckwright.collider.analysis import madanalysis
from deckwright.collider.model import HGG, STRONG_COUPLING
from deckwright.collider.outputs import (
    ANALYSIS,
    DELPHES,
    EVENTS,
    EXPECTED,
    MADANALYSIS,
    MADGRAPH,
    MODELS,
    PROCESS,
    PYTHIA,
    STANDALONE,
)
from deckwright.collider.slha import Address, Card, Value
from deckwright.collider.spec import STOCK_DETECTORS, Spec
from deckwright.collider.theory import Theory
from deckwright.errors import RefusedError
from deckwright.resources import catalog, render
from deckwright.study import files
from deckwright.study.domain import Planning

_PARAM_CARD, _DETECTOR_CARD = "param_card.dat", "detector_card.tcl"

Files = dict[str, bytes]


def standalone(physics: Theory, changes: dict[str, Value]) -> Files:
    return {STANDALONE: _script("standalone", physics, changes)}


def diagram_script(physics: Theory) -> bytes:
    return _script("diagrams", physics, {})


def process(physics: Theory, planning: Planning) -> Files:
    """All that decides the compiled code, and nothing that differs between its runs."""
    contents = {PROCESS: _script("process", physics, {})}
    if physics.spec.ufo:
        folder = planning.locate(physics.spec.model)
        for path in ufo.model_files(folder):
            contents[f"{_model_folder(physics)}/{path.relative_to(folder).as_posix()}"] = path.read_bytes()
    return contents


def param_card(physics: Theory) -> Files:
    if not physics.card:
        return {}
    return {
        _PARAM_CARD: render("collider/param_card.dat.j2", card=_completed(physics.card, physics)).encode()
    }


def madgraph(physics: Theory, changes: dict[str, Value]) -> Files:
    return {MADGRAPH: _script("events", physics, changes), **expected(physics, changes)}


def pythia(spec: Spec) -> Files:
    return {PYTHIA: render("collider/pythia.cmnd.j2", spec=spec, events=EVENTS["madgraph"]).encode()}


def delphes(spec: Spec, dropped: list[str]) -> Files:
    card = f"delphes_card_{spec.delphes}.tcl" if spec.delphes in STOCK_DETECTORS else _DETECTOR_CARD
    return {DELPHES: render("collider/delphes.tcl.j2", card=card, seed=spec.seed, dropped=dropped).encode()}


def detector_card(spec: Spec, planning: Planning) -> Files:
    return _user_card(spec.delphes, planning) if spec.delphes and spec.delphes not in STOCK_DETECTORS else {}


def analysis(spec: Spec) -> Files:
    if not spec.analysis:
        return {}
    contents = {ANALYSIS: _json(spec.analysis.model_dump(mode="json"))}
    if spec.analysis.backend == "madanalysis":
        contents[MADANALYSIS] = madanalysis.script(spec.analysis, spec.level).encode()
    return contents


def _run_card(physics: Theory) -> dict[str, Any]:
    spec, card = physics.spec, catalog("collider/run_card")
    settings: dict[str, Any] = {"nevents": spec.events, "iseed": spec.seed}
    for number, (particle, energy) in enumerate(
        zip(spec.beams.particles, spec.beams.energies_gev, strict=True), 1
    ):
        settings |= {f"ebeam{number}": energy, f"lpp{number}": card["beams"][particle]}
    settings["use_syst"] = False
    if len({len(chain.final) for chain in spec.chains}) > 1:
        # For a sum of multiplicities, MadGraph turns MLM matching on by itself and drops its ΔR cuts.
        settings |= {"ickkw": 0, "xqcut": 0.0} | generator_cuts.defaults(physics)
    settings |= generator_cuts.settings(physics) | ({"cut_decays": True} if spec.cut_decays else {})
    if generator_cuts.has_b_in_jets(physics):
        settings["maxjetflavor"] = 5  # or its jet cuts would pass every b quark
    scale = spec.scale
    if scale.renormalisation_gev:
        settings |= {"fixed_ren_scale": True, "scale": scale.renormalisation_gev}
    if scale.factorisation_gev:
        settings |= {
            "fixed_fac_scale": True,
            "dsqrt_q2fact1": scale.factorisation_gev,
            "dsqrt_q2fact2": scale.factorisation_gev,
        }
    if scale.dynamic != "default":
        settings["dynamical_scale_choice"] = card["dynamic_scales"][scale.dynamic]
    return settings | ({"scalefact": scale.factor} if scale.factor != 1 else {})


def _model_folder(physics: Theory) -> str:
    name = physics.model.name
    return f"{MODELS}/{name if re.fullmatch(r'[A-Za-z][A-Za-z0-9_]*', name) else 'user_model'}"


def _script(purpose: str, physics: Theory, changes: dict[str, Value]) -> bytes:
    spec = physics.spec
    # MadGraph has no label for the antiproton: the beam type says it.
    chains = [
        replace(chain, initial=tuple("p" if label == "p~" else label for label in chain.initial))
        for chain in spec.chains
    ]
    formats = catalog("collider/run_card")["output_formats"]
    return render(
        "collider/madgraph.mg5.j2",
        purpose=purpose,
        spec=spec,
        model=f"./{_model_folder(physics)}" if spec.ufo else "sm" if spec.model == HGG else spec.model,
        hgg=spec.model == HGG,
        multiparticles={
            label: members
            for label, members in physics.multiparticles.items()
            if label in spec.multiparticles or label == "p"
        },
        processes=chains,
        output=f"./{spec.output}" if spec.output in formats else spec.output,
        param_card=_PARAM_CARD if physics.card else None,
        detector_card=_DETECTOR_CARD if spec.delphes and spec.delphes not in STOCK_DETECTORS else None,
        run_card=_run_card(physics) if purpose in ("standalone", "events") else {},
        parameters=[(physics.model.parameters[name], value) for name, value in changes.items()],
    ).encode()


def _completed(card: Card, physics: Theory) -> Card:
    """To compute a width, MadGraph looks up every mass and width in the card, even those that it derives."""
    particles = [particle for particle in physics.model.particles.values() if particle.pdg > 0]
    needed: dict[Address, Value] = {("mass", (each.pdg,)): physics.mass(each) for each in particles}
    needed |= {("decay", (each.pdg,)): physics.value(each.width) or 0.0 for each in particles}
    return replace(card, values=needed | card.values)


def expected(physics: Theory, changes: dict[str, Value]) -> Files:
    """What the banner of the events must say."""
    model, spec = physics.model, physics.spec
    values: dict[str, Value] = {}
    for name, parameter in model.parameters.items():
        from_pdf = parameter.address == STRONG_COUPLING and spec.beams.hadronic
        if physics.card and name not in model.locked and not from_pdf:
            values[name] = physics.card.values[parameter.address]
        elif parameter.block == "mass" and name not in model.locked and not spec.ufo:
            values[name] = parameter.value
    document = {
        "beams": [catalog("collider/run_card")["beam_ids"][particle] for particle in spec.beams.particles],
        "run_card": {"ickkw": 0} | generator_cuts.defaults(physics) | _run_card(physics),
        "parameters": {
            name: [*model.parameters[name].address, value] for name, value in (values | changes).items()
        },
    }
    return {EXPECTED: _json(document)}


def _user_card(written: str, planning: Planning) -> Files:
    """A detector card with the files that it sources, which Delphes looks for beside the main card."""
    folder = planning.locate(written).parent
    contents, pending = {}, {_DETECTOR_CARD: written}
    while pending:
        name, source = pending.popitem()
        text = theory.read_card(source, planning)
        contents[name] = text.encode()
        for included in re.findall(r"^\s*source\s+(\S+)", text, re.MULTILINE):
            if not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)*\.tcl", included) or included == DELPHES:
                raise RefusedError(
                    "bad_card",
                    f"{source} sources '{included}'. "
                    "Only .tcl files beside it or below it can be approved with it.",
                )
            if included not in contents:
                pending[included] = str(folder / included)
    if any(re.search(rb"^\s*set\s+PileUpFile", content, re.MULTILINE) for content in contents.values()):
        raise RefusedError(
            "pileup", f"{written} reads a pile-up file, which is not supported. Use a card without."
        )
    if not any(b"ExecutionPath" in content for content in contents.values()):
        raise RefusedError(
            "bad_card",
            f"{written} is not a Delphes card: it sets no ExecutionPath. The stock cards are CMS and ATLAS.",
        )
    planning.objections.note(
        "The detector card is Tcl code. It is covered by the approval, and read only after it."
    )
    return contents


def _json(document: dict[str, Any]) -> bytes:
    return (json.dumps({"format": files.FORMAT, **document}, indent=1) + "\n").encode()
