from pathlib import Path

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from deckwright.errors import UsageError

pytestmark = [pytest.mark.engine, pytest.mark.xdist_group("environment")]


@pytest.fixture(scope="module")
def environment(new_folder):
    (folder := new_folder()).write("config/config.yaml", "bench: {engine: geant4}")
    tasks = Path(__file__).parent / "tasks"
    return gymnasium.make("deckwright.bench.environment:Deckwright-v0", folder=folder.path, tasks=tasks)


@pytest.mark.filterwarnings("error::UserWarning:gymnasium")
def test_it_passes_gymnasiums_checker(environment):
    check_env(environment.unwrapped)


def test_the_reward_is_the_score(environment):
    def played(change):
        task, _ = environment.reset(options={"task": "edit/protons-1"})
        _, reward, ended, _, info = environment.step(change(task["deck"]))
        return reward, ended, info["solved"]

    assert played(lambda deck: deck.replace("e0 = 60", "e0 = 40")) == (1, True, True)
    assert played(str) == (pytest.approx(0.2 + 0.8 * 40 / 60, abs=0.02), True, False)
    assert played(lambda deck: "Lower the energy.") == (0, True, False)


def test_an_unknown_task_is_named(environment):
    with pytest.raises(UsageError, match="no task 'edit/pions'"):
        environment.reset(options={"task": "edit/pions"})
