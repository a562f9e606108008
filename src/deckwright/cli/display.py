"""Plans and results in the terminal."""

import shlex
from pathlib import Path
from typing import Any

from rich import box
from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from deckwright.llm import adoption
from deckwright.report import scans
from deckwright.report.text import printable
from deckwright.request.ledger import Span
from deckwright.study import domain
from deckwright.study.paths import Study
from deckwright.study.plan import Plan

_ROLES = {"claimed": "bold cyan", "unused": "dim", "open": "black on yellow", "refused": "white on red"}
_ORIGINS = {"user": "cyan", "model": "magenta", "derived": "yellow", "default": "dim"}
_MOST_POINTS = 30


def plan(console: Console, study: Study, planned: Plan, decks: bool = True) -> None:
    console.print(f"Study {planned.name}", style="bold")
    for entry in adoption.shown(study).entries:
        line = Text.assemble(*((printable(span.text), _style(span, planned)) for span in entry.spans))
        line.rstrip()
        console.print(line)
    if composed := planned.composed:
        title = Text("A language model wrote this deck. Does it do what you asked?", "bold magenta")
        explanation = Text(printable(composed.explanation).rstrip())
        console.print(
            Panel(explanation, title=title, title_align="left", border_style="magenta", expand=False)
        )
        console.print(printable(composed.history), style="magenta", soft_wrap=True)
    if planned.spec:
        table = Table(box=box.SIMPLE, show_header=False)
        for row, origin in scans.rows(planned):
            table.add_row(
                Text(row.label, "bold"),
                Text(printable(row.text), overflow="fold"),
                Text(
                    printable(origin + scans.source_words(planned, row.field)), _ORIGINS.get(origin, "green")
                ),
            )
        console.print(table)
    for finding in planned.findings:
        console.print(f"• {printable(finding)}")
    for point in planned.points[:1] if decks else ():
        text = printable((study.decks / point.name / point.deck).read_text("utf-8-sig", "replace")).rstrip()
        console.print(Panel(Text(text), title=Text(point.deck), title_align="left", expand=False))
        if planned.scan:
            console.print(f"That is the first point. The approval covers all: {study.decks}", soft_wrap=True)
        else:
            console.print(f"All {len(point.files)} decks: {study.decks / point.name}", soft_wrap=True)


def _style(span: Span, planned: Plan) -> str:
    by_model = span.field == adoption.MODEL or (planned.composed and span.role in ("open", "refused"))
    return "bold magenta" if by_model else _ROLES.get(span.role, "")


def outcome(console: Console, study: Study, described: dict[str, Any]) -> None:
    def say(text: str, style: str = "") -> None:
        console.print(printable(text), style=style, soft_wrap=True)

    if described["axes"] and described["report"]:
        _scan_results(console, study)
    for reason in described["reasons"]:
        say(f"{'Refused: ' if described['status'] == 'refused' else ''}{reason['text']}", "red")
    for question in described["questions"]:
        say(f"? {question['text']}", "yellow")
        for choice in question["choices"]:
            say(f"    {choice}")
    folder = "" if study.folder == Path.cwd() else f" -d {shlex.quote(str(study.folder))}"
    match described["status"]:
        case "clarify":
            say(f"Reply with: deckwright answer {study.name} 'YOUR ANSWER'{folder}")
        case "ready" | "awaiting_approval":
            state, flag = ("Approved", "") if described["approved"] else ("Awaiting approval", " --yes")
            say(f"{state}. To run it: deckwright run --name {study.name}{flag}{folder}")
        case "done" | "failed" if described["axes"] and described["report"]:
            say(f"Summary: {study.table.absolute()}")
            say(f"Report: {described['report']}", "green" if described["status"] == "done" else "")
        case "done":
            physics = domain.load(described["domain"])
            spec = physics.Spec.model_validate(described["spec"])
            for figures in physics.tables(study, spec, described["points"][0]["name"]):
                console.print(grid(figures))
            say(f"Report: {described['report']}", "green")


def _scan_results(console: Console, study: Study) -> None:
    planned = Plan.of(study)
    table = scans.table(study, planned)
    if len(table.rows) > _MOST_POINTS:
        table = table._replace(title=f"{_MOST_POINTS} of the {len(table.rows):,} points")
    console.print(grid(table._replace(rows=scans.evenly(table.rows, _MOST_POINTS))))
    for warning in scans.warnings(study, planned):
        console.print(printable(warning), style="yellow", soft_wrap=True)


def studies(console: Console, listed: list[dict[str, Any]]) -> None:
    rows = [
        [study["name"], study["domain"] or "", study["status"], "yes" if study["approved"] else ""]
        for study in listed
    ]
    console.print(
        grid(domain.Table("", ["Study", "Domain", "Status", "Approved"], rows))
        if rows
        else "There are no studies here."
    )


def grid(figures: domain.Table) -> Table:
    table = Table(title=figures.title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD)
    for heading in figures.header:
        table.add_column(heading, overflow="fold")
    for row in figures.rows:
        table.add_row(*map(Text, row))
    return table
