"""The collider domain, as the shared stages see it. See `deckwright.study.domain.Domain`."""

from typing import Any

from deckwright.collider import checks, cut_checks, parameters, theory
from deckwright.collider.describe import describe
from deckwright.collider.engines import diagrams
from deckwright.collider.engines.installations import install
from deckwright.collider.engines.installations import survey as engines
from deckwright.collider.point import render
from deckwright.collider.reading import read
from deckwright.collider.resolve import resolve
from deckwright.collider.results import plot, tables
from deckwright.collider.scans import axis_title, figures, overlay
from deckwright.collider.spec import Spec
from deckwright.collider.theory import Theory
from deckwright.collider.verify import run as verify
from deckwright.request.ledger import Ledger
from deckwright.request.questions import Objections
from deckwright.study import specs
from deckwright.study.domain import Draft, Planning, Rendered
from deckwright.study.scan import NOMINAL

__all__ = [
    "COUNTED",
    "SELF_TEST",
    "Spec",
    "axis_title",
    "check_scan",
    "defaults",
    "describe",
    "engines",
    "figures",
    "install",
    "overlay",
    "plot",
    "prepare",
    "read",
    "resolve",
    "tables",
    "verify",
]

COUNTED = "events"
SELF_TEST = "p p > e+ e- at 13 TeV, 100 events, seed 1, with Pythia8 and Delphes. Plot the dielectron mass."


def defaults(draft: Draft, planning: Planning) -> dict[str, Any]:
    return {"seed": specs.seed(planning.study), "events": planning.config.default_events}


def check_scan(spec: dict[str, Any], ledger: Ledger, objections: Objections) -> None:
    """A mass or a width names its particle, so it cannot pass to another."""


def prepare(points: dict[str, Spec], planning: Planning) -> list[Rendered]:
    checked = planning.each(points, _checked)
    if planning.objections:
        return []
    rendered = planning.each(checked, _rendered)
    if not planning.objections:
        _find_diagrams(checked, planning)
    return list(rendered.values())


def _checked(point: str, spec: Spec, planning: Planning) -> Theory:
    objections, config = planning.objections, planning.config
    physics = theory.load(spec, planning)
    checks.check_names(physics, objections)
    parameters.check(physics, objections)
    if not objections:
        checks.check_processes(physics, config, objections)
        cut_checks.check(physics, objections)
        checks.check_objects(physics, objections)
        checks.check_analysis(spec, config, objections)
    return physics


def _rendered(point: str, physics: Theory, planning: Planning) -> Rendered:
    changes = parameters.changes(physics, planning.objections)
    return render(physics, changes, planning, point, in_scan=point != NOMINAL)


def _find_diagrams(points: dict[str, Theory], planning: Planning) -> None:
    """Once for all the points that share a model and processes."""
    if any(physics.spec.ufo for physics in points.values()):
        planning.objections.note(
            "The UFO model is Python code. The approval covers its files, and it is loaded only after that, "
            "so the search for diagrams is the first job."
        )
    elif planning.config.diagram_check == "first_job":
        planning.objections.note("The search for diagrams is the first job, as the config asks.")
    else:
        first: dict[str, str] = {}
        for name, physics in points.items():
            first.setdefault(repr((physics.spec.model, physics.spec.processes, physics.multiparticles)), name)
        distinct = {name: points[name] for name in first.values()}
        planning.each(distinct, lambda _, physics, own: diagrams.find(physics, own))
