"""What a link shows, worked out with no session and without waiting for a long solve."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from gameshow_core.errors import BadInput
from gameshow_core.shows import SHOWS
from gameshow_core.text.query import Query
from pages.live.view import Live
from pages.shows import views_of
from pages.site.reading import Opened, open_page
from pages.widgets.page import View

T = TypeVar("T")

_UNDRAWN = View("", lambda _page: "")
_SLACK = 2.5  # seconds more for work that never says how far it has come, such as a first import


def open_link(name: str, query: Query) -> Opened:
    """A room's game is in its store, and whatever else its link holds is not it."""
    if name not in SHOWS or "room" in query:
        return open_page(name, Query() if "room" in query else query, lambda _episode: _UNDRAWN)
    return open_page(name, query, lambda episode: views_of(SHOWS[name]).own[episode.view])


def live_view_of(opened: Opened, query: Query) -> Live | None:
    """None where the page would open with something else, such as a problem with its link."""
    is_sound = not (opened.page.problems or query.doubt or opened.action)
    return opened.view if is_sound and isinstance(opened.view, Live) else None


async def within(seconds: float, work: Callable[[], T]) -> T | None:
    """None if it is late or fails: the live page, which is on its way, then says why."""
    try:
        with suppress(TimeoutError, BadInput):
            return await asyncio.wait_for(asyncio.to_thread(work), seconds + _SLACK)
    except Exception:
        logging.getLogger(__name__).exception("A link's first answer failed.")
    return None
