"""The Build view: a new request, or the study that the address names."""

import streamlit as st

from deckwright.request.answers import passages
from deckwright.study import background, files
from deckwright.study.paths import TEXT, Study, stored_studies
from deckwright.study.requests import Options
from deckwright.web import parts, study, uploads
from deckwright.web.site import Site

_ENGINES = {None: "PHITS if installed", "phits": "PHITS", "geant4": "Geant4"}
_EXAMPLES = (
    "150 MeV proton pencil beam into a 30 cm water cube. Depth-dose curve in 1 mm bins, 20,000 protons.\n"
    "or: Top pairs at 13 TeV with 1000 events. Plot the top pT."
)


def show(site: Site) -> None:
    if name := st.query_params.get("study"):
        with st.container(horizontal=True, gap="medium"):
            st.button("New request", on_click=st.query_params.clear, type="tertiary", icon=":material/add:")
            stored = site.intake.stored(name)
            if stored.request(TEXT).is_file():
                st.button(
                    "Reword", on_click=parts.action(_reword, stored), type="tertiary", icon=":material/edit:"
                )
        study.show(site, stored)
    else:
        _form(site)
        _running(site)


def _reword(stored: Study) -> None:
    """Its text, with the answers given, as the start of a new request."""
    said = passages(files.read_text(stored.request(TEXT)), Options.of(stored).answers)
    st.session_state.text = "\n".join(map(str.strip, said))
    st.query_params.clear()


def _form(site: Site) -> None:
    st.header("What do you want to simulate?", anchor=False)
    with st.form("request", border=False):
        st.text_area("Request", key="text", height=130, placeholder=_EXAMPLES)
        with st.expander("Start from a file"):
            st.file_uploader("A PHITS deck (.inp), a spec (.yaml) or a request (.txt)", key="file")
            st.file_uploader("Files that it includes or reads", accept_multiple_files=True, key="others")
            st.caption("With a deck, the request is optional, and edits or scans it.")
        name, model, engine = st.columns(3)
        name.text_input("Name", key="name", placeholder="Optional")
        with model:
            parts.model_choice(site.config(), "llm")
        engine.selectbox("Transport engine", list(_ENGINES.values()), key="engine")
        with st.container(horizontal=True, vertical_alignment="center"):
            st.form_submit_button("Plan", type="primary", on_click=parts.action(_submit, site))
            st.caption("Nothing is simulated until you approve the plan.")


def _submit(site: Site) -> None:
    given = st.session_state
    file = uploads.keep(given.file, given.others, site.folder / "uploads") if given.file else None
    text = given.text.strip() or (None if file else "")
    engine = next(name for name, title in _ENGINES.items() if title == given.engine)
    stored = site.intake.submit(text, file, given.name.strip() or None, given.llm, engine)
    st.query_params["study"] = stored.name
    site.start(stored, "plan")


def _running(site: Site) -> None:
    for each in filter(background.is_busy, stored_studies(site.folder)):
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            parts.say(f"{each.name} is running.")
            st.button("Watch", key=f"watch {each.name}", on_click=parts.open_study, args=[each.name])
