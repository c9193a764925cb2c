"""What the frame draws for a follower, around the game."""

import time
from dataclasses import replace
from typing import NamedTuple

from gameshow_core.rooms.keys import ID
from pages.shows import views_of
from pages.site.reading import Opened, open_page
from pages.site.rooms.following import GAME, PER_GAME, Follower
from pages.site.rooms.invitation import invitation
from pages.site.rooms.panel import panel
from pages.site.rooms.strip import strip, why_empty
from pages.widgets import text
from pages.widgets.markup import tag
from pages.widgets.page import Page, View


class Followed(NamedTuple):
    opened: Opened
    for_browser: dict[str, object]


def followed(follower: Follower) -> Followed:
    if show := follower.show:
        opened = open_page(show.name, follower.query, lambda game: views_of(show).own[game.view])
    else:
        opened = open_page("home", follower.query, lambda _game: _waiting(follower))
    page = opened.page
    viewer, problems = replace(page.viewer, is_following=True), page.problems + follower.problems
    opened = replace(opened, page=replace(page, viewer=viewer, problems=problems))
    return Followed(opened, _for_browser(follower, opened))


def _waiting(follower: Follower) -> View:
    """In the place of a game that is not there to see."""

    def draw(_page: Page) -> str:
        again = tag("button.gs-button", "Try again", type="button", data_room="again")
        words = tag("p", why_empty(follower), role="status")
        is_full = follower.refusal and ID.fullmatch(follower.room)
        text.show(
            tag(
                "div.gs-card.gs-room-waiting",
                tag("h1", "Watch together"),
                words,
                again if is_full else None,
            )
        )
        return "Watch together"

    return View("Room", draw)


def _for_browser(follower: Follower, opened: Opened) -> dict[str, object]:
    """The game that the follower's actions apply to (game/room.js), and the room's own parts."""
    change = follower.seat and follower.seat.change
    page = opened.page if follower.show else None
    return {
        "id": follower.room,
        "show": follower.show and follower.show.name,
        "game": follower.game,
        "about": {"name": GAME, "tag": change and change.game, "names": PER_GAME},
        "now": time.time(),
        "strip": strip(follower, page),
        "panel": follower.has_panel and panel(follower, page),
        "invitation": opened.share and follower.seat and invitation(follower.room),
    }
