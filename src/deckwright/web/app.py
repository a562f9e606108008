"""The frame around the views."""

from functools import partial

import streamlit as st

from deckwright.resources import render
from deckwright.web import build, chat, deck, parts, studies
from deckwright.web.site import Site


def show(site: Site) -> None:
    st.set_page_config(page_title="Deckwright", page_icon="⚛️")
    st.logo(render("web/logo.svg"))
    st.html(f"<style>{render('web/style.css')}</style>")
    first = st.Page(partial(build.show, site), title="Build", url_path="build", default=True)
    views = {
        "Deck": partial(deck.show, site),
        "Studies": partial(studies.show, site),
        "Chat": partial(chat.show, site),
    }
    others = [st.Page(view, title=title, url_path=title.lower()) for title, view in views.items()]
    chosen = st.navigation([first, *others], position="top")
    if name := st.session_state.pop(parts.TO_OPEN, None):
        st.switch_page(first, query_params={"study": name})
    with parts.reporting():
        chosen.run()
