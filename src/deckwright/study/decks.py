"""The decks on disk. One that a person has changed is refused, never overwritten."""

from pathlib import Path

from deckwright.errors import RefusedError
from deckwright.study import files
from deckwright.study.domain import Rendered
from deckwright.study.paths import Study
from deckwright.study.plan import Point


def write(study: Study, rendered: list[Rendered]) -> list[Point]:
    """Bring the decks up to date, touching only those that change."""
    wanted = {f"{point.name}/{name}": content for point in rendered for name, content in point.files.items()}
    hashes = files.hashes(wanted)
    written = _written(study)
    for name in written | hashes:
        if files.sha256(study.decks / name) not in (None, written.get(name), hashes.get(name)):
            raise changed(study, name)
    for name in written.keys() - wanted.keys():
        (study.decks / name).unlink(missing_ok=True)
    for name, content in wanted.items():
        files.write(study.decks / name, content)
    files.write_json(study.state / "decks.json", {"files": hashes})
    return [
        Point(
            name=point.name,
            deck=point.deck,
            stages=point.stages,
            costs=dict(point.costs),
            files={file: hashes[f"{point.name}/{file}"] for file in point.files},
        )
        for point in rendered
    ]


def watched(study: Study) -> list[Path]:
    return [study.decks / name for name in _written(study)]


def changed(study: Study, name: str) -> RefusedError:
    return RefusedError(
        "deck_changed",
        f"{study.decks / name} was changed after it was planned, so it will not be run or overwritten. "
        f"Make the change in the request or in {study.spec}, "
        "and delete the changed deck to have it written anew.",
    )


def _written(study: Study) -> dict[str, str]:
    return dict(files.read_json(study.state / "decks.json").get("files", {}))
