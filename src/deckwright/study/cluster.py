"""What the workflow does only when its jobs go to a cluster."""

import math
import re
import subprocess
from collections.abc import Callable
from typing import Any

from deckwright.errors import DeckwrightError
from deckwright.study import domain, files
from deckwright.study.config import Config
from deckwright.study.domain import Cost
from deckwright.study.paths import Study
from deckwright.study.plan import Plan

_LEAST_MINUTES, _MARGIN = 10, 4
_LONGEST_PAUSE = 180  # seconds, between two of the Slurm plugin's questions about its jobs


def minutes(cost: Cost, attempt: int, config: Config) -> int:
    """The run time to ask for. Estimates are rough, so it grows, up to all we allow on the third attempt."""
    most = math.ceil(config.timeout_minutes) + _LEAST_MINUTES
    asked = math.ceil(max(_LEAST_MINUTES, _MARGIN * cost.seconds / 60) * _MARGIN ** (attempt - 1))
    return min(asked, most) if attempt < 3 else most


def keep_local(is_short: Callable[[Any], bool]) -> None:
    """`localrule` holds for a whole rule, but one rule runs both long shards and their short merge."""
    from snakemake.jobs import Job

    of_rule = Job.is_local.fget
    Job.is_local = property(lambda job: of_rule(job) or is_short(job))


def choose_status_command(settings: Any) -> None:
    """Slurm's plugin waits for ever if it asks `sacct` with no accounting, or `squeue` of a purged job."""
    if not hasattr(settings, "status_command"):
        return
    stated = re.search(r"^MinJobAge\s*=\s*(\d+)", _answer("scontrol", "show", "config") or "", re.M)
    if not stated:
        raise DeckwrightError("Slurm does not answer `scontrol show config`. Start this on a login node.")
    # Below three of its first pauses, the plugin turns to `sacct` by itself.
    needed = max(_LONGEST_PAUSE + 20, 3 * settings.init_seconds_before_status_checks)
    works = {
        "squeue": lambda: int(stated[1]) >= needed,
        "sacct": lambda: _answer("sacct", "--clusters", "all", "--starttime", "now", "-X") is not None,
    }
    command = next((name for name in (settings.status_command, *works) if works[name]()), None)
    if not command:
        raise DeckwrightError(
            f"This Slurm has no accounting and its MinJobAge is {stated[1]} s, so the end of a job could go "
            f"unnoticed. Ask its administrator for accounting, or for a MinJobAge of at least {needed} s."
        )
    settings.status_command = command


def _answer(*command: str) -> str | None:
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout
    except (OSError, subprocess.SubprocessError):
        return None


def install(study: Study, config: Config) -> None:
    """Fetch and compile what a study's jobs need, since compute nodes often have no network."""
    domain.load(str(Plan.of(study).domain)).install(study, config)
    files.write(study.installed, "")
