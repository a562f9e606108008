"""Uploaded files, as files on disk."""

import hashlib
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from streamlit.runtime.uploaded_file_manager import UploadedFile

from deckwright.errors import UsageError
from deckwright.study import files


def keep(uploads: Sequence[UploadedFile], parent: Path) -> list[Path]:
    """Side by side in a folder named by their contents, so that the same upload is the same study."""
    contents: dict[str, bytes] = {}
    for upload in uploads:
        name = PureWindowsPath(upload.name).name  # which drops folders with either kind of slash
        if not name.strip(".") or not name.isprintable():
            raise UsageError(f"{upload.name!r} is not a usable name for a file. Rename it.")
        if contents.setdefault(name, upload.getvalue()) != upload.getvalue():
            raise UsageError(f"Two different files are called {name}. Rename or remove one.")
    folder = parent / files.digest(
        {name: hashlib.sha256(data).hexdigest() for name, data in contents.items()}
    )
    for name, data in contents.items():
        files.write(folder / name, data)
    return [folder / name for name in contents]
