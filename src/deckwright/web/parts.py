"""What the views share.

Streamlit reads Markdown in labels, captions, headings and alerts. So words that are not our own reach the
page only through `html`, `code`, the value of a field, or the options of a select box.
"""

import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import streamlit as st

from deckwright import phits
from deckwright.errors import DeckwrightError, described
from deckwright.llm.profiles import NONE
from deckwright.report.page import is_wide
from deckwright.report.text import printable
from deckwright.resources import render
from deckwright.study.config import Config

TO_OPEN = "study to open"
DRAWING = threading.Lock()  # each tab has a thread, and matplotlib's settings are global
_PROBLEM = "problem"
_MOST_CHARACTERS = 200_000


def html(template: str, **values: Any) -> None:
    st.html(f'<div class="dw">{printable(render(f"web/{template}.html.j2", **values))}</div>')


def say(text: str, kind: Literal["plain", "caption", "note", "good", "warning", "error"] = "plain") -> None:
    html("text", text=text, kind=kind)


def code(text: str, language: str | None = None) -> None:
    st.code(printable(text[:_MOST_CHARACTERS]), language, line_numbers=True)
    if len(text) > _MOST_CHARACTERS:
        st.caption("Only the start is shown.")


def pictures(images: Sequence[bytes]) -> None:
    narrow = [image for image in images if not is_wide(image)]
    for at in range(0, len(narrow), 2):
        columns = st.columns(2 if narrow[1:] else [2, 1])
        for column, image in zip(columns, narrow[at : at + 2], strict=False):
            column.image(image, width="stretch")
    for image in filter(is_wide, images):
        st.image(image, width="stretch")


def geometry(deck: phits.Deck) -> bytes:
    from deckwright.phits.plots import plot_geometry

    with DRAWING, tempfile.TemporaryDirectory() as folder:
        plot_geometry(deck, path := Path(folder) / "geometry.png")
        return path.read_bytes()


def model_choice(config: Config, key: str, default: str | None = None) -> str:
    names = [NONE, *config.llm_profiles]

    def titled(name: str) -> str:
        profile = config.llm_profiles.get(name)
        return f"{name} ({profile.model})" if profile and profile.model else name

    chosen = default if default in names else config.llm
    return st.selectbox("Language model", names, names.index(chosen), titled, key=key, width=320)


def open_study(name: str) -> None:
    st.session_state[TO_OPEN] = name


@contextmanager
def reporting() -> Iterator[None]:
    """Show an expected failure in place, and that of the last action first."""
    if problem := st.session_state.pop(_PROBLEM, None):
        say(problem, "error")
    try:
        yield
    except (DeckwrightError, OSError) as error:
        say(described(error), "error")


def action(work: Callable[..., object], *arguments: object) -> Callable[[], None]:
    """A button's callback. It acts on what was shown with the button, whatever has changed since."""

    def callback() -> None:
        try:
            work(*arguments)
        except (DeckwrightError, OSError) as error:
            st.session_state[_PROBLEM] = described(error)

    return callback
