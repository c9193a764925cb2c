"""The bell: who follows which room on this process, and who is to hear that it has changed."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms.reader import POLL, Heard, Reader
from gameshow_core.rooms.room import Change

_VOTES_EVERY = 0.5  # seconds
_PLAYERS_A_SECOND = 25  # who are told of votes: a crowd's would otherwise keep it all asking
_REST = 0.02  # seconds between rounds, while votes pour in


@dataclass(frozen=True)
class Lag:
    """How far behind the host a follower keeps."""

    delay: float = 0.0
    paused: float | None = None  # at this time of the room's

    def change(self, heard: Heard, now: float) -> Change | None:
        # With no delay the clock has no say, as another replica's may be ahead.
        time = self.paused or (now - self.delay if self.delay else inf)
        return heard.room.as_of(time) if heard.room else None


class Revision(NamedTuple):
    """How far a room has come for one follower. It says nothing of the game."""

    game: str
    votes: int

    @classmethod
    def of(cls, heard: Heard, lag: Lag, now: float) -> "Revision":
        room, change = heard.room, lag.change(heard, now)
        revision = change.revision if change else 0
        game = f"{room.born}-{room.ruled}.{revision}" if room else str(heard.is_open)
        return cls(game + "!" * bool(heard.trouble), room.serial if room else 0)


@dataclass(eq=False)
class Listener:
    room: str
    lag: Lag
    votes: str  # of which they hear: "all", "some", or none
    ring: Callable[[Revision], None]
    told: Revision | None = None
    told_at: float = 0.0

    def is_due(self, revision: Revision, heard: Heard, now: float) -> bool:
        if not self.told or revision.game != self.told.game:
            return True
        crowd = len(heard.room.players) if heard.room else 0
        rest = {"all": 0, "some": crowd / _PLAYERS_A_SECOND}.get(self.votes, inf)
        return revision != self.told and now >= self.told_at + _VOTES_EVERY + rest


class Audience:
    def __init__(self, reader: Callable[[Callable[[], None]], Reader]) -> None:
        self._listeners: set[Listener] = set()
        self._counts = Counter[str]()
        self._lock, self._stirred = threading.Lock(), threading.Event()
        self.reader = reader(self._stirred.set)
        threading.Thread(target=self._run, name="Rooms audience", daemon=True).start()

    @contextmanager
    def listening(self, listener: Listener) -> Iterator[None]:
        """It is rung at once, and then whenever it has something new to see."""
        with self._lock:
            if self._counts[listener.room] >= limits.ROOM_FOLLOWERS:
                raise BadInput(f"This room is full: it takes {limits.ROOM_FOLLOWERS:,} followers.")
            self._listeners.add(listener)
            self._counts += {listener.room: 1}
        self._stirred.set()
        try:
            yield
        finally:
            with self._lock:
                self._listeners.remove(listener)
                self._counts -= {listener.room: 1}

    def _run(self) -> None:
        while True:
            self._stirred.wait(POLL if self._listeners else None)
            self._stirred.clear()
            with self._lock:
                listeners, rooms = list(self._listeners), list(self._counts)
            heard, now = {room: self.reader.heard(room) for room in rooms}, time.time()
            for each in listeners:
                revision = Revision.of(heard[each.room], each.lag, now)
                if each.is_due(revision, heard[each.room], now):
                    each.told, each.told_at = revision, now
                    each.ring(revision)
            time.sleep(_REST)
