"""How many viewers, each tapping once in five seconds, one process serves."""

import asyncio
import random
from collections.abc import Callable, Iterator
from itertools import chain, count, islice
from statistics import quantiles

from benchmarks.measure import Result
from gameshow_core.shows import SHOWS
from tests.support.games import opening, taps
from tests.support.server import Server, stock
from tests.support.viewer import viewer

PAUSE = 5.0
TAPS = 4
P95_SECONDS = 0.5
STOCK_CROWDS = (10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 85, 100)
MULTIPLES = (2, 4, 6, 8, 10, 12)  # of the stock page's crowd

Links = Callable[[random.Random], list[str]]


async def _p95(server: Server, viewers: int, links: Links) -> float:
    """Taps keep to their own clock, so time spent behind a slow answer counts too."""
    chance, clock = random.Random(viewers), asyncio.get_running_loop().time
    plans = [(chance.uniform(0, PAUSE), links(chance)) for _ in range(viewers)]
    seated = asyncio.Barrier(viewers)
    door = asyncio.Semaphore(2)

    async def watch(offset: float, plan: list[str]) -> list[float]:
        async with viewer(server) as one:
            async with door:
                await one.open(plan[0])
            await seated.wait()
            start, waits = clock() + offset, []
            for index, link in enumerate(plan[1:]):
                due = start + index * PAUSE
                await asyncio.sleep(due - clock())
                await one.open(link)
                waits.append(clock() - due)
            return waits

    waits = await asyncio.gather(*(watch(*plan) for plan in plans))
    return quantiles(chain(*waits), n=20)[-1]


def _largest(server: Server, crowds: list[int], links: Links) -> tuple[int, str]:
    held, detail = 0, ""
    for crowd in crowds:
        p95 = asyncio.run(_p95(server, crowd, links))
        if p95 >= P95_SECONDS:
            return held, f"{detail}; {p95 * 1e3:,.0f} ms at {crowd}"
        held, detail = crowd, f"p95 {p95 * 1e3:.0f} ms at {crowd}"
    return held, f"{detail}; no more were tried"


def _games(show: str) -> Links:
    def links(chance: random.Random) -> list[str]:
        games = chain.from_iterable(taps(opening(show, chance), chance) for _ in count())
        first = chance.randrange(12)  # viewers are at all stages of a game
        return list(islice(games, first, first + TAPS + 1))

    return links


def run() -> Iterator[Result]:
    with stock() as server:
        baseline, about = _largest(server, list(STOCK_CROWDS), lambda _: ["/"] * (TAPS + 1))
    baseline = baseline or STOCK_CROWDS[0]
    for show in SHOWS.values():
        with Server() as server:
            held, detail = _largest(server, [baseline * n for n in MULTIPLES], _games(show.name))
        detail = f"{detail} (stock: {about})"
        yield Result(
            f"{show.title}: viewers, against stock", held / baseline, "times", 6, True, detail
        )
