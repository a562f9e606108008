"""A process folder's `madevent`, less two delays that change no event. MadGraph's own Python runs this.

Usage: python -O launch.py FOLDER/bin/madevent COMMANDS
"""

import atexit
import gc
import gzip
import runpy
import sys
from functools import partial

if __name__ == "__main__":
    gc.set_threshold(200_000)  # it makes many objects and little garbage
    atexit.register(gc.freeze)
    gzip.open = partial(gzip.open, compresslevel=4)  # type: ignore[assignment]
    del sys.argv[0], sys.path[0]  # our modules must not pass for MadGraph's
    runpy.run_path(sys.argv[0], run_name="__main__")
