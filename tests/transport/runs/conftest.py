import json
import sys
from pathlib import Path

import pytest

from deckwright.study import approval, planning, requests, status
from deckwright.study.config import Config
from deckwright.study.paths import Study
from deckwright.study.requests import Options
from deckwright.transport import own_deck, verify
from deckwright.transport.engines import stage

DECK = (Path(__file__).parents[2] / "water.inp").read_text()


def summary(batches=2, lost=0, last=" END "):
    """Of that deck: those lines of a phits.out that say how the run went."""
    done = [f"bat[{n:8}] ncas = {100 * n:14}." for n in range(1, batches + 1)]
    lines = [
        "  Version =  3.350 ",
        " maxbch = 2 ",
        *done,
        f" Number of lost particles = {lost} / nlost = 10 ",
    ]
    return "\n".join([*lines, last, ""])


def tally(values, error=0.01, histories=200, deck=DECK):
    """The tally of a deck along z, from 0 to 10 cm, in PHITS's layout."""
    width, settings = 10 / len(values), deck[deck.index("[ T-") : deck.index("[ End")]
    rows = [
        f"  {at * width:.4E}  {(at + 1) * width:.4E}  {value:.4E}  {error if value else 0:.4f}"
        for at, value in enumerate(values)
    ]
    head = ["#newpage:", "#   no. =  1", "", "#  z-lower      z-upper      all       r.err"]
    foot = [
        "# Information for Restart Calculation",
        "# istdev = 2 ",
        f"# resc3 = {histories} ",
        "# maxcas = 100 ",
    ]
    return "\n".join([settings, *head, *rows, "", *foot, ""])


class StandIn:
    """An installation whose programs are phits_stand_in.py."""

    summary, tally = staticmethod(summary), staticmethod(tally)

    def __init__(self, root, monkeypatch):
        self.root, self.script = root, root / "script.json"
        (root / "data").mkdir(parents=True)
        monkeypatch.setenv("STAND_IN_SCRIPT", str(self.script))

    def install(self, *programs):
        source = Path(__file__).with_name("phits_stand_in.py").read_text()
        for name in programs or ["bin/phits.sh"]:
            (self.root / name).parent.mkdir(exist_ok=True)
            (self.root / name).write_text(f"#!{sys.executable} -S\n{source}")
            (self.root / name).chmod(0o755)
        return self

    def will(self, outputs=None, says="", status=0):
        """Each output is a path to replay, or a text."""
        outputs = {"phits.out": summary(), "dose.out": tally([1] * 50)} if outputs is None else outputs
        replay = {}
        for at, (name, content) in enumerate(outputs.items()):
            replay[name] = str(content if isinstance(content, Path) else self.root / f"replay-{at}")
            if isinstance(content, str):
                Path(replay[name]).write_text(content)
        call = str(self.root / "call.json")
        self.script.write_text(json.dumps({"replay": replay, "says": says, "status": status, "call": call}))

    @property
    def call(self):
        return json.loads((self.root / "call.json").read_text())


class Bench:
    """Takes one study through its stages in this process."""

    def __init__(self, folder):
        self.study, self.config, self.desk = Study("study", folder / "work"), Config(), folder / "desk"

    def write(self, name, content):
        (self.desk / name).parent.mkdir(parents=True, exist_ok=True)
        (self.desk / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return self.desk / name

    def plan(self, deck=DECK, engine="phits"):
        path = deck if isinstance(deck, Path) else self.write("my.inp", deck)
        contents = own_deck.gather(path, self.config)
        requests.store_deck(self.study, contents.pop(path.name), contents)
        return self.replan(engine)

    def ask(self, text, suffix=".txt", engine="geant4"):
        requests.store(self.study, text, suffix, self.study.folder)
        return self.replan(engine)

    def replan(self, engine):
        Options(engine=engine).save(self.study)
        requests.read(self.study, self.config)
        return planning.plan(self.study, self.config)

    def run(self, plan):
        assert plan.status == "ready", plan.reasons or plan.questions
        approval.approve(self.study, plan)
        for place in plan.points[0].places:
            stage.run(self.study, place, self.config)
        verify.run(self.study, "nominal", self.config)
        return status.results(self.study, plan.points[0])

    @property
    def outputs(self):
        return {path.name for path in self.study.run("nominal").iterdir()}


@pytest.fixture(autouse=True)
def no_phits_of_this_machine(monkeypatch):
    monkeypatch.delenv("PHITSPATH", raising=False)
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    monkeypatch.setenv("PATH", "/usr/bin:/bin")


@pytest.fixture
def deck():
    return DECK


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """At PHITSPATH, with no program until one is installed."""
    monkeypatch.setenv("PHITSPATH", str(tmp_path / "phits"))
    return StandIn(tmp_path / "phits", monkeypatch)
