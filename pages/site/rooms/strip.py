"""The line under a follower's bar: how they stand to the room, and the way back to it."""

from markupsafe import Markup

from gameshow_core.play.along import PASS
from pages.site.rooms.following import Follower
from pages.site.rooms.parameters import DELAY, PANEL, PAUSE
from pages.site.rooms.votes import Votes
from pages.widgets.actions import REAL_GAME, change, pick
from pages.widgets.markup import button, tag
from pages.widgets.page import Page

CATCH_UP = change({DELAY.name: "0", PAUSE.name: None})
_LATEST = change(at=None, seen=None, on=None, fix=None, insert=None)
_OPEN = change({PANEL.name: "open"})
_JOIN = button("gs-button", _OPEN, "Join in")
_MORE = button("gs-button", _OPEN, "Room", aria_haspopup="dialog")
_OWN = tag("small.gs-room-own", data_keep=True)


def span(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return " ".join([f"{minutes} min"] * bool(minutes) + [f"{rest} s"] * bool(rest))


def strip(follower: Follower, page: Page | None, votes: Votes | None) -> Markup:
    tone, words, keys = _standing(follower, page, votes)
    about = None
    if tone == "on" and votes:
        if votes.is_shut_out:
            words = "This vote is closed"
        elif voted := votes.line():
            words, about = voted, "The room’s last vote" if votes.asking else "How the room voted"
        if not votes.page.viewer.along:
            keys.append(_JOIN)
    state = tag("p.gs-room-state", tag("span", words), _OWN, role="status", data_about=about)
    return tag(f"div.gs-room-strip.{tone}", state, *keys, _MORE)


def _standing(
    follower: Follower, page: Page | None, votes: Votes | None
) -> tuple[str, str, list[Markup]]:
    heard, lag = follower.seat.heard, follower.settings.lag
    if page and page.viewer.is_what_if:
        return "held", "Your own what-if", [button("gs-button", REAL_GAME, "Back to the room")]
    if heard.trouble:
        return "off", heard.trouble, []
    if not heard.is_open:
        return "off", "The room is not open" if page else "Not in a room", []
    if lag.paused:
        return (
            "held",
            "Paused",
            [_own("resume", "Resume"), button("gs-button", CATCH_UP, "Catch up")],
        )
    if follower.lesson and not lag.delay:
        return "on", "In the lesson", []
    if page and any(name in follower.query for name in ("at", "fix")):
        return "held", "Looking back", [button("gs-button", _LATEST, "Back to the room")]
    if votes and (overtaking := votes.overtaking):
        skip = button("gs-button", pick(overtaking.key, PASS), "Catch up")
        return "held", "The game has moved on", [skip]
    words = f"{span(lag.delay)} behind" if lag.delay else "Following live"
    return "on", words, [_own("pause", "Pause")]


def _own(name: str, label: str) -> Markup:
    """A button whose action depends on when it is tapped (static/follower.js)."""
    return tag("button.gs-button", label, type="button", data_room=name)
