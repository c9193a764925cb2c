import gc
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from weakref import WeakSet

import pytest

from gameshow_core import limits
from gameshow_core.compute import allocator, memory, work
from gameshow_core.play.replay import replay
from gameshow_core.shows import read_link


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


def test_whoever_comes_back_to_a_solve_hears_its_progress_and_not_of_a_queue():
    begun, returned, told = threading.Event(), threading.Event(), []

    def build():
        work.report(0.5, "Halfway")
        begun.set()
        return returned.wait(30)

    def leave(*_):
        assert begun.wait(30)
        raise InterruptedError

    with pytest.raises(InterruptedError), work.reporting(leave):
        work.solved(build, heavy=True)
    with work.reporting(lambda _, doing: (told.append(doing), returned.set())):
        assert work.solved(build, heavy=True)
    assert set(told) == {"Halfway"}


def test_the_cache_is_bounded_by_bytes():
    builds = []

    def build(name):
        builds.append(name)
        return SimpleNamespace(nbytes=limits.CACHE_BYTES // 2)

    for name in "ababca":
        work.solved(build, name)
    assert builds == list("abca")


@pytest.fixture
def process(monkeypatch):
    """A server of 200 MiB and whatever its cache keeps alive, with a budget of 500."""
    alive = WeakSet()

    class Result:
        def __init__(self, name, weighs, nbytes):
            self.weighs, self.nbytes = weighs * memory.MIB, nbytes * memory.MIB
            alive.add(self)

    def mib():
        return 200 + sum(each.weighs for each in list(alive)) // memory.MIB

    monkeypatch.setattr(allocator, "resident", lambda: mib() * memory.MIB)
    monkeypatch.setattr(allocator, "keep_little", lambda: None)
    monkeypatch.setattr(gc, "collect", lambda: None)
    monkeypatch.setattr(work, "_cache", memory.Cache())
    work.stay_under(500 * memory.MIB)
    return SimpleNamespace(Result=Result, mib=mib, most=500 - memory.LIGHT_BYTES // memory.MIB)


def test_a_heavy_solve_pushes_out_the_oldest_results_and_no_more_than_it_must(process):
    def heavy():
        work.needs(155 * memory.MIB)
        seen = [process.mib()]
        for name in range(100, 110):  # other viewers, meanwhile
            work.solved(process.Result, name, 10, 10)
            seen.append(process.mib())
        return seen

    for name in range(20):
        work.solved(process.Result, name, 10, 10)
    assert process.mib() == 400
    assert work.solved(heavy, heavy=True) == [(process.most - 155) // 10 * 10] * 11
    assert not work.is_solved(process.Result, 0, 10, 10)


def test_results_give_way_when_the_process_grows_in_the_middle_of_a_heavy_solve(
    process, monkeypatch
):
    is_within = threading.Event()

    def heavy():
        _imports = process.Result("imports", 150, 0)
        assert is_within.wait(30)
        return process.mib()

    for name in range(20):
        work.solved(process.Result, name, 10, 10)
    monkeypatch.setattr(
        allocator, "give_back", lambda: 400 < process.mib() <= process.most and is_within.set()
    )
    assert work.solved(heavy, heavy=True) <= process.most
    assert work.is_solved(process.Result, 19, 10, 10)


def test_results_that_understate_their_size_are_held_to_the_budget_too(process):
    for name in range(60):
        work.solved(process.Result, name, 10, 5)
        assert process.mib() <= process.most
    assert work.is_solved(process.Result, 59, 10, 5)


def test_memos_are_emptied_only_when_results_do_not_free_enough(process):
    kept = memory.memo(8)(process.Result)
    kept("memo", 100, 0)
    work.solved(work.needs, 150 * memory.MIB, heavy=True)
    assert process.mib() == 300
    work.solved(work.needs, 200 * memory.MIB, heavy=True)
    assert process.mib() == 200


def test_light_solves_take_turns_when_together_they_would_be_heavy():
    told, running, most = threading.Event(), [], []

    def build(name):
        work.needs(memory.LIGHT_BYTES // 2)
        running.append(name)
        most.append(len(running))
        assert told.wait(30)
        running.remove(name)

    def visit(name):
        with work.reporting(lambda _, doing: doing == work.WAITING and told.set()):
            work.solved(build, name)

    with ThreadPoolExecutor(5) as viewers:
        list(viewers.map(visit, range(5)))
    assert max(most) == 2


@pytest.mark.parametrize(
    "link",
    [
        "/go_big?sides=12&board=" + "-".join(str(100 + 2**space) for space in range(15)),
        "/higher_lower?calls=9&suits=8&log=7",
        "/deal?cases=" + "-".join(map(str, range(22))) + "&rounds=5-3-3&banker=90-90-90",
    ],
)
def test_a_solve_needs_what_it_says(monkeypatch, link):
    episode, said = read_link(f"{link}&utility=crra"), []
    monkeypatch.setattr(work, "needs", said.append)
    replay(episode).now.worth  # noqa: B018 (loads what stays for good)
    work.forget()
    tracemalloc.start()
    try:
        assert replay(episode).now.worth.value > 0
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert max(said) / 2 < peak < max(said) * 1.25
