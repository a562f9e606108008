"""Which model is asked, where, and how patiently."""

import re
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, field_validator, model_validator

from deckwright.schema import Strict

NONE = "none"


class Prices(Strict):
    """For a million tokens."""

    prompt: NonNegativeFloat = 0
    reply: NonNegativeFloat = 0


class Fallback(Strict):
    model: str
    repairs: int = Field(default=1, ge=0, le=10)
    prices: Prices = Prices()


class Profile(Strict):
    address: str | None = None
    model: str = ""
    key_variable: str | None = None
    replies: Path | None = None
    timeout_seconds: float = Field(default=120, gt=0, le=86_400)
    retries: int = Field(default=2, ge=0, le=10)
    repairs: int = Field(default=2, ge=0, le=10)
    fallback: Fallback | None = None
    context_tokens: PositiveInt = 4096
    temperature: NonNegativeFloat | None = 0
    reasoning_effort: str | None = None
    reasoning_tokens: NonNegativeInt = 0
    # Ollama ignores the second, and OpenAI's reasoning models reject the first.
    limit_parameter: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    prices: Prices = Prices()

    # The config is copied into records and job commands, so these two keep a key out of it.
    @field_validator("address")
    @classmethod
    def _plain_address(cls, address: str | None) -> str | None:
        if address is not None:
            parts = urlsplit(address)
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError("write the whole address, as in http://127.0.0.1:11434/v1")
            if "@" in parts.netloc or parts.query or parts.fragment:
                raise ValueError("an address holds no password or query. Name the key in key_variable")
        return address

    @field_validator("key_variable")
    @classmethod
    def _only_a_name(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            raise ValueError("give the name of an environment variable, such as OPENAI_API_KEY, never a key")
        return name

    @model_validator(mode="after")
    def _has_a_source(self) -> Self:
        if not (self.model if self.address else self.replies):
            raise ValueError("a profile needs an address and a model, or a folder of replies")
        return self

    def in_turn(self) -> list["Profile"]:
        """This profile, then its fallback model as a profile of its own."""
        if not self.fallback or self.fallback.model == self.model:
            return [self]
        changes = {**dict(self.fallback), "replies": self.replies and self.replies / "fallback"}
        return [self, self.model_copy(update=changes)]

    def within(self, folder: Path) -> "Profile":
        return self.model_copy(update={"replies": self.replies and folder / self.replies.expanduser()})


_OLLAMA = "http://127.0.0.1:11434/v1"
SHIPPED = {
    "small": Profile(address=_OLLAMA, model="qwen2.5-coder:7b"),
    "large": Profile(
        address=_OLLAMA,
        model="qwen3-coder-next:Q4_K_M",
        timeout_seconds=600,
        retries=1,
        fallback=Fallback(model="llama3.3:70b"),
    ),
    "hosted": Profile(
        address="https://api.openai.com/v1",
        model="gpt-5-mini",
        key_variable="OPENAI_API_KEY",
        context_tokens=128_000,
        temperature=None,
        reasoning_effort="low",
        reasoning_tokens=4000,
        limit_parameter="max_completion_tokens",
        prices=Prices(prompt=0.25, reply=2),
    ),
}


def with_shipped(given: Any) -> Any:
    """The user's profiles beside the shipped ones. One of the same name needs only what differs."""
    if not isinstance(given, dict):
        return given
    if NONE in given:
        raise ValueError(f"'{NONE}' means no model. Give the profile another name")
    return SHIPPED | {
        name: dict(SHIPPED[name]) | (own or {}) if name in SHIPPED and isinstance(own, dict | None) else own
        for name, own in given.items()
    }
