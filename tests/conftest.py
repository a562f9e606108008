import csv
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
import pytest
from hypothesis import settings

from deckwright.llm.profiles import Profile
from deckwright.study import answering, planning, requests
from deckwright.study.config import Config
from deckwright.study.paths import Study
from deckwright.study.plan import Plan

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


class Planner:
    """Plans a study in this process, with no engine."""

    def __init__(self, folder):
        self.study = Study("study", folder)
        self.config = Config(diagram_check="first_job")

    def __call__(self, text, suffix=".txt"):
        requests.store(self.study, text, suffix, self.study.folder)
        return self.again()

    def again(self):
        requests.read(self.study, self.config)
        return planning.plan(self.study, self.config)

    def answer(self, text):
        answering.answer(self.study, text, Plan.of(self.study).questions, self.config)
        return self.again()

    def deck(self, name="standalone.mg5"):
        return (self.study.decks / "nominal" / name).read_text().splitlines()


class Folder:
    """A working folder, used as a person would: through the installed commands."""

    def __init__(self, path, **variables):
        path.mkdir(parents=True, exist_ok=True)
        self.path, self.variables = path, variables
        self.within = []  # a command that runs ours in a namespace

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text)

    def copy_of(self, other):
        shutil.copytree(other.path, self.path, dirs_exist_ok=True)
        return self

    def start(self, program, *arguments):
        return subprocess.Popen(
            [*self.within, Path(sys.executable).with_name(program), *arguments],
            cwd=self.path,
            env=os.environ | self.variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            process_group=0,
        )

    def call(self, program, *arguments):
        process = self.start(program, *arguments)
        output, errors = process.communicate()
        return subprocess.CompletedProcess(arguments, process.returncode, output, errors)

    def deckwright(self, command, *arguments, status=0):
        done = self.call("deckwright", command, "--json", *arguments)
        assert done.returncode == status, done.stderr
        return json.loads(done.stdout)

    def snakemake(self, *arguments):
        """What it printed, and the rules that ran."""
        done = self.call("snakemake", *arguments, "--cores", "1")
        log = done.stdout + done.stderr
        assert done.returncode == 0, log
        words = (line.split() for line in log.splitlines() if line.endswith(":"))
        starts = ("rule", "localrule", "checkpoint", "localcheckpoint")
        return log, {line[1][:-1] for line in words if len(line) == 2 and line[0] in starts} - {"all"}


class Namespace:
    """A script with mounts of its own, which prints `ready` and waits. It ends with all that it started."""

    def __init__(self, kinds, *command):
        user = [] if os.geteuid() == 0 else ["--map-root-user"]
        self.process = subprocess.Popen(
            ["unshare", *user, *kinds, *(["--kill-child", "--mount-proc"] * ("--pid" in kinds)), *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.ready = self.process.stdout.readline() == "ready\n"
        self.kinds = [*kinds, *(["--user", "--preserve-credentials"] if user else [])]

    @property
    def pid(self):
        return (
            psutil.Process(self.process.pid).children()[0].pid if "--pid" in self.kinds else self.process.pid
        )

    def entering(self, folder):
        return ["nsenter", "--target", str(self.pid), *self.kinds, "env", "--chdir", folder]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()


class StandInModel(ThreadingHTTPServer):
    """A stand-in for a model's logic: a server that gives scripted replies, and repeats the last.

    A reply is text, a JSON value, a function of the request's body, or a raw (status, body) pair.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.server.calls.append(body | {"headers": self.headers})
            script = self.server.script
            reply = script.pop(0) if script[1:] else script[0]
            reply = reply(body) if callable(reply) else reply
            status, document = reply if isinstance(reply, tuple) else (200, self.completion(body, reply))
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(document).encode())

        def completion(self, body, reply):
            text = reply if isinstance(reply, str) else json.dumps(reply)
            read = sum(len(message["content"]) for message in body["messages"]) // 3
            return {
                "choices": [{"message": {"content": text}, "finish_reason": "stop"}],
                "usage": {"prompt_tokens": read, "completion_tokens": len(text) // 3},
            }

        def log_message(self, *_):
            pass

    def __init__(self):
        super().__init__(("127.0.0.1", 0), self.Handler)
        self.script, self.calls = [""], []
        self.address = f"http://127.0.0.1:{self.server_port}/v1"

    def says(self, *replies, **settings):
        """The profile that leads here."""
        self.script, self.calls = list(replies), []
        own = {"address": self.address, "model": "stand-in", "retries": 0, "context_tokens": 100_000}
        return Profile(**own | settings)


@pytest.fixture
def stand_in_model():
    with StandInModel() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def namespace():
    return Namespace


@pytest.fixture
def plan(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Planner(tmp_path)


@pytest.fixture(scope="session")
def new_folder(tmp_path_factory):
    return lambda **variables: Folder(tmp_path_factory.mktemp("work") / "with space", **variables)


@pytest.fixture
def offline(new_folder, tmp_path):
    """A folder whose plans need no engine, and in which none can run."""
    folder = new_folder(DECKWRIGHT_HOME=str(tmp_path / "home"))
    folder.write("config/config.yaml", "diagram_check: first_job\nengines: {madgraph: nowhere}\n")
    return folder


@pytest.fixture(scope="session")
def phits_files():
    folder = Path(os.environ.get("DECKWRIGHT_TEST_FILES", "absent")) / "phits-files"
    if not folder.is_dir():
        pytest.skip("DECKWRIGHT_TEST_FILES does not name a folder with phits-files")
    return folder


@pytest.fixture(scope="session")
def real(phits_files):
    """Paths of other people's files of a kind; with `ran`, only those that belong to a run."""
    with (phits_files / "MANIFEST.tsv").open(encoding="utf-8") as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t"))

    def paths(*kinds, ran=False):
        chosen = [row for row in rows if row["kind"] in kinds and (row["pair_id"] or not ran)]
        assert chosen
        return [phits_files / row["path"] for row in chosen]

    return paths


@pytest.fixture(scope="session")
def water():
    """The text of water.inp, a depth dose of protons, with these keywords given other values."""

    def deck(**settings):
        text = Path(__file__).with_name("water.inp").read_text()
        for key, value in settings.items():
            text, count = re.subn(f"(?m)^ {key} = .*", f" {key} = {value}", text)
            assert count == 1
        return text

    return deck
