"""A follower's link holds only their view. The game comes from the room, as late as they ask."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import streamlit as st

from gameshow_core import limits
from gameshow_core.errors import BadInput, BadParameter
from gameshow_core.link import open_link
from gameshow_core.model.fields import read_all
from gameshow_core.model.parameters import Number, OneOf, Parameter, Text, Whole
from gameshow_core.model.show import Show
from gameshow_core.play.along import PASS, Decision, decisions
from gameshow_core.rooms.audience import Lag, Seat
from gameshow_core.rooms.keys import ID
from gameshow_core.rooms.room import Change, Room
from gameshow_core.rooms.scores import episode_of, split
from gameshow_core.shows import SHOWS
from gameshow_core.text.query import Query
from pages.site.rooms import ROOM
from pages.site.rooms.service import AUDIENCE, SESSIONS
from pages.widgets.host import drawn_query
from pages.widgets.host.sessions import Sessions

# No rule can take a name with a hyphen.
DELAY = Whole("room-delay", 0, "Delay in seconds", high=limits.ROOM_DELAY, step=5)
PAUSE = Number("room-pause", 0, high=2**40)
SCREEN = OneOf("room-screen", "own", options=dict.fromkeys(("own", "big", "near"), ""))
PANEL = Text("room-panel", "")
JOIN = "join"  # the panel of someone who has come to play, and is not to be shown the advice first
GAME = "room-game"  # the game that the names below are about
# What each becomes when the room moves on to another game.
PER_GAME = dict.fromkeys(("at", "seen", "on", "fix", "insert", "rerate", "from", "picks"), "")
PER_GAME["along"] = "1"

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
    link = f"{st.context.url} {drawn_query()}"
    SESSIONS.record()
    try:
        if not ID.fullmatch(room):
            leave()
            raise BadInput("This is not a room’s whole link. Ask the host for it again.")
        place, refusal = AUDIENCE.seat(Sessions.this(), room, link, lag, _FIRST_LOOK), ""
        show, game, merged = _with_game(query, place, settings[SCREEN.name])
    except BadInput as error:
        place, refusal, show, game, merged = None, str(error), None, {}, query
    screen, has_panel = settings[SCREEN.name], bool(settings[PANEL.name])
    return Follower(room, place, refusal, lag, screen, has_panel, problems, show, merged, game)


def leave() -> None:
    AUDIENCE.leave(Sessions.this())


def _with_game(query: Query, place: Seat, screen: str) -> tuple[Show | None, dict[str, str], Query]:
    """Of the host's link, a follower takes the game, and the currency unless they have one."""
    room, change = place.heard.room, place.change
    if not (room and change):
        return SHOWS.get(query.get("show", "")) if "real" in query else None, {}, query
    show, hosts = _published(change.link)
    names = (*show.rule_names, "title", "log")
    game = {name: hosts[name] for name in names if name in hosts}
    if query.problems:
        return show, game, query
    if screen == "big":
        return show, game, Query({**hosts, "along": "1", "picks": _majority(room, change)})
    own = {"currency": hosts.get("currency", ""), **query}
    if "real" in query and query.get("show") in SHOWS:  # a what-if holds its own game
        return SHOWS[query["show"]], game, Query(own)
    if query.get(GAME, change.game) != change.game:
        own |= {name: text for name, text in PER_GAME.items() if name in own}
    if own.get(PANEL.name) == JOIN and not own.get("along"):
        own |= {"along": str(len(_made(change)) + 1), "picks": ""}
    own |= dict.fromkeys((*names, "practice", "sealed", "real"), "")
    return show, game, Query(own | game)


def _made(change: Change) -> list[Decision]:
    episode = episode_of(change.link)
    return [each for each in decisions(episode.rules, episode.log) if each.made]


def _majority(room: Room, change: Change) -> str:
    """The room's own picks, at the decisions that the contestant has made."""
    leading = ((each, split(room, change.game, each).most_common(2)) for each in _made(change))
    return "-".join(
        f"{each.key}_{top[0][0] if top and (len(top) == 1 or top[0][1] > top[1][1]) else PASS}"
        for each, top in leading
    )


_published = lru_cache(maxsize=256)(open_link)
