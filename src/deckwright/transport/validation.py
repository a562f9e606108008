"""Problems with known answers, by which an engine is tested. They are listed in the catalog."""

from typing import Any, NamedTuple

import yaml

from deckwright.resources import catalog
from deckwright.study.paths import SPEC, TEXT


class Problem(NamedTuple):
    name: str
    request: str
    suffix: str
    figure: str  # its key among a point's results
    expected: float
    tolerance: float
    basis: str

    def fault(self, results: dict[str, Any]) -> str | None:
        if (found := results.get(self.figure)) is None:
            return f"the run gave no {self.figure}."
        if not abs(found - self.expected) <= self.tolerance:
            return (
                f"{self.figure} is {found:.4g}, not {self.expected:g} ± {self.tolerance:.2g} ({self.basis})."
            )
        return None


def problems(*groups: str, seed: int = 1) -> list[Problem]:
    """Those of the groups `problems` and `observables`, or of both."""
    listed = catalog("transport/validation")
    return [
        _problem(name, entry, seed) for group in groups or listed for name, entry in listed[group].items()
    ]


def _problem(name: str, entry: dict[str, Any], seed: int) -> Problem:
    if "request" in entry:
        request, suffix = f"{entry['request']} Seed {seed}.", TEXT
    else:
        request, suffix = yaml.safe_dump({"domain": "transport", "seed": seed, **entry["spec"]}), SPEC
    tolerance = entry.get("within") or entry["expected"] * entry["percent"] / 100
    return Problem(
        name, request, suffix, entry.get("figure", "value"), entry["expected"], tolerance, entry["basis"]
    )
