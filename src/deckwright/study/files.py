"""Reading, writing and hashing a study's files. A reader never sees a half-written one."""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from deckwright.errors import DeckwrightError, UsageError

FORMAT = 1


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary name to write under; it becomes `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".partial-{os.getpid()}-{path.name}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write(path: Path, content: str | bytes) -> None:
    """Write a file, leaving it and its time stamp alone if it already has this content."""
    data = content.encode() if isinstance(content, str) else content
    if not (path.is_file() and path.read_bytes() == data):
        with replacing(path) as partial:
            partial.write_bytes(data)


def write_json(path: Path, document: dict[str, Any]) -> None:
    write(path, json.dumps({"format": FORMAT, **document}, indent=2, ensure_ascii=False) + "\n")


def read_json(path: Path) -> dict[str, Any]:
    """A document written by `write_json`; empty if there is none yet."""
    if not path.is_file():
        return {}
    try:
        document: dict[str, Any] = json.loads(path.read_bytes())
    except ValueError as error:
        raise DeckwrightError(f"{path} is damaged ({error}). Delete it and run again.") from error
    if document.pop("format", FORMAT) != FORMAT:
        raise DeckwrightError(f"{path} was written by a newer Deckwright. Upgrade to open it.")
    return document


def read_text(path: Path) -> str:
    """A file that a person wrote."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise UsageError(f"{path} is not UTF-8 text. Save it as UTF-8 and try again.") from error
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error


class _PlainLoader(yaml.SafeLoader):
    """YAML in which no value is lost to a repeated key, and no alias multiplies a small file."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):
            raise yaml.YAMLError(f"line {self.line + 1} uses an alias; write the value out")
        return super().compose_node(parent, index)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.YAMLError(f"line {key.start_mark.line + 1} repeats the key '{key.value}'")
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> dict[str, Any]:
    """A YAML mapping that a person wrote or edited."""
    # Text pasted from a web page has non-breaking spaces, which YAML would take for part of a key or value.
    text = read_text(path).replace("\N{NO-BREAK SPACE}", " ")
    try:
        document = yaml.load(text, Loader=_PlainLoader)
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise UsageError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(document, dict | None):
        raise UsageError(f"{path} must hold `key: value` lines.")
    return document or {}


def sha256(path: Path) -> str | None:
    """The hash of a file, or None if there is no such file."""
    if not path.is_file():
        return None
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def hashes(contents: Mapping[str, bytes]) -> dict[str, str]:
    """What `sha256` will give for each of these files, once written."""
    return {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}


def digest(*values: Any) -> str:
    """A short hash of JSON-like values."""
    return hashlib.sha256(json.dumps(values, sort_keys=True, default=str).encode()).hexdigest()[:16]


def digest_files(*paths: Path) -> str:
    """A hash of the contents of files and folders, wherever they are."""
    found = [file for path in paths for file in (sorted(path.rglob("*")) if path.is_dir() else [path])]
    return digest([(file.name, sha256(file)) for file in found if "__pycache__" not in file.parts])
