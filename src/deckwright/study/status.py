"""Where a study stands, as the JSON that the commands print."""

from pathlib import Path
from typing import Any

from deckwright.study import approval, files, shards
from deckwright.study.paths import Study
from deckwright.study.plan import Plan, Point

# The last stage of every point. Its receipt holds the point's results.
VERIFY = "verify"


def results(study: Study, point: Point) -> dict[str, Any]:
    """What the point gave, if it has run as it is now planned."""
    receipt = files.read_json(study.receipt(point.name, VERIFY))
    current = receipt.get("digest") == point.stages[VERIFY] and not failure(study, point)
    return dict(receipt["results"]) if current else {}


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


def describe(study: Study) -> dict[str, Any]:
    plan = Plan.of(study)
    failures = [found for point in plan.points if (found := failure(study, point))]
    done = plan.status == "ready" and is_summarised(study) and study.report.is_file() and not failures
    return {
        **plan.model_dump(mode="json"),
        "status": "failed" if failures else "done" if done else plan.status,
        "approved": approval.is_approved(study, plan),
        "reasons": [reason.model_dump() for reason in plan.reasons] + failures,
        "report": str(study.report.absolute()) if done else None,
        "points": [
            {
                "name": point.name,
                "deck": str((study.decks / point.name / point.deck).absolute()),
                "directory": str(study.run(point.name).absolute()),
                **_with_paths(results(study, point), study.run(point.name).absolute()),
            }
            for point in plan.points
        ],
    }


def _with_paths(found: dict[str, Any], folder: Path) -> dict[str, Any]:
    """A receipt names files from its own folder, so that the study can be moved."""
    return (
        found | {"tallies": [str(folder / name) for name in found["tallies"]]}
        if "tallies" in found
        else found
    )
