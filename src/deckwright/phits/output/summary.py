"""How a run ended, from its `phits.out` or `batch.out`."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from deckwright.phits.output.numbers import OutputError

_ECHO = re.compile(r"^>>> Input Echo >>>.*?(?:^\[END\] of Input Echo|\Z)", re.M | re.S)
_TITLE = re.compile(r"^ {0,4}\[ *T *i *t *l *e *\].*?(?=^ {0,4}\[|\Z)", re.M | re.S | re.I)
_CRASH = r"forrtl: *(?:severe|error)|fortran runtime error|program received signal|stop number"
_ERROR = re.compile(rf"^[ *]*(?:(?:fatal )?error\b|there is no cross section|{_CRASH}).*", re.I | re.M)
_WARNING = re.compile(
    r"^[ *]*warning\b.*(?:\n(?![ *]*(?:warning|error)\b|bat\[|---).*\S.*){0,2}", re.I | re.M
)
_SURVIVED = re.compile("crossing surface does not exist")


@dataclass(frozen=True)
class Summary:
    """A run is `finished` if it ended cleanly with every batch done; it may still have survived `errors`."""

    status: Literal["finished", "cut_short", "failed"]
    version: str | None
    batches: int
    planned_batches: int | None
    histories: float
    lost_particles: int
    errors: list[str]
    warnings: list[str]
    ended: bool = True  # PHITS itself closed the run, which it may do before the last batch
    seed: str | None = None  # the generator's first state, as `bitrseed` or `rseed` takes it


def _messages(echo: re.Match[str]) -> str:
    """What PHITS itself wrote amid the echo of the deck."""
    pattern = rf"^ *(?:\*\*+ *(?:error|warning)\b|error message|{_CRASH}).*(?:\n.*){{0,2}}"
    return "\n\n".join([*re.findall(pattern, _TITLE.sub("", echo[0]), re.I | re.M), ""])


def own_words(whole: str) -> str:
    """A summary without its echo of the deck, or the banner, whose title may say anything."""
    return re.sub(r"(?m)^ *\|.*", "", _ECHO.sub(_messages, whole))


def read_summary(path: str | Path) -> Summary:
    whole = Path(path).read_text(encoding="utf-8-sig", errors="replace").replace("\0", "")
    text = own_words(whole)

    def last(pattern: str, source: str = text) -> int | None:
        return next((int(found) for found in reversed(re.findall(pattern, source, re.M))), None)

    errors = [" ".join(line.split()) for line in _ERROR.findall(text)]
    version = re.search(r"Version = *([0-9.]+)\s", whole)
    remaining = last(r"^ *([0-9]{1,12}) *<--- (?:number of )?remaining")
    batches = re.findall(r"^bat\[ *([0-9]{1,12})\] ncas = *([0-9]+)[.\s]", text, re.M)
    if not (version or errors or batches or remaining is not None):
        raise OutputError(
            f"{path} is not a PHITS summary, or is truncated before it says anything of the run. "
            "Give the file that file(6) names, usually phits.out."
        )
    done, planned = int(batches[-1][0]) if batches else 0, last(r"^ *maxbch *= *([0-9]{1,12})\s", whole)
    lost, allowed = last(r"lost particles *= *([0-9]{1,12})\s") or 0, last(r"/ nlost = *([0-9]{1,12})\s")
    ended = re.search(r"^ END\s*\Z", text, re.M) is not None or remaining == 0
    # A run that survives an error goes on to report another batch.
    late = [line for line in _ERROR.findall(text, max(0, text.rfind("\nbat["))) if not _SURVIVED.search(line)]
    fatal = (late and not (ended and done)) or any(re.search(_CRASH, line, re.I) for line in errors)
    status: Literal["finished", "cut_short", "failed"] = "finished"
    if fatal or (allowed is not None and lost > allowed):
        status = "failed"
    elif not ended or (done and planned and done < planned):
        status = "cut_short"
    warnings = [" ".join(lines.split()) for lines in _WARNING.findall(text)]
    histories = float(batches[-1][1]) if batches else 0.0
    seed = re.search(r"^ *initial random seed(?::\s*\w+)? *= *(\S+)", text, re.M)
    return Summary(
        status,
        version[1] if version else None,
        done,
        planned,
        histories,
        lost,
        errors,
        warnings,
        ended,
        seed[1] if seed else None,
    )
