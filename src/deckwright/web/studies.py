"""The Studies view: all studies of the working folder, a report, and two overlaid."""

import tempfile
from datetime import datetime
from pathlib import Path
from typing import Any

import streamlit as st

from deckwright.errors import DeckwrightError
from deckwright.report import comparison
from deckwright.resources import render
from deckwright.study import background, files, status
from deckwright.study.paths import Study, stored_studies
from deckwright.web import details, parts
from deckwright.web.site import Site


def show(site: Site) -> None:
    st.header("Studies", anchor=False)
    parts.say(f"In {site.folder}, from this page or the command line.", "caption")
    listed = sorted(map(_overview, stored_studies(site.folder)), key=lambda each: -each["changed"])
    if not listed:
        st.write("There are none yet. Make one in Build.")
        return
    parts.html("studies", studies=listed)
    one, two = st.tabs(["Report", "Overlay"], key="studies", on_change="rerun")
    if one.open:
        with one, parts.reporting():
            _report(site, {each["name"]: each["report"] for each in listed})
    else:
        with two, parts.reporting():
            _overlay([Study(each["name"], site.folder) for each in listed if each["report"]])


def _overview(study: Study) -> dict[str, Any]:
    """A damaged study must not hide the others."""
    try:
        found = status.overview(study) | ({"status": "running"} if background.is_busy(study) else {})
    except (DeckwrightError, OSError, ValueError):
        found = {"name": study.name, "domain": None, "status": "unreadable", "report": None}
    changed = max(
        path.stat().st_mtime for path in (*study.requests, study.plan, study.report) if path.is_file()
    )
    return found | {"changed": changed, "when": f"{datetime.fromtimestamp(changed):%Y-%m-%d %H:%M}"}


def _report(site: Site, reports: dict[str, str | None]) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.selectbox("Study", list(reports))
        st.button("Open in Build", on_click=parts.open_study, args=[name])
        if reports[name]:
            details.downloads(Study(name, site.folder))
    if report := reports[name]:
        # The frame shares the page's address, and the folder may be someone else's: no script may run in it.
        st.iframe(render("report/policy.html.j2") + files.read_text(Path(report)), height=900)
    else:
        st.caption("It has no report yet.")


def _overlay(reported: list[Study]) -> None:
    if len(reported) < 2:
        st.caption("An overlay needs two finished studies.")
        return
    studies, chosen = {study.name: study for study in reported}, []
    for at, (column, label) in enumerate(zip(st.columns(2), ("First", "Second"), strict=True)):
        study = studies[column.selectbox(label, list(studies), at)]
        points = {legend: name for name, legend in comparison.finished(study).items()}
        if not points:
            st.caption("No point of that study has finished.")
            return
        legend = column.selectbox("Point", list(points), key=label) if len(points) > 1 else next(iter(points))
        chosen.append((study, points[legend]))
    if chosen[0] == chosen[1]:
        st.caption("Choose two different runs.")
        return
    with st.spinner("Drawing"), parts.DRAWING, tempfile.TemporaryDirectory() as folder:
        tables, plots = comparison.compare(chosen, Path(folder))
        images = [path.read_bytes() for path in plots]
    parts.pictures(images)
    if not images:
        st.caption("They share no curve of the same quantity, unit and axis.")
    parts.html("tables", tables=tables)
