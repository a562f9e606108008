"""Starting Snakemake, and showing what its jobs say instead of its log."""

import re
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import yaml
from rich.text import Text

from deckwright.cli import preloads, warm
from deckwright.cli.output import console
from deckwright.errors import CancelledError, DeckwrightError, UsageError
from deckwright.resources import ROOT, SNAKEFILE, render
from deckwright.study import config, files, job, lock, owners, programs, progress, standby
from deckwright.study.paths import Study

_DEFAULT_PROFILE = Path("profiles/default")
_SLURM_PROFILE = Path("config/profiles/slurm")
_SUBMITTED = re.compile(r"Job \d+ has been submitted with \w+ jobid (\S+)")
_STEPS = re.compile(r"\d+ of \d+ steps .* done")
# With these Snakemake describes the work and does none.
_DRY = {
    "-n",
    "--dry-run",
    "--dryrun",
    "-np",
    "-nq",
    "--dag",
    "--rulegraph",
    "--filegraph",
    "--summary",
    "-S",
    "--list",
    "--list-rules",
    "--lint",
    "--help",
}


class Launcher:
    def __init__(self, folder: Path, extra: list[str], cores: int | None) -> None:
        self.folder, self.cores = folder, cores
        self.extra = [
            word for given in extra for word in (given.split("=", 1) if given.startswith("--") else [given])
        ]
        self.dry = bool(_DRY & set(self.extra))
        # Snakemake would drop all but the last `--config`, so ours and the user's are merged.
        overrides: dict[str, Any] = {}
        for path in self._take("--configfile", "--configfiles"):
            overrides |= files.read_yaml(Path(path))
        for setting in self._take("--config", "-C"):
            key, _, value = setting.partition("=")
            try:
                overrides[key] = yaml.safe_load(value)
            except yaml.YAMLError as error:
                raise UsageError(f"--config {setting} is not KEY=VALUE: {error}") from error
        self.config = config.load(folder, overrides)
        for profile in self._take("--profile", most=1):
            shipped = ROOT / "config" / "profiles" / profile
            own = [
                path.absolute()
                for path in (Path(profile), folder / "config" / "profiles" / profile, shipped)
                if path.is_dir()
            ]
            self.extra += ["--profile", str(own[0]) if own else profile]
            if profile == "slurm" and not find_spec("snakemake_executor_plugin_slurm"):
                raise UsageError(
                    "The Slurm profile needs its plugin. In your clone, run: pip install '.[slurm]'"
                )

    def plan(self, study: Study, final: bool = False, unless_running: bool = False) -> None:
        """Bring the plan up to date. Only a command's `final` start gets the user's Snakemake options."""
        try:
            (lock.acquire(study, 0) if unless_running else lock.acquire(study)).release()
        except DeckwrightError:
            if unless_running and study.plan.is_file():
                return
            raise
        self._start(study, [str(Study(study.name).plan)], self.extra if final else [], approve=False)

    def run(self, study: Study) -> None:
        self._start(study, [], self.extra, approve=self.dry)

    def plan_and_run(self, study: Study, on_plan: Callable[[], None]) -> None:
        """In one start, approving whatever is ready. `on_plan` is called once the plan is up to date."""
        lock.acquire(study).release()
        self._start(study, [], self.extra, approve=True, on_plan=on_plan)

    def make(self, target: str, settings: config.Config, state: Path, modules: list[str]) -> None:
        """A target that belongs to no study. Its jobs need these modules."""
        self._snakemake([target], self.extra, settings, state, (modules, ()))

    def _take(self, *options: str, most: int = sys.maxsize) -> list[str]:
        """Remove these options from the user's, and return their values."""
        values, kept, left = [], [], 0
        for word in self.extra:
            if word in options:
                left = most
            elif left and not word.startswith("-"):
                values.append(word)
                left -= 1
            else:
                kept.append(word)
                left = 0
        self.extra = kept
        return values

    def _start(
        self,
        study: Study,
        targets: list[str],
        extra: list[str],
        approve: bool,
        on_plan: Callable[[], None] = lambda: None,
    ) -> None:
        settings = self.config.model_copy(update={"study": study.name, "approve": approve})
        modules = preloads.for_planning(), () if targets or self.dry else preloads.for_results()
        self._snakemake(targets, extra, settings, study.state, modules, on_plan)

    def _snakemake(
        self,
        targets: list[str],
        extra: list[str],
        settings: config.Config,
        state: Path,
        modules: tuple[Sequence[str], Sequence[str]],
        on_plan: Callable[[], None] = lambda: None,
    ) -> None:
        self._furnish()
        files.write(used := state / "config.json", settings.model_dump_json())
        arguments = [
            *targets,
            *("--snakefile", SNAKEFILE, "--directory", self.folder, "--configfile", used),
            *("--workflow-profile", ROOT / _DEFAULT_PROFILE),
            *(["--cores", str(self.cores or "all")] if self.cores or "--profile" not in extra else []),
            *extra,
        ]
        owners.become()
        log = state / "snakemake.log"
        with warm.serving(*modules) as variables:
            process = standby.start(list(map(str, arguments)), variables, log)
            exit_status = _follow(process, log, self.dry and bool(extra), on_plan)
        if exit_status:
            if advice := job.full_disk(state):  # the log may lack the cause
                raise DeckwrightError(advice)
            if exit_status < 0:
                raise DeckwrightError("Snakemake was killed. The same command carries on where it stopped.")
            lines = log.read_text(encoding="utf-8", errors="replace").splitlines(keepends=True)
            failures = [
                line.removeprefix(progress.FAILED) for line in lines if line.startswith(progress.FAILED)
            ]
            said = "".join(failures or lines[-12:]).strip()
            error = UsageError if exit_status == 2 else DeckwrightError
            raise error(said if failures else f"Snakemake stopped:\n{said}\nIts log is {log}")

    def _furnish(self) -> None:
        """Let plain `snakemake` work in the folder too. Files that are there already are the user's."""
        if not (self.folder / "Snakefile").exists():
            files.write(self.folder / "Snakefile", render("Snakefile.j2"))
            for profile in (_DEFAULT_PROFILE / "config.yaml", _SLURM_PROFILE / "config.yaml"):
                if not (self.folder / profile).exists():
                    files.write(self.folder / profile, (ROOT / profile).read_bytes())


def _follow(process: subprocess.Popen[bytes], log: Path, verbatim: bool, on_plan: Callable[[], None]) -> int:
    screen, shown = console(stderr=True), ""
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    with process, screen.status("") as spinner:
        try:
            for line in programs.follow(process, log):
                if line.startswith(progress.PLANNED):
                    spinner.stop()
                    on_plan()
                    spinner.start()
                elif verbatim:
                    spinner.stop()
                    screen.file.write(line)  # rich would take seconds over a large grid
                elif line.startswith(progress.FINISHED):
                    text = line.removeprefix(progress.FINISHED).strip()
                    screen.print(Text.assemble(("✓ ", "green"), text), soft_wrap=True)
                    spinner.update("")
                elif line.startswith(progress.WORKING):
                    spinner.update(Text(step := line.removeprefix(progress.WORKING).strip()))
                    # A log file gets each step once, not each tick of its counter.
                    if not screen.is_terminal and shown != (shown := "".join(filter(str.isalpha, step))):
                        screen.print(f"  {step}", soft_wrap=True)
                elif submitted := _SUBMITTED.match(line):
                    screen.print(f"  Submitted job {submitted[1]} to the cluster")
                elif _STEPS.match(line):
                    spinner.update(Text(line.strip()))
        except BaseException as error:
            process.send_signal(signal.SIGINT)
            if isinstance(error, KeyboardInterrupt):
                raise CancelledError(
                    "Cancelled. The same command carries on from the last finished stage."
                ) from None
            raise
        finally:
            signal.signal(signal.SIGTERM, previous)
    return process.returncode
