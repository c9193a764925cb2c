"""How a show works, where it has no explanation of its own."""

from pages.widgets import text
from pages.widgets.page import Page, View
from pages.widgets.parts import settings


def _draw(page: Page) -> str:
    show = page.episode.show
    text.heading(f"How {show.title} works", show.line)
    settings(page)
    return f"How {show.title} works."


PART = View("How it works", _draw)
