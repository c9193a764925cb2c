"""Watching together. The rest of this package, and with it SQLAlchemy, loads on first use."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import streamlit as st

from gameshow_core.text.query import Query
from pages.widgets.host import served

if TYPE_CHECKING:
    from pages.site.rooms.view import Followed

ROOM = "room"


@cache
def scripts() -> str:
    return served(Path(__file__).parent / "static")


def follow(page: str, query: Query) -> "Followed | None":
    """Seats a viewer whose link is a room's, and unseats one who has left."""
    is_following = page == "home" and ROOM in query
    if not (is_following or st.session_state.get("was_following")):
        return None
    from pages.site.rooms import following, view

    st.session_state["was_following"] = is_following
    if is_following:
        return view.followed(following.seat(query))
    following.leave()
    return None


def mailbox() -> None:
    from pages.site.rooms import letters

    letters.mailbox()
