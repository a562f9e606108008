"""A grid's report and its export, made from the results alone. `docs/benchmark-report.md` explains them."""

import base64
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from deckwright.bench.paths import SUMMARY
from deckwright.bench.report import figures, rows, tables
from deckwright.bench.results import Result
from deckwright.resources import render
from deckwright.study import files
from deckwright.study.config import Config


def write(results: list[Result], folder: Path, config: Config) -> None:
    found = rows.of(results, config)
    files.write_json(folder / SUMMARY, {"rows": [row.summary() for row in found]})
    files.write(folder / "export.jsonl", "".join(f"{json.dumps(each)}\n" for each in _exported(results)))
    page = render(
        "report/bench.html.j2",
        name=folder.name,
        engines=sorted({each.engine for each in results if each.engine}),
        threshold=config.score.solved,
        figures=[base64.b64encode(path.read_bytes()).decode() for path in figures.draw(found, folder)],
        tables=tables.of(found),
    )
    files.write(folder / "report.html", page)


def _exported(results: list[Result]) -> Iterator[dict[str, Any]]:
    """Each deck that a method gave. The references stay out, so that a model trained on it never sees one."""
    about = {"format", "track", "task", "method", "model", "repeat", "prompt", "given_deck", "deck"}
    for each in results:
        if each.deck and each.score:
            score = {key: getattr(each.score, key) for key in ("ex", "pf", "cms", "solved", "strict")}
            yield each.model_dump(include=about) | {"score": score}
