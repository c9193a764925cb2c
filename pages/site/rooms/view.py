"""What the frame draws for a follower, around the game."""

import time
from dataclasses import replace
from typing import NamedTuple

from gameshow_core.rooms.keys import ID
from gameshow_core.rooms.quiz import episode_of
from pages.shows import views_of
from pages.site.reading import Opened, open_page
from pages.site.rooms import arrival
from pages.site.rooms.following import GAME, PER_GAME, Follower
from pages.site.rooms.invitation import invitation
from pages.site.rooms.panel import panel
from pages.site.rooms.screen import side
from pages.site.rooms.service import AUDIENCE
from pages.site.rooms.strip import strip, why_empty
from pages.site.rooms.votes import Votes
from pages.widgets import text
from pages.widgets.host.sessions import Sessions
from pages.widgets.markup import tag
from pages.widgets.page import Page, View

_VOTES_EVERY = 0.5  # seconds
_GRACE = 2.0  # seconds for a pick to arrive that was made just before the big screen's answer


class Followed(NamedTuple):
    opened: Opened
    for_browser: dict[str, object]


def followed(follower: Follower) -> Followed:
    if show := follower.show:
        views = views_of(show).own
        opened = open_page(show.name, follower.query, lambda game: views[game.view], follower.asked)
    else:
        opened = open_page("home", follower.query, lambda _game: _waiting(follower))
    page = opened.page
    viewer = replace(page.viewer, is_following=True, is_veiled=arrival.is_due(follower))
    if follower.screen == "big" and viewer.along and follower.seat and follower.seat.change:
        judge = episode_of(follower.seat.change.link).utility
        viewer = replace(viewer, along=replace(viewer.along, judge=judge))
    problems = page.problems + follower.problems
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


def _votes(follower: Follower, page: Page) -> Votes | None:
    seat = follower.seat
    if not (follower.show and seat and seat.heard.room and seat.change):
        return None
    votes = Votes(seat.heard.room, seat.change, page)
    if follower.screen == "big" or follower.has_panel:
        AUDIENCE.show_votes(Sessions.this(), _VOTES_EVERY)
    elif votes.picked:  # a crowd's votes would otherwise keep the whole crowd redrawing
        AUDIENCE.show_votes(Sessions.this(), _VOTES_EVERY + len(votes.room.players) / 25)
    return votes


def _for_browser(follower: Follower, opened: Opened) -> dict[str, object]:
    """The game that the follower's actions apply to (game/room.js), and the room's own parts."""
    page, votes = opened.page, _votes(follower, opened.page)
    game = votes and votes.change.game
    is_big = follower.screen == "big"
    ballots = None
    if votes and game and not is_big:
        shown = follower.query.get(GAME, game) if page.viewer.is_what_if else game
        ballots = votes.ballots(shown, follower.given(_GRACE) if shown == game else ())
    return {
        "id": follower.room,
        "born": votes and follower.seat and follower.seat.heard.is_open and votes.room.born,
        "show": follower.show and follower.show.name,
        "game": follower.game,
        "about": {"name": GAME, "tag": game, "afresh": PER_GAME},
        "now": time.time(),
        "ballots": ballots,
        "strip": strip(follower, page if follower.show else None, votes),
        "arrival": page.viewer.is_veiled and arrival.question(follower),
        "panel": follower.has_panel and panel(follower, votes),
        "side": is_big and follower.seat and side(follower, votes),
        "invitation": opened.share and follower.seat and invitation(follower.room),
    }
