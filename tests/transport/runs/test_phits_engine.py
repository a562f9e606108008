"""The PHITS engine, against a stand-in that replays files. No test here runs PHITS itself."""

import pytest

from deckwright.errors import EngineError
from deckwright.phits import Edit, read_deck
from deckwright.study import status, summary
from deckwright.study.config import Config, Engines
from deckwright.transport.engines import survey
from deckwright.transport.engines.installation import below_root, find

EXECUTABLES = [f"bin/phits335_lin{kind}.exe" for kind in ("", "_omp", "_mpi", "_dbg")]


def flags(results):
    return [flag["code"] for flag in results["flags"]]


def test_it_is_found_through_config_then_phitspath_then_path(stand_in, monkeypatch, tmp_path):
    assert find(Config()) is None
    root = stand_in.install(*EXECUTABLES, "bin/phitspad.sh", "other/phits.sh").root
    assert find(Config()).program == root / "bin/phits335_lin_omp.exe"
    stand_in.install()
    assert survey(Config())[0][:4] == ("phits", "ready", "3.35", str(root / "bin/phits.sh"))
    assert find(Config(engines=Engines(phits=root / EXECUTABLES[0]))).program == root / EXECUTABLES[0]
    assert survey(Config(engines=Engines(phits=tmp_path / "mistyped")))[0].broken
    monkeypatch.setenv("PATH", str(root / "other"))
    assert find(Config()).program == root / "bin/phits.sh"
    monkeypatch.setenv("PHITSPATH", str(root / "bin"))  # as the manual sets it for macOS
    assert find(Config()).root == root
    monkeypatch.delenv("PHITSPATH")
    assert find(Config()).program == root / "other/phits.sh"


def test_the_launcher_gets_the_deck_with_the_threads_of_the_rule(bench, stand_in, deck, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "3")
    stand_in.install().will()
    bench.write("stale.out", "")
    bench.run(bench.plan(("\ufeff$MPI=64\nfile = other.inp\n" + deck).replace("\n", "\r\n")))
    assert stand_in.call["arguments"] == ["study.inp"]
    assert stand_in.call["deck"] == "$OMP=3\n$\n" + deck
    assert stand_in.call["files"] == ["engine.json", "study.inp"]
    bench.run(bench.plan(deck))
    assert stand_in.call["deck"] == "$OMP=3\n" + deck


def test_a_bare_executable_is_told_the_name_of_the_deck(bench, stand_in, deck, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "2")
    stand_in.install(*EXECUTABLES).will()
    bench.write("water.txt", " mat[1] H 2 O 1\n")
    results = bench.run(bench.plan(deck.replace(" mat[1] H 2 O 1", "infl:{water.txt}")))
    call = stand_in.call
    assert (call["arguments"], call["stdin"], call["threads"]) == ([], "file = study.inp\n", "2")
    assert "water.txt" in call["files"] and call["phitspath"] == str(stand_in.root)
    assert (results["engine"], results["histories"], results["seed"]) == ("PHITS 3.350", 200, "7")


@pytest.mark.parametrize(
    ("written", "below"),
    [
        ("c:/phits", ""),
        (r"D:\PHITS\phits324\data\xsdir.jnd", "data/xsdir.jnd"),
        ("/Users/kim/phits/XS/egs", "XS/egs"),
        ("../../dchain-sp/data", "dchain-sp/data"),
        ("c:/phits/../secret", None),
        ("d:/libraries/xsdir", None),
    ],
)
def test_what_lies_below_an_install_folder(written, below):
    assert below_root(written) == below


def test_install_paths_are_mapped_in_the_copy_that_runs(bench, stand_in, deck):
    stand_in.install().will()
    theirs = " file(1) = e:/codes/mc\n file(7) = e:\\codes\\mc\\lib\\xsdir\n file(27) = c:/phits/XS/yield/"
    plan = bench.plan(deck.replace(" rseed = 7", theirs))
    bench.run(plan)
    root = stand_in.root
    assert f"= {root}\n file(7) = {root}/lib/xsdir\n file(27) = {root}/XS/yield/\n" in stand_in.call["deck"]
    assert theirs in (bench.study.decks / "nominal/study.inp").read_text()
    assert sum(str(root) in note for note in plan.findings) == 3
    assert (
        bench.plan(deck.replace("rseed = 7", "file(7) = d:/libraries/xsdir")).reasons[0].code
        == "foreign-path"
    )
    assert not bench.plan(deck.replace("rseed = 7", f"file(7) = {root}/data/mine")).findings


def test_without_phits_a_study_is_planned_but_never_moved_to_geant4(bench):
    plan = bench.plan()
    assert any("PHITS was not found" in note for note in plan.findings)
    with pytest.raises(EngineError, match=r"PHITS was not found.*--engine geant4"):
        bench.run(plan)
    assert bench.outputs == {"failure.json"}


def test_a_result_outlives_the_installation_that_made_it(bench, stand_in, deck, monkeypatch):
    stand_in.install().will()
    results = bench.run(bench.plan())
    monkeypatch.delenv("PHITSPATH")
    assert status.results(bench.study, bench.replan("phits").points[0]) == results
    with pytest.raises(EngineError, match="PHITS was not found"):
        bench.run(bench.plan(deck.replace("e0 = 100", "e0 = 90")))
    assert "dose.out" in bench.outputs


def test_another_executable_means_another_run(bench, stand_in):
    stand_in.install("bin/phits.sh", "bin/phits334_lin.exe")
    before = bench.plan().points[0]
    stand_in.install("bin/phits335_lin.exe")
    after = bench.replan("phits").points[0]
    assert before.files == after.files and before.stages["transport"] != after.stages["transport"]


FAILURES = {
    "no summary": (lambda s: {}, "forrtl: severe"),
    "empty summary": (lambda s: {"phits.out": ""}, "no usable phits.out"),
    "error": (lambda s: {"phits.out": s.summary(0, last=" *** ERROR : undefined material")}, "undefined mat"),
    "killed": (lambda s: {"phits.out": s.summary(1, last=""), "dose.out": s.tally([1] * 50)}, "after 1 of 2"),
    "too many lost": (lambda s: {"phits.out": s.summary(lost=11)}, "lost 11 particles"),
    "no tally": (lambda s: {"phits.out": s.summary()}, "without writing dose.out"),
}


@pytest.mark.parametrize(("outputs", "said"), FAILURES.values(), ids=FAILURES)
def test_a_failure_with_exit_status_0_is_a_failure(bench, stand_in, outputs, said):
    stand_in.install().will(outputs(stand_in), says="forrtl: severe (29): file not found")
    with pytest.raises(EngineError, match=said):
        bench.run(bench.plan())
    assert bench.outputs - {"phits.out"} == {"failure.json", "transport.log"}


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda text: text[: len(text) // 2], "truncated"),
        (lambda text: text.replace("resc3 = 200", "resc3 = 900"), "history count of dose.out is 900"),
        (lambda text: text.replace("T-Deposit", "T-Track"), "is T-Track, not T-Deposit"),
    ],
)
def test_a_tally_that_is_not_this_runs_fails_verification(bench, stand_in, spoil, said):
    stand_in.install().will({"phits.out": stand_in.summary(), "dose.out": spoil(stand_in.tally([1] * 50))})
    with pytest.raises(EngineError, match=said):
        bench.run(bench.plan())


def test_a_good_run_with_exit_status_1_is_good_and_replaces_the_last(bench, stand_in, deck):
    stand_in.install().will()
    bench.run(bench.plan())
    moved = deck.replace("dose.out", "out/new.out")
    stand_in.will(
        {"phits.out": stand_in.summary(), "out/new.out": stand_in.tally([1] * 50, deck=moved)}, status=1
    )
    results = bench.run(bench.plan(moved))
    assert results["tallies"] == ["out/new.out"] and not results["flags"]
    assert "dose.out" not in bench.outputs


def test_a_clean_early_stop_and_lost_particles_are_flagged(bench, stand_in):
    outputs = {"phits.out": stand_in.summary(1, lost=3), "dose.out": stand_in.tally([1] * 50, histories=100)}
    stand_in.install().will(outputs)
    results = bench.run(bench.plan())
    assert flags(results) == ["lost_particles", "stopped_early"] and results["histories"] == 100


def test_a_real_run_in_which_phits_changed_the_unit(bench, stand_in, phits_files):
    folder = phits_files / "Lindt8+PHITS-Tools/example"
    stand_in.install().will({path.name: path for path in folder.glob("*.out")})
    results = bench.run(bench.plan(folder / "example_tproduct.inp"))
    assert (results["histories"], results["tallies"]) == (10_000, ["product.out"])
    assert results["seed"].startswith("0100001010011")
    assert "unit = 1 instead of 3" in results["flags"][0]["text"]
    assert {"product_dmp.out", "batch.out", "phits.out"} < bench.outputs


def replay_linac(bench, stand_in, folder):
    """The published decks lack their include of library paths, and some of their tally files."""
    for spectrum in folder.glob("*Iris*.out"):
        bench.write(spectrum.name, spectrum.read_bytes())
    bench.write("libpath.inp", " file(21) = c:/phits/dchain-sp/data\n")
    outputs = {path.name: path for path in folder.glob("*.out") if "Iris" not in path.name}
    deck = read_deck(folder / "water.inp")
    unpublished = [
        tally.settings.section.header for tally in deck.tallies if tally.files[0].text not in outputs
    ]
    stand_in.install().will(outputs)
    edits = (Edit.replace(header, f"{header.text} off") for header in unpublished)
    return bench.run(bench.plan(deck.edited(*edits).to_bytes()))


@pytest.mark.slow
def test_a_real_run_from_a_windows_computer(bench, stand_in, phits_files):
    results = replay_linac(
        bench, stand_in, phits_files / "inata169+phits-linac-validation/data/phits_output/I150"
    )
    assert len(results["tallies"]) == 7 and results["histories"] == 50_000_000
    assert "c:/phits/data/xsdir.jnd #" not in stand_in.call["deck"]
    assert "cross_eng_Iris15.out" in stand_in.call["files"]
    summary.summarise(bench.study, bench.config)
    assert len(list(bench.study.plots.iterdir())) == 8


def test_a_real_run_that_stopped_after_9_of_15_batches(bench, stand_in, phits_files):
    folder = phits_files / "inata169+phits-linac-validation/data/phits_output/I600"
    results = replay_linac(bench, stand_in, folder)
    assert results["histories"] == 45_000_000 and "stopped_early" in flags(results)
