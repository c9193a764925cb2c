"""One budget for a server's memory.

    budget = the rest of the process + the cache + the one heavy solve + all light solves

Solves say what they need. The rest is measured, so it covers sessions, rooms and whatever a cached
result did not own up to. The cache gets what is left.
"""

import gc
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from cachetools import LRUCache

from gameshow_core import limits
from gameshow_core.compute import allocator

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

T = TypeVar("T")

MIB = 2**20
LIGHT_BYTES = 40 * MIB  # for all light solves at once
_SMALLEST_ENTRY = 64 * 1024  # charged for a result, so that small ones are bounded too
_PAGE_BYTES = 96 * MIB  # what one page can read from, which only a heavy solve may push out
_TAP_BYTES = 8 * MIB  # ordinary games, which nothing pushes out
_SLACK = 24 * MIB  # freed beyond the need, so that the next result does not start it again

_memos: "list[_lru_cache_wrapper[Any] | Recent[Any]]" = []


def memo(entries: int) -> "Callable[[Callable[..., T]], _lru_cache_wrapper[T]]":
    """`lru_cache`, for small and quick results. It is emptied when memory is short."""

    def remember(function: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        _memos.append(remembering := lru_cache(entries)(function))
        return remembering

    return remember


class Recent(Generic[T]):
    """A memo for results that are made from each other."""

    def __init__(self, room: int, size_of: Callable[[T], int]) -> None:
        self._kept: LRUCache[Hashable, T] = LRUCache(room, size_of)
        self._lock = threading.Lock()
        _memos.append(self)

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            return self._kept.get(key)

    def put(self, key: Hashable, result: T) -> None:
        if self._kept.getsizeof(result) <= self._kept.maxsize:
            with self._lock:
                self._kept[key] = result

    def cache_clear(self) -> None:
        with self._lock:
            self._kept.clear()


def _empty_memos() -> None:
    for each in _memos:
        each.cache_clear()


def _size(result: object) -> int:
    return max(getattr(result, "nbytes", 0), _SMALLEST_ENTRY)


class Cache:
    """Results for all viewers. The one that was used longest ago is the first to go."""

    def __init__(self) -> None:
        self.budget: int | None = None  # for the whole process; a notebook's is not ours to set
        self._results: LRUCache[Hashable, Any] = LRUCache(limits.CACHE_BYTES, getsizeof=_size)
        self._room: float | None = None  # what it may hold while a heavy solve runs
        self._lock = threading.RLock()

    def __contains__(self, key: Hashable) -> bool:
        with self._lock:
            return key in self._results

    def get(self, key: Hashable, default: object) -> Any:
        with self._lock:
            return self._results.get(key, default)

    def put(self, key: Hashable, result: object) -> None:
        if _size(result) > self._results.maxsize:
            return
        with self._lock:
            self._results[key] = result
            if self._room is not None:
                self._shrink(max(self._room, _size(result) + _TAP_BYTES))
            elif self._results.currsize > _PAGE_BYTES + _SLACK and self._spare() < 0:
                self._free(_SLACK, _PAGE_BYTES)

    def clear(self) -> None:
        with self._lock:
            self._results.clear()
        _empty_memos()

    def make_room(self, need: int) -> None:
        """For the heavy solve, until `take_room_back`."""
        if self.budget:
            with self._lock:
                self._free(need, _TAP_BYTES)
                self._room = self._results.currsize + max(self._spare() - need, 0)

    def keep_room(self) -> None:
        """Other visitors go on growing the process after room has been made."""
        with self._lock:
            has_more = len(self._results) > 1 and self._results.currsize > _TAP_BYTES + _SLACK
            if has_more and self._spare() < 0:
                self._free(_SLACK, _TAP_BYTES)
                self._room = self._results.currsize

    def take_room_back(self) -> None:
        with self._lock:
            self._room = None
        if self.budget:
            allocator.give_back()

    def _spare(self) -> float:
        return self.budget - LIGHT_BYTES - allocator.resident() if self.budget else float("inf")

    def _shrink(self, size: float) -> None:
        while self._results.currsize > size and len(self._results) > 1:
            self._results.popitem()

    def _free(self, need: int, keep: int) -> None:
        """What is cheapest to lose goes first, and each step is measured."""

        def drop_results() -> None:
            self._shrink(max(self._results.currsize - need + self._spare(), keep))

        if self._spare() < need:
            allocator.give_back()
        for step in (drop_results, gc.collect, drop_results, _empty_memos, drop_results):
            if self._spare() >= need:
                return
            step()
            allocator.give_back()


class Lane:
    """Bytes that threads take turns to use. One that is alone may take more than there are."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._held: dict[int, int] = {}
        self._line: dict[int, bool] = {}  # in order of arrival: whether each is a person's
        self._changed = threading.Condition()

    def held(self) -> int:
        return self._held.get(threading.get_ident(), 0)

    @contextmanager
    def place(self, is_person: bool) -> Iterator[None]:
        """In the line for `take`, so that small needs cannot keep a large one out for ever."""
        with self._changed:
            self._line[threading.get_ident()] = is_person
        try:
            yield
        finally:
            with self._changed:
                del self._line[threading.get_ident()]
                self._changed.notify_all()

    def take(self, need: int, seconds: float) -> bool:
        """In place of what this thread held, so that no two wait for each other."""

        def is_served() -> bool:
            is_next = max(self._line, key=self._line.__getitem__) == threading.get_ident()
            return is_next and (not self._held or sum(self._held.values()) + need <= self._size)

        with self._changed:
            self.keep(0)
            fits = self._changed.wait_for(is_served, seconds)
            if fits:
                self._held[threading.get_ident()] = need
            return fits

    def keep(self, most: int) -> None:
        if self.held() > most:
            with self._changed:
                del self._held[threading.get_ident()]
                if most:
                    self._held[threading.get_ident()] = most
                self._changed.notify_all()
