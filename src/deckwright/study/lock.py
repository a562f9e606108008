"""One writer a study. Unlike Snakemake's own lock, this one ends with its process."""

from filelock import FileLock, Timeout

from deckwright.errors import DeckwrightError
from deckwright.study.paths import Study


def acquire(study: Study) -> FileLock:
    study.state.mkdir(parents=True, exist_ok=True)
    lock = FileLock(study.state / "lock")
    try:
        lock.acquire(timeout=0)
    except Timeout as error:
        raise DeckwrightError(
            f"'{study.name}' is already running. Wait for it to end, or stop it first."
        ) from error
    return lock
