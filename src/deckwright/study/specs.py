"""`spec.yaml`: written from the request, and never overwritten once a person has edited it."""

import secrets
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from deckwright.errors import RefusedError, UsageError
from deckwright.request.common import LARGEST_SEED
from deckwright.request.questions import Objections
from deckwright.schema import Strict, complaints
from deckwright.study import domain, files
from deckwright.study.domain import Origin
from deckwright.study.paths import Study

CONFLICT = "spec_conflict"
KEEP, REGENERATE = "keep the spec", "use the request"
_HEADER = "# Edit freely: Deckwright replans from this file and never overwrites your changes.\n"


def read(path: Path) -> dict[str, Any]:
    try:
        document = files.read_yaml(path)
    except UsageError as error:
        raise RefusedError("bad_spec", str(error)) from error
    if str(document.pop("format", files.FORMAT)) != str(files.FORMAT):
        raise RefusedError(
            "bad_spec", f"{path} is in a format that this Deckwright does not know. Upgrade to open it."
        )
    if "domain" not in document:
        fields = {name: domain.load(name).Spec.model_fields.keys() for name in domain.DOMAINS}
        document["domain"] = max(fields, key=lambda name: len(fields[name] & document.keys()))
    if document["domain"] not in domain.DOMAINS:
        raise RefusedError("bad_spec", f"{path}: domain must be one of {', '.join(domain.DOMAINS)}.")
    return document


def dump(document: dict[str, Any]) -> str:
    return yaml.safe_dump(
        {"format": files.FORMAT, **document},
        sort_keys=False,
        default_flow_style=None,
        allow_unicode=True,
        width=110,
    )


def validate(document: dict[str, Any], source: str) -> Strict:
    try:
        return domain.load(document["domain"]).Spec.model_validate(document)
    except ValidationError as error:
        raise RefusedError("bad_spec", f"{source}: {'; '.join(complaints(error))}") from error


def seed(study: Study) -> int:
    """Drawn once for a study, and kept when its request changes."""
    path = study.state / "seed.json"
    if not path.is_file():
        keep_seed(study, secrets.randbelow(LARGEST_SEED) + 1)
    return int(files.read_json(path)["seed"])


def keep_seed(study: Study, value: int) -> None:
    files.write_json(study.state / "seed.json", {"seed": value})


def reconcile(study: Study, generated: Strict, objections: Objections) -> Strict:
    """The spec that holds: the one generated from the request, unless `spec.yaml` was edited."""
    text = _HEADER + dump(generated.model_dump(mode="json"))
    last = _last_generated(study)
    if study.spec.is_file() and study.spec.read_bytes() not in (text.encode(), _contents(last)):
        edited = validate(read(study.spec), str(study.spec))
        if last.is_file() and validate(read(last), str(last)) != generated != edited:
            objections.ask(
                f"Both the request and {study.spec} have changed. Which one holds? Your edits are untouched.",
                choices=[KEEP, REGENERATE],
                about=CONFLICT,
            )
        else:
            files.write(last, text)
        return edited
    files.write(study.spec, text)
    files.write(last, text)
    return generated


def settle_conflict(study: Study, reply: str) -> None:
    chosen = reply.lower().strip(" .!")
    if chosen not in (KEEP, REGENERATE):
        raise UsageError(f"First say which one holds: '{KEEP}' or '{REGENERATE}'.")
    if chosen == REGENERATE:
        study.spec.replace(study.spec.with_name(f"spec.edited-{datetime.now():%Y%m%d-%H%M%S}.yaml"))
    _last_generated(study).unlink(missing_ok=True)


def watched(study: Study) -> list[Path]:
    return [study.spec, _last_generated(study)]


def origins(spec: Strict, generated: Strict, stated: dict[str, Origin]) -> dict[str, Origin]:
    """Where each value came from. One that differs from the generated spec is the user's edit."""
    before = dict(leaves(generated.model_dump(mode="json")))
    found: dict[str, Origin] = {}
    for path, value in leaves(spec.model_dump(mode="json")):
        owners = [key for key in stated if f"{path}.".startswith(f"{key}.")]
        origin = stated[max(owners, key=len)] if owners else "default"
        found[path] = origin if path in before and before[path] == value else "user"
    return found


def leaves(document: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in document.items():
        if isinstance(value, dict) and value:
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _last_generated(study: Study) -> Path:
    return study.state / "spec.generated.yaml"


def _contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
