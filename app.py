"""The navigation table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import streamlit as st

from gameshow_core.own.loading import load_shows_from_environment
from gameshow_core.rooms.sweeper import keep_swept
from pages.site import hosting
from pages.site.frame import draw_show
from pages.site.serving import MIDDLEWARE
from pages.widgets.host import lifespan
from pages.widgets.site import titles

PAGES = Path(__file__).parent / "pages"


def main() -> None:
    hosting.hide_tracebacks()
    hosting.say_if_updated()
    pages = []
    for name, title in titles().items():
        script = PAGES / f"{name}.py"  # a show needs none
        draw = script if script.exists() else partial(draw_show, name)
        pages.append(st.Page(draw, title=title, icon="🎲", url_path=name, default=name == "home"))
    st.navigation(pages, position="hidden").run()


@asynccontextmanager
async def serving(app: object) -> AsyncIterator[None]:
    keep_swept()  # no sooner: secrets.toml, which may name the database, has only now been read
    async with lifespan(app):
        yield


hosting.hold_memory()
load_shows_from_environment()
app = st.App(main, middleware=MIDDLEWARE, lifespan=serving)

if __name__ == "__main__":  # a host that runs this file as a plain script
    keep_swept()
    main()
