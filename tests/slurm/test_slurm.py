"""Real scans through a real one-node Slurm, compared with the same scans run here. See docs/clusters.md."""

import gzip
import json
import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

SCANS = {
    "transport": """
domain: transport
engine: geant4
seed: 5
source: {particle: proton, energy_mev: 50}
bodies: [{name: tank, shape: box, material: {name: water}, width_cm: 10, height_cm: 10, length_cm: 10}]
observables: [{quantity: dose, by: [{along: depth}]}]
histories: 2000
scan: [{field: source.energy_mev, values: [60, 80]}]
""",
    "transport_shards": """
domain: transport
engine: geant4
seed: 5
source: {particle: electron, energy_mev: 10}
bodies: [{name: tank, shape: box, material: {name: water}, width_cm: 10, height_cm: 10, length_cm: 10}]
observables: [{quantity: dose, by: [{along: depth}]}]
histories: 80000
scan: [{field: source.energy_mev, values: [10, 11]}]
""",
    "collider": """
domain: collider
seed: 5
processes: [p p > mu+ mu-]
beams: {energies_gev: [500, 500]}
events: 200
shard_events: 100
scan: [{name: beam_gev, field: [beams.energies_gev.0, beams.energies_gev.1], values: [500, 1000]}]
""",
}
QUICKLY = ["--slurm-init-seconds-before-status-checks", "1"]
# The profile is named as a user names it. Only the merges and checks are short enough to stay here.
ON_SLURM = ["--yes", "--", "--profile", "slurm", *QUICKLY]
SETTINGS = "local_seconds: 1.01\n"


@pytest.fixture
def cluster(namespace, tmp_path):
    """Gives a working folder a Slurm, on a network with nothing else."""

    @contextmanager
    def start(folder, min_job_age=300, accounting=False):
        if os.geteuid() or not all(map(shutil.which, ["slurmctld", "slurmd", "sbatch", "munged", "ip"])):
            pytest.fail(
                "Run this as root, with Debian's slurmctld, slurmd, slurm-client, munge and iproute2."
            )
        if accounting and not all(map(shutil.which, ["slurmdbd", "mariadbd"])):
            pytest.skip("Accounting needs Debian's slurmdbd and mariadb-server.")
        script = [Path(__file__).with_name("cluster.sh"), tmp_path, str(min_job_age), "yes" * accounting]
        with namespace(["--mount", "--net", "--pid", "--uts"], "sh", *script) as slurm:
            assert slurm.ready, (tmp_path / "daemons.log").read_text()
            folder.within = slurm.entering(folder.path)
            yield lambda *command: subprocess.check_output([*folder.within, *command], text=True)

    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("SLURM_", "SBATCH_"))]:
            patch.delenv(name)  # they could lead to the machine's own Slurm
        yield start


@pytest.fixture(scope="module")
def with_scan(new_folder):
    def make(name):
        folder = new_folder()
        folder.write(f"config/requests/{name}.yaml", SCANS[name])
        folder.write("config/config.yaml", SETTINGS)
        return folder

    return make


@pytest.fixture(scope="module")
def local(with_scan):
    """The results without a cluster. This also installs the engines, while there is a network."""
    found = {}
    for name in SCANS:
        (folder := with_scan(name)).deckwright("run", "--name", name, "--yes")
        found[name] = results(folder, name)
    return found


def results(folder, name):
    study = folder.path / "results" / name
    found = {path.parent.name: path.read_text() for path in study.glob("runs/*/dose_depth.out")}
    for path in study.glob("runs/*/events.lhe.gz"):
        found[path.parent.name] = gzip.decompress(path.read_bytes()).partition(b"<init>")[2]
    assert len(found) == 2 and all(found.values())
    return found | {"summary": (study / "summary.csv").read_text()}


def jobs(slurm):
    """The rule, state, memory and run time of each."""
    lines = slurm("squeue", "--noheader", "--states=all", "--sort=i", "--format=%k %T %m %l").splitlines()
    return [(re.match(r"rule_([a-z]+)", line)[1], *line.split()[1:]) for line in lines]


def await_job(slurm, state):
    deadline = time.monotonic() + 120
    while not (found := slurm("squeue", "--noheader", f"--states={state}", "--format=%i").split()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


def test_a_collider_scan_in_shards_equals_the_local_one(cluster, with_scan, local):
    folder = with_scan("collider")
    with cluster(folder) as slurm:
        assert folder.deckwright("run", "--name", "collider", *ON_SLURM)["status"] == "done"
        assert jobs(slurm) == [("madgraph", "COMPLETED", "2000M", "10:00")] * 4
    assert results(folder, "collider") == local["collider"]
    folder.within = []
    assert not folder.snakemake()[1], "what the cluster made is finished here too"


def test_a_transport_scan_in_shards_equals_the_local_one(cluster, with_scan, local):
    folder = with_scan("transport_shards")
    with cluster(folder) as slurm:
        points = folder.deckwright("run", "--name", "transport_shards", *ON_SLURM)["points"]
        assert [job[:2] for job in jobs(slurm)] == [("transport", "COMPLETED")] * 4
    assert [len(point["shards"]) for point in points] == [2, 2]
    assert results(folder, "transport_shards") == local["transport_shards"]


def test_plain_snakemake_retries_a_lost_job_with_more_resources(cluster, with_scan, local):
    folder = with_scan("transport")
    folder.deckwright("plan", "--name", "transport", "--yes")
    with cluster(folder) as slurm:
        run = folder.start("snakemake", "--profile", "config/profiles/slurm", *QUICKLY)
        slurm("scancel", await_job(slurm, "RUNNING")[0])
        log = run.communicate()[1]
        assert run.returncode == 0, log
        assert sorted(jobs(slurm)) == [
            ("transport", "CANCELLED", "3000M", "10:00"),
            ("transport", "COMPLETED", "3000M", "10:00"),
            ("transport", "COMPLETED", "6000M", "40:00"),
        ]
    assert log.index("localrule install") < log.index("has been submitted")
    assert results(folder, "transport") == local["transport"]


def test_accounting_tells_of_jobs_that_slurm_forgets(cluster, with_scan, local):
    folder = with_scan("transport")
    with cluster(folder, min_job_age=2, accounting=True) as slurm:
        assert folder.deckwright("run", "--name", "transport", *ON_SLURM)["status"] == "done"
        assert slurm("sacct", "-X", "--noheader", "--format=State").split() == ["COMPLETED"] * 2
    assert results(folder, "transport") == local["transport"]


def test_a_slurm_that_could_lose_jobs_is_refused(cluster, with_scan):
    folder = with_scan("transport")
    with cluster(folder, min_job_age=2):
        assert "MinJobAge" in json.dumps(folder.deckwright("run", "--name", "transport", *ON_SLURM, status=1))


def test_ctrl_c_cancels_the_jobs_and_a_kill_loses_nothing(cluster, with_scan, local):
    folder = with_scan("transport")
    with cluster(folder) as slurm:
        slurm("scontrol", "update", "PartitionName=main", "State=DOWN")  # jobs queue, and none starts
        for ending, state in ((signal.SIGINT, "CANCELLED"), (signal.SIGKILL, "PENDING")):
            run = folder.start("deckwright", "run", "--name", "transport", *ON_SLURM)
            for _ in range(2):
                while "Submitted job" not in (line := run.stderr.readline()):
                    assert line
            family = psutil.Process(run.pid).children(recursive=True)
            os.killpg(run.pid, ending)
            run.communicate()
            psutil.wait_procs(family, timeout=5)
            assert [job[1] for job in jobs(slurm)[-2:]] == [state] * 2
        run = folder.start("deckwright", "run", "--name", "transport", *ON_SLURM)
        while "Submitted job" not in (line := run.stderr.readline()):
            assert line
        slurm("scontrol", "update", "PartitionName=main", "State=UP")
        log = run.communicate()[1]
        assert run.returncode == 0, log
        # The killed workflow's jobs find that they have been replaced, and touch nothing.
        assert [job[1] for job in jobs(slurm)[2:]] == ["FAILED", "FAILED", "COMPLETED", "COMPLETED"]
    assert results(folder, "transport") == local["transport"]


def test_a_benchmark_grid_submits_its_simulations_and_answers_here(cluster, new_folder):
    tasks = Path(__file__).parents[1] / "bench" / "tasks"
    chosen = ["--tasks", tasks, "--track", "edit", "--engine", "geant4"]
    with cluster(folder := new_folder()) as slurm:
        said = folder.deckwright("bench", *chosen, "--", "--profile", "slurm", *QUICKLY)
        submitted = slurm("squeue", "--noheader", "--states=all", "--sort=i", "--format=%k")
    assert re.findall(r"^rule_(bench_[a-z]+)", submitted, re.M) == ["bench_reference", "bench_simulate"]
    assert [row["solved"] for row in said["rows"]] == [1]
