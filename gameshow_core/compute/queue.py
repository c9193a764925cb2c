"""The one queue of heavy solves: people before crawlers, and otherwise first come, first served.

A browser waits a second, leaves and comes back, so a job outlives its last waiter by a grace.
"""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf
from time import monotonic

from gameshow_core import limits

WAITING = "An earlier large solve has to finish first. This one is in the queue."
GRACE = 3.0  # seconds
PAUSE = 1.0  # seconds after a person's job in which no other begins: the page may need another


class Unfinished(TimeoutError):
    """A solve that has outlasted the caller's patience, and how far it has come."""

    def __init__(self, fraction: float, doing: str) -> None:
        super().__init__(doing)
        self.fraction, self.doing = fraction, doing


class Busy(Unfinished):
    """The queue is full. No fault of the input, so it must not be remembered as one."""

    def __init__(self) -> None:
        waiting = f"{limits.QUEUED_SOLVES} large solves are waiting, which is the limit"
        super().__init__(0.0, f"The server is busy: {waiting}. Try again in a minute.")


class _Stopped(BaseException):
    """Unwinds a solve, past any `except Exception` in a show's own code."""


@dataclass(eq=False)
class Job:
    build: Callable[["Job"], object]
    is_person: bool = False
    progress: tuple[float, str] = (0.0, WAITING)
    waiters: int = 0
    kept_until: float = -inf  # for those who left without an answer
    done: threading.Event = field(default_factory=threading.Event)
    result: object = None
    error: BaseException | None = None

    @property
    def is_wanted(self) -> bool:
        return self.waiters > 0 or monotonic() < self.kept_until


class Queue:
    def __init__(self) -> None:
        self._jobs: dict[Hashable, Job] = {}  # in order of arrival; done ones await a poller
        self._running: Job | None = None
        self._paused_until = -inf
        self._changed = threading.Condition()
        self._worker: threading.Thread | None = None

    @contextmanager
    def place(
        self, key: Hashable, build: Callable[[Job], object], is_person: bool
    ) -> Iterator[Job]:
        """Wait for the job within this. Whoever leaves by an exception is expected back."""
        with self._changed:
            self._drop_unwanted()
            job = self._jobs.get(key) or self._admit(key, Job(build, is_person))
            job.is_person |= is_person
            job.waiters += 1
            self._changed.notify()
        try:
            yield job
        except BaseException:
            job.kept_until = monotonic() + GRACE
            raise
        else:
            if job.done.is_set() and not job.error:
                job.kept_until = -inf  # a result must not linger outside the budget of memory
        finally:
            with self._changed:
                job.waiters -= 1
                self._drop_unwanted()

    def is_running(self, key: Hashable) -> bool:
        with self._changed:
            return key in self._jobs and self._jobs[key] is self._running

    def check(self, job: Job) -> None:
        """Called by the running job, which ends here if it is unwanted or in a person's way."""
        with self._changed:
            gives_way = not job.is_person and any(each.is_person for each in self._line())
            if gives_way or not job.is_wanted:
                raise _Stopped

    def clear(self) -> None:
        """Awaits none of those who left."""
        with self._changed:
            for job in self._jobs.values():
                job.kept_until = -inf
            self._paused_until = -inf
            self._drop_unwanted()

    def _line(self) -> list[Job]:
        line = (job for job in self._jobs.values() if job.is_wanted and not job.done.is_set())
        return sorted(line, key=lambda job: not job.is_person)

    def _admit(self, key: Hashable, job: Job) -> Job:
        line = [each for each in self._line() if each is not self._running]
        if len(line) >= limits.QUEUED_SOLVES:
            if not job.is_person or line[-1].is_person:
                raise Busy
            line[-1].error = Busy()
            line[-1].done.set()
            self._jobs = {name: each for name, each in self._jobs.items() if each is not line[-1]}
        if not self._worker:
            self._worker = threading.Thread(target=self._serve, name="heavy-solve", daemon=True)
            self._worker.start()
        self._jobs[key] = job
        return job

    def _drop_unwanted(self) -> None:
        self._jobs = {
            key: job for key, job in self._jobs.items() if job.is_wanted or job is self._running
        }

    def _serve(self) -> None:
        while True:
            self._run(self._next())

    def _next(self) -> Job:
        with self._changed:
            while True:
                self._drop_unwanted()
                pause = self._paused_until - monotonic()
                if (line := self._line()) and (line[0].is_person or pause <= 0):
                    self._running = line[0]
                    line[0].progress = (0.0, "Solving")
                    return line[0]
                self._changed.wait((pause if line else GRACE) if self._jobs else None)

    def _run(self, job: Job) -> None:
        is_done = True
        try:
            job.result = job.build(job)
        except _Stopped:  # it keeps its place while it is wanted, and then starts afresh
            is_done, job.progress = False, (0.0, WAITING)
        except BaseException as error:
            job.error = error
        with self._changed:
            self._running = None
            if is_done:
                job.done.set()
                if job.is_person:
                    self._paused_until = monotonic() + PAUSE
