"""`report.html`: one page that needs no other file and no network."""

import base64
from pathlib import Path
from typing import Any

from deckwright.request.ledger import Ledger
from deckwright.resources import render
from deckwright.study import domain, files
from deckwright.study.paths import Study
from deckwright.study.plan import Plan

_LARGEST_DECK_BYTES = 50_000
_WIDE_PIXELS = 1200


def write(study: Study) -> None:
    plan = Plan.of(study)
    physics = domain.load(str(plan.domain))
    spec = physics.Spec.model_validate(plan.spec)
    page = render(
        "report/report.html.j2",
        plan=plan,
        ledger=Ledger.model_validate(files.read_json(study.reading)),
        record=files.read_json(study.record),
        rows=physics.describe(spec),
        tables=[table for point in plan.points for table in physics.tables(study, spec, point.name)],
        plots={name: _image(study.plots / name) for name in files.read_json(study.summary)["plots"]},
        decks={name: _shown(study.decks / name) for name in plan.decks},
    )
    files.write(study.report, page)


def _image(path: Path) -> dict[str, Any]:
    """One with several panels takes the whole width of the page."""
    png = path.read_bytes()
    return {"data": base64.b64encode(png).decode(), "wide": int.from_bytes(png[16:20]) > _WIDE_PIXELS}


def _shown(deck: Path) -> str | None:
    """A large or binary file, or a model's source, is listed by its hash alone."""
    small = deck.suffix != ".py" and deck.stat().st_size <= _LARGEST_DECK_BYTES
    return data.decode(errors="replace") if small and b"\0" not in (data := deck.read_bytes()) else None
