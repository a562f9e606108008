"""The request benchmark: labelled requests, and the verdict on a plan for one."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from deckwright.bench import answers, labels
from deckwright.schema import Strict
from deckwright.study import files, planning, requests
from deckwright.study.config import Config
from deckwright.study.paths import TEXT, Study
from deckwright.study.plan import Plan

OFFLINE = Config(diagram_check="first_job")


class Case(Strict):
    name: str
    voice: str
    text: str
    spec: dict[str, Any] | None = None  # what the text states or implies; of a scan, at its first point
    scan: list[list[float | str]] = []  # the values on each axis
    stop: str | None = None  # the kind of problem


class Verdict(NamedTuple):
    outcome: answers.Verdict
    details: list[str]


def load(*paths: Path) -> list[Case]:
    """The cases in these files and folders. A case is named `folder/file:number`."""
    found = [file for path in paths for file in (sorted(path.rglob("*.yaml")) if path.is_dir() else [path])]
    return [
        Case(name=f"{file.parent.name}/{file.stem}:{number}", **case)
        for file in found
        for number, case in enumerate(yaml.safe_load(files.read_text(file)), 1)
    ]


@contextmanager
def stored(text: str, suffix: str = TEXT) -> Iterator[Study]:
    with tempfile.TemporaryDirectory() as folder:
        requests.store(study := Study("study", Path(folder)), text, suffix, study.folder)
        yield study


def plan(text: str, suffix: str = TEXT) -> Plan:
    """With no model and no engine."""
    with stored(text, suffix) as study:
        requests.read(study, OFFLINE)
        return planning.plan(study, OFFLINE)


def judge(case: Case, planned: Plan) -> Verdict:
    if planned.status != "ready":
        said = [each.text for each in planned.reasons] + [each.text for each in planned.questions]
        return Verdict("stopped" if case.stop else "asked", said)
    if case.spec is None:
        return Verdict("passed", [])
    differences = labels.differences(case.spec, case.scan, planned)
    return Verdict("wrong" if differences else "right", differences)
