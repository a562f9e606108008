"""What a job tells the person who is waiting for it.

Jobs print marked lines. Plain Snakemake shows them as they are; the CLI picks them out of Snakemake's log.
"""

import sys
from contextlib import suppress

WORKING, FINISHED, FAILED = "[working] ", "[finished] ", "[failed] "
PLANNED = "[planned] "  # for the CLI alone


def working(text: str) -> None:
    """What is happening now; the next message replaces it."""
    _say(WORKING, text)


def finished(text: str) -> None:
    _say(FINISHED, text)


def failed(text: str) -> None:
    _say(FAILED, text)


def planned(study: str) -> None:
    _say(PLANNED, study)


def _say(mark: str, text: str) -> None:
    with suppress(OSError):  # the log's disk may be full
        sys.stderr.write("".join(f"{mark}{line}\n" for line in text.splitlines()))
        sys.stderr.flush()
