"""Files that a plan depends on but that cannot be inputs of its rule.

`spec.yaml` and the decks are written by that rule, and a user's cards are known only once it has run. So
planning records their hashes, and the rule takes a token as a param: unchanged while they are, new otherwise.
"""

from collections.abc import Iterable
from pathlib import Path

from deckwright.study import files
from deckwright.study.paths import Study


def token(study: Study) -> str:
    record = files.read_json(study.state / "watched.json")
    now = _hashes(study, record.get("files", ()))
    last = str(record.get("token", "first"))
    return last if now == record.get("files", {}) else files.digest(last, now)


def has_changed(study: Study) -> bool:
    return token(study) != files.read_json(study.state / "watched.json").get("token")


def remember(study: Study, given: str, paths: Iterable[Path]) -> None:
    files.write_json(study.state / "watched.json", {"token": given, "files": _hashes(study, map(str, paths))})


def _hashes(study: Study, paths: Iterable[str]) -> dict[str, str | None]:
    return {path: files.sha256(study.folder / path) for path in paths}
