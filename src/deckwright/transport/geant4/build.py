"""Compiling the driver, once, into the engine cache."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

from filelock import FileLock

from deckwright.errors import EngineError
from deckwright.study import environments, files, progress
from deckwright.study.environments import Environment
from deckwright.study.programs import Runner

_HERE = Path(__file__).parent
DRIVER = (_HERE / "driver.cc", _HERE / "scoring.cc")
_INCLUDE = re.compile(r'^#include "(.+)"', re.M)


def compiled(environment: Environment, runner: Runner, units: tuple[Path, ...] = DRIVER) -> Path:
    """The program made of these C++ files. Of two runs that start at once, one compiles and one waits."""
    cache = environments.home() / "programs"
    cache.mkdir(parents=True, exist_ok=True)
    installation = str(environment.prefix), _ask(environment, "--version")
    objects = {
        unit: cache / f"{unit.stem}-{files.digest(installation, files.digest_files(*_sources(unit)))}.o"
        for unit in units
    }
    program = cache / f"geant4-{files.digest([path.name for path in objects.values()])}"
    if not program.is_file():
        for unit, path in objects.items():
            _make(path, ["-c", unit, *_ask(environment, "--cflags"), "-O2", "-w"], environment, runner)
        libraries = _ask(environment, "--libs")
        places = [f"-Wl,-rpath,{word[2:]}" for word in libraries if word.startswith("-L")]
        _make(
            program,
            [*objects.values(), "-pthread", "-Wl,--as-needed", *libraries, *places],
            environment,
            runner,
        )
    return program


def _sources(unit: Path) -> list[Path]:
    """A file and those of ours that it includes."""
    found = [unit]
    for path in found:
        names = _INCLUDE.findall(path.read_text(encoding="utf-8"))
        found += [other for name in names if (other := path.parent / name).is_file() and other not in found]
    return found


def _ask(environment: Environment, option: str) -> list[str]:
    script = environment.prefix / "bin" / "geant4-config"
    try:
        answer = subprocess.run([script, option], env=environment.variables, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise EngineError(
            f"Cannot run {script}. Set engines.geant4 in config/config.yaml to the folder that holds "
            "bin/geant4-config, or remove that setting to let Deckwright install Geant4."
        ) from error
    return shlex.split(answer.stdout.decode())


def _make(target: Path, arguments: list[str | Path], environment: Environment, runner: Runner) -> None:
    with FileLock(f"{target}.lock"):
        if target.is_file():
            return
        progress.working("Geant4: compiling the driver (first use only)")
        compiler = shutil.which("g++", path=environment.variables["PATH"]) or "c++"
        with files.replacing(target) as partial:
            if runner.run([compiler, *arguments, "-o", partial], environment.variables).exit_status:
                errors = re.findall(r".*(?:error|undefined reference).*", runner.output())
                raise EngineError(
                    "The Geant4 driver did not compile. It needs Geant4 11.4, nlohmann/json and a "
                    "C++17 compiler.\n" + "\n".join(errors[:10])
                )
