"""One call to an OpenAI-compatible server, or to a folder of replies."""

import os
import re
import time
from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import urlsplit

from deckwright.llm.profiles import Profile
from deckwright.schema import Strict
from deckwright.study import files

# Only the first two say anything about what the model can do.
Outcome = Literal["answered", "wrong", "unreachable", "rejected", "cut_off", "truncated"]


@dataclass(frozen=True)
class Prompt:
    """One message after the system's, because Ollama silently drops earlier ones that do not fit."""

    system: str
    text: str
    schema: dict[str, Any] | None = None  # it constrains the reply, but the model does not see it
    max_tokens: int = 500

    @property
    def key(self) -> str:
        return files.digest(self.system, self.text, self.schema)


def record(**fields: Any) -> dict[str, Any]:
    """The schema of an object with just these fields, all required, as OpenAI's strict mode demands."""
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


class Exchange(Strict):
    model: str
    system: str
    prompt: str
    reply: str = ""
    outcome: Outcome = "answered"
    problem: str = ""
    prompt_tokens: int = 0
    reply_tokens: int = 0
    seconds: float = 0
    cost: float = 0

    def ending(self, outcome: Outcome, problem: str) -> "Exchange":
        return self.model_copy(update={"outcome": outcome, "problem": problem})


class _NoReplyError(Exception):
    """With the outcome and the problem."""


def ask(profile: Profile, prompt: Prompt) -> Exchange:
    """A call that fails is returned too, with its outcome."""
    asked = Exchange(model=profile.model or str(profile.replies), system=prompt.system, prompt=prompt.text)
    if not profile.replies:
        return _from_server(profile, prompt, asked)
    written, recorded = (profile.replies / f"{prompt.key}{suffix}" for suffix in (".txt", ".json"))
    if written.is_file():
        return asked.model_copy(update={"reply": files.read_text(written)})
    if recorded.is_file():
        return asked.model_copy(update=files.read_json(recorded))
    if not profile.address:
        wanted = written.with_suffix(".prompt.json")
        files.write_json(wanted, {"system": prompt.system, "prompt": prompt.text, "schema": prompt.schema})
        return asked.ending("unreachable", f"There is no reply yet. Answer {wanted} in {written.name}.")
    exchange = _from_server(profile, prompt, asked)
    if exchange.outcome in ("answered", "cut_off"):
        files.write_json(recorded, exchange.model_dump(exclude={"system", "prompt"}))
    return exchange


def _from_server(profile: Profile, prompt: Prompt, asked: Exchange) -> Exchange:
    # A token hardly ever spans two words, whatever the tokeniser.
    fewest_tokens = len(re.findall(r"[A-Za-z]+|[0-9]+", f"{prompt.system} {prompt.text}"))
    too_long = (
        f"The prompt does not fit the context of {profile.model}. Give the server a larger one, and set "
        f"context_tokens (now {profile.context_tokens:,}) to the same."
    )
    if fewest_tokens >= profile.context_tokens:
        return asked.ending("truncated", too_long)
    started = time.monotonic()
    try:
        reply, finish, read, wrote = _call(profile, prompt)
    except _NoReplyError as failure:
        return asked.model_copy(update={"seconds": round(time.monotonic() - started, 3)}).ending(
            *failure.args
        )
    exchange = asked.model_copy(
        update={
            "reply": reply,
            "prompt_tokens": read,
            "reply_tokens": wrote,
            "seconds": round(time.monotonic() - started, 3),
            "cost": (read * profile.prices.prompt + wrote * profile.prices.reply) / 1e6,
        }
    )
    # Ollama cuts a long prompt and answers as if nothing had happened. Only its counts tell.
    if 0 < read < fewest_tokens or read + wrote >= profile.context_tokens:
        return exchange.ending("truncated", f"{too_long} The server read {read:,} tokens of it.")
    if finish == "length":
        return exchange.ending("cut_off", f"The reply of {profile.model} was cut off at {wrote:,} tokens.")
    if finish == "content_filter":
        return exchange.ending("rejected", f"{profile.address} withheld the reply.")
    return exchange


def _key(profile: Profile) -> str:
    if not profile.key_variable:
        return ""
    key = os.environ.get(profile.key_variable, "").strip()
    if not re.fullmatch(r"[!-~]+", key):
        raise _NoReplyError("rejected", f"Set the environment variable {profile.key_variable} to your key.")
    return key


def _call(profile: Profile, prompt: Prompt) -> tuple[str, str, int, int]:
    """The reply, why it ended, and the tokens read and written."""
    key = _key(profile)
    import openai

    def without_key(text: str) -> str:
        text = text.encode(errors="replace").decode()
        return text.replace(key, "[key]") if key else text

    # A proxy or a redirect would take the request to a place that the profile does not name.
    local = re.fullmatch(r"localhost|127(\.\d+){3}|::1", urlsplit(str(profile.address)).hostname or "")
    try:
        with openai.OpenAI(
            base_url=profile.address,
            api_key=key or "none",  # left out, OPENAI_API_KEY would go to every server
            timeout=profile.timeout_seconds,
            max_retries=profile.retries,
            http_client=openai.DefaultHttpxClient(trust_env=not local, follow_redirects=False),
        ) as client:
            response = client.chat.completions.create(**_parameters(profile, prompt))
        choice, usage = response.choices[0], response.usage
        counts = (int(usage.prompt_tokens), int(usage.completion_tokens)) if usage else (0, 0)
        return without_key(choice.message.content or ""), choice.finish_reason, *counts
    except openai.APITimeoutError:
        outcome, problem = "unreachable", f"gave no reply in {profile.timeout_seconds:g} s (timeout_seconds)."
    except openai.APIConnectionError:
        outcome, problem = "unreachable", "cannot be reached. Start the server, or mend the address."
    except (openai.AuthenticationError, openai.PermissionDeniedError):  # whose text can quote part of a key
        outcome, problem = "rejected", f"wants a valid key in {profile.key_variable or 'a key_variable'}."
    except openai.APIStatusError as error:
        said = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
        problem = f"answered {error.status_code}: {without_key(str(said))[:300]}"
        problem += ". The address usually ends in /v1." * (said == "404 page not found")
        busy = error.status_code >= 500 or error.status_code == 429
        overflows = re.search(r"context[ _](size|length|window)", problem)
        outcome = "truncated" if overflows else "unreachable" if busy else "rejected"
    # The library passes on whatever a server sends.
    except (openai.OpenAIError, AttributeError, LookupError, TypeError, ValueError):
        outcome, problem = "rejected", "sent no chat completion. The address usually ends in /v1."
    raise _NoReplyError(outcome, f"{profile.address} {problem}")


def _parameters(profile: Profile, prompt: Prompt) -> dict[str, Any]:
    given = {
        "model": profile.model,
        "messages": [{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.text}],
        profile.limit_parameter: prompt.max_tokens + profile.reasoning_tokens,
        "temperature": profile.temperature,
        "reasoning_effort": profile.reasoning_effort,
        "response_format": prompt.schema
        and {
            "type": "json_schema",
            "json_schema": {"name": "reply", "strict": True, "schema": prompt.schema},
        },
    }
    return {name: value for name, value in given.items() if value is not None}
