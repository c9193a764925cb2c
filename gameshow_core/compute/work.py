"""Solved games, shared by all viewers: one cache bounded by bytes, one heavy solve at a time.

Heavy work runs on a thread of its own, so that a tap, which restarts the viewer's script, does
not restart the solve, and two viewers who ask for the same thing wait for one answer.
"""

import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from gameshow_core import limits

T = TypeVar("T")
Listener = Callable[[float, str], None]

WAITING = "Another large game is being solved. Yours is in the queue."
_SMALLEST_ENTRY = 64 * 1024  # bytes charged for a result, so that small ones are bounded too
_POLL_SECONDS = 0.15


@dataclass
class _Job:
    future: Future[Any] = field(init=False)
    progress: tuple[float, str] = (0.0, WAITING)
    waiters: int = 0


def _size(result: object) -> int:
    return max(getattr(result, "nbytes", 0), _SMALLEST_ENTRY)


_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)
_on_worker: ContextVar[bool] = ContextVar("on_worker", default=False)
_cache: LRUCache[Hashable, Any] = LRUCache(limits.CACHE_BYTES, getsizeof=_size)
_jobs: dict[Hashable, _Job] = {}
_lock = threading.Lock()
_worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="heavy-solve")


def report(fraction: float, doing: str) -> None:
    """Tell whoever is listening how far long work has come."""
    if listener := _listener.get():
        listener(min(fraction, 1.0), doing)


@contextmanager
def reporting(listener: Listener | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def solved(build: Callable[..., T], *arguments: Hashable, heavy: bool = False) -> T:
    """`build(*arguments)`, remembered. A large result states its size as `nbytes`."""
    key = (build, arguments)
    with _lock:
        if key in _cache:
            return cast(T, _cache[key])
    if heavy and not _on_worker.get():
        return cast(T, _wait_in_queue(key, lambda: solved(build, *arguments)))
    result = build(*arguments)
    if _size(result) <= _cache.maxsize:
        with _lock:
            _cache[key] = result
    return result


def is_solved(build: Callable[..., object], *arguments: Hashable) -> bool:
    """Whether `solved` would answer at once."""
    with _lock:
        return (build, arguments) in _cache


def forget() -> None:
    """Empty the cache, for measuring a cold solve."""
    with _lock:
        _cache.clear()


def _wait_in_queue(key: Hashable, build: Callable[[], object]) -> object:
    with _lock:
        job = _jobs.get(key)
        if job is None:
            job = _jobs[key] = _Job()
            job.future = _worker.submit(_run, job, build)
        job.waiters += 1
    try:
        while not wait([job.future], _POLL_SECONDS).done:
            report(*job.progress)
        return job.future.result()
    finally:
        with _lock:
            job.waiters -= 1
            if not job.waiters:
                # A job that has begun runs on and lands in the cache; one still queued is dropped.
                job.future.cancel()
                del _jobs[key]


def _run(job: _Job, build: Callable[[], object]) -> object:
    def note(fraction: float, doing: str) -> None:
        job.progress = (fraction, doing)

    _on_worker.set(True)
    note(0.0, "Solving")
    with reporting(note):
        return build()
