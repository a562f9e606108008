"""The summary of a study's points, and the record of how they were made."""

import csv
import io
import platform
import shutil
from importlib.metadata import version
from typing import Any

from deckwright.study import domain, files, status
from deckwright.study.config import Config
from deckwright.study.paths import DECK, Study
from deckwright.study.plan import Plan
from deckwright.study.requests import Options, request_file


def summarise(study: Study, config: Config) -> None:
    plan = Plan.of(study)
    physics = domain.load(str(plan.domain))
    spec = physics.Spec.model_validate(plan.spec)
    study.plots.mkdir(exist_ok=True)
    plots = [
        path.name for point in plan.points for path in physics.plot(study, spec, point.name, study.plots)
    ]
    files.write_json(study.record, _record(study, plan, config))
    _write(study, plan, plots)


def discard_if_outdated(study: Study, plan: Plan) -> None:
    """A result must not lie beside decks that did not make it. The runs stay, and can give it again."""
    made = [point["digest"] for point in files.read_json(study.summary).get("points", [])]
    if plan.points and made != [point.stages[status.VERIFY] for point in plan.points]:
        for path in (study.summary, study.table, study.record, study.report):
            path.unlink(missing_ok=True)
        shutil.rmtree(study.plots, ignore_errors=True)


def mark_failures(study: Study) -> None:
    """Replace what an earlier run left, so that nobody takes it for the result of this one."""
    plan = Plan.of(study)
    if any(status.failure(study, point) for point in plan.points):
        study.report.unlink(missing_ok=True)
        _write(study, plan, [])


def _write(study: Study, plan: Plan, plots: list[str]) -> None:
    points = []
    for point in plan.points:
        results, failure = status.results(study, point), status.failure(study, point)
        state = "done" if results else "failed" if failure else "not run"
        outcome = results | ({"reason": failure} if failure else {})
        points.append({"name": point.name, "status": state, **outcome, "digest": point.stages[status.VERIFY]})
    columns = dict.fromkeys(
        key for point in points for key, value in point.items() if not isinstance(value, list | dict)
    )
    table = io.StringIO()
    writer = csv.DictWriter(table, list(columns), extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows({key: _inert(value) for key, value in point.items()} for point in points)
    files.write(study.table, table.getvalue())
    files.write_json(
        study.summary,
        {"name": study.name, "plan": status.plan_digest(study), "points": points, "plots": plots},
    )


def _inert(value: Any) -> Any:
    """A spreadsheet would run text that starts like a formula, and a deck's labels reach the table."""
    return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@")) else value


def _record(study: Study, plan: Plan, config: Config) -> dict[str, Any]:
    request = request_file(study)  # a deck may be large and in any encoding; the approval has its hash
    return {
        "name": study.name,
        "request": request.name if request.suffix == DECK else files.read_text(request),
        "options": Options.of(study).model_dump(),
        "spec": plan.spec,
        "origins": plan.origins,
        "approval": files.read_json(study.approval),
        "config": config.model_dump(mode="json", exclude={"study", "approve"}),
        "software": {
            "deckwright": version("deckwright"),
            "snakemake": version("snakemake"),
            "python": platform.python_version(),
            "platform": platform.platform(),
        },
        "points": {
            point.name: {stage: files.read_json(study.receipt(point.name, stage)) for stage in point.stages}
            for point in plan.points
        },
    }
