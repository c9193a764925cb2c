"""A follower's link holds only their view. The game comes from the room, as late as they ask."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from gameshow_core import limits
from gameshow_core.errors import BadInput, BadParameter
from gameshow_core.link import open_link
from gameshow_core.model.fields import read_all
from gameshow_core.model.parameters import Number, OneOf, Parameter, Text, Whole
from gameshow_core.model.show import Show
from gameshow_core.rooms.audience import Lag, Seat
from gameshow_core.rooms.keys import ID
from gameshow_core.shows import SHOWS
from gameshow_core.text.query import Query
from pages.site.rooms import ROOM
from pages.site.rooms.service import AUDIENCE
from pages.widgets.host import Sessions

# No rule can take a name with a hyphen.
DELAY = Whole("room-delay", 0, "Delay in seconds", high=limits.ROOM_DELAY, step=5)
PAUSE = Number("room-pause", 0, high=2**40)
SCREEN = OneOf("room-screen", "own", options=dict.fromkeys(("own", "big", "near"), ""))
PANEL = Text("room-panel", "")
GAME = "room-game"  # the game that the names below are about
PER_GAME = ("at", "seen", "on", "fix", "insert", "rerate", "from", "picks")

_SETTINGS: tuple[Parameter[Any], ...] = (DELAY, PAUSE, SCREEN, PANEL)
_FIRST_LOOK = 0.5  # seconds that a page waits for a room that this process has not read yet


@dataclass(frozen=True)
class Follower:
    room: str
    seat: Seat | None
    refusal: str  # why they have none
    lag: Lag
    screen: str
    has_panel: bool
    problems: tuple[BadParameter, ...]
    show: Show | None  # None while there is no game for them to see
    query: Query  # their link, with the game in it
    game: dict[str, str]  # the room's, as link parameters


def seat(query: Query) -> Follower:
    room = query[ROOM].lower()
    settings, problems = read_all(query, _SETTINGS)
    lag = Lag(settings[DELAY.name], settings[PAUSE.name] or None)
    try:
        if not ID.fullmatch(room):
            leave()
            raise BadInput("This is not a room’s whole link. Ask the host for it again.")
        place, refusal = AUDIENCE.seat(Sessions.this(), room, lag, _FIRST_LOOK), ""
        show, game, merged = _with_game(query, place)
    except BadInput as error:
        place, refusal, show, game, merged = None, str(error), None, {}, query
    screen, has_panel = settings[SCREEN.name], bool(settings[PANEL.name])
    return Follower(room, place, refusal, lag, screen, has_panel, problems, show, merged, game)


def leave() -> None:
    AUDIENCE.leave(Sessions.this())


def _with_game(query: Query, place: Seat) -> tuple[Show | None, dict[str, str], Query]:
    show, game, currency = _published(place.change.link) if place.change else (None, {}, {})
    if "real" in query and query.get("show") in SHOWS:  # a what-if holds its own game
        return SHOWS[query["show"]], game, Query({**currency, **query})
    if not (show and place.change) or query.problems:
        return show, game, query
    is_stale = query.get(GAME, place.change.game) != place.change.game
    taken = {*show.rule_names, "log", "practice", "real", *(PER_GAME if is_stale else ())}
    own = {name: text for name, text in query.items() if name not in taken}
    return show, game, Query({**currency, **own, **game, "v": own.get("v", "1")})


@lru_cache(maxsize=256)
def _published(link: str) -> tuple[Show, dict[str, str], dict[str, str]]:
    """Of the host's link, a follower takes the game, and the currency unless they have one."""
    show, query = open_link(link)
    game = {name: query[name] for name in (*show.rule_names, "log") if name in query}
    return show, game, {name: query[name] for name in ("currency",) if name in query}
