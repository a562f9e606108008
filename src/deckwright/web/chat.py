"""The Chat view."""

import streamlit as st

from deckwright import chat
from deckwright.study import requests
from deckwright.web import parts
from deckwright.web.site import Site


def show(site: Site) -> None:
    config = site.config()
    st.header("Ask about the tools", anchor=False)
    st.caption(
        "The model reads passages of the catalog. It can be wrong, and it cannot run or change anything."
    )
    turns: list[chat.Turn] = st.session_state.setdefault("turns", [])
    with st.container(horizontal=True, vertical_alignment="bottom"):
        profile = config.profile(parts.model_choice(config, "chat model"))
        st.button("Clear", on_click=turns.clear)
    if profile and profile.address:
        parts.say(f"Your questions go to {profile.address}", "caption")
    for turn in turns:
        _question(turn.question)
        _reply(turn)
    if question := (st.chat_input("Which tally gives a depth-dose curve?") or "").strip():
        requests.check_size(len(question.encode()), config)
        _question(question)
        with st.spinner("Asking"):
            turns.append(chat.answer(question, turns, profile))
        _reply(turns[-1])


def _question(text: str) -> None:
    with st.chat_message("user", avatar=":material/person:"):
        parts.say(text)


def _reply(turn: chat.Turn) -> None:
    with st.chat_message("assistant", avatar=":material/menu_book:"):
        parts.html("reply", turn=turn)
