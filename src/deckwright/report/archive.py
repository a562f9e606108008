"""A folder as one file to take away."""

import io
import zipfile
from pathlib import Path

_MOST_BYTES = 200_000_000


def zipped(folder: Path, name: str, largest: int = _MOST_BYTES) -> bytes:
    """Under `name`, without hidden files. Those too large, or deepest once it is full, are only listed."""
    found = [
        (path.relative_to(folder), path.stat().st_size)
        for path in folder.rglob("*")
        if path.is_file() and not path.is_symlink() and not path.relative_to(folder).parts[0].startswith(".")
    ]
    room, left_out = _MOST_BYTES, []
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path, size in sorted(found, key=lambda each: (len(each[0].parts), each[1])):
            if size > min(room, largest):
                left_out.append(f"{folder / path}\n")
            else:
                archive.write(folder / path, name / path)
                room -= size
        if left_out:
            archive.writestr(f"{name}/too_large.txt", "".join(left_out))
    return data.getvalue()
