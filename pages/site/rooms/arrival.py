"""What a follower sees in the place of a game: why there is none, or a question first."""

from markupsafe import Markup

from pages.site.rooms.following import Follower
from pages.site.rooms.parameters import DELAY, PANEL
from pages.site.rooms.strip import span
from pages.widgets.actions import change
from pages.widgets.markup import button, tag

GONE = "This room is not open. If its host is only away, it comes back here by itself."
_USUAL = (10, 30, 60)  # seconds


def instead_of_the_game(follower: Follower) -> Markup:
    if follower.is_arriving:
        return _question(follower.seat.screen_delay)
    words = tag("p", _why_empty(follower), role="status")
    return tag("div.gs-card.gs-room-waiting", tag("h1", "Watch together"), words)


def _question(screen_delay: float | None) -> Markup:
    delays = {f"{span(each)} behind": each for each in _USUAL}
    offered = {"With the big screen": screen_delay, **delays} if screen_delay else delays
    return tag(
        "section.gs-card.gs-room-arrival",
        tag("h1", "Is your picture behind the host’s?"),
        tag("p", "This game is under way. It stays hidden until you say, so nothing is spoiled."),
        button("gs-button.primary", change({DELAY.name: "0"}), "No, follow live"),
        *(
            button("gs-button", change({DELAY.name: f"{seconds:g}"}), label)
            for label, seconds in offered.items()
        ),
        button("gs-button", change({PANEL.name: "open"}), "Another delay…", aria_haspopup="dialog"),
    )


def _why_empty(follower: Follower) -> str:
    (room, is_open, trouble), lag = follower.seat.heard, follower.settings.lag
    if follower.seat.refusal:
        return follower.seat.refusal
    if trouble:
        return f"{trouble} The room comes back here by itself; all else on this site works."
    if not (room and is_open):
        return "Opening the room…" if is_open is None else GONE
    if lag.paused:
        return "You have paused at a moment that the room no longer has."
    return f"You are {span(lag.delay)} behind the host, and the game is on its way."
