"""`report.html`: one page that needs no other file and no network."""

import base64
from pathlib import Path
from typing import Any

from deckwright.llm import adoption
from deckwright.report import scans
from deckwright.report.text import printable
from deckwright.resources import render
from deckwright.study import domain, files, shards, status
from deckwright.study.domain import Table
from deckwright.study.paths import Study
from deckwright.study.plan import Plan
from deckwright.study.scan import NOMINAL

_LARGEST_DECK_BYTES = 50_000
_WIDE_PIXELS = 1200


def write(study: Study) -> None:
    """Of a scan, the page has a line for each point, and the decks and checks of the first."""
    plan, record = Plan.of(study), files.read_json(study.record)
    first = plan.points[0]
    page = render(
        "report/report.html.j2",
        plan=plan,
        ledger=adoption.shown(study),
        record=record,
        rows=scans.rows(plan),
        tables=tables(study, plan),
        plots={name: _image(study.plots / name) for name in files.read_json(study.summary)["plots"]},
        decks={
            f"{first.name}/{name}": (sha, _shown(study.decks / first.name / name))
            for name, sha in first.files.items()
        },
        stages=_stages(record["points"]),
    )
    files.write(study.report, printable(page))


def tables(study: Study, plan: Plan) -> list[Table]:
    if not plan.scan:
        physics = domain.load(str(plan.domain))
        return physics.tables(study, physics.Spec.model_validate(plan.spec), plan.points[0].name)
    failed = [[each["text"]] for each in status.failures(study, plan)]
    found = [
        Table("Failed points", ["Warnings"], failed),
        Table("", ["Warnings"], [[text] for text in scans.warnings(study, plan)]),
        scans.table(study, plan),
    ]
    return [table for table in found if table.rows]


def _stages(points: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """The receipts of a single run, or their sum for each kind of stage in a scan."""
    if list(points) == [NOMINAL]:
        return points[NOMINAL]
    kinds: dict[str, list[dict[str, Any]]] = {}
    for stages in points.values():
        for name, receipt in stages.items():
            kinds.setdefault(shards.kind(name), []).append(receipt)
    return {
        kind: {
            "engine": ", ".join(dict.fromkeys(each["engine"] for each in receipts if "engine" in each)),
            "seed": "in record.json" if any("seed" in each for each in receipts) else "",
            "outcome": f"{len(receipts):,} jobs",
            "seconds": sum(each["seconds"] for each in receipts),
        }
        for kind, receipts in kinds.items()
    }


def is_wide(png: bytes) -> bool:
    """One with several panels takes the whole width of the page."""
    return int.from_bytes(png[16:20]) > _WIDE_PIXELS


def _image(path: Path) -> dict[str, Any]:
    png = path.read_bytes()
    return {"data": base64.b64encode(png).decode(), "wide": is_wide(png)}


def _shown(deck: Path) -> str | None:
    """A large or binary file, or a model's source, is listed by its hash alone."""
    small = deck.suffix != ".py" and deck.stat().st_size <= _LARGEST_DECK_BYTES
    return data.decode(errors="replace") if small and b"\0" not in (data := deck.read_bytes()) else None
