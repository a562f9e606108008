"""Files that a plan depends on but that cannot be inputs of its rule.

`spec.yaml` and the decks are written by that rule, and a user's cards are known only once it has run. So
planning records their hashes, and every start of the workflow compares them.
"""

from collections.abc import Iterable
from pathlib import Path

from deckwright.study import files
from deckwright.study.paths import Study


def remember(study: Study, paths: Iterable[Path]) -> None:
    files.write_json(study.state / "watched.json", {"files": _hashes(study, map(str, paths))})


def has_changed(study: Study) -> bool:
    recorded = files.read_json(study.state / "watched.json").get("files")
    return recorded is None or _hashes(study, recorded) != recorded


def _hashes(study: Study, paths: Iterable[str]) -> dict[str, str | None]:
    return {path: files.sha256(study.folder / path) for path in paths}
