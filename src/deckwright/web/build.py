"""The Build view: a new request, or the study that the address names."""

from dataclasses import replace

import streamlit as st

from deckwright.errors import UsageError
from deckwright.request.answers import passages
from deckwright.study import background, files
from deckwright.study.engine_names import TITLES
from deckwright.study.paths import TEXT, Study, stored_studies
from deckwright.study.requests import Options
from deckwright.web import parts, study, uploads
from deckwright.web.site import Site

_TITLES = {None: "PHITS if installed"} | TITLES
_ENGINES = {title: name for name, title in _TITLES.items()}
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
            if not background.is_busy(stored):
                _choices(site, stored)
        study.show(site, stored)
    else:
        _form(site)
        _running(site)


def _reword(stored: Study) -> None:
    """Its text, with the answers given, and its choices, as the start of a new request."""
    options = Options.of(stored)
    said = passages(files.read_text(stored.request(TEXT)), options.answers)
    st.session_state.update(text="\n".join(map(str.strip, said)), engine=_TITLES[options.engine])
    if options.llm:
        st.session_state.llm = options.llm
    st.query_params.clear()


def _choices(site: Site, stored: Study) -> None:
    """As `plan --name` with `--llm` and `--engine`."""

    def plan() -> None:
        background.require_idle(stored)
        llm, engine = st.session_state[f"llm {key}"], _ENGINES[st.session_state[f"engine {key}"]]
        site.start(site.intake.submit(None, None, stored.name, llm, engine), "plan")

    options = Options.of(stored)
    key = f"{stored.name} {options.llm} {options.engine}"
    # A stored choice can be changed, but not taken back.
    engines = [title for title, name in _ENGINES.items() if name or not options.engine]
    with st.popover("Model and engine", type="tertiary", icon=":material/tune:"), st.form(key, border=False):
        parts.model_choice(site.config(), f"llm {key}", options.llm)
        st.selectbox("Transport engine", engines, engines.index(_TITLES[options.engine]), key=f"engine {key}")
        st.form_submit_button("Plan again", on_click=parts.action(plan))


def _form(site: Site) -> None:
    st.header("What do you want to simulate?", anchor=False)
    with st.form("request", border=False):
        st.text_area("Request", key="text", height=130, placeholder=_EXAMPLES)
        with st.expander("Upload files"):
            left, right = st.columns(2)
            left.file_uploader("A PHITS deck (.inp), a spec (.yaml) or a request (.txt)", key="file")
            right.file_uploader(
                "Files that it names, such as cards", accept_multiple_files=True, key="others"
            )
            st.caption("With a deck, the request is optional, and edits or scans it.")
        name, model, engine = st.columns(3)
        name.text_input("Name", key="name", placeholder="Optional")
        with model:
            parts.model_choice(site.config(), "llm")
        engine.selectbox("Transport engine", list(_ENGINES), key="engine")
        with st.container(horizontal=True, vertical_alignment="center"):
            st.form_submit_button("Plan", type="primary", on_click=parts.action(_submit, site))
            st.caption("Nothing is simulated until you approve the plan.")


def _submit(site: Site) -> None:
    given = st.session_state
    kept = uploads.keep([given.file, *given.others] if given.file else given.others, site.folder / "uploads")
    file = kept[0] if given.file else None
    if not file and (unnamed := [path.name for path in kept if path.name not in given.text]):
        raise UsageError(f"The request does not name {unnamed[0]}. Say what the file is for, or remove it.")
    intake = replace(site.intake, typed_in=kept[0].parent) if kept else site.intake
    text = given.text.strip() or (None if file else "")
    stored = intake.submit(text, file, given.name.strip() or None, given.llm, _ENGINES[given.engine])
    st.query_params["study"] = stored.name
    site.start(stored, "plan")


def _running(site: Site) -> None:
    for each in filter(background.is_busy, stored_studies(site.folder)):
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            parts.say(f"{each.name} is running.")
            st.button("Watch", key=f"watch {each.name}", on_click=parts.open_study, args=[each.name])
