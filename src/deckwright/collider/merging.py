"""One LHE file from those of a point's shards, a line at a time."""

import gzip
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from deckwright.collider.analysis import eventfiles

_INIT = re.compile(r"<init>\n([^\n]*)\n([^<]*)")


class Shard(NamedTuple):
    path: Path
    events: int
    seed: int


def merge_lhe(shards: list[Shard], seed: int, target: Path) -> None:
    """Each shard estimates the whole cross section, so the result is their mean, weighted by events.

    Weighting by the errors instead would favour the shards that came out low. MadGraph gives each event
    the weight of its run's cross section, so the weights are brought to the merged one.
    """
    total = sum(shard.events for shard in shards)
    units = [_unit_weight(shard.path) for shard in shards]
    unit = sum(each * shard.events for each, shard in zip(units, shards, strict=True)) / total
    with target.open("wb") as raw, gzip.GzipFile("", "wb", 4, raw, mtime=0) as merged:
        merged.write(_header(shards, total, seed, unit).encode())
        for shard, own in zip(shards, units, strict=True):
            for opening, words, rest in _events(shard.path):
                words[2] = b"%+.7e" % (float(words[2]) / own * unit)
                merged.write(b"%s %s\n%s" % (opening, b" ".join(words), rest))
        merged.write(b"</LesHouchesEvents>\n")


def _header(shards: list[Shard], total: int, seed: int, unit: float) -> str:
    """The first shard's banner, with the figures of the whole sample."""
    processes: dict[str, list[float]] = {}  # the cross section and its variance
    listed = ""
    for shard in shards:
        beams, lines = _init(eventfiles.lhe_header(shard.path))
        share = shard.events / total
        for cross_section, error, _, process in lines:
            sums = processes.setdefault(process, [0, 0])
            sums[0] += share * float(cross_section)
            sums[1] += (share * float(error)) ** 2
        listed += f"{shard.seed} {shard.events} {sum(float(words[0]) for words in lines):.7e}\n"
    init = f"<init>\n{' '.join(beams[:-1])} {len(processes)}\n" + "".join(
        f"{mean:.7e} {math.sqrt(variance):.7e} {unit:.7e} {process}\n"
        for process, (mean, variance) in processes.items()
    )
    header = _INIT.sub(init, eventfiles.lhe_header(shards[0].path), count=1)
    for pattern, text in {
        r"\S+(?=\s*= nevents\b)": total,
        r"\S+\s*= iseed\b.*": f"{seed} = iseed ! the seed from which those of the shards follow",
        r"(?<=Number of Events)\s*:.*": f" : {total}",
        r"(?<=Integrated weight \(pb\))\s*:.*": f" : {sum(mean for mean, _ in processes.values()):.7e}",
        "(?=</header>)": f"<shards>\n# seed, events, cross section (pb)\n{listed}</shards>\n",
    }.items():
        header = re.sub(pattern, str(text), header, count=1)
    return header


def _init(header: str) -> tuple[list[str], list[list[str]]]:
    beams, processes = _INIT.findall(header)[0]
    return beams.split(), [line.split() for line in processes.strip().splitlines()]


def _unit_weight(path: Path) -> float:
    """Unweighted events differ at most in sign."""
    _, words, _ = next(_events(path))
    return abs(float(words[2]))


def _events(path: Path) -> Iterator[tuple[bytes, list[bytes], bytes]]:
    """Each event's opening tag, the words of its first line, and the rest."""
    with eventfiles.reading(path, "parton"), eventfiles.open_text(path) as stream:
        lines: list[bytes] = []
        for line in stream:
            if lines or line.startswith((b"<event>", b"<event ")):
                lines.append(line)
            if line.startswith(b"</event>"):
                yield lines[0], lines[1].split(), b"".join(lines[2:])
                lines = []
