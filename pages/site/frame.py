"""What surrounds every page: the link read, the bar on top, progress, problems and sharing."""

from collections.abc import Callable, Mapping
from time import monotonic

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from gameshow_core import utility, work
from gameshow_core.errors import BadInput
from gameshow_core.game import Show
from gameshow_core.link import read_episode
from gameshow_core.shows import SHOWS
from pages.widgets import text
from pages.widgets.host import mount
from pages.widgets.fields import read_params
from pages.widgets.markup import tag
from pages.widgets.navigation import bar
from pages.widgets.page import Page, mend_button
from pages.widgets.share import share_box
from pages.widgets.site import TITLES

View = Callable[[Page], None]

_PATIENCE = 0.3  # seconds before a progress bar is worth showing


def show_page(show: Show, views: Mapping[str, View]) -> None:
    draw_page(show.name, lambda page: views[page.episode.view](page))


def draw_page(name: str, view: View) -> None:
    params = read_params()
    # Pages that are no show's carry the game that the viewer came from.
    show = name if name in SHOWS else params.choice("show", SHOWS, next(iter(SHOWS)))
    page = Page(name, params, read_episode(SHOWS[show], params), TITLES[name])
    shell = {"html": bar(page), "query": st.query_params.to_dict(), "utility": utility.PARAMETERS}
    mount("shell", "shell", shell)
    top = st.empty()
    progress = _Progress(top)
    refused = [problem for problem in params.problems if problem.name in ("v", "link")]
    try:
        if not refused:
            with work.reporting(progress.listen):
                view(page)
    except BadInput as error:
        text.show(text.alert(str(error)))
    problems = refused or [problem for problem in params.problems if problem not in page.told]
    if problems:
        with top:
            alerts = (text.alert(str(each), mend_button(page, each)) for each in problems)
            text.show(tag("div.gs.gs-problems", *alerts))
    elif progress.shown:
        top.empty()
    if params.text("share"):
        share_box(page)


class _Progress:
    def __init__(self, slot: DeltaGenerator) -> None:
        self.shown = False
        self._slot, self._due = slot, monotonic() + _PATIENCE

    def listen(self, fraction: float, doing: str) -> None:
        if monotonic() >= self._due:
            self.shown, self._due = True, monotonic() + 0.1
            self._slot.progress(fraction, doing)
