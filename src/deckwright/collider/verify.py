"""Checking event files against what was asked for. An engine's exit status proves nothing."""

import ast
import math
import re
from pathlib import Path
from typing import Any, NamedTuple

from deckwright.collider.analysis import eventfiles
from deckwright.collider.outputs import EVENTS, EXPECTED
from deckwright.collider.slha import Card
from deckwright.errors import EngineError
from deckwright.study import files, shards
from deckwright.study.config import Config
from deckwright.study.job import stage
from deckwright.study.paths import Study
from deckwright.study.status import VERIFY

# Pythia gives up on a rare event. Past this share, the sample would be biased.
_MOST_LOST = 0.005


class Sample(NamedTuple):
    events: int
    cross_section_pb: float
    cross_section_error_pb: float
    seed: int
    widths: dict[str, float]  # those that MadGraph computed
    checks: list[str]


def check_lhe(path: Path, expected: dict[str, Any]) -> Sample:
    events, header = eventfiles.count(path, "parton"), eventfiles.lhe_header(path)
    wanted = expected["run_card"]
    if events != wanted["nevents"]:
        raise EngineError(
            f"the LHE file has {events:,} events, not {wanted['nevents']:,}. "
            "MadGraph falls short when a process is "
            "hard to integrate: try tighter generator cuts or fewer events."
        )
    beams, *processes = (
        line.split() for line in _section(header, "init").strip().splitlines() if "<" not in line
    )
    cross_section = sum(float(words[0]) for words in processes)
    if not 0 < cross_section < math.inf:
        raise EngineError(
            f"the cross section is {cross_section:g} pb. Loosen the cuts, or check masses and couplings."
        )
    _require("the beams", expected["beams"], [int(word) for word in beams[:2]])
    for key, word in zip(("ebeam1", "ebeam2"), beams[2:4], strict=True):
        _require(key, wanted[key], float(word))

    banner = {
        key.lower(): text
        for text, key in re.findall(r"^\s*([^#!=\n]+?)\s*=\s*(\w+)", _section(header, "MGRunCard"), re.M)
    }
    for key, value in wanted.items():
        # The banner leaves out matching when the process has no use for it.
        if key in banner or key not in ("ickkw", "xqcut"):
            _require(key, value, _literal(banner.get(key)))
    card, widths = Card.parse(_section(header, "slha")), {}
    for name, (block, indices, value) in expected["parameters"].items():
        found = card.values.get((block, tuple(indices)))
        if value == "auto" and isinstance(found, float):
            widths[name] = found
        else:
            _require(name, value, found)
    checks = [
        f"The LHE file is complete and has the {events:,} events asked for.",
        "The cross section is above zero.",
        "The banner has the requested beams, "
        f"seed and cuts ({len(wanted)} settings) and {len(expected['parameters'])} model parameters.",
    ]
    error = math.hypot(*(float(words[1]) for words in processes))
    return Sample(events, cross_section, error, int(banner["iseed"]), widths, checks)


def check_hepmc(path: Path, generated: int) -> int:
    return check_shower(eventfiles.count(path, "hadron"), generated, "the HepMC file")


def check_shower(count: int, generated: int, what: str) -> int:
    if not max(math.floor(generated * (1 - _MOST_LOST)), 1) <= count <= generated:
        raise EngineError(
            f"{what} has {count:,} events, and the LHE file {generated:,}. See Pythia's errors in the log."
        )
    return count


def check_root(path: Path, showered: int) -> int:
    count = eventfiles.count(path, "detector")
    if count != showered:
        raise EngineError(
            f"the ROOT file has {count:,} events, and Pythia8 showered {showered:,}. Check the detector card."
        )
    return count


def run(study: Study, point: str, config: Config) -> None:
    """Check every file as it now lies on disk, and state the point's results."""
    with stage(study, point, VERIFY, "Verification", config) as job:
        sample = check_lhe(job.outputs / EVENTS["madgraph"], files.read_json(job.scratch / EXPECTED))
        checks, kinds = sample.checks, set(map(shards.kind, job.point.stages))
        parts = [job.outputs / shard for shard in shards.among(job.point.stages)]
        events = sum(_check_later_files(folder, kinds) for folder in parts or [job.outputs])
        if parts:
            seeds = {files.read_json(folder / "madgraph.json")["seed"] for folder in parts}
            _require("the number of different seeds", len(parts), len(seeds))
            checks.append(f"It is merged from {len(parts)} shards, each with a different seed.")
        lost = f" Pythia gave up on {sample.events - events}." if events < sample.events else ""
        have = f"files have {events:,} events in all" if parts else f"file has {events:,} events"
        if "pythia" in kinds:
            checks.append(f"The HepMC {have}, with nothing cut short.{lost}")
        elif "delphes" in kinds:
            checks.append(f"Pythia8 streamed {events:,} events into Delphes.{lost}")
        if "delphes" in kinds:
            checks.append(f"The ROOT {have}.")
        if "analyse" in kinds:
            analysed = files.read_json(study.receipt(point, "analyse"))["events"]
            _require("the number of analysed events", events, analysed)
            checks.append(f"The analysis read all {events:,} events.")
        checks += [f"MadGraph computed {name} = {width:.4g} GeV." for name, width in sample.widths.items()]
        results = {
            key: getattr(sample, key)
            for key in ("cross_section_pb", "cross_section_error_pb", "events", "seed")
        }
        job.receipt = {"outcome": f"{len(checks)} checks passed", "results": results, "checks": checks}


def _check_later_files(folder: Path, kinds: set[str]) -> int:
    """Those of a shard or an unsplit point, after the LHE file. Returns the events of the last one."""
    events: int = files.read_json(folder / "madgraph.json")["events"]
    if "pythia" in kinds:
        events = check_hepmc(folder / EVENTS["pythia"], events)
    elif "delphes" in kinds:
        streamed = files.read_json(folder / "delphes.json")["pythia"]["events"]
        events = check_shower(streamed, events, "Pythia8's stream")
    return check_root(folder / EVENTS["delphes"], events) if "delphes" in kinds else events


def _section(header: str, tag: str) -> str:
    if not (found := re.search(rf"<{tag}>(.*?)</{tag}>", header, re.S)):
        raise EngineError(f"the LHE file has no <{tag}> section, so it cannot be checked.")
    return found[1].replace("<![CDATA[", "").replace("]]>", "")


def _literal(text: str | None) -> Any:
    try:
        return ast.literal_eval(text or "None")
    except (ValueError, SyntaxError):
        return text


def _require(what: str, wanted: Any, found: Any) -> None:
    numbers = isinstance(wanted, float) and isinstance(found, int | float)
    if not (math.isclose(wanted, found, rel_tol=2e-6) if numbers else wanted == found):
        raise EngineError(
            f"the events have {what} = {found}, not {wanted} as requested. "
            "They answer another question, so they "
            "are not kept. The log may say why the setting was changed."
        )
