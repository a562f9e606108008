import json
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from deckwright.cli.commands import app
from deckwright.phits import parse_deck
from deckwright.phits.meaning import differences

IMPORTANCE = "Give the water an importance of 4"


@pytest.fixture
def command(scripted, tmp_path, monkeypatch):
    """Runs `edit` or `repair` on a deck, with a model that gives these replies."""
    monkeypatch.chdir(tmp_path)

    def run(deck, *arguments, replies=("",), status=0):
        (tmp_path / "config").mkdir(exist_ok=True)
        profile = scripted.model.says(*replies).model_dump(mode="json")
        (tmp_path / "config/config.yaml").write_text(
            yaml.safe_dump({"llm": "m", "llm_profiles": {"m": profile}})
        )
        (tmp_path / "my.inp").write_bytes(deck.encode())
        done = CliRunner().invoke(app, [arguments[0], "my.inp", *arguments[1:], "-o", "new.inp", "--json"])
        assert done.exit_code == status, done.output
        assert (tmp_path / "my.inp").read_bytes() == deck.encode()
        assert (tmp_path / "new.inp").exists() == (status == 0)
        return json.loads(done.stdout)

    return run


def test_a_lost_value_is_guessed_and_marked(command, scripted, tmp_path):
    deck = scripted.with_(("e0 = 60", "e0 ="), ("[Cell]", "[Cel]")).replace("\n", "\r\n")
    done = command(
        deck, "repair", "--llm", "m", "--trace", "t.json", replies=[scripted.patch(("e0", "e0 = 70"))]
    )
    assert {(change["line"], change["guess"]) for change in done["changes"]} == {(7, True), (18, False)}
    written = (tmp_path / "new.inp").read_bytes()
    assert b"\r\ne0 = 70  $ a language model's guess\r\nz0" in written
    (only,) = differences(parse_deck(scripted.deck), parse_deck(written))
    assert (only.name, only.after) == ("e0", "70")
    assert json.loads((tmp_path / "t.json").read_text())["spent"]["calls"] == 1


def test_a_model_is_asked_only_under_llm_and_only_where_code_stops(command, scripted):
    command(scripted.with_(("e0 = 60", "e0 =")), "repair", status=3)
    assert not scripted.model.calls
    command(scripted.with_(("[Cell]", "[Cel]")), "repair", "--llm", "m")
    assert not scripted.model.calls
    command(scripted.deck, "edit", "set the beam energy to 50 MeV", "--llm", "m")
    assert not scripted.model.calls


def test_the_questions_stand_when_the_model_fails(command, scripted):
    reply = scripted.patch(("e0", "e0 = 70"), ("1 so", "1 so 6"))
    done = command(scripted.with_(("e0 = 60", "e0 =")), "repair", "--llm", "m", replies=[reply], status=3)
    assert done["questions"]
    assert not done["changes"]
    assert "did not help" in done["notes"][-1]


def test_a_line_that_the_user_keeps_is_not_offered_to_the_model(command, scripted, tmp_path):
    deck = scripted.with_(("e0 = 60", "e0 ="), ("maxbch = 5", "zzqqy = 5"))
    command(deck, "repair", "--llm", "m", "--answer", "3=keep", replies=[scripted.patch(("e0", "e0 = 70"))])
    assert "only lines 7." in scripted.prompt(0)
    assert "zzqqy = 5\n" in (tmp_path / "new.inp").read_text()


def test_an_edit_beyond_code_is_made_repaired_and_listed(command, scripted, tmp_path):
    first = scripted.patch(("3 -1", "[Importance]\nreg imp\n1 4", "insert_after"), ("dir", "dir = sideways"))
    done = command(
        scripted.deck, "edit", IMPORTANCE, "--llm", "m", replies=[first, scripted.patch(("dir", "dir = 1"))]
    )
    assert [change["guess"] for change in done["changes"]] == [True]
    assert "[Importance]" in done["notes"][-2]
    (only,) = differences(parse_deck(scripted.deck), parse_deck((tmp_path / "new.inp").read_bytes()))
    assert only.subject == "[Importance]"


@pytest.mark.slow
@pytest.mark.parametrize(
    "text", ["file = ../out.txt", "file = a.out\ninfl: {config/config.yaml}", "$ nothing"]
)
def test_an_edit_that_names_a_path_or_loses_a_keyword_is_not_written(command, scripted, text):
    reply = scripted.patch(("file", text), ("proj", "proj = ?"))
    assert not command(scripted.deck, "edit", IMPORTANCE, "--llm", "m", replies=[reply], status=3)["changes"]


@pytest.mark.parametrize(
    ("instruction", "status"),
    [(f"{IMPORTANCE} and execute my macro", 4), ("set the energy to 50 MeV and the energy to 70 MeV", 3)],
)
def test_a_forbidden_or_contradictory_instruction_reaches_no_model(command, scripted, instruction, status):
    command(scripted.deck, "edit", instruction, "--llm", "m", status=status)
    assert not scripted.model.calls


def test_the_trace_never_replaces_an_input(command, scripted):
    command(scripted.deck, "edit", IMPORTANCE, "--llm", "m", "--trace", "my.inp", status=2)


@pytest.mark.engine
def test_a_guess_is_tried_with_the_decks_includes(command, scripted, tmp_path):
    (tmp_path / "water.inc").write_text("mat[1] H 2 O 1\n")
    deck = scripted.with_(("e0 = 60", "e0 ="), ("mat[1] H 2 O 1", "infl: {water.inc}"))
    done = command(deck, "repair", "--llm", "m", "--trial-runs", replies=[scripted.patch(("e0", "e0 = 70"))])
    assert any(note.startswith("Trial run: 500 histories") for note in done["notes"])
    assert not list(tmp_path.rglob("deposit.out"))


def test_a_warning_at_which_phits_stopped_is_not_passed_as_mended(command, scripted, tmp_path):
    (tmp_path / "log.txt").write_text("** Error in line 22 of my.inp\n")
    deck, arguments = scripted.with_(("unit = 2\n", "")), ("repair", "--log", "log.txt", "--llm", "m")
    assert command(deck, *arguments, replies=[{"edits": []}], status=3)["questions"]
    assert scripted.model.calls


@pytest.mark.slow
def test_a_fault_that_no_question_named_must_be_mended_too(command, scripted):
    deck = scripted.with_(("[Cell]", "[Cell]" + "".join(f"\n{n} 0 -{n}" for n in range(101, 131))))

    def reply(body):
        listed = body["response_format"]["json_schema"]["schema"]["properties"]["edits"]["items"][
            "properties"
        ]
        lines = [at for at in listed["line"]["enum"] if at > scripted.line("[Cell]")]
        return {"edits": [{"line": at, "action": "delete", "text": ""} for at in lines]}

    assert "130 0" not in Path(command(deck, "repair", "--llm", "m", replies=[reply])["deck"]).read_text()


@pytest.mark.parametrize("end", ["[End]\n", ""])
def test_a_line_that_the_model_removes_leaves_a_comment(command, scripted, end):
    deck = scripted.with_(("[End]\n", f"zzqqy = 5\n{end}"))
    done = command(deck, "repair", "--llm", "m", replies=[scripted.patch(("[End]", "", "delete"))])
    comment = "$ a language model's guess: removed 'zzqqy = 5'\n"
    assert Path(done["deck"]).read_text() == deck.replace("zzqqy = 5\n", comment)
