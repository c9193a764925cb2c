"""Who follows which room in this process, and whose page has fallen behind."""

import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import inf
from typing import Protocol

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms.reader import POLL, Heard, Reader
from gameshow_core.rooms.room import Change

_AGAIN = 2.0  # seconds after which a page that was woken and has not drawn is woken again


class Screens(Protocol):
    def is_there(self, viewer: str) -> bool: ...
    def redraw(self, viewer: str) -> bool: ...  # False if it cannot be now


@dataclass(frozen=True)
class Lag:
    """How far behind the host a follower keeps."""

    delay: float = 0.0
    paused: float | None = None  # at this time of the room's

    def change(self, heard: Heard, now: float) -> Change | None:
        # With no delay the clock has no say, as another replica's may be ahead.
        time = self.paused or (now - self.delay if self.delay else inf)
        return heard.room.as_of(time) if heard.room else None


@dataclass(frozen=True)
class Seat:
    """What a follower's page was drawn from."""

    room: str
    lag: Lag
    heard: Heard
    change: Change | None
    drawn: float
    votes_every: float = inf  # seconds, where the page shows votes
    woken: float = 0.0

    def lacks_game(self, heard: Heard, now: float) -> bool:
        return heard[1:] != self.heard[1:] or self.lag.change(heard, now) != self.change

    def lacks_votes(self, heard: Heard, now: float) -> bool:
        old, new = self.heard.room, heard.room
        if now < self.drawn + self.votes_every or not old or not new or old is new:
            return False
        return (old.players, old.votes) != (new.players, new.votes)


class Audience:
    def __init__(self, screens: Screens, reader: Callable[[Callable[[], None]], Reader]) -> None:
        self._screens = screens
        self._seats: dict[str, Seat] = {}
        self._lock, self._stirred = threading.Lock(), threading.Event()
        self.reader = reader(self._stirred.set)
        threading.Thread(target=self._run, name="Rooms audience", daemon=True).start()

    def seat(self, viewer: str, room: str, lag: Lag, patience: float = 0.0) -> Seat:
        """The room as the viewer may see it. They are redrawn when that changes."""
        heard, now = self.reader.heard(room, patience), time.time()
        seat = Seat(room, lag, heard, lag.change(heard, now), now)
        with self._lock:
            old = self._seats.pop(viewer, None)
            if not (old and old.room == room) and self._count(room) >= limits.ROOM_FOLLOWERS:
                raise BadInput(f"This room is full: it takes {limits.ROOM_FOLLOWERS} followers.")
            if not self._seats and not old:
                self._stirred.set()
            self._seats[viewer] = seat
        return seat

    def show_votes(self, viewer: str, every: float) -> None:
        self._amend(viewer, votes_every=every)

    def leave(self, viewer: str) -> None:
        with self._lock:
            self._seats.pop(viewer, None)

    def _amend(self, viewer: str, **changes: float) -> None:
        with self._lock:
            if viewer in self._seats:
                self._seats[viewer] = replace(self._seats[viewer], **changes)  # type: ignore[arg-type]

    def _count(self, room: str) -> int:
        here = (viewer for viewer, seat in self._seats.items() if seat.room == room)
        return sum(map(self._screens.is_there, here))

    def _run(self) -> None:
        while True:
            self._stirred.wait(POLL if self._seats else None)
            self._stirred.clear()
            for viewer in self._behind():
                self._amend(viewer, woken=time.time())
                if not self._screens.redraw(viewer):
                    self._amend(viewer, woken=0.0)

    def _behind(self) -> Iterator[str]:
        """Those who lack an event, then those who lack only votes, until an event comes."""
        with self._lock:
            self._seats = {v: s for v, s in self._seats.items() if self._screens.is_there(v)}
            seats = dict(self._seats)
        rooms = {room: self.reader.heard(room) for room in {seat.room for seat in seats.values()}}
        now = time.time()
        awake = {v: seat for v, seat in seats.items() if seat.woken < now - _AGAIN}
        games = [v for v, seat in awake.items() if seat.lacks_game(rooms[seat.room], now)]
        votes = [v for v, seat in awake.items() if seat.lacks_votes(rooms[seat.room], now)]
        yield from games
        for viewer in sorted(set(votes) - set(games), key=lambda each: seats[each].drawn):
            yield viewer
            if self._stirred.is_set():
                return
