"""The analysis of a point's most detailed events, by the back end that its plan names."""

from deckwright.collider import decks
from deckwright.collider.analysis import builtin, madanalysis
from deckwright.collider.analysis.plan import Analysis
from deckwright.collider.analysis.tables import write_csv
from deckwright.collider.outputs import ENGINE_AT, EVENTS
from deckwright.collider.spec import Spec
from deckwright.errors import EngineError
from deckwright.study import files
from deckwright.study.config import Config
from deckwright.study.job import stage
from deckwright.study.paths import Study


def run(study: Study, point: str, config: Config) -> None:
    with stage(study, point, "analyse", "Analysis", config) as job:
        analysis = Analysis.model_validate(files.read_json(job.scratch / decks.ANALYSIS))
        level = Spec.model_validate(job.plan.spec).level
        events = job.outputs / EVENTS[ENGINE_AT[level]]
        cross_section = files.read_json(study.receipt(point, "madgraph"))["cross_section_pb"]
        if analysis.backend == "builtin":
            engine, tables = "built-in analysis", builtin.run(analysis, events, level, cross_section)
        elif program := madanalysis.find(config.engines.madanalysis):
            engine = f"MadAnalysis {madanalysis.version(program)}"
            script, delphes = job.scratch / decks.MADANALYSIS, config.environment("delphes")
            keep = job.outputs / "madanalysis"
            tables = madanalysis.run(
                analysis, script, events, level, cross_section, program, job.runner, delphes, keep
            )
        else:
            raise EngineError(
                "MadAnalysis 5 is no longer installed. Set engines.madanalysis in config/config.yaml."
            )
        write_csv(tables, job.outputs)
        job.receipt = {
            "outcome": (
                f"{len(tables.histograms)} histograms of {tables.cut_flow[-1].events:,} selected events"
            ),
            "engine": engine,
            "events": tables.events_read,
            "tables": tables.to_json(),
        }
