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
    parser = argparse.ArgumentParser(description=description, epilog="Run it in the working folder.")
    parser.add_argument("study")
    parser.add_argument("point", nargs="?", default="nominal", help="POINT or POINT/shards/K")
    parser.add_argument("--config", help="the settings as JSON (default: config/config.yaml)")
    given = parser.parse_args()
    for cancel in _CANCELS:
        signal.signal(cancel, _leave)
    owners.watch(signal.SIGTERM, Study(given.study))
    try:
        config = Config.model_validate_json(given.config) if given.config else settings.load(Path())
        yield Arguments(Study(given.study), given.point, config)
    except (DeckwrightError, OSError) as error:
        progress.failed(str(error))
        sys.exit(1)


def _leave(number: int, frame: object) -> None:
    """Exiting, rather than dying, ends the engine and removes half-written files."""
    for cancel in _CANCELS:  # a second signal must not cut that short
        signal.signal(cancel, lambda *_: None)
    sys.exit(128 + number)
