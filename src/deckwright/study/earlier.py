"""Results that a new plan outdates. They are set aside under `earlier/`, never deleted."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

from deckwright.study import approval, files, specs, status, watch
from deckwright.study.paths import Study
from deckwright.study.plan import Plan


def is_untouched(study: Study) -> bool:
    """Whether it has results, and none of its own files has changed since it was last planned."""
    return study.summary.is_file() and not watch.has_changed(study)


def set_aside(study: Study, plan: Plan, untouched: bool) -> list[str]:
    """A result must not lie beside decks that did not make it. Gives the notes for the plan.

    The runs stay, and only an approved run replaces them. An upgrade can outdate them and leave the decks as
    they were, so an approval that would still count is withdrawn too.
    """
    made = files.read_json(study.summary).get("points", [])
    if not plan.points or [row["digest"] for row in made] == [p.stages[status.VERIFY] for p in plan.points]:
        return []
    # The summary goes last, so that the work of a killed job is taken up again.
    outputs = study.plots, study.table, study.record, study.report, study.summary
    if not any(row["status"] == "done" for row in made):
        for path in outputs:
            _remove(path)
        return []

    (folder := _folder(study)).mkdir(parents=True, exist_ok=True)
    before = files.read_json(study.record).get("spec")
    if before:
        files.write(folder / study.spec.name, specs.dump(before))
    upgraded = untouched or approval.is_approved(study, plan)
    if upgraded:
        study.approval.unlink(missing_ok=True)
    for path in filter(Path.exists, outputs):
        _remove(folder / path.name)
        path.replace(folder / path.name)
    if not upgraded:
        return []
    now = dict(specs.leaves(plan.spec or {}))
    changed = [path for path, value in specs.leaves(before or {}) if now.get(path) != value]
    return [
        "Deckwright, an engine or the config has changed since this study ran, so it would be computed anew. "
        + (f"The spec now differs in {', '.join(changed)}. " if changed else "")
        + f"The earlier result is kept in {folder}."
    ]


def _folder(study: Study) -> Path:
    """Named after the time and the content of the result."""
    made = datetime.fromtimestamp(study.summary.stat().st_mtime, UTC)
    return study.earlier / f"{made:%Y%m%d-%H%M%S}-{files.digest_files(study.summary)[:6]}"


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)
