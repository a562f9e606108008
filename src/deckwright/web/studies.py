"""The Studies view: all studies of the working folder, a report, and two overlaid."""

import tempfile
from datetime import datetime
from pathlib import Path
from typing import Any

import streamlit as st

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
    if running := [each["name"] for each in listed if each["status"] == "running"]:
        _await_end([Study(name, site.folder) for name in running])
    if not (
        reported := {each["name"]: Study(each["name"], site.folder) for each in listed if each["report"]}
    ):
        return
    tabs = st.tabs(["Report", "Overlay"], key="studies", on_change="rerun")
    for tab, view in zip(tabs, (_report, _overlay), strict=True):
        if tab.open:
            with tab, parts.reporting():
                view(reported)


@st.fragment(run_every=2)
def _await_end(running: list[Study]) -> None:
    if not all(map(background.is_busy, running)):
        st.rerun()


def _overview(study: Study) -> dict[str, Any]:
    found = status.overview(study) | ({"status": "running"} if background.is_busy(study) else {})
    changed = max(
        path.stat().st_mtime for path in (*study.requests, study.plan, study.report) if path.is_file()
    )
    return found | {"changed": changed, "when": f"{datetime.fromtimestamp(changed):%Y-%m-%d %H:%M}"}


def _report(studies: dict[str, Study]) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        study = studies[st.selectbox("Study", list(studies))]
        details.downloads(study)
    with st.container(border=True):
        # The frame shares the page's address, and the folder may be someone else's: no script may run in it.
        st.iframe(render("report/policy.html.j2") + files.read_text(study.report), height=900)


def _overlay(studies: dict[str, Study]) -> None:
    runs = {run.legend: run for study in studies.values() for run in comparison.finished(study)}
    if not runs:
        st.caption("No run has finished.")
        return
    left, right = st.columns(2)
    first = runs[left.selectbox("First", list(runs))]
    if not (alike := [legend for legend, run in runs.items() if run.domain == first.domain and run != first]):
        parts.say(f"No other {first.domain} run has finished.", "caption")
        return
    second = runs[right.selectbox("Second", alike)]
    with st.spinner("Drawing"), parts.DRAWING, tempfile.TemporaryDirectory() as folder:
        tables, plots = comparison.compare([first, second], Path(folder))
        images = [path.read_bytes() for path in plots]
    parts.pictures(images)
    if not images:
        st.caption("They share no curve of the same quantity, unit and axis.")
    parts.html("tables", tables=tables)
