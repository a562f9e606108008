"""MadGraph: events from a copy of the compiled process, or those of a point's shards merged."""

import re
import shutil
from contextlib import suppress
from pathlib import Path

from deckwright.collider import merging, verify
from deckwright.collider.engines import compiling
from deckwright.collider.engines.messages import explain
from deckwright.collider.outputs import CUT_FLOW, EVENTS, EXPECTED, HISTOGRAMS, MADGRAPH, SUMS
from deckwright.errors import EngineError
from deckwright.study import files, progress, shards
from deckwright.study.config import Config
from deckwright.study.job import Job, stage
from deckwright.study.paths import Study

_LAUNCH = Path(__file__).with_name("launch.py")
_LATER = {
    "pythia": [EVENTS["pythia"]],
    "delphes": [EVENTS["delphes"]],
    "analyse": [CUT_FLOW, HISTOGRAMS, SUMS],
}
_STEPS = {
    "compute_widths": "computing widths",
    "Running Survey": "surveying the phase space",
    "refine ": "generating events",
    "Combining Events": "unweighting events",
}


def run(study: Study, place: str, config: Config) -> None:
    with stage(study, place, "madgraph", "MadGraph", config) as job:
        expected = files.read_json(job.scratch / EXPECTED)
        parts = [job.outputs / shard for shard in shards.among(job.point.stages) if not job.shard]
        _discard_unplanned(job, parts)
        with job.output(EVENTS["madgraph"]) as path:
            engine = _merge(parts, expected["run_card"]["iseed"], path) if parts else _generate(job, path)
            sample = verify.check_lhe(path, expected)
        job.receipt = {
            "outcome": (
                f"{sample.events:,} events{f' from {len(parts)} shards' if parts else ''}, "
                f"σ = {sample.cross_section_pb:.5g} ± {sample.cross_section_error_pb:.2g} pb"
            ),
            "engine": engine,
            "seed": sample.seed,
            "events": sample.events,
            "cross_section_pb": sample.cross_section_pb,
            "cross_section_error_pb": sample.cross_section_error_pb,
        }


def _discard_unplanned(job: Job, parts: list[Path]) -> None:
    """What an earlier plan left, and this one does not replace, would pass for a result of these events."""
    for shard in set(job.outputs.glob("shards/*")) - set(parts):
        shutil.rmtree(shard, ignore_errors=True)
    with suppress(OSError):
        (job.outputs / "shards").rmdir()
    planned = {shards.kind(name) for name in job.point.stages if shards.of(name) == job.shard}
    for kind in _LATER.keys() - planned:
        for name in (*_LATER[kind], f"{kind}.json", f"{kind}.log"):
            (job.outputs / name).unlink(missing_ok=True)


def _generate(job: Job, path: Path) -> str:
    environment = job.config.environment("madgraph").ensure()
    compiling.unpack(job, environment)
    process = job.scratch / compiling.FOLDER
    command = [*compiling.python(environment), _LAUNCH, process / "bin" / "madevent", MADGRAPH]
    # The few files that hold the cards compile side by side.
    failed = job.runner.run(command, environment.variables | {"MAKEFLAGS": "-j2"}, _report).exit_status
    made = process / "Events" / "run_01" / "unweighted_events.lhe.gz"
    if failed or not made.is_file():
        raise EngineError(explain("madgraph", job.runner.output()))
    shutil.copyfile(made, path)
    return f"MadGraph5_aMC@NLO {compiling.version(environment)}"


def _merge(parts: list[Path], seed: int, path: Path) -> str:
    receipts = [files.read_json(part / "madgraph.json") for part in parts]
    samples = [
        merging.Shard(part / EVENTS["madgraph"], receipt["events"], receipt["seed"])
        for part, receipt in zip(parts, receipts, strict=True)
    ]
    merging.merge_lhe(samples, seed, path)
    return str(receipts[0]["engine"])


def _report(line: str) -> None:
    if estimate := re.search(r"estimate of cross-section: (\d+\.?\d*(?:e[-+]?\d+)?)", line):
        progress.working(f"MadGraph: generating events, σ ≈ {float(estimate[1]):.4g} pb")
    for start, step in _STEPS.items():
        if line.removeprefix("INFO: ").startswith(start):
            progress.working(f"MadGraph: {step}")
