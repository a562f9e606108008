"""The summary of a study's points, and the record of how they were made."""

import csv
import io
import platform
import shutil
from importlib.metadata import version
from pathlib import Path
from typing import Any

from deckwright.report import scans
from deckwright.report.text import cell
from deckwright.study import domain, files, status
from deckwright.study.config import Config
from deckwright.study.paths import DECK, Study
from deckwright.study.plan import Plan, Point
from deckwright.study.requests import Options, request_file


def summarise(study: Study, config: Config) -> None:
    plan = Plan.of(study)
    study.plots.mkdir(exist_ok=True)
    plots = _plot_scan(study, plan) if plan.scan else _plot_single_run(study, plan)
    files.write_json(study.record, _record(study, plan, config))
    _write(study, plan, [path.name for path in plots])


def _plot_single_run(study: Study, plan: Plan) -> list[Path]:
    physics = domain.load(str(plan.domain))
    return physics.plot(study, physics.Spec.model_validate(plan.spec), plan.points[0].name, study.plots)


def _plot_scan(study: Study, plan: Plan) -> list[Path]:
    from deckwright.report import scan_plots

    physics, scan = domain.load(str(plan.domain)), plan.scan
    assert scan
    states = {point.name: status.state(study, point) for point in plan.points}
    failed = {name for name, state in states.items() if state == "failed"}
    finished = [
        domain.Run(
            study, point.name, physics.Spec.model_validate(plan.spec_of(point)), scan.written(point.values)
        )
        for point in sorted(plan.points, key=lambda point: scan.rank(point.values))
        if states[point.name] == "done"
    ]
    drawn = [
        path
        for measured in scans.foremost(scans.measured(study, plan))
        for path in scan_plots.draw(measured, scan, plan.points, failed, study.plots)
    ]
    return drawn + (physics.overlay(finished, study.plots) if finished else [])


def mark_failures(study: Study, config: Config) -> None:
    """Replace what an earlier run left, so that nobody takes it for the result of this one.

    The points of a scan that did finish are summarised, plotted and reported.
    """
    plan = Plan.of(study)
    if not any(status.failure(study, point) for point in plan.points):
        return
    study.report.unlink(missing_ok=True)
    _write(study, plan, [])
    if plan.scan:
        from deckwright.report import page

        shutil.rmtree(study.plots, ignore_errors=True)
        summarise(study, config)
        page.write(study)


def _write(study: Study, plan: Plan, plots: list[str]) -> None:
    figures = scans.measured(study, plan) if plan.scan else []
    points = [_row(study, point, figures) for point in plan.points]
    flat = [point | ({"reason": point["reason"]["text"]} if "reason" in point else {}) for point in points]
    found = dict.fromkeys(
        key for point in flat for key, value in point.items() if not isinstance(value, list | dict)
    )
    table = io.StringIO()
    columns = sorted(found, key=lambda key: (key == "digest", key == "reason"))
    writer = csv.DictWriter(table, columns, extrasaction="ignore", lineterminator="\n")
    writer.writerow({key: cell(key) for key in columns})
    writer.writerows({key: cell(value) for key, value in point.items()} for point in flat)
    files.write(study.table, table.getvalue())
    files.write_json(
        study.summary,
        {
            "name": study.name,
            "plan": status.plan_digest(study),
            "axes": status.axes(plan),
            "figures": [{"name": each.name, "label": each.label, "unit": each.unit} for each in figures],
            "points": points,
            "plots": plots,
        },
    )


def _row(study: Study, point: Point, figures: list[scans.Measured]) -> dict[str, Any]:
    results, failure = status.results(study, point), status.failure(study, point)
    row = {"name": point.name, **point.values, "status": status.state(study, point), **results}
    for each in figures:  # under the scan's names, so that a column has one meaning
        columns = each.name, f"{each.name}_error", f"{each.name}_unit"
        if not (figure := each.at.get(point.name)):
            row = {key: value for key, value in row.items() if key not in columns}
        elif figure.tally or each.name not in results:
            row |= zip(columns, (figure.value, figure.error, figure.unit), strict=True)
    return row | ({"reason": failure} if failure else {}) | {"digest": point.stages[status.VERIFY]}


def _record(study: Study, plan: Plan, config: Config) -> dict[str, Any]:
    request = request_file(study)  # a deck may be large and in any encoding; the approval has its hash
    return {
        "name": study.name,
        "request": request.name if request.suffix == DECK else files.read_text(request),
        "options": Options.of(study).model_dump(),
        "spec": plan.spec,
        "origins": plan.origins,
        "proposal": files.read_json(study.proposal),
        "composition": files.read_json(study.composition) if plan.composed else {},
        "approval": files.read_json(study.approval),
        "config": config.model_dump(mode="json", exclude={"study", "approve", "bench"}),
        "software": {
            "deckwright": version("deckwright"),
            "snakemake": version("snakemake"),
            "python": platform.python_version(),
            "platform": platform.platform(),
        },
        "points": {
            point.name: {stage: files.read_json(study.receipt(point.name, stage)) for stage in point.stages}
            for point in plan.points
            if status.results(study, point)
        },
    }
