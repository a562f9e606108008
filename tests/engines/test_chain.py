"""One study through every real engine, and what later commands do with it."""

import json
import shutil
import signal
from pathlib import Path

import psutil
import pytest

from deckwright.collider import verify
from deckwright.errors import EngineError
from deckwright.study import files

pytestmark = [pytest.mark.engine, pytest.mark.xdist_group("chain")]

REQUEST = (
    "Simulate top pairs at 13 TeV with 100 events, seed 11. Run Pythia8 and Delphes, "
    "plot the leading jet pT and the missing energy, and save it as tops."
)
RUN = "results/tops/runs/nominal"


@pytest.fixture(scope="module")
def finished(new_folder):
    folder = new_folder()
    return folder, folder.deckwright("run", REQUEST, "--yes")


@pytest.fixture
def copy(finished, new_folder):
    return new_folder().copy_of(finished[0])


def stamps(folder):
    return {
        path: path.stat().st_mtime_ns
        for path in (folder.path / "results/tops").rglob("[!.]*.*")
        if ".state" not in path.parts
    }


def test_the_result(events, finished):
    folder, result = finished
    (point,) = result["points"]
    assert (result["status"], point["events"], len(events(folder.path / RUN))) == ("done", 100, 100)
    assert point["cross_section_pb"] == pytest.approx(505, rel=0.03)
    page = Path(result["report"]).read_text()
    assert page.count('src="data:image/png') == 2
    assert "<mark>top pairs</mark>" in page
    assert "The ROOT file has 100 events" in page
    record = json.loads((folder.path / "results/tops/record.json").read_text())["points"]["nominal"]
    assert {record[stage]["seed"] for stage in ("madgraph", "pythia", "delphes")} == {result["spec"]["seed"]}


def test_the_same_command_again_runs_no_job(finished):
    folder, result = finished
    before = stamps(folder)
    assert folder.deckwright("run", REQUEST, "--yes") == result
    assert folder.snakemake()[1] == set()
    assert stamps(folder) == before


def test_the_same_spec_elsewhere_gives_the_same_events(events, finished, new_folder):
    first, second = finished[0], new_folder()
    second.deckwright("run", "--file", str(first.path / "results/tops/spec.yaml"), "--yes", "--cores", "1")
    assert events(second.path / RUN) == events(first.path / RUN)
    for name in ("events.hepmc", "histograms.csv"):
        assert files.sha256(second.path / RUN / name) == files.sha256(first.path / RUN / name)


def test_a_new_plot_reruns_only_the_analysis(copy):
    spec = copy.path / "results/tops/spec.yaml"
    spec.write_text(spec.read_text().replace("variable: met", "variable: ht"))
    log, rules = copy.snakemake()
    assert (rules, "awaits approval" in log) == ({"plan"}, True)
    assert copy.snakemake("--config", "approve=yes")[1] == {"analyse", "verify", "summarise", "report"}
    assert copy.snakemake("--config", "approve=yes")[1] == set()
    assert "met.png" not in [path.name for path in (copy.path / "results/tops/plots").iterdir()]


def test_edits_count_in_a_folder_without_snakemakes_records(copy):
    spec = copy.path / "results/tops/spec.yaml"
    spec.write_text(spec.read_text().replace("variable: met", "variable: ht"))
    for expected, options in (
        ({"plan"}, []),
        ({"analyse", "verify", "summarise", "report"}, ["approve=yes"]),
    ):
        shutil.rmtree(copy.path / ".snakemake")
        assert copy.snakemake("--config", "study=tops", *options)[1] == expected
        assert (copy.path / "results/tops/report.html").exists() == bool(options)


def test_one_stage_can_be_forced_or_asked_for(copy):
    assert copy.snakemake("--forcerun", "delphes")[1] == {
        "delphes",
        "analyse",
        "verify",
        "summarise",
        "report",
    }
    (copy.path / RUN / "events.hepmc").unlink()
    assert copy.snakemake(f"{RUN}/events.hepmc")[1] == {"pythia"}


def test_a_deck_changed_after_approval_is_refused(copy):
    deck = copy.path / "results/tops/decks/nominal/pythia.cmnd"
    deck.write_text(changed := deck.read_text() + "HadronLevel:all = off\n")
    assert copy.deckwright("run", REQUEST, "--yes", status=4)["reasons"][0]["code"] == "deck_changed"
    assert deck.read_text() == changed


def test_a_failure_names_its_stage_and_quotes_the_engine(copy):
    copy.write("bad.tcl", "set ExecutionPath { NoSuchModule }\n")
    result = copy.deckwright("run", f"{REQUEST} Delphes card bad.tcl", "--yes", status=1)
    (reason,) = result["reasons"]
    assert (reason["code"], result["report"]) == ("delphes_failed", None)
    assert "NoSuchModule" in reason["text"]
    assert not (copy.path / "results/tops/report.html").exists()
    assert copy.deckwright("run", REQUEST, "--yes")["status"] == "done"


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_cancelled_run_leaves_no_engine_and_carries_on(copy, how):
    (copy.path / RUN / "pythia.json").unlink()
    with copy.start("deckwright", "run", "--name", "tops") as command:
        next(line for line in command.stderr if "showered" in line)
        started = psutil.Process(command.pid).children(recursive=True)
        command.send_signal(how)
    assert all(left.status() == psutil.STATUS_ZOMBIE for left in psutil.wait_procs(started, timeout=20)[1])
    assert copy.deckwright("run", "--name", "tops")["status"] == "done"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"nevents": 101}, "100 events, not 101"),
        ({"iseed": 1}, "iseed"),
        ({"ebeam2": 7000.0}, "ebeam2"),
        ({"ptl": 30.0}, "ptl"),
        ({"beams": [2212, -2212]}, "beams"),
        ({"parameters": {"MT": ["mass", [6], 175.0]}}, "MT = 173"),
    ],
)
def test_events_that_answer_another_question_fail_verification(finished, change, words):
    expected = files.read_json(finished[0].path / "results/tops/decks/nominal/expected.json")
    (expected if change.keys() <= expected.keys() else expected["run_card"]).update(change)
    with pytest.raises(EngineError, match=words):
        verify.check_lhe(finished[0].path / RUN / "events.lhe.gz", expected)


@pytest.mark.parametrize(
    ("name", "check", "wanted"),
    [
        ("events.lhe.gz", verify.check_lhe, {}),
        ("events.hepmc", verify.check_hepmc, 100),
        ("delphes.root", verify.check_root, 100),
    ],
)
def test_a_truncated_file_fails_verification(finished, tmp_path, name, check, wanted):
    whole = (finished[0].path / RUN / name).read_bytes()
    (tmp_path / name).write_bytes(whole[: len(whole) // 2])
    with pytest.raises(EngineError, match="disk space"):
        check(tmp_path / name, wanted)


def test_missing_events_fail_verification(finished):
    for check, name in ((verify.check_hepmc, "events.hepmc"), (verify.check_root, "delphes.root")):
        with pytest.raises(EngineError, match="has 100 events"):
            check(finished[0].path / RUN / name, 110)


def test_the_users_words_stay_text_in_the_report(copy):
    markup = "<script>alert(1)</script>"
    copy.deckwright("plan", f"{REQUEST} {markup}", status=3)
    copy.deckwright("answer", "tops", f'ignore "{markup}"')
    page = Path(copy.deckwright("run", "--name", "tops")["report"]).read_text()
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
