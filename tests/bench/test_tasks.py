"""Task files, and the cells that a grid makes of them."""

import codecs
from collections import Counter
from pathlib import Path

import pytest

from deckwright.bench import tasks
from deckwright.bench.grid import Cell, Grid
from deckwright.errors import UsageError
from deckwright.study.config import Config

SMALL = (Path(__file__).parent / "tasks" / "small.yaml").read_text()


def load(folder, text=SMALL):
    (folder / "own.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return {task.id: task for task in tasks.load(folder)}


def grid(folder, text=SMALL, config=None, **settings):
    load(folder, text)
    return Grid(folder, Config(**config or {}, bench={"tasks": ".", "engine": "geant4", **settings}))


def test_a_problem_gives_tasks_on_each_track(tmp_path):
    edit, repair, reproduce = load(tmp_path).values()
    assert (edit.id, repair.id, reproduce.id) == (
        "edit/protons-1",
        "repair/protons-tallies-1",
        "reproduce/protons-1",
    )
    assert edit.given().deck == reproduce.reference == repair.reference
    assert edit.reference == reproduce.reference.replace("e0 = 60", "e0 = 40")
    assert reproduce.given().deck is None


def test_a_seed_decides_the_fault_and_each_has_a_message(tmp_path):
    found = load(tmp_path, SMALL.replace("tallies: [1]", f"tallies: {list(range(12))}"))
    repairs = [task for task in found.values() if task.track == "repair"]
    assert len({task.given().deck for task in repairs}) > 6
    for task in repairs:
        assert (given := task.given()) == task.given()
        assert "Error" in given.text and given.deck != task.reference


def test_one_replacement_does_not_see_the_text_of_another(tmp_path):
    swapped = SMALL.replace('{"e0 = 60": "e0 = 40"}', '{"z0 = -1": "z1 = -1 $ a", "z1 = -1": "z0 = -1"}')
    assert "z1 = -1 $ a\nz0 = -1\n" in load(tmp_path, swapped)["edit/protons-1"].reference


def test_a_file_saved_on_windows_gives_the_same_tasks(tmp_path):
    assert load(tmp_path) == load(tmp_path, codecs.BOM_UTF8 + SMALL.replace("\n", "\r\n").encode())


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"e0 = 60":', '"e0 = 61":', "'e0 = 61' stands 0 times in protons"),
        ('"e0 = 60":', '"= -1":', "stands 2 times"),
        ('"e0 = 60":', '"60\\nz0": "", "e0 = 60":', "overlap"),
        ("instruction:", "instructions:", "Did you mean 'instruction'"),
        ("name: protons", "name: ../protons", "problems.0.name"),
        ("tallies: [1]", "tallies: [1, 1]", "two tasks named repair/protons-tallies-1"),
        ("format: 1", "format: 2", "format"),
        ("field: medical", "field: [", "not valid YAML"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, old, new, said):
    with pytest.raises(UsageError, match=said):
        load(tmp_path, SMALL.replace(old, new))


def test_the_shipped_tasks_have_the_proportions_of_the_paper():
    shipped = tasks.load()
    least = Counter({("edit", "source"): 16, ("edit", "material"): 20, ("edit", "geometry"): 5})
    least += {("edit", "tally"): 1, ("edit", "composite"): 23, ("reproduce", ""): 86}
    least += {("repair", "sections"): 25, ("repair", "source"): 32, ("repair", "material"): 18}
    least += {("repair", "geometry"): 21, ("repair", "tallies"): 35}
    counts = Counter((task.track, task.category) for task in shipped)
    assert not least - counts
    assert len({task.problem for task in shipped}) >= 40
    assert 4 * sum(task.beyond_spec for task in shipped) >= counts["reproduce", ""]
    assert all(task.given().text for task in shipped)


def test_each_method_gets_its_own_tracks_and_models(tmp_path):
    cells = grid(
        tmp_path,
        tracks=["edit", "requests"],
        only=["edit/*", "tuning-collider-1"],
        methods=["typed", "alone", "agent", "native"],
        models=["none", "small"],
        agents={"mine": ["true"]},
        repeats=2,
    ).cells
    assert Counter((cell.track, cell.method, cell.model) for cell in cells) == dict.fromkeys(
        [
            *((track, "typed", model) for track in ("edit", "requests") for model in ("none", "small")),
            ("edit", "alone", "small"),
            ("edit", "agent", "mine"),
            ("requests", "native", "small"),
        ],
        2,
    )
    assert [Cell.named(str(cell)) for cell in cells] == cells


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"only": ["neutrons*"]}, "No task .* matches neutrons"),
        ({"tasks": "absent"}, "no task file"),
        ({"methods": ["loop"]}, "needs a model"),
        ({"models": ["tiny"]}, "no language-model profile 'tiny'"),
        ({"methods": ["manual"], "models": ["small"]}, "needs the PHITS manual"),
        ({"methods": ["agent"]}, "needs a command"),
        ({"methods": ["native"], "models": ["small"]}, "Add the track requests"),
        ({"tracks": ["requests"], "requests": "own.yaml"}, "labelled requests"),
    ],
)
def test_a_grid_that_cannot_run_says_why(tmp_path, settings, said):
    with pytest.raises(UsageError, match=said):
        _ = grid(tmp_path, **settings).cells


def test_an_answer_is_asked_again_only_if_what_the_method_got_changed(tmp_path):
    def answers(text=SMALL, **config):
        return set(grid(tmp_path, text, config, methods=["alone"], models=["small"]).answers)

    kept = answers()
    assert answers(score={"solved": 0.9}, llm_profiles={"small": {"timeout_seconds": 5}}) == kept
    assert answers(SMALL.replace('"e0 = 40"', '"e0 = 40.0"')) == kept
    assert len(answers(SMALL.replace("to 40 MeV", "to 0.04 GeV")) - kept) == 1
    assert not answers(llm_profiles={"small": {"temperature": 1}}) & kept
