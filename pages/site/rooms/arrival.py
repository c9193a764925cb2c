"""The question that hides a game under way from a newcomer, whose picture may run late."""

import time

from markupsafe import Markup

from gameshow_core import limits
from pages.site.rooms.following import DELAY, PANEL, PAUSE, Follower
from pages.site.rooms.sight import screen_delay
from pages.site.rooms.strip import span
from pages.widgets.actions import change
from pages.widgets.markup import button, tag

_USUAL = (10, 30, 60)  # seconds
# A link with one of these has been made by someone who has answered, or needs no asking.
_SETTLED = {DELAY.name, PAUSE.name, "along", "at", "real", "view", "panel"}


def is_due(follower: Follower) -> bool:
    """Only where there is something to spoil. static/follower.js knows if it has been answered."""
    change = follower.seat and follower.seat.change
    if not (change and follower.game.get("log")) or _SETTLED & follower.query.keys():
        return False
    return follower.screen == "own" and change.at > time.time() - limits.ROOM_DELAY


def question(follower: Follower) -> Markup:
    screen = screen_delay(follower.room)
    delays = {f"{span(each)} behind": each for each in _USUAL}
    offered = {"With the big screen": screen, **delays} if screen else delays
    return tag(
        "section.gs-card.gs-room-arrival",
        tag("h2", "Is your picture behind the host’s?"),
        tag("p", "This game is under way. It stays hidden until you say, so nothing is spoiled."),
        tag("button.gs-button.primary", "No, follow live", type="button", data_room="live"),
        *(
            button("gs-button", change({DELAY.name: f"{seconds:g}"}), label)
            for label, seconds in offered.items()
        ),
        button("gs-button", change({PANEL.name: "open"}), "Another delay…", aria_haspopup="dialog"),
    )
