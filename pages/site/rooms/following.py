"""A follower's link holds only their view. The game comes from the room, as late as they ask."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from gameshow_core import limits
from gameshow_core.model.show import Show
from gameshow_core.model.utility import Crra, Money, write_utility
from gameshow_core.play.along import PASS, Decision
from gameshow_core.play.episode import SEAT
from gameshow_core.rooms.classroom import Step
from gameshow_core.rooms.quiz import episode_of, quiz_of
from gameshow_core.rooms.room import Change, Room
from gameshow_core.rooms.scores import split
from gameshow_core.shows import SHOWS, open_link
from gameshow_core.text.query import Query
from pages.site.reading import Link, Opened, open_page
from pages.site.rooms.parameters import DELAY, PANEL, PAUSE
from pages.site.rooms.seat import Seat, Settings

JOIN = "join"  # the panel of someone who has come to play, and is not to be shown the advice first
GAME = "room-game"  # the game that the names below are about
# What each becomes when the room moves on to another game.
PER_GAME = dict.fromkeys(("at", "seen", "on", "fix", "insert", "rerate", "from", "picks"), "")
PER_GAME["along"] = "1"
# A link with one of these has been made by someone who has said how late their picture is.
_SETTLED = {DELAY.name, PAUSE.name, "along", "at", "real", "view", "panel"}


@dataclass(frozen=True)
class Follower:
    seat: Seat
    site: str
    query: Query  # their link, with the game in it
    show: Show | None = None  # None while there is no game for them to see
    game: dict[str, str] | None = None  # the room's, as link parameters
    change: Change | None = None  # that it is from
    is_arriving: bool = False  # at a game under way, which their picture may not have reached
    lesson: Step | None = None  # in the place of a game

    @classmethod
    def of(cls, link: Link, seat: Seat) -> "Follower":
        query, settings, room = link.query, seat.settings, seat.heard.room
        bare = cls(seat, link.site, query)
        change = settings.lag.change(seat.heard, seat.now)
        if seat.refusal:
            return bare
        if not (room and change):
            return replace(bare, show=SHOWS.get(query.get("show", "")) if "real" in query else None)
        if lesson := Step.of(change):
            return replace(bare, lesson=lesson)
        show, game, query = _with_game(query, room, change, settings.is_for_all)
        is_under_way = game.get("log") and change.at > seat.now - limits.ROOM_DELAY
        if is_under_way and settings.screen == "own" and not _SETTLED & query.keys():
            return replace(bare, is_arriving=True)
        return cls(seat, link.site, query, show, game, change)

    @property
    def settings(self) -> Settings:
        return self.seat.settings

    def opened(self) -> Opened:
        if self.show:
            opened = open_page(self.show.name, self.query, asked=self._asked())
        else:
            opened = open_page("home", self.query)
        viewer = replace(opened.page.viewer, is_following=True)
        if self.settings.is_for_all and viewer.along and self.change:
            judge = episode_of(self.change.link).utility
            viewer = replace(viewer, along=replace(viewer.along, judge=judge))
        problems = opened.page.problems + self.settings.problems
        return replace(opened, page=replace(opened.page, viewer=viewer, problems=problems))

    def given(self, ago: float = 0.0) -> frozenset[str]:
        """The keys of the game's decisions whose answer a big screen had given so long ago."""
        room, sight = self.seat.heard.room, self.seat.in_sight
        if not (sight and room and self.change):
            return frozenset()
        then = replace(sight, delay=sight.delay + ago).change(self.seat.heard, self.seat.now)
        last = then and room.games_until(then).get(self.change.game)
        return quiz_of(room, last).closed if last else frozenset()

    def _asked(self) -> list[Decision] | None:
        """With none put whose answer a screen has given, unless they have gone back to it."""
        if not (self.seat.heard.room and self.change and "along" in self.query):
            return None
        given = frozenset() if "at" in self.query else self.given()
        return [
            replace(each.decision, is_put=False) if given & set(each.own_keys) else each.decision
            for each in quiz_of(self.seat.heard.room, self.change).asked
        ]


def _with_game(
    query: Query, room: Room, change: Change, is_for_all: bool
) -> tuple[Show, dict[str, str], Query]:
    """Of the host's link, a follower takes the game, and the currency and seat by default."""
    show, hosts = _published(change.link)
    names = (*show.rule_names, "title", "log")
    game = {name: hosts[name] for name in names if name in hosts}
    if query.problems:
        return show, game, query
    own = {name: hosts.get(name, "") for name in ("currency", SEAT.name)}
    if is_for_all:
        # Their wealth is the host's secret, so a page never has it: only the score borrows it.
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
