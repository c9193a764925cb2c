"""The processor's time for a tap, and how many viewers, tapping every five seconds, it serves."""

import asyncio
import random
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack
from itertools import chain, count, islice, repeat
from statistics import median, quantiles

from benchmarks.clients import Tapper
from benchmarks.measure import Result, share
from gameshow_core.shows import SHOWS
from tests.support.games import opening, taps
from tests.support.server import Server, stock
from tests.support.viewer import Viewer, viewer

PAUSE = 5.0
P95_SECONDS = 0.5
BATCHES, TAPS = 9, 60
STEPS = (1.3, 1.3, 1.2, 1.1, 1.1, 1.1, 1.1, 1.1, 1.1)  # by which a crowd grows or shrinks
SETTLED = 5  # the last rounds, which count


def _links(show: str | None, chance: random.Random) -> Iterator[str]:
    """One viewer's taps, from some way into a game. The stock page has no show."""
    if not show:
        return repeat("/")
    # The American board's solves are in benchmarks/deal.py.
    openings = (opening(show, chance).replace("edition=us", "edition=uk") for _ in count())
    games = chain.from_iterable(taps(link, chance) for link in openings)
    return islice(games, chance.randrange(12), None)


class _Hall:
    """A server and its viewers, who stay connected from round to round."""

    def __init__(self, server: Server, show: str | None, doors: AsyncExitStack) -> None:
        self._server, self._show, self._doors = server, show, doors
        self._chance = random.Random(0)
        self._seated: list[tuple[Viewer | Tapper, Iterator[str]]] = []

    async def _stock_viewer(self) -> Viewer:
        return await self._doors.enter_async_context(viewer(self._server))

    async def _seat(self, viewers: int) -> list[tuple[Viewer | Tapper, Iterator[str]]]:
        while len(self._seated) < viewers:
            one = Tapper(self._server) if self._show else await self._stock_viewer()
            await one.open(next(links := _links(self._show, self._chance)))
            self._seated.append((one, links))
        return self._seated[:viewers]

    async def tap_alone(self) -> None:
        """So that no crowd excuses the server from looking ahead."""
        ((one, links),) = await self._seat(1)
        await one.open(next(links))

    def cpu_ms(self) -> float:
        return self._server.cpu_seconds() * 1e3

    async def holds(self, viewers: int) -> bool:
        """Taps keep to their own clock, so time spent behind a slow answer counts too."""
        plans = [(one, next(links)) for one, links in await self._seat(viewers)]
        clock = asyncio.get_running_loop().time

        async def tap(one: Viewer | Tapper, link: str, due: float) -> float:
            await asyncio.sleep(due - clock())
            return clock() - due + await one.open(link)

        start = clock()
        waits = (tap(*plan, start + self._chance.uniform(0, PAUSE)) for plan in plans)
        return quantiles(await asyncio.gather(*waits), n=20, method="inclusive")[-1] < P95_SECONDS


async def _batch(halls: list[_Hall]) -> list[float]:
    """A tap each in turn: all meet the same noise, and none finds the processor's caches warm."""
    before = [hall.cpu_ms() for hall in halls]
    for hall in halls * TAPS:
        await hall.tap_alone()
    return [(hall.cpu_ms() - start) / TAPS for hall, start in zip(halls, before, strict=True)]


async def _costs(halls: list[_Hall]) -> list[tuple[float, ...]]:
    """By hall. The first batch does not count, as it loads the code."""
    batches = [await _batch(halls) for _ in range(BATCHES + 1)]
    return list(zip(*batches[1:], strict=True))


async def _crowds(halls: list[_Hall], sizes: list[float]) -> list[tuple[int, ...]]:
    """A crowd grows if it was served and shrinks if not, so a stall costs one step, not the run."""
    rounds = []
    for step in STEPS:
        held = [await hall.holds(round(size)) for hall, size in zip(halls, sizes, strict=True)]
        # The limit lies half a step from the crowd that was tried.
        moves = [step if is_held else 1 / step for is_held in held]
        rounds.append([round(size * move**0.5) for size, move in zip(sizes, moves, strict=True)])
        sizes = [max(size * move, 2) for size, move in zip(sizes, moves, strict=True)]
    return list(zip(*rounds[-SETTLED:], strict=True))


async def _measured(servers: dict[str | None, Server]) -> list[Result]:
    results = []
    async with AsyncExitStack() as doors:
        halls = [_Hall(server, show, doors) for show, server in servers.items()]
        costs = await _costs(halls)
        # A crowded server does not look ahead, so ours begin above what their cost suggests.
        sizes = [PAUSE * 1e3 / median(cost) * (1.3 if n else 0.8) for n, cost in enumerate(costs)]
        crowds = await _crowds(halls, sizes)
    for show, cost, crowd in zip(SHOWS.values(), costs[1:], crowds[1:], strict=True):
        results.append(share(f"{show.title}: processor a tap, against stock", cost, costs[0], 0.2))
        ratios = [ours / theirs for ours, theirs in zip(crowd, crowds[0], strict=True)]
        detail = (
            f"{min(ratios):.1f} to {max(ratios):.1f}; {median(crowd)} against {median(crowds[0])}"
        )
        measure = f"{show.title}: viewers, against stock"
        results.append(Result(measure, median(ratios), "times", 6, True, detail))
    return results


def run() -> Iterator[Result]:
    with ExitStack() as stack:
        servers: dict[str | None, Server] = {None: stack.enter_context(stock())}
        servers |= {name: stack.enter_context(Server()) for name in SHOWS}
        yield from asyncio.run(_measured(servers))
