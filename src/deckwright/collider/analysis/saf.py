"""MadAnalysis's SAF output, read back as raw sums of weights."""

import re
from pathlib import Path

from deckwright.collider.analysis.tables import Filled, Tally


def tallies(path: Path) -> list[Tally]:
    """The counters of a cut flow, from all events on."""
    found = []
    for block in _blocks(path.read_text(encoding="utf-8"), "(?:Initial)?Counter"):
        events, weights, squares = _rows(block)
        found.append(Tally(int(sum(events)), weights[0] - weights[1], sum(squares)))
    return found


def histograms(path: Path) -> list[Filled]:
    """The histograms in the order of the script.

    SAF has the squared weights of a whole histogram only. Sharing them among the bins in proportion to
    their weight is exact for unweighted events, whatever their signs.
    """
    found = []
    for block in _blocks(path.read_text(encoding="utf-8"), "Histo"):
        (statistics,), (data,) = _blocks(block, "Statistics"), _blocks(block, "Data")
        _, _, entries, weights, squares, *_ = _rows(statistics)
        typical = sum(squares) / sum(weights) if sum(weights) else 0
        bins = _rows(data)
        found.append(
            Filled(
                weights=[positive - negative for positive, negative in bins],
                squares=[(positive + negative) * typical for positive, negative in bins],
                entries=int(sum(entries)),
            )
        )
    return found


def _blocks(text: str, tag: str) -> list[str]:
    return re.findall(rf"<{tag}>(.*?)</{tag}>", text, re.DOTALL)


def _rows(block: str) -> list[tuple[float, float]]:
    """Each line's sums over events of positive and of negative weight, both without sign."""
    lines = [line.partition("#")[0].split() for line in block.splitlines() if '"' not in line]
    return [(abs(float(positive)), abs(float(negative))) for positive, negative in filter(None, lines)]
