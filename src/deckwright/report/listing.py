"""A deck's lines with the findings about each."""

from collections.abc import Sequence
from typing import NamedTuple

from deckwright.phits import Deck, Finding

_WHOLE, _CONTEXT, _LONGEST_LINE, _MOST_FINDINGS = 40, 3, 300, 200


class Line(NamedTuple):
    number: int
    text: str
    findings: list[Finding]


def annotated(deck: Deck, findings: Sequence[Finding]) -> dict[str, list[Line]]:
    """By file. Of a long one, only the lines around findings; of many findings, errors first."""
    shown = sorted(findings, key=lambda finding: finding.severity != "error")[:_MOST_FINDINGS]
    listed = {}
    for path, file in {finding.token.file.path: finding.token.file for finding in shown}.items():
        lines, at = file.lines(), {finding.line for finding in shown if finding.token.file.path == path}
        reach = _WHOLE if len(lines) <= _WHOLE else _CONTEXT
        near = {number for line in at for number in range(line - reach, line + reach + 1)}
        listed[str(path).removeprefix(f"{deck.files[0].path.parent}/")] = [
            Line(
                number,
                "".join(lines[number - 1 : number])[:_LONGEST_LINE],
                [each for each in shown if each.line == number and each.token.file.path == path],
            )
            for number in sorted(at | {number for number in near if 1 <= number <= len(lines)})
        ]
    return listed
