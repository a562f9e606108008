"""One writer a study. Unlike Snakemake's own lock, this one ends with its process."""

from filelock import FileLock, Timeout

from deckwright.errors import DeckwrightError
from deckwright.study.paths import Study


def acquire(study: Study, patience: float = 3) -> FileLock:
    """Waits some seconds, because a workflow takes a moment to end after its command was killed."""
    study.state.mkdir(parents=True, exist_ok=True)
    lock = FileLock(study.state / "lock")
    try:
        lock.acquire(timeout=patience)
    except Timeout as error:
        raise DeckwrightError(
            f"'{study.name}' is already running. Wait for it to end, or stop it first."
        ) from error
    return lock
