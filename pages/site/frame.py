"""A Streamlit page: the link's screen, and below it whatever only Streamlit draws."""

from collections.abc import Callable
from concurrent.futures import wait
from time import monotonic, sleep

import streamlit as st

from gameshow_core.compute.work import Busy, patience
from gameshow_core.errors import BadInput
from gameshow_core.model.walk.faults import ShowFault
from gameshow_core.play.episode import Episode
from gameshow_core.shows import SHOWS
from pages.live.view import Live, draw_panel
from pages.site import rooms
from pages.site.reading import Link
from pages.site.screen import Screen, screen_of, site_facts
from pages.site.share import share_box, site_root
from pages.widgets import fields, text
from pages.widgets.component import mount
from pages.widgets.page import View
from pages.widgets.progress import progress_bar
from pages.widgets.site import titles

_FIRST_WAIT, _NEXT_WAIT = 0.3, 1.0  # seconds, between words on how far a solve has come


def draw_page(name: str, view: View | Callable[[Episode], View] | None = None) -> None:
    """A show's page has the view that its link names."""
    given = st.query_params
    pairs = tuple((each, value) for each in given for value in given.get_all(each))
    link = Link(name, pairs, site_root(st.context.url or ""))
    view_of = (lambda _episode: view) if isinstance(view, View) else view
    seat = rooms.seat_of(link)
    with patience(_FIRST_WAIT):
        screen = screen_of(link, seat, view_of)
    data = {"screen": screen.sent, **site_facts()}
    letter = mount("screen", "screen", data, on_letter_change=lambda: None).get("letter")
    mount("console", "body", {})
    with st.empty():
        if letter:
            mount("rooms", "reply", {"reply": _reply(letter, link.site)})
    line = _below(screen) or titles()[name]
    if screen.opened.share:
        share_box(screen.opened, line, link.site)
    if not screen.sent.is_whole:
        until = monotonic() + _NEXT_WAIT
        with patience(_NEXT_WAIT):
            if not screen_of(link, seat, view_of, is_finishing=True).sent.is_whole:
                sleep(max(until - monotonic(), 0))  # a full queue refuses at once
        st.rerun()


def _reply(sent: object, site: str) -> dict[str, object]:
    """To a browser that cannot reach our routes."""
    from pages.site.rooms import letters

    forwarded = {letters.FORWARDED: ",".join(st.context.headers.get_all(letters.FORWARDED))}
    letter = letters.post(sent, letters.visitor_of(st.context.ip_address, forwarded))
    wait([letter.receipt], letters.PATIENCE)
    return letter.reply(site)


def _below(screen: Screen) -> str | None:
    """Gives the page's line for sharing."""
    opened, console, fault = screen.opened, screen.console, screen.fault
    try:
        with progress_bar():
            if console:
                if screen.sent.is_whole:
                    draw_panel(console)
                return f"{opened.page.title}: {console.verdict}"
            if not (opened.is_refused or screen.sent.body or isinstance(opened.view, Live)):
                return opened.view.draw(opened.page)
    except Busy as refusal:
        text.show(text.alert(str(refusal)))
    except BadInput as error:
        text.show(text.alert(str(fault := error)))
    # A rule's value may be the cause, and no view is left to mend it.
    if isinstance(fault, ShowFault) and opened.page.name in SHOWS:
        fields.rule_fields(opened.page)
    return None
