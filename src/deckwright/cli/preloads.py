"""What the warm process loads for a study's jobs. A module that is left out only makes its job slower."""

import sys

from deckwright.study.domain import DOMAINS

_FOR_RESULTS = {
    "collider": ["matplotlib.figure", "matplotlib.backends.backend_agg"],
    "transport": ["deckwright.transport.geant4.driver", "deckwright.phits.plots.saving"],
}


def for_planning() -> list[str]:
    shared = [f"deckwright.study.{name}" for name in ("script", "requests", "planning")]
    return [*shared, *map(_module, _likely_domains())]


def for_results() -> list[str]:
    return [
        "deckwright.report.page",
        *(module for name in _likely_domains() for module in _FOR_RESULTS[name]),
    ]


def _likely_domains() -> list[str]:
    """A command that has read the request has loaded its domain, and no other."""
    return [name for name in DOMAINS if _module(name) in sys.modules] or list(DOMAINS)


def _module(domain: str) -> str:
    return f"deckwright.{domain}.domain"
