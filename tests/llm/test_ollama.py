"""Connection, schema and error paths on a real Ollama. Its model is too small to give right values."""

import json
import socket
import subprocess
import time
from pathlib import Path

import pytest
from filelock import FileLock

from deckwright.llm.client import Prompt, ask
from deckwright.llm.grounding import Reply
from deckwright.llm.profiles import Profile
from deckwright.study import environments, files

pytestmark = [pytest.mark.engine, pytest.mark.xdist_group("ollama")]

HUB_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CONTEXTS = {"roomy": 1024, "cramped": 128}
HELLO = Prompt("You answer briefly.", "Say hello.", max_tokens=60)


class Ollama(environments.Environment):
    recipe = files.read_yaml(Path(__file__).with_name("ollama.yaml"))


def import_models(folder, call):
    """Once for each machine."""
    if (done := folder / f"imported-{files.digest(HUB_MODEL, CONTEXTS)}").is_file():
        return
    from huggingface_hub import snapshot_download

    wanted = ["model.safetensors", "*config.json", "tokenizer.json", "special_tokens_map.json"]
    snapshot_download(HUB_MODEL, local_dir=folder / "weights", allow_patterns=wanted)
    source = "./weights"
    for name, tokens in CONTEXTS.items():
        (folder / "Modelfile").write_text(
            f"FROM {source}\nPARAMETER num_thread 1\nPARAMETER num_ctx {tokens}\n"
        )
        created = call("create", name)
        assert created.returncode == 0, created.stderr
        source = name
    done.touch()


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    program = Ollama("ollama").ensure().prefix / "bin/ollama"
    folder, home = environments.home() / "test-models", tmp_path_factory.mktemp("ollama")
    folder.mkdir(exist_ok=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        host = f"127.0.0.1:{probe.getsockname()[1]}"
    variables = {
        "OLLAMA_HOST": host,
        "OLLAMA_MODELS": folder / "models",
        "OLLAMA_NO_CLOUD": "1",
        "HOME": home,
    }

    def call(*arguments):
        return subprocess.run(
            [program, *arguments], env=variables, cwd=folder, capture_output=True, text=True
        )

    # A starting server prunes the folder, so two test runs must not share it.
    with (
        FileLock(folder / "lock"),
        (home / "log").open("w") as log,
        subprocess.Popen([program, "serve"], env=variables, stdout=log, stderr=log) as server,
    ):
        try:
            while call("list").returncode:
                assert server.poll() is None, (home / "log").read_text()
                time.sleep(0.1)
            assert "cloud disabled: true" in (home / "log").read_text()
            import_models(folder, call)
            yield f"http://{host}/v1"
        finally:
            server.terminate()


def profile(address, model="roomy", **settings):
    own = {"context_tokens": CONTEXTS.get(model, 4096), "timeout_seconds": 900, "retries": 0, "repairs": 0}
    return Profile(address=address, model=model, **own | settings)


def test_a_schema_is_enforced_and_tokens_are_counted(address):
    particle = {"type": "string", "enum": ["gluino", "μ’s"]}
    schema = {"type": "object", "properties": {"particle": particle}, "required": ["particle"]}
    exchange = ask(profile(address), Prompt(HELLO.system, HELLO.text, schema, 60))
    assert exchange.outcome == "answered"
    assert json.loads(exchange.reply)["particle"] in particle["enum"]
    assert exchange.prompt_tokens > exchange.reply_tokens > 0


def test_a_proposal_cites_the_open_words_and_cannot_make_an_unknown_material_ready(address, aided):
    result = aided.use(profile(address))("1 MeV photons on 2 cm of unobtainium, dose")
    (exchange,) = aided.proposal.exchanges
    assert [gloss.words for gloss in Reply.model_validate_json(exchange.reply).glosses] == ["unobtainium"]
    assert result.status == "clarify"


def test_a_reply_that_is_cut_off_is_told(address):
    exchange = ask(profile(address), Prompt(HELLO.system, "Tell a long story.", max_tokens=3))
    assert (exchange.outcome, exchange.reply_tokens) == ("cut_off", 3)


def test_an_unknown_model_is_named(address):
    exchange = ask(profile(address, "absent"), HELLO)
    assert exchange.outcome == "rejected"
    assert "'absent' not found" in exchange.problem


def test_an_address_without_its_path_is_told(address):
    exchange = ask(profile(address.removesuffix("/v1")), HELLO)
    assert exchange.outcome == "rejected"
    assert "/v1" in exchange.problem


@pytest.mark.parametrize(
    ("text", "believed"),
    [("1234567890" * 20, CONTEXTS["cramped"]), ("word " * 300, 4096)],
    ids=["known", "not"],
)
def test_a_silently_truncated_prompt_is_told_whether_the_context_is_known_or_not(address, text, believed):
    exchange = ask(
        profile(address, "cramped", context_tokens=believed), Prompt(HELLO.system, text, max_tokens=2)
    )
    assert (exchange.outcome, exchange.prompt_tokens) == ("truncated", CONTEXTS["cramped"])


def test_a_server_that_is_down_leaves_the_question_and_says_why(aided):
    with socket.socket() as unserved:
        unserved.bind(("127.0.0.1", 0))
        result = aided.use(profile(f"http://127.0.0.1:{unserved.getsockname()[1]}/v1"))("flurbs at 13 TeV")
    assert (result.status, aided.proposal.awaits_server) == ("clarify", True)
    assert "cannot be reached" in result.findings[0]
