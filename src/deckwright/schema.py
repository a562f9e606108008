"""Typed documents, and what to tell the person whose document does not fit."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator


class Strict(BaseModel):
    """A document in which a misspelt key is an error that names the nearest valid one."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys_only(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                hint = did_you_mean(str(key), cls.model_fields) or f"Valid: {', '.join(cls.model_fields)}."
                raise ValueError(f"unknown key '{key}'. {hint}")
        return data


def did_you_mean(word: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """A sentence that names the nearest known word, or nothing if none is near."""
    nearest = get_close_matches(word, list(known), n=1, cutoff=likeness)
    return f"Did you mean '{nearest[0]}'?" if nearest else ""


def complaints(error: ValidationError) -> Iterator[str]:
    """One line for each fault, with the path to it."""
    for fault in error.errors():
        text = fault["msg"].removeprefix("Value error, ")
        if fault["type"] not in ("value_error", "missing"):
            text += f" (got {str(fault['input'])[:60]!r})"
        where = ".".join(map(str, fault["loc"]))
        yield f"{where}: {text}" if where else text
