"""A follower's dialog: their name, their delay and the scoreboard."""

from markupsafe import Markup

from gameshow_core import limits
from pages.site.rooms.following import DELAY, PANEL, PAUSE, Follower
from pages.widgets import fields
from pages.widgets.actions import GAP, change
from pages.widgets.markup import button, tag
from pages.widgets.page import Page

_STORED = (
    "Your name and your votes are shown to everyone in this room. The server keeps them until the "
    f"host closes it, or for {limits.ROOM_IDLE_DAYS} days after its last event."
)


def panel(follower: Follower, page: Page | None) -> Markup:
    close = button("gs-quiet", change({PANEL.name: None}), "Close")
    delay = fields.box(
        DELAY.label,
        str(round(follower.lag.delay)),
        change({DELAY.name: GAP, PAUSE.name: None}),
        DELAY,
        help="If your picture runs behind the host’s, wait this long for each event.",
    )
    return tag(
        "div.gs-share-box.gs-room-panel",
        tag("div.gs-card-head", tag("h2", "This room"), close),
        delay,
        tag(
            "div.gs-row",
            page and button("gs-button", {"do": "saveCopy"}, "Save a copy"),
            tag("a.gs-button", "Leave the room", href="./", data_go=True),
        ),
    )
