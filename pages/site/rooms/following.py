"""A follower's link holds only their view. The game comes from the room, as late as they ask."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import streamlit as st

from gameshow_core import limits
from gameshow_core.errors import BadInput, BadParameter
from gameshow_core.model.fields import read_all
from gameshow_core.model.parameters import Number, OneOf, Parameter, Text, Whole
from gameshow_core.model.show import Show
from gameshow_core.model.utility import Crra, Money, write_utility
from gameshow_core.play.along import PASS, Decision
from gameshow_core.rooms.audience import Lag, Seat
from gameshow_core.rooms.keys import ID
from gameshow_core.rooms.quiz import Quiz, episode_of, quiz_of
from gameshow_core.rooms.room import Change, Room
from gameshow_core.rooms.scores import split
from gameshow_core.shows import SHOWS, open_link
from gameshow_core.text.query import Query
from pages.site.rooms import ROOM
from pages.site.rooms.service import AUDIENCE, SESSIONS
from pages.site.rooms.sight import in_sight, note_screen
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
    sight: Lag | None  # how late a big screen gives them the answers, if one does

    def given(self, ago: float = 0.0) -> frozenset[str]:
        """The keys of the game's decisions whose answer that screen had given so long ago."""
        place = self.seat
        if not (self.sight and place and place.heard.room and place.change):
            return frozenset()
        lag = replace(self.sight, delay=self.sight.delay + ago)
        room, then = place.heard.room, lag.change(place.heard, place.drawn)
        last = then and room.games_until(then).get(place.change.game)
        return quiz_of(room, last).closed if last else frozenset()

    @property
    def quiz(self) -> Quiz | None:
        place = self.seat
        room, change = (place.heard.room, place.change) if place else (None, None)
        return quiz_of(room, change) if room and change else None

    @property
    def asked(self) -> list[Decision] | None:
        """With none put whose answer a screen has given, unless they have gone back to it."""
        if not (quiz := self.quiz):
            return None
        given = frozenset() if "at" in self.query else self.given()
        return [
            replace(each.decision, is_put=False) if given & set(each.own_keys) else each.decision
            for each in quiz.asked
        ]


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
    if screen == "big" and show:
        note_screen(room, lag)
    sight = lag if screen == "big" else in_sight(room, lag, has_scanned=screen == "near")
    return Follower(
        room, place, refusal, lag, screen, has_panel, problems, show, merged, game, sight
    )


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
    own = {"currency": hosts.get("currency", "")}
    if screen == "big":
        # Their wealth is the host's secret, so a page never has it: view.py lends it to the score.
        utility = episode_of(change.link).utility
        own |= write_utility(Money() if isinstance(utility, Crra) else utility, "", show.rule_names)
        return show, game, Query(own | game | {"along": "1", "picks": _majority(room, change)})
    own |= query
    if "real" in query and query.get("show") in SHOWS:  # a what-if holds its own game
        return SHOWS[query["show"]], game, Query(own)
    if query.get(GAME, change.game) != change.game:
        own |= {name: text for name, text in PER_GAME.items() if name in own}
    if own.get(PANEL.name) == JOIN and not own.get("along"):
        own |= joining(_made(room, change))
    own |= dict.fromkeys((*names, "practice", "sealed", "real"), "")
    return show, game, Query(own | game)


def joining(seen: Sequence[Decision]) -> dict[str, str]:
    """To play along from after these. The last is passed by name, as its number may shift."""
    return {"along": "1", "picks": f"{seen[-1].key}_{PASS}" if seen else ""}


def _made(room: Room, change: Change) -> list[Decision]:
    return [each for each in quiz_of(room, change).decisions if each.made]


def _majority(room: Room, change: Change) -> str:
    """The room's own picks, at the decisions that the contestant has made."""
    made = _made(room, change)
    leading = ((each, split(room, change.game, each).most_common(2)) for each in made)
    return "-".join(
        f"{each.key}_{top[0][0] if top and (len(top) == 1 or top[0][1] > top[1][1]) else PASS}"
        for each, top in leading
    )


_published = lru_cache(maxsize=256)(open_link)
