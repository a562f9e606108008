"""The analysis of a point's most detailed events, by the back end that its plan names."""

from deckwright.collider.analysis import madanalysis, tables
from deckwright.collider.analysis.plan import Analysis
from deckwright.collider.analysis.tables import Sums
from deckwright.collider.outputs import ANALYSIS, ENGINE_AT, EVENTS, MADANALYSIS, SUMS
from deckwright.collider.spec import Spec
from deckwright.errors import EngineError
from deckwright.study import files, shards
from deckwright.study.config import Config
from deckwright.study.job import Job, stage
from deckwright.study.paths import Study


def run(study: Study, place: str, config: Config) -> None:
    """A shard leaves its raw sums. The whole point adds them up, or counts its own events."""
    with stage(study, place, "analyse", "Analysis", config) as job:
        analysis = Analysis.model_validate(files.read_json(job.scratch / ANALYSIS))
        parts = [job.outputs / shard for shard in shards.among(job.point.stages) if not job.shard]
        if parts:
            engine = files.read_json(parts[0] / "analyse.json")["engine"]
            sums = tables.add(Sums.from_json(files.read_json(part / SUMS)) for part in parts)
        else:
            engine, sums = _count(analysis, job)
        plots = "1 histogram" if len(sums.filled) == 1 else f"{len(sums.filled)} histograms"
        job.receipt = {
            "outcome": f"{plots} of {sums.tallies[-1].events:,} selected events",
            "engine": engine,
            "events": sums.tallies[0].events,
        }
        if job.shard:
            files.write_json(job.outputs / SUMS, sums._asdict())
            job.receipt["files"] = [SUMS]
        else:
            cross_section = files.read_json(study.receipt(place, "madgraph"))["cross_section_pb"]
            result = tables.normalise(analysis, *sums, cross_section)
            tables.write_csv(result, job.outputs)
            job.receipt["tables"] = result.to_json()


def _count(analysis: Analysis, job: Job) -> tuple[str, Sums]:
    level = Spec.model_validate(job.plan.spec).level
    events = job.outputs / EVENTS[ENGINE_AT[level]]
    if analysis.backend == "builtin":
        from deckwright.collider.analysis import builtin

        return "built-in analysis", builtin.count(analysis, events, level)
    if not (program := madanalysis.find(job.config.engines.madanalysis)):
        raise EngineError(
            "MadAnalysis 5 is no longer installed. Set engines.madanalysis in config/config.yaml."
        )
    script, delphes = job.scratch / MADANALYSIS, job.config.environment("delphes")
    sums = madanalysis.count(
        analysis, script, events, level, program, job.runner, delphes, job.outputs / "madanalysis"
    )
    return f"MadAnalysis {madanalysis.version(program)}", sums
