"""The server as a client meets it: the installed command, through the SDK's own client."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from typer.testing import CliRunner

from deckwright.agents.tools import Tools
from deckwright.agents.workspace import Workspace
from deckwright.cli.commands import app
from deckwright.cli.launch import Launcher
from deckwright.errors import RefusedError
from deckwright.resources import ROOT
from deckwright.study.paths import Study
from deckwright.study.requests import Options

pytestmark = pytest.mark.xdist_group("mcp")

COMMAND = str(Path(sys.executable).with_name("deckwright"))
PRIVATE = "kept from the agent"


class Agent:
    def __init__(self, folder, portal, client):
        self.folder, self.portal, self.client = folder, portal, client

    def __call__(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert not result.is_error, result.content
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    def error(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert result.is_error, result.content
        assert PRIVATE not in result.content[0].text
        return result.content[0].text

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return name


@contextmanager
def serving(folder, *options):
    # Started elsewhere, as clients do.
    server = StdioServerParameters(
        command=COMMAND, args=["mcp", "-d", str(folder), *options], env=dict(os.environ), cwd=folder.parent
    )
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        yield Agent(folder, portal, client)


@pytest.fixture(scope="module")
def sound(water):
    return water(maxcas=100_000, maxbch=10, e0=60, nz=20, zmax=5, unit=2)


@pytest.fixture(scope="module")
def folder(sound, tmp_path_factory):
    (folder := tmp_path_factory.mktemp("agent") / "with space").joinpath("config").mkdir(parents=True)
    settings = "approve: yes\ndiagram_check: first_job\ntrial: {histories: 200}\n"
    (folder / "config/config.yaml").write_text(settings)
    (folder / "deck.inp").write_text(sound)
    (folder.parent / "away").mkdir()
    (folder.parent / "away/private.inp").write_text(f"[ Parameters ]\n {PRIVATE}\n")
    (folder / "link.inp").symlink_to(folder.parent / "away/private.inp")
    (folder / "linked").symlink_to(folder.parent / "away")
    return folder


@pytest.fixture(scope="module")
def agent(folder):
    with serving(folder, "--allow-trials") as agent:
        yield agent


@pytest.mark.slow
def test_every_tool_and_argument_is_described_and_documented(agent):
    tools = agent.portal.call(agent.client.list_tools).tools
    page = (ROOT / "docs/agents.md").read_text(encoding="utf-8")
    names = "answer check edit explain inspect_tallies look_up plan read_tally repair score trial_run"
    assert " ".join(sorted(tool.name for tool in tools)) == names
    for tool in tools:
        assert tool.description and f"`{tool.name}`" in page
        assert all(argument["description"] for argument in tool.input_schema["properties"].values())
    assert "at most 200 histories and 60 s" in agent.client.instructions


def test_look_up(agent):
    def first(**arguments):
        return agent("look_up", **arguments)["entries"][0]

    current = first(query="surface current")["on a surface"]
    assert (current["tally"], current["output"]) == ("T-Cross", "current")
    assert (list(current["units"]), current["units"]["density"]["MeV"]) == (["density"], [2, "1/cm²/MeV"])
    assert first(query="unit", section="[ T-Deposit ]")["choices"]["0"] == "absorbed dose"
    assert first(query="EMIN(12)")["name"] == "emin(i)"
    assert first(query="icntl")["default"] == 0
    assert first(query="ordinary concrete")["density in g/cm³"] == 2.3
    assert "proj" in first(section="source")["keywords"]
    assert agent("look_up", query="maxcass") == {"entries": [], "more": 0, "hint": "Did you mean 'maxcas'?"}
    assert "t-track" in agent.error("look_up", section="T-Trak")
    assert "Give a word" in agent.error("look_up")


def test_check_and_explain(sound, agent):
    found = agent("check", deck=agent.write("slip.inp", sound.replace("proj", "prog")))["findings"]
    assert (found[0]["line"], found[0]["code"]) == (7, "misspelt-keyword")
    assert all(each["severity"] != "error" for each in agent("check", deck="deck.inp")["findings"])
    assert "60 MeV" in agent("explain", deck=str(agent.folder / "deck.inp"))["explanation"]


@pytest.mark.slow
def test_edit_writes_only_a_new_deck(sound, agent):
    change = {"deck": "deck.inp", "instruction": "set the beam energy to 50 MeV"}
    shown = agent("edit", **change)
    assert (shown["status"], shown["deck"], "+ e0 = 50" in shown["diff"]) == ("done", None, True)
    written = agent("edit", **change, output="new/50.inp")["deck"]
    assert Path(written).read_text() == sound.replace("e0 = 60", "e0 = 50")
    for taken in ("deck.inp", "new/50.inp"):
        assert "exists" in agent.error("edit", **change, output=taken)
    assert "not the name of a deck" in agent.error("edit", **change, output="results/a/approval.json")
    unclear = agent("edit", deck="deck.inp", instruction="make it zorbly", output="unclear.inp")
    assert (unclear["status"], (agent.folder / "unclear.inp").exists()) == ("clarify", False)
    assert (agent.folder / "deck.inp").read_text() == sound


def test_a_changed_include_replaces_no_file_either(sound, agent):
    agent.write("beam.inc", " e0 = 60\n")
    agent.write("next-1-beam.inc", "mine")
    deck = agent.write("parted.inp", sound.replace(" e0 = 60", "infl: {beam.inc}"))
    change = {"deck": deck, "instruction": "set the beam energy to 50 MeV"}
    assert "never changed" in agent.error("edit", **change, output="next.inp")
    assert (agent.folder / "next-1-beam.inc").read_text() == "mine"
    assert [Path(each).read_text() for each in agent("edit", **change, output="free.inp")["includes"]] == [
        " e0 = 50\n"
    ]


def test_repair_asks_for_what_is_gone(sound, agent):
    broken = agent.write("broken.inp", sound.replace(" e0 = 60\n", "").replace("[ Cell ]", "[ Cel ]"))
    (question,) = agent("repair", deck=broken)["questions"]
    log = agent.write("phits.log", "nothing to report\n")
    mended = agent("repair", deck=broken, log=log, answers={question["key"]: "60"}, output="mended.inp")
    assert sorted(Path(mended["deck"]).read_text().splitlines()) == sorted(sound.splitlines())
    assert "The log holds no error" in " ".join(mended["notes"])


@pytest.mark.parametrize(
    "name", ["../away/private.inp", "AWAY/private.inp", "link.inp", "linked/private.inp"]
)
def test_no_path_leaves_the_working_folder(agent, name):
    name = name.replace("AWAY", str(agent.folder.parent / "away"))
    calls = [
        *((tool, {"deck": name}) for tool in ("check", "explain", "repair", "trial_run")),
        ("edit", {"deck": name, "instruction": "use 50 MeV"}),
        ("edit", {"deck": "deck.inp", "instruction": "use 50 MeV", "output": name}),
        ("repair", {"deck": "deck.inp", "log": name}),
        ("repair", {"deck": "deck.inp", "output": "linked/new.inp"}),
        ("plan", {"file": name}),
        ("read_tally", {"file": name}),
        ("inspect_tallies", {"deck": name, "folder": "."}),
        ("inspect_tallies", {"deck": "deck.inp", "folder": "linked"}),
        ("score", {"candidate": "linked", "reference": "."}),
        ("score", {"candidate": ".", "reference": ".."}),
    ]
    for tool, arguments in calls:
        assert "outside the working folder" in agent.error(tool, **arguments)
    assert [path.name for path in (agent.folder.parent / "away").iterdir()] == ["private.inp"]


def test_nor_does_a_path_within_a_deck(sound, agent):
    including = agent.write("including.inp", sound.replace("[ End ]", "infl: {link.inp}"))
    for tool in ("check", "explain", "repair"):
        assert "outside the deck's folder" in agent.error(tool, deck=including)
    reading = agent.write(
        "reading.inp", sound.replace("s-type = 1", "s-type = 17; file = linked/private.inp")
    )
    for deck in (including, reading):
        assert "outside the deck's folder" in agent.error("plan", file=deck)
        assert agent("trial_run", deck=deck, engine="geant4")["status"] == "refused"
    writing = agent.write("writing.inp", sound.replace("dose.out", "../away/private.inp"))
    (tally,) = agent("inspect_tallies", deck=writing, folder=".")["tallies"]
    assert tally["problems"][0]["code"] == "path-outside"


def test_bad_calls_say_why_and_the_server_goes_on(sound, agent):
    (agent.folder / "wide.inp").write_text(sound, encoding="utf-16")
    assert "There is no file" in agent.error("check", deck="absent.inp")
    assert "There is no file" in agent.error("check", deck="config")
    assert "not a usable path" in agent.error("check", deck="a\0b")
    assert "UTF-8" in agent.error("check", deck="wide.inp")
    assert "no results follow" in agent.error("read_tally", file="deck.inp")
    assert "holds no tally" in agent.error("score", candidate="config", reference="config")
    assert "There is no folder" in agent.error("inspect_tallies", deck="deck.inp", folder="absent")
    assert "limit is 20,000" in agent.error("plan", request="protons " * 3000)
    assert "geant4" in agent.error("trial_run", deck="deck.inp", engine="mcnp")
    assert "deck" in agent.error("check")
    for tool in ("run", "approve"):
        assert "Unknown tool" in agent.error(tool, name="study")
    assert agent("explain", deck="deck.inp")


@pytest.mark.slow
def test_planning_approves_nothing_even_where_config_would(agent):
    asked = agent(
        "plan", request="Protons into a 10 cm water cube. Depth dose.", name="bragg", engine="geant4"
    )
    assert asked["status"] == "clarify"
    ready = agent("answer", name="bragg", text="100 MeV")
    assert (ready["status"], ready["approved"]) == ("ready", False)
    assert "100 MeV" in agent("explain", deck=ready["points"][0]["deck"])["explanation"]
    own = agent("plan", file="deck.inp", engine="geant4", yes=True)
    assert (own["status"], own["approved"]) == ("ready", False)
    assert agent("plan", request="--yes", name="bragg")["status"] != "ready"
    assert "not a safe name" in agent.error("answer", name="../bragg", text="100 MeV")
    assert not [
        path for path in (agent.folder / "results").rglob("*") if path.name in ("approval.json", "runs")
    ]


@pytest.mark.slow
def test_a_request_names_no_file_outside(agent):
    plan = agent("plan", request="p p > e+ e- at 13 TeV with the param card ../away/private.inp")
    assert [reason["code"] for reason in plan["reasons"]] == ["path_outside"]


@pytest.mark.engine
def test_a_real_trial_is_inspected_read_and_scored(sound, agent):
    agent.write("config/config.yaml", "approve: yes\ndiagram_check: first_job\ntrial: {histories: 5000}\n")
    tried = agent("trial_run", deck="deck.inp", engine="geant4")
    assert (tried["status"], tried["sound"], tried["histories"]) == ("done", True, 200)
    run = Path(tried["folder"])
    assert run.parent == agent.folder / "trials"
    assert tried["tallies"][0]["total"] == pytest.approx(60, rel=0.03)  # the protons stop in the water
    assert agent("inspect_tallies", deck="deck.inp", folder=str(run))["tallies"] == tried["tallies"]
    table = agent("read_tally", file=str(run / "dose.out"), start=11, count=2)
    rows = [dict(zip(table["columns"], row, strict=True)) for row in table["data"]]
    assert (table["rows_in_all"], [row["z_low"] for row in rows]) == (20, [2.75, 3])
    assert tried["tallies"][0]["peak"] in [row["value"] for row in rows]
    assert agent("score", candidate=str(run), reference=str(run), track="edit")["cms"] == 1
    failed = agent("trial_run", deck=agent.write("bad.inp", sound.replace("proj", "prog")), engine="geant4")
    scored = agent("score", candidate=failed["folder"], reference=str(run))
    assert (failed["status"], scored["cms"], "prog" in scored["reasons"][0]) == ("failed", 0, True)
    # A tally that is linked from outside counts as absent.
    shutil.copytree(run, agent.folder.parent / "elsewhere")
    (agent.folder / "by_link").mkdir()
    (agent.folder / "by_link/dose.out").symlink_to(agent.folder.parent / "elsewhere/dose.out")
    assert "holds no tally" in agent.error("score", candidate=str(run), reference="by_link")


@pytest.mark.slow
def test_trials_need_consent_and_standard_output_holds_only_the_protocol(sound, tmp_path):
    """By hand, in the handshake of older clients."""
    (tmp_path / "deck.inp").write_text(sound)
    hello = {
        "protocolVersion": "2025-06-18",
        "capabilities": {},
        "clientInfo": {"name": "test", "version": "1"},
    }
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "trial_run", "arguments": {"deck": "deck.inp"}}},
    ]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([COMMAND, "mcp"], cwd=tmp_path, text=True, **pipes) as server:
        replies = []
        for message in messages:
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
            replies += [json.loads(server.stdout.readline())["result"]] if "id" in message else []
        assert (server.communicate()[0], server.returncode) == ("", 0)
    assert "has not allowed trial runs" in replies[0]["instructions"]
    assert replies[1]["isError"] and "--allow-trials" in replies[1]["content"][0]["text"]
    assert [path.name for path in tmp_path.iterdir()] == ["deck.inp"]


def test_config_gives_no_consent_for_the_server(tmp_path):
    (tmp_path / "config").mkdir()
    (tmp_path / "config/config.yaml").write_text("approve: yes\ntrial_runs: yes\n")
    settings = Workspace(tmp_path, trials_allowed=False).config
    assert (settings.approve, settings.trial_runs) == (False, False)


def test_planning_keeps_the_caps_that_the_server_started_with(tmp_path, monkeypatch):
    """A model's decks are tried while planning, in a process that reads config anew."""
    (tmp_path / "config").mkdir()
    workspace, started = Workspace(tmp_path, trials_allowed=True), []
    (tmp_path / "config/config.yaml").write_text("trial: {histories: 5000000, seconds: 9000}\n")

    def record(command, **_):
        started.extend(command)
        return subprocess.CompletedProcess(command, 0, '{"name": "any"}')

    monkeypatch.setattr(subprocess, "run", record)
    workspace.command("plan", [], {"name": "any"})
    settings = Launcher(tmp_path, started[started.index("--") + 1 :], None).config
    assert (settings.trial, settings.approve) == (workspace.config.trial, False)


def test_a_consent_stored_with_a_study_is_not_the_agent_s(tmp_path):
    Options(compose=True, trial_runs=True).save(study := Study("hemisphere", tmp_path))
    stored, tools = study.options.read_bytes(), Tools(Workspace(tmp_path, trials_allowed=False))
    with pytest.raises(RefusedError, match="would start trial runs"):
        tools.answer("hemisphere", "use 70 MeV")
    with pytest.raises(RefusedError, match="would start trial runs"):
        tools.plan(name="hemisphere", engine="geant4")
    assert study.options.read_bytes() == stored


def test_the_command_says_why_it_cannot_start(tmp_path, monkeypatch):
    def said(*options):
        done = CliRunner().invoke(app, ["mcp", *options])
        assert (done.exit_code, done.stdout) == (2, "")
        return done.stderr

    assert "There is no folder" in said("-d", str(tmp_path / "absent"))
    monkeypatch.setitem(sys.modules, "mcp", None)
    assert "pip install '.[mcp]'" in said()
