"""Engines that install themselves from `envs/` into a per-user cache, with no conda on the machine."""

import asyncio
import os
import re
import shutil
import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import platformdirs
from filelock import FileLock

from deckwright.errors import EngineError
from deckwright.resources import ROOT
from deckwright.study import files, progress


def home() -> Path:
    return Path(os.environ.get("DECKWRIGHT_HOME") or platformdirs.user_cache_dir("deckwright")).absolute()


def unusable_folders() -> list[str]:
    """Why engines cannot work on this machine's folders: their makefiles do not quote paths."""
    folders = {"DECKWRIGHT_HOME": str(home()), "TMPDIR": tempfile.gettempdir()}
    return [
        f"The engines cannot work in '{folder}'. Set {variable} to a folder whose path has only "
        "letters, digits and . _ - + @ /"
        for variable, folder in folders.items()
        if not re.fullmatch(r"[\w.+@/-]+", folder, re.ASCII)
    ]


@dataclass(frozen=True)
class Environment:
    """The installation of one engine: ours, or the user's `own` if config names one."""

    name: str
    own: Path | None = None

    @cached_property
    def recipe(self) -> dict[str, Any]:
        return files.read_yaml(ROOT / "envs" / f"{self.name}.yaml")

    @property
    def prefix(self) -> Path:
        return self.own or home() / "envs" / f"{self.name}-{files.digest(self.recipe)[:8]}"

    @property
    def installed(self) -> bool:
        return self.own.is_dir() if self.own else self._receipt.is_file()

    @property
    def identity(self) -> str:
        """Changes when a different engine would run."""
        return str(self.own or self.prefix.name)

    @property
    def variables(self) -> dict[str, str]:
        """Our engines see nothing of the user's shell; the user's own engines need all of it."""
        inherited = dict(os.environ) if self.own else {"PATH": os.defpath}
        extra = {}
        for key, text in self.recipe.get("variables", {}).items():
            value = text.format(prefix=self.prefix)
            # The user's own installation may keep its data elsewhere, and knows where.
            if not self.own or value == text or Path(value).exists():
                extra[key] = value
        return {**extra, **inherited, "PATH": f"{self.prefix / 'bin'}{os.pathsep}{inherited.get('PATH', '')}"}

    def version(self, package: str) -> str:
        """The version of a conda package in this installation."""
        for record in (self.prefix / "conda-meta").glob(f"{package}-[0-9]*.json"):
            return record.name.split("-")[-2]
        return "unknown"

    def ensure(self) -> "Environment":
        """Install on first use. Of two runs that start at once, one installs and the other waits."""
        if self.installed:
            return self
        if self.own:
            raise EngineError(f"engines.{self.name} in the config names {self.own}, which is not a folder.")
        if problems := unusable_folders():
            raise EngineError(problems[0])
        progress.working(f"Installing {self.name} (first use only)")
        try:
            self.prefix.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.prefix.parent / "install.lock"):
                if not self.installed:
                    shutil.rmtree(self.prefix, ignore_errors=True)
                    asyncio.run(self._install())
        # rattler's errors share no base class.
        except Exception as error:
            raise EngineError(
                f"Could not install {self.name} into {self.prefix}: {error}\nThis needs a connection to "
                f"conda-forge and about 3 GB of disk. Or set engines.{self.name} in config/config.yaml "
                "to your own installation."
            ) from error
        progress.finished(f"Installed {self.name} in {self.prefix}")
        return self

    @property
    def _receipt(self) -> Path:
        return self.prefix / "deckwright-packages.json"

    async def _install(self) -> None:
        import rattler

        channels = self.recipe["channels"]
        gateway = rattler.Gateway(cache_dir=home() / "repodata")
        records = await rattler.solve(
            channels, self.recipe["dependencies"], gateway=gateway, virtual_packages=_this_machine()
        )
        for spec in self.recipe.get("without_dependencies", []):
            found = await gateway.query(channels, [rattler.Platform.current()], [spec], recursive=False)
            if not (builds := [record for source in found for record in source]):
                raise EngineError(f"there is no build of {spec} for {rattler.Platform.current()}")
            records.append(max(builds, key=lambda record: record.build_number))
        megabytes = sum(record.size or 0 for record in records) / 1e6
        job = asyncio.ensure_future(
            rattler.install(records, self.prefix, cache_dir=home() / "packages", show_progress=False)
        )
        while not (await asyncio.wait([job], timeout=2))[0]:
            done = len(list((self.prefix / "conda-meta").glob("*.json")))
            progress.working(
                f"Installing {self.name} (first use only, {megabytes:.0f} MB): "
                f"{done} of {len(records)} packages"
            )
        job.result()
        files.write_json(self._receipt, {"packages": sorted(record.file_name for record in records)})


def _this_machine() -> list[Any]:
    """The machine as the solver sees it.

    A CPU named by its model (`zen3`) can leave the solver without a matching build, so it is named by the
    generic x86-64 level that it supports. CONDA_OVERRIDE_ARCHSPEC still wins.
    """
    import archspec.cpu
    import rattler

    os.environ.setdefault("CONDA_OVERRIDE_ARCHSPEC", min(archspec.cpu.host().generic.name, "x86_64_v3"))
    return rattler.VirtualPackage.detect(rattler.VirtualPackageOverrides.from_env())
