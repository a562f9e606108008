"""A small grid on Geant4, through the command and through plain Snakemake."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from deckwright.bench import results, tasks, validity
from deckwright.bench.runs import Runs, failure
from deckwright.study.config import Config

pytestmark = [pytest.mark.engine, pytest.mark.xdist_group("bench")]

TASKS = Path(__file__).parent / "tasks"
EDIT, REPAIR, REPRODUCE = tasks.load(TASKS)
COPYING_AGENT = [sys.executable, "-c", "import shutil; shutil.copy('input.inp', 'answer.inp')"]


@pytest.fixture(scope="module")
def folder(new_folder):
    return new_folder()


@pytest.fixture
def runs(folder):
    return Runs(folder.path / "bench" / ".runs", Config(bench={"engine": "geant4"}))


def simulations(folder):
    return {path: path.stat().st_mtime_ns for path in folder.path.glob("bench/.runs/*/transport.log")}


def test_a_small_grid_runs_retries_and_rescores(folder, stand_in_model):
    def configure(**more):
        bench = {"tasks": str(TASKS), "engine": "geant4", "agents": {"copier": COPYING_AGENT}}
        bench |= {"methods": ["typed", "alone", "agent"], "models": ["mine"]}
        config = {"bench": bench, "llm_profiles": {"mine": profile.model_dump(mode="json")}, **more}
        folder.write("config/config.yaml", json.dumps(config))

    def stored():
        return {(r.track, r.method): r for r in results.load(folder.path / "bench/grid/results.jsonl")}

    def all_but_reproduce(body):
        return EDIT.reference if "Deck:" in body["messages"][-1]["content"] else (503, {})

    profile = stand_in_model.says(all_but_reproduce)
    configure()
    said = folder.deckwright("bench")
    found = stored()
    assert Path(said["report"]).is_file() and sum(row["unreachable"] for row in said["rows"]) == 1
    assert all(found[track, "typed"].solved for track in ("edit", "reproduce"))
    assert found["edit", "alone"].score.cms == 1
    assert (found["repair", "alone"].score.ex, found["repair", "alone"].solved) == (1, False)
    assert (found["reproduce", "alone"].status, found["reproduce", "alone"].score) == ("unreachable", None)
    assert [found[track, "agent"].score.ex for track in ("edit", "repair", "reproduce")] == [1, 0, 0]
    assert found["reproduce", "agent"].status == "no_deck"
    # Two references and the typed pipeline's own deck. All other decks are one of those, or cannot run.
    assert len(before := simulations(folder)) == 3

    stand_in_model.says(REPRODUCE.reference)
    folder.deckwright("bench")
    assert len(stand_in_model.calls) == 1 and stored()["reproduce", "alone"].solved

    configure(score={"solved": 0.5})
    _, rules = folder.snakemake("bench")
    assert rules == {"bench_score", "bench_report", "bench"}
    assert stored()["edit", "agent"].solved and not found["edit", "agent"].solved
    assert simulations(folder) == before and len(stand_in_model.calls) == 1


def test_the_command_finds_a_task_that_is_solved_unedited(folder):
    folder.write("config/config.yaml", "")
    idle = '      - {category: source, instruction: Use 60.0 MeV., replace: {"e0 = 60": "e0 = 60"}}\n'
    folder.write(
        "own/mine.yaml", (TASKS / "small.yaml").read_text().replace("    edit:\n", f"    edit:\n{idle}")
    )
    chosen = ["--tasks", "own", "--engine", "geant4", "--only", "protons-1", "--only", "repair/*"]
    said = folder.deckwright("bench", "--check", "--name", "own", *chosen, status=1)
    edit, repair, reproduce = said["tasks"]
    assert len(edit["faults"]) == 1 and "With no edit, CMS is 1.000" in edit["faults"][0]
    assert not repair["faults"] and set(repair["cms"]) == {"seed", "unit", "unrepaired"}
    assert not reproduce["faults"] and reproduce["cms"]["unit"] < 0.95 <= reproduce["cms"]["seed"] < 1


def test_a_slow_noisy_or_faulty_reference_is_invalid(runs):
    noisy = REPRODUCE.reference.replace("maxcas = 50\nmaxbch = 4", "maxcas = 2\nmaxbch = 1")
    noisy = noisy.replace("e0 = 60", "e-type = 2\neg0 = 20\neg1 = 60\neg2 = 1\neg3 = 70")
    task = replace(REPRODUCE, reference=noisy)
    hasty = Runs(runs.folder, Config(bench={"engine": "geant4", "run_seconds": 0.001}))
    assert "Raise bench.run_seconds" in validity.of(task, hasty).faults[0]
    assert "With another seed" in validity.of(task, runs).faults[0]
    faulty = replace(REPRODUCE, reference=REPAIR.given().deck)
    assert "The reference of reproduce/protons-1 does not run" in validity.of(faulty, runs).faults[0]


def test_a_candidate_runs_the_histories_of_its_reference(runs):
    vast = REPRODUCE.reference.replace("maxcas = 50", "maxcas = 50000000")
    assert runs.candidate(vast, REPRODUCE) == runs.reference(REPRODUCE)


def test_a_candidate_cannot_read_the_reference(runs):
    stolen = f"infl: {{{runs.reference(REPRODUCE) / tasks.DECK}}}\n"
    assert runs.score(stolen, REPRODUCE).ex == 0
    assert "outside" in failure(runs.candidate(stolen, REPRODUCE))


def test_a_grid_that_snakemake_ends_early_is_not_done(folder):
    chosen = ["--name", "early", "--tasks", str(TASKS), "--engine", "geant4"]
    assert folder.deckwright("bench", *chosen, "--", "--until", "bench_install")["status"] == "ready"
