"""Which show a page that spans them is about."""

from collections.abc import Mapping

from gameshow_core.shows import SHOWS
from pages.widgets import fields
from pages.widgets.actions import open_link
from pages.widgets.markup import tag
from pages.widgets.page import Page
from pages.widgets.parts import show_link


def show_picker(page: Page, kept: Mapping[str, str]) -> None:
    links = {show.title: open_link(show_link(page, show, kept)) for show in SHOWS.values()}
    select = fields.select("Show", page.episode.show.title, links)
    fields.show("show", tag("div.gs-titled", tag("b", "Show"), select), width=2000)
