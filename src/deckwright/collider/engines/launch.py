"""A process folder's `madevent`, less two delays that change no event. MadGraph's own Python runs this.

Usage: python -O launch.py FOLDER/bin/madevent COMMANDS
"""

import atexit
import gc
import gzip
import runpy
import sys
from typing import Any


class _QuickGzipFile(gzip.GzipFile):
    """MadGraph leaves the level at 9, which is slow for what it saves."""

    def __init__(self, filename: Any = None, mode: Any = None, compresslevel: int = 9, **rest: Any) -> None:
        super().__init__(filename, mode, min(compresslevel, 4), **rest)


if __name__ == "__main__":
    gc.set_threshold(200_000)  # it makes many objects and little garbage
    atexit.register(gc.freeze)
    gzip.GzipFile = _QuickGzipFile  # type: ignore[misc, assignment]
    del sys.argv[0], sys.path[0]  # our modules must not pass for MadGraph's
    runpy.run_path(sys.argv[0], run_name="__main__")
