"""Watching together. The rest of this package, and with it SQLAlchemy, loads on first use."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from pages.site.reading import Link
from pages.site.rooms.parameters import ROOM
from pages.widgets.component import served

if TYPE_CHECKING:
    from pages.site.rooms.seat import Seat


@cache
def scripts() -> str:
    return served(Path(__file__).parent / "static")


def is_followed(link: Link) -> bool:
    return link.page == "home" and ROOM in link.query


def seat_of(link: Link, waits: bool = True) -> "Seat | None":
    """None unless the link follows a room. It `waits` a moment for one that is new here."""
    if not is_followed(link):
        return None
    from pages.site.rooms.seat import take_seat

    return take_seat(link.query, waits)
