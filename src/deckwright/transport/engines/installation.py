"""Finding the user's PHITS, which needs a licence and so is never installed for them."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from deckwright.study import files
from deckwright.study.config import Config

ABSENT = "PHITS was not found. Set engines.phits in config/config.yaml, or PHITSPATH, to its folder."
_LAUNCHER = "phits.sh"
_EXECUTABLE = re.compile(r"phits(?!.*(?:mpi|dbg|debug|win))(?:[\d_][\w-]*)?(?:\.exe)?", re.I)
# Below an install folder, whatever it is called, or else anything below one that is named after PHITS.
_LIBRARY = re.compile(r"(?:^|/)((?:XS|dchain-sp)(?:/.*)?|data/(?:xsdir|multiplier|dedx|aama).*)$")
_BELOW_PHITS = re.compile(r"(?:^|/)phits[\w.-]*(?:/|$)(?!phits[\d._-]*(?:/|$))(.*)", re.I)


@dataclass(frozen=True)
class Installation:
    program: Path
    root: Path  # what `file(1)` names

    @property
    def has_launcher(self) -> bool:
        return self.program.suffix == ".sh"

    @property
    def version(self) -> str:
        """As far as the names of its executables tell. A run states the true one."""
        found = (re.match(r"phits(\d)(\d\d)", path.name, re.I) for path in self._executables)
        return max((f"{digits[1]}.{digits[2]}" for digits in found if digits), default="unknown")

    @property
    def identity(self) -> Any:
        built = [(path.name, path.stat().st_size, int(path.stat().st_mtime)) for path in self._executables]
        return [str(self.program), str(self.root), self.has_launcher and files.sha256(self.program), built]

    def counterpart(self, written: str) -> Path | None:
        """The place in this installation that a path names in another."""
        below = below_root(written)
        return None if below is None else self.root / below

    @property
    def _executables(self) -> list[Path]:
        return _executables(self.program.parent) if self.has_launcher else [self.program]


def below_root(written: str, their_root: str = "") -> str | None:
    """The part of a path that lies below a PHITS install folder, if it seems to name one."""
    path, root = (re.sub(r"[\\/]+", "/", text).rstrip("/") for text in (written, their_root))
    if root and f"{path}/".casefold().startswith(f"{root}/".casefold()):
        below = path[len(root) + 1 :]
    elif found := _LIBRARY.search(path) or _BELOW_PHITS.search(path):
        below = found[1]
    else:
        return None
    return None if ".." in below.split("/") else below


def find(config: Config) -> Installation | None:
    """The one that config names; else the one at PHITSPATH; else the first on PATH."""
    named = os.environ.get("PHITSPATH")
    own = config.engines.phits or (Path(named) if named else None)
    on_path = [] if config.engines.phits else [Path(folder) for folder in os.get_exec_path() if folder]
    for place in [own / "bin", own, *on_path] if own else on_path:
        if program := _program(place.absolute()):
            folder = program.resolve().parent
            root = folder.parent if folder.name == "bin" else folder
            # An executable that the user compiled may lie apart from the data.
            if named and not (root / "data").is_dir() and Path(named, "data").is_dir():
                root = Path(named).absolute()
            return Installation(program, root)
    return None


def _program(place: Path) -> Path | None:
    """The place itself, or in it the launcher, an OpenMP executable or any other."""
    executables = _executables(place)
    parallel = [path for path in executables if re.search("omp|openmp", path.name, re.I)]
    return next(filter(_runs, [place, place / _LAUNCHER, *parallel, *executables]), None)


def _executables(folder: Path) -> list[Path]:
    """Newest version first."""
    found = sorted(folder.glob("phits*"), reverse=True) if os.access(folder, os.R_OK) else []
    return [path for path in found if _EXECUTABLE.fullmatch(path.name) and _runs(path)]


def _runs(path: Path) -> bool:
    return os.access(path, os.X_OK) and path.is_file()
