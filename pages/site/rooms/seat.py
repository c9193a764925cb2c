"""A room as this process knows it just now, with a follower's own settings for it."""

import time
from dataclasses import dataclass
from threading import Lock
from typing import Any

from cachetools import TTLCache

from gameshow_core import limits
from gameshow_core.compute.lazy import lazy
from gameshow_core.errors import BadParameter
from gameshow_core.model.fields import read_all
from gameshow_core.model.parameters import Parameter
from gameshow_core.rooms.audience import Lag, Revision
from gameshow_core.rooms.keys import ID
from gameshow_core.rooms.reader import Heard
from gameshow_core.text.query import Query
from pages.site.rooms.parameters import DELAY, PANEL, PAUSE, ROOM, SCREEN
from pages.site.rooms.service import AUDIENCE

_SETTINGS: tuple[Parameter[Any], ...] = (DELAY, PAUSE, SCREEN, PANEL)
_FIRST_LOOK = 0.5  # seconds of waiting for a room that this process has not read yet
_EVENING = 3 * 3600  # seconds for which a big screen that has drawn nothing is taken to be on
_screen_delays: TTLCache[str, float] = TTLCache(limits.ROOMS, _EVENING)
_lock = Lock()


@dataclass(frozen=True)
class Settings:
    lag: Lag
    screen: str
    has_panel: bool
    problems: tuple[BadParameter, ...]

    @classmethod
    def of(cls, query: Query) -> "Settings":
        read = read_all(query, _SETTINGS)
        delay, pause, screen, panel = read.value.values()
        return cls(Lag(delay, pause or None), screen, bool(panel), read.problems)

    @property
    def is_for_all(self) -> bool:
        """A television or a stream's overlay, which nobody taps and a whole room sees."""
        return self.screen in ("big", "overlay")


@dataclass(frozen=True)
class Seat:
    room: str
    heard: Heard
    now: float
    settings: Settings
    screen_delay: float | None = None  # of the room's big screen, if this process serves one
    refusal: str = ""  # why there is no game to see, whatever the room holds

    @property
    def is_unread(self) -> bool:
        """Whether this process has yet to look for the room."""
        return self.heard.is_open is None and not self.refusal

    @lazy
    def revision(self) -> Revision:
        return Revision.of(self.heard, self.settings.lag, self.now)

    @property
    def in_sight(self) -> Lag | None:
        """How late a big screen gives a follower the answers, or None if none does.

        Someone who came by the ordinary link and keeps behind the screen is watching elsewhere.
        """
        settings, lag, delay = self.settings, self.settings.lag, self.screen_delay
        if settings.is_for_all:
            return lag
        if settings.screen == "near":
            return Lag(lag.delay if delay is None else min(lag.delay, delay))
        return None if delay is None or lag.paused or lag.delay > delay else lag


def take_seat(query: Query, waits: bool) -> Seat:
    room, settings = query[ROOM].lower(), Settings.of(query)
    if not ID.fullmatch(room):
        refusal = "This is not a room’s whole link. Ask the host for it again."
        return Seat("", Heard(), time.time(), settings, refusal=refusal)
    heard = AUDIENCE.reader.heard(room, _FIRST_LOOK * waits)
    with _lock:
        if settings.screen == "big" and heard.room:
            _screen_delays[room] = settings.lag.delay
        return Seat(room, heard, time.time(), settings, _screen_delays.get(room))
