"""The planning stage: resolve the reading into a spec, render its decks, and validate them."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from deckwright.errors import EngineError, RefusedError
from deckwright.llm import adoption
from deckwright.request.ledger import Ledger
from deckwright.request.questions import Objections
from deckwright.schema import Strict
from deckwright.study import approval, decks, domain, earlier, scan_points, scan_reading, specs, watch
from deckwright.study.config import Config
from deckwright.study.domain import Draft, Origin, Planning
from deckwright.study.environments import unusable_folders
from deckwright.study.paths import DECK, Study
from deckwright.study.plan import Plan
from deckwright.study.requests import Options, request_file


def plan(study: Study, config: Config) -> Plan:
    planning = Planning(study, config, Path(Options.of(study).typed_in))
    objections = planning.objections
    untouched = earlier.is_untouched(study)
    found: dict[str, Any] = {}
    try:
        _fill(found, planning)
    except RefusedError as refusal:
        objections.refuse(refusal.code, str(refusal))
    # Kept as a plan, so that other studies go on. The next start tries again.
    except EngineError as error:
        objections.refuse("planning_failed", str(error))
        found["status"] = "failed"
    found.setdefault(
        "status", "refused" if objections.reasons else "clarify" if objections.questions else "ready"
    )
    result = Plan(
        name=study.name,
        questions=objections.questions,
        reasons=objections.reasons,
        findings=objections.notes,
        **found,
    )
    result.findings[:0] = earlier.set_aside(study, result, untouched)
    watch.remember(
        study,
        [*study.requests, study.options, *specs.watched(study), *decks.watched(study), *planning.sources],
    )
    if config.approve and result.status == "ready":
        approval.approve(study, result)
    result.save(study)
    return result


def _fill(found: dict[str, Any], planning: Planning) -> None:
    """Go as far as the request allows, leaving each part of the plan in `found`."""
    study, objections = planning.study, planning.objections
    unaided, grounded = adoption.adopt(study)
    found["domain"] = grounded.reading.domain.partition("/")[0] or None
    ledger = _with_composed(grounded.reading, found, planning)
    objections.questions += ledger.questions
    objections.reasons += ledger.reasons
    objections.notes[:0] = ledger.notes
    if objections.reasons:
        return
    if not (resolved := _resolved(ledger, found, planning)):
        return
    generated, origins = resolved
    physics = domain.load(found["domain"])
    spec = specs.reconcile(study, generated, objections)
    found["spec"] = spec.model_dump(mode="json")
    glossed = adoption.sources(unaided, grounded, lambda reading: _values(reading, planning))
    found["glossed"] = _unedited(glossed, spec, generated)
    found["origins"] = specs.origins(spec, generated, origins) | dict.fromkeys(found["glossed"], "model")
    for problem in unusable_folders():
        objections.refuse("unusable_folder", problem)
    if objections:
        return

    grid, points = scan_points.expand(spec, planning)
    rendered = [] if objections else physics.prepare(points, planning)
    if not objections:
        found["points"] = [
            point.model_copy(
                update={"values": grid[point.name], "spec": points[point.name].model_dump(mode="json")}
            )
            if grid[point.name]
            else point
            for point in decks.write(study, rendered)
        ]
    if planning.composed and not objections:
        found["composed"] = domain.composer().describe(planning, found["points"][0])
    elif planning.composed:
        objections.note(f"A language model wrote the deck, which is {study.composed}.")


def _with_composed(ledger: Ledger, found: dict[str, Any], planning: Planning) -> Ledger:
    """Where the reader stopped and the user agreed, a model's deck takes the place of the typed spec."""
    options = Options.of(planning.study).within(planning.config)
    if ledger.domain != domain.DECK_DOMAIN or not (ledger.questions or ledger.reasons):
        return ledger
    if options.llm not in planning.config.llm_profiles:
        if options.compose:
            planning.objections.note("No deck is composed without a language model. Pick one with --llm.")
        return ledger
    if not options.compose:
        found["composable"] = domain.composer().offer(ledger, planning)
        return ledger
    return domain.composer().adopt(ledger, planning)


def _resolved(
    ledger: Ledger, found: dict[str, Any], planning: Planning
) -> tuple[Strict, dict[str, Origin]] | None:
    """The spec that the request gives, with its scan, and the origins of its values."""
    study, source = planning.study, str(request_file(planning.study))
    drafts: list[Draft] = []

    def single_run(reading: Ledger, own: Planning) -> dict[str, Any] | None:
        drafts.append(draft := _on_chosen_engine(_draft(reading, own), own))
        found["domain"] = draft.values["domain"]
        if own.objections:
            return None
        defaults = {"output": study.name, **domain.load(found["domain"]).defaults(draft, own)}
        return specs.validate(defaults | draft.values, source).model_dump(mode="json")

    document = scan_reading.with_scan(ledger, single_run, planning)
    if document and document.get("scan"):
        domain.load(found["domain"]).check_scan(document, ledger, planning.objections)
    if planning.objections or not document:
        return None
    if drafts[-1].values.get("seed"):
        specs.keep_seed(study, document["seed"])
    return specs.validate(document, source), drafts[-1].origins | ({"scan": "user"} if ledger.sweeps else {})


def _values(ledger: Ledger, planning: Planning) -> dict[str, Any]:
    """As much of a spec as a reading gives, whatever it leaves to ask."""
    try:
        values = _draft(ledger, replace(planning, objections=Objections(), sources=[])).values
    except RefusedError:
        values = {}
    return values | {"scan": [sweep.values for sweep in ledger.sweeps] or None}


def _unedited(glossed: dict[str, list[str]], spec: Strict, generated: Strict) -> dict[str, list[str]]:
    """A value that was edited in `spec.yaml` is the user's."""
    edits = [path for path, origin in specs.origins(spec, generated, {}).items() if origin == "user"]
    return {
        path: words
        for path, words in glossed.items()
        if not any(f"{path}.".startswith(f"{edit}.") for edit in edits)
    }


def _draft(ledger: Ledger, planning: Planning) -> Draft:
    request = request_file(planning.study)
    if request.suffix == DECK and not ledger.domain:
        return Draft(
            {"domain": domain.DECK_DOMAIN, "deck": request.name}, {"domain": "derived", "deck": "user"}
        )
    if not ledger.domain:
        values = specs.read(request)
        return Draft(values, {path: "user" for path, _ in specs.leaves(values)})
    resolver = domain.composer() if planning.composed else domain.load(ledger.domain)
    values, origins = resolver.resolve(ledger, planning)
    for field in ("output", "seed"):
        if ledger.claims_on(field):
            values[field], origins[field] = ledger.value(field), "user"
    return Draft({"domain": ledger.domain, **values}, {"domain": "derived", **origins})


def _on_chosen_engine(draft: Draft, planning: Planning) -> Draft:
    """`--engine` has the last word, so that one request can be run on both."""
    if not (engine := Options.of(planning.study).engine):
        return draft
    if "engine" not in domain.load(draft.values["domain"]).Spec.model_fields:
        planning.objections.note(f"--engine {engine} has no effect on a {draft.values['domain']} study.")
        return draft
    if draft.values.get("engine", engine) != engine:
        planning.objections.note(f"--engine {engine} overrides the engine that the request names.")
    return Draft(draft.values | {"engine": engine}, draft.origins | {"engine": "user"})
