"""The cache of processes, shards and streams, on the real engines."""

import math
from pathlib import Path

import psutil
import pylhe
import pytest
import uproot
import yaml

from deckwright.collider import processes
from deckwright.collider.engines import compiling
from deckwright.study import environments, files
from deckwright.study.environments import Environment

pytestmark = [pytest.mark.engine, pytest.mark.xdist_group("compile")]

MUONS = "e+ e- > mu+ mu- at {} GeV, 100 events, seed 3"
SPLIT = {
    "domain": "collider",
    "processes": ["e+ e- > mu+ mu-", "e+ e- > b b~"],
    "beams": {"particles": ["e+", "e-"], "energies_gev": [100, 100]},
    "events": 101,
    "shard_events": 60,
    "seed": 3,
    "pythia": True,
    "delphes": "CMS",
    "stream": True,
    "analysis": {
        "cuts": [{"variable": "count", "objects": ["jet"], "min": 2}],
        "histograms": [{"variable": "pt", "objects": ["jet[1]"], "bins": 6, "low": 0, "high": 120}],
    },
}


def run(folder, text):
    (point,) = folder.deckwright("run", text, "--yes")["points"]
    return point


def test_the_cache_is_shared_survives_a_kill_and_changes_no_event(events, new_folder, tmp_path):
    Environment("madgraph").ensure()
    (tmp_path / "envs").symlink_to(environments.home() / "envs")
    first, second = (new_folder(DECKWRIGHT_HOME=str(tmp_path)) for _ in range(2))
    with first.start("deckwright", "run", MUONS.format(91), "--yes") as killed:
        next(line for line in killed.stderr if "compiling" in line)
        assert len(second.deckwright("cache", "--clear")["processes"]) == 1  # in the making, so it stays
        started = psutil.Process(killed.pid).children(recursive=True)
        killed.kill()
    psutil.wait_procs(started, timeout=20)

    other = f"{MUONS.format(200)}, Z mass 80 GeV, muon pT > 40 GeV"
    commands = [
        first.start("deckwright", "run", MUONS.format(91), "--yes"),
        second.start("deckwright", "run", other, "--yes"),
    ]
    said = "".join("".join(command.communicate()) for command in commands)
    assert ([command.returncode for command in commands], said.count("compiled the process")) == ([0, 0], 1)
    (entry,) = first.deckwright("cache")["processes"]
    assert (entry["processes"], entry["compiled"], entry["diagrams"]) == (["e+ e- > mu+ mu-"], True, 2)

    # A later study searches and compiles nothing, and sees nothing of the other mass and cut.
    cold, warm = run(first, MUONS.format(91)), run(second, MUONS.format(91))
    assert events(warm["directory"]) == events(cold["directory"])
    assert warm["cross_section_pb"] > 1000  # on the Z peak
    state = Path(warm["directory"]).parents[1] / ".state"
    assert not [*state.glob("diagrams.log"), *state.glob("compile-*.log")]

    assert first.deckwright("cache", "--clear")["removed"] == [entry]
    assert not list(tmp_path.glob("processes/*.tar"))
    # A job makes a missing or damaged archive anew by itself.
    (tmp_path / "processes" / f"{entry['key']}.tar").write_bytes(b"damaged" * 1000)
    Path(warm["directory"], "madgraph.json").unlink()
    assert events(run(second, MUONS.format(91))["directory"]) == events(cold["directory"])


def test_an_edit_to_a_shipped_model_is_another_process(tmp_path):
    (model := tmp_path / "models" / "sm").mkdir(parents=True)
    keys = set()
    for text in ("1", "2", "2"):
        (model / "couplings.py").write_text(text)
        keys.add(compiling.entry(processes.source({}), "import model sm", Environment("madgraph", tmp_path)))
    assert len(keys) == 2


@pytest.fixture(scope="module")
def split(new_folder):
    folder = new_folder()
    folder.write("split.yaml", yaml.safe_dump(SPLIT))
    (point,) = folder.deckwright("run", "--file", "split.yaml", "--name", "split", "--yes")["points"]
    return folder, point, sorted(Path(point["directory"]).glob("shards/*"))


def test_merging_gives_the_mean_cross_section_and_equal_weights(events, split):
    _, point, shards = split
    parts = [files.read_json(shard / "madgraph.json") for shard in shards]
    assert [part["events"] for part in parts] == [51, 50]
    assert parts[0]["cross_section_pb"] != parts[1]["cross_section_pb"]
    mean = sum(part["events"] * part["cross_section_pb"] for part in parts) / 101
    error = math.hypot(*(part["events"] * part["cross_section_error_pb"] for part in parts)) / 101
    assert (point["cross_section_pb"], point["cross_section_error_pb"]) == pytest.approx((mean, error))
    merged = pylhe.LHEFile.fromfile(f"{point['directory']}/events.lhe.gz")
    assert len(merged.init.procInfo) == merged.init.initInfo.numProcesses == 2
    (weight,) = {event.eventinfo.weight for event in merged.events}
    assert weight == pytest.approx(mean, rel=1e-4)
    particles = [event.split("\n", 2)[2] for event in events(point["directory"])]
    assert particles == [each.split("\n", 2)[2] for shard in shards for each in events(shard)]
    assert len(set(particles)) == 101


def test_the_tables_are_those_of_all_the_shards_events(split):
    _, point, shards = split
    jets = [
        event for shard in shards for event in uproot.open(shard / "delphes.root")["Delphes/Jet.PT"].array()
    ]
    leading = [max(event) for event in jets if len(event) >= 2]
    tables = files.read_json(Path(point["directory"], "analyse.json"))["tables"]
    assert [row["events"] for row in tables["cut_flow"]] == [101, len(leading)]
    counts = [sum(low <= pt < low + 20 for pt in leading) for low in range(0, 120, 20)]
    unit, (histogram,) = point["cross_section_pb"] / 101, tables["histograms"]
    assert sum(counts) > 10
    assert histogram["values"] == pytest.approx([unit * count for count in counts])
    assert histogram["errors"] == pytest.approx([unit * math.sqrt(count) for count in counts])


def test_a_stream_leaves_no_hepmc_and_gives_what_the_files_give(split, new_folder):
    source, point, shards = split
    branches = set(uproot.open(shards[0] / "delphes.root")["Delphes"].keys(recursive=False))
    assert {"Jet", "Muon", "MissingET"} <= branches
    assert not {"Particle", "Track", "Tower", "EFlowTrack"} & branches
    assert not list(source.path.rglob("*.hepmc"))
    receipts = [files.read_json(shard / "delphes.json") for shard in shards]
    assert len({each["seed"] for each in receipts} | {each["pythia"]["seed"] for each in receipts}) == 2

    folder = new_folder().copy_of(source)
    folder.write("split.yaml", yaml.safe_dump(SPLIT | {"stream": False}))
    (kept,) = folder.deckwright("run", "--file", "split.yaml", "--name", "split", "--yes")["points"]
    assert len(list(folder.path.rglob("events.hepmc"))) == 2
    for name in ("histograms.csv", "cut_flow.csv"):
        assert Path(kept["directory"], name).read_text() == Path(point["directory"], name).read_text()


def test_a_new_analysis_reruns_no_stream_and_one_of_generator_particles_gets_its_branch(split, new_folder):
    folder = new_folder().copy_of(split[0])
    spec = folder.path / "results/split/spec.yaml"
    spec.write_text(spec.read_text().replace("bins: 6", "bins: 12"))
    assert folder.snakemake("--config", "approve=yes")[1] == {
        "plan",
        "analyse",
        "verify",
        "summarise",
        "report",
    }
    spec.write_text(spec.read_text().replace("jet[1]", "pdg5"))
    assert {"madgraph", "delphes"} & folder.snakemake("--config", "approve=yes")[1] == {"delphes"}
    tables = files.read_json(folder.path / "results/split/runs/nominal/analyse.json")["tables"]
    assert tables["histograms"][0]["entries"] >= 2 * tables["cut_flow"][1]["events"] > 0


def test_new_events_leave_no_result_of_a_stage_that_was_dropped(split, new_folder):
    folder = new_folder().copy_of(split[0])
    bare = {key: SPLIT[key] for key in ("domain", "processes", "beams", "seed")}
    folder.write("split.yaml", yaml.safe_dump(bare | {"events": 20}))
    (point,) = folder.deckwright("run", "--file", "split.yaml", "--name", "split", "--yes")["points"]
    left = {path.name for path in Path(point["directory"]).iterdir()}
    assert left == {"events.lhe.gz", "madgraph.json", "madgraph.log", "verify.json"}
