"""Where a study stands, as the JSON that the commands print."""

from pathlib import Path
from typing import Any

from deckwright.errors import DeckwrightError
from deckwright.study import approval, files, shards, watch
from deckwright.study.paths import Study
from deckwright.study.plan import Plan, Point

# The last stage of every point. Its receipt holds the point's results.
VERIFY = "verify"


def results(study: Study, point: Point) -> dict[str, Any]:
    """What the point gave, if it has run as it is now planned."""
    receipt = files.read_json(study.receipt(point.name, VERIFY))
    current = receipt.get("digest") == point.stages[VERIFY] and not failure(study, point)
    return dict(receipt["results"]) if current else {}


def verified(study: Study, point: str) -> dict[str, Any]:
    """The results of a point that is known to have run."""
    return dict(files.read_json(study.receipt(point, VERIFY))["results"])


def failure(study: Study, point: Point) -> dict[str, str] | None:
    """The first of the point's, or of its shards'."""
    for place in point.places:
        record = files.read_json(study.failure(place))
        if record and record["digest"] == point.stages.get(record["stage"]):
            return {"code": f"{shards.kind(record['stage'])}_failed", "text": record["text"]}
    return None


def plan_digest(study: Study) -> str:
    """Covers all that a report shows of the planning."""
    return files.digest_files(study.reading, study.plan)


def is_summarised(study: Study) -> bool:
    return files.read_json(study.summary).get("plan") == plan_digest(study)


def state(study: Study, point: Point) -> str:
    return "done" if results(study, point) else "failed" if failure(study, point) else "not run"


def axes(plan: Plan) -> list[dict[str, Any]]:
    """Those of a scan that has its points, so is known to be within the limit."""
    scanned = plan.scan.axes if plan.scan and plan.points else []
    return [{"name": axis.name, "unit": axis.unit, "values": axis.points} for axis in scanned]


def failures(study: Study, plan: Plan) -> list[dict[str, str]]:
    """In a scan, each names its point."""
    return [
        found | {"text": f"At {plan.scan.written(point.values)}: {found['text']}"} if plan.scan else found
        for point in plan.points
        if (found := failure(study, point))
    ]


def describe(study: Study) -> dict[str, Any]:
    plan = Plan.of(study)
    points, failed = [_describe_point(study, point) for point in plan.points], failures(study, plan)
    reported = plan.status == "ready" and is_summarised(study) and study.report.is_file()
    done = reported and all(point["status"] == "done" for point in points)
    return {
        **plan.model_dump(mode="json", exclude={"points"}),
        "status": "failed" if failed else "done" if done else plan.status,
        "approved": approval.is_approved(study, plan),
        "reasons": [reason.model_dump() for reason in plan.reasons] + failed,
        "report": str(study.report.absolute()) if done or (reported and failed and plan.scan) else None,
        "axes": axes(plan),
        "estimate": {"cpu_seconds": round(plan.cost.seconds), "disk_bytes": plan.cost.bytes},
        "points": points,
    }


def is_planned(study: Study) -> bool:
    """Whether its plan is that of its files as they are now."""
    return study.plan.is_file() and not watch.has_changed(study)


def overview(study: Study) -> dict[str, Any]:
    """For a list, in which a damaged study must not hide the others."""
    bare = {"name": study.name, "domain": None, "status": "unplanned", "approved": False, "report": None}
    try:
        described = describe(study) if is_planned(study) else bare
    except (DeckwrightError, OSError, ValueError):
        return bare | {"status": "unreadable"}
    return {key: described[key] for key in bare}


def _describe_point(study: Study, point: Point) -> dict[str, Any]:
    folder = study.run(point.name).absolute()
    return {
        "name": point.name,
        "values": point.values,
        "status": state(study, point),
        "deck": str((study.decks / point.name / point.deck).absolute()),
        "directory": str(folder),
        **_with_paths(results(study, point), folder),
    }


def _with_paths(found: dict[str, Any], folder: Path) -> dict[str, Any]:
    """A receipt names files from its own folder, so that the study can be moved."""
    return (
        found | {"tallies": [str(folder / name) for name in found["tallies"]]}
        if "tallies" in found
        else found
    )
