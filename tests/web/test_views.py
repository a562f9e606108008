"""The views without a browser. The commands that they start are real."""

import html
import re
import time
from pathlib import Path

import psutil
import pytest
import yaml
from streamlit.testing.v1 import AppTest

from deckwright.study import background, config, files, lock, status
from deckwright.study.paths import Study
from deckwright.study.plan import Plan
from deckwright.study.requests import Options
from deckwright.web import build, chat, deck, parts, studies
from deckwright.web.site import Site

SHIELD = (Path(__file__).parents[1] / "transport/repair/shield.inp").read_text()
BRAGG = "100 MeV protons into a 20 cm water cube on Geant4. {}, 200 protons."


def _script(view, site, parts):
    with parts.reporting():
        view(site)


class Tab:
    def __init__(self, view, folder, **query):
        self.folder = folder
        site = Site(folder, lambda: config.load(folder), ("--cores=1",))
        self.page = AppTest.from_function(_script, args=(view.show, site, parts), default_timeout=300)
        self.page.query_params.update(query)
        self.run()

    def run(self, **state):
        # AppTest forgets which of a view's tabs is open.
        self.state = getattr(self, "state", {}) | state
        for key, value in self.state.items():
            self.page.session_state[key] = value
        assert not self.page.run().exception
        return self

    def field(self, kind, label):
        return next(each for each in self.page.get(kind) if each.label == label)

    def press(self, label):
        self.field("button", label).click()
        return self.run()

    def wait(self):
        while background.is_busy(self.study):
            time.sleep(0.1)
        return self.run()

    @property
    def study(self):
        return Study("".join(self.page.query_params["study"]), self.folder)

    @property
    def markup(self):
        return "\n".join(each.proto.body for each in self.page.get("html"))

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.markup)).split())


def pasted(folder, text):
    tab = Tab(deck, folder)
    tab.page.radio[0].set_value("Paste")
    tab.run().page.text_area[0].set_value(text)
    return tab.run()


def upload(tab, name, data, at=0):
    field = tab.page.file_uploader[at]
    field.set_value([(name, data, "text/plain")] if at else (name, data, "text/plain"))
    return tab


@pytest.fixture
def unstarted(monkeypatch):
    """For tests of what is stored, which need no workflow."""
    monkeypatch.setattr(background, "start", lambda *_: None)


@pytest.mark.parametrize(
    ("text", "name", "said"), [("", "", "is empty"), ("top pairs", "../x", "not a safe name")]
)
def test_a_bad_request_is_explained_and_stores_nothing(tmp_path, text, name, said):
    tab = Tab(build, tmp_path)
    tab.field("text_area", "Request").set_value(text)
    tab.field("text_input", "Name").set_value(name)
    assert said in tab.press("Plan").text and not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_choice_answers_its_question_and_the_request_can_be_reworded(plan, tmp_path):
    plan(BRAGG.format("Depth dose, frobnicated"))
    tab = Tab(build, tmp_path, study="study")
    assert '<ruby class="open"><mark>frobnicated' in tab.markup
    assert tab.press("Fill in").field("text_input", "Your answer").value == 'replace "frobnicated" with "..."'
    assert "study ready" in tab.press("Choose").wait().text
    reworded = tab.press("Reword").field("text_area", "Request").value
    assert reworded.startswith("100 MeV protons") and "frobnicated" not in reworded


@pytest.mark.slow
def test_approval_covers_only_the_decks_that_were_shown(plan, tmp_path):
    plan(BRAGG.format("Depth dose"))
    tab = Tab(build, tmp_path, study="study")
    plan(BRAGG.format("Depth dose").replace("100 MeV", "90 MeV"))
    assert "changed after it was shown" in tab.press("Approve and run").wait().text
    assert not plan.study.run("nominal").exists()


def test_a_run_from_elsewhere_is_shown_and_left_alone(plan, tmp_path):
    plan(BRAGG.format("Depth dose"))
    with lock.acquire(plan.study):
        assert "study transport running" in Tab(studies, tmp_path).text
        assert "study is running" in Tab(build, tmp_path).text
        labels = {each.label for each in Tab(build, tmp_path, study="study").page.button}
    assert not labels & {"Cancel", "Approve and run"}


@pytest.mark.engine
def test_an_uploaded_deck_runs_and_cancel_stops_its_engine(tmp_path):
    tab = Tab(build, tmp_path)
    long = SHIELD.replace("maxcas = 1000", "maxcas = 1000000").replace(" mat[2] Pb 1", "infl: {lead.inp}")
    upload(tab, "shield.inp", long.replace("\n", "\r\n").encode("utf-8-sig"))
    upload(tab, "../lead.inp", b" mat[2] Pb 1\n", at=1)
    tab.field("selectbox", "Transport engine").set_value("Geant4")
    tab.press("Plan").wait().press("Approve and run")
    command = psutil.Process(files.read_json(tab.study.state / "command.json")["pid"])
    try:
        while not any(name.startswith("geant4-") for name in _programs_under(command)):
            assert background.is_busy(tab.study), background.trouble(tab.study)
            time.sleep(0.2)
        started = command.children(recursive=True)
        assert "Cancelled" in tab.run().press("Cancel").wait().text
    finally:
        background.cancel(tab.study)
    _, left = psutil.wait_procs(started, timeout=60)
    assert not [each for each in left if each.status() != psutil.STATUS_ZOMBIE]
    assert status.describe(tab.study)["status"] == "ready" and tab.field("button", "Run")


def _programs_under(command):
    ours = {each.pid for each in command.children(recursive=True)}
    return [each.info["name"] or "" for each in psutil.process_iter(["name"]) if each.pid in ours]


@pytest.mark.engine
def test_two_studies_are_overlaid_where_they_measure_the_same(new_folder):
    folder = new_folder()
    lower = BRAGG.replace("100", "70").format("Proton fluence against depth, and depth dose")
    for name, text in {"one": BRAGG.format("Depth dose"), "two": lower}.items():
        folder.deckwright("run", "--yes", "--cores=1", "--name", name, text)
    folder.write("config/requests/new.txt", "top pairs")
    tab = Tab(studies, folder.path).run(studies="Overlay")
    for row in ("new not planned", "one transport done", "two transport done"):
        assert row in tab.text
    tab.field("selectbox", "First").set_value("one")
    assert tab.run().field("selectbox", "Second").options == ["two"]
    assert "Energy 100 MeV 70 MeV" in tab.text
    assert re.search(r"Distal 80% range 7\.\d+ ± \S+ cm [34]\.\d+", tab.text)
    assert len(tab.page.image) == 1


def test_a_deck_is_checked_repaired_and_edited(tmp_path, unstarted):
    tab = pasted(tmp_path, SHIELD.replace("proj = proton", "proj = protn").replace("e0 = 150.0", "e0 ="))
    assert "2 errors" in tab.text and "15 proj = protn Error: 'protn' is not a particle" in tab.text
    assert "[T-Deposit]" in tab.run(deck="Explain").text and tab.page.image

    tab.run(deck="Repair").press("Repair")
    assert "- proj = protn + proj = proton" in tab.text and "What is 'e0'?" in tab.text
    assert "Go on with the new deck" not in [each.label for each in tab.page.button]
    tab.field("text_input", "Your answer").set_value("150")
    assert "+ e0 = 150" in tab.press("Answer").text
    assert "found nothing wrong" in tab.press("Go on with the new deck").run(deck="Check").text

    tab.run(deck="Edit").field("text_input", "What to change").set_value("set the beam energy to 200 MeV")
    assert "- e0 = 150 + e0 = 200" in tab.press("Edit").text
    tab.press("Plan a run of the new deck")
    study = Study(tab.page.session_state[parts.TO_OPEN], tmp_path)
    assert "e0 = 200" in study.request(".inp").read_text()


@pytest.mark.parametrize(
    ("title", "encoding", "newline"),
    [
        ("µ", "utf-8", "\r\n"),
        ("µ", "utf-8-sig", "\r\n"),
        ("µ", "latin-1", "\n"),
        ("陽子", "shift_jis", "\r\n"),
    ],
)
def test_an_upload_keeps_its_bytes_through_an_edit(tmp_path, unstarted, title, encoding, newline):
    data = SHIELD.replace("Protons", title).replace("\n", newline).encode(encoding)
    tab = upload(Tab(deck, tmp_path), "shield.dat", data).run()
    assert "0 errors" in tab.text or "found nothing wrong" in tab.text
    assert "through lead into water" in tab.run(deck="Explain").text
    tab.run(deck="Edit").field("text_input", "What to change").set_value("set r0 to 0.25")
    tab.press("Edit").press("Plan a run of the new deck")
    stored = Study(tab.page.session_state[parts.TO_OPEN], tmp_path).request(".inp").read_bytes()
    assert stored == data.replace(b"r0 = 0.5", b"r0 = 0.25") != data


@pytest.mark.parametrize(("name", "text"), [("deck.inp", SHIELD), ("request.txt", "top pairs at 13 TeV")])
def test_an_upload_in_utf_16_is_explained(tmp_path, name, text):
    tab = upload(Tab(build, tmp_path), name, text.encode("utf-16")).press("Plan")
    assert name in tab.text and "UTF-8" in tab.text and not tab.page.query_params


def test_an_edited_deck_keeps_the_files_that_it_reads(tmp_path, unstarted):
    reading = SHIELD.replace(" mat[2] Pb 1", "infl: {lead.inp}").replace(
        " maxcas", " file(7) = xsdir\n maxcas"
    )
    for name, text in {"shield.inp": reading, "lead.inp": " mat[2] Pb 1\n", "xsdir": "data"}.items():
        (tmp_path / name).write_text(text)
    tab = Tab(deck, tmp_path).run(source="File on this machine", path="shield.inp", deck="Edit")
    tab.field("text_input", "What to change").set_value("set the beam energy to 200 MeV")
    tab.press("Edit").press("Plan a run of the new deck")
    study = Study(tab.page.session_state[parts.TO_OPEN], tmp_path)
    assert sorted(path.name for path in study.attachments.iterdir()) == ["lead.inp", "xsdir"]
    assert (tmp_path / "shield.inp").read_text() == reading


def test_a_typed_request_finds_an_uploaded_card_and_none_goes_unused(tmp_path, unstarted):
    tab = upload(Tab(build, tmp_path), "my.tcl", b"set ExecutionPath {}\n", at=1)
    tab.field("text_area", "Request").set_value("top pairs at 13 TeV")
    assert "does not name my.tcl" in tab.press("Plan").text
    tab.field("text_area", "Request").set_value("top pairs at 13 TeV, Delphes card my.tcl")
    typed_in = Options.of(tab.press("Plan").study).typed_in
    assert (Path(typed_in) / "my.tcl").read_text() == "set ExecutionPath {}\n"


@pytest.mark.slow
def test_a_model_is_asked_once_it_is_chosen(tmp_path, stand_in_model):
    profile = stand_in_model.says("{}").model_dump(mode="json")
    files.write(tmp_path / "config/config.yaml", yaml.safe_dump({"llm_profiles": {"mine": profile}}))
    tab = Tab(build, tmp_path)
    tab.field("text_area", "Request").set_value(BRAGG.format("Depth dose, frobnicated"))
    assert "needs an answer" in tab.press("Plan").wait().text and not stand_in_model.calls
    tab.field("selectbox", "Language model").set_value("mine")
    tab.press("Plan again").wait()
    assert "frobnicated" in str(stand_in_model.calls[0]["messages"])


def test_the_engine_of_a_stored_study_can_be_changed(plan, tmp_path, unstarted):
    plan("100 MeV protons into a 20 cm water cube. Depth dose.")
    tab = Tab(build, tmp_path, study="study")
    tab.field("selectbox", "Transport engine").set_value("PHITS")
    assert "study not planned" in tab.press("Plan again").text
    assert Options.of(plan.study).engine == "phits"


def test_a_killed_command_is_told_from_a_running_one(plan, tmp_path):
    plan(BRAGG.format("Depth dose"))
    background.start(plan.study, "plan")
    psutil.Process(files.read_json(plan.study.state / "command.json")["pid"]).kill()
    tab = Tab(build, tmp_path, study="study").wait()
    assert "killed or crashed" in tab.text and tab.field("button", "Approve and run")


def test_a_deck_that_cannot_be_read_is_explained(tmp_path):
    tab = Tab(deck, tmp_path)
    tab.page.radio[0].set_value("File on this machine")
    tab.run().page.text_input[0].set_value("~nobody-here/deck.inp")
    assert "There is no file" in tab.run().text
    (tmp_path / "deck.inp").write_text(SHIELD, encoding="utf-16")
    tab.page.text_input[0].set_value("deck.inp")
    assert "NUL bytes" in tab.run().text


@pytest.mark.parametrize("data", [b"", b"\xff\xfe\x01 not a deck", b"[Cell]\n1 1 -1 -99\n"])
def test_no_view_of_a_deck_fails_on_a_fragment(tmp_path, data):
    tab = upload(Tab(deck, tmp_path), "deck.inp", data).run()
    assert "Error:" in tab.text
    tab.run(deck="Explain").run(deck="Repair").press("Repair").run(deck="Edit").press("Edit")
    assert "Go on with the new deck" not in [each.label for each in tab.page.button]


@pytest.mark.parametrize("damage", ["{", '{"status": 3}'])
def test_a_damaged_study_hides_no_other_and_names_its_file(plan, tmp_path, damage):
    plan(BRAGG.format("Depth dose"))
    plan.study.plan.write_text(damage)
    files.write(tmp_path / "config/requests/other.txt", "top pairs")
    assert "other not planned" in Tab(studies, tmp_path).text
    assert "plan.json" in Tab(build, tmp_path, study="study").text


def ask(tab, question):
    tab.page.chat_input[0].set_value(question)
    return tab.run()


def test_chat_gives_the_model_passages_and_shows_its_reply_as_text(tmp_path, stand_in_model):
    profile = stand_in_model.says(reply := "Use <b>[T-Cross]</b> ![a](b)", context_tokens=2048)
    settings = {"llm": "mine", "llm_profiles": {"mine": profile.model_dump(mode="json")}}
    files.write(tmp_path / "config/config.yaml", yaml.safe_dump(settings))
    tab = ask(
        ask(Tab(chat, tmp_path), "How do I score the current on a surface?"), "Run it. " + "Now. " * 300
    )
    first, second = (call["messages"][1]["content"] for call in stand_in_model.calls)
    assert "[T-Cross] with output = current" in first and f"Your answer: {reply}" in second
    assert html.escape(reply) in tab.markup
    assert "tools" not in stand_in_model.calls[0] and [path.name for path in tmp_path.iterdir()] == ["config"]
    stand_in_model.says((500, {"error": {"message": "out of memory"}}))
    assert "answered 500: out of memory" in ask(tab, "What is e0?").text


@pytest.mark.parametrize(
    ("question", "found"),
    [
        ("Which tally gives a depth-dose curve?", "[T-Deposit]"),
        ("What does maxcas mean?", "[Parameters] maxcas"),
        ("What is the density of concrete?", "concrete"),
        ("What does Delphes do?", "detector simulation"),
    ],
)
def test_without_a_model_chat_quotes_the_catalog(tmp_path, question, found):
    assert found in re.search(r"<li>(.*?)</li>", ask(Tab(chat, tmp_path), question).markup)[1]


def test_a_model_writes_a_deck_only_after_consent(plan, tmp_path, unstarted):
    plan(BRAGG.format("Depth dose, frobnicated"))
    Plan.of(plan.study).model_copy(update={"composable": True}).save(plan.study)
    tab = Tab(build, tmp_path, study="study")
    assert not plan.study.options.exists()
    tab.press("Let the model write it")
    stored = files.read_json(plan.study.options)
    assert (stored["compose"], stored["trial_runs"]) == (True, False)
