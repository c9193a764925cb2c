"""The navigation table: the script that Streamlit runs for every page."""

from functools import partial
from pathlib import Path

import streamlit as st

from pages.site import hosting
from pages.site.frame import draw_page
from pages.widgets.site import titles


def draw_site() -> None:
    hosting.hide_tracebacks()
    hosting.say_if_updated()
    pages = []
    for name, title in titles().items():
        script = Path(__file__).parents[1] / f"{name}.py"  # a show needs none
        draw = script if script.exists() else partial(draw_page, name)
        pages.append(st.Page(draw, title=title, icon="🎲", url_path=name, default=name == "home"))
    st.navigation(pages, position="hidden").run()


if __name__ == "__main__":
    draw_site()
