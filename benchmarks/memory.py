"""The server's memory: after many different games, and under heavy visitors."""

import asyncio
import random
from collections.abc import Iterator
from statistics import median

from benchmarks.measure import Result
from gameshow_core import limits
from tests.support.games import TWELVE_CALLS, opening, taps, unusual
from tests.support.server import Server
from tests.support.viewer import viewer

GAMES = 10_000
GAMES_A_VISIT = 25
GIB = 1024
LARGEST_BOARD = f"/go_big?sides={limits.DIE_SIDES}&board=" + "-".join(
    str(100 + 7 * space) for space in range(limits.BOARD_SPACES)
)


async def _many_games(server: Server) -> list[float]:
    """Resident memory after each visit."""
    chance, sizes = random.Random(1), []
    for _ in range(GAMES // GAMES_A_VISIT):
        async with viewer(server) as one:
            for _ in range(GAMES_A_VISIT):
                await one.open(unusual(chance))
        sizes.append(server.mib())
    return sizes


async def _heavy_visitors(server: Server, links: list[str]) -> tuple[float, str]:
    """Peak memory, and how another viewer's taps fare meanwhile."""

    async def visit(link: str) -> None:
        async with viewer(server) as one:
            await one.open(link)

    async def watch_memory() -> float:
        peak = server.mib()
        while not visits.done():
            await asyncio.sleep(0.01)
            peak = max(peak, server.mib())
        return peak

    chance = random.Random(1)
    async with viewer(server) as bystander:
        await bystander.open("/lucky13")
        visits = asyncio.gather(*map(visit, links))
        peak, waits = asyncio.create_task(watch_memory()), []
        while not visits.done():
            waits.append(await bystander.open(next(taps(opening("lucky13", chance), chance))))
            await asyncio.sleep(0.1)
    await visits
    return await peak, (
        f"{len(waits)} taps of another viewer meanwhile: median {median(waits) * 1e3:.0f} ms, "
        f"slowest {max(waits) * 1e3:.0f} ms"
    )


def run() -> Iterator[Result]:
    for name, links, target in (
        ("five twelve-call games at once", TWELVE_CALLS, GIB),
        ("one twelve-call game", TWELVE_CALLS[:1], GIB / 2),
        ("the largest board", [f"{LARGEST_BOARD}&utility=crra&log=1"], GIB / 2),
    ):
        with Server() as server:
            peak, detail = asyncio.run(_heavy_visitors(server, links))
        yield Result(f"Server's peak: {name}", peak, "MiB", target, False, detail)
    with Server() as server:
        sizes = asyncio.run(_many_games(server))
    quarter = len(sizes) // 4
    peaks = [max(sizes[at : at + quarter]) for at in range(0, len(sizes), quarter)]
    detail = f"peak of each quarter: {', '.join(f'{peak:.0f}' for peak in peaks)} MiB"
    yield Result(f"Server after {GAMES:,} different games", max(sizes), "MiB", GIB, False, detail)
    yield Result("Its last quarter against its third", peaks[-1] / peaks[-2], "times", 1.05, False)
