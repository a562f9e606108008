"""Finding the user's MadAnalysis 5."""

import os
import shutil
from pathlib import Path


def find(configured: Path | None) -> Path | None:
    """The `ma5` program: the configured file, or the one in the configured folder; with neither, on PATH."""
    if configured is None:
        on_path = shutil.which("ma5")
        return Path(on_path).absolute() if on_path else None
    place = configured.expanduser().absolute()
    candidates = (place, place / "bin" / "ma5", place / "ma5")
    return next((path for path in candidates if path.is_file() and os.access(path, os.X_OK)), None)
