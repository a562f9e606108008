"""The problems of catalog/transport/validation.yaml, on Geant4."""

import json
from typing import get_args

import pytest
from typer.testing import CliRunner

from deckwright.cli.commands import app
from deckwright.resources import ROOT
from deckwright.transport import validation
from deckwright.transport.spec import Quantity

PROBLEMS = {problem.name: problem for problem in validation.problems()}


def test_every_quantity_has_a_deck():
    assert {problem.name for problem in validation.problems("observables")} == set(get_args(Quantity))


@pytest.mark.engine
@pytest.mark.parametrize("name", [name for name in PROBLEMS if name != "protons"])
def test_geant4_gives_the_known_answer(bench, name):
    """That of the protons is checked in test_commands.py, which runs them anyway."""
    problem = PROBLEMS[name]
    results = bench.run(bench.ask(problem.request, problem.suffix))
    assert problem.fault(results) is None
    assert results["engine"].startswith("Geant4 ") and not results["lost_particles"]


@pytest.mark.slow
@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_it_is_ready_for_phits(bench, problem):
    plan = bench.ask(problem.request, problem.suffix, "phits")
    assert plan.status == "ready", plan.reasons or plan.questions


def test_the_page_shows_the_sentences_that_are_run():
    page = " ".join((ROOT / "docs/validation.md").read_text(encoding="utf-8").replace("\n>", "").split())
    assert all(
        problem.request.removesuffix(" Seed 1.") in page for problem in validation.problems("problems")
    )


def test_a_wrong_or_missing_figure_is_a_fault():
    protons = PROBLEMS["protons"]
    assert protons.fault({"distal_80_cm": 15.70}) is None
    assert "15.6, not 15.77" in protons.fault({"distal_80_cm": 15.60})
    assert protons.fault({"distal_80_cm": float("nan")}) and protons.fault({})


def doctor(*arguments):
    done = CliRunner().invoke(app, ["doctor", "--json", *arguments])
    return done.exit_code, json.loads(done.stdout)


def test_doctor_lists_both_engines_and_cannot_test_an_absent_one():
    states = {engine["name"]: engine["state"] for engine in doctor()[1]["engines"]}
    assert states["phits"].startswith("not installed") and "geant4" in states
    status, said = doctor("--deep", "--engine", "phits")
    assert status == 1 and "PHITS was not found" in json.dumps(said)


@pytest.mark.slow
def test_doctor_fails_a_stand_in_and_keeps_its_files(stand_in, monkeypatch, tmp_path):
    stand_in.install().will({}, says="I am only a stand-in")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(validation, "problems", lambda: [PROBLEMS["dose"]])
    status, said = doctor("--deep", "--engine", "phits")
    assert status == 1 and "I am only a stand-in" in said["tests"][0]["problem"]
    assert list(tmp_path.glob("deckwright-doctor-*/results/dose/runs/nominal/transport.log"))
