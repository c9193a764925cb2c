"""The navigation table."""

from pathlib import Path

import streamlit as st

from pages.widgets.serving import MIDDLEWARE, lifespan
from pages.widgets.site import TITLES

PAGES = Path(__file__).parent / "pages"


def main() -> None:
    pages = [
        st.Page(PAGES / f"{name}.py", title=title, icon="🎲", default=name == "home")
        for name, title in TITLES.items()
    ]
    st.navigation(pages, position="hidden").run()


app = st.App(main, middleware=MIDDLEWARE, lifespan=lifespan)

if __name__ == "__main__":  # a host that runs this file as a plain script
    main()
