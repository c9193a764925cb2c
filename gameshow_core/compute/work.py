"""Solved games, shared by all viewers: one budget of memory, one heavy solve at a time.

Heavy work runs on a thread of its own, so that a tap, which restarts the viewer's script, does
not restart the solve, and two viewers who ask for the same thing wait for one answer.
"""

import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from math import inf
from time import monotonic
from typing import Any, TypeVar, cast

from gameshow_core.compute import allocator, memory

T = TypeVar("T")
Listener = Callable[[float, str], None]

WAITING = "An earlier large solve has to finish first. This one is in the queue."
_TRIFLE = 3 * memory.MIB  # a need that nobody waits for, such as that of a show's own rules
_USUAL_NEED = 48 * memory.MIB  # of heavy work that states none
_MISSING = object()
_POLL_SECONDS = 0.15
_WATCH_SECONDS = 0.02  # a solve takes a few megabytes in that time


class Unfinished(TimeoutError):
    """A solve that has outlasted the caller's patience, and how far it has come."""

    def __init__(self, fraction: float, doing: str) -> None:
        super().__init__(doing)
        self.fraction, self.doing = fraction, doing


@dataclass
class _Job:
    future: Future[Any] = field(init=False)
    progress: tuple[float, str] = (0.0, WAITING)
    waiters: int = 0


_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)
_deadline: ContextVar[float] = ContextVar("deadline", default=inf)
_on_worker: ContextVar[bool] = ContextVar("on_worker", default=False)
_is_building: ContextVar[bool] = ContextVar("is_building", default=False)
_cache = memory.Cache()
_light = memory.Lane(memory.LIGHT_BYTES)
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


@contextmanager
def patience(seconds: float) -> Iterator[None]:
    """Within this, a wait for the queue raises Unfinished after so long. With 0, none is begun."""
    token = _deadline.set(monotonic() + seconds if seconds else -inf)
    try:
        yield
    finally:
        _deadline.reset(token)


def _next_wait(fraction: float, doing: str) -> float:
    if (left := _deadline.get() - monotonic()) <= 0:
        raise Unfinished(fraction, doing)
    return min(left, _POLL_SECONDS)


def stay_under(budget: int) -> None:
    """Hold the whole process to so many bytes, as a server must: see `memory`."""
    if _cache.budget is None:
        allocator.keep_little()
    _cache.budget = budget


def needs(size: int) -> None:
    """The work under `solved` is about to use so many bytes. Makes room, or waits for it."""
    if size < _TRIFLE or not _is_building.get():
        return
    if _on_worker.get():
        _cache.make_room(size)
    elif size > _light.held():
        seconds = 0.0
        while not _light.take(size, seconds):
            seconds = _next_wait(0.0, WAITING)
            report(0.0, WAITING)


def solved(build: Callable[..., T], *arguments: Hashable, heavy: bool = False) -> T:
    """`build(*arguments)`, remembered. A large result states its size as `nbytes`."""
    key = (build, arguments)
    if (found := _cache.get(key, _MISSING)) is not _MISSING:
        return cast(T, found)
    if heavy and not _on_worker.get():
        _light.keep(0)  # light solves must not wait for one who stands in the queue
        return cast(T, _wait_in_queue(key, lambda: solved(build, *arguments)))
    held, token = _light.held(), _is_building.set(True)
    try:
        result = build(*arguments)
    finally:
        _is_building.reset(token)
        _light.keep(held)
    _cache.put(key, result)
    return result


def is_solved(build: Callable[..., object], *arguments: Hashable) -> bool:
    """Whether `solved` would answer at once."""
    return (build, arguments) in _cache


def is_begun(build: Callable[..., object], *arguments: Hashable) -> bool:
    """Whether `solved` would answer with no wait in the queue."""
    with _lock:
        job = _jobs.get((build, arguments))
    return bool(job and job.future.running()) or is_solved(build, *arguments)


def forget() -> None:
    """Empty the cache and every memo, for measuring a cold solve."""
    _cache.clear()


def _wait_in_queue(key: Hashable, build: Callable[[], object]) -> object:
    if _deadline.get() == -inf:
        raise Unfinished(0.0, WAITING)
    with _lock:
        job = _jobs.get(key)
        if job is None:
            job = _jobs[key] = _Job()
            job.future = _worker.submit(_run, key, build)
        job.waiters += 1
    try:
        while not wait([job.future], _next_wait(*job.progress)).done:
            report(*job.progress)
        return job.future.result()
    finally:
        with _lock:
            job.waiters -= 1
            # A job that has begun runs on, for whoever asks next; one still queued is dropped.
            if not job.waiters and job.future.cancel():
                del _jobs[key]


def _run(key: Hashable, build: Callable[[], object]) -> object:
    def note(fraction: float, doing: str) -> None:
        _jobs[key].progress = (fraction, doing)

    _on_worker.set(True)
    note(0.0, "Solving")
    try:
        with _room(), reporting(note):
            return build()
    finally:
        with _lock:
            del _jobs[key]


@contextmanager
def _room() -> Iterator[None]:
    def watch() -> None:
        while _cache.budget and not done.wait(_WATCH_SECONDS):
            _cache.keep_room()

    _cache.make_room(_USUAL_NEED)
    done, watcher = threading.Event(), threading.Thread(target=watch, name="memory", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
        _cache.take_room_back()
