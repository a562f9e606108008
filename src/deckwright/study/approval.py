"""`approval.json`: who agreed to run which files. It counts only while every hash still matches."""

import getpass
from datetime import UTC, datetime

from deckwright.study import files
from deckwright.study.paths import Study
from deckwright.study.plan import Plan


def is_approved(study: Study, plan: Plan) -> bool:
    return plan.status == "ready" and files.read_json(study.approval).get("decks") == plan.decks


def approve(study: Study, plan: Plan) -> None:
    if not is_approved(study, plan):
        when = datetime.now(UTC).isoformat(timespec="seconds")
        files.write_json(study.approval, {"by": _user(), "at": when, "decks": plan.decks})


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"
