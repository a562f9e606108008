"""A study's results, spec, decks and geometry."""

from functools import lru_cache, partial
from pathlib import Path

import streamlit as st

from deckwright import phits
from deckwright.report import archive, page, scans
from deckwright.study import domain, files
from deckwright.study.paths import Study
from deckwright.study.plan import Plan, Point
from deckwright.transport import deck_files
from deckwright.web import parts
from deckwright.web.site import Site

_MOST_BYTES, _LARGEST_ZIPPED = 300_000, 20_000_000


def show(site: Site, study: Study, plan: Plan, reported: bool) -> None:
    tabs = {
        "Results": reported and partial(_results, study, plan),
        "Spec": (plan.spec or plan.findings) and partial(_spec, study, plan),
        "Decks": plan.points and partial(_decks, study, plan),
        "Geometry": plan.points
        and plan.domain == domain.DECK_DOMAIN
        and partial(_geometry, site, study, plan),
    }
    views = {title: view for title, view in tabs.items() if callable(view)}
    if views:
        shown = st.tabs(list(views), key=f"tabs {study.name} {list(views)}", on_change="rerun")
        for tab, view in zip(shown, views.values(), strict=True):
            if tab.open:
                with tab, parts.reporting():
                    view()


def downloads(study: Study) -> None:
    """Each file is read only when it is asked for."""
    for label, name, read, kind in (
        ("Report", f"{study.name}.html", study.report.read_bytes, "text/html"),
        ("Summary (CSV)", f"{study.name}.csv", study.table.read_bytes, "text/csv"),
        (
            "All results (ZIP)",
            f"{study.name}.zip",
            partial(archive.zipped, study.results, study.name, _LARGEST_ZIPPED),
            "application/zip",
        ),
    ):
        st.download_button(label, read, name, kind, on_click="ignore", icon=":material/download:")


def _results(study: Study, plan: Plan) -> None:
    with st.container(horizontal=True):
        downloads(study)
    parts.html("tables", tables=page.tables(study, plan))
    parts.pictures([(study.plots / name).read_bytes() for name in files.read_json(study.summary)["plots"]])
    parts.say(f"All files, events included, are in {study.results}", "caption")


def _spec(study: Study, plan: Plan) -> None:
    rows = scans.rows(plan) if plan.spec else []
    sourced = [(row, origin, scans.source_words(plan, row.field)) for row, origin in rows]
    parts.html("spec", plan=plan, rows=sourced)
    if plan.spec and study.spec.is_file():
        with st.expander("As YAML"):
            parts.say(f"You can edit it in {study.spec}", "caption")
            parts.code(files.read_text(study.spec), "yaml")


def _point(plan: Plan) -> Point:
    if not (scan := plan.scan):
        return plan.points[0]
    points = {scan.written(point.values): point for point in plan.points}
    return points[st.selectbox("Point", list(points))]


def _decks(study: Study, plan: Plan) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        point = _point(plan)
        name = st.selectbox("File", sorted(point.files, key=lambda name: name != point.deck))
        path = study.decks / point.name / name
        st.download_button(
            "Download", path.read_bytes, path.name, on_click="ignore", icon=":material/download:"
        )
    with path.open("rb") as stream:
        start = stream.read(_MOST_BYTES)
    if b"\0" in start:
        st.caption("This file is not text.")
    else:
        parts.code(start.decode("utf-8-sig", "replace"))


def _geometry(site: Site, study: Study, plan: Plan) -> None:
    point = _point(plan)
    limits = deck_files.limits(site.config())
    with st.spinner("Drawing"):
        image = _drawn(study.decks / point.name / point.deck, files.digest(point.files), limits)
    st.image(image, width="stretch")


@lru_cache(maxsize=16)
def _drawn(deck: Path, digest: str, limits: phits.Limits) -> bytes:
    """The digest tells the cache when the deck has changed."""
    return parts.geometry(phits.read_deck(deck, limits))
