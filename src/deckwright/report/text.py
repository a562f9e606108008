"""Keeping users' and models' text from acting on whatever shows it."""

import re
from typing import Any

_UNUSUAL = re.compile(r"[^ -~\s]")
_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?", re.I | re.A)
_FORMULA = tuple("=+-@＝＋－＠")


def printable(text: str) -> str:
    """An escape code or a change of direction could otherwise repaint what the user is about to approve."""
    return _UNUSUAL.sub(lambda found: found[0] if found[0].isprintable() else "�", text)


def cell(value: Any) -> Any:
    """For a CSV file. A spreadsheet would run text that starts like a formula; a signed number is none."""
    if not isinstance(value, str):
        return value
    text = printable(re.sub(r"[^\S\n]", " ", value))  # a tab or a carriage return could start another cell
    return f"'{text}" if text.lstrip().startswith(_FORMULA) and not _NUMBER.fullmatch(text) else text
