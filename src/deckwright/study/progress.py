"""What a job tells the person who is waiting for it.

Jobs print marked lines. Plain Snakemake shows them as they are; the CLI picks them out of Snakemake's log.
"""

import sys

WORKING, FINISHED, FAILED = "[working] ", "[finished] ", "[failed] "


def working(text: str) -> None:
    """What is happening now; the next message replaces it."""
    _say(WORKING, text)


def finished(text: str) -> None:
    _say(FINISHED, text)


def failed(text: str) -> None:
    _say(FAILED, text)


def _say(mark: str, text: str) -> None:
    sys.stderr.write("".join(f"{mark}{line}\n" for line in text.splitlines()))
    sys.stderr.flush()
