"""What surrounds every page: the bar on top, progress, problems and sharing."""

from collections.abc import Callable

import streamlit as st
from markupsafe import Markup

from gameshow_core.errors import BadInput, BadParameter
from gameshow_core.model.walk.faults import ShowFault
from gameshow_core.play.episode import VERSION, Episode
from gameshow_core.shows import SHOWS
from gameshow_core.text.query import Query
from pages.live.view import Live, draw
from pages.shows import rule_fields, views_of
from pages.site import load, rooms
from pages.site.reading import open_page
from pages.site.share import share_box
from pages.site.shell import FATAL, shell_of
from pages.site.taps import Taps, is_plain
from pages.widgets import text
from pages.widgets.actions import change
from pages.widgets.host import drawn_query, mount
from pages.widgets.host.sessions import Sessions
from pages.widgets.host.shortcut import Shortcut
from pages.widgets.markup import button, tag
from pages.widgets.page import View
from pages.widgets.progress import progress_bar
from pages.widgets.site import href, schema, titles


def draw_show(name: str) -> None:
    _draw(name, lambda episode: views_of(SHOWS[name]).own[episode.view])


def draw_page(name: str, view: View | Callable[[Episode], View]) -> None:
    _draw(name, view if callable(view) else lambda _episode: view)


def _draw(name: str, view_of: Callable[[Episode], View]) -> None:
    with load.counted(Sessions.this()):
        _draw_parts(name, view_of)


def _draw_parts(name: str, view_of: Callable[[Episode], View]) -> None:
    given = st.query_params
    query = Query([(each, value) for each in given for value in given.get_all(each)])
    followed = rooms.follow(name, query)
    opened = followed.opened if followed else open_page(name, query, view_of)
    page, line = opened.page, titles()[name]
    shell = shell_of(opened, query, drawn_query())
    if followed:
        shell |= {"site": {**schema(), "room": followed.for_browser}, "respelled": None}
        shell["page"] = name
    shortcut = Shortcut(name) if isinstance(opened.view, Live) and not followed else None
    asked = mount("shell", "shell", shell, on_mailbox_change=lambda: None)
    top = st.empty()
    refused = [problem for problem in page.problems if problem.name in FATAL]
    alerts = [text.alert(str(each), _mend(name, each)) for each in refused or page.problems]
    if alerts := alerts + [text.alert(query.doubt)] * bool(query.doubt):
        top.html(str(tag("div.gs.gs-problems", *alerts)))
    console = None
    with progress_bar():
        try:
            if isinstance(opened.view, Live) and not refused:
                line = draw(console := opened.view.console(page))
            elif not refused:
                line = opened.view.draw(page) or line
        except ShowFault as fault:
            text.show(text.alert(str(fault)))
            if name in SHOWS:  # a rule's value may be the cause, and no view is left to mend it
                rule_fields(page)
        except BadInput as error:
            text.show(text.alert(str(error)))
    if opened.share:
        share_box(opened, line)
    if asked.get("mailbox"):
        rooms.mailbox()
    if console and not followed:
        taps = Taps(name, Sessions.this())
        mount("ahead", "ahead", taps.ahead(console, opened, drawn_query()))
        if shortcut and is_plain(console, opened) and not alerts:
            shortcut.open(taps.answer)


def _mend(page: str, problem: BadParameter) -> Markup:
    if problem.name == "link":
        return tag("a.gs-button", "Start afresh", href=href(page, {}), data_go=True)
    if problem.name == "v":
        return button("gs-button", change(v=str(VERSION)), "Try it anyway")
    label = "Keep the rest" if problem.mended else "Use the default"
    return button("gs-button", change({problem.name: problem.mended}), label)
