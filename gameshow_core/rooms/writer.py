"""Writes happen beside the pages, at a bounded rate, so that no page waits for the database."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from time import monotonic

from cachetools import TTLCache

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms.database import Unavailable
from gameshow_core.rooms.reader import SILENT
from gameshow_core.rooms.store import Receipt

_WAITING = limits.ROOM_PLAYERS + 100  # writes at once: a full room may vote together


class Writer:
    def __init__(
        self, on_write: Callable[[], None] = lambda: None, clock: Callable[[], float] = monotonic
    ) -> None:
        self._on_write = on_write
        self._made = TTLCache[str, list[int]](100_000, limits.WRITE_SECONDS, clock)
        self._counting, self._turn = threading.Lock(), threading.Lock()
        self._places = threading.BoundedSemaphore(_WAITING)

    def submit(self, write: Callable[[], Receipt], sender: str) -> Future[Receipt]:
        """Returns at once. The write counts against its sender's rate."""
        future = Future[Receipt]()
        if self._count(sender) > limits.WRITES:
            rate = f"{limits.WRITES} changes in {limits.WRITE_SECONDS} seconds"
            future.set_exception(Unavailable(f"A room takes at most {rate} from one person."))
        elif not self._places.acquire(blocking=False):
            future.set_exception(Unavailable(SILENT))
        else:
            # Not an executor's threads: one that hangs would keep the process from exiting.
            threading.Thread(target=self._write, args=(write, future), daemon=True).start()
        return future

    def _count(self, sender: str) -> int:
        with self._counting:
            made = self._made.setdefault(sender, [0])  # changed in place, so it expires on time
            made[0] += 1
            return made[0]

    def _write(self, write: Callable[[], Receipt], future: Future[Receipt]) -> None:
        try:
            # SQLite's own wait for its lock is a sleep, in which a crowd would time out.
            with self._turn:
                future.set_result(write())
            self._on_write()
        except (BadInput, Unavailable) as refusal:
            future.set_exception(refusal)
        finally:
            if not future.done():  # a fault of ours, which must not leave the sender waiting
                future.set_exception(Unavailable("The room could not be written to."))
            self._places.release()
