"""Words on a page. None of it passes through Markdown, so `$` and a viewer's text stay as typed."""

import streamlit as st
from markupsafe import Markup

from pages.widgets.markup import tag


def show(*parts: Markup) -> None:
    st.html(str(tag("div.gs", *parts)))


def heading(title: str, *paragraphs: str, level: int = 2) -> None:
    show(tag(f"h{level}", title), *(tag("p.gs-lead", paragraph) for paragraph in paragraphs))


def say(*paragraphs: str) -> None:
    show(*(tag("p", paragraph) for paragraph in paragraphs))


def finding(sentence: str) -> str:
    """Returns it, as a part's finding is also its line for sharing."""
    show(tag("p.gs-finding", sentence))
    return sentence


def note(*paragraphs: str) -> None:
    show(*(tag("p.gs-note", paragraph) for paragraph in paragraphs))


def alert(message: str, *mends: Markup) -> Markup:
    return tag("div.gs-alert", tag("p", message), *mends, role="alert")
