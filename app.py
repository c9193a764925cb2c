"""The app: Streamlit's pages, and the routes that answer beside them."""

import streamlit as st

from gameshow_core.own.loading import load_shows_from_environment
from gameshow_core.rooms.sweeper import keep_swept
from pages.site import hosting, main, serving

hosting.hold_memory()
load_shows_from_environment()
app = st.App(
    main.__file__, routes=serving.routes(), middleware=serving.MIDDLEWARE, lifespan=hosting.lifespan
)

if __name__ == "__main__":  # a host that runs this file as a plain script
    keep_swept()
    main.draw_site()
