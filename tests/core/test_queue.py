"""The queue's order and what it drops, by a clock that only the tests move."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from gameshow_core import limits
from gameshow_core.compute import memory, queue, work

LONG = 10  # seconds, after which a test has failed


class Clock:
    now = 0.0


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(queue, "monotonic", lambda: clock.now)
    monkeypatch.setattr(work, "_queue", queue.Queue())
    yield clock
    work._queue.clear()


class Solve:
    """Goes on, and reports, until it is let go."""

    def __init__(self, starts=None, *, is_held=False, error=None):
        self.starts, self.error = [] if starts is None else starts, error
        self.begun, self.let_go, self.ended = (threading.Event() for _ in range(3))
        if not is_held:
            self.let_go.set()

    def __call__(self):
        self.starts.append(self)
        self.begun.set()
        try:
            with work.reporting(None), suppress(Exception):  # neither may keep it from ending
                while not self.let_go.wait(0.001):
                    work.report(0.5, "Halfway")
        finally:
            self.ended.set()
        if self.error:
            raise self.error
        return self

    def poll(self, *, is_person=True):
        with suppress(work.Unfinished), work.patience(1e-9, is_person=is_person):
            work.solved(self, heavy=True)
        return self

    def wait(self, *, is_person=True):
        with work.patience(LONG, is_person=is_person):
            return work.solved(self, heavy=True)


def running(starts=None, *, is_person=True, error=None):
    solve = Solve(starts, is_held=True, error=error).poll(is_person=is_person)
    assert solve.begun.wait(LONG)
    return solve


@pytest.fixture
def no_pause(monkeypatch):
    monkeypatch.setattr(queue, "PAUSE", 0)


def test_people_go_first_in_the_order_they_came_and_polling_keeps_a_place(no_pause):
    starts, first = [], running()
    crawled, adopted = (Solve(starts).poll(is_person=False) for _ in range(2))
    early, late = Solve(starts).poll(), Solve(starts).poll()
    early.poll()
    adopted.poll().poll(is_person=False)
    first.let_go.set()
    crawled.wait(is_person=False)
    assert starts == [adopted, early, late, crawled]


def test_a_person_displaces_a_crawler_whose_solve_starts_again_afterwards(no_pause):
    starts = []
    crawled = running(starts, is_person=False)
    person = Solve(starts).wait()
    crawled.let_go.set()
    assert crawled.wait(is_person=False) is crawled
    assert starts == [crawled, person, crawled]


def test_no_crawler_gets_in_between_a_persons_solves(clock):
    starts, first = [], running()
    crawled = Solve(starts).poll(is_person=False)
    first.let_go.set()
    first.wait()
    assert not crawled.begun.wait(0.05)
    second = Solve(starts).wait()
    clock.now += queue.PAUSE
    crawled.wait(is_person=False)
    assert starts == [second, crawled]


def test_a_solve_goes_on_between_polls_and_is_dropped_when_they_end(clock):
    first, queued = running(), Solve().poll()
    for _ in range(3):
        clock.now += queue.GRACE * 0.9
        assert not first.ended.wait(0.02)
        first.poll()
    clock.now += queue.GRACE
    Solve().wait()
    assert first.ended.is_set() and not work.is_solved(first) and not queued.begun.is_set()


def test_an_error_reaches_each_poller_who_was_away_and_is_then_forgotten(clock):
    failing = running(error=ValueError("no such board"))
    failing.let_go.set()
    Solve().wait()
    for later, starts in ((0, 1), (0, 1), (queue.GRACE, 2)):
        clock.now += later
        with pytest.raises(ValueError, match="no such board"):
            failing.wait()
        assert len(failing.starts) == starts


def test_a_result_too_large_to_cache_reaches_a_poller_who_was_away():
    large = running()
    large.nbytes = limits.CACHE_BYTES + 1
    large.let_go.set()
    Solve().wait()
    assert large.wait().starts == [large]


def test_a_full_queue_refuses_at_once_but_crawlers_cannot_fill_it_against_people(monkeypatch):
    monkeypatch.setattr(limits, "QUEUED_SOLVES", 2)
    first, crawled, _ = running(), Solve().poll(is_person=False), Solve().poll()
    with pytest.raises(work.Busy, match="2 large solves"):
        Solve().wait(is_person=False)
    admitted = Solve().poll()
    with pytest.raises(work.Busy):
        Solve().wait()
    first.let_go.set()
    assert admitted.begun.wait(LONG) and not crawled.begun.is_set()


def test_without_patience_nothing_is_begun():
    unasked = Solve()
    with pytest.raises(work.Unfinished), work.patience(0):
        work.solved(unasked, heavy=True)
    Solve().wait()
    assert not unasked.begun.is_set()


def test_light_solves_wait_in_line_too_with_people_first():
    order, visits = [], []

    def build(name, size):
        work.needs(size)
        order.append(name)

    def visit(name, size, told):
        with work.patience(LONG, is_person=name != "crawler"), work.reporting(told):
            work.solved(build, name, size)

    def hold():
        work.needs(memory.LIGHT_BYTES // 2)
        for name, share in (("crawler", 1), ("large", 1), ("small", 4)):
            told = threading.Event()
            size = memory.LIGHT_BYTES // share
            visits.append(viewers.submit(visit, name, size, lambda *_, told=told: told.set()))
            assert told.wait(LONG)

    with ThreadPoolExecutor(3) as viewers:
        work.solved(hold)
    assert order == ["large", "small", "crawler"]
