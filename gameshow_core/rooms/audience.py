"""Who follows which room in this process, and whose page has fallen behind."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable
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
    def copy(self, model: str, viewers: list[str]) -> list[str]: ...  # those who took it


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
    link: str  # pages with the same one are alike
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

    def seat(self, viewer: str, room: str, link: str, lag: Lag, patience: float = 0.0) -> Seat:
        """The room as the viewer may see it. They are redrawn when that changes."""
        heard, now = self.reader.heard(room, patience), time.time()
        seat = Seat(room, link, lag, heard, lag.change(heard, now), now)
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
            lacking_game, lacking_votes = self._behind()
            for alike in lacking_game:
                self._redraw(alike)
            for alike in lacking_votes:
                self._redraw(alike)
                if self._stirred.is_set():  # an event may have come, and goes first
                    break

    def _behind(self) -> tuple[list[list[str]], list[list[str]]]:
        """In groups of pages that are alike."""
        with self._lock:
            self._seats = {v: s for v, s in self._seats.items() if self._screens.is_there(v)}
            seats = dict(self._seats)
        rooms = {room: self.reader.heard(room) for room in {seat.room for seat in seats.values()}}
        now = time.time()
        games, votes = defaultdict(list), defaultdict(list)
        for viewer, seat in sorted(seats.items(), key=lambda item: item[1].drawn):
            if seat.woken > now - _AGAIN:
                continue
            if seat.lacks_game(rooms[seat.room], now):
                games[seat.link].append(viewer)
            elif seat.lacks_votes(rooms[seat.room], now):
                votes[seat.link].append(viewer)
        return sorted(games.values(), key=len, reverse=True), list(votes.values())

    def _redraw(self, alike: list[str]) -> None:
        """One page is drawn, and the others get a copy of it, which costs far less."""
        while alike:
            model, *alike = alike
            self._amend(model, woken=time.time())
            if not self._screens.redraw(model):
                self._amend(model, woken=0.0)
            elif (seat := self._seats.get(model)) and not seat.woken:
                with self._lock:
                    twins = {
                        v: s for v in alike if (s := self._seats.get(v)) and s.link == seat.link
                    }
                copied = self._screens.copy(model, list(twins)) if twins else []
                with self._lock:
                    self._seats |= {v: seat for v in copied if self._seats.get(v) is twins[v]}
                alike = [viewer for viewer in alike if viewer not in copied]
