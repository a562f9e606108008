"""Choosing the engine, and giving a deck as the request. Nothing here is simulated."""

import json

import pytest

from deckwright import resources
from deckwright.study.config import Config, Engines
from deckwright.study.engine_names import TITLES
from deckwright.study.requests import Options

REQUEST = "1 MeV photons on 2 cm of lead, depth dose"


@pytest.fixture(autouse=True)
def no_phits(monkeypatch):
    monkeypatch.delenv("PHITSPATH", raising=False)


@pytest.fixture
def with_phits(tmp_path):
    """A config that names an empty stand-in for PHITS, which is enough to be chosen."""
    program = tmp_path / "phits" / "bin" / "phits.sh"
    program.parent.mkdir(parents=True)
    program.write_text("#!/bin/sh\n")
    program.chmod(0o755)
    return Config(engines={"phits": program.parents[1]})


def test_phits_is_chosen_where_it_is_installed_and_kept_where_it_is_not(plan, with_phits):
    plan.config = with_phits
    assert plan(REQUEST).spec["engine"] == "phits"
    plan.config = Config()
    moved = plan.again()
    assert (moved.spec["engine"], moved.origin("engine")) == ("phits", "default")


def test_geant4_is_chosen_without_phits(plan):
    assert plan(REQUEST).spec["engine"] == "geant4"


@pytest.mark.parametrize(
    ("words", "engine"),
    [
        ("on Geant4", "geant4"),
        ("not with PHITS", "geant4"),
        ("write a PHITS deck and run it with Geant4", "geant4"),
    ],
)
def test_a_request_names_its_engine(plan, with_phits, words, engine):
    plan.config = with_phits
    assert plan(f"{REQUEST}, {words}").spec["engine"] == engine


def test_ruling_out_one_of_three_engines_chooses_none(plan, monkeypatch):
    monkeypatch.setattr("deckwright.transport.reading.settings.TITLES", TITLES | {"third": "Third"})
    (question,) = plan(f"{REQUEST}, not with PHITS").questions
    assert (question.choices, question.about) == (["Geant4", "Third"], "engine")


@pytest.mark.parametrize("engine", TITLES)
def test_an_engine_has_what_the_type_checker_cannot_demand(engine):
    assert engine in Engines.model_fields
    assert TITLES[engine].lower() in resources.catalog("transport/vocabulary")["terms"]["engine"][engine]
    assert " " not in TITLES[engine]


def test_the_flag_overrides_the_request_and_changes_what_is_approved(plan):
    before = plan(f"{REQUEST}, with PHITS")
    Options(engine="geant4").save(plan.study)
    after = plan.again()
    assert (before.spec["engine"], after.spec["engine"]) == ("phits", "geant4")
    assert before.decks != after.decks
    assert any("--engine geant4 overrides" in note for note in after.findings)
    assert plan(f"{REQUEST}, 500 photons").spec["engine"] == "geant4"


@pytest.mark.slow
def test_a_deck_is_stored_with_its_includes_and_its_engine(plan, offline):
    plan(REQUEST)
    text = next((plan.study.decks / "nominal").glob("*.inp")).read_text()
    start, end = text.index("[ Material ]"), text.index("[ Surface ]")
    offline.write("my decks/parts/materials.inp", text[start:end])
    deck = f"$ 鉛の遮蔽\n{text[:start]}infl: {{parts/materials.inp}}\n{text[end:]}".replace("\n", "\r\n")
    (offline.path / "my decks/shield one.inp").write_bytes(deck.encode("shift_jis"))

    shown = offline.deckwright("plan", "--file", "my decks/shield one.inp", "--engine", "phits")
    stored = offline.path / "config/requests" / shown["name"]
    assert shown["name"].startswith("shield_one_")
    assert (shown["domain"], shown["status"], shown["spec"]["engine"]) == ("transport", "ready", "phits")
    assert stored.with_suffix(".inp").read_bytes() == deck.encode("shift_jis")
    assert (stored.with_suffix(".files") / "parts/materials.inp").is_file()
    assert json.loads(stored.with_suffix(".options.json").read_text())["engine"] == "phits"
    assert offline.call("deckwright", "answer", shown["name"], "2 MeV").returncode == 2
