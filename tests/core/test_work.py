import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from gameshow_core import limits
from gameshow_core.compute import work


def test_heavy_solves_take_turns_and_those_waiting_are_told():
    begun, told, running, most = threading.Event(), threading.Event(), [], []

    def build(name):
        running.append(name)
        most.append(len(running))
        begun.set()
        assert told.wait(30)
        return running.pop()

    def queue(name):
        with work.reporting(lambda _, doing: doing == work.WAITING and told.set()):
            return work.solved(build, name, heavy=True)

    with ThreadPoolExecutor(4) as viewers:
        first = viewers.submit(work.solved, build, "a", heavy=True)
        assert begun.wait(30)
        assert work.solved(str.upper, "light work goes on") == "LIGHT WORK GOES ON"
        others = [viewers.submit(queue, name) for name in "bca"]
        assert [each.result() for each in (first, *others)] == list("abca")
    assert most == [1, 1, 1]


def test_a_solve_outlives_the_run_that_asked_for_it():
    left, builds = threading.Event(), []

    def build():
        builds.append(left.wait(30))
        return "solved"

    def tap(*_):
        left.set()
        raise InterruptedError

    with pytest.raises(InterruptedError), work.reporting(tap):
        work.solved(build, heavy=True)
    assert work.solved(build, heavy=True) == "solved"
    assert builds == [True]


def test_the_cache_is_bounded_by_bytes():
    builds = []

    def build(name):
        builds.append(name)
        return SimpleNamespace(nbytes=limits.CACHE_BYTES // 2)

    for name in "ababca":
        work.solved(build, name)
    assert builds == list("abca")
