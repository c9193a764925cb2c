"""Solved games, shared by all viewers: one budget of memory, one heavy solve at a time.

Heavy work runs on a thread of its own, so that a tap, which restarts the viewer's script, does
not restart the solve, and two viewers who ask for the same thing wait for one answer.
"""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from math import inf
from time import monotonic
from typing import TypeVar, cast

from gameshow_core.compute import allocator, memory
from gameshow_core.compute.queue import WAITING as WAITING
from gameshow_core.compute.queue import Busy as Busy
from gameshow_core.compute.queue import Job, Queue
from gameshow_core.compute.queue import Unfinished as Unfinished

T = TypeVar("T")
Listener = Callable[[float, str], None]

_TRIFLE = 3 * memory.MIB  # a need that nobody waits for, such as that of a show's own rules
_USUAL_NEED = 48 * memory.MIB  # of heavy work that states none
_MISSING = object()
_POLL_SECONDS = 0.15
_WATCH_SECONDS = 0.02  # a solve takes a few megabytes in that time

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)
_deadline: ContextVar[float] = ContextVar("deadline", default=inf)
_is_person: ContextVar[bool] = ContextVar("is_person", default=True)
_job: ContextVar[Job | None] = ContextVar("job", default=None)  # on the queue's thread
_is_building: ContextVar[bool] = ContextVar("is_building", default=False)
_cache = memory.Cache()
_light = memory.Lane(memory.LIGHT_BYTES)
_queue = Queue()


def report(fraction: float, doing: str) -> None:
    """Tell whoever is listening how far long work has come. A heavy solve may be ended here."""
    if job := _job.get():
        _queue.check(job)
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
def patience(seconds: float, *, is_person: bool = True) -> Iterator[None]:
    """Within this, a wait for the queue raises Unfinished after so long. With 0, none is begun.

    What is not for a person, such as a preview, gives way to what is; so does all within it.
    """
    deadline = _deadline.set(monotonic() + seconds if seconds else -inf)
    person = _is_person.set(is_person and _is_person.get())
    try:
        yield
    finally:
        _is_person.reset(person)
        _deadline.reset(deadline)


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
    if _job.get():
        _cache.make_room(size)
    elif size > _light.held():
        seconds = 0.0
        with _light.place(_is_person.get()):
            while not _light.take(size, seconds):
                seconds = _next_wait(0.0, WAITING)
                report(0.0, WAITING)


def solved(build: Callable[..., T], *arguments: Hashable, heavy: bool = False) -> T:
    """`build(*arguments)`, remembered. A large result states its size as `nbytes`.

    Heavy work waits in the queue, or raises Busy if that is full. It must `report` often.
    """
    key = (build, arguments)
    if (found := _cache.get(key, _MISSING)) is not _MISSING:
        return cast(T, found)
    if heavy and not _job.get():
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
    return _queue.is_running((build, arguments)) or is_solved(build, *arguments)


def forget() -> None:
    """Empty the cache and every memo, for measuring a cold solve."""
    _queue.clear()
    _cache.clear()


def _wait_in_queue(key: Hashable, build: Callable[[], object]) -> object:
    if _deadline.get() == -inf:
        raise Unfinished(0.0, WAITING)
    with _queue.place(key, partial(_run, build), _is_person.get()) as job:
        while not (job.done.is_set() or job.done.wait(_next_wait(*job.progress))):
            if (found := _cache.get(key, _MISSING)) is not _MISSING:  # as part of another job
                return found
            report(*job.progress)
    if job.error:
        raise job.error
    return job.result


def _run(build: Callable[[], object], job: Job) -> object:
    def note(fraction: float, doing: str) -> None:
        job.progress = (fraction, doing)

    token = _job.set(job)
    try:
        with _room(), reporting(note):
            return build()
    finally:
        _job.reset(token)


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
