"""Whatever ends a run, the same command finishes it with the numbers of an undisturbed one."""

import csv
import gzip
import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil
import pytest

from deckwright.phits import read_tally

pytestmark = [pytest.mark.engine, pytest.mark.xdist_group("faults")]

SCAN = """
engine: geant4
domain: transport
seed: 5
source: {particle: proton, energy_mev: 50}
bodies: [{name: tank, shape: box, material: {name: water}, width_cm: 10, height_cm: 10, length_cm: 10}]
observables: [{quantity: dose, by: [{along: depth}]}]
histories: 200
scan: [{field: source.energy_mev, values: [60, 80]}]
"""
SHARDS = """
domain: collider
seed: 5
processes: [p p > mu+ mu-]
beams: {energies_gev: [500, 500]}
events: 200
shard_events: 100
"""
TRANSPORT_SHARDS = """
engine: geant4
seed: 5
source: {particle: electron, energy_mev: 1}
bodies: [{name: tank, shape: box, material: {name: water}, width_cm: 2, height_cm: 2, length_cm: 2}]
observables: [{quantity: dose, by: [{along: depth, bins: 20}]}]
histories: 450000
"""
DRIVER = r"geant4-[0-9a-f]{8}"
RUN = ["run", "--name", "study", "--yes", "--cores", "1"]


class Bench:
    """A working folder with one study, and a temporary folder of its own by which its processes are known."""

    def __init__(self, new_folder, scratch, spec):
        self.scratch, self.folder = scratch, new_folder(TMPDIR=str(scratch))
        self.folder.write("config/requests/study.yaml", spec)
        self.study = self.folder.path / "results" / "study"

    def processes(self):
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if Path(process.environ().get("TMPDIR", "")).is_relative_to(self.scratch):
                    found.append(process)
        return found

    def hold_engine(self, run, after, program):
        """Wait until one job has left the receipt `after`, and stop the next one's engine in mid-run."""
        deadline = time.monotonic() + 900  # a first run installs and compiles
        while time.monotonic() < deadline and run.poll() is None:
            if any(self.study.glob(after)):
                for process in psutil.Process(run.pid).children(recursive=True):
                    with suppress(psutil.Error):
                        if re.match(program, process.name()):
                            process.suspend()
                            return process
            time.sleep(0.02)
        pytest.fail(f"{program} did not run: {run.communicate()[1]}")

    def assert_nothing_runs(self):
        deadline = time.monotonic() + 10
        while (left := self.processes()) and time.monotonic() < deadline:
            time.sleep(0.1)
        assert not left

    def assert_tidy(self):
        self.assert_nothing_runs()
        assert not [*self.scratch.glob("deckwright-*"), *self.study.glob("runs/**/.partial-*")]

    def times(self, pattern):
        return {path: path.stat().st_mtime_ns for path in self.study.glob(pattern)}

    def rows(self):
        return list(csv.DictReader((self.study / "summary.csv").read_text().splitlines()))


def numbers(study):
    found = {path.parent.name: path.read_text() for path in study.glob("runs/*/dose_depth.out")}
    for path in study.glob("runs/*/events.lhe.gz"):
        found[path.parent.name] = gzip.decompress(path.read_bytes()).partition(b"<init>")[2]
    assert found and all(found.values())
    return found | {"summary": (study / "summary.csv").read_text()}


@pytest.fixture(scope="module")
def new_bench(new_folder, tmp_path_factory):
    made = []

    def make(spec=SCAN):
        made.append(Bench(new_folder, tmp_path_factory.mktemp("tmp"), spec))
        return made[-1]

    yield make
    for process in (process for bench in made for process in bench.processes()):
        with suppress(psutil.Error):
            process.kill()


@pytest.fixture(scope="module")
def whole(new_bench):
    """A spec's undisturbed run, made once and on two cores. The disturbed runs have one."""

    @cache
    def run(spec):
        bench = new_bench(spec)
        bench.folder.deckwright(*RUN[:-1], "2")
        bench.assert_tidy()
        return bench

    return run


@pytest.fixture(scope="module")
def undisturbed(whole):
    return numbers(whole(SCAN).study)


def snakemake_of(run):
    return next(child for child in psutil.Process(run.pid).children() if "snakemake" in child.cmdline())


# What is done to a run, and what it must then say, if it lives to say anything.
FAULTS = {
    "ctrl_c": (lambda run, engine: os.killpg(run.pid, signal.SIGINT), "Cancelled"),
    "engine_killed": (lambda run, engine: engine.kill(), "killed from outside"),
    "wrapper_killed": (lambda run, engine: engine.parent().kill(), "killed or crashed"),
    "snakemake_killed": (lambda run, engine: snakemake_of(run).kill(), "Snakemake"),
    "command_killed": (lambda run, engine: run.kill(), ""),
    "everything_killed": (lambda run, engine: os.killpg(run.pid, signal.SIGKILL), ""),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_same_command_finishes_the_study(new_bench, undisturbed, fault):
    bench, (strike, words) = new_bench(), FAULTS[fault]
    run = bench.folder.start("deckwright", *RUN)
    engine = bench.hold_engine(run, "runs/*/transport.json", DRIVER)
    finished = bench.times("runs/*/transport.json")
    strike(run, engine)
    assert words in " ".join("".join(run.communicate()).split())
    assert run.returncode == (1 if words else -signal.SIGKILL)
    bench.assert_nothing_runs()

    assert bench.folder.deckwright(*RUN)["status"] == "done"
    assert finished.items() < bench.times("runs/*/transport.json").items()
    assert numbers(bench.study) == undisturbed
    bench.assert_tidy()


def test_a_point_that_times_out_does_not_stop_the_other_under_plain_snakemake(new_bench, undisturbed):
    bench = new_bench()
    command = ["snakemake", "--cores", "1", "--config", "approve=yes", "timeout_minutes=0.5"]
    bench.folder.deckwright("plan", "--name", "study")
    run = bench.folder.start(*command)
    bench.hold_engine(run, "plan.json", DRIVER)
    assert "time limit" in run.communicate()[1] and run.returncode == 1
    done, failed = sorted(bench.rows(), key=lambda row: row["status"])
    assert (done["status"], failed["status"]) == ("done", "failed")
    assert "time limit of 0.5 minutes" in failed["reason"]
    bench.assert_tidy()

    finished = bench.times("runs/*/transport.json")
    assert bench.folder.call(*command).returncode == 0
    assert finished.items() < bench.times("runs/*/transport.json").items()
    assert numbers(bench.study) == undisturbed


def test_a_full_disk_is_named_and_loses_nothing(new_bench, undisturbed, namespace):
    if not shutil.which("unshare"):
        pytest.skip("A small disk needs a mount namespace.")
    bench = new_bench()
    (results := bench.study.parent).mkdir()
    script = 'mount -t tmpfs -o size=8m none "$0" && echo ready && read -r _'
    with namespace(["--mount"], "sh", "-c", script, results) as disk:
        if not disk.ready:
            pytest.skip("A small disk needs a mount namespace.")
        bench.folder.within = disk.entering(bench.folder.path)
        bench.study = Path(f"/proc/{disk.pid}/root{bench.study}")
        run = bench.folder.start("deckwright", *RUN)
        engine = bench.hold_engine(run, "runs/*/transport.json", DRIVER)
        finished = bench.times("runs/*/transport.json")
        ballast = bench.study.parent / "ballast"
        subprocess.run(["dd", "if=/dev/zero", f"of={ballast}", "bs=4k", "count=4096"], capture_output=True)
        engine.resume()
        said = " ".join("".join(run.communicate()).split())
        assert run.returncode == 1 and "is full" in said and "Traceback" not in said

        ballast.unlink()
        assert bench.folder.deckwright(*RUN)["status"] == "done"
        assert finished.items() < bench.times("runs/*/transport.json").items()
        assert numbers(bench.study) == undisturbed
        bench.assert_tidy()


def test_two_studies_run_at_once_but_none_twice(new_bench, undisturbed):
    bench = new_bench()
    bench.folder.write("config/requests/other.yaml", SCAN.replace("[60, 80]", "[70]"))
    run = bench.folder.start("deckwright", *RUN)
    engine = bench.hold_engine(run, "plan.json", DRIVER)
    assert "'study' is already running" in bench.folder.deckwright(*RUN, status=1)["reasons"][0]["text"]
    assert bench.folder.deckwright("run", "--name", "other", "--yes")["status"] == "done"
    engine.resume()
    run.communicate()
    assert run.returncode == 0
    assert numbers(bench.study) == undisturbed


@pytest.mark.parametrize(
    ("spec", "stage", "program"),
    # madevent is a grandchild of the program that we start.
    [(SHARDS, "madgraph", "madevent"), (TRANSPORT_SHARDS, "transport", DRIVER)],
    ids=["collider", "transport"],
)
def test_a_killed_run_keeps_its_finished_shard(new_bench, whole, spec, stage, program):
    expected, bench = numbers(whole(spec).study), new_bench(spec)
    receipts = f"runs/nominal/shards/*/{stage}.json"
    run = bench.folder.start("deckwright", *RUN)
    bench.hold_engine(run, receipts, program)
    finished = bench.times(receipts)
    os.killpg(run.pid, signal.SIGKILL)
    run.communicate()
    bench.assert_nothing_runs()

    assert bench.folder.deckwright(*RUN)["status"] == "done"
    assert finished.items() < bench.times(receipts).items()
    assert numbers(bench.study) == expected
    bench.assert_tidy()


def test_a_lost_shard_is_run_again_alone_and_cores_change_nothing(new_folder, whole):
    folder = new_folder().copy_of(whole(TRANSPORT_SHARDS).folder)
    (point,) = folder.deckwright("show", "study")["points"]
    tally, runs = Path(point["tallies"][0]), Path(point["directory"])
    before, kept = tally.read_bytes(), (runs / "shards/000/transport.json").stat().st_mtime_ns
    assert len(point["shards"]) == 2 and read_tally(tally).histories == 450_000
    (runs / "shards/001/tallies.bin").unlink()
    tally.unlink()
    folder.deckwright("run", "--name", "study", "--cores", "1")
    assert tally.read_bytes() == before and (runs / "shards/000/transport.json").stat().st_mtime_ns == kept
