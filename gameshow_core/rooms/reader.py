"""The one reader of a process. Pages take rooms from its memory, and never ask the database."""

import logging
import threading
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from gameshow_core.rooms.database import Unavailable
from gameshow_core.rooms.room import Room
from gameshow_core.rooms.store import Store

POLL = 0.25  # seconds between looks for what other replicas wrote
SILENCE = 3.0  # after which a read counts as hanging
SILENT = "The rooms’ database is not answering."
_LINGER = 10.0  # that a room is still read after it was last asked for
_UNREADABLE = "The rooms’ database cannot be read."


class Heard(NamedTuple):
    room: Room | None = None  # as last read, even if the database is in trouble since
    is_open: bool | None = None  # None until it has been looked for
    trouble: str = ""


class Reader:
    def __init__(self, store: Store, on_change: Callable[[], None] = lambda: None) -> None:
        self._store, self._on_change = store, on_change
        self._wanted: dict[str, float] = {}
        self._heard: dict[str, Heard] = {}
        self._trouble = ""
        self._began: float | None = None  # of the read under way
        self._poked, self._read = threading.Event(), threading.Condition()
        threading.Thread(target=self._run, name="Rooms reader", daemon=True).start()

    def heard(self, room: str, patience: float = 0.0) -> Heard:
        """Waits only for the first look at a room, and no longer than `patience`."""
        with self._read:
            self._wanted[room] = monotonic()
            if room not in self._heard and not self.trouble:
                self.poke()
                self._read.wait_for(lambda: room in self._heard or self._trouble, patience)
            return self._heard.get(room, Heard())._replace(trouble=self.trouble)

    @property
    def trouble(self) -> str:
        began = self._began
        return self._trouble or (SILENT if began and monotonic() - began > SILENCE else "")

    def poke(self) -> None:
        self._poked.set()

    def _run(self) -> None:
        while True:
            self._poked.clear()
            self._began = monotonic()
            try:
                self._look()
                trouble = ""
            except Unavailable as error:
                trouble = str(error)
            except Exception:  # no room in this process would be read again
                if self._trouble != _UNREADABLE:
                    logging.getLogger(__name__).exception(_UNREADABLE)
                trouble = _UNREADABLE
            with self._read:
                self._trouble, self._began = trouble, None
                self._read.notify_all()
            self._poked.wait(1.0 if trouble else POLL if self._wanted else None)

    def _look(self) -> None:
        with self._read:
            since = monotonic() - _LINGER
            self._wanted = {room: at for room, at in self._wanted.items() if at > since}
            known = {room: self._heard.get(room, Heard()).room for room in self._wanted}
        found = self._store.read(known) if known else {}
        # A room that is missing may have been closed, so nothing of it is kept.
        heard = {room: Heard(found.get(room), room in found) for room in known}
        if heard != self._heard:
            self._heard = heard
            self._on_change()
