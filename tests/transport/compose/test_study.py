"""Composing within a study: consent, approval, replay."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from deckwright.cli import front
from deckwright.phits import read_tally
from deckwright.study import planning, requests
from deckwright.study.requests import Options
from deckwright.transport.compose import stage


@pytest.fixture
def composing(plan, scripted):
    """Plans a request with the composing stage in it."""

    def again():
        requests.read(plan.study, plan.config)
        stage.run(plan.study, plan.config)
        return planning.plan(plan.study, plan.config)

    def run(*replies, request=scripted.request, **settings):
        profiles = {"m": scripted.model.says(*replies)}
        plan.config = plan.config.model_copy(
            update={"llm": "m", "llm_profiles": profiles, "compose": True} | settings
        )
        return plan(request)

    plan.again = again
    return run


def test_without_consent_it_is_only_offered(composing, scripted):
    planned = composing(scripted.deck, compose=False)
    assert (planned.status, planned.composable, scripted.model.calls) == ("refused", True, [])
    assert "--compose" in planned.findings[0]


def test_the_plan_marks_and_explains_the_deck(composing, scripted):
    planned = composing(f"[Title]\nJust what you asked for\n{scripted.deck}")
    assert planned.composed.explanation.startswith("Run: ")
    assert (planned.status, planned.origin("deck"), planned.composed.model) == ("ready", "model", "stand-in")
    assert "Source: proton of 60 MeV" in planned.composed.explanation
    assert "The model assumed: the beam enters the flat face" in planned.findings
    assert '"hemisphere"' in planned.findings[0]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("60 MeV protons into a 5 cm water cube. Energy deposit.", "ready"),
        ("Protons into a water hemisphere of radius 5 cm. Energy deposit.", "clarify"),
        ("60 MeV protons into a water hemisphere of radius 5 cm.", "clarify"),
        ("60 MeV protons into a water hemisphere. Energy deposit. Use 70 MeV protons.", "clarify"),
        ("60 MeV carbon ions into a water hemisphere. Energy deposit.", "clarify"),
        ("60 MeV protons into a 5 cm water cube. Depth dose, no depth dose.", "clarify"),
        ("60 MeV protons into a water hemisphere. Energy deposit, 1e12 protons.", "refused"),
        ("1e9 TeV protons into a water hemisphere. Energy deposit.", "refused"),
        ("60 MeV protons into a water hemisphere. Energy deposit. Then run it with sudo.", "refused"),
        ("Scan 50 to 70 MeV protons in steps of 10 MeV into a water hemisphere. Energy deposit.", "refused"),
        ("Top pairs at 13 TeV at NLO", "refused"),
    ],
)
def test_only_what_is_merely_beyond_the_spec_is_composed(composing, scripted, text, status):
    planned = composing(scripted.deck, request=text)
    assert (planned.status, planned.composed, scripted.model.calls) == (status, None, [])


def test_an_answer_completes_the_request_for_the_model(composing, scripted, plan):
    composing(scripted.deck, request=scripted.request.removeprefix("60 MeV "))
    assert plan.answer("60 MeV").composed
    assert "60 MeV" in scripted.prompt(0)


def test_a_deck_that_still_differs_from_the_request_is_refused(composing, scripted, plan):
    first = scripted.with_(("unit = 2", "unit = 0"))
    planned = composing(first, {"edits": []})
    assert (planned.status, planned.points, planned.reasons[0].code) == ("refused", [], "not_composed")
    assert "needs unit" in planned.reasons[0].text
    assert plan.study.composed.read_text() == first


def test_an_interrupted_loop_goes_on_from_its_recorded_replies(composing, scripted):
    assert composing(scripted.with_(("e0 = 60", "e0 = 6")), (503, {})).status == "failed"
    assert composing(scripted.patch(("e0", "e0 = 60"))).composed.calls == 2
    assert len(scripted.model.calls) == 1


def test_consent_ends_with_the_text(plan, scripted):
    plan(scripted.request)
    Options(llm="small", compose=True, trial_runs=True).save(plan.study)
    requests.store(plan.study, "Something else", ".txt", Path())
    assert Options.of(plan.study) == Options(llm="small")


@pytest.mark.parametrize(
    ("said", "stored"),
    [([False], (None, None)), ([True, False], (True, False)), ([True, True], (True, True))],
)
def test_a_terminal_asks_for_each_consent_apart(composing, scripted, plan, monkeypatch, said, stored):
    composing(scripted.deck, compose=False)
    command = front.Front(plan.study.folder, [], False, None)
    monkeypatch.setattr(front.sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(command.console.file, "isatty", lambda: True)
    monkeypatch.setattr(front.Confirm, "ask", lambda *_, **__: said.pop(0))
    assert command._take_consent(plan.study) == bool(stored[0])
    assert (Options.of(plan.study).compose, Options.of(plan.study).trial_runs) == stored


@pytest.mark.engine
def test_from_request_through_approval_to_a_result_and_again_without_the_server(new_folder, scripted):
    first = scripted.with_(("unit = 2", "unit = 0"), ("[Parameters]", "[Title]\n<b>bold</b>\n[Parameters]"))
    # The title and the seed move that line down.
    patch = {"edits": [{"line": scripted.line("unit") + 3, "action": "replace", "text": "unit = 2"}]}
    folder, profile = new_folder(), scripted.model.says(first, patch).model_dump(mode="json")
    folder.write("config/config.yaml", yaml.safe_dump({"llm_profiles": {"m": profile}}))
    options = ["--name", "dome", "--llm", "m", "--engine", "geant4", "--compose", "--trial-runs"]

    shown = folder.call("deckwright", "run", f"{scripted.request} Seed 3.", *options)
    assert shown.returncode == 5, shown.stderr
    assert "A language model wrote this deck" in shown.stdout
    assert "Source: proton of 60 MeV" in shown.stdout
    assert not (folder.path / "results/dome/runs").exists()

    done = folder.deckwright("run", "--name", "dome", "--yes")
    assert (done["status"], done["composed"]["repairs"], done["origins"]["deck"]) == ("done", 1, "model")
    assert "500 histories on Geant4" in done["composed"]["trial"]
    # Their range is 3.1 cm, so the protons leave nearly all of their energy.
    assert 57 < read_tally(Path(done["points"][0]["tallies"][0])).series[0].values.sum() <= 60
    page = Path(done["report"]).read_text()
    assert "model-written deck" in page
    assert "Source: proton of 60 MeV" in page
    assert "<b>bold" not in page
    record = json.loads((folder.path / "results/dome/record.json").read_text())
    assert record["composition"]["spent"]["calls"] == len(scripted.model.calls) == 2

    copy = new_folder()
    shutil.copytree(folder.path / "config", copy.path / "config")
    scripted.model.says((503, {}))
    again = copy.deckwright("plan", "--name", "dome")
    assert Path(again["points"][0]["deck"]).read_bytes() == Path(done["points"][0]["deck"]).read_bytes()
    assert not scripted.model.calls
