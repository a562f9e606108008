"""What the entry scripts in `scripts/` share: their arguments, and how they end."""

import argparse
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from deckwright.errors import DeckwrightError
from deckwright.study import config as settings
from deckwright.study import owners, progress
from deckwright.study.config import Config
from deckwright.study.paths import Study

_CANCELS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Arguments(NamedTuple):
    study: Study
    point: str
    config: Config


@contextmanager
def arguments(description: str | None) -> Iterator[Arguments]:
    own = parser(description)
    own.add_argument("study")
    own.add_argument("point", nargs="?", default="nominal", help="POINT or POINT/shards/K")
    given = own.parse_args()
    with running(given.config, Study(given.study)) as config:
        yield Arguments(Study(given.study), given.point, config)


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description, epilog="Run it in the working folder.")
    made.add_argument("--config", help="the settings as JSON (default: config/config.yaml)")
    return made


@contextmanager
def running(config: str | None, study: Study | None = None) -> Iterator[Config]:
    for cancel in _CANCELS:
        signal.signal(cancel, _leave)
    owners.watch(signal.SIGTERM, study)
    try:
        yield Config.model_validate_json(config) if config else settings.load(Path())
    except (DeckwrightError, OSError) as error:
        progress.failed(str(error))
        sys.exit(1)
    except Exception as error:  # Snakemake's own last words would name only the job's command
        progress.failed(
            f"Deckwright met a fault of its own. {type(error).__name__}: {error}\n"
            "The traceback is in Snakemake's log, which the command keeps under .state/ beside the results."
        )
        raise


def _leave(number: int, frame: object) -> None:
    """Exiting, rather than dying, ends the engine and removes half-written files."""
    for cancel in _CANCELS:  # a second signal must not cut that short
        signal.signal(cancel, lambda *_: None)
    sys.exit(128 + number)
