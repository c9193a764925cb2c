"""A room's parts of a follower's screen, around the game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from markupsafe import Markup

from gameshow_core.compute.work import Unfinished
from gameshow_core.errors import BadInput
from gameshow_core.rooms.classroom import LESSON, Step
from gameshow_core.rooms.room import Room
from pages.site.reading import Link, Opened
from pages.site.rooms import scripts
from pages.site.rooms.arrival import instead_of_the_game
from pages.site.rooms.classroom import board, phone
from pages.site.rooms.following import GAME, PER_GAME, Follower
from pages.site.rooms.invitation import invitation
from pages.site.rooms.panel import panel
from pages.site.rooms.parameters import DELAY, PAUSE, ROOM, VOTES
from pages.site.rooms.screen import side
from pages.site.rooms.seat import Seat
from pages.site.rooms.strip import strip
from pages.site.rooms.votes import Votes
from pages.widgets.page import Page

_GRACE = 2.0  # seconds for a pick to arrive that was made just before the big screen's answer


@dataclass(frozen=True)
class RoomParts:
    id: str
    born: str | None  # None unless it is open
    revision: Mapping[str, object]
    now: float
    bell: str | None  # the query with which to listen for the next revision
    show: str | None
    game: Mapping[str, str]  # that the follower's actions apply to (game/room.js)
    about: Mapping[str, object]  # what their link holds about one game only
    ballots: Mapping[str, object] | None
    rulings: Mapping[str, str]  # by which a player's browser learns of its own
    strip: Markup
    instead: Markup | None  # of a game that is not there to see
    panel: Markup | None
    side: Markup | None
    invitation: Markup | None


def followed(link: Link, seat: Seat) -> tuple[Opened, RoomParts, bool]:
    """With whether that is all: scoring the room may take a solve of its own."""
    try:
        return *_followed(Follower.of(link, seat)), True
    except (Unfinished, BadInput) as cause:
        held_up = Follower.of(link, replace(seat, refusal=str(cause)))
        return *_followed(held_up), isinstance(cause, BadInput)


def _sent(game: Mapping[str, str], page: Page) -> Mapping[str, str]:
    """Whoever has yet to make a secret choice gets nothing that was shown after it."""
    asking = page.viewer.along and page.viewer.along.waiting and page.viewer.along.asking
    return {**game, "log": ""} if asking and asking.choice.is_secret else game


def _followed(follower: Follower) -> tuple[Opened, RoomParts]:
    opened, seat, settings = follower.opened(), follower.seat, follower.settings
    room, change, page = seat.heard.room, follower.change, opened.page
    votes = Votes(room, change, page) if room and change else None
    is_big, ballots = settings.is_for_all, None
    if votes and change and not is_big:
        shown = follower.query.get(GAME, change.game) if page.viewer.is_what_if else change.game
        ballots = votes.ballots(shown, follower.given(_GRACE) if shown == change.game else ())
    wanted = "all" if is_big or settings.has_panel else "some" if votes and votes.picked else ""
    lag = {DELAY.name: f"{settings.lag.delay:g}", PAUSE.name: settings.lag.paused or ""}
    parts = RoomParts(
        id=seat.room,
        born=room.born if room and votes else None,
        revision=seat.revision._asdict(),
        now=seat.now,
        bell=urlencode({ROOM: seat.room, **lag, VOTES: wanted}) if seat.room else None,
        show=follower.show.name if follower.show else None,
        game=_sent(follower.game or {}, page),
        about={"name": GAME, "tag": change and change.game, "afresh": PER_GAME},
        ballots=ballots,
        rulings=room.rulings if room and ballots else {},
        strip=strip(follower, page if follower.show else None, votes),
        instead=None if follower.show else instead_of_the_game(follower),
        panel=panel(follower, votes) if settings.has_panel else None,
        side=side(follower, votes) if is_big and seat.room else None,
        invitation=invitation(follower.site, seat.room) if opened.share and seat.room else None,
    )
    if room and follower.lesson:
        styled = replace(page, styles=(f"{scripts()}classroom.css",))
        return replace(opened, page=styled), _in_class(follower, room, follower.lesson, parts)
    return opened, parts


def _in_class(follower: Follower, room: Room, step: Step, parts: RoomParts) -> RoomParts:
    parts = replace(parts, born=room.born, about={**parts.about, "tag": LESSON})
    if follower.settings.is_for_all:
        return replace(parts, instead=board.screen(room, step))
    student = phone.Student(follower.query.get("picks", ""))
    instead = phone.screen(room, step, student)
    return replace(parts, instead=instead, ballots=student.ballots(), rulings=room.rulings)
