"""Lifting an engine's own words out of its log."""

import re

from deckwright.resources import catalog

_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def explain(engine: str, log: str) -> str:
    """What the engine said went wrong, and what to try."""
    lines = [line.strip() for line in _COLOUR.sub("", log).splitlines() if line.strip()]
    for entry in catalog("collider/engine_errors")[engine]:
        if said := next((line for line in lines if re.search(entry["says"], line)), None):
            return f'it said "{said[:400]}". {entry["try"]}'
    ending = " / ".join(lines[-3:])[-400:]
    return f'its log ends "{ending}". Run `deckwright doctor --deep` to test the installation.'
