"""Each method's job, with a stand-in for a model's logic and a script for an agent."""

import sys
from pathlib import Path

import pytest

from deckwright.bench import jobs, methods, tasks
from deckwright.bench.grid import Grid
from deckwright.errors import RefusedError, UsageError
from deckwright.study import files
from deckwright.study.config import Config

TASKS = Path(__file__).parent / "tasks"
EDIT, REPAIR, REPRODUCE = tasks.load(TASKS)
REQUEST = "requests/tuning-collider-2"  # top pairs at 8 TeV


@pytest.fixture
def answers(tmp_path):
    def of(task, method, profile=None, config=None, **settings):
        bench = {"tasks": TASKS, "engine": "geant4", "tracks": [task.split("/")[0]], "only": [task]}
        bench |= {"methods": [method], "models": ["mine" if profile else "none"], **settings}
        profiles = {"mine": profile} if profile else {}
        grid = Grid(tmp_path, Config(bench=bench, llm_profiles=profiles, **config or {}))
        for cell in grid.cells:
            jobs.answer(grid, str(cell))
        return files.read_json(grid.answers[-1])

    return of


@pytest.fixture
def agent(answers):
    def of(script, **settings):
        return answers(EDIT.id, "agent", agents={"script": [sys.executable, "-c", script]}, **settings)

    return of


def sent(model):
    return "\n".join(message["content"] for call in model.calls for message in call["messages"])


@pytest.mark.slow
@pytest.mark.parametrize("task", [EDIT, REPAIR, REPRODUCE], ids=lambda task: task.track)
def test_one_call_gives_the_deck_and_the_model_sees_only_what_is_given(answers, stand_in_model, task):
    profile = stand_in_model.says(f"Here it is:\n```\n{task.reference}```", prices={"reply": 1e6})
    made = answers(task.id, "alone", profile)
    assert (made["status"], made["deck"], made["first"]) == ("answered", task.reference, None)
    assert made["spent"]["calls"] == 1 and made["spent"]["cost"] == made["spent"]["reply_tokens"] > 0
    bare = sent(stand_in_model)
    assert task.given().text.strip() in bare and task.reference.strip() not in bare
    assert "Reference:" not in bare and "Lengths are in cm" not in bare
    stand_in_model.calls.clear()
    answers(task.id, "catalog", profile)
    assert "Reference:" in sent(stand_in_model) and "Lengths are in cm" in sent(stand_in_model)


def test_the_manual_reaches_every_method_but_the_model_alone(answers, stand_in_model, tmp_path):
    from matplotlib.figure import Figure

    (page := Figure()).text(0, 0.5, "The beam energy is the keyword e0.")
    page.savefig(manual := tmp_path / "manual.pdf")
    for method in ("alone", "manual", "catalog"):
        answers(EDIT.id, method, stand_in_model.says(EDIT.reference), {"manual": manual})
        assert ("is the keyword e0" in sent(stand_in_model)) == (method != "alone")
        assert ("Lengths are in cm" in sent(stand_in_model)) == (method == "catalog")


@pytest.mark.parametrize("task", [EDIT, REPRODUCE], ids=lambda task: task.track)
@pytest.mark.parametrize(
    ("reply", "status"), [("I cannot.", "no_deck"), ((503, {}), "unreachable"), ((401, {}), "unreachable")]
)
def test_no_deck_is_told_from_no_reply(answers, stand_in_model, task, reply, status):
    made = answers(task.id, "alone", stand_in_model.says(reply))
    assert (made["status"], made["deck"], len(stand_in_model.calls)) == (status, None, 1)


@pytest.mark.engine
def test_the_loop_mends_a_first_deck_and_keeps_both(answers, stand_in_model):
    faulty = EDIT.reference.replace("proj =", "porj =")
    made = answers(EDIT.id, "loop", stand_in_model.says(faulty), {"trial": {"histories": 100}})
    assert (made["first"], made["deck"]) == (faulty, EDIT.reference)


def test_what_the_reader_stops_still_reaches_the_model_alone(stand_in_model):
    scan = REPRODUCE.given().model_copy(update={"text": "Protons of 40, 50 and 60 MeV on water: depth dose."})
    means = methods.Means(Config(), "geant4", stand_in_model.says(REPRODUCE.reference))
    assert methods.by_model("alone", scan, means).deck == REPRODUCE.reference
    with pytest.raises(RefusedError):
        methods.by_model("loop", scan, means)


def test_a_repeat_does_not_replay_the_first(answers, stand_in_model, tmp_path):
    profile = stand_in_model.says(EDIT.reference, "No.", replies=tmp_path / "replies")
    assert answers(EDIT.id, "alone", profile, repeats=2)["status"] == "no_deck"


def test_the_typed_pipeline_needs_no_model(answers):
    assert answers(EDIT.id, "typed")["deck"] == EDIT.reference
    assert "proton" in answers(REPRODUCE.id, "typed")["deck"]


def test_a_question_is_a_result_and_a_model_may_get_past_it(stand_in_model):
    given = EDIT.given().model_copy(update={"text": "Frobnicate the beam."})
    asked = methods.typed(given, methods.Means(Config(), "geant4", None))
    assert (asked.status, asked.deck) == ("asked", None) and "Frobnicate" in asked.details[0]
    helped = methods.typed(given, methods.Means(Config(), "geant4", stand_in_model.says((503, {}))))
    assert helped.status == "unreachable"


def test_a_crash_is_a_result(answers, monkeypatch):
    monkeypatch.setattr(methods.edit, "edit", lambda *_: 1 / 0)
    made = answers(EDIT.id, "typed")
    assert made["status"] == "no_deck" and "ZeroDivisionError" in made["details"][0]


@pytest.mark.slow
def test_a_request_is_judged_under_each_condition(answers, stand_in_model):
    script = "generate p p > t t~\noutput\nlaunch\nset ebeam1 {0}\nset ebeam2 {0}\n".format
    assert answers(REQUEST, "native", stand_in_model.says(script(4000)))["verdict"] == "right"
    assert answers(REQUEST, "native", stand_in_model.says(script(8000)))["verdict"] == "wrong"
    assert answers(REQUEST, "native", stand_in_model.says((503, {})))["status"] == "unreachable"
    for method in ("unchecked", "typed"):
        assert answers(REQUEST, method, stand_in_model.says("{}"))["verdict"] == "right"


def test_an_agent_finds_the_task_alone_in_its_folder(agent):
    made = agent("""
import os, sys
assert sorted(name for name in os.listdir() if name[0] != ".") == ["input.inp", "task.txt"]
assert "to 40 MeV" in sys.stdin.read()
print(os.environ["HOME"])
open("answer.inp", "w").write(open("input.inp").read().replace("e0 = 60", "e0 = 40"))
open("usage.json", "w").write('{"prompt_tokens": 12, "cost": 0.5}')
""")
    assert made["deck"] == EDIT.reference and str(Path.home()) in made["details"][0]
    assert (made["spent"]["prompt_tokens"], made["spent"]["cost"]) == (12, 0.5)


@pytest.mark.parametrize(
    ("script", "seconds", "status", "said"),
    [
        ("raise SystemExit('gave up')", 60, "no_deck", "status 1. gave up"),
        ("raise SystemExit(75)", 60, "unreachable", "status 75"),
        ("import time; time.sleep(60)", 0.1, "no_deck", "bench.agent_seconds"),
        ("open('usage.json', 'w').write('many')", 60, "no_deck", "usage.json is left out"),
    ],
)
def test_an_agent_that_fails_is_a_result(agent, script, seconds, status, said):
    made = agent(script, agent_seconds=seconds)
    assert made["status"] == status and said in " ".join(made["details"])


def test_an_absent_agent_is_an_error(answers):
    with pytest.raises(UsageError, match="no program bin/absent"):
        answers(EDIT.id, "agent", agents={"mine": ["bin/absent"]})
