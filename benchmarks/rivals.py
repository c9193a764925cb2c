"""How Final Jeopardy grows with the scores, and a tap in the shows with rivals against the rest."""

import random
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from time import process_time

from benchmarks.caches import games_of, tap
from benchmarks.measure import Result, share
from gameshow_core import limits, review
from gameshow_core.compute import work
from gameshow_core.jeopardy import FinalJeopardy
from gameshow_core.jeopardy.equilibrium import unexploitable
from gameshow_core.shows import SHOWS

_SMALL, _REPEATS = limits.SCORE // 10, 7
_WITH_RIVALS = ("showdown", "jeopardy")


def _ms(run: Callable[[], object]) -> float:
    """Of the processor's time, which other work on the machine does not add to."""
    start = process_time()
    run()
    return 1e3 * (process_time() - start)


def _cold(lead: int, chance: random.Random) -> None:
    """Every seat's curve and words, and the mixes for two. The scores are new each time."""
    work.forget()
    second, third = (int(lead * part) - chance.randrange(200) for part in (0.8, 0.6))
    review(f"/jeopardy?scores={lead}-{second}-{third}&log=nc-c0-yb-b0")
    unexploitable(FinalJeopardy((lead, second)), 1)


def _peak(lead: int, chance: random.Random) -> float:
    tracemalloc.start()
    _cold(lead, chance)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def _growth() -> Iterator[Result]:
    chance, leads = random.Random(1), (limits.SCORE, _SMALL)
    _cold(_SMALL, chance)
    turns = [[_ms(partial(_cold, lead, chance)) for lead in leads] for _ in range(_REPEATS)]
    times = list(map(median, zip(*turns, strict=True)))
    peaks = [_peak(lead, chance) for lead in leads]
    for name, (large, small), unit in (("time", times, "ms"), ("memory", peaks, "MiB")):
        measure, detail = f"Final Jeopardy: {name} for ten times the scores", f"{large:,.1f} {unit}"
        yield Result(measure, large / small, "times", 10, False, f"{detail} against {small:,.1f}")


def _taps() -> Iterator[Result]:
    """On the server: a screen, and those that its keys lead to. Shows take turns."""
    games = {name: games_of(name) for name, show in SHOWS.items() if show.drawn_by}
    took: dict[str, list[float]] = {name: [] for name in games}
    for links in zip(*games.values(), strict=False):
        for name, link in zip(games, links, strict=True):
            took[name].append(_ms(partial(tap, link)))
    slowest = max((took[name] for name in took if name not in _WITH_RIVALS), key=median)
    for name in _WITH_RIVALS:
        measure = f"{SHOWS[name].title}: a tap, against the slowest other"
        yield share(measure, took[name], slowest, 1)


def run() -> Iterator[Result]:
    yield from _growth()
    yield from _taps()
