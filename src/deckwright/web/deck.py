"""The Deck view: check, explain, repair and edit a PHITS deck. The deck itself is never changed."""

import os
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from deckwright import phits
from deckwright.errors import UsageError
from deckwright.llm.profiles import NONE
from deckwright.report import archive, listing
from deckwright.study import files, requests
from deckwright.study.config import Config
from deckwright.transport import compose, deck_files
from deckwright.transport import edit as editing
from deckwright.transport import repair as repairing
from deckwright.transport.outcome import Outcome, Question
from deckwright.web import parts, uploads
from deckwright.web.site import Site

_UPLOAD, _PASTE, _PATH = _SOURCES = ("Upload", "Paste", "File on this machine")
_KEEP, _REMOVE = "(keep the line as it is)", "(remove the line)"
_MOST_QUESTIONS = 20  # at a time


def show(site: Site) -> None:
    st.header("Work on a PHITS deck", anchor=False)
    if not (given := _given(site)):
        return
    config = site.config()
    limits = deck_files.limits(config)
    identity = _identity(phits.read_deck(given, limits))
    # Accepted changes and open answers belong to one deck, as it is now.
    path = st.session_state.get(f"changed {identity}", given)
    if path != given:
        with st.container(horizontal=True, vertical_alignment="center"):
            parts.say("This is the deck with your changes. The original is as it was.", "note")
            _download(path)
            st.button("Back to the original", on_click=st.session_state.pop, args=[f"changed {identity}"])
    deck = phits.read_deck(path, limits)
    offered, key = None, _identity(deck)
    tabs = st.tabs(["Check", "Explain", "Repair", "Edit"], key="deck", on_change="rerun")
    views: tuple[Callable[[], Outcome | None], ...] = (
        partial(_check, deck),
        partial(_explain, deck),
        partial(_repair, deck, config, f"repair {key}"),
        partial(_edit, deck, config, f"edit {key}"),
    )
    for tab, view in zip(tabs, views, strict=True):
        if tab.open:
            with tab, parts.reporting():
                offered = _written(view())
    with st.container(horizontal=True):
        if offered:
            use = partial(st.session_state.update, {f"changed {identity}": offered})
            st.button("Go on with the new deck", type="primary", on_click=use)
            _download(offered, "Download it")
        label = "Plan a run of the new deck" if offered else "Plan a run of the deck as it is"
        st.button(label, on_click=parts.action(_plan, site, offered or path, given))


def _given(site: Site) -> Path | None:
    source = st.radio(
        "Deck", _SOURCES, horizontal=True, label_visibility="collapsed", key="source", persist_state="session"
    )
    if source == _PATH:
        hint = "From the working folder"
        written = st.text_input("Path", placeholder=hint, key="path", persist_state="session").strip()
        path = site.folder / os.path.expanduser(written)  # noqa: PTH111 (the other raises for an unknown user)
        if written and not path.is_file():
            raise UsageError(f"There is no file {written}. Give its path from {site.folder}.")
        return path if written else None
    if source == _PASTE:
        text = st.text_area("The deck's text", height=200, key="pasted", persist_state="session")
        if not text.strip():
            return None
        files.write(path := _scratch() / files.digest(text) / "deck.inp", text)
        return path
    left, right = st.columns(2)
    main = left.file_uploader("The deck")
    others = right.file_uploader("Files that it includes", accept_multiple_files=True)
    return uploads.keep([main, *others], _scratch())[0] if main else None


def _scratch() -> Path:
    """It is removed with the tab's session."""
    if "scratch" not in st.session_state:
        st.session_state.scratch = tempfile.TemporaryDirectory(prefix="deckwright-page-")
    return Path(st.session_state.scratch.name)


def _identity(deck: phits.Deck) -> str:
    return files.digest([(file.path, file.text) for file in deck.files])


def _check(deck: phits.Deck) -> None:
    findings = phits.check(deck)
    parts.html("findings", findings=findings, files=listing.annotated(deck, findings))


def _explain(deck: phits.Deck) -> None:
    parts.html("explanation", text=phits.explain(deck))
    with st.spinner("Drawing"):
        st.image(parts.geometry(deck), width="stretch")


def _repair(deck: phits.Deck, config: Config, key: str) -> Outcome | None:
    def attempt(answers: dict[str, str]) -> None:
        with st.spinner("Repairing"):
            outcome = repairing.repair(deck, log, answers)
            if profile:
                outcome, _ = compose.repair_with_model(outcome, profile, config)
        st.session_state[key] = outcome, answers

    with st.form(f"form {key}", border=False):
        log = st.text_area("What PHITS printed", placeholder="Optional: its message, or phits.out", height=68)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            profile = config.profile(parts.model_choice(config, "repair model", NONE))
            asked = st.form_submit_button("Repair", type="primary")
    if asked:
        attempt({})
    if key not in st.session_state:
        return None
    outcome: Outcome = st.session_state[key][0]
    earlier = st.session_state[key][1]
    _outcome(outcome)
    if outcome.questions and (answers := _answers(outcome, f"{key} {files.digest(earlier)}")):
        attempt(earlier | answers)
        st.rerun()
    return outcome


def _answers(outcome: Outcome, key: str) -> dict[str, str]:
    with st.form(f"answers {key}"):
        given = {}
        for at, question in enumerate(outcome.questions[:_MOST_QUESTIONS]):
            parts.html("question", text=_placed(question), quote=question.quote, choices=())
            if question.key:
                left, right = st.columns(2)
                choices = list(dict.fromkeys([*question.choices, _KEEP, _REMOVE]))
                typed = left.text_input("Your answer", key=f"typed {at} {key}").strip()
                chosen = right.selectbox("Or, if that is empty", choices, None, key=f"chosen {at} {key}")
                given[question.key] = typed or chosen
        sent = st.form_submit_button("Answer", type="primary")
    special = {_KEEP: "keep", _REMOVE: ""}
    return {name: special.get(text, text) for name, text in given.items() if text and sent}


def _edit(deck: phits.Deck, config: Config, key: str) -> Outcome | None:
    with st.form(f"form {key}", border=False):
        hint = "Set the beam energy to 200 MeV"
        text = st.text_input("What to change", placeholder=hint, key=f"text {key}", persist_state="session")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            profile = config.profile(parts.model_choice(config, "edit model", NONE))
            asked = st.form_submit_button("Edit", type="primary")
    if asked:
        st.session_state.pop(key, None)
        requests.check_size(len(text.encode()), config)
        with st.spinner("Editing"):
            made = editing.edit(deck, text)
            st.session_state[key] = (
                compose.edit_with_model(made, text, profile, config)[0] if profile else made
            )
    outcome: Outcome | None = st.session_state.get(key)
    if outcome:
        _outcome(outcome)
        for question in outcome.questions:
            with st.container(border=True):
                parts.html("question", text=_placed(question), quote="", choices=question.choices)
        if outcome.questions:
            st.caption("Reword the instruction, and give it again.")
    return outcome


def _placed(question: Question) -> str:
    return "".join(f"{place.file.name}:{place.line}: " for place in question.places[:1]) + question.text


def _outcome(outcome: Outcome) -> None:
    diff = outcome.diff().replace(f" {outcome.original.files[0].path.parent}/", " ")
    parts.html("outcome", outcome=outcome, diff=diff.splitlines())


def _written(outcome: Outcome | None) -> Path | None:
    """As with the commands, there is a new deck only when nothing is left open."""
    if not (outcome and outcome.status == "done" and outcome.changed):
        return None
    return outcome.write(_scratch() / _identity(outcome.deck) / outcome.original.files[0].path.name)[0]


def _download(deck: Path, label: str = "Download") -> None:
    """A deck with includes comes as a ZIP file."""
    if list(deck.parent.iterdir()) == [deck]:
        data, name = deck.read_bytes(), deck.name
    else:
        data, name = archive.zipped(deck.parent, deck.stem), f"{deck.stem}.zip"
    st.download_button(label, data, name, on_click="ignore", icon=":material/download:")


def _plan(site: Site, deck: Path, original: Path) -> None:
    study = site.intake.submit_deck(deck, original=original)
    site.start(study, "plan")
    parts.open_study(study.name)
