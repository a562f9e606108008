"""The figures and plots of a collider point that has run."""

from pathlib import Path

from deckwright.collider.analysis.tables import Tables
from deckwright.collider.spec import Spec
from deckwright.report.numbers import with_error
from deckwright.study import files
from deckwright.study.domain import Table
from deckwright.study.paths import Study
from deckwright.study.status import verified


def plot(study: Study, spec: Spec, point: str, folder: Path) -> list[Path]:
    if not spec.analysis:
        return []
    from deckwright.collider.analysis import plots

    more = " + …" if len(spec.processes) > 1 else ""
    title = f"{spec.processes[0].partition(',')[0]}{more}, √s = {spec.beams.written}, {spec.level} level"
    return plots.draw(analysed(study, point), spec.analysis, folder, title)


def tables(study: Study, spec: Spec, point: str) -> list[Table]:
    results = verified(study, point)
    total = with_error(results["cross_section_pb"], results["cross_section_error_pb"])
    found = [
        Table(
            "Cross section",
            ["Leading order, with its integration error", "Events"],
            [[f"{total} pb", f"{results['events']:,}"]],
        )
    ]
    if spec.analysis:
        luminosity = spec.analysis.luminosity_ifb
        header = [
            "Cut",
            "Events",
            "Efficiency",
            "σ (pb)",
            *([f"Yield at {luminosity:g} fb⁻¹"] if luminosity else []),
        ]
        rows = [
            [
                row.label,
                f"{row.events:,}",
                f"{row.efficiency:.1%}",
                with_error(row.cross_section_pb, row.cross_section_error_pb),
            ]
            + (
                []
                if row.expected is None
                else [f"{row.expected:,.0f}" if row.expected >= 100 else f"{row.expected:.3g}"]
            )
            for row in analysed(study, point).cut_flow
        ]
        found.append(Table("Cut flow", header, rows))
    return found


def analysed(study: Study, point: str) -> Tables:
    return Tables.from_json(files.read_json(study.receipt(point, "analyse"))["tables"])
