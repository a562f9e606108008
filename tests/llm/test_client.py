import json
import threading

import pytest

from deckwright.errors import UsageError
from deckwright.llm.client import Prompt, ask
from deckwright.llm.conversation import WrongAnswerError, converse
from deckwright.llm.profiles import SHIPPED, Profile
from deckwright.schema import Strict
from deckwright.study import config

PROMPT = Prompt("You answer briefly.", "Name a lepton.")
KEY = "sk-made-up-for-this-test"


class Lepton(Strict):
    name: str


def lepton(reply):
    if (name := Lepton.model_validate_json(reply).name) != "muon":
        raise WrongAnswerError(f"{name} is no lepton")
    return name


def outcomes(conversation):
    return [(exchange.model, exchange.outcome) for exchange in conversation.exchanges]


def test_a_reply_comes_with_its_tokens_and_cost(stand_in_model):
    exchange = ask(stand_in_model.says("the muon!", prices={"prompt": 1e6, "reply": 1e7}), PROMPT)
    assert (exchange.outcome, exchange.reply) == ("answered", "the muon!")
    assert (exchange.prompt_tokens, exchange.reply_tokens, exchange.cost) == (11, 3, 41)
    assert stand_in_model.calls[0].keys() == {"model", "messages", "max_tokens", "temperature", "headers"}


@pytest.mark.slow
def test_a_reasoning_model_gets_its_own_parameters(stand_in_model):
    hosted = dict(SHIPPED["hosted"]) | {"address": stand_in_model.address, "key_variable": None}
    ask(stand_in_model.says("{}", **hosted), Prompt("a", "b", {"type": "object"}, 100))
    (call,) = stand_in_model.calls
    assert (call["reasoning_effort"], call["max_completion_tokens"]) == ("low", 4100)
    assert call["response_format"]["json_schema"]["schema"] == {"type": "object"}
    assert not call.keys() & {"temperature", "max_tokens"}


@pytest.mark.parametrize(
    ("response", "outcome", "words"),
    [
        ((503, {"error": {"message": "loading"}}), "unreachable", "503: loading"),
        ((400, {"error": {"message": "exceeds the available context size"}}), "truncated", "context size"),
        ((307, {}), "rejected", "307"),
        ((200, "a web page"), "rejected", "no chat completion"),
        ((200, {"choices": []}), "rejected", "no chat completion"),
    ],
)
def test_a_failure_of_the_server_is_no_wrong_answer(stand_in_model, response, outcome, words):
    (exchange,) = converse(stand_in_model.says(response), PROMPT, lepton).exchanges
    assert exchange.outcome == outcome
    assert words in exchange.problem


def test_a_busy_server_is_tried_again(stand_in_model):
    assert ask(stand_in_model.says((503, {}), "muon", retries=1), PROMPT).reply == "muon"


def test_a_silent_server_times_out(stand_in_model):
    stand_in_model.handle_error = lambda *_: None
    over = threading.Event()
    exchange = ask(stand_in_model.says(lambda _: over.wait(), timeout_seconds=0.05), PROMPT)
    over.set()
    assert exchange.outcome == "unreachable"
    assert "timeout_seconds" in exchange.problem


@pytest.mark.parametrize(
    "response",
    [f"it is {KEY}", (401, {"error": {"message": f"bad key {KEY[:12]}***"}}), (400, {"error": KEY})],
)
def test_the_key_goes_to_the_server_and_nowhere_else(stand_in_model, monkeypatch, response):
    monkeypatch.setenv("MY_KEY", f"{KEY}\r\n")
    exchange = ask(stand_in_model.says(response, key_variable="MY_KEY"), PROMPT)
    assert stand_in_model.calls[0]["headers"]["Authorization"] == f"Bearer {KEY}"
    assert KEY[:12] not in exchange.model_dump_json()


def test_without_its_key_a_profile_sends_nothing(stand_in_model, monkeypatch):
    monkeypatch.delenv("MY_KEY", raising=False)
    assert "MY_KEY" in ask(stand_in_model.says("", key_variable="MY_KEY"), PROMPT).problem
    assert not stand_in_model.calls


def test_a_local_server_gets_no_other_key_and_no_proxy_is_used(stand_in_model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("no_proxy", "")
    with type(stand_in_model)() as proxy:  # it listens, and never answers
        monkeypatch.setenv("http_proxy", proxy.address)
        assert ask(stand_in_model.says("muon", timeout_seconds=20), PROMPT).reply == "muon"
    assert KEY not in str(stand_in_model.calls[0]["headers"])


def test_wrong_answers_go_back_and_then_to_the_fallback(stand_in_model):
    replies = ["no JSON", {"name": "pion"}, {"name": "kaon"}, {"name": "muon"}]
    profile = stand_in_model.says(*replies, repairs=1, fallback={"model": "other"})
    conversation = converse(profile, PROMPT, lepton)
    assert conversation.value == "muon"
    assert outcomes(conversation) == [("stand-in", "wrong")] * 2 + [("other", "wrong"), ("other", "answered")]
    assert "kaon is no lepton" in stand_in_model.calls[-1]["messages"][-1]["content"]


def test_a_model_that_repeats_itself_is_not_asked_again(stand_in_model):
    conversation = converse(stand_in_model.says({"name": "pion"}, repairs=9), PROMPT, lepton)
    assert (conversation.value, len(stand_in_model.calls)) == (None, 2)


def test_a_folder_asks_for_the_replies_that_it_lacks(tmp_path):
    profile = Profile(replies=tmp_path)
    assert ask(profile, PROMPT).outcome == "unreachable"
    (wanted,) = tmp_path.iterdir()
    assert json.loads(wanted.read_text())["prompt"] == PROMPT.text
    (tmp_path / wanted.name.replace(".prompt.json", ".txt")).write_bytes(b'\xef\xbb\xbf{"name": "muon"}\r\n')
    assert converse(profile, PROMPT, lepton).value == "muon"


def test_recorded_replies_replay_without_the_server(stand_in_model, tmp_path):
    settings = {"repairs": 0, "fallback": {"model": "other"}, "replies": tmp_path}
    live = converse(stand_in_model.says({"name": "pion"}, {"name": "muon"}, **settings), PROMPT, lepton)
    assert live.value == "muon"
    assert converse(Profile(**settings), PROMPT, lepton) == live


def load(folder, text):
    (folder / "config").mkdir()
    (folder / "config/config.yaml").write_text(text)
    return config.load(folder)


def test_profiles_add_to_the_shipped_ones(tmp_path):
    found = load(tmp_path, "llm_profiles: {large: {fallback: null}, mine: {replies: answers}}")
    assert found.profile() is None
    assert found.profile("small") == SHIPPED["small"]
    assert found.profile("large") == SHIPPED["large"].model_copy(update={"fallback": None})
    assert found.profile("mine").replies == tmp_path / "answers"
    assert config.Config.model_validate_json(found.model_dump_json()) == found


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("llm: smal", "none, small, large, hosted"),
        ("llm_profiles: {mine: {model: m}}", "needs an address"),
        ("llm_profiles: {none: {replies: r}}", "means no model"),
        ("llm_profiles: {small: {address: 'localhost:1'}}", "whole address"),
        (f"llm_profiles: {{small: {{address: 'http://me:{KEY}@localhost/v1'}}}}", "key_variable"),
        (f"llm_profiles: {{small: {{key_variable: {KEY}}}}}", "never a key"),
        (f"llm_profiles: {{small: {{api_key: {KEY}}}}}", "unknown key 'api_key'"),
    ],
)
def test_a_mistake_in_a_profile_is_named_without_its_key(tmp_path, text, words):
    with pytest.raises(UsageError, match=words) as raised:
        load(tmp_path, text)
    assert KEY not in str(raised.value)
